/* Saves worksheets as a PDF file. */

#include "mw-book-export.h"

#include "mw-alerts.h"
#include "mw-book.h"
#include "mw-file-chooser.h"
#include "mw-file.h"
#include "mw-notify.h"
#include "mw-replace-question.h"

#include <glib/gi18n.h>

/* This is the data of the flow's task, whose source is the workspace. */
typedef struct
{
  GtkWindow *dialog; /* weak */
  MwPages *book;
  GPtrArray *inputs;
  GFile *file;
  MwRight right;
} BookExport;

static void start (GTask *task);

static void
book_export_free (gpointer data)
{
  BookExport *export = data;

  g_clear_weak_pointer (&export->dialog);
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
on_replace_answered (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  BookExport *export = g_task_get_task_data (task);

  export->right = MW_RIGHT_NAMED;
  if (mw_ask_to_replace_finish (result))
    start (task);
  else
    g_task_return_boolean (task, FALSE);
}

static void
report_success (MwWorkspace *workspace, const BookExport *export)
{
  g_autofree char *name = mw_file_get_display_name (export->file);
  g_autofree char *notes = mw_notes_join (export->book->notes);

  mw_notify_user (_ ("Exported “%s”. %s"), name, notes);
}

static void
on_written (gpointer workspace, gpointer task, const GError *error)
{
  const BookExport *export = g_task_get_task_data (task);

  if (error != NULL && export->dialog != NULL)
    gtk_window_present (export->dialog);

  if (mw_is_replace_refused (error))
    {
      mw_ask_to_replace_async (export->dialog, export->file, MW_ASK_BECAUSE_EXISTS,
                               on_replace_answered, g_object_ref (task));
      return;
    }

  if (error == NULL)
    report_success (workspace, export);
  else if (!mw_is_cancelled (error))
    mw_show_error (export->dialog, _ ("Could Not Export"), export->file, error);
  g_task_return_boolean (task, error == NULL);
}

static void
start (GTask *task)
{
  MwWorkspace *workspace = g_task_get_source_object (task);
  const BookExport *export = g_task_get_task_data (task);

  /* The progress bar and its Cancel button are in the main window. */
  mw_job_start (workspace,
                &(MwJobSpec){ write_book, on_written, g_object_unref, g_object_ref (task),
                              .label = _ ("Exporting"), .writes_files = TRUE });
  if (export->dialog != NULL)
    {
      gtk_widget_set_visible (GTK_WIDGET (export->dialog), FALSE);
      gtk_window_present (gtk_window_get_transient_for (export->dialog));
    }
}

static void
on_file_chosen (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  BookExport *export = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;

  export->file = mw_choose_file_to_save_finish (result, &export->right);
  if (export->file != NULL && mw_book_check_filename (g_file_peek_path (export->file), &error))
    {
      start (task);
      return;
    }

  if (error != NULL)
    mw_show_error (export->dialog, _ ("Could Not Export"), export->file, error);
  g_task_return_boolean (task, FALSE);
}

void
mw_book_export_async (GtkWindow *dialog, MwWorkspace *workspace, MwPages *book, const char *title,
                      GPtrArray *inputs, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (workspace, NULL, callback, data);
  BookExport *export = g_new (BookExport, 1);
  g_autofree char *name = g_strdelimit (g_strdup (title), "/", '-');

  *export = (BookExport){ NULL, mw_pages_ref (book), g_ptr_array_ref (inputs) };
  g_set_weak_pointer (&export->dialog, dialog);
  g_task_set_task_data (task, export, book_export_free);
  mw_choose_file_to_save_async (dialog, _ ("Export"), NULL, name, ".pdf", on_file_chosen, task);
}

gboolean
mw_book_export_finish (GAsyncResult *result)
{
  const BookExport *export = g_task_get_task_data (G_TASK (result));

  return g_task_propagate_boolean (G_TASK (result), NULL) && export->dialog != NULL;
}
