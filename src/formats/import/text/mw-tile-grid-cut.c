/* Cuts the rows of a grid into tiles, and counts each distinct one. */

#include "mw-tile-grid.h"

#include <glib/gi18n.h>

#define NO_TILE ((gunichar) -1)

static MwSpan
take_field (const MwTileGrid *grid, MwSpan *rest)
{
  if (grid->is_array)
    rest->start = mw_skip_white (rest->start, rest->end);

  gboolean is_quoted = rest->end - rest->start > 2 && mw_is_one_of ((guchar) *rest->start, "\"'")
                       && rest->start[2] == *rest->start;
  MwSpan field = { rest->start, rest->start + 3 * is_quoted };

  while (field.end < rest->end && *field.end != grid->delimiter)
    field.end++;
  rest->start = MIN (field.end + 1, rest->end);

  MwSpan trimmed = mw_span_trim (field);

  return mw_span_is_empty (trimmed) && grid->gap == 0 ? field : trimmed;
}

/* Accepts tiles as programs print them, such as “"#"”, “true” and “1.0”. */
static gunichar
read_field (MwSpan field)
{
  if (field.end - field.start >= 2 && mw_is_one_of ((guchar) *field.start, "\"'")
      && field.end[-1] == *field.start)
    field = (MwSpan){ field.start + 1, field.end - 1 };

  MwSpan rest = field;
  gunichar character = mw_span_next (&rest);

  if (mw_span_is_empty (mw_span_trim (rest))
      || (g_unichar_isdigit (character)
          && (mw_span_equal_text (rest, ".") || mw_span_equal_text (rest, ".0"))))
    return character;
  if (mw_is_one_of (character, "tT") && mw_span_equal_text (rest, "rue"))
    return '1';

  return mw_is_one_of (character, "fF") && mw_span_equal_text (rest, "alse") ? '0' : NO_TILE;
}

static inline gunichar
take_tile (const MwTileGrid *grid, MwSpan *rest, MwSpan *spelling)
{
  if (grid->delimiter != 0)
    return read_field (*spelling = take_field (grid, rest));

  spelling->start = rest->start;

  gunichar character = mw_span_next (rest);

  if (grid->repeats > 1)
    mw_span_next (rest);
  spelling->end = rest->start;

  for (int i = 0; i < grid->gap; i++)
    if (mw_span_next (rest) != ' ')
      {
        spelling->end = rest->start;
        return NO_TILE;
      }

  return character;
}

/* A delimiter at the end of a row has an empty field after it. */
static int
count_tiles (const MwTileGrid *grid, MwSpan row)
{
  int count = grid->delimiter != 0 && !mw_span_is_empty (row) && row.end[-1] == grid->delimiter,
      pitch = grid->repeats + grid->gap;

  if (grid->delimiter == 0)
    return (int) ((mw_span_count (row) + pitch - 1) / pitch);

  for (; !mw_span_is_empty (row); count++)
    take_field (grid, &row);

  return count;
}

MwLocation
mw_tile_grid_locate (const MwTileGrid *grid, MwPoint tile)
{
  MwSpan rest = mw_tile_grid_get_row (grid, tile.y), spelling;

  for (int x = 0; x <= tile.x; x++)
    take_tile (grid, &rest, &spelling);

  return mw_input_locate (grid->input, spelling.start);
}

static MwLocation
locate (const MwTokenTable *table, MwPoint tile)
{
  return mw_tile_grid_locate ((const MwTileGrid *) table, tile);
}

static guint8
intern (MwTileGrid *grid, gunichar character, MwSpan spelling)
{
  char text[6];
  guint8 id = mw_token_table_intern (&grid->table, text, g_unichar_to_utf8 (character, text), NULL);

  if (mw_legend_get (grid->table.legend, id)->spelling.start == NULL)
    mw_legend_get (grid->table.legend, id)->spelling = spelling;
  return id;
}

static gboolean
refuse_tile (const MwTileGrid *grid, MwSpan spelling, gunichar character, GError **error)
{
  g_autofree char *shown = mw_span_excerpt (spelling);
  MwLocation place = mw_input_locate (grid->input, spelling.start);

  if (character == NO_TILE)
    return mw_fail_full (error, MW_ERROR_UNKNOWN_FORMAT, place,
                         _ ("In a grid each tile is one character, but “%s” is not"), shown);

  return mw_fail_full (error, MW_ERROR_UNKNOWN_FORMAT, place,
                       _ ("There are too many different characters for a maze"));
}

static gboolean
cut_row (MwTileGrid *grid, int y, GError **error)
{
  MwSpan rest = mw_tile_grid_get_row (grid, y), spelling;
  int count = count_tiles (grid, rest);
  guint8 *ids = grid->table.ids + (gsize) y * grid->width, ids_by_byte[128] = { 0 };

  for (int x = 0; x < count; x++)
    {
      gunichar character = take_tile (grid, &rest, &spelling);

      ids[x] = character < 128 ? ids_by_byte[character] : 0;
      if (ids[x] == 0
          && (character == NO_TILE || (ids[x] = intern (grid, character, spelling)) == 0))
        return refuse_tile (grid, spelling, character, error);
      if (character < 128)
        ids_by_byte[character] = ids[x];
    }

  return TRUE;
}

gboolean
mw_tile_grid_init (MwTileGrid *grid, const MwSourceFile *source, MwProgress *progress,
                   GError **error)
{
  const char *separator = source->import_options != NULL
                              ? mw_options_get_text (source->import_options, "separator")
                              : "auto";

  if (!mw_tile_grid_find_rows (grid, &source->input, separator, error))
    return FALSE;

  for (int y = 0; y < grid->height; y++)
    grid->width = MAX (grid->width, count_tiles (grid, mw_tile_grid_get_row (grid, y)));

  if (!mw_token_table_init (&grid->table, grid->width, grid->height, error))
    return mw_error_locate (error, mw_tile_grid_locate (grid, MW_POINT (0, 0)));

  grid->table.locate = locate;
  for (int y = 0; y < grid->height; y++)
    if (!cut_row (grid, y, error) || !mw_progress_report (progress, y, grid->height, error))
      return FALSE;

  return TRUE;
}

void
mw_tile_grid_clear (MwTileGrid *grid)
{
  g_clear_pointer (&grid->rows, g_array_unref);
  mw_token_table_clear (&grid->table);
}
