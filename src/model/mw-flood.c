#include "mw-flood.h"

typedef struct
{
  const MwMap *map;
  MwFloodFunc spreads;
  gconstpointer data;
  guint8 *reached;
  GArray *runs; /* of MwRect: runs not yet expanded upwards and downwards */
} Flood;

static inline gboolean
can_enter (const Flood *flood, MwPoint from, MwSide side)
{
  const MwMap *map = flood->map;
  MwPoint next = mw_point_step (from, side);

  return mw_map_contains (map, next) && !flood->reached[mw_map_index (map, next)]
         && flood->spreads (from, side, flood->data);
}

/* Filling a whole run of a row at once is cache-friendly, and keeps the list short. */
static void
reach_run (Flood *flood, MwPoint cell)
{
  MwPoint first = cell, last = cell;

  while (can_enter (flood, first, MW_SIDE_LEFT))
    first.x--;
  while (can_enter (flood, last, MW_SIDE_RIGHT))
    last.x++;

  MwRect run = { first.x, cell.y, last.x - first.x + 1, 1 };

  memset (flood->reached + mw_map_index (flood->map, first), TRUE, run.width);
  g_array_append_val (flood->runs, run);
}

MwRegion
mw_map_flood (const MwMap *map, MwPoint cell, MwFloodFunc spreads, gconstpointer data,
              MwProgress *progress)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (MwRect));
  g_autofree guint8 *reached = g_malloc0 (mw_map_area (map));
  Flood flood = { map, spreads, data, reached, runs };
  gsize done = 0;

  reach_run (&flood, cell);

  for (gsize count = 0; runs->len > 0; count++)
    {
      MwRect run = g_array_index (runs, MwRect, runs->len - 1);

      if (count % 256 == 0 && !mw_progress_report (progress, done, mw_map_area (map), NULL))
        break;

      done += run.width;
      g_array_remove_index_fast (runs, runs->len - 1);
      for (MwPoint from = { run.x, run.y }; from.x < run.x + run.width; from.x++)
        {
          if (can_enter (&flood, from, MW_SIDE_TOP))
            reach_run (&flood, mw_point_step (from, MW_SIDE_TOP));
          if (can_enter (&flood, from, MW_SIDE_BOTTOM))
            reach_run (&flood, mw_point_step (from, MW_SIDE_BOTTOM));
        }
    }

  return mw_region_from_mask (mw_map_bounds (map), reached);
}

gboolean
mw_mask_take_component (guint8 *mask, MwRect bounds, MwPoint start, gboolean diagonally,
                        GArray *cells)
{
  static const MwPoint steps[] = { { 0, -1 },  { 1, 0 },  { 0, 1 }, { -1, 0 },
                                   { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 } };

  if (!mask[mw_rect_index (bounds, start)])
    return FALSE;

  mask[mw_rect_index (bounds, start)] = FALSE;
  g_array_append_val (g_array_set_size (cells, 0), start);

  for (guint i = 0; i < cells->len; i++)
    for (guint step = 0; step < (diagonally ? G_N_ELEMENTS (steps) : MW_N_SIDES); step++)
      {
        MwPoint next = mw_point_add (g_array_index (cells, MwPoint, i), steps[step]);

        if (mw_rect_contains (bounds, next) && mask[mw_rect_index (bounds, next)])
          {
            mask[mw_rect_index (bounds, next)] = FALSE;
            g_array_append_val (cells, next);
          }
      }

  return TRUE;
}
