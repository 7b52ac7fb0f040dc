/* Finds the rows of a tile grid, its header, and what separates its tiles. */

#include "mw-ascii.h"
#include "mw-tile-grid.h"

#include <glib/gi18n.h>

#define MOVINGAI_LINES 4

/* Recognises an array as JSON or source code has it: “[[1,”, “['#',”, “maze = [”, “"maze": [[”. */
static gboolean
opens_array (const MwLine *line, const char *end)
{
  MwSpan drawn = mw_line_trim (line);
  const char *at = memchr (drawn.start, '[', drawn.end - drawn.start);

  if (at == NULL)
    return FALSE;

  gboolean is_named = at == drawn.start || memchr (drawn.start, '=', at - drawn.start) != NULL;
  gboolean has_key = memchr (drawn.start, ':', at - drawn.start) != NULL;

  at = mw_skip_white (at + 1, end);
  if (at < end && *at == '[' && (is_named || has_key))
    at = mw_skip_white (at + 1, end);
  else if (!is_named)
    return FALSE;

  return at < end && mw_is_one_of ((guchar) *at, "0123456789\"'tfTF");
}

static gboolean
opens_movingai (const GArray *lines, guint index)
{
  return index + MOVINGAI_LINES <= lines->len
         && mw_span_has_prefix (mw_line_trim (mw_lines_get (lines, index)), "type ")
         && mw_span_equal_text (mw_line_trim (mw_lines_get (lines, index + MOVINGAI_LINES - 1)),
                                "map");
}

MwLineRange
mw_tile_grid_find_own_lines (const MwText *text)
{
  guint first = 0, end = 0;
  int depth = 0;

  for (; first < text->drawing.end
         && !opens_array (mw_lines_get (text->lines, first), mw_input_end (&text->whole));
       first++)
    if (opens_movingai (text->lines, first))
      {
        for (end = first + MOVINGAI_LINES;
             end < text->lines->len && mw_ascii_measure_line (mw_lines_get (text->lines, end)) > 0
             && *mw_line_trim (mw_lines_get (text->lines, end)).start != '`';)
          end++;
        return mw_text_get_range (text, first, end);
      }

  for (end = first; first < text->drawing.end && end < text->lines->len; end++)
    {
      MwSpan line = mw_line_trim (mw_lines_get (text->lines, end));

      if (depth <= 0 && end > first && !mw_span_has_prefix (line, "["))
        break;
      for (const char *at = line.start; at < line.end; at++)
        depth += (*at == '[') - (*at == ']');
    }

  return end > first && (end > text->drawing.first || !text->lines_up)
             ? mw_text_get_range (text, first, end)
             : (MwLineRange){ 0 };
}

gboolean
mw_tile_grid_is_size_line (const MwLine *line, int drawing_width)
{
  MwSpan numbers[2];

  return mw_span_find_numbers (mw_line_get_span (line), numbers) > 0
         && mw_ascii_measure_line (line) < drawing_width;
}

static void
add_row (GArray *lines, const char *start, const char *end)
{
  MwLine row = { start, end - start };

  g_array_append_val (lines, row);
}

/* The rows are the innermost arrays or, if there is only one, its strings. */
static gboolean
list_arrays (MwTileGrid *grid, GArray *lines, GError **error)
{
  g_autoptr (GArray) strings = g_array_new (FALSE, FALSE, sizeof (MwLine));
  const char *end = mw_input_end (grid->input), *opened = NULL,
             *first = memchr (grid->input->text, '[', grid->input->length);
  int depth = 0, deepest = 0;

  for (const char *at = first, *quote = NULL; at < end; at++)
    if (quote != NULL && *at == *quote)
      {
        if (deepest == 1)
          add_row (strings, quote + 1, at);
        quote = NULL;
      }
    else if (quote == NULL && (*at == '"' || *at == '\''))
      quote = at;
    else if (quote == NULL && *at == '[')
      {
        opened = mw_skip_white (at + 1, end);
        depth++;
        deepest = MAX (deepest, depth);
      }
    else if (quote == NULL && *at == ']')
      {
        const char *last = at;

        while (opened != NULL && last > opened && (g_ascii_isspace (last[-1]) || last[-1] == ','))
          last--;
        if (opened != NULL)
          add_row (lines, opened, last);
        opened = NULL;
        depth--;
      }

  if (depth != 0)
    return mw_fail_at (error, mw_input_locate (grid->input, first),
                       _ ("This “%c” is never closed; the file may be cut off"), '[');

  grid->is_array = TRUE;
  if (lines->len == 1 && deepest == 1 && strings->len > 1)
    g_array_append_vals (g_array_set_size (lines, 0), strings->data, strings->len);
  else
    grid->delimiter = lines->len > 0 && mw_line_contains (mw_lines_get (lines, 0), ',') ? ',' : ' ';

  return TRUE;
}

