/* A path is led through every piece of the picture, and winds about until it fills them. Other
 * paths fill the rest of the maze in the same way, so that the picture has no texture of its
 * own. */

#include "mw-dijkstra.h"
#include "mw-doors.h"
#include "mw-error.h"
#include "mw-graph-connect.h"
#include "mw-grid-generator.h"
#include "mw-paths.h"

#include <glib/gi18n.h>

/* The solution and the picture share at least this much of the cells that either covers. */
#define MIN_LIKENESS 0.85
/* The solution leaves this share of the picture to dead ends, as the rest of the maze has. */
#define GAPS 0.04
#define CELLS_PER_DECOY 45
#define ATTEMPTS 3
#define MAX_PIECES 300
#define MAX_SPECK 2 /* cells */
/* A step outside the picture costs this many steps inside it. */
#define BRIDGE_COST 8

typedef struct
{
  guint heart; /* its cell that is nearest to its middle */
  guint size;
  MwVector middle;
} Piece;

static Piece
take_piece (const MwGraph *graph, guint8 *left, guint first, GArray *cells)
{
  Piece piece = { first };

  left[first] = FALSE;
  g_array_append_val (g_array_set_size (cells, 0), first);
  for (; piece.size < cells->len; piece.size++)
    {
      guint cell = g_array_index (cells, guint, piece.size);

      piece.middle =
          mw_vector_mix (piece.middle, mw_graph_get_centre (graph, cell), 1.0 / (piece.size + 1));
      MW_FOR_EACH_SIDE (side, mw_graph_get_links (graph, cell)->sides)
        {
          guint next = mw_graph_step (graph, cell, side);

          if (left[next])
            g_array_append_val (cells, next);
          left[next] = FALSE;
        }
    }

  for (guint i = 0; i < cells->len; i++)
    if (mw_vector_distance (mw_graph_get_centre (graph, g_array_index (cells, guint, i)),
                            piece.middle)
        < mw_vector_distance (mw_graph_get_centre (graph, piece.heart), piece.middle))
      piece.heart = g_array_index (cells, guint, i);

  return piece;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  return (int) ((const Piece *) b)->size - (int) ((const Piece *) a)->size;
}

/* Returns the pieces, the largest first, and sets the bytes of @is_core for all but the specks. */
static GArray *
list_pieces (const MwGraph *graph, const guint8 *picture, guint8 *is_core)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree guint8 *left = g_memdup2 (picture, graph->count);

  for (guint cell = 0; cell < graph->count; cell++)
    if (left[cell])
      {
        Piece piece = take_piece (graph, left, cell, cells);

        g_array_append_val (pieces, piece);
        for (guint i = 0; i < cells->len && piece.size > MAX_SPECK; i++)
          is_core[g_array_index (cells, guint, i)] = TRUE;
      }

  g_array_sort (pieces, compare_sizes);
  return g_array_set_size (pieces, MIN (pieces->len, MAX_PIECES));
}

/* Returns the cells that the solution passes in turn. Each piece is inserted where it adds least to
 * the way, and a speck that is smaller than the bridges to it is left out. */
static GArray *
plan_stops (const MwGraph *graph, const GArray *pieces)
{
  const guint ends[] = { mw_graph_find_mark (graph, MW_START), mw_graph_find_mark (graph, MW_END) };
  GArray *stops = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (guint)), ends, 2);

  for (guint i = 0; i < pieces->len; i++)
    {
      const Piece *piece = &g_array_index (pieces, Piece, i);
      double least = G_MAXDOUBLE;
      guint place = 1;

      for (guint k = 1; k < stops->len; k++)
        {
          MwVector before = mw_graph_get_centre (graph, g_array_index (stops, guint, k - 1));
          MwVector after = mw_graph_get_centre (graph, g_array_index (stops, guint, k));
          double added = mw_vector_distance (before, piece->middle)
                         + mw_vector_distance (piece->middle, after)
                         - mw_vector_distance (before, after);

          if (added < least)
            {
              least = added;
              place = k;
            }
        }

      if (piece->size > MIN (least, MAX_SPECK))
        g_array_insert_val (stops, place, piece->heart);
    }

  return stops;
}

/* Continues the path from its @last cell to @goal, without entering the maze's end on the way.
 * Returns FALSE if the path itself is in the way. */
