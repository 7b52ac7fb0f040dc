#include "mw-tool.h"

const MwTool *const mw_tools[] = {
#define MW_TOOL(name) &(name),
#include "mw-tool-list.h"
#undef MW_TOOL
  NULL,
};

const MwTool *
mw_tool_find (const char *id)
{
  for (int i = 0; mw_tools[i] != NULL; i++)
    if (g_str_equal (mw_tools[i]->id, id))
      return mw_tools[i];

  return NULL;
}

gboolean
mw_tool_places (const MwTool *tool, const MwInk *ink)
{
  return ink->single && !tool->ignores_ink;
}

void
mw_tool_outline_cell (const MwStroke *stroke, const MwOverlay *overlay)
{
  MwPoint cell = mw_map_find_cell (stroke->map, stroke->position);

  if (mw_map_contains (stroke->map, cell))
    mw_overlay_outline_cell (overlay, cell);
}

void
mw_tool_preview_ink (const MwStroke *stroke, const MwOverlay *overlay)
{
  MwPoint point = stroke->kind_tools->get_target (stroke->map, stroke->ink, stroke->position);

  stroke->kind_tools->preview (overlay, stroke->map, stroke->ink, point, TRUE);
}
