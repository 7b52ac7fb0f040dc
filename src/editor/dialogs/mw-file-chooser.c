#include "mw-file-chooser.h"

#include "mw-format.h"

#include <glib/gi18n.h>

#define LAST_FILE_KEY "mw-last-chosen-file"

/* The answer goes to the task if there is one, and otherwise to the callback. */
typedef struct
{
  GtkWindow *parent; /* weak */
  MwFileChosen chosen;
  gpointer data;
  GTask *task;
} Request;

static void
on_response (GtkFileChooser *chooser, int response, Request *request)
{
  g_autoptr (GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;
  g_autoptr (GFile) first = files != NULL ? g_list_model_get_item (files, 0) : NULL;
  g_autoptr (GTask) task = request->task;

  if (first != NULL && request->parent != NULL)
    g_object_set_data_full (G_OBJECT (request->parent), LAST_FILE_KEY, g_object_ref (first),
                            g_object_unref);

  for (guint i = 0; task == NULL && first != NULL && i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      request->chosen (file, request->data);
    }

  g_object_unref (chooser);
  g_clear_weak_pointer (&request->parent);
  g_free (request);
  if (task != NULL)
    g_task_return_pointer (task, g_steal_pointer (&first), g_object_unref);
}

static void
cancel (GtkNativeDialog *chooser)
{
  gtk_native_dialog_hide (chooser);
  g_signal_emit_by_name (chooser, "response", GTK_RESPONSE_CANCEL);
}

static GtkFileChooser *
new_chooser (const char *title, GtkFileChooserAction action, GFile *beside, const Request *request)
{
  GtkFileChooser *chooser =
      GTK_FILE_CHOOSER (gtk_file_chooser_native_new (title, request->parent, action, NULL, NULL));
  /* A new level most likely belongs with the last one. */
  GFile *nearby =
      beside != NULL ? beside : g_object_get_data (G_OBJECT (request->parent), LAST_FILE_KEY);
  g_autoptr (GFile) folder = nearby != NULL ? g_file_get_parent (nearby) : NULL;

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);

  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  Request *kept = g_memdup2 (request, sizeof *request);

  g_object_add_weak_pointer (G_OBJECT (kept->parent), (gpointer *) &kept->parent);
  g_signal_connect_object (kept->parent, "destroy", G_CALLBACK (cancel), chooser,
                           G_CONNECT_SWAPPED);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), kept);
  return chooser;
}

void
mw_choose_files_to_open (gpointer parent, GFile *beside, MwFileChosen chosen, gpointer data)
{
  GtkFileChooser *chooser = new_chooser (_ ("Open"), GTK_FILE_CHOOSER_ACTION_OPEN, beside,
                                         &(Request){ parent, chosen, data });
  g_autoptr (GtkFileFilter) maps = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (maps, _ ("Mazes and Levels"));
  for (int i = 0; mw_formats[i] != NULL; i++)
    {
      if (mw_formats[i]->read != NULL)
        gtk_file_filter_add_suffix (maps, mw_formats[i]->extension + 1);
      for (const MwVariant *variant = mw_formats[i]->variants;
           variant != NULL && variant->extension != NULL; variant++)
        gtk_file_filter_add_suffix (maps, variant->extension + 1);
    }
  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");

  gtk_file_chooser_add_filter (chooser, maps);
  gtk_file_chooser_add_filter (chooser, all);
  gtk_file_chooser_set_select_multiple (chooser, TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
mw_choose_file (gpointer parent, const char *title, MwFileChosen chosen, gpointer data)
{
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (
      new_chooser (title, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, &(Request){ parent, chosen, data })));
}

void
mw_choose_folder (gpointer parent, const char *title, MwFileChosen chosen, gpointer data)
{
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (new_chooser (
      title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, &(Request){ parent, chosen, data })));
}

void
mw_choose_folder_to_save_async (GtkWindow *parent, const char *title, GAsyncReadyCallback callback,
                                gpointer data)
{
  const Request request = { parent, .task = g_task_new (NULL, NULL, callback, data) };

  gtk_native_dialog_show (GTK_NATIVE_DIALOG (
      new_chooser (title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, &request)));
}

GFile *
mw_choose_folder_to_save_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
mw_choose_file_to_save_async (GtkWindow *parent, const char *title, GFile *beside, const char *name,
                              const char *extension, GAsyncReadyCallback callback, gpointer data)
{
  const Request request = { parent, .task = g_task_new (NULL, NULL, callback, data) };
  GtkFileChooser *chooser = new_chooser (title, GTK_FILE_CHOOSER_ACTION_SAVE, beside, &request);
  const MwFormat *named = mw_format_for_filename (name);
  g_autofree char *stem =
      g_strndup (name, named != NULL ? (gsize) (strrchr (name, '.') - name) : strlen (name));
  g_autofree char *suggestion = g_strconcat (stem, extension, NULL);

  g_task_set_task_data (request.task, g_strdup (extension), g_free);
  gtk_file_chooser_set_current_name (chooser, suggestion);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

GFile *
mw_choose_file_to_save_finish (GAsyncResult *result, MwRight *right)
{
  const char *extension = g_task_get_task_data (G_TASK (result));
  g_autoptr (GFile) typed = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autofree char *name = typed != NULL ? g_file_get_basename (typed) : NULL;

  *right = MW_RIGHT_NAMED;
  if (name == NULL || strchr (name, '.') != NULL)
    return g_steal_pointer (&typed);

  g_autofree char *uri = g_file_get_uri (typed);
  g_autofree char *extended = g_strconcat (uri, extension, NULL);

  *right = MW_RIGHT_NONE;
  return g_file_new_for_uri (extended);
}
