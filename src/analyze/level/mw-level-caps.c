#include "mw-level-caps.h"

#include <glib/gi18n.h>

const MwCap mw_caps[MW_N_CAPS] = {
  { "g", N_ ("Grunts"), 63 },
  { "k", N_ ("Knights"), 63 },
  { "dml", N_ ("Ammo"), 31 },
  { "h", N_ ("Health"), 31 },
};

GArray *
mw_cap_find_things (const MwCap *cap, const MwMap *level)
{
  GArray *found = mw_cell_list_new ();
  gboolean is_in_group[256] = { FALSE };

  for (const char *thing = cap->things; *thing != '\0'; thing++)
    for (MwFloor floor = 0; floor < MW_N_FLOORS; floor++)
      is_in_group[mw_thing_on_floor (*thing, floor)] = TRUE;

  for (MwPoint cell = { 0, 0 }; cell.x < level->width; cell.x++)
    for (cell.y = 0; cell.y < level->height; cell.y++)
      if (is_in_group[mw_map_get (level, cell)])
        g_array_append_val (found, cell);

  return found;
}

GArray *
mw_caps_find_kept (int first, int last, const MwMap *level)
{
  GArray *kept = mw_cell_list_new ();

  for (int cap = first; cap <= last; cap++)
    {
      g_autoptr (GArray) found = mw_cap_find_things (&mw_caps[cap], level);

      g_array_append_vals (kept, found->data, MIN (found->len, (guint) mw_caps[cap].limit));
    }

  return kept;
}
