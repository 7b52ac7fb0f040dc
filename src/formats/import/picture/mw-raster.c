#include "mw-raster.h"

MwRaster
mw_raster_new (const MwPicture *picture, const MwTraceGrid *grid, MwPoint scale, int margin)
{
  MwPoint size = { grid->cells.x * scale.x, grid->cells.y * scale.y };
  MwRect area = { -margin * scale.x, -margin * scale.y, size.x + 2 * margin * scale.x,
                  size.y + 2 * margin * scale.y };
  g_autofree MwPixel *pixels = mw_picture_resample (picture, grid->corners, size, area);
  MwRaster raster = { area.width, area.height, g_new0 (float, mw_rect_area (area)) };

  for (gsize i = 0; i < mw_rect_area (area); i++)
    raster.at[i] = (float) mw_pixel_get_gray (pixels[i]) / 255;

  return raster;
}

/* Blurs the rows, and turns them into columns. */
static MwRaster
blur_rows (const MwRaster *raster, int reach)
{
  MwRaster turned = { raster->height, raster->width,
                      g_new0 (float, (gsize) raster->width * raster->height) };

  for (int y = 0; y < raster->height; y++)
    {
      double sum = 0;

      for (int x = -reach - 1; x < reach; x++)
        sum += *mw_raster_get (raster, x, y);
      for (int x = 0; x < raster->width; x++)
        {
          sum += *mw_raster_get (raster, x + reach, y) - *mw_raster_get (raster, x - reach - 1, y);
          turned.at[(gsize) x * turned.width + y] = (float) (sum / (2 * reach + 1));
        }
    }

  return turned;
}

MwRaster
mw_raster_blur (const MwRaster *raster, int reach)
{
  g_auto (MwRaster) turned = blur_rows (raster, reach);

  return blur_rows (&turned, reach);
}

void
mw_raster_clear (MwRaster *raster)
{
  g_clear_pointer (&raster->at, g_free);
}
