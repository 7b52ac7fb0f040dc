#include "mw-help.h"

#include "mw-config.h"
#include "mw-job.h"
#include "mw-notify.h"
#include "mw-program-folder.h"

#include <glib/gi18n.h>

#define PAGE_KEY "mw-help-page"

/* This leads from the program in a build folder to the manual that was built with it. */
#define MANUAL_IN_BUILD_FOLDER "../../docs/manual"

typedef struct
{
  char *name, *path;
} Page;

static void
page_clear (gpointer data)
{
  g_free (((Page *) data)->name);
  g_free (((Page *) data)->path);
}

static gboolean
find_page (gpointer data, MwProgress *progress, GError **error)
{
  static const char *const folders[] = { MW_MANUAL_FROM_BINDIR, MANUAL_IN_BUILD_FOLDER };
  Page *page = data;

  for (guint i = 0; i < G_N_ELEMENTS (folders) && page->path == NULL; i++)
    {
      g_autofree char *folder = mw_program_folder_resolve (folders[i]);
      g_autofree char *path = g_build_filename (folder, page->name, NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        page->path = g_steal_pointer (&path);
    }

  return TRUE;
}

static void
on_shown (GObject *parent, GAsyncResult *result, gpointer data)
{
  g_autofree char *path = data;

  if (!gtk_show_uri_full_finish (GTK_WINDOW (parent), result, NULL))
    mw_notify_user (_ ("No web browser could open the manual at %s"), path);
}

static void
on_page_found (gpointer parent, gpointer data, const GError *error)
{
  const Page *page = data;
  g_autofree char *uri = page->path != NULL ? g_filename_to_uri (page->path, NULL, NULL) : NULL;

  if (uri == NULL)
    mw_notify_user (_ ("The manual is not installed"));
  else if (gtk_widget_get_visible (parent))
    gtk_show_uri_full (parent, uri, GDK_CURRENT_TIME, NULL, on_shown,
                       g_filename_display_name (page->path));
}

void
mw_help_show (GtkWindow *parent, const char *page)
{
  Page wanted = { g_strconcat (page, ".html", NULL) };

  mw_job_start (parent,
                &(MwJobSpec){ find_page, on_page_found, page_clear, &wanted, sizeof wanted });
}

static gboolean
on_help_key (GtkWidget *dialog, GVariant *unused, gpointer data)
{
  mw_help_show (GTK_WINDOW (dialog), g_object_get_data (G_OBJECT (dialog), PAGE_KEY));
  return TRUE;
}

void
mw_help_attach (gpointer dialog, const char *page)
{
  gboolean is_attached = g_object_get_data (dialog, PAGE_KEY) != NULL;

  g_object_set_data_full (dialog, PAGE_KEY, g_strdup (page), g_free);
  if (is_attached)
    return;

  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_F1, 0),
                        gtk_callback_action_new (on_help_key, NULL, NULL)));
  gtk_widget_add_controller (dialog, shortcuts);
}
