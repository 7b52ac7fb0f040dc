#include "mw-open-failure.h"

#include "mw-alerts.h"
#include "mw-file.h"
#include "mw-import-dialog.h"

#include <glib/gi18n.h>

typedef struct
{
  GFile *file;   /* NULL for pasted or piped text */
  GBytes *bytes; /* NULL if the file could not be read at all */
} Input;

static void
input_free (gpointer data)
{
  Input *input = data;

  g_clear_object (&input->file);
  g_bytes_unref (input->bytes);
  g_free (input);
}

static void
show_import_dialog (GTask *task)
{
  const Input *input = g_task_get_task_data (task);

  mw_import_dialog_show (mw_flow_get_window (task), g_task_get_source_object (task), input->file,
                         input->bytes);
  mw_flow_return (task, TRUE);
}

static void
on_answered (GObject *unused, GAsyncResult *result, gpointer task)
{
  if (mw_ask_finish (result) == MW_ANSWER_OTHER)
    show_import_dialog (task);
  else
    mw_flow_return (task, FALSE);
}

static gboolean
should_offer_import (const MwOpenFailure *failure)
{
  const MwSourceFile *attempt = failure->attempt;

  return attempt != NULL
         && (mw_error_suggests_import (failure->error)
             || (attempt->format != NULL && attempt->format->may_be_tile_grid));
}

void
mw_explain_open_failure_async (GtkWindow *window, MwWorkspace *workspace, const char *heading,
                               const MwOpenFailure *failure, GAsyncReadyCallback callback,
                               gpointer data)
{
  Input *input = g_new0 (Input, 1);
  GTask *task = mw_flow_new (window, workspace, input, input_free, callback, data);
  g_autofree char *name = failure->file != NULL ? mw_file_get_display_name (failure->file) : NULL;
  g_autofree char *title = heading != NULL ? g_strdup (heading)
                           : name != NULL  ? g_strdup_printf (_ ("Could Not Open “%s”"), name)
                                           : g_strdup (_ ("Could Not Open the Piped Input"));
  g_autofree char *body = mw_describe_error (failure->file, failure->error);
  const MwQuestion question = { title, body, .cancel = _ ("_Close"),
                                .other = should_offer_import (failure) ? _ ("_Import…") : NULL };

  g_set_object (&input->file, failure->file);
  if (failure->attempt != NULL)
    input->bytes = g_bytes_ref (failure->attempt->bytes);

  if (g_error_matches (failure->error, MW_ERROR, MW_ERROR_AMBIGUOUS))
    show_import_dialog (task);
  else
    mw_ask_async (window, &question, on_answered, task);
}
