#include "mw-growth.h"

void
mw_growth_take_connected (MwGrowth *growth, guint first)
{
  for (guint i = first; i < growth->length; i++)
    MW_FOR_EACH_SIDE (side, mw_graph_get_exits (growth->graph, growth->active[i]))
      {
        guint next = mw_graph_step (growth->graph, growth->active[i], side);

        if (growth->states[next] == MW_GROWTH_FREE)
          {
            growth->states[next] = MW_GROWTH_TAKEN;
            growth->active[growth->length++] = next;
          }
      }
}

gboolean
mw_growth_plant (MwGrowth *growth)
{
  guint count = growth->graph->count, root = growth->first_root;

  if (root == MW_NO_INDEX)
    root = growth->first_root = mw_random_below (&growth->generation->random, count);

  if (growth->states[root] != MW_GROWTH_FREE)
    {
      const guint8 *found =
          memchr (growth->states + growth->next_root, MW_GROWTH_FREE, count - growth->next_root);

      if (found == NULL)
        return FALSE;
      root = growth->next_root = found - growth->states;
    }

  growth->states[root] = MW_GROWTH_TAKEN;
  growth->active[0] = root;
  growth->length = 1;
  mw_growth_take_connected (growth, 0);
  return TRUE;
}

gboolean
mw_grow (const MwGenerator *generator, MwGeneration *generation, const MwGraph *graph,
         const guint8 *locked, guint root, GError **error)
{
  g_autofree guint8 *states = g_malloc (graph->count);
  g_autofree guint32 *active = mw_malloc_cells (graph->count * sizeof (guint32));
  const guint8 *cells = graph->cells, type_bits = graph->type_bits;
  guint8 picks[1 << MW_MAX_SIDES][MW_N_PICKS];
  MwGrowth growth = { graph,  generation,        locked, states, (gconstpointer) picks,
                      active, .first_root = root };

  for (guint sides = 1; sides < G_N_ELEMENTS (picks); sides++)
    for (int i = 0; i < MW_N_PICKS;)
      MW_FOR_EACH_SIDE (side, sides)
        picks[sides][i++] = side;

  for (guint i = 0, count = graph->count; i < count; i++)
    states[i] = cells[i] & type_bits ? MW_GROWTH_CLOSED : MW_GROWTH_FREE;

  return generator->grow (&growth, error);
}
