/* Cuts the rows of a grid into tokens. */

#include "mw-guess.h"

#include <glib/gi18n.h>

#define MAX_FIELD_BYTES 64
#define ZERO_WIDTH_JOINER 0x200d

/* Skin tones, variation selectors and joined characters belong to the emoji before them. */
static void
skip_modifiers (MwSpan *rest)
{
  for (MwSpan next = *rest; !mw_span_is_empty (next) && (guchar) *next.start >= 0x80; *rest = next)
    {
      gunichar character = mw_span_next (&next);

      if (character == ZERO_WIDTH_JOINER)
        mw_span_next (&next);
      else if (character != 0xfe0f && (character < 0x1f3fb || character > 0x1f3ff))
        return;
    }
}

static inline MwSpan
take_tile (const MwTileGrid *grid, MwSpan *rest, gboolean is_even)
{
  if (grid->delimiter != 0)
    {
      if (grid->is_array)
        rest->start = mw_skip_white (rest->start, rest->end);

      MwSpan field = mw_span_take_field (rest, grid->delimiter), trimmed = mw_span_trim (field);

      return mw_span_is_empty (trimmed) && grid->gap == 0 ? field : trimmed;
    }

  MwSpan tile = *rest;
  gunichar character = mw_span_next (rest);

  if (!is_even)
    skip_modifiers (rest);
  if (grid->is_double && !g_unichar_iswide (character))
    mw_span_next (rest);
  tile.end = rest->start;

  for (int i = 0; i < grid->gap; i++)
    if (mw_span_next (rest) != ' ')
      tile.end = rest->start;

  return tile;
}

MwSpan
mw_tile_grid_take (const MwTileGrid *grid, MwSpan *rest)
{
  return take_tile (grid, rest, FALSE);
}

/* Accepts fields as programs print them, such as “"#"”, “true”, “1.0” and “１”. */
static char *
dup_token (const MwTileGrid *grid, MwSpan tile)
{
  if (grid->delimiter != 0 && tile.end - tile.start >= 2
      && mw_is_one_of ((guchar) *tile.start, "\"'") && tile.end[-1] == *tile.start)
    tile = (MwSpan){ tile.start + 1, tile.end - 1 };
  tile = mw_span_trim (tile);

  MwSpan rest = tile;
  gunichar character = mw_span_next (&rest);
  g_autofree char *text = mw_span_dup (tile);
  double number = g_ascii_strtod (text, NULL);

  if (grid->delimiter != 0 && g_unichar_isdigit (character))
    character = '0' + g_unichar_digit_value (character);
  skip_modifiers (&rest);
  if (mw_span_is_empty (rest) || grid->is_double || character == 0)
    return g_ucs4_to_utf8 (&(gunichar){ character != 0 ? character : 0xfffd }, 1, NULL, NULL, NULL);
  if (mw_span_is_number (tile) && ABS (number) < G_MAXINT && number == (int) number)
    return g_strdup_printf ("%d", (int) number);
  if (g_ascii_strcasecmp (text, "true") == 0 || g_ascii_strcasecmp (text, "false") == 0)
    return g_strdup (g_ascii_tolower (*text) == 't' ? "1" : "0");

  return g_steal_pointer (&text);
}

static guint8
intern (MwTileGrid *grid, MwSpan tile, GError **error)
{
  for (guint id = 1; id < grid->table.legend->len; id++)
    if (mw_spans_equal (mw_legend_get (grid->table.legend, id)->spelling, tile))
      return id;

  g_autofree char *token = tile.end - tile.start <= MAX_FIELD_BYTES ? dup_token (grid, tile) : NULL;
  guint8 id = token != NULL ? mw_token_table_intern (&grid->table, token, -1, error) : 0;
  MwLegendEntry *entry = mw_legend_get (grid->table.legend, id);

  if (token == NULL)
    mw_fail (error, MW_ERROR_UNKNOWN_FORMAT, _ ("This field is too long for a tile"));
  if (id == MW_MISSING_TOKEN)
    mw_error_locate (error, mw_input_locate (grid->input, tile.start));
  else if (entry->spelling.start == NULL)
    entry->spelling = tile;

  return id;
}

