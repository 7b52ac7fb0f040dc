#include "mw-window.h"

#include "mw-actions.h"
#include "mw-clipboard.h"
#include "mw-closer.h"
#include "mw-header-bar.h"
#include "mw-menus.h"
#include "mw-notify.h"
#include "mw-open-failure.h"
#include "mw-recent.h"
#include "mw-settings.h"
#include "mw-tab-memory.h"
#include "mw-tabs.h"
#include "mw-transfer.h"
#include "mw-welcome.h"
#include "mw-widgets.h"
#include "mw-window-messages.h"

#include <glib/gi18n.h>

#define FIRST_FILE_WAIT_MILLISECONDS 200

struct _MwWindow
{
  AdwApplicationWindow parent_instance;

  /* These come from the template. */
  MwHeaderBar *header_bar;
  AdwFlap *flap;
  MwSidebar *sidebar;
  AdwToastOverlay *toasts;
  MwBusyBar *busy_bar;
  GtkStack *stack;
  AdwTabBar *tab_bar;

  MwCommandContext context; /* owns the workspace, settings, launcher, campaign and undo manager */
  MwTabs *tabs;             /* NULL once the window is being disposed */
  MwTabMemory *memory;
  MwCloser *closer;
  MwWindowMessages *messages;

  /* These follow the current tab. */
  GBindingGroup *tab_bindings;
  GSignalGroup *page_signals, *session_signals, *toolbox_signals, *selection_signals,
      *analysis_signals, *underlay_signals, *tab_session_signals, *book_signals, *grid_signals;

  guint present_timeout_id; /* set while the window waits for its first file */
};

G_DEFINE_FINAL_TYPE (MwWindow, mw_window, ADW_TYPE_APPLICATION_WINDOW)

/* A dialog that goes with the window may still change a session while the window is disposed. */
static void
update_actions (MwWindow *self)
{
  if (self->tabs != NULL)
    mw_actions_update (&self->context);
}

/* Chooses between the tabs and the welcome page. */
static void
update_layout (MwWindow *self)
{
  MwSession *session = self->context.session;

  /* The welcome page is made only when it is seen, which speeds up a start with a file. */
  gboolean shows_welcome = session == NULL && gtk_widget_get_visible (GTK_WIDGET (self));

  if (shows_welcome && gtk_stack_get_child_by_name (self->stack, "welcome") == NULL)
    gtk_stack_add_named (self->stack, g_object_new (MW_TYPE_WELCOME, NULL), "welcome");

  gtk_stack_set_visible_child_name (self->stack, shows_welcome ? "welcome" : "tabs");
}

static void
select_current_level (MwWindow *self)
{
  const MwCampaignLevel *level =
      mw_campaign_monitor_find (self->context.campaign, self->context.session);

  mw_level_list_select (self->context.levels, level != NULL ? level->path : NULL);
  if (level != NULL)
    mw_sidebar_uncover_map (self->sidebar);
}

/* This also runs when the current book opens or closes one of its mazes. */
static void
on_tab_selected (MwWindow *self)
{
  if (self->tabs == NULL)
    return;

  MwTab *tab = mw_tabs_get_current (self->tabs);
  GtkWidget *content = tab != NULL ? mw_tab_ensure_content (tab) : NULL;
  MwCommandContext *context = &self->context;

  context->tab_session = tab != NULL ? mw_tab_get_session (tab) : NULL;
  context->book = MW_IS_BOOK_VIEW (content) ? MW_BOOK_VIEW (content) : NULL;
  context->page = context->book != NULL ? mw_book_view_get_page (context->book) : MW_PAGE (content);

  MwSession *session =
      context->page != NULL ? mw_page_get_session (context->page) : context->tab_session;

  context->session = session;
  context->toolbox = context->page != NULL ? mw_session_get_toolbox (session) : NULL;
  mw_undo_manager_set_session (context->undo, session);
  mw_header_bar_set_session (self->header_bar, session);
  mw_sidebar_set_toolbox (self->sidebar, context->toolbox);

  g_binding_group_set_source (self->tab_bindings, tab);
  g_signal_group_set_target (self->page_signals, context->page);
  g_signal_group_set_target (self->session_signals, session);
  g_signal_group_set_target (self->tab_session_signals,
                             session != context->tab_session ? context->tab_session : NULL);
  g_signal_group_set_target (self->book_signals, context->book);
  g_signal_group_set_target (self->grid_signals,
                             context->book != NULL ? mw_book_view_get_grid (context->book) : NULL);
  g_signal_group_set_target (self->toolbox_signals, context->toolbox);
  g_signal_group_set_target (self->selection_signals,
                             tab != NULL ? mw_session_get_selection (session) : NULL);
  g_signal_group_set_target (self->analysis_signals,
                             tab != NULL ? mw_session_get_analysis (session) : NULL);
  g_signal_group_set_target (self->underlay_signals,
                             tab != NULL ? mw_session_get_underlay (session) : NULL);

  if (tab != NULL)
    mw_tab_apply_overlays (tab);
  else
    g_object_set (mw_header_bar_get_title (self->header_bar), "title", _ ("Mazewright"), "subtitle",
                  "", NULL);

  update_layout (self);
  update_actions (self);
  select_current_level (self);
  mw_command_context_focus_view (context);
}

