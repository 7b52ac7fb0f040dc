#include "mw-first-person-view.h"

#include "mw-crosshair.h"
#include "mw-events.h"
#include "mw-pointer-lock.h"
#include "mw-replay-bar.h"
#include "mw-walk-controls.h"
#include "mw-walk-renderer.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define LOOK_SPEED 0.25      /* degrees for each pixel */
#define MAX_CLICK_DISTANCE 4 /* pixels; a press that moves further is a drag */

struct _MwFirstPersonView
{
  GtkWidget parent_instance;

  GtkLabel *hint, *vitals;
  MwReplayBar *replay; /* NULL if the user steers */

  MwSession *session;
  MwWalkthrough walk;
  MwWalkControls controls;
  MwCrosshair crosshair;
  MwWalkRenderer renderer;

  MwVector dragged;           /* how far the drag had come at its last event */
  gboolean is_pointer_locked; /* the pointer is locked, and turns the view without a drag */
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (MwFirstPersonView, mw_first_person_view, GTK_TYPE_WIDGET)

const MwBody *
mw_first_person_view_get_body (MwFirstPersonView *self)
{
  return self->replay != NULL ? mw_replay_bar_get_body (self->replay) : &self->walk.body;
}

static char *
dup_hint (MwFirstPersonView *self)
{
  if (self->crosshair.is_on)
    return mw_crosshair_describe (&self->crosshair);
  if (self->walk.has_finished)
    return g_strdup (_ ("✓ You have reached the finish. Esc goes back to the map."));
  if (self->walk.is_flying)
    return g_strdup (_ ("Flying: WASD moves, Space rises, C sinks, F lands, E builds here, Esc "
                        "goes back to the map"));
  if (self->is_pointer_locked)
    return g_strdup (_ (
        "WASD moves, Space jumps, a click fires, F flies, E builds here, Esc frees the pointer"));

  return g_strdup (mw_pointer_can_be_locked (GTK_WIDGET (self))
                       ? _ ("Click to look with the pointer. WASD moves, Space jumps, X fires, F "
                            "flies, E builds here, Esc goes back to the map")
                       : _ ("WASD moves, a drag or the arrows look, Space jumps, X or a right "
                            "click fires, F flies, E builds here, Esc goes back to the map"));
}

static void
update_labels (MwFirstPersonView *self)
{
  static const char *const guns[MW_N_GUNS] = { N_ ("Shotgun"), N_ ("Machine Gun"),
                                               N_ ("Laser Rifle") };
  const MwBody *body = mw_first_person_view_get_body (self);
  g_autofree char *hint = dup_hint (self);

  gtk_label_set_text (self->hint, hint);
  mw_widget_set_css_class (self->hint, "finished",
                           self->walk.has_finished && !self->crosshair.is_on);
  mw_label_printf (self->vitals, _ ("Health %g    %s %d"), body->health, _ (guns[body->gun]),
                   body->ammo[body->gun]);
}

static void
refresh (MwFirstPersonView *self)
{
  mw_crosshair_aim (&self->crosshair, self->walk.world, &self->walk.body);
  update_labels (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
lock_pointer (MwFirstPersonView *self, gboolean locked)
{
  if (self->is_pointer_locked == locked || self->hint == NULL)
    return;

  self->is_pointer_locked = locked;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), locked ? "none" : NULL);
  if (locked)
    mw_pointer_recenter (GTK_WIDGET (self));
  update_labels (self);
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  MwFirstPersonView *self = MW_FIRST_PERSON_VIEW (widget);
  gboolean moved = mw_walk_controls_advance (&self->controls, &self->walk);

  if (!gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (widget))))
    lock_pointer (self, FALSE);

  MwVector looked = self->is_pointer_locked ? mw_pointer_recenter (widget) : MW_VECTOR (0, 0);

  mw_walkthrough_look (&self->walk, looked.x * LOOK_SPEED, looked.y * LOOK_SPEED);
  if (moved || looked.x != 0 || looked.y != 0)
    {
      refresh (self);
      mw_crosshair_drag (&self->crosshair);
    }
  if (!self->controls.is_at_rest || self->is_pointer_locked)
    return G_SOURCE_CONTINUE;

  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

/* Simulates frames until the body is at rest. */
static void
start_ticking (MwFirstPersonView *self)
{
  if (self->tick_id != 0 || self->replay != NULL)
    return;

  self->controls.simulated_until = g_get_monotonic_time ();
  self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick, NULL, NULL);
}

