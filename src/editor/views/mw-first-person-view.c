#include "mw-first-person-view.h"

#include "mw-canvas.h"
#include "mw-crosshair.h"
#include "mw-first-person.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define LOOK_SPEED 0.005    /* radians a pixel */
#define MAX_CATCH_UP 0.25   /* seconds */
#define FRAME_BUDGET 9000.0 /* microseconds, which leaves GTK time to show the image */
#define CLICK_SLOP 4
#define PLAN_SIZE 140
#define PLAN_CELL 10

typedef enum
{
  FORWARD,
  BACK,
  LEFT,
  RIGHT,
  TURN_LEFT,
  TURN_RIGHT,
  TILT_UP,
  TILT_DOWN,
  JUMP,
  SINK,
  BLAST,
  FLY,
  EDIT,
  USE,
  N_BUTTONS
} Button;

/* Letters go by their place on the keyboard, whatever its layout: where a US one has W, S, A, D, C,
 * X, F and E. X11 and Wayland number these alike. */
static const guint button_codes[N_BUTTONS] = {
  [FORWARD] = 25, [BACK] = 39,  [LEFT] = 38, [RIGHT] = 40,
  [SINK] = 54,    [BLAST] = 53, [FLY] = 41,  [EDIT] = 26
};
static const guint button_keys[N_BUTTONS] = {
  [TURN_LEFT] = GDK_KEY_Left, [TURN_RIGHT] = GDK_KEY_Right, [TILT_UP] = GDK_KEY_Up,
  [TILT_DOWN] = GDK_KEY_Down, [JUMP] = GDK_KEY_space,       [USE] = GDK_KEY_Return
};

struct _MwFirstPersonView
{
  GtkWidget parent_instance;

  GtkLabel *hint;

  MwSession *session;
  MwWorld *world;
  MwBody body;
  MwCrosshair crosshair;
  MwPaintCache *cache;

  guint held,
      tapped; /* a bit a button; a tap counts once even if it is over before the next step */
  MwVector dragged;
  guint ticker;
  gint64 simulated_until;
  double sharpness; /* the image's pixels to each of the widget's, across */
};

G_DEFINE_FINAL_TYPE (MwFirstPersonView, mw_first_person_view, GTK_TYPE_WIDGET)

static void
show_hint (MwFirstPersonView *self)
{
  const char *text =
      self->body.flying
          ? _ ("Flying: WASD moves, Space rises, C sinks, F lands, E edits, Esc returns")
          : _ ("WASD moves, a drag or the arrows look, Space jumps, X or a right "
               "click fires, F flies, E edits, Esc returns");

  if (self->crosshair.is_on)
    {
      g_autofree char *editing = mw_crosshair_describe (&self->crosshair);

      gtk_label_set_text (self->hint, editing);
      mw_widget_set_css_class (self->hint, "finished", FALSE);
      return;
    }

  gtk_label_set_text (
      self->hint,
      self->body.finished ? _ ("✓ You have reached the finish. Esc returns to the plan.") : text);
  mw_widget_set_css_class (self->hint, "finished", self->body.finished);
}

