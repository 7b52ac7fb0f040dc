#include "mw-file-chooser.h"

#include "mw-alerts.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define LAST_FILE_KEY "mw-last-chosen-file"

typedef struct
{
  GtkWindow *parent;
  const char *extension; /* when saving */
  MwFileChosen chosen;
  gpointer data;
  GFile *file;
} Request;

static void
deliver (const Request *request, GFile *file)
{
  if (file != NULL && request->parent != NULL)
    g_object_set_data_full (G_OBJECT (request->parent), LAST_FILE_KEY, g_object_ref (file),
                            g_object_unref);

  request->chosen (file, request->data);
}

static void
finish_saving (Request *request, gboolean accepted)
{
  deliver (request, accepted ? request->file : NULL);
  g_clear_object (&request->file);
  g_clear_weak_pointer (&request->parent);
  g_free (request);
}

static void
on_replace_answered (const char *answer, gpointer request)
{
  finish_saving (request, g_str_equal (answer, "replace"));
}

/* The chooser has only asked about replacing the name as typed. */
static void
add_extension (Request *request)
{
  static const MwAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                                      { "replace", N_ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
                                      { NULL } };
  g_autoptr (GFile) typed = request->file;
  g_autofree char *uri = g_file_get_uri (typed);
  g_autofree char *extended = g_strconcat (uri, request->extension, NULL);

  request->file = g_file_new_for_uri (extended);

  g_autofree char *name = mw_file_get_display_name (request->file);
  g_autofree char *body = g_strdup_printf (_ ("“%s” exists already."), name);

  if (g_file_query_exists (request->file, NULL))
    mw_ask (request->parent, _ ("Replace File?"), body, answers, on_replace_answered, request);
  else
    finish_saving (request, TRUE);
}

static void
on_save_response (GtkFileChooser *chooser, int response, Request *request)
{
  request->file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  g_object_unref (chooser);

  g_autofree char *name = request->file != NULL ? g_file_get_basename (request->file) : NULL;

  if (name != NULL && strchr (name, '.') == NULL)
    add_extension (request);
  else
    finish_saving (request, name != NULL);
}

static void
on_open_response (GtkFileChooser *chooser, int response, Request *request)
{
  g_autoptr (GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;

  for (guint i = 0; files != NULL && i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      deliver (request, file);
    }

  g_object_unref (chooser);
  g_clear_weak_pointer (&request->parent);
  g_free (request);
}

static void
cancel (GtkNativeDialog *chooser)
{
  gtk_native_dialog_hide (chooser);
  g_signal_emit_by_name (chooser, "response", GTK_RESPONSE_CANCEL);
}

static GtkFileChooser *
new_chooser (const char *title, GFile *beside, const Request *request)
{
  gboolean saving = request->extension != NULL;
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (gtk_file_chooser_native_new (
      title, request->parent, saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      NULL, NULL));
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
  g_signal_connect (chooser, "response",
                    saving ? G_CALLBACK (on_save_response) : G_CALLBACK (on_open_response), kept);
  return chooser;
}

void
mw_choose_files_to_open (gpointer parent, GFile *beside, MwFileChosen chosen, gpointer data)
{
  GtkFileChooser *chooser =
      new_chooser (_ ("Open"), beside, &(Request){ parent, NULL, chosen, data });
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
  gtk_native_dialog_show (
      GTK_NATIVE_DIALOG (new_chooser (title, NULL, &(Request){ parent, NULL, chosen, data })));
}

void
mw_choose_folder (gpointer parent, const char *title, MwFileChosen chosen, gpointer data)
{
  GtkFileChooser *chooser = new_chooser (title, NULL, &(Request){ parent, NULL, chosen, data });

  gtk_file_chooser_set_action (chooser, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
mw_choose_file_to_save (gpointer parent, const char *title, GFile *beside, const char *name,
                        const char *extension, MwFileChosen chosen, gpointer data)
{
  GtkFileChooser *chooser =
      new_chooser (title, beside, &(Request){ parent, extension, chosen, data });
  const MwFormat *named = mw_format_for_filename (name);
  g_autofree char *stem =
      g_strndup (name, named != NULL ? (gsize) (strrchr (name, '.') - name) : strlen (name));
  g_autofree char *suggestion = g_strconcat (stem, extension, NULL);

  gtk_file_chooser_set_current_name (chooser, suggestion);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
