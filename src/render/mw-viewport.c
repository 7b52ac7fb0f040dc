#include "mw-viewport.h"

#include <math.h>

double
mw_viewport_to_device (const MwViewport *view, double length)
{
  double pixels = length * mw_viewport_get_scale (view);

  return fabs (pixels - round (pixels)) < 1e-6 ? round (pixels) : pixels;
}

double
mw_viewport_snap_cell (double cell, double scale)
{
  cell = CLAMP (cell, MW_MIN_CELL_SIZE, MW_MAX_CELL_SIZE);

  double pixels = mw_viewport_to_device (&(MwViewport){ .scale = scale }, cell);

  return pixels >= 2 ? floor (pixels) / scale : cell;
}

double
mw_viewport_step_cell (const MwViewport *view, gboolean larger)
{
  static const double zoom_steps[] = {
    1.0 / 32, 0.0625, 0.125, 0.25, 0.5, 1,  2,  3,  4,  6,   8,
    12,       16,     20,    24,   32,  40, 48, 64, 96, 128, 192,
  };
  int count = G_N_ELEMENTS (zoom_steps);

  for (int i = 0; i < count; i++)
    {
      double step = mw_viewport_snap_cell (zoom_steps[larger ? i : count - 1 - i],
                                           mw_viewport_get_scale (view));

      if (larger ? step > view->cell : step < view->cell)
        return step;
    }

  return view->cell;
}

MwViewport
mw_viewport_fit (MwRect area, int width, int height, int margin, double max_cell, double scale)
{
  double across = (width - 2.0 * margin) / area.width, down = (height - 2.0 * margin) / area.height;
  double cell = mw_viewport_snap_cell (fmin (fmin (across, down), max_cell), scale);

  return (MwViewport){ cell,
                       { floor ((width - area.width * cell) / 2 - area.x * cell),
                         floor ((height - area.height * cell) / 2 - area.y * cell) },
                       .scale = scale };
}

MwViewport
mw_viewport_zoom (const MwViewport *view, double cell, MwVector pixel)
{
  MwVector position = mw_viewport_to_map (view, pixel);

  cell = mw_viewport_snap_cell (cell, mw_viewport_get_scale (view));
  return (MwViewport){ cell,
                       { round (pixel.x - position.x * cell), round (pixel.y - position.y * cell) },
                       .scale = view->scale };
}