static void
press (MwFirstPersonView *self, MwWalkButtons buttons)
{
  self->controls.held |= buttons;
  self->controls.tapped |= buttons;
  start_ticking (self);
}

static gboolean
on_key_pressed (MwFirstPersonView *self, guint key, guint code, GdkModifierType state)
{
  MwToolbox *toolbox = self->crosshair.toolbox;
  /* While editing, the digits choose a floor. */
  MwWalkButtons buttons =
      mw_walk_button_from_key (key, code) & ~(self->crosshair.is_on ? MW_WALK_GUNS : 0);
  /* A held key repeats, and must not toggle anything again. */
  MwWalkButtons fresh = buttons & ~self->controls.held;
  gunichar character = gdk_keyval_to_unicode (key);

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Escape && self->is_pointer_locked)
    {
      lock_pointer (self, FALSE);
      return GDK_EVENT_STOP;
    }
  if (key == GDK_KEY_Escape)
    return mw_toolbox_cancel (toolbox)
           || gtk_widget_activate_action (GTK_WIDGET (self), "win.walk", NULL);

  if (self->replay != NULL)
    return mw_replay_bar_handle_key (self->replay, key) || (character != 0 && key != GDK_KEY_Tab);

  if (mw_toolbox_takes_typing (toolbox) && !mw_toolbox_get_tool (toolbox)->types && character != 0)
    {
      mw_toolbox_type (toolbox, character);
      return GDK_EVENT_STOP;
    }

  self->walk.is_flying ^= (fresh & MW_WALK_FLY) != 0;
  if (fresh & MW_WALK_EDIT)
    {
      self->crosshair.is_on = !self->crosshair.is_on;
      mw_toolbox_release (toolbox);
    }
  if ((fresh & MW_WALK_USE_TOOL) && self->crosshair.is_on)
    mw_crosshair_use (&self->crosshair, mw_press_flags_from_state (state));

  refresh (self);
  press (self, buttons);

  /* The keys of the tools must not edit a plan that cannot be seen. */
  return buttons != 0 || (!self->crosshair.is_on && character != 0 && key != GDK_KEY_Tab);
}

static void
on_key_released (MwFirstPersonView *self, guint key, guint code)
{
  self->controls.held &= ~mw_walk_button_from_key (key, code);
  start_ticking (self);
}

static void
release_all (MwFirstPersonView *self)
{
  self->controls.held = 0;
  lock_pointer (self, FALSE);
}

static void
on_drag_begin (MwFirstPersonView *self, double x, double y, GtkGestureSingle *drag)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->dragged = MW_VECTOR (0, 0);
  if (!self->crosshair.is_on
      && (self->is_pointer_locked
          || gtk_gesture_single_get_current_button (drag) == GDK_BUTTON_SECONDARY))
    press (self, MW_WALK_FIRE);
}

static void
on_drag_update (MwFirstPersonView *self, double dx, double dy)
{
  if (self->is_pointer_locked || self->replay != NULL)
    return;

  mw_walkthrough_look (&self->walk, (dx - self->dragged.x) * LOOK_SPEED,
                       (dy - self->dragged.y) * LOOK_SPEED);
  self->dragged = MW_VECTOR (dx, dy);
  refresh (self);
  mw_crosshair_drag (&self->crosshair);
  start_ticking (self);
}

static void
on_drag_end (MwFirstPersonView *self, double dx, double dy, GtkGestureSingle *drag)
{
  gboolean is_click = self->is_pointer_locked || hypot (dx, dy) < MAX_CLICK_DISTANCE;

  self->controls.held &= ~MW_WALK_FIRE;
  if (is_click && !self->crosshair.is_on && self->replay == NULL
      && mw_pointer_can_be_locked (GTK_WIDGET (self))
      && gtk_gesture_single_get_current_button (drag) == GDK_BUTTON_PRIMARY)
    lock_pointer (self, TRUE);
  start_ticking (self);
  if (is_click && self->crosshair.is_on)
    mw_crosshair_use (&self->crosshair, mw_gesture_get_press_flags (drag));
}

