/* Kruskal's algorithm opens walls in random order wherever they separate two regions. */

#include "mw-components.h"
#include "mw-growth.h"
#include "mw-maze-generator.h"

static gboolean
carve (MwGeneration *generation, MwMap *maze, GError **error)
{
  g_autoptr (MwComponents) components = mw_components_new (mw_map_area (maze));

  return mw_components_connect (components, maze, mw_map_bounds (maze), NULL, &generation->random,
                                generation->progress, error);
}

const MwGenerator mw_generator_kruskal = {
  "kruskal",
  N_ ("Kruskal"),
  N_ ("An even texture with many short dead ends"),
  mw_common_options,
  mw_lay_out_with_doors,
  carve,
  .grow = mw_grow_kruskal,
};
