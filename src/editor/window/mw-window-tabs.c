/* The tabs follow the workspace, and ask it for whatever they want changed. */

#include "mw-window-private.h"

#include "mw-menus.h"
#include "mw-recent.h"
#include "mw-widgets.h"

#define SESSION_KEY "mw-session"
#define CLOSE_ANIMATION (400 * G_TIME_SPAN_MILLISECOND)

MwSession *
mw_tab_get_session (AdwTabPage *tab)
{
  return g_object_get_data (G_OBJECT (adw_tab_page_get_child (tab)), SESSION_KEY);
}

MwPage *
mw_tab_get_page (AdwTabPage *tab)
{
  return MW_PAGE (adw_bin_get_child (ADW_BIN (adw_tab_page_get_child (tab))));
}

static AdwTabPage *
find_tab (MwWindow *self, MwSession *session)
{
  for (int i = 0; i < adw_tab_view_get_n_pages (self->tabs); i++)
    if (mw_tab_get_session (adw_tab_view_get_nth_page (self->tabs, i)) == session)
      return adw_tab_view_get_nth_page (self->tabs, i);

  return NULL;
}

static void
label_tab (AdwTabPage *tab)
{
  g_autofree char *title = mw_window_dup_title (mw_tab_get_session (tab));
  g_autofree char *folder = mw_window_dup_folder (mw_tab_get_session (tab));
  g_autofree char *tooltip = g_markup_escape_text (folder, -1);

  adw_tab_page_set_title (tab, title);
  adw_tab_page_set_tooltip (tab, tooltip);
}

static void
record_positions (MwWindow *self)
{
  for (int i = 0; i < adw_tab_view_get_n_pages (self->tabs); i++)
    {
      MwSession *session = mw_tab_get_session (adw_tab_view_get_nth_page (self->tabs, i));
      MwTabView view = mw_session_get_view (session);

      if (view.position == i)
        continue;

      view.position = i;
      mw_session_set_view (session, view);
    }
}

static void
on_session_added (MwWindow *self, MwSession *session)
{
  GtkWidget *holder = adw_bin_new ();

  g_object_set_data_full (G_OBJECT (holder), SESSION_KEY, g_object_ref (session), g_object_unref);

  int position = mw_session_get_view (session).position;
  int count = adw_tab_view_get_n_pages (self->tabs);
  AdwTabPage *tab =
      adw_tab_view_insert (self->tabs, holder, position >= 0 ? MIN (position, count) : count);

  label_tab (tab);
  mw_follow (session, "notify", label_tab, tab);
  mw_follow (session, "notify", mw_window_update, self);
  mw_follow (mw_session_get_toolbox (session), "notify", mw_window_update_actions, self);
  mw_follow (mw_session_get_selection (session), "notify", mw_window_update_actions, self);
  mw_follow (mw_session_get_analysis (session), "notify::state", mw_window_update_actions, self);

  if (mw_session_get_file (session) != NULL)
    mw_recent_add (mw_session_get_file (session));
}

static void
on_session_raised (MwWindow *self, MwSession *session)
{
  if (find_tab (self, session) != NULL)
    adw_tab_view_set_selected_page (self->tabs, find_tab (self, session));
}

/* This disconnects the whole window from @session, since the session may be added again. */
static void
on_session_removed (MwWindow *self, MwSession *session)
{
  AdwTabPage *tab = find_tab (self, session);

  g_signal_handlers_disconnect_by_data (session, tab);
  g_signal_handlers_disconnect_by_data (session, self);
  g_signal_handlers_disconnect_by_data (mw_session_get_toolbox (session), self);
  g_signal_handlers_disconnect_by_data (mw_session_get_selection (session), self);
  g_signal_handlers_disconnect_by_data (mw_session_get_analysis (session), self);
  adw_tab_view_close_page (self->tabs, tab);
}

/* libadwaita 1.2 counts a tab that is still fading out as a place to which another can be dragged.
 */
static void
end_tab_drag (MwWindow *self)
{
  gtk_widget_set_sensitive (self->tab_bar, FALSE);
  gtk_widget_set_sensitive (self->tab_bar, TRUE);
  self->tab_closed_at = g_get_monotonic_time ();
}

