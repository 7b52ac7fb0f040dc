#include "test-grid-support.h"

#include "mw-maze-solution.h"

MwMap *
generate_on (const MwGridInfo *grid, const char *algorithm, int width, int height,
             const char *options, guint64 seed)
{
  g_autofree char *size = grid->has_rings ? g_strdup_printf ("rings=%d", height)
                                          : g_strdup_printf ("width=%d;height=%d", width, height);
  g_autofree char *all =
      g_strconcat ("grid=", grid->name, ";", size, options != NULL ? ";" : NULL, options, NULL);

  return generate (algorithm, all, seed);
}

MwMap *
random_grid_maze (GRand *random, const MwGridInfo *grid)
{
  MwMap *maze = mw_grid_maze_new (
      grid, MW_POINT (g_rand_int_range (random, 2, 9), g_rand_int_range (random, 1, 7)));

  for (gsize i = 0; i < 3 * mw_map_area (maze); i++)
    {
      int y = g_rand_int_range (random, 0, maze->height), kind = g_rand_int_range (random, 0, 40);
      MwPoint cell = { g_rand_int_range (random, 0, mw_grid_count_cells_in_row (maze, y)), y };
      int side = g_rand_int_range (random, 0, mw_grid_count_sides (maze, cell));
      MwMark mark = kind % 2 ? MW_CELL_MARK (cell) : MW_DOOR_MARK (cell, side);

      if (kind < 3)
        mw_grid_set_cell_type (maze, cell, kind * MW_CELL_SOLID);
      else if (kind < 7 && mw_grid_can_mark (maze, mark))
        mw_grid_set_mark (maze, kind < 5, mark);
      else if (kind < 20 && grid->has_crossings && mw_grid_can_cross (maze, cell))
        mw_grid_add_crossing (maze, cell, kind % 2 ? MW_CROSSING_DOWN : MW_CROSSING_ACROSS);
      else
        mw_grid_set_wall (maze, cell, side, kind % 3 == 0);
    }

  return maze;
}

static int
get_index (JsonObject *graph, const char *key)
{
  return json_object_has_member (graph, key) && !json_object_get_null_member (graph, key)
             ? (int) json_object_get_int_member (graph, key)
             : -1;
}

static void
search (Network *network)
{
  network->order[network->reached++] = MAX (network->start, 0);
  network->parents[network->order[0]] = -1;
  for (guint i = 0; i < network->reached; i++)
    for (guint k = 0; k < network->neighbours[network->order[i]]->len; k++)
      {
        guint next = g_array_index (network->neighbours[network->order[i]], guint, k);

        if (network->parents[next] != -2)
          continue;

        network->parents[next] = (int) network->order[i];
        network->order[network->reached++] = next;
      }
}

Network *
network_of (const MwMap *maze)
{
  g_autoptr (JsonNode) root = json_from_string (write_as (maze, "graph", NULL), NULL);
  JsonObject *graph = json_node_get_object (root);
  JsonArray *cells = json_object_get_array_member (graph, "cells");
  JsonArray *passages = json_object_get_array_member (graph, "passages");
  guint count = json_array_get_length (cells);
  Network network = { count,
                      json_array_get_length (passages),
                      g_new (MwVector, count),
                      g_new (GArray *, count),
                      get_index (graph, "start"),
                      get_index (graph, "end"),
                      g_new (int, count),
                      g_new (guint, count) };

  for (guint i = 0; i < count; i++)
    {
      JsonArray *centre = json_array_get_array_element (cells, i);

      network.centres[i] = MW_VECTOR (json_array_get_double_element (centre, 0),
                                      json_array_get_double_element (centre, 1));
      network.neighbours[i] = g_array_new (FALSE, FALSE, sizeof (guint));
      network.parents[i] = -2;
    }

  for (guint i = 0; i < network.passages; i++)
    for (guint end = 0; end < 2; end++)
      {
        JsonArray *pair = json_array_get_array_element (passages, i);
        guint other = json_array_get_int_element (pair, !end);

        g_array_append_val (network.neighbours[json_array_get_int_element (pair, end)], other);
      }

  if (count > 0)
    search (&network);
  return g_memdup2 (&network, sizeof network);
}

void
network_free (Network *network)
{
  for (guint i = 0; i < network->count; i++)
    g_array_unref (network->neighbours[i]);
  g_free (network->neighbours);
  g_free (network->centres);
  g_free (network->parents);
  g_free (network->order);
  g_free (network);
}

gboolean
is_perfect (const MwMap *maze)
{
  g_autoptr (Network) network = network_of (maze);

  return network->reached == network->count && network->passages + 1 == network->count;
}

guint8 *
solution_cells_of (const MwMap *maze)
{
  g_autoptr (Network) network = network_of (maze);
  guint8 *cells = g_malloc0 (mw_map_area (maze));

  for (int cell = network->end; cell >= 0; cell = network->parents[cell])
    cells[mw_map_index (maze, mw_map_find_cell (maze, network->centres[cell]))] = TRUE;

  return cells;
}

double
effort_of (const MwMap *maze)
{
  g_autoptr (MwMazeSolution) solution = mw_maze_solution_new (maze, NULL, NULL);

  return solution->effort;
}
