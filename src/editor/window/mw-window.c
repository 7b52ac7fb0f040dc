#include "mw-window-private.h"

#include "mw-actions.h"
#include "mw-config.h"
#include "mw-history-list.h"
#include "mw-menus.h"
#include "mw-recent.h"
#include "mw-welcome.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define NARROW_WIDTH 940
#define RECENT_FILES 10
#define PATIENCE_MILLISECONDS 200

G_DEFINE_FINAL_TYPE (MwWindow, mw_window, ADW_TYPE_APPLICATION_WINDOW)

char *
mw_window_dup_title (MwSession *session)
{
  return g_strconcat (mw_session_is_modified (session) ? "• " : "", mw_session_get_title (session),
                      NULL);
}

char *
mw_window_dup_folder (MwSession *session)
{
  GFile *file = mw_session_get_file (session);

  return file != NULL ? mw_file_get_display_folder (file) : g_strdup ("");
}

void
mw_window_update_actions (MwWindow *self)
{
  if (self->tabs != NULL)
    mw_actions_update (&self->context);
}

void
mw_window_update (MwWindow *self)
{
  /* A dialog that goes with the window may still change a session. */
  if (self->tabs == NULL)
    return;

  MwSession *session = self->context.session;
  g_autofree char *title =
      session != NULL ? mw_window_dup_title (session) : g_strdup (_ ("Mazewright"));
  g_autofree char *folder = session != NULL ? mw_window_dup_folder (session) : g_strdup ("");

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, folder);

  /* Made only when it is seen, which speeds up a start with a file. */
  gboolean welcomes = session == NULL && gtk_widget_get_visible (GTK_WIDGET (self));

  if (welcomes && gtk_stack_get_child_by_name (self->stack, "welcome") == NULL)
    gtk_stack_add_named (self->stack, g_object_new (MW_TYPE_WELCOME, NULL), "welcome");

  gtk_stack_set_visible_child_name (self->stack, welcomes ? "welcome" : "tabs");
  gtk_widget_set_visible (self->history_buttons, session != NULL);
  gtk_widget_set_visible (self->view_buttons, session != NULL);
  gtk_widget_set_visible (gtk_widget_get_first_child (self->view_buttons),
                          session != NULL && mw_session_get_map (session)->kind == MW_KIND_LEVEL);
  gtk_widget_set_visible (self->save_button, session != NULL && !self->is_narrow);
  gtk_widget_set_visible (self->new_buttons, session == NULL || !self->is_narrow);
  mw_actions_update (&self->context);
}

static void
update_recent_menu (MwWindow *self)
{
  g_autoptr (GPtrArray) files = mw_recent_list (RECENT_FILES);

  g_menu_remove_all (self->recent_menu);
  if (files->len == 0)
    g_menu_append (self->recent_menu, _ ("No Recent Files"), "win.nothing");

  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *name = mw_file_get_display_name (files->pdata[i]);
      g_autofree char *uri = g_file_get_uri (files->pdata[i]);
      g_autoptr (GString) label = g_string_new (name);
      g_autoptr (GMenuItem) item = g_menu_item_new (NULL, NULL);

      g_string_replace (label, "_", "__", 0);
      g_menu_item_set_label (item, label->str);
      g_menu_item_set_action_and_target (item, "win.open-uri", "s", uri);
      g_menu_append_item (self->recent_menu, item);
    }
}

static gboolean
present_now (gpointer data)
{
  MwWindow *self = data;

  g_clear_handle_id (&self->presenting, g_source_remove);
  gtk_window_present (GTK_WINDOW (self));
  mw_window_update (self);
  return G_SOURCE_REMOVE;
}

void
mw_window_stop_waiting (MwWindow *self)
{
  if (self->presenting != 0)
    present_now (self);
}

static void
on_opening_changed (MwWindow *self)
{
  if (!mw_workspace_is_opening (self->context.workspace))
    mw_window_stop_waiting (self);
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
apply_style (MwWindow *self)
{
  g_autofree char *style = g_settings_get_string (self->context.settings, "style");

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_str_equal (style, "light")  ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                      : g_str_equal (style, "dark") ? ADW_COLOR_SCHEME_FORCE_DARK
                                                                    : ADW_COLOR_SCHEME_DEFAULT);
}

static void
list_history (GtkMenuButton *button, gpointer self)
{
  if (MW_WINDOW (self)->context.session != NULL)
    gtk_menu_button_set_popover (button, mw_history_list_new (MW_WINDOW (self)->context.session));
}

