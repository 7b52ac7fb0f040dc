#include "mw-new-dialog.h"

#include "mw-alerts.h"
#include "mw-kind-dialogs.h"
#include "mw-option-rows.h"

#include <glib/gi18n.h>

static void
on_answered (GObject *rows, GAsyncResult *result, gpointer task)
{
  MwKind kind = GPOINTER_TO_INT (g_task_get_task_data (task));
  const MwOptions *options = mw_option_rows_get_options (MW_OPTION_ROWS (rows));
  g_autoptr (GError) error = NULL;

  if (mw_ask_finish (result) != MW_ANSWER_SUGGESTED)
    {
      mw_flow_return (task, FALSE);
      return;
    }

  MwMap *map = mw_kind_dialogs[kind].create (options, &error);

  if (map != NULL)
    mw_workspace_add_untitled (g_task_get_source_object (task), map, NULL, FALSE);
  mw_flow_complete (task, _ ("Could Not Create the Map"), NULL, error);
}

void
mw_new_map_async (GtkWindow *window, MwWorkspace *workspace, MwKind kind,
                  GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (MwOptions) options = mw_options_new (mw_kind_dialogs[kind].new_options);
  const MwQuestion question = { _ (mw_kind_dialogs[kind].new_heading),
                                .controls = mw_option_rows_new (options, 360),
                                .suggested = _ ("C_reate"),
                                .help_page = mw_kind_dialogs[kind].help_page };

  mw_ask_async (window, &question, on_answered,
                mw_flow_new (window, workspace, GINT_TO_POINTER (kind), NULL, callback, data));
}
