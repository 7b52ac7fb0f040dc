#include "mw-mask.h"

#include "mw-bitmap.h"
#include "mw-format.h"

#include <glib/gi18n.h>

#define TAB_WIDTH 8

static MwMap *
read_png (GBytes *bytes, GError **error)
{
  g_auto (MwBitmap) bitmap = { 0 };

  if (!mw_bitmap_init (&bitmap, bytes, error))
    return NULL;

  MwMap *mask = mw_mask_new (bitmap.width, bitmap.height);

  for (gsize i = 0; i < mw_map_area (mask); i++)
    {
      const guint8 *color = bitmap.colors[bitmap.pixels[i]];

      if (30 * color[0] + 59 * color[1] + 11 * color[2] < 100 * 128)
        mask->cells[i] = MW_ALL_WALLS;
    }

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
      mw_fail (error, MW_ERROR_INPUT, _ ("A mask is a PNG picture or a text, not %s"),
               _ (format->label));
      return NULL;
    }

  g_autoptr (MwMap) mask = format != NULL ? read_png (bytes, error) : read_text (bytes, error);

  if (mask == NULL || mw_maze_count_cells (mask, MW_CELL_OPEN) > 0)
    return g_steal_pointer (&mask);

  mw_fail (error, MW_ERROR_INPUT, "%s",
           format != NULL ? _ ("The mask is empty: no part of the picture is dark")
                          : _ ("The mask is empty: the text has only spaces"));
  return NULL;
}