static void
add_controllers (MwFirstPersonView *self)
{
  GtkEventController *keys = mw_widget_add_controller (self, gtk_event_controller_key_new ());
  GtkEventController *focus = mw_widget_add_controller (self, gtk_event_controller_focus_new ());
  GtkEventController *drag =
      mw_widget_add_controller (self, g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL));

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (release_all), self);
  g_signal_connect (self, "unmap", G_CALLBACK (release_all), NULL);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
}

static void
on_document_changed (MwFirstPersonView *self)
{
  mw_walkthrough_set_map (&self->walk, mw_session_get_map (self->session));
  refresh (self);
  start_ticking (self);
}

static void
mw_first_person_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwFirstPersonView *self = MW_FIRST_PERSON_VIEW (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  const MwRun *run = self->replay != NULL ? mw_replay_bar_get_run (self->replay) : NULL;

  mw_walk_renderer_snapshot (&self->renderer, widget, snapshot,
                             run != NULL ? run->world : self->walk.world,
                             mw_first_person_view_get_body (self), run,
                             run != NULL ? mw_replay_bar_get_frame (self->replay) : 0);
  if (self->crosshair.is_on || self->is_pointer_locked)
    {
      MwVector middle = { round (width / 2.0), round (height / 2.0) };
      g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (
          snapshot, &GRAPHENE_RECT_INIT (middle.x - 12, middle.y - 12, 24, 24));

      mw_crosshair_draw (cr, middle);
    }
  GTK_WIDGET_CLASS (mw_first_person_view_parent_class)->snapshot (widget, snapshot);
}

static void
mw_first_person_view_dispose (GObject *object)
{
  MwFirstPersonView *self = MW_FIRST_PERSON_VIEW (object);

  /* Losing the focus from here on must not update the labels. */
  self->hint = NULL;
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (mw_first_person_view_parent_class)->dispose (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->renderer.cache, mw_paint_cache_free);
  mw_walkthrough_clear (&self->walk);
}

static void
mw_first_person_view_class_init (MwFirstPersonViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_first_person_view_dispose;
  widget_class->snapshot = mw_first_person_view_snapshot;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "walkview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mw_first_person_view_init (MwFirstPersonView *self)
{
  /* The labels are at the top, because notifications appear at the bottom. */
  GtkBox *labels =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "valign",
                    GTK_ALIGN_START, "can-target", FALSE, "name", "labels", NULL);

  self->renderer = (MwWalkRenderer){ mw_paint_cache_new (), 1 };
  self->vitals = g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_START, NULL);
  self->hint =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "halign", GTK_ALIGN_START, NULL);
  gtk_box_append (labels, GTK_WIDGET (self->vitals));
  gtk_box_append (labels, GTK_WIDGET (self->hint));
  gtk_widget_set_parent (GTK_WIDGET (labels), GTK_WIDGET (self));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  mw_widget_set_accessible_name (self, _ ("Walk-Through"));
  add_controllers (self);
}

GtkWidget *
mw_first_person_view_new (MwSession *session, const MwPoint *cell)
{
  MwFirstPersonView *self = g_object_new (MW_TYPE_FIRST_PERSON_VIEW, NULL);
  MwToolbox *toolbox = mw_session_get_toolbox (session);
  MwFloor floor = mw_toolbox_get_floors (toolbox).active;

  self->session = g_object_ref (session);
  self->crosshair.toolbox = toolbox;
  mw_walkthrough_init (&self->walk, mw_session_get_map (session), cell, floor);
  gtk_widget_set_visible (GTK_WIDGET (self->vitals), self->walk.world->kind == MW_KIND_LEVEL);
  mw_follow (mw_session_get_document (session), "changed", on_document_changed, self);
  mw_follow (toolbox, "notify", update_labels, self);
  update_labels (self);
  start_ticking (self);
  return GTK_WIDGET (self);
}

GtkWidget *
mw_first_person_view_new_replay (MwSession *session, MwRun *run)
{
  MwFirstPersonView *self = MW_FIRST_PERSON_VIEW (mw_first_person_view_new (session, NULL));

  self->replay = mw_replay_bar_new (run, FALSE);
  gtk_widget_set_parent (GTK_WIDGET (self->replay), GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self->hint), FALSE);
  mw_follow (self->replay, "changed", refresh, self);
  return GTK_WIDGET (self);
}

MwPoint
mw_first_person_view_get_cell (MwFirstPersonView *self)
{
  return mw_world_cell_from_tile (self->walk.world,
                                  mw_body_get_tile (mw_first_person_view_get_body (self)));
}
