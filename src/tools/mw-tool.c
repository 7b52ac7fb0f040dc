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
mw_tool_suits (const MwTool *tool, MwKind kind)
{
  return !tool->mazes_only || kind == MW_KIND_MAZE;
}

gboolean
mw_tool_places (const MwTool *tool, const MwInk *ink)
{
  return ink->single && !tool->ignores_ink;
}

void
mw_tool_outline_cell (const MwOverlay *overlay, const MwMap *map, const MwInk *ink,
                      MwVector position)
{
  MwPoint cell = mw_vector_to_cell (position);

  if (mw_map_contains (map, cell))
    mw_overlay_outline (overlay, mw_rect_between (cell, cell));
}
