/* This part of the driver opens, saves and prints files. */

#include "gui-driver.h"

#include <gtk/gtkunixprint.h>

static gboolean
chooser_is_open (void)
{
  return GTK_IS_FILE_CHOOSER (gui_front ());
}

void
gui_choose_file (const char *path)
{
  WAIT_UNTIL (chooser_is_open ());
  gui_keys ("ctrl+l");
  WAIT_UNTIL (GTK_IS_TEXT (gtk_window_get_focus (gui_front ())));
  gui_keys ("ctrl+a");
  gui_type (path);
  gui_keys ("shift+End Delete");

  /* The chooser takes a name only once it has listed that folder. */
  for (gint64 since = g_get_monotonic_time (), pressed = 0; chooser_is_open ();
       keep_waiting (since, "the chooser", G_STRLOC))
    if (g_get_monotonic_time () - pressed > 2 * G_TIME_SPAN_SECOND)
      {
        gui_keys ("Return");
        pressed = g_get_monotonic_time ();
      }
}

static void
wait_for_file (const char *path)
{
  const char *name = keep (g_path_get_basename (path));

  WAIT_UNTIL (g_str_equal (gui_title (), name));
  gui_wait_for_window ();
}

void
gui_open (const char *path)
{
  gui_keys ("ctrl+o");
  gui_choose_file (path);
  wait_for_file (path);
}

void
gui_load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_application_open (g_application_get_default (), &file, 1, "");
  wait_for_file (path);
}

void
gui_save (void)
{
  gui_keys ("ctrl+s");
  WAIT_UNTIL (!mw_session_is_saving (gui_session ())
              && !mw_document_is_modified (mw_session_get_document (gui_session ())));
}

void
gui_print_to (const char *path)
{
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();

  gui_wait_for_dialog ("Print to File");
  gtk_print_settings_set_printer (settings, "Print to File");
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_URI,
                          keep (g_filename_to_uri (path, NULL, NULL)));
  gtk_print_unix_dialog_set_settings (GTK_PRINT_UNIX_DIALOG (gui_front ()), settings);
  WAIT_UNTIL (gtk_print_unix_dialog_get_selected_printer (GTK_PRINT_UNIX_DIALOG (gui_front ()))
              != NULL);
  gui_click ("Print");
}

gboolean
gui_pdf_is_complete (const char *path)
{
  g_autofree char *bytes = NULL;
  gsize size;

  return g_file_get_contents (path, &bytes, &size, NULL) && size >= 7
         && strstr (bytes + size - 7, "%EOF") != NULL;
}
