#include "mw-commands.h"
#include "mw-doors.h"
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
  SPREAD_MARKS,
  CORNER_DOORS,
  TOP_AND_BOTTOM_DOORS,
  CENTRE_DOORS,
  FARTHEST_DOORS
};

static gboolean
has_mark (const MwCommandContext *context)
{
  return mw_maze_get_mark (context->map, context->argument).type != MW_MARK_NONE;
}

static void
remove_mark (const MwCommandContext *context)
{
  mw_grid_set_mark (mw_document_begin (mw_session_get_document (context->session)),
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
  static const MwRepair repairs[] = { mw_repair_connect,      mw_repair_remove_loops,
                                      mw_repair_close_border, mw_repair_spread_marks,
                                      mw_doors_at_corners,    mw_doors_at_top_and_bottom,
                                      mw_doors_to_centre,     mw_doors_farthest_apart };

  mw_session_edit (context->session, mw_edit_new_repair (repairs[context->argument]));
}

static void
show_generator (const MwCommandContext *context, MwGeneratePurpose purpose)
{
  mw_generate_dialog_show (context->window, context->workspace, context->session, context->settings,
                           purpose);
}

static void
keep_solution (const MwCommandContext *context)
{
  show_generator (context, MW_GENERATE_AROUND_SOLUTION);
}

static gboolean
can_hide_picture (const MwCommandContext *context)
{
  return !mw_map_get_grid (context->map)->has_crossings;
}

static void
hide_picture (const MwCommandContext *context)
{
  g_auto (MwRegion) painted = mw_grid_find_solid_cells (context->map);

  if (mw_region_is_empty (&painted)
      && mw_selection_is_empty (mw_session_get_selection (context->session)))
    mw_notify_user (_ ("First paint the picture with Solid cells, or select its cells"));
  else
    show_generator (context, MW_GENERATE_AROUND_PICTURE);
}

static void
suggest_changes (const MwCommandContext *context)
{
  mw_page_resume_editing (context->page);
  mw_suggestions_bar_show (mw_page_get_suggestions_bar (context->page));
}

static void
complete_analysed_sketch (const MwAnalysisResult *result, gpointer data)
{
  g_autoptr (MwCommandContext) context = data;
  gboolean is_wanted = result != NULL && mw_command_context_is_alive (context)
                       && context->session != NULL && !mw_session_is_closed (context->session);

  if (is_wanted && result->solution->stats.perfect)
    mw_notify_user (_ ("This maze is complete; there is no room left for it to grow into"));
  else if (is_wanted)
    show_generator (context, MW_GENERATE_AROUND_SKETCH);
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
  { "win.remove-start", N_ ("Remove the Start"), NULL, MW_ANY_MAZE, remove_mark, MW_START,
    .ends_stroke = TRUE, .is_enabled = has_mark },
  { "win.remove-end", N_ ("Remove the End"), NULL, MW_ANY_MAZE, remove_mark, MW_END,
    .ends_stroke = TRUE, .is_enabled = has_mark },
  { "win.swap-start-and-end", N_ ("_Swap Start and End"), NULL, MW_ANY_MAZE, swap_marks,
    .ends_stroke = TRUE },
  { "win.connect-everything", N_ ("_Connect Everything"), NULL, MW_ANY_MAZE, repair, CONNECT,
    .ends_stroke = TRUE },
  { "win.remove-loops", N_ ("Remove _Loops"), NULL, MW_ANY_MAZE, repair, REMOVE_LOOPS,
    .ends_stroke = TRUE },
  { "win.close-border", N_ ("Close the _Border"), NULL, MW_MAZES, repair, CLOSE_BORDER,
    .ends_stroke = TRUE },
  { "win.spread-start-and-end", N_ ("Put Start and End _Farthest Apart"), NULL, MW_ANY_MAZE, repair,
    SPREAD_MARKS, .menu_label = N_ ("_Farthest Apart"), .ends_stroke = TRUE },
  { "win.doors-at-corners", N_ ("Put the Doors at the Corners"), NULL, MW_ANY_MAZE, repair,
    CORNER_DOORS, .menu_label = N_ ("At the _Corners"), .ends_stroke = TRUE },
  { "win.doors-top-and-bottom", N_ ("Put the Doors at the Top and the Bottom"), NULL, MW_ANY_MAZE,
    repair, TOP_AND_BOTTOM_DOORS, .menu_label = N_ ("At the _Top and the Bottom"),
    .ends_stroke = TRUE },
  { "win.doors-to-centre", N_ ("Lead From a Door to the Centre"), NULL, MW_ANY_MAZE, repair,
    CENTRE_DOORS, .menu_label = N_ ("From a Door to the C_entre"), .ends_stroke = TRUE },
  { "win.doors-farthest-apart", N_ ("Put the Doors Farthest Apart"), NULL, MW_ANY_MAZE, repair,
    FARTHEST_DOORS, .menu_label = N_ ("In the Farthest _Doors"), .ends_stroke = TRUE },
  { "win.keep-solution", N_ ("_New Walls Round the Solution"), NULL, MW_ANY_MAZE, keep_solution,
    .ends_stroke = TRUE, .asks = TRUE },
  { "win.hide-picture", N_ ("_Hide a Picture in the Solution"), NULL, MW_ANY_MAZE, hide_picture,
    .ends_stroke = TRUE, .asks = TRUE, .is_enabled = can_hide_picture },
  { "win.suggest-changes", N_ ("Su_ggest a Change"), NULL, MW_ANY_MAZE, suggest_changes,
    .ends_stroke = TRUE },
  { "win.complete-sketch", N_ ("Complete the Sketch"), NULL, MW_ANY_MAZE, complete_sketch,
    .ends_stroke = TRUE, .asks = TRUE },
  { "win.show-solution", N_ ("Show the Solution"), NULL, MW_ANY_MAZE },
  { "win.show-cut-off", N_ ("Show Cut-Off Cells"), NULL, MW_ANY_MAZE },
  { "win.show-distances", N_ ("Show Distances"), NULL, MW_ANY_MAZE },
  { NULL },
};
