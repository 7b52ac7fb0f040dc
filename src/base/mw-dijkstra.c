#include "mw-dijkstra.h"

#include "mw-memory.h"

static void
free_bucket (gpointer bucket)
{
  if (bucket != NULL)
    g_array_unref (bucket);
}

void
mw_dijkstra_init (MwDijkstra *search, gsize n_states)
{
  *search = (MwDijkstra){ mw_malloc_cells_filled (n_states * sizeof (guint32), 0xff),
                          mw_malloc_cells (n_states * sizeof (guint32)),
                          g_ptr_array_new_with_free_func (free_bucket) };
}

void
mw_dijkstra_clear (MwDijkstra *search)
{
  g_free (search->costs);
  g_free (search->parents);
  g_ptr_array_unref (search->buckets);
}

void
mw_dijkstra_offer (MwDijkstra *search, guint32 state, guint32 parent, guint32 cost)
{
  if (cost >= search->costs[state])
    return;

  search->costs[state] = cost;
  search->parents[state] = parent;
  if (cost >= search->buckets->len)
    g_ptr_array_set_size (search->buckets, (int) cost + 1);
  if (search->buckets->pdata[cost] == NULL)
    search->buckets->pdata[cost] = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_array_append_val (search->buckets->pdata[cost], state);
}

gboolean
mw_dijkstra_take (MwDijkstra *search, guint32 *state)
{
  for (; search->cost < search->buckets->len; search->cost++, search->taken = 0)
    {
      GArray *bucket = search->buckets->pdata[search->cost];

      /* A state that has become cheaper since it was put here has been taken already. */
      while (bucket != NULL && search->taken < bucket->len)
        {
          *state = g_array_index (bucket, guint32, search->taken++);
          if (search->costs[*state] == search->cost)
            return TRUE;
        }

      g_clear_pointer (&search->buckets->pdata[search->cost], free_bucket);
    }

  return FALSE;
}
