#include "mw-trace-grid.h"

#include "mw-map.h"

#include <math.h>

#define MAX_SAMPLES_A_SIDE 4

/* This maps the unit square to four corners. */
typedef struct
{
  MwVector origin, across, down, depth;
} Perspective;

static double
cross (MwVector origin, MwVector a, MwVector b)
{
  return (a.x - origin.x) * (b.y - origin.y) - (a.y - origin.y) * (b.x - origin.x);
}

static Perspective
get_perspective (const MwVector at[4])
{
  double area = cross (at[2], at[1], at[3]);
  double right = cross (at[2], at[0], at[3]) / area, bottom = cross (at[2], at[1], at[0]) / area;

  return (Perspective){ at[0],
                        { right * at[1].x - at[0].x, right * at[1].y - at[0].y },
                        { bottom * at[3].x - at[0].x, bottom * at[3].y - at[0].y },
                        { right - 1, bottom - 1 } };
}

static inline MwVector
project (const Perspective *view, double x, double y)
{
  double scale = 1 / MAX (1 + view->depth.x * x + view->depth.y * y, 1e-6);

  return MW_VECTOR ((view->origin.x + view->across.x * x + view->down.x * y) * scale,
                    (view->origin.y + view->across.y * x + view->down.y * y) * scale);
}

MwVector
mw_trace_grid_to_pixel (const MwTraceGrid *grid, MwVector position)
{
  Perspective view = get_perspective (grid->corners);

  return project (&view, position.x / grid->cells.x, position.y / grid->cells.y);
}

gboolean
mw_trace_grid_is_valid (const MwTraceGrid *grid)
{
  for (int i = 0; i < 4; i++)
    {
      double turn =
          cross (grid->corners[i], grid->corners[(i + 1) % 4], grid->corners[(i + 2) % 4]);

      if (!isfinite (turn) || turn < 1)
        return FALSE;
    }

  return mw_kind_check_size (MW_KIND_MAZE, grid->cells.x, grid->cells.y, NULL);
}

MwPixel *
mw_picture_resample (const MwPicture *picture, const MwVector corners[4], MwPoint size, MwRect area)
{
  Perspective view = get_perspective (corners);
  double shrink =
      hypot (corners[2].x - corners[0].x, corners[2].y - corners[0].y) / hypot (size.x, size.y);
  int side = (int) CLAMP (ceil (shrink), 1, MAX_SAMPLES_A_SIDE), count = side * side;
  double step_x = 1.0 / side / size.x, step_y = 1.0 / side / size.y;
  MwPixel *pixels = g_new0 (MwPixel, mw_rect_area (area)), *out = pixels;

  MW_FOR_EACH_CELL (point, area)
    {
      guint red = 0, green = 0, blue = 0;

      for (int y = point.y * side; y < (point.y + 1) * side; y++)
        for (int x = point.x * side; x < (point.x + 1) * side; x++)
          {
            MwVector at = project (&view, (x + 0.5) * step_x, (y + 0.5) * step_y);
            MwPixel pixel =
                mw_picture_get_pixel (picture, (int) CLAMP (at.x, 0, picture->width - 1),
                                      (int) CLAMP (at.y, 0, picture->height - 1));

            red += pixel >> 16 & 0xff;
            green += pixel >> 8 & 0xff;
            blue += pixel & 0xff;
          }

      *out++ = 0xff000000 | red / count << 16 | green / count << 8 | blue / count;
    }

  return pixels;
}

cairo_surface_t *
mw_trace_straighten (const MwPicture *picture, const MwTraceGrid *grid, MwPoint size)
{
  static const cairo_user_data_key_t key;
  MwPixel *pixels =
      mw_picture_resample (picture, grid->corners, size, MW_RECT (0, 0, size.x, size.y));
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guint8 *) pixels, CAIRO_FORMAT_ARGB32, size.x, size.y, size.x * (int) sizeof *pixels);

  cairo_surface_set_user_data (surface, &key, pixels, g_free);
  return surface;
}