static gboolean
fit_header (gpointer self)
{
  MW_WINDOW (self)->fitting = 0;
  mw_window_update (self);
  return G_SOURCE_REMOVE;
}

/* A narrow window leaves some buttons to the main menu. Nothing may change during a layout. */
static void
mw_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MwWindow *self = MW_WINDOW (widget);

  GTK_WIDGET_CLASS (mw_window_parent_class)->size_allocate (widget, width, height, baseline);
  if (self->is_narrow != (width < NARROW_WIDTH) && self->fitting == 0)
    self->fitting = g_idle_add (fit_header, self);
  self->is_narrow = width < NARROW_WIDTH;
}

static void
stop_following (MwWindow *self)
{
  mw_window_clear_closing (self);
  mw_window_clear_memory (self);
  g_clear_handle_id (&self->fitting, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->context.campaign, self);
  g_signal_handlers_disconnect_by_data (mw_campaign_keeper_get_history (self->context.campaign),
                                        self);
  g_signal_handlers_disconnect_by_data (self->context.settings, self);
  g_signal_handlers_disconnect_by_data (self->tabs, self);
  g_signal_handlers_disconnect_by_data (self->context.workspace, self);
  self->context.page = NULL;
  self->context.session = NULL;
  mw_actions_remove (&self->context);
}

/* Any earlier, GTK would set "maximized" back to its default. */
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
    stop_following (self);

  g_clear_handle_id (&self->presenting, g_source_remove);
  g_clear_weak_pointer (&self->toast);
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
  g_type_ensure (MW_TYPE_CAMPAIGN_SIDEBAR);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCE ("window/mw-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, history_buttons);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, history_button);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, new_buttons);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, flap);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, view_buttons);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, save_button);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, busy_bar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, tab_bar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, tabs);
}

/* GLib does not search a prefix such as /opt/x, so look beside the program first. */
static GSettings *
open_settings (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *bindir = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *folder = g_canonicalize_filename (MW_SCHEMAS_FROM_BINDIR, bindir);
  g_autoptr (GSettingsSchemaSource) schemas =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema =
      schemas != NULL ? g_settings_schema_source_lookup (schemas, MW_APP_ID, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (MW_APP_ID);
}

static void
mw_window_init (MwWindow *self)
{
  /* Some file managers offer only a move, and leave it to the target. The file stays where it is.
   */
  GtkDropTarget *drops =
      gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY | GDK_ACTION_MOVE);
  GSettings *settings = open_settings ();

  self->context = (MwCall){ GTK_WINDOW (self), g_object_new (MW_TYPE_WORKSPACE, NULL), settings,
                            g_object_new (MW_TYPE_LAUNCHER, NULL) };

  self->context.campaign = mw_campaign_keeper_new (self->context.workspace);
  self->context.undo =
      mw_undo_manager_new (mw_campaign_keeper_get_history (self->context.campaign));
  apply_style (self);
  gtk_widget_init_template (GTK_WIDGET (self));
  self->context.levels = mw_campaign_sidebar_get_list (self->sidebar);
  gtk_menu_button_set_create_popup_func (self->history_button, list_history, self, NULL);
  mw_actions_install (&self->context);
  apply_keys (self);
  mw_window_init_tabs (self);
  mw_window_init_closing (self);
  mw_window_init_notices (self);
  mw_window_init_sidebar (self);
  mw_window_init_overlays (self);
  mw_window_init_memory (self);
  mw_follow (settings, "changed::keys", apply_keys, self);
  mw_follow (settings, "changed::style", apply_style, self);

  g_signal_connect_swapped (drops, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drops));

  g_settings_bind (settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-height", self, "default-height", G_SETTINGS_BIND_DEFAULT);

  mw_follow (self->context.workspace, "notify::opening", on_opening_changed, self);
  mw_recent_follow (G_CALLBACK (update_recent_menu), self);
  update_recent_menu (self);
  mw_window_update (self);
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

void
mw_window_present (MwWindow *self)
{
  if (!mw_workspace_is_opening (self->context.workspace)
      || gtk_widget_get_visible (GTK_WIDGET (self)))
    present_now (self);
  else if (self->presenting == 0)
    {
      self->presenting = g_timeout_add (PATIENCE_MILLISECONDS, present_now, self);
      /* While the file is read. */
      gtk_widget_realize (GTK_WIDGET (self));
    }
}