static gboolean
lead_to (MwPaths *paths, guint last, guint goal)
{
  const MwGraph *graph = paths->graph;
  g_auto (MwDijkstra) search = { 0 };
  guint32 cell = last, end = mw_graph_find_mark (graph, MW_END);

  mw_dijkstra_init (&search, graph->count);
  mw_dijkstra_offer (&search, last, MW_NO_PARENT, 0);
  while (cell != goal)
    {
      if (!mw_dijkstra_take (&search, &cell))
        return FALSE;

      MW_FOR_EACH_SIDE (side, mw_graph_get_links (graph, cell)->sides)
        {
          guint next = mw_graph_step (graph, cell, side);
          guint cost =
              (3 + mw_random_below (paths->random, 4)) * (paths->wanted[next] ? 1 : BRIDGE_COST);

          if (!paths->is_used[next] && (next != end || next == goal))
            mw_dijkstra_offer (&search, next, cell, search.costs[cell] + cost);
        }
    }

  for (; cell != last; cell = search.parents[cell])
    mw_paths_append (paths, search.parents[cell], cell);
  return TRUE;
}

/* Counts the cells outside the picture on the path that begins at @start. */
static gssize
count_bridge_cells (const MwPaths *paths, guint start)
{
  gssize count = 0;

  for (guint cell = start; cell != MW_NO_INDEX; cell = paths->next[cell])
    count += !paths->wanted[cell];

  return count;
}

/* Sets @likeness to 0 if the solution finds no way. */
static gboolean
draw_solution (MwPaths *paths, const GArray *pieces, double *likeness, MwProgress *progress,
               GError **error)
{
  g_autoptr (GArray) stops = plan_stops (paths->graph, pieces);
  guint start = g_array_index (stops, guint, 0), end = g_array_index (stops, guint, stops->len - 1);
  gssize size = paths->missing;
  guint last = start;

  *likeness = 0;
  mw_paths_append (paths, MW_NO_INDEX, start);
  for (guint i = 1; i < stops->len; i++)
    {
      guint stop = g_array_index (stops, guint, i);

      if (!paths->is_used[stop] && (stop != end || i + 1 == stops->len)
          && lead_to (paths, last, stop))
        last = stop;
      if (!mw_progress_report (progress, 0, 1, error))
        return FALSE;
    }
  if (last != end)
    return TRUE;

  gssize bridges = count_bridge_cells (paths, start);

  /* Long bridges leave less room for gaps. */
  double spare = (double) size - (MIN_LIKENESS + 0.05) * (double) (size + bridges);
  gssize gaps = (gssize) CLAMP (spare, 0, GAPS * (double) size);

  if (!mw_paths_fill (paths, gaps, progress, error))
    return FALSE;

  mw_paths_leave_gaps (paths, gaps);

  bridges = count_bridge_cells (paths, start);
  *likeness = (double) (size - paths->missing) / (double) (size + bridges);
  return TRUE;
}

/* Begins a path of two cells in one of @spacing unused cells, on average. */
static void
sow_decoys (MwPaths *paths, guint spacing)
{
  for (guint cell = 0; cell < paths->graph->count; cell++)
    {
      guint sides = 0;

      if (paths->is_used[cell] || mw_random_below (paths->random, spacing) != 0)
        continue;

      MW_FOR_EACH_SIDE (side, mw_graph_get_links (paths->graph, cell)->sides)
        sides |= !paths->is_used[mw_graph_step (paths->graph, cell, side)] << side;
      if (sides == 0)
        continue;

      mw_paths_append (paths, MW_NO_INDEX, cell);
      mw_paths_append (paths, cell,
                       mw_graph_step (paths->graph, cell, mw_random_bit (paths->random, sides)));
    }
}

/* Every path beside the solution opens into it. An unbroken wall would trace the picture. */
static gboolean
open_outline (const MwGraph *graph, const guint8 *is_solution, MwGeneration *generation,
              GError **error)
{
  g_autofree guint8 *locked = g_malloc0 (graph->count);

  for (guint cell = 0; cell < graph->count; cell++)
    MW_FOR_EACH_SIDE (side, mw_graph_get_links (graph, cell)->sides)
      locked[cell] |= (is_solution[cell] == is_solution[mw_graph_step (graph, cell, side)]) << side;

  return mw_graph_connect (graph, locked, &generation->random, generation->progress, error);
}