static void
on_campaign_changed (MwWindow *self)
{
  if (self->tabs == NULL)
    return;

  const MwCampaignLevel *level =
      mw_campaign_monitor_find (self->context.campaign, self->context.session);

  if (level != NULL && mw_campaign_monitor_is_ready (self->context.campaign)
      && mw_level_list_get_selected (self->context.levels) == NULL)
    mw_level_list_select (self->context.levels, level->path);
  update_actions (self);
}

static void
on_campaign_files_changed (MwWindow *self, const GPtrArray *moved)
{
  mw_recent_update (moved);
}

static gboolean
present_now (gpointer data)
{
  MwWindow *self = data;

  g_clear_handle_id (&self->present_timeout_id, g_source_remove);
  gtk_window_present (GTK_WINDOW (self));
  update_layout (self);
  return G_SOURCE_REMOVE;
}

/* Shows the window at once if it is waiting for its first file. */
static void
stop_waiting (MwWindow *self)
{
  if (self->present_timeout_id != 0)
    present_now (self);
}

static void
on_opening_changed (MwWindow *self)
{
  if (!mw_workspace_is_opening (self->context.workspace))
    stop_waiting (self);
}

static void
on_open_failed (MwWindow *self, MwOpenFailure *failure)
{
  /* Otherwise the window would come up over its own dialog. */
  stop_waiting (self);
  if (!g_error_matches (failure->error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    {
      mw_explain_open_failure_async (GTK_WINDOW (self), self->context.workspace, NULL, failure,
                                     NULL, NULL);
      return;
    }

  mw_campaign_monitor_open (self->context.campaign, failure->file);
  mw_sidebar_show_campaign (self->sidebar, TRUE);
}

/* A window that is taken off the screen stops being maximized, which the user did not ask for. */
static void
remember_maximized (MwWindow *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_settings_set_boolean (self->context.settings, "window-maximized",
                            gtk_window_is_maximized (GTK_WINDOW (self)));
}

static gboolean
on_drop (MwWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS (value, G_TYPE_BYTES))
    mw_open_dropped_picture (&self->context, g_value_get_boxed (value));
  else
    for (const GSList *at = g_value_get_boxed (value); at != NULL; at = at->next)
      mw_workspace_open (self->context.workspace, at->data);

  return TRUE;
}

static void
apply_keys (MwWindow *self)
{
  mw_actions_bind_keys (&self->context);
  mw_menus_complete (self, self->context.settings);
}

static void
on_palette_added (MwWindow *self, GtkWidget *palette)
{
  mw_menus_complete (palette, self->context.settings);
}

static void
apply_style (MwWindow *self)
{
  g_autofree char *style = g_settings_get_string (self->context.settings, "style");

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_str_equal (style, "light")  ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                      : g_str_equal (style, "dark") ? ADW_COLOR_SCHEME_FORCE_DARK
                                                                    : ADW_COLOR_SCHEME_DEFAULT);
}

static void
mw_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GTK_WIDGET_CLASS (mw_window_parent_class)->size_allocate (widget, width, height, baseline);
  mw_sidebar_set_window_width (MW_WINDOW (widget)->sidebar, width);
}

