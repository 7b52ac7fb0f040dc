#include "mw-tabs.h"

#include "mw-recent.h"
#include "mw-widgets.h"

#define CLOSE_ANIMATION_TIME (400 * G_TIME_SPAN_MILLISECOND)

struct _MwTabs
{
  GObject parent_instance;

  GtkWidget *bar;
  AdwTabView *view;
  MwWorkspace *workspace;
  GSettings *settings;
  gint64 last_close_time;
};

G_DEFINE_FINAL_TYPE (MwTabs, mw_tabs, G_TYPE_OBJECT)

static MwSession *
get_session (AdwTabPage *page)
{
  return mw_tab_get_session (MW_TAB (adw_tab_page_get_child (page)));
}

static AdwTabPage *
find_page (MwTabs *self, MwSession *session)
{
  for (int i = 0; i < adw_tab_view_get_n_pages (self->view); i++)
    if (get_session (adw_tab_view_get_nth_page (self->view, i)) == session)
      return adw_tab_view_get_nth_page (self->view, i);

  return NULL;
}

static gboolean
escape_markup (GBinding *binding, const GValue *text, GValue *markup, gpointer unused)
{
  g_value_take_string (markup, g_markup_escape_text (g_value_get_string (text), -1));
  return TRUE;
}

static void
record_positions (MwTabs *self)
{
  for (int i = 0; i < adw_tab_view_get_n_pages (self->view); i++)
    {
      MwSession *session = get_session (adw_tab_view_get_nth_page (self->view, i));
      MwTabView view = mw_session_get_view (session);

      if (view.position == i)
        continue;

      view.position = i;
      mw_session_set_view (session, view);
    }
}

static void
on_session_added (MwTabs *self, MwSession *session)
{
  GtkWidget *tab = GTK_WIDGET (mw_tab_new (session, self->settings));
  int position = mw_session_get_view (session).position;
  int count = adw_tab_view_get_n_pages (self->view);
  AdwTabPage *page =
      adw_tab_view_insert (self->view, tab, position >= 0 ? MIN (position, count) : count);

  g_object_bind_property (tab, "title", page, "title", G_BINDING_SYNC_CREATE);
  g_object_bind_property_full (tab, "folder", page, "tooltip", G_BINDING_SYNC_CREATE, escape_markup,
                               NULL, NULL, NULL);
  if (mw_session_get_file (session) != NULL)
    mw_recent_add (mw_session_get_file (session));
}

static void
on_session_raised (MwTabs *self, MwSession *session)
{
  if (find_page (self, session) != NULL)
    adw_tab_view_set_selected_page (self->view, find_page (self, session));
}

static void
on_session_removed (MwTabs *self, MwSession *session)
{
  AdwTabPage *page = find_page (self, session);

  mw_tab_disconnect (MW_TAB (adw_tab_page_get_child (page)));
  adw_tab_view_close_page (self->view, page);
}

static gboolean
on_close_page (MwTabs *self, AdwTabPage *page)
{
  MwSession *session = get_session (page);

  if (mw_workspace_contains (self->workspace, session))
    mw_workspace_request_close (self->workspace, session);

  gboolean is_removed = !mw_workspace_contains (self->workspace, session);

  /* libadwaita 1.2 counts a tab that is still fading out as a place to which another can be
   * dragged. Making the bar insensitive cancels a drag that is under way. */
  if (is_removed)
    {
      gtk_widget_set_sensitive (self->bar, FALSE);
      gtk_widget_set_sensitive (self->bar, TRUE);
      self->last_close_time = g_get_monotonic_time ();
    }
  adw_tab_view_close_page_finish (self->view, page, is_removed);
  return GDK_EVENT_STOP;
}

static void
on_setting_changed (MwTabs *self, const char *key)
{
  if (mw_tabs_get_current (self) != NULL)
    mw_tab_record_overlay (mw_tabs_get_current (self), key);
}

/* There is one window, so a tab has nowhere to go, and libadwaita 1.2 can lose one that is torn
 * off. It tears a tab off once the pointer is four drag thresholds from the bar, and has no switch
 * for that, so this withholds the motion events from so far away. */
static gboolean
hold_tabs_in_bar (MwTabs *self, GdkEvent *event)
{
  GtkWidget *bar = self->bar;
  GtkNative *native = gtk_widget_get_native (bar);
  graphene_rect_t bounds;
  double x, y, left, top;
  int threshold;

  if (gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY
      || !gdk_event_get_position (event, &x, &y)
      || !gtk_widget_compute_bounds (bar, GTK_WIDGET (native), &bounds))
    return GDK_EVENT_PROPAGATE;

  if (g_get_monotonic_time () - self->last_close_time < CLOSE_ANIMATION_TIME)
    return GDK_EVENT_STOP;

  g_object_get (gtk_widget_get_settings (bar), "gtk-dnd-drag-threshold", &threshold, NULL);
  gtk_native_get_surface_transform (native, &left, &top);
  graphene_rect_inset (&bounds, 0, -2.0F * threshold);
  return !graphene_rect_contains_point (&bounds, &GRAPHENE_POINT_INIT (x - left, y - top));
}

static void
mw_tabs_class_init (MwTabsClass *klass)
{
}

static void
mw_tabs_init (MwTabs *self)
{
}

MwTabs *
mw_tabs_new (AdwTabBar *bar, MwWorkspace *workspace, GSettings *settings)
{
  MwTabs *self = g_object_new (MW_TYPE_TABS, NULL);
  GtkEventController *events = mw_widget_add_controller (bar, gtk_event_controller_legacy_new ());

  self->bar = GTK_WIDGET (bar);
  self->view = adw_tab_bar_get_view (bar);
  self->workspace = workspace;
  self->settings = settings;

  mw_follow (workspace, "added", on_session_added, self);
  mw_follow (workspace, "raised", on_session_raised, self);
  mw_follow (workspace, "removed", on_session_removed, self);
  mw_follow (settings, "changed", on_setting_changed, self);
  mw_follow (self->view, "page-attached", record_positions, self);
  mw_follow (self->view, "page-detached", record_positions, self);
  mw_follow (self->view, "page-reordered", record_positions, self);
  mw_follow (self->view, "close-page", on_close_page, self);

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  mw_follow (events, "event", hold_tabs_in_bar, self);
  return self;
}

MwTab *
mw_tabs_get_current (MwTabs *self)
{
  AdwTabPage *page = adw_tab_view_get_selected_page (self->view);

  return page != NULL ? MW_TAB (adw_tab_page_get_child (page)) : NULL;
}