static gboolean
fill_the_rest (const MwGenerator *generator, MwGeneration *generation, MwPaths *paths,
               GError **error)
{
  g_autofree guint8 *is_solution = g_memdup2 (paths->is_used, paths->graph->count);

  mw_paths_carve (paths);

  gssize gaps = (gssize) (GAPS * (double) paths->missing / 2);

  /* The second sowing is for the pockets that the first has missed. */
  for (guint spacing = CELLS_PER_DECOY; spacing > 1; spacing /= 8)
    {
      sow_decoys (paths, spacing);
      if (!mw_paths_fill (paths, gaps, generation->progress, error))
        return FALSE;
    }

  mw_paths_carve (paths);
  return open_outline (paths->graph, is_solution, generation, error)
         && mw_grow (generator, generation, paths->graph, NULL, MW_NO_INDEX, error);
}

/* Puts the start and the end at the two ends of the picture's longer axis: in its outermost cells,
 * or in the doors that are nearest to those. */
static void
place_marks (MwMap *maze, const guint8 *picture, MwMarkType type)
{
  MwPoint extremes[MW_N_SIDES] = { 0 };
  double reaches[MW_N_SIDES] = { -G_MAXDOUBLE, -G_MAXDOUBLE, -G_MAXDOUBLE, -G_MAXDOUBLE };

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    for (MwSide side = 0; side < MW_N_SIDES && picture[mw_map_index (maze, cell)]; side++)
      {
        MwVector centre = mw_map_get_centre (maze, cell);
        MwPoint outwards = mw_point_step (MW_POINT (0, 0), side);
        /* The slant makes a start prefer the top left, and an end the bottom right. */
        double slant = (outwards.x + outwards.y) * (centre.x + centre.y) / 1000;
        double reach = centre.x * outwards.x + centre.y * outwards.y + slant;

        if (reach > reaches[side])
          {
            reaches[side] = reach;
            extremes[side] = cell;
          }
      }

  gboolean is_wide = reaches[MW_SIDE_LEFT] + reaches[MW_SIDE_RIGHT]
                     >= reaches[MW_SIDE_TOP] + reaches[MW_SIDE_BOTTOM];
  MwPoint start = extremes[is_wide ? MW_SIDE_LEFT : MW_SIDE_TOP];
  MwPoint end = extremes[is_wide ? MW_SIDE_RIGHT : MW_SIDE_BOTTOM];

  mw_grid_set_mark (maze, MW_START, MW_CELL_MARK (start));
  mw_grid_set_mark (maze, MW_END, MW_CELL_MARK (end));
  if (type == MW_MARK_DOOR)
    mw_grid_place_doors_near (
        maze, (MwVector[]){ mw_map_get_centre (maze, start), mw_map_get_centre (maze, end) });
}

gboolean
mw_hide_picture (const MwGenerator *generator, MwGeneration *generation, MwMap *maze,
                 const guint8 *picture, gboolean may_move_marks, GError **error)
{
  /* The marks first stay where they are, which MW_MARK_NONE stands for here. */
  static const MwMarkType placings[] = { MW_MARK_NONE, MW_MARK_DOOR, MW_MARK_CELL };

  if (mw_map_get_grid (maze)->has_crossings)
    return mw_fail (
        error, MW_ERROR_OPTION,
        _ ("A weave maze cannot hide a picture, since its crossings would give it away"));

  g_auto (MwGraph) graph = mw_graph_new (maze);
  g_autofree guint8 *is_core = g_malloc0 (graph.count);
  g_autoptr (GArray) pieces = list_pieces (&graph, picture, is_core);
  guint first = mw_maze_count_marks (maze) == MW_N_ROLES ? 0 : ATTEMPTS;
  double best = 0, likeness;

  if (pieces->len == 0)
    return mw_fail (error, MW_ERROR_INPUT, _ ("The picture covers no cell of the maze"));

  for (guint i = first; i < ATTEMPTS * (may_move_marks ? G_N_ELEMENTS (placings) : 1); i++)
    {
      g_auto (MwPaths) paths = mw_paths_new (&graph, picture, &generation->random);

      if (placings[i / ATTEMPTS] != MW_MARK_NONE)
        place_marks (maze, g_array_index (pieces, Piece, 0).size > MAX_SPECK ? is_core : picture,
                     placings[i / ATTEMPTS]);
      if (!draw_solution (&paths, pieces, &likeness, generation->progress, error))
        return FALSE;
      if (likeness >= MIN_LIKENESS)
        return fill_the_rest (generator, generation, &paths, error);
      best = MAX (best, likeness);
    }

  return mw_fail (error, MW_ERROR_INPUT,
                  may_move_marks
                      ? _ ("The solution would match only %d %% of the picture; make the maze "
                           "larger or the picture bolder")
                      : _ ("The solution would match only %d %% of the picture; make the maze "
                           "larger, or leave the start and the end automatic"),
                  (int) (100 * best));
}
