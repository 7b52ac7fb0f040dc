/* Between editing, playing from above and walking in the first person. */

#include "mw-page-private.h"

#include "mw-widgets.h"
#include "mw-workarounds.h"

MwFirstPersonView *
mw_page_get_walk (MwPage *self)
{
  return MW_FIRST_PERSON_VIEW (adw_bin_get_child (self->walk_holder));
}

void
mw_page_focus_view (MwPage *self)
{
  GtkWidget *walk = adw_bin_get_child (self->walk_holder);

  gtk_widget_grab_focus (walk != NULL ? walk : GTK_WIDGET (self->canvas));
}

MwPageMode
mw_page_get_mode (MwPage *self)
{
  if (mw_page_get_walk (self) != NULL)
    return MW_PAGE_WALKING;

  return mw_play_bar_is_playing (self->play_bar) ? MW_PAGE_PLAYING : MW_PAGE_EDITING;
}

static void
on_mode_changed (MwPage *self)
{
  gboolean edits = mw_page_get_mode (self) == MW_PAGE_EDITING;

  gtk_widget_set_visible (self->toolbar, edits);
  mw_status_bar_show_place (self->status_bar, edits);
  g_object_notify (G_OBJECT (self), "mode");
}

void
mw_page_start_playing (MwPage *self)
{
  mw_play_bar_set_playing (self->play_bar, TRUE);
}

static void
set_walk (MwPage *self, GtkWidget *walk)
{
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  mw_widget_dispose_soon (mw_page_get_walk (self));
  adw_bin_set_child (self->walk_holder, walk);
  gtk_widget_set_visible (GTK_WIDGET (self->walk_holder), walk != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->views), walk == NULL);
  /* In a narrow window the panel would cover it. */
  if (walk != NULL && adw_flap_get_folded (self->properties_flap))
    adw_flap_set_reveal_flap (self->properties_flap, FALSE);
  mw_page_focus_view (self);
  on_mode_changed (self);
}

void
mw_page_start_walk (MwPage *self, const MwPoint *cell)
{
  MwToolbox *toolbox = mw_session_get_toolbox (self->session);

  mw_toolbox_release (toolbox);
  mw_play_bar_set_playing (self->play_bar, FALSE);
  set_walk (self, mw_first_person_view_new (self->session, cell));
}

gboolean
mw_page_watch_playtest (MwPage *self)
{
  MwRun *run = mw_play_panel_get_run (self->play_panel);

  if (run != NULL)
    set_walk (self, mw_first_person_view_new_replay (self->session, run));
  return run != NULL;
}

void
mw_page_resume_editing (MwPage *self)
{
  MwCursor *cursor = mw_toolbox_get_cursor (mw_session_get_toolbox (self->session));

  mw_play_bar_set_playing (self->play_bar, FALSE);
  if (mw_page_get_walk (self) == NULL)
    return;

  mw_toolbox_release (mw_session_get_toolbox (self->session));
  mw_cursor_move_to (cursor, mw_first_person_view_get_cell (mw_page_get_walk (self)));
  set_walk (self, NULL);
  mw_canvas_reveal (self->canvas, mw_cursor_get_cell (cursor));
}

/* After a look at a panel, the walk's keys still work, unless they could be meant as text. */
static gboolean
return_to_walk (MwPage *self, guint key, guint code, GdkModifierType state,
                GtkEventControllerKey *keys)
{
  GtkWidget *walk = adw_bin_get_child (self->walk_holder);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  gboolean is_text = GTK_IS_TEXT (focus)
                     && gtk_text_get_input_purpose (GTK_TEXT (focus)) != GTK_INPUT_PURPOSE_NUMBER;

  if (walk == NULL || focus == NULL || focus == walk || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
      || gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL
      || (key != GDK_KEY_Escape && (is_text || !mw_first_person_view_moves_with (code))))
    return GDK_EVENT_PROPAGATE;

  gtk_widget_grab_focus (walk);
  return gtk_event_controller_key_forward (keys, walk);
}

void
mw_page_init_modes (MwPage *self)
{
  GtkEventController *keys =
      g_object_new (GTK_TYPE_EVENT_CONTROLLER_KEY, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (return_to_walk), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  mw_follow (self->play_bar, "changed", on_mode_changed, self);
}
