#include "mw-level-conversion.h"

#include "mw-alerts.h"
#include "mw-level-from-maze.h"
#include "mw-option-rows.h"

#include <glib/gi18n.h>

/* The level takes the name of the maze's file, if there is one. */
static MwSession *
open_level (MwWorkspace *workspace, MwSession *maze, MwMap *level)
{
  if (mw_session_get_file (maze) == NULL)
    return mw_workspace_add_untitled (workspace, level, NULL, TRUE);

  const char *title = mw_session_get_title (maze), *dot = strrchr (title, '.');
  g_autofree char *stem =
      g_strndup (title, dot != NULL && dot > title ? (gsize) (dot - title) : strlen (title));
  g_autoptr (MwMapFile) map_file =
      mw_map_file_new_untitled (stem, &(MwTarget){ mw_format_for_kind (level->kind) });
  g_autoptr (MwSession) session = mw_session_new (level, map_file);

  mw_session_mark_unsaved (session);
  mw_workspace_add (workspace, session);
  return session;
}

gboolean
mw_convert_to_level (GtkWindow *window, MwWorkspace *workspace, MwSession *maze,
                     const MwOptions *options)
{
  g_autoptr (GPtrArray) losses = mw_warnings_new ();
  g_autoptr (GError) error = NULL;
  MwMap *level = mw_level_from_maze (mw_session_get_map (maze), options, losses, &error);

  if (level != NULL)
    mw_session_set_warnings (open_level (workspace, maze, level), losses);
  mw_show_error (window, _ ("Could Not Make a Level"), NULL, error);
  return error == NULL;
}

void
mw_ask_for_level_options_async (GtkWindow *window, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (MwOptions) options = mw_options_new (mw_level_from_maze_options);
  const MwQuestion question = { _ ("Convert to Level"),
                                .controls = mw_option_rows_new (options, 400),
                                .suggested = _ ("C_onvert"), .help_page = "mazes" };

  mw_ask_async (window, &question, callback, data);
}

static void
on_answered (GObject *rows, GAsyncResult *result, gpointer task)
{
  mw_flow_return (
      task, mw_ask_finish (result) == MW_ANSWER_SUGGESTED
                && mw_convert_to_level (mw_flow_get_window (task), g_task_get_source_object (task),
                                        g_task_get_task_data (task),
                                        mw_option_rows_get_options (MW_OPTION_ROWS (rows))));
}

void
mw_convert_to_level_async (GtkWindow *window, MwWorkspace *workspace, MwSession *maze,
                           GAsyncReadyCallback callback, gpointer data)
{
  mw_ask_for_level_options_async (
      window, on_answered,
      mw_flow_new (window, workspace, g_object_ref (maze), g_object_unref, callback, data));
}
