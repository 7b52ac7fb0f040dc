#include "mw-book-export.h"

#include "mw-alerts.h"
#include "mw-file-chooser.h"
#include "mw-file.h"
#include "mw-notify.h"

#include <glib/gi18n.h>

/* This is the data of the flow's task, whose source is the workspace. */
typedef struct
{
  MwPages *book;
  GPtrArray *inputs;
  GFile *file;
  MwOverwriteRight right;
} BookExport;

static void start (GTask *task);

static void
book_export_free (gpointer data)
{
  BookExport *export = data;

  mw_pages_unref (export->book);
  g_ptr_array_unref (export->inputs);
  g_clear_object (&export->file);
  g_free (export);
}

static gboolean
write_book (gpointer task, MwProgress *progress, GError **error)
{
  const BookExport *export = g_task_get_task_data (task);

  return mw_file_write (export->file, (MwReplace){ export->right, .inputs = export->inputs },
                        &(MwContent){ .pages = export->book }, progress, error);
}

static void
on_replace_answered (GObject *unused, GAsyncResult *result, gpointer task)
{
  BookExport *export = g_task_get_task_data (task);

  export->right = MW_RIGHT_NAMED;
  if (mw_ask_finish (result) == MW_ANSWER_DESTRUCTIVE)
    start (task);
  else
    mw_flow_return (task, FALSE);
}

static void
on_written (gpointer workspace, gpointer task, const GError *error)
{
  const BookExport *export = g_task_get_task_data (task);
  GtkWindow *dialog = mw_flow_get_window (task);

  if (error != NULL && dialog != NULL)
    gtk_window_present (dialog);

  if (mw_is_replace_refused (error))
    {
      mw_ask_to_replace_async (dialog, export->file, NULL, on_replace_answered, task);
      return;
    }

  if (error == NULL)
    {
      g_autofree char *name = mw_file_get_display_name (export->file);
      g_autofree char *folder = mw_file_get_display_folder (export->file);
      g_autofree char *warnings = mw_warnings_join (export->book->warnings);

      mw_notify_user (_ ("Exported “%s” to %s. %s"), name, folder, warnings);
    }
  mw_flow_complete (task, _ ("Could Not Export"), export->file, error);
}

static void
start (GTask *task)
{
  GtkWindow *dialog = mw_flow_get_window (task);

  /* The progress bar and its Cancel button are in the main window. */
  mw_job_start (g_task_get_source_object (task),
                &(MwJobSpec){ write_book, on_written, .data = task, .label = _ ("Exporting"),
                              .writes_files = TRUE });
  if (dialog != NULL)
    {
      gtk_widget_set_visible (GTK_WIDGET (dialog), FALSE);
      gtk_window_present (gtk_window_get_transient_for (dialog));
    }
}

static void
on_file_chosen (GObject *unused, GAsyncResult *result, gpointer task)
{
  BookExport *export = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;

  export->file = mw_choose_file_to_save_finish (result, &export->right);
  if (export->file == NULL)
    mw_flow_return (task, FALSE);
  else if (mw_format_check_book_name (g_file_peek_path (export->file), &error))
    start (task);
  else
    mw_flow_complete (task, _ ("Could Not Export"), export->file, error);
}

void
mw_book_export_async (GtkWindow *dialog, MwWorkspace *workspace, MwPages *book, const char *title,
                      GPtrArray *inputs, GAsyncReadyCallback callback, gpointer data)
{
  BookExport *export = g_new (BookExport, 1);
  GTask *task = mw_flow_new (dialog, workspace, export, book_export_free, callback, data);
  g_autofree char *name = g_strdelimit (g_strdup (title), "/", '-');

  *export = (BookExport){ mw_pages_ref (book), g_ptr_array_ref (inputs) };
  mw_choose_file_to_save_async (dialog, _ ("Export"), NULL, name, ".pdf", on_file_chosen, task);
}
