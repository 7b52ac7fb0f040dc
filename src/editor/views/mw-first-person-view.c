#include "mw-first-person-view-private.h"

#include "mw-pointer-lock.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

G_DEFINE_FINAL_TYPE (MwFirstPersonView, mw_first_person_view, GTK_TYPE_WIDGET)

const MwBody *
mw_first_person_view_get_body (MwFirstPersonView *self)
{
  return self->replay != NULL ? mw_replay_bar_get_body (self->replay) : &self->stroll.body;
}

static char *
dup_hint (MwFirstPersonView *self)
{
  if (self->crosshair.is_on)
    return mw_crosshair_describe (&self->crosshair);
  if (self->stroll.has_finished)
    return g_strdup (_ ("✓ You have reached the finish. Esc returns to the plan."));
  if (self->stroll.is_flying)
    return g_strdup (_ ("Flying: WASD moves, Space rises, C sinks, F lands, E edits, Esc returns"));
  if (self->has_pointer)
    return g_strdup (
        _ ("WASD moves, Space jumps, a click fires, F flies, E edits, Esc frees the pointer"));

  return g_strdup (mw_pointer_can_be_locked (GTK_WIDGET (self))
                       ? _ ("Click to look with the pointer. WASD moves, Space jumps, X fires, F "
                            "flies, E edits, Esc returns")
                       : _ ("WASD moves, a drag or the arrows look, Space jumps, X or a right "
                            "click fires, F flies, E edits, Esc returns"));
}

void
mw_first_person_view_show_hint (MwFirstPersonView *self)
{
  static const char *const guns[MW_N_GUNS] = { N_ ("Shotgun"), N_ ("Machine Gun"),
                                               N_ ("Laser Rifle") };
  const MwBody *body = mw_first_person_view_get_body (self);
  g_autofree char *hint = dup_hint (self);

  gtk_label_set_text (self->hint, hint);
  mw_widget_set_css_class (self->hint, "finished",
                           self->stroll.has_finished && !self->crosshair.is_on);
  mw_label_printf (self->vitals, _ ("Health %g    %s %d"), body->health, _ (guns[body->gun]),
                   body->ammo[body->gun]);
}

void
mw_first_person_view_refresh (MwFirstPersonView *self)
{
  mw_crosshair_aim (&self->crosshair, self->stroll.world, &self->stroll.body);
  mw_first_person_view_show_hint (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_document_changed (MwFirstPersonView *self)
{
  mw_stroll_set_map (&self->stroll, mw_session_get_map (self->session));
  mw_first_person_view_refresh (self);
  mw_first_person_view_wake (self);
}

static void
mw_first_person_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwFirstPersonView *self = MW_FIRST_PERSON_VIEW (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  const MwRun *run = self->replay != NULL ? mw_replay_bar_get_run (self->replay) : NULL;

  mw_eye_snapshot (&self->eye, widget, snapshot, run != NULL ? run->world : self->stroll.world,
                   mw_first_person_view_get_body (self), run);
  if (self->crosshair.is_on || self->has_pointer)
    {
      MwVector middle = { round (width / 2.0), round (height / 2.0) };
      g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (
          snapshot, &GRAPHENE_RECT_INIT (middle.x - 12, middle.y - 12, 24, 24));

      mw_crosshair_draw (cr, middle);
    }
  GTK_WIDGET_CLASS (mw_first_person_view_parent_class)->snapshot (widget, snapshot);
}

static void
mw_first_person_view_finalize (GObject *object)
{
  MwFirstPersonView *self = MW_FIRST_PERSON_VIEW (object);

  mw_paint_cache_free (self->eye.cache);

  G_OBJECT_CLASS (mw_first_person_view_parent_class)->finalize (object);
}

static void
mw_first_person_view_dispose (GObject *object)
{
  MW_FIRST_PERSON_VIEW (object)->hint = NULL;
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (mw_first_person_view_parent_class)->dispose (object);

  g_clear_object (&MW_FIRST_PERSON_VIEW (object)->session);
  mw_stroll_clear (&MW_FIRST_PERSON_VIEW (object)->stroll);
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
  self->eye = MW_EYE_INIT;
  self->vitals =
      g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->vitals), GTK_WIDGET (self));
  self->hint = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, "halign",
                             GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->hint), GTK_WIDGET (self));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  mw_widget_set_accessible_name (self, _ ("Walk-Through"));
  mw_first_person_view_init_input (self);
}

GtkWidget *
mw_first_person_view_new (MwSession *session, const MwPoint *cell)
{
  MwFirstPersonView *self = g_object_new (MW_TYPE_FIRST_PERSON_VIEW, NULL);
  MwToolbox *toolbox = mw_session_get_toolbox (session);
  MwFloor floor = mw_toolbox_get_floors (toolbox).active;

  self->session = g_object_ref (session);
  self->crosshair.toolbox = toolbox;
  mw_stroll_init (&self->stroll, mw_session_get_map (session), cell, floor);
  gtk_widget_set_visible (GTK_WIDGET (self->vitals), self->stroll.world->kind == MW_KIND_LEVEL);
  mw_follow (mw_session_get_document (session), "changed", on_document_changed, self);
  mw_follow (toolbox, "notify", mw_first_person_view_show_hint, self);
  mw_first_person_view_show_hint (self);
  mw_first_person_view_wake (self);
  return GTK_WIDGET (self);
}

GtkWidget *
mw_first_person_view_new_replay (MwSession *session, MwRun *run)
{
  MwFirstPersonView *self = MW_FIRST_PERSON_VIEW (mw_first_person_view_new (session, NULL));

  self->replay = mw_replay_bar_new (run);
  gtk_widget_set_parent (GTK_WIDGET (self->replay), GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self->hint), FALSE);
  mw_follow (self->replay, "changed", mw_first_person_view_refresh, self);
  return GTK_WIDGET (self);
}

MwPoint
mw_first_person_view_get_cell (MwFirstPersonView *self)
{
  return mw_world_cell_from_tile (self->stroll.world,
                                  mw_body_get_tile (mw_first_person_view_get_body (self)));
}
