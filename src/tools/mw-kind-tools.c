#include "mw-kind-tools.h"

const MwKindTools *
mw_kind_tools_get (MwKind kind)
{
  static const MwKindTools *const by_kind[MW_N_KINDS] = {
    [MW_KIND_MAZE] = &mw_kind_tools_maze,
    [MW_KIND_LEVEL] = &mw_kind_tools_level,
    [MW_KIND_GRID_MAZE] = &mw_kind_tools_grid_maze,
    [MW_KIND_BOOK] = &mw_kind_tools_maze, /* A book has no canvas, so none of them is ever used. */
  };

  return by_kind[kind];
}

const MwKindTools *
mw_kind_tools_for_map (const MwMap *map)
{
  return mw_map_get_grid (map)->has_crossings ? &mw_kind_tools_weave
                                              : mw_kind_tools_get (map->kind);
}

const MwInk *
mw_kind_tools_find_ink (const MwKindTools *kind_tools, const char *id)
{
  for (const MwInk *const *ink = kind_tools->get_inks (); *ink != NULL; ink++)
    if (g_str_equal ((*ink)->id, id))
      return *ink;

  return NULL;
}
