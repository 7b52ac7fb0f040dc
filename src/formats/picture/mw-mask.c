#include "mw-mask.h"

#include "mw-format.h"
#include "mw-pixels.h"

#include <glib/gi18n.h>

#define TAB_WIDTH 8
#define WHITE 0xffffff
#define TRANSPARENT 0xffffffff
/* A pixel that is nearer to the background than this is part of it. */
#define MIN_CONTRAST 24
/* What covers less than this share of its silhouette is an outline, and is filled. */
#define MAX_OUTLINE_SHARE 0.3
#define ENCLOSED (MW_CELL_OUTSIDE | MW_ALL_WALLS)
#define AROUND MW_CELL_OUTSIDE

/* The background is transparent or white if some of the edge is. Otherwise it has the colour of the
 * corners, unless the whole picture has that. */
static MwPixel
find_background (const MwPicture *picture)
{
  MwPixel corner = mw_picture_get_pixel (picture, 0, 0), background = corner;
  int width = picture->width, height = picture->height;

  for (int i = 0; i < 2 * (width + height) && background != TRANSPARENT; i++)
    {
      MwPixel pixel = i / 2 < width
                          ? mw_picture_get_pixel (picture, i / 2, i % 2 * (height - 1))
                          : mw_picture_get_pixel (picture, i % 2 * (width - 1), i / 2 - width);

      if (pixel == TRANSPARENT || mw_pixel_compare (pixel, WHITE) < MIN_CONTRAST / 2)
        background = pixel == TRANSPARENT ? pixel : WHITE;
    }

  MW_FOR_EACH_CELL (at, MW_RECT (0, 0, width, height))
    if (mw_pixel_compare (mw_picture_get_pixel (picture, at.x, at.y), corner) >= MIN_CONTRAST)
      return background;

  return background == TRANSPARENT ? background : WHITE;
}

/* A smoothed pixel on the rim of the shape belongs to it if the shape covers half of it. */
static gboolean
is_in_shape (const MwPicture *picture, MwPoint at, MwPixel background)
{
  MwPixel pixel = mw_picture_get_pixel (picture, at.x, at.y);
  int contrast = pixel == background ? 0 : mw_pixel_compare (pixel, background), least = 0xff,
      most = 0;

  if (contrast < MIN_CONTRAST || 2 * contrast > 0xff)
    return contrast >= MIN_CONTRAST;

  MW_FOR_EACH_CELL (near, mw_rect_intersect (mw_rect_around (at, 1),
                                             MW_RECT (0, 0, picture->width, picture->height)))
    {
      int other = mw_pixel_compare (mw_picture_get_pixel (picture, near.x, near.y), background);

      least = MIN (least, other);
      most = MAX (most, other);
    }

  return least >= MIN_CONTRAST || 2 * contrast > most;
}

/* Marks the background that reaches the edge as AROUND, a run at a time, and returns its area. */
static gsize
mark_surroundings (MwMap *mask)
{
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (MwPoint));
  gsize area = 0;

  for (int i = 0; i < mw_maze_count_outer_walls (mask); i++)
    g_array_append_vals (stack, &(MwPoint[]){ mw_maze_get_outer_wall (mask, i).cell }, 1);

  while (stack->len > 0)
    {
      MwPoint at = g_array_index (stack, MwPoint, --stack->len);
      guint8 *row = mask->cells + mw_map_index (mask, MW_POINT (0, at.y));

      while (at.x > 0 && row[at.x] == ENCLOSED && row[at.x - 1] == ENCLOSED)
        at.x--;
      for (int x = at.x; x < mask->width && row[x] == ENCLOSED; row[x++] = AROUND, area++)
        for (int step = at.y > 0 ? -1 : 1; step <= (at.y + 1 < mask->height); step += 2)
          if (row[x + step * mask->width] == ENCLOSED
              && (x == at.x || row[x - 1 + step * mask->width] != ENCLOSED))
            g_array_append_vals (stack, &MW_POINT (x, at.y + step), 1);
    }

  return area;
}

static MwMap *
read_picture (GBytes *bytes, GError **error)
{
  g_autoptr (MwPicture) picture = mw_picture_decode (bytes, NULL, error);

  if (picture == NULL)
    return NULL;

  MwMap *mask = mw_mask_new (picture->width, picture->height);
  MwPixel background = find_background (picture);
  double drawn = 0;

  MW_FOR_EACH_CELL (at, mw_map_bounds (mask))
    if (is_in_shape (picture, at, background))
      {
        mask->cells[mw_map_index (mask, at)] = MW_ALL_WALLS;
        drawn++;
      }

  gboolean is_outline =
      drawn < MAX_OUTLINE_SHARE * (double) (mw_map_area (mask) - mark_surroundings (mask));

  for (gsize i = 0; i < mw_map_area (mask); i++)
    mask->cells[i] =
        is_outline && mask->cells[i] == ENCLOSED ? MW_ALL_WALLS : mask->cells[i] | MW_ALL_WALLS;

  return mask;
}

/* Returns the column of the last visible character. @row may be NULL. */
static gint64
read_line (const MwLine *line, guint8 *row)
{
  gint64 column = 0, width = 0;

  for (const char *at = line->text; at < mw_line_end (line); at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      column +=
          character == '\t' ? TAB_WIDTH - column % TAB_WIDTH : !g_unichar_iszerowidth (character);
      if (g_unichar_isspace (character) || g_unichar_iszerowidth (character))
        continue;

      width = column;
      if (row != NULL)
        row[column - 1] = MW_ALL_WALLS;
    }

  return width;
}

static MwMap *
read_text (GBytes *bytes, GError **error)
{
  g_auto (MwInput) input = { 0 };
  gint64 width = 1;
  int height = 1;

  if (!mw_input_init (&input, bytes, error) || !mw_input_check_utf8 (&input, error))
    return NULL;

  for (MwLine line = { 0 }; mw_input_next_line (&input, &line);)
    {
      gint64 length = read_line (&line, NULL);

      width = MAX (width, length);
      height = length > 0 ? line.number : height;
    }

  if (!mw_kind_check_size (MW_KIND_MAZE, width, height, error))
    return NULL;

  MwMap *mask = mw_mask_new ((int) width, height);

  for (MwLine line = { 0 }; mw_input_next_line (&input, &line) && line.number <= height;)
    read_line (&line, mask->cells + mw_map_index (mask, MW_POINT (0, line.number - 1)));

  return mask;
}

MwMap *
mw_mask_read (GBytes *bytes, GError **error)
{
  const MwFormat *format =
      mw_format_for_signature (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  if (format != NULL && !format->is_raster)
    {
      mw_fail (error, MW_ERROR_INPUT, _ ("A mask is a picture or a text, not %s"),
               _ (format->label));
      return NULL;
    }

  g_autoptr (MwMap) mask = format != NULL ? read_picture (bytes, error) : read_text (bytes, error);

  if (mask == NULL || mw_maze_count_cells (mask, MW_CELL_OPEN) > 0)
    return g_steal_pointer (&mask);

  mw_fail (error, MW_ERROR_INPUT, "%s",
           format != NULL ? _ ("The mask is empty: the picture has only background")
                          : _ ("The mask is empty: the text has only spaces"));
  return NULL;
}
