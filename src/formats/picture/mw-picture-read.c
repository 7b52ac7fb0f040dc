/* Opens a picture: an export by its label, and any other by searching its pixels. */

#include "mw-picture-read.h"

#include "mw-picture-search.h"
#include "mw-png-label.h"

#include <glib/gi18n.h>

/* Parses "WxH" into the size of @rect, after "X,Y," if @has_corner. An empty text gives zeros. */
static gboolean
parse_rect (const char *text, gboolean has_corner, MwRect *rect)
{
  g_auto (GStrv) parts =
      g_regex_split_simple (has_corner ? "^([0-9]{1,5}),([0-9]{1,5}),([0-9]{1,5})x([0-9]{1,5})$"
                                       : "^()()([0-9]{1,5})x([0-9]{1,5})$",
                            text, 0, 0);
  int numbers[4] = { 0 };

  for (int i = 0; i < 4 && g_strv_length (parts) > 4; i++)
    numbers[i] = (int) g_ascii_strtoll (parts[i + 1], NULL, 10);

  *rect = MW_RECT (numbers[0], numbers[1], numbers[2], numbers[3]);
  return *text == '\0' || !mw_rect_is_empty (*rect);
}

static gboolean
check_cells (const char *text, GError **error)
{
  MwRect rect;

  if (!parse_rect (text, FALSE, &rect))
    return mw_fail (error, MW_ERROR_OPTION, _ ("Give the cells across and down, as in 30x20"));

  return *text == '\0' || mw_kind_check_size (MW_KIND_MAZE, rect.width, rect.height, error);
}

static gboolean
check_crop (const char *text, GError **error)
{
  return parse_rect (text, TRUE, &(MwRect){ 0 })
         || mw_fail (error, MW_ERROR_OPTION,
                     _ ("Give the top left corner and the size in pixels, as in 10,40,600x400"));
}

static const MwOptionSpec option_cells = {
  "cells",        N_ ("Cells"), N_ ("The grid of a picture, as WxH"),
  MW_OPTION_TEXT, "",           .check = check_cells
};
static const MwOptionSpec option_crop = {
  "crop",         N_ ("Crop"), N_ ("The part of a picture that is the maze, as X,Y,WxH"),
  MW_OPTION_TEXT, "",          .check = check_crop
};

const MwOptionSpec *const mw_picture_read_options[] = { &option_cells, &option_crop, NULL };

gboolean
mw_picture_read (MwSourceFile *source, MwProgress *progress, GError **error)
{
  g_auto (MwPngLabel) label = { 0 };
  MwRect cells = { 0 }, crop = { 0 };

  if (source->import_options != NULL && mw_options_find (source->import_options, "cells") != NULL)
    {
      parse_rect (mw_options_get_text (source->import_options, "cells"), FALSE, &cells);
      parse_rect (mw_options_get_text (source->import_options, "crop"), TRUE, &crop);
    }
  if (cells.width == 0 && crop.width == 0 && !mw_png_read_label (source->bytes, &label, error))
    return FALSE;
  if ((source->map = mw_png_label_read_maze (&label, source->bytes, progress)) != NULL)
    return TRUE;

  g_autoptr (MwPicture) whole = mw_picture_decode (source->bytes, progress, error);
  g_autoptr (MwPicture) part =
      whole != NULL && crop.width > 0 ? mw_picture_crop (whole, crop, error) : NULL;
  const MwPicture *picture = crop.width > 0 ? part : whole;

  return picture != NULL
         && mw_picture_find_maze (picture, MW_POINT (cells.width, cells.height), source, progress,
                                  error);
}
