#include "mw-commands.h"
#include "mw-maze.h"

/* During a stroke, the stroke is what there is to undo. */
static void
undo (const MwCall *call)
{
  if (!mw_workbench_cancel (call->workbench))
    mw_document_undo (call->document);
}

static void
redo (const MwCall *call)
{
  mw_document_redo (call->document);
}

static gboolean
can_undo (const MwCall *call)
{
  return mw_document_can_undo (call->document);
}

static gboolean
can_redo (const MwCall *call)
{
  return mw_document_can_redo (call->document);
}

static void
choose_tool (const MwCall *call)
{
  if (mw_tool_find (call->target) != NULL)
    mw_workbench_set_tool (call->workbench, mw_tool_find (call->target));

  /* The cursor and the Type tool take their keys there. */
  gtk_widget_grab_focus (GTK_WIDGET (mw_page_get_canvas (call->page)));
}

static const char *
get_tool (const MwCall *call)
{
  return mw_workbench_get_tool (call->workbench)->id;
}

static void
choose_ink (const MwCall *call)
{
  const MwInk *ink = mw_medium_find_ink (mw_workbench_get_medium (call->workbench), call->target);

  if (ink != NULL)
    mw_workbench_set_ink (call->workbench, ink);
}

static const char *
get_ink (const MwCall *call)
{
  return mw_workbench_get_ink (call->workbench)->id;
}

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

const MwCommand mw_edit_commands[] = {
  { "undo", "<Control>z", MW_NEEDS_MAP, undo, .is_enabled = can_undo },
  { "redo", "<Control><Shift>z|<Control>y", MW_NEEDS_MAP, redo, .is_enabled = can_redo },
  { "tool", NULL, MW_NEEDS_MAP, choose_tool, .get_choice = get_tool },
  { "ink", NULL, MW_NEEDS_MAP, choose_ink, .get_choice = get_ink },
  { "remove-start", NULL, MW_NEEDS_MAZE, remove_mark, MW_START, .is_enabled = has_mark },
  { "remove-end", NULL, MW_NEEDS_MAZE, remove_mark, MW_END, .is_enabled = has_mark },
  { "swap-start-and-end", NULL, MW_NEEDS_MAZE, swap_marks },
  { NULL },
};
