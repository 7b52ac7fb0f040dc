#include "mw-viewport.h"

#include <math.h>

double
mw_viewport_snap_cell (double cell)
{
  cell = CLAMP (cell, MW_MIN_CELL_SIZE, MW_MAX_CELL_SIZE);
  return cell >= 2 ? floor (cell) : cell;
}

double
mw_viewport_step_cell (double cell, gboolean larger)
{
  static const double ladder[] = { MW_MIN_CELL_SIZE,
                                   0.0625,
                                   0.125,
                                   0.25,
                                   0.5,
                                   1,
                                   2,
                                   3,
                                   4,
                                   6,
                                   8,
                                   12,
                                   16,
                                   20,
                                   24,
                                   32,
                                   40,
                                   48,
                                   64,
                                   96,
                                   128,
                                   MW_MAX_CELL_SIZE };
  int count = G_N_ELEMENTS (ladder);

  for (int i = 0; i < count; i++)
    {
      double rung = ladder[larger ? i : count - 1 - i];

      if (larger ? rung > cell : rung < cell)
        return rung;
    }

  return cell;
}

MwViewport
mw_viewport_fit (MwRect area, int width, int height, int margin, double max_cell)
{
  double across = (width - 2.0 * margin) / area.width, down = (height - 2.0 * margin) / area.height;
  double cell = mw_viewport_snap_cell (fmin (fmin (across, down), max_cell));

  return (MwViewport){ cell,
                       { floor ((width - area.width * cell) / 2 - area.x * cell),
                         floor ((height - area.height * cell) / 2 - area.y * cell) } };
}

MwViewport
mw_viewport_zoom (const MwViewport *view, double cell, MwVector pixel)
{
  MwVector position = mw_viewport_to_map (view, pixel);

  cell = mw_viewport_snap_cell (cell);
  return (MwViewport){
    cell, { round (pixel.x - position.x * cell), round (pixel.y - position.y * cell) }
  };
}