static void
take_header (MwTileGrid *grid, GArray *lines)
{
  int width = mw_ascii_measure_lines (lines);
  guint count = 0;

  if (opens_movingai (lines, 0))
    {
      grid->header = MW_HEADER_MOVINGAI;
      for (count = 1; count < MOVINGAI_LINES; count++)
        {
          MwSpan line = mw_line_trim (mw_lines_get (lines, count)), numbers[2];
          gboolean is_width = mw_span_has_prefix (line, "width");

          mw_span_take (&line, (int) strlen ("height"));
          if (mw_span_find_numbers (line, numbers) == 1)
            grid->numbers[is_width] = numbers[0];
        }
    }

  /* Further lines of numbers, such as where to start, are kept but ignored. */
  for (; grid->header != MW_HEADER_MOVINGAI && count + 1 < lines->len
         && mw_tile_grid_is_size_line (mw_lines_get (lines, count), width);
       count++)
    if (count == 0)
      {
        grid->header = MW_HEADER_SIZE;
        if (mw_span_find_numbers (mw_line_get_span (mw_lines_get (lines, 0)), grid->numbers) == 1)
          grid->numbers[1] = grid->numbers[0];
      }

  g_array_remove_range (lines, 0, count);
}

/* “##  ##” is three tiles, each written twice. */
static gboolean
is_doubled (const GArray *lines)
{
  for (guint y = 0; y < lines->len; y++)
    for (MwSpan rest = mw_line_get_span (mw_lines_get (lines, y)); !mw_span_is_empty (rest);)
      {
        gunichar first = mw_span_next (&rest), second = mw_span_next (&rest);

        if (first != second && (mw_ascii_get_role (first) == MW_N_ROLES || second != ' '))
          return FALSE;
      }

  return lines->len > 2 && mw_ascii_measure_lines (lines) >= 8;
}

static void
choose_separator (MwTileGrid *grid, const GArray *lines, const char *separator)
{
  gboolean is_chosen = !g_str_equal (separator, "auto");
  g_autofree char *found = is_chosen        ? g_strdup (separator)
                           : grid->is_array ? g_strdup ("")
                                            : mw_ascii_find_separator (lines);

  if (grid->delimiter == 0 && *found == ' ')
    grid->gap = (int) strlen (found);
  else if (grid->delimiter == 0)
    grid->delimiter = *found;

  grid->repeats = !is_chosen && grid->delimiter == 0 && grid->gap == 0
                          && grid->header == MW_HEADER_NONE && is_doubled (lines)
                      ? 2
                      : 1;

  const MwLine *first = mw_lines_get (lines, 0);

  for (gsize i = 0; grid->delimiter != 0 && grid->delimiter != ' ' && i + 2 < first->length; i++)
    grid->gap |= first->text[i] == grid->delimiter && first->text[i + 1] == ' '
                 && first->text[i + 2] != grid->delimiter;
}

static gboolean
has_tiles (const MwLine *line, char delimiter)
{
  for (gsize i = 0; i < line->length; i++)
    if (line->text[i] != delimiter && line->text[i] != ' ')
      return TRUE;

  return FALSE;
}

/* Spreadsheets add empty rows at the end, and some programs one after each row. */
static void
drop_empty_rows (GArray *lines, char delimiter)
{
  guint skipped = 1;

  while (lines->len > 1 && !has_tiles (mw_lines_get (lines, lines->len - 1), delimiter))
    g_array_set_size (lines, lines->len - 1);
  while (skipped < lines->len && mw_line_is_blank (mw_lines_get (lines, skipped)))
    skipped += 2;
  if (skipped < lines->len)
    return;

  for (guint y = 0; y < lines->len; y += 2)
    g_array_index (lines, MwLine, y / 2) = *mw_lines_get (lines, y);
  g_array_set_size (lines, (lines->len + 1) / 2);
}

static void
list_rows (MwTileGrid *grid, const GArray *lines)
{
  gboolean has_trailing_delimiters = grid->delimiter != 0;

  for (guint y = 0; y < lines->len; y++)
    {
      MwSpan row = mw_line_get_span (mw_lines_get (lines, y));

      if (!grid->is_array)
        mw_span_drop_spaces (&row);
      has_trailing_delimiters &= !mw_span_is_empty (row) && row.end[-1] == grid->delimiter;
      g_array_append_val (grid->rows, row);
    }

  for (guint y = 0; y < lines->len && has_trailing_delimiters; y++)
    g_array_index (grid->rows, MwSpan, y).end--;
}

gboolean
mw_tile_grid_find_rows (MwTileGrid *grid, const MwInput *input, const char *separator,
                        GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (MwLine));
  MwLine line = { 0 };

  *grid = (MwTileGrid){ .input = input, .rows = g_array_new (FALSE, FALSE, sizeof (MwSpan)) };
  if (!mw_input_check_utf8 (input, error))
    return FALSE;

  if (mw_input_next_line (input, &line) && opens_array (&line, mw_input_end (input)))
    {
      if (!list_arrays (grid, lines, error))
        return FALSE;
    }
  else
    {
      for (line = (MwLine){ 0 }; mw_input_next_line (input, &line);)
        g_array_append_val (lines, line);
      take_header (grid, lines);
    }

  if (lines->len == 0)
    return mw_fail_at (error, mw_input_locate (input, mw_input_end (input)),
                       _ ("There are no rows of tiles; the file may be cut off"));

  choose_separator (grid, lines, separator);
  if (grid->delimiter != 0 && !grid->is_array)
    drop_empty_rows (lines, grid->delimiter);
  list_rows (grid, lines);
  grid->height = (int) lines->len;
  return TRUE;
}
