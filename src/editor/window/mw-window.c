#include "mw-window-private.h"

#include "mw-alerts.h"
#include "mw-application.h"
#include "mw-config.h"
#include "mw-object.h"
#include "mw-recent.h"
#include "mw-welcome.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define RECENT_FILES 10

G_DEFINE_FINAL_TYPE (MwWindow, mw_window, ADW_TYPE_APPLICATION_WINDOW)

static char *
get_page_title (MwPage *page)
{
  return g_strconcat (mw_document_is_modified (mw_page_get_document (page)) ? "• " : "",
                      mw_map_file_get_title (mw_page_get_map_file (page)), NULL);
}

static char *
get_page_folder (MwPage *page)
{
  GFile *file = mw_map_file_get_file (mw_page_get_map_file (page));

  return file != NULL ? mw_file_get_display_folder (file) : g_strdup ("");
}

static void
update (MwWindow *self)
{
  MwPage *page = mw_window_get_page (self);
  g_autofree char *title = page != NULL ? get_page_title (page) : g_strdup (_ ("Mazewright"));
  g_autofree char *folder = page != NULL ? get_page_folder (page) : g_strdup ("");

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, folder);

  /* Made only when it is seen, which speeds up a start with a file. */
  gboolean welcomes = page == NULL && gtk_widget_get_visible (GTK_WIDGET (self));

  if (welcomes && gtk_stack_get_child_by_name (self->stack, "welcome") == NULL)
    gtk_stack_add_named (self->stack, g_object_new (MW_TYPE_WELCOME, NULL), "welcome");

  gtk_stack_set_visible_child_name (self->stack, welcomes ? "welcome" : "tabs");
  gtk_widget_set_visible (self->history_buttons, page != NULL);
  gtk_widget_set_visible (self->view_buttons, page != NULL);
  gtk_widget_set_visible (gtk_widget_get_first_child (self->view_buttons),
                          page != NULL && mw_page_get_map (page)->kind == MW_KIND_LEVEL);
  gtk_widget_set_visible (self->save_button, page != NULL);
  mw_window_update_actions (self);
}

static void
on_page_changed (MwWindow *self, MwPage *page)
{
  AdwTabPage *tab = adw_tab_view_get_page (self->tabs, GTK_WIDGET (page));
  g_autofree char *title = get_page_title (page);
  g_autofree char *folder = get_page_folder (page);
  g_autofree char *tooltip = g_markup_escape_text (folder, -1);

  adw_tab_page_set_title (tab, title);
  adw_tab_page_set_tooltip (tab, tooltip);
  update (self);
  mw_window_resume_closing (self);
}

static void
on_tab_selected (MwWindow *self)
{
  MwPage *page = mw_window_get_page (self);

  update (self);
  if (page != NULL)
    gtk_widget_grab_focus (mw_page_get_walk (page) != NULL
                               ? GTK_WIDGET (mw_page_get_walk (page))
                               : GTK_WIDGET (mw_page_get_canvas (page)));
}

static void
on_tab_detached (MwWindow *self, AdwTabPage *tab)
{
  g_signal_handlers_disconnect_by_data (adw_tab_page_get_child (tab), self);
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

static void
mw_window_dispose (GObject *object)
{
  MwWindow *self = MW_WINDOW (object);

  if (self->tabs != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->tabs, self);
      for (int i = 0; i < adw_tab_view_get_n_pages (self->tabs); i++)
        g_signal_handlers_disconnect_by_data (mw_window_get_nth_page (self, i), self);
    }

  mw_window_stop_opening (self);
  g_clear_pointer (&self->recovering, mw_job_drop);
  g_clear_object (&self->launcher);
  g_clear_weak_pointer (&self->toast);
  g_clear_weak_pointer (&self->closes_after_save);
  g_clear_object (&self->settings);
  gtk_widget_dispose_template (GTK_WIDGET (self), MW_TYPE_WINDOW);

  G_OBJECT_CLASS (mw_window_parent_class)->dispose (object);
}