/* If the window were maximized any earlier, GTK would set the property back to its default. */
static void
mw_window_constructed (GObject *object)
{
  G_OBJECT_CLASS (mw_window_parent_class)->constructed (object);

  if (g_settings_get_boolean (MW_WINDOW (object)->context.settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (object));
  g_signal_connect (object, "notify::maximized", G_CALLBACK (remember_maximized), NULL);
}

static void
mw_window_dispose (GObject *object)
{
  MwWindow *self = MW_WINDOW (object);

  if (self->tabs != NULL)
    {
      mw_tab_memory_save (self->memory);
      mw_sidebar_set_toolbox (self->sidebar, NULL);
      mw_actions_remove (&self->context);
    }

  g_clear_object (&self->tabs);
  g_clear_object (&self->memory);
  g_clear_object (&self->closer);
  g_clear_object (&self->messages);
  g_clear_object (&self->tab_bindings);
  g_clear_object (&self->page_signals);
  g_clear_object (&self->session_signals);
  g_clear_object (&self->toolbox_signals);
  g_clear_object (&self->selection_signals);
  g_clear_object (&self->analysis_signals);
  g_clear_object (&self->underlay_signals);
  g_clear_object (&self->tab_session_signals);
  g_clear_object (&self->book_signals);
  g_clear_object (&self->grid_signals);
  g_clear_handle_id (&self->present_timeout_id, g_source_remove);
  self->context.page = NULL;
  self->context.book = NULL;
  self->context.session = self->context.tab_session = NULL;
  gtk_widget_dispose_template (GTK_WIDGET (self), MW_TYPE_WINDOW);

  G_OBJECT_CLASS (mw_window_parent_class)->dispose (object);

  g_clear_object (&self->context.undo);
  g_clear_object (&self->context.campaign);
  g_clear_object (&self->context.workspace);
  g_clear_object (&self->context.launcher);
  g_clear_object (&self->context.settings);
}

static void
mw_window_class_init (MwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = mw_window_constructed;
  G_OBJECT_CLASS (klass)->dispose = mw_window_dispose;

  widget_class->size_allocate = mw_window_size_allocate;
  g_type_ensure (MW_TYPE_BUSY_BAR);
  g_type_ensure (MW_TYPE_HEADER_BAR);
  g_type_ensure (MW_TYPE_SIDEBAR);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCE ("window/mw-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, flap);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, busy_bar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, tab_bar);
}

/* Returns a group that updates the actions whenever its target emits @signal. */
static GSignalGroup *
new_action_watcher (MwWindow *self, GType type, const char *signal)
{
  GSignalGroup *group = g_signal_group_new (type);

  g_signal_group_connect_swapped (group, signal, G_CALLBACK (update_actions), self);
  return group;
}

static void
init_tabs (MwWindow *self)
{
  AdwTabView *view = adw_tab_bar_get_view (self->tab_bar);
  AdwWindowTitle *title = mw_header_bar_get_title (self->header_bar);

  /* The memory raises a tab when its session is added, so it must connect after the tabs. */
  self->tabs = mw_tabs_new (self->tab_bar, self->context.workspace, self->context.settings);
  self->memory = mw_tab_memory_new (&self->context, view);

  self->tab_bindings = g_binding_group_new ();
  g_binding_group_bind (self->tab_bindings, "title", title, "title", G_BINDING_DEFAULT);
  g_binding_group_bind (self->tab_bindings, "folder", title, "subtitle", G_BINDING_DEFAULT);
  g_object_bind_property (title, "title", self, "title", G_BINDING_DEFAULT);

  self->page_signals = new_action_watcher (self, MW_TYPE_PAGE, "notify");
  self->session_signals = new_action_watcher (self, MW_TYPE_SESSION, "notify");
  self->toolbox_signals = new_action_watcher (self, MW_TYPE_TOOLBOX, "notify");
  self->selection_signals = new_action_watcher (self, MW_TYPE_SELECTION, "notify");
  self->analysis_signals = new_action_watcher (self, MW_TYPE_ANALYSIS, "notify::state");
  self->underlay_signals = new_action_watcher (self, MW_TYPE_UNDERLAY, "changed");
  self->tab_session_signals = new_action_watcher (self, MW_TYPE_SESSION, "notify");
  self->grid_signals = new_action_watcher (self, MW_TYPE_PAGE_GRID, "notify::selected");
  self->book_signals = g_signal_group_new (MW_TYPE_BOOK_VIEW);
  g_signal_group_connect_swapped (self->book_signals, "notify::page", G_CALLBACK (on_tab_selected),
                                  self);
  mw_follow (view, "notify::selected-page", on_tab_selected, self);
  on_tab_selected (self);
}

static void
init_sidebar (MwWindow *self)
{
  MwCampaignSidebar *campaign = mw_sidebar_get_campaign (self->sidebar);
  GtkToggleButton *button = mw_header_bar_get_sidebar_button (self->header_bar);

  self->context.sidebar = self->sidebar;
  self->context.levels = mw_campaign_sidebar_get_list (campaign);
  mw_campaign_sidebar_attach (campaign, self->context.campaign, mw_menus_get ("level-menu"));
  mw_sidebar_attach (self->sidebar, self->flap, self->context.settings);
  g_object_bind_property (self->flap, "reveal-flap", button, "active",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_object_bind_property (self->sidebar, "visible", button, "visible", G_BINDING_SYNC_CREATE);
  mw_follow (self->sidebar, "notify::shows-campaign", update_actions, self);
  mw_follow (self->sidebar, "palette-added", on_palette_added, self);
  mw_follow (self->context.levels, "selected", update_actions, self);
  mw_follow (self->context.campaign, "changed", on_campaign_changed, self);
  mw_follow (mw_campaign_monitor_get_history (self->context.campaign), "files-changed",
             on_campaign_files_changed, self);
}

static void
mw_window_init (MwWindow *self)
{
  GSettings *settings = mw_settings_open ();

  self->context = (MwCommandContext){ GTK_WINDOW (self), g_object_new (MW_TYPE_WORKSPACE, NULL),
                                      settings, g_object_new (MW_TYPE_LAUNCHER, NULL) };

  self->context.campaign = mw_campaign_monitor_new (self->context.workspace);
  self->context.undo =
      mw_undo_manager_new (mw_campaign_monitor_get_history (self->context.campaign));
  apply_style (self);
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_actions_install (&self->context);
  apply_keys (self);
  init_sidebar (self);
  init_tabs (self);
  self->closer = mw_closer_new (GTK_WINDOW (self), self->context.workspace, self->busy_bar);
  self->messages = mw_window_messages_new (&self->context, self->toasts);

  mw_follow (mw_notifier_get (), "job-started", mw_busy_bar_watch, self->busy_bar);
  mw_follow (self->context.launcher, "notify::running", update_actions, self);
  mw_follow (self->context.workspace, "open-failed", on_open_failed, self);
  mw_follow (settings, "changed::keys", apply_keys, self);
  mw_follow (settings, "changed::style", apply_style, self);

  mw_follow (mw_widget_accept_drops (self), "drop", on_drop, self);

  g_settings_bind (settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-height", self, "default-height", G_SETTINGS_BIND_DEFAULT);

  mw_follow (self->context.workspace, "notify::opening", on_opening_changed, self);
}

MwWorkspace *
mw_window_get_workspace (MwWindow *self)
{
  return self->context.workspace;
}

MwPage *
mw_window_get_page (MwWindow *self)
{
  return self->context.page;
}

MwSession *
mw_window_get_tab_session (MwWindow *self)
{
  return self->context.tab_session;
}

void
mw_window_present (MwWindow *self)
{
  if (!mw_workspace_is_opening (self->context.workspace)
      || gtk_widget_get_visible (GTK_WIDGET (self)))
    present_now (self);
  else if (self->present_timeout_id == 0)
    {
      self->present_timeout_id = g_timeout_add (FIRST_FILE_WAIT_MILLISECONDS, present_now, self);
      /* Realizing takes a while, and can overlap with reading the file. */
      gtk_widget_realize (GTK_WIDGET (self));
    }
}

void
mw_window_report_rollbacks (MwWindow *self, const GPtrArray *interrupted)
{
  mw_window_messages_report_rollbacks (self->messages, interrupted);
}

void
mw_window_restore (MwWindow *self)
{
  mw_tab_memory_restore (self->memory);
}

void
mw_window_remember (MwWindow *self)
{
  mw_tab_memory_save (self->memory);
}
