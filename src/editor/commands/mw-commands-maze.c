#include "mw-commands.h"
#include "mw-generate-dialog.h"
#include "mw-repairing.h"

#include <glib/gi18n.h>

enum
{
  CONNECT,
  REMOVE_LOOPS,
  CLOSE_BORDER,
  SPREAD_MARKS
};

static gboolean
has_mark (const MwCall *call)
{
  return mw_maze_get_mark (mw_page_get_map (call->page), call->variant).type != MW_MARK_NONE;
}

static void
remove_mark (const MwCall *call)
{
  mw_maze_set_mark (mw_workbench_begin (call->workbench), call->variant, MW_NO_MARK);
  mw_document_commit (call->document);
}

static void
swap_marks (const MwCall *call)
{
  mw_maze_swap_marks (mw_workbench_begin (call->workbench));
  mw_document_commit (call->document);
}

static void
repair (const MwCall *call)
{
  static const MwRepair repairs[] = { mw_repair_connect, mw_repair_remove_loops,
                                      mw_repair_close_border, mw_repair_spread_marks };

  mw_repair_page (call->window, call->page, repairs[call->variant]);
}

static void
regenerate (const MwCall *call)
{
  mw_generate_dialog_run (call->window, MW_GENERATE_SELECTION);
}

static void
complete_sketch (const MwCall *call)
{
  const MwFindings *findings = mw_analysis_get_findings (mw_page_get_analysis (call->page));

  if (findings != NULL && findings->solution->stats.regions == 1)
    mw_window_show_notice (
        call->window,
        _ ("No cell is left to grow into; fill an area with walls and carve a sketch first"));
  else
    mw_generate_dialog_run (call->window, MW_GENERATE_AROUND_SKETCH);
}

const MwCommand mw_maze_commands[] = {
  { "remove-start", NULL, MW_NEEDS_MAZE, remove_mark, MW_START, .is_enabled = has_mark },
  { "remove-end", NULL, MW_NEEDS_MAZE, remove_mark, MW_END, .is_enabled = has_mark },
  { "swap-start-and-end", NULL, MW_NEEDS_MAZE, swap_marks },
  { "connect-everything", NULL, MW_NEEDS_MAZE, repair, CONNECT },
  { "remove-loops", NULL, MW_NEEDS_MAZE, repair, REMOVE_LOOPS },
  { "close-border", NULL, MW_NEEDS_MAZE, repair, CLOSE_BORDER },
  { "spread-start-and-end", NULL, MW_NEEDS_MAZE, repair, SPREAD_MARKS },
  { "regenerate-selection", "<Control><Shift>g", MW_NEEDS_MAZE, regenerate,
    .is_enabled = mw_call_has_selection },
  { "complete-sketch", NULL, MW_NEEDS_MAZE, complete_sketch },

  { NULL },
};