static void
refresh (MwFirstPersonView *self)
{
  mw_crosshair_aim (&self->crosshair, self->world, &self->body);
  show_hint (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static double
get_axis (guint buttons, Button more, Button less)
{
  return (double) (buttons >> more & 1) - (buttons >> less & 1);
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  MwFirstPersonView *self = MW_FIRST_PERSON_VIEW (widget);
  gint64 now = g_get_monotonic_time (), step = (gint64) (MW_TIME_STEP * G_USEC_PER_SEC);
  gboolean stepped = FALSE, moved = FALSE;

  self->simulated_until =
      MAX (self->simulated_until, now - (gint64) (MAX_CATCH_UP * G_USEC_PER_SEC));

  for (; self->simulated_until + step <= now; self->simulated_until += step, stepped = TRUE)
    {
      guint on = self->held | self->tapped;
      const MwControls controls = { get_axis (on, FORWARD, BACK),
                                    get_axis (on, RIGHT, LEFT),
                                    get_axis (on, JUMP, SINK),
                                    get_axis (on, TURN_RIGHT, TURN_LEFT),
                                    get_axis (on, TILT_UP, TILT_DOWN),
                                    (on >> JUMP & 1) != 0,
                                    (on >> BLAST & 1) != 0 };

      self->tapped = 0;
      moved |= mw_body_step (&self->body, self->world, &controls);
    }

  if (moved)
    {
      refresh (self);
      mw_crosshair_drag (&self->crosshair);
    }
  if (moved || !stepped)
    return G_SOURCE_CONTINUE;

  self->ticker = 0;
  return G_SOURCE_REMOVE;
}

static void
wake (MwFirstPersonView *self)
{
  if (self->ticker != 0)
    return;

  self->simulated_until = g_get_monotonic_time ();
  self->ticker = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick, NULL, NULL);
}

static void
press (MwFirstPersonView *self, guint buttons)
{
  self->held |= buttons;
  self->tapped |= buttons;
  wake (self);
}

static guint
get_buttons (guint key, guint code)
{
  for (Button button = 0; button < N_BUTTONS; button++)
    if (button_codes[button] != 0 ? code == button_codes[button] : key == button_keys[button])
      return 1U << button;

  return 0;
}

gboolean
mw_first_person_view_moves_with (guint code)
{
  return (get_buttons (0, code) & (1U << FORWARD | 1U << BACK | 1U << LEFT | 1U << RIGHT)) != 0;
}

static gboolean
on_key_pressed (MwFirstPersonView *self, guint key, guint code, GdkModifierType state)
{
  MwToolbox *toolbox = self->crosshair.toolbox;
  guint buttons = get_buttons (key, code), fresh = buttons & ~self->held; /* a held key repeats */
  gunichar character = gdk_keyval_to_unicode (key);

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Escape)
    return mw_toolbox_cancel (toolbox)
           || gtk_widget_activate_action (GTK_WIDGET (self), "win.walk", NULL);

  if (mw_toolbox_takes_typing (toolbox) && !mw_toolbox_get_tool (toolbox)->types && character != 0)
    {
      mw_toolbox_type (toolbox, character);
      return GDK_EVENT_STOP;
    }

  self->body.flying ^= (fresh >> FLY & 1) != 0;
  if (fresh >> EDIT & 1)
    {
      self->crosshair.is_on = !self->crosshair.is_on;
      mw_toolbox_release (toolbox);
    }
  if ((fresh >> USE & 1) && self->crosshair.is_on)
    mw_crosshair_use (&self->crosshair, mw_press_flags_from_state (state));

  refresh (self);
  press (self, buttons);

  /* The keys of the tools must not edit a plan that cannot be seen. */
  return buttons != 0 || (!self->crosshair.is_on && character != 0 && key != GDK_KEY_Tab);
}

static void
on_key_released (MwFirstPersonView *self, guint key, guint code)
{
  self->held &= ~get_buttons (key, code);
  wake (self);
}

static void
release_all (MwFirstPersonView *self)
{
  self->held = 0;
}

static void
on_drag_begin (MwFirstPersonView *self, double x, double y, GtkGestureSingle *drag)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->dragged = MW_VECTOR (0, 0);
  if (!self->crosshair.is_on)
    self->tapped |= (gtk_gesture_single_get_current_button (drag) == GDK_BUTTON_SECONDARY) << BLAST;
  wake (self);
}

static void
on_drag_update (MwFirstPersonView *self, double dx, double dy)
{
  mw_body_look (&self->body, (dx - self->dragged.x) * LOOK_SPEED,
                (self->dragged.y - dy) * LOOK_SPEED);
  self->dragged = MW_VECTOR (dx, dy);
  refresh (self);
  mw_crosshair_drag (&self->crosshair);
  wake (self);
}

static void
on_drag_end (MwFirstPersonView *self, double dx, double dy, GtkGestureSingle *drag)
{
  if (self->crosshair.is_on && hypot (dx, dy) < CLICK_SLOP)
    mw_crosshair_use (
        &self->crosshair,
        gtk_gesture_single_get_current_button (drag) == GDK_BUTTON_SECONDARY
            ? MW_PRESS_ERASE
            : mw_press_flags_from_state (
                gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (drag))));
}

static void
on_document_changed (MwFirstPersonView *self)
{
  MwWorld *world = mw_world_new (mw_session_get_map (self->session));

  g_array_append_vals (world->elevators, self->world->elevators->data, self->world->elevators->len);
  mw_world_free (self->world);
  self->world = world;
  mw_body_find_finish (&self->body, world);
  refresh (self);
  wake (self);
}

