#include "mw-commands.h"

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
  const MwInk *ink =
      mw_kind_tools_find_ink (mw_workbench_get_kind_tools (call->workbench), call->target);

  if (ink != NULL)
    mw_workbench_set_ink (call->workbench, ink);
}

static const char *
get_ink (const MwCall *call)
{
  return mw_workbench_get_ink (call->workbench)->id;
}

const MwCommand mw_edit_commands[] = {
  { "undo", "<Control>z", MW_NEEDS_MAP, undo, .is_enabled = can_undo },
  { "redo", "<Control><Shift>z|<Control>y", MW_NEEDS_MAP, redo, .is_enabled = can_redo },
  { "tool", NULL, MW_NEEDS_MAP, choose_tool, .get_choice = get_tool },
  { "ink", NULL, MW_NEEDS_MAP, choose_ink, .get_choice = get_ink },
  { NULL },
};
