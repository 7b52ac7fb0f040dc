#include "mw-commands.h"
#include "mw-edits.h"
#include "mw-generate-dialog.h"
#include "mw-level-conversion.h"
#include "mw-notify.h"

#include <glib/gi18n.h>

enum
{
  CONNECT,
  REMOVE_LOOPS,
  CLOSE_BORDER,
  SPREAD_MARKS
};

static gboolean
has_mark (const MwCommandContext *context)
{
  return mw_maze_get_mark (context->map, context->argument).type != MW_MARK_NONE;
}

static void
remove_mark (const MwCommandContext *context)
{
  mw_maze_set_mark (mw_document_begin (mw_session_get_document (context->session)),
                    context->argument, MW_NO_MARK);
  mw_document_commit (mw_session_get_document (context->session));
}

static void
swap_marks (const MwCommandContext *context)
{
  mw_maze_swap_marks (mw_document_begin (mw_session_get_document (context->session)));
  mw_document_commit (mw_session_get_document (context->session));
}

static void
repair (const MwCommandContext *context)
{
  static const MwRepair repairs[] = { mw_repair_connect, mw_repair_remove_loops,
                                      mw_repair_close_border, mw_repair_spread_marks };

  mw_session_edit (context->session, mw_edit_new_repair (repairs[context->argument]));
}

static void
complete_analysed_sketch (const MwAnalysisResult *result, gpointer data)
{
  g_autoptr (MwCommandContext) context = data;
  gboolean is_wanted = result != NULL && mw_command_context_is_alive (context)
                       && mw_workspace_contains (context->workspace, context->session);

  if (is_wanted && result->solution->stats.perfect)
    mw_notify_user (_ ("This maze is complete; there is no room left for it to grow into"));
  else if (is_wanted)
    mw_generate_dialog_show (context->window, context->workspace, context->session,
                             context->settings, MW_GENERATE_AROUND_SKETCH);
}

static void
complete_sketch (const MwCommandContext *context)
{
  mw_session_use_analysis_result (context->session, complete_analysed_sketch,
                                  mw_command_context_copy (context));
}

/* The argument says whether to ask for the options. */
static void
convert_to_level (const MwCommandContext *context)
{
  if (context->argument)
    mw_convert_to_level_async (context->window, context->workspace, context->session, NULL, NULL);
  else
    mw_convert_to_level (context->window, context->workspace, context->session, NULL);
}

const MwCommand mw_maze_commands[] = {
  { "win.convert-to-level", N_ ("Convert to Level"), NULL, MW_MAZES, convert_to_level, FALSE,
    .ends_stroke = TRUE },
  { "win.convert-to-level-with-options", N_ ("Convert to Level With Options"), NULL, MW_MAZES,
    convert_to_level, TRUE, .ends_stroke = TRUE, .asks = TRUE },
  { "win.remove-start", N_ ("Remove the Start"), NULL, MW_MAZES, remove_mark, MW_START,
    .ends_stroke = TRUE, .is_enabled = has_mark },
  { "win.remove-end", N_ ("Remove the End"), NULL, MW_MAZES, remove_mark, MW_END,
    .ends_stroke = TRUE, .is_enabled = has_mark },
  { "win.swap-start-and-end", N_ ("_Swap Start and End"), NULL, MW_MAZES, swap_marks,
    .ends_stroke = TRUE },
  { "win.connect-everything", N_ ("_Connect Everything"), NULL, MW_MAZES, repair, CONNECT,
    .ends_stroke = TRUE },
  { "win.remove-loops", N_ ("Remove _Loops"), NULL, MW_MAZES, repair, REMOVE_LOOPS,
    .ends_stroke = TRUE },
  { "win.close-border", N_ ("Close the _Border"), NULL, MW_MAZES, repair, CLOSE_BORDER,
    .ends_stroke = TRUE },
  { "win.spread-start-and-end", N_ ("Put Start and End _Farthest Apart"), NULL, MW_MAZES, repair,
    SPREAD_MARKS, .ends_stroke = TRUE },
  { "win.complete-sketch", N_ ("Complete the Sketch"), NULL, MW_MAZES, complete_sketch,
    .ends_stroke = TRUE, .asks = TRUE },
  { "win.show-solution", N_ ("Show the Solution"), NULL, MW_MAZES },
  { "win.show-cut-off", N_ ("Show Cut-Off Cells"), NULL, MW_MAZES },
  { "win.show-distances", N_ ("Show Distances"), NULL, MW_MAZES },
  { NULL },
};