static void
snapshot_plan (MwFirstPersonView *self, GtkSnapshot *snapshot, int left)
{
  g_autoptr (cairo_t) cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (left, 12, PLAN_SIZE, PLAN_SIZE));
  MwVector middle = { left + PLAN_SIZE / 2.0, 12 + PLAN_SIZE / 2.0 };
  MwViewport view = { PLAN_CELL,
                      { round (middle.x - self->body.feet.x * PLAN_CELL),
                        round (middle.y - self->body.feet.y * PLAN_CELL) } };
  MwStyle style = mw_style_default (TRUE);

  mw_cairo_rounded (cr, left, 12, left + PLAN_SIZE, 12 + PLAN_SIZE, 10);
  cairo_clip_preserve (cr);
  mw_cairo_fill (cr, MW_BLACK, 0.7);
  mw_paint_cache_set_scale (self->cache, gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  mw_paint_map (cr, self->world->tiles, &view, &style, self->cache);

  cairo_translate (cr, middle.x, middle.y);
  cairo_rotate (cr, self->body.heading);
  MW_CAIRO_POLYGON (cr, 0, -9, 6, 6, 0, 3, -6, 6);
  mw_cairo_color (cr, 0xff7800, 1);
  cairo_fill_preserve (cr);
  mw_cairo_stroke (cr, MW_BLACK, 1, 1.5);
}

/* A slow machine gets fewer pixels, not fewer frames. */
static void
mw_first_person_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwFirstPersonView *self = MW_FIRST_PERSON_VIEW (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GdkTexture) image = mw_texture_from_image (
      mw_first_person_render (self->world, &self->body, MAX (1, (int) (width * self->sharpness)),
                              MAX (1, (int) (height * self->sharpness))));
  double load = (double) MAX (g_get_monotonic_time () - start, 1) / FRAME_BUDGET;

  if (load > 1.15 || load < 0.7)
    self->sharpness =
        CLAMP (self->sharpness * pow (load, -0.1), 0.25, gtk_widget_get_scale_factor (widget));

  gtk_snapshot_append_texture (snapshot, image, &GRAPHENE_RECT_INIT (0, 0, width, height));
  snapshot_plan (self, snapshot, width - PLAN_SIZE - 12);
  if (self->crosshair.is_on)
    {
      MwVector middle = { round (width / 2.0), round (height / 2.0) };
      g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (
          snapshot, &GRAPHENE_RECT_INIT (middle.x - 12, middle.y - 12, 24, 24));

      mw_crosshair_draw (cr, middle);
    }
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->hint), snapshot);
}

static void
mw_first_person_view_finalize (GObject *object)
{
  MwFirstPersonView *self = MW_FIRST_PERSON_VIEW (object);

  mw_paint_cache_free (self->cache);

  G_OBJECT_CLASS (mw_first_person_view_parent_class)->finalize (object);
}

static void
mw_first_person_view_dispose (GObject *object)
{
  GtkLabel *hint = g_steal_pointer (&MW_FIRST_PERSON_VIEW (object)->hint);

  if (hint != NULL)
    gtk_widget_unparent (GTK_WIDGET (hint));

  G_OBJECT_CLASS (mw_first_person_view_parent_class)->dispose (object);

  g_clear_object (&MW_FIRST_PERSON_VIEW (object)->session);
  g_clear_pointer (&MW_FIRST_PERSON_VIEW (object)->world, mw_world_free);
}

static void
mw_first_person_view_class_init (MwFirstPersonViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_first_person_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = mw_first_person_view_finalize;
  widget_class->snapshot = mw_first_person_view_snapshot;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "walkview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mw_first_person_view_init (MwFirstPersonView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new (),
                     *focus = gtk_event_controller_focus_new ();
  GtkEventController *drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);

  self->sharpness = 1;
  self->cache = mw_paint_cache_new ();
  self->hint = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, "halign",
                             GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->hint), GTK_WIDGET (self));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  mw_widget_set_accessible_name (self, _ ("Walk-Through"));

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (release_all), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);
}

GtkWidget *
mw_first_person_view_new (MwSession *session, const MwPoint *cell)
{
  MwFirstPersonView *self = g_object_new (MW_TYPE_FIRST_PERSON_VIEW, NULL);

  MwToolbox *toolbox = mw_session_get_toolbox (session);
  MwFloor floor = mw_toolbox_get_floors (toolbox).active;

  self->session = g_object_ref (session);
  self->crosshair.toolbox = toolbox;
  self->world = mw_world_new (mw_session_get_map (session));
  self->body = cell != NULL
                   ? mw_body_at (self->world, mw_world_tile_from_cell (self->world, *cell), floor)
                   : mw_body_at_start (self->world);
  mw_follow (mw_session_get_document (session), "changed", on_document_changed, self);
  mw_follow (toolbox, "notify", show_hint, self);
  show_hint (self);
  wake (self);
  return GTK_WIDGET (self);
}

const MwBody *
mw_first_person_view_get_body (MwFirstPersonView *self)
{
  return &self->body;
}

MwPoint
mw_first_person_view_get_cell (MwFirstPersonView *self)
{
  return mw_world_cell_from_tile (self->world, mw_body_get_tile (&self->body));
}
