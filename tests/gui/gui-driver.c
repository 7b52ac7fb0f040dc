/* This part of the driver starts and stops the application and its window for each test. */

#include "gui-driver.h"

#include "gui-sync.h"
#include "mw-application.h"
#include "mw-tab.h"

static GApplication *application;
static MwWindow *window;
static gboolean toasts_expire;

GtkWindow *
gui_front (void)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();
  GtkWindow *front = GTK_WINDOW (window);

  for (GList *at = toplevels; at != NULL && front != NULL;)
    if (gtk_window_get_transient_for (at->data) == front && gtk_widget_get_visible (at->data))
      {
        front = at->data;
        at = toplevels;
      }
    else
      at = at->next;

  return front;
}

MwWindow *
gui_window (void)
{
  return window;
}

MwPage *
gui_page (void)
{
  return mw_window_get_page (window);
}

MwWorkspace *
gui_workspace (void)
{
  return mw_window_get_workspace (window);
}

MwSession *
gui_session (void)
{
  return gui_page () != NULL ? mw_page_get_session (gui_page ())
                             : mw_window_get_tab_session (window);
}

const MwMap *
gui_map (void)
{
  return mw_session_get_map (gui_session ());
}

const char *
gui_title (void)
{
  return gtk_window_get_title (GTK_WINDOW (window));
}

GSettings *
gui_settings (void)
{
  return g_settings_new (g_application_get_application_id (application));
}

void
gui_show_details (void)
{
  g_autoptr (GSettings) settings = gui_settings ();

  g_settings_set_boolean (settings, "show-details", TRUE);
  gui_settle ();
}

static void
start (void)
{
  g_application_activate (application);
  g_set_weak_pointer (
      &window, MW_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application))));
  gui_wait_for_focus ();
  gui_settle ();
}

void
gui_stop (void)
{
  gpointer document = NULL;

  if (window != NULL && gui_page () != NULL)
    g_set_weak_pointer (&document, mw_session_get_document (gui_session ()));
  if (window != NULL)
    gtk_window_destroy (GTK_WINDOW (window));
  WAIT_UNTIL (window == NULL && document == NULL);
}

void
gui_restart (void)
{
  gui_stop ();
  start ();
}

void
gui_restart_with (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  gui_stop ();
  g_application_open (application, &file, 1, "");
  g_set_weak_pointer (
      &window, MW_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application))));
}

/* One test must not find what another has set or left open. */
static void
forget_settings (void)
{
  g_autoptr (GSettings) settings = gui_settings ();
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);

  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

  for (GStrv key = keys; *key != NULL; key++)
    if (!g_str_has_prefix (*key, "window-"))
      g_settings_reset (settings, *key);
}

static void
run_with_window (gconstpointer test)
{
  forget_settings ();
  start ();
  ((GTestFunc) test) ();
  gui_stop ();
}

void
gui_add_test (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_with_window);
}

/* On X11, GTK now and then paints a window that is waiting for a new size, and warns about that
 * itself. Of a flap, the warning means a fault of ours, and stays fatal like any other. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize count, gpointer data)
{
  for (gsize i = 0; i < count; i++)
    if (g_str_equal (fields[i].key, "MESSAGE")
        && g_str_has_prefix (fields[i].value, "Trying to snapshot ")
        && strstr (fields[i].value, "AdwFlap") == NULL)
      return G_LOG_WRITER_HANDLED;

  return g_log_writer_default (level, fields, count, data);
}

/* The linker sends the application's calls of adw_toast_overlay_add_toast() here. A toast that went
 * away by itself could be gone before a slow test has looked for it. */
void __real_adw_toast_overlay_add_toast (AdwToastOverlay *overlay, AdwToast *toast);
void __wrap_adw_toast_overlay_add_toast (AdwToastOverlay *overlay, AdwToast *toast);

void
__wrap_adw_toast_overlay_add_toast (AdwToastOverlay *overlay, AdwToast *toast)
{
  if (!toasts_expire)
    adw_toast_set_timeout (toast, 0);
  __real_adw_toast_overlay_add_toast (overlay, toast);
}

void
gui_use_real_timeouts (void)
{
  toasts_expire = TRUE;
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-double-click-time");
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-double-click-distance");
}

int
gui_run (void)
{
  g_log_set_writer_func (write_log, NULL, NULL);
  application = G_APPLICATION (mw_application_new ());
  g_application_set_flags (application, G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (application, NULL, NULL));

  /* A list ignores a click whose release it handles later than the double-click time after the
   * press, so that time is long. No two clicks are near enough to count as a double click. */
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 60000,
                "gtk-double-click-distance", 0, NULL);
  return g_test_run ();
}