/* Returns whether the tiles of @row are all as many characters apart, which saves walking it. */
static gboolean
is_evenly_spaced (const MwTileGrid *grid, MwSpan row)
{
  return grid->delimiter == 0 && !grid->is_double && !mw_span_contains (row, '\xef')
         && !mw_span_contains (row, '\xf0');
}

/* A delimiter at the end of a row has an empty field after it. */
int
mw_tile_grid_count (const MwTileGrid *grid, MwSpan row)
{
  int count = grid->delimiter != 0 && !mw_span_is_empty (row) && row.end[-1] == grid->delimiter;

  if (is_evenly_spaced (grid, row))
    return (int) ((mw_span_count (row) + grid->gap) / (1 + grid->gap));

  for (; !mw_span_is_empty (row); count++)
    mw_tile_grid_take (grid, &row);

  return count;
}

static MwLocation
locate (const MwTokenTable *table, MwPoint tile)
{
  const MwTileGrid *grid = (const MwTileGrid *) table;
  MwSpan rest = mw_tile_grid_get_row (grid, tile.y);

  for (int x = 0; x < tile.x; x++)
    mw_tile_grid_take (grid, &rest);

  return mw_input_locate (grid->input, mw_tile_grid_take (grid, &rest).start);
}

static gboolean
cut_row (MwTileGrid *grid, int y, int count, GError **error)
{
  MwSpan rest = mw_tile_grid_get_row (grid, y);
  guint8 *ids = grid->table.ids + (gsize) y * grid->table.width, ids_by_byte[256] = { 0 };
  gboolean is_even = is_evenly_spaced (grid, rest);

  for (int x = 0; x < count; x++)
    {
      MwSpan tile = { rest.start, rest.start + 1 };

      /* Most tiles are one byte, with at most a space after it. */
      if (is_even && (guchar) *rest.start < 0x80
          && (grid->gap == 0 || (grid->gap == 1 && tile.end < rest.end && *tile.end == ' ')))
        rest.start += 1 + grid->gap;
      else
        tile = take_tile (grid, &rest, is_even);

      guint8 *id = tile.end - tile.start == 1 ? &ids_by_byte[(guchar) *tile.start] : &ids[x];

      if (*id == MW_MISSING_TOKEN && (*id = intern (grid, tile, error)) == MW_MISSING_TOKEN)
        return FALSE;
      ids[x] = *id;
    }

  return TRUE;
}

gboolean
mw_tile_grid_init (MwTileGrid *grid, const MwSourceFile *source, MwProgress *progress,
                   GError **error)
{
  const MwOptions *options = source->import_options;

  if (!mw_tile_grid_find_rows (
          grid, &source->input,
          options != NULL ? mw_options_get_text (options, "separator") : "auto", error))
    return FALSE;

  int width = 0, height = (int) grid->rows->len;
  g_autofree int *counts = g_new (int, height);

  for (int y = 0; y < height; y++)
    {
      counts[y] = mw_tile_grid_count (grid, mw_tile_grid_get_row (grid, y));
      width = MAX (width, counts[y]);
    }

  if (!mw_token_table_init (&grid->table, width, height, error))
    return mw_error_locate (error, locate (&grid->table, MW_POINT (0, 0)));

  grid->table.locate = locate;
  for (int y = 0; y < height; y++)
    if (!cut_row (grid, y, counts[y], error) || !mw_progress_report (progress, y, height, error))
      return FALSE;

  return TRUE;
}

void
mw_tile_grid_clear (MwTileGrid *grid)
{
  g_clear_pointer (&grid->rows, g_array_unref);
  mw_token_table_clear (&grid->table);
}
