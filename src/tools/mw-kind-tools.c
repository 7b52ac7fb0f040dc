#include "mw-kind-tools.h"

const MwKindTools *
mw_kind_tools_get (MwKind kind)
{
  static const MwKindTools *const by_kind[MW_N_KINDS] = {
    [MW_KIND_MAZE] = &mw_kind_tools_maze,
    [MW_KIND_LEVEL] = &mw_kind_tools_level,
  };

  return by_kind[kind];
}

const MwInk *
mw_kind_tools_find_ink (const MwKindTools *kind_tools, const char *id)
{
  for (const MwInk *const *ink = kind_tools->get_inks (); *ink != NULL; ink++)
    if (g_str_equal ((*ink)->id, id))
      return *ink;

  return NULL;
}