static void
mw_window_class_init (MwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_window_dispose;

  g_type_ensure (MW_TYPE_BUSY_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCE ("window/mw-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, history_buttons);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, edit_button);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, view_buttons);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, save_button);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, busy_bar);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, stack);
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
on_game_crashed (MwWindow *self)
{
  mw_window_show_notice (self, _ ("The game ended with an error"));
}

static void
on_game_folder_untidy (MwWindow *self, const GError *error)
{
  mw_show_error (self, _ ("Could Not Tidy the Game’s Folder"), NULL, error);
}

static void
mw_window_init (MwWindow *self)
{
  self->launcher = g_object_new (MW_TYPE_LAUNCHER, NULL);
  mw_follow (self->launcher, "crashed", on_game_crashed, self);
  mw_follow (self->launcher, "untidy", on_game_folder_untidy, self);
  mw_follow (self->launcher, "notify::running", mw_window_update_actions, self);
  self->settings = open_settings ();

  gtk_widget_init_template (GTK_WIDGET (self));
  mw_widget_name_icon_buttons (self);
  mw_window_init_actions (self);
  mw_window_init_closing (self);
  mw_window_accept_drops (self);

  /* A menu that closes from a submenu keeps the focus, and with it every key. */
  g_signal_connect_object (gtk_menu_button_get_popover (self->edit_button), "unmap",
                           G_CALLBACK (on_tab_selected), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  g_settings_bind (self->settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "window-height", self, "default-height",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);

  g_signal_connect_swapped (self->tabs, "notify::selected-page", G_CALLBACK (on_tab_selected),
                            self);
  g_signal_connect_swapped (self->tabs, "page-detached", G_CALLBACK (on_tab_detached), self);
  g_signal_connect (self, "realize", G_CALLBACK (update), NULL);
  mw_recent_follow (G_CALLBACK (update_recent_menu), self);

  update_recent_menu (self);
  update (self);
}

MwPage *
mw_window_get_page (MwWindow *self)
{
  AdwTabPage *tab = adw_tab_view_get_selected_page (self->tabs);

  return tab != NULL ? MW_PAGE (adw_tab_page_get_child (tab)) : NULL;
}

MwPage *
mw_window_get_nth_page (MwWindow *self, int position)
{
  return MW_PAGE (adw_tab_page_get_child (adw_tab_view_get_nth_page (self->tabs, position)));
}

/* Only someone who has asked to see the way is waiting for it. */
static void
on_analysis_started (MwWindow *self, MwJob *job)
{
  if (self->settings != NULL
      && (g_settings_get_boolean (self->settings, "show-solution")
          || g_settings_get_boolean (self->settings, "show-route")))
    mw_window_watch_job (self, job, _ ("Finding the way"));
}

MwPage *
mw_window_add_map_file (MwWindow *self, MwMapFile *map_file)
{
  MwPage *page = mw_page_new (map_file, self->settings);

  g_signal_connect_object (mw_page_get_draft_keeper (page), "notice",
                           G_CALLBACK (mw_window_show_notice), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mw_page_get_analysis (page), "started", G_CALLBACK (on_analysis_started),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (page, "changed", G_CALLBACK (on_page_changed), self);
  g_signal_connect_object (mw_page_get_workbench (page), "notice",
                           G_CALLBACK (mw_window_show_notice), self, G_CONNECT_SWAPPED);

  adw_tab_view_set_selected_page (self->tabs, adw_tab_view_append (self->tabs, GTK_WIDGET (page)));
  on_page_changed (self, page);
  return page;
}

static gboolean
has_title (MwWindow *self, const char *title)
{
  for (int i = 0; i < adw_tab_view_get_n_pages (self->tabs); i++)
    if (g_str_equal (
            mw_map_file_get_title (mw_page_get_map_file (mw_window_get_nth_page (self, i))), title))
      return TRUE;

  return FALSE;
}

MwPage *
mw_window_add_untitled (MwWindow *self, MwMap *map, MwOriginal *original)
{
  static const char *const titles[MW_N_KINDS] = { N_ ("Untitled Maze"), N_ ("Untitled Level") };
  g_autoptr (GString) title = g_string_new (_ (titles[map->kind]));

  for (int number = 2; has_title (self, title->str); number++)
    g_string_printf (title, "%s %d", _ (titles[map->kind]), number);

  g_autoptr (MwMapFile) map_file = mw_map_file_new_untitled (map, title->str, original);

  return mw_window_add_map_file (self, map_file);
}

static void
forget_toast (MwWindow *self)
{
  g_clear_weak_pointer (&self->toast);
}

/* A new notice takes the place of the last: a queue of stale ones helps nobody. It changes that
 * toast's text, because libadwaita 1.2 crashes when toasts are dismissed in quick succession. */
void
mw_window_show_notice (MwWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  if (self->toast != NULL)
    {
      adw_toast_set_title (self->toast, markup);
      return;
    }

  g_set_weak_pointer (&self->toast, adw_toast_new (markup));
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (forget_toast), self,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, self->toast);
}

void
mw_window_offer_file (MwWindow *self, const char *text, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  adw_toast_set_button_label (toast, _ ("_Open"));
  adw_toast_set_action_name (toast, "win.open-uri");
  adw_toast_set_action_target (toast, "s", uri);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

void
mw_window_watch_job (MwWindow *self, MwJob *job, const char *text)
{
  mw_busy_bar_watch (self->busy_bar, job, text);
}

void
mw_window_count_export (MwWindow *self, int change)
{
  self->exports += change;
}
