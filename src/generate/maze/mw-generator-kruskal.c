/* Opens walls in random order wherever they part two regions. */

#include "mw-generator-private.h"
#include "mw-regions.h"

static gboolean
carve (MwGeneration *generation, MwMap *maze, GError **error)
{
  g_autoptr (MwRegions) regions = mw_regions_new (mw_map_area (maze));

  return mw_regions_connect (regions, maze, mw_map_bounds (maze), NULL, &generation->random,
                             generation->progress, error);
}

const MwGenerator mw_generator_kruskal = {
  "kruskal",        N_ ("Kruskal"),        N_ ("An even texture with many short dead ends"),
  mw_plain_options, mw_lay_out_with_doors, carve,
};