static gboolean
on_close_page (MwWindow *self, AdwTabPage *tab)
{
  MwSession *session = mw_tab_get_session (tab);

  if (mw_workspace_contains (self->context.workspace, session))
    mw_workspace_request_close (self->context.workspace, session);

  gboolean is_removed = !mw_workspace_contains (self->context.workspace, session);

  if (is_removed)
    end_tab_drag (self);
  adw_tab_view_close_page_finish (self->tabs, tab, is_removed);
  return GDK_EVENT_STOP;
}

/* A page takes long to make, and many a tab is never shown. */
static MwPage *
ensure_page (MwWindow *self, AdwTabPage *tab)
{
  if (mw_tab_get_page (tab) != NULL)
    return mw_tab_get_page (tab);

  MwPage *page = mw_page_new (mw_tab_get_session (tab), self->context.settings);

  mw_menus_complete (page, self->context.settings);
  adw_bin_set_child (ADW_BIN (adw_tab_page_get_child (tab)), GTK_WIDGET (page));
  mw_follow (page, "notify::mode", mw_window_update_actions, self);
  mw_follow (page, "notify::shows-3d", mw_window_update_actions, self);
  return page;
}

static void
on_tab_selected (MwWindow *self)
{
  AdwTabPage *tab = adw_tab_view_get_selected_page (self->tabs);
  MwCall *context = &self->context;

  context->page = tab != NULL ? ensure_page (self, tab) : NULL;
  context->session = tab != NULL ? mw_tab_get_session (tab) : NULL;
  context->toolbox = tab != NULL ? mw_session_get_toolbox (context->session) : NULL;
  mw_undo_manager_set_session (context->undo, context->session);
  mw_window_show_overlays_of_tab (self);
  mw_window_update (self);
  mw_window_select_present_level (self);
  if (context->page != NULL)
    mw_page_focus_view (context->page);
}

/* There is one window, so a tab has nowhere to go, and libadwaita 1.2 can lose one that is torn
 * off. It tears a tab off once the pointer is four drag thresholds from the bar, and has no switch
 * for that; so it does not get to see the pointer go that far. */
static gboolean
hold_tabs_in_bar (MwWindow *self, GdkEvent *event)
{
  GtkWidget *bar = self->tab_bar;
  GtkNative *native = gtk_widget_get_native (bar);
  graphene_rect_t bounds;
  double x, y, left, top;
  int threshold;

  if (gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY
      || !gdk_event_get_position (event, &x, &y)
      || !gtk_widget_compute_bounds (bar, GTK_WIDGET (native), &bounds))
    return GDK_EVENT_PROPAGATE;

  if (g_get_monotonic_time () - self->tab_closed_at < CLOSE_ANIMATION)
    return GDK_EVENT_STOP;

  g_object_get (gtk_widget_get_settings (bar), "gtk-dnd-drag-threshold", &threshold, NULL);
  gtk_native_get_surface_transform (native, &left, &top);
  graphene_rect_inset (&bounds, 0, -2.0F * threshold);
  return !graphene_rect_contains_point (&bounds, &GRAPHENE_POINT_INIT (x - left, y - top));
}

void
mw_window_init_tabs (MwWindow *self)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  mw_follow (self->context.workspace, "added", on_session_added, self);
  mw_follow (self->context.workspace, "raised", on_session_raised, self);
  mw_follow (self->context.workspace, "removed", on_session_removed, self);
  mw_follow (self->context.launcher, "notify::running", mw_window_update_actions, self);
  mw_follow (self->tabs, "notify::selected-page", on_tab_selected, self);
  mw_follow (self->tabs, "page-attached", record_positions, self);
  mw_follow (self->tabs, "page-detached", record_positions, self);
  mw_follow (self->tabs, "page-reordered", record_positions, self);
  mw_follow (self->tabs, "close-page", on_close_page, self);

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (hold_tabs_in_bar), self);
  gtk_widget_add_controller (self->tab_bar, events);
}
