/* Finds the rows of a tile grid, its header, and what separates its tiles. */

#include "mw-guess.h"

#include <glib/gi18n.h>

#define MOVINGAI_LINES 4

/* Returns the first bracket of an array as source code has it, such as “[[1,”, “maze = ['#',” or
 * “int maze[2][9] = {{”, or NULL if @line opens none. */
static const char *
find_array (const MwLine *line, const char *end)
{
  MwSpan drawn = mw_line_trim (line);
  const char *equals = memchr (drawn.start, '=', drawn.end - drawn.start);
  const char *from = equals != NULL && equals > drawn.start ? equals : drawn.start, *open = NULL;
  gboolean is_bare =
      mw_span_has_prefix (drawn, "{")
      && mw_span_has_prefix ((MwSpan){ mw_skip_white (drawn.start + 1, end), end }, "{");

  for (const char *bracket = "{[("; *bracket != '\0' && open == NULL; bracket++)
    if (*bracket != '{' || from == equals || is_bare)
      open = memchr (from, *bracket, drawn.end - from);
  if (open == NULL)
    return NULL;

  const char *at = mw_skip_white (open + 1, end);
  gboolean is_named = open == drawn.start || from == equals;
  gboolean is_nested = at < end && (*at == *open || *at == '(');

  if (is_nested && (is_named || mw_span_contains ((MwSpan){ from, open }, ':') || open[-1] == '('))
    at = mw_skip_white (at + 1, end);
  else if (!is_named || *open == '('
           || (*open == '{' && !mw_span_contains ((MwSpan){ drawn.start, from }, '[')))
    return NULL;

  at += end - at > 1 && *at == '-' && g_ascii_isdigit (at[1]);
  return at < end
                 && (mw_is_one_of ((guchar) *at, "0123456789\"'tfTFS")
                     || (is_nested && end - at > 1 && at[1] == ','))
             ? open
             : NULL;
}

/* Returns 1 for a bracket that opens, -1 for one that closes, and else 0. */
static int
get_nesting (char byte)
{
  return (byte == '[' || byte == '{' || byte == '(') - (byte == ']' || byte == '}' || byte == ')');
}

static gboolean
opens_movingai (const GArray *lines, guint index)
{
  return index + MOVINGAI_LINES <= lines->len
         && mw_span_has_prefix (mw_line_trim (mw_lines_get (lines, index)), "type ")
         && mw_span_equal_text (mw_line_trim (mw_lines_get (lines, index + MOVINGAI_LINES - 1)),
                                "map");
}

/* Returns the lines of an array or of a MovingAI map, or an empty range. */
static MwLineRange
find_own_lines (const MwText *text)
{
  guint first = 0, end = 0;
  int depth = 0;

  for (; first < text->drawing.end
         && find_array (mw_lines_get (text->lines, first), mw_input_end (&text->whole)) == NULL;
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

      if (end == first)
        line.start = find_array (mw_lines_get (text->lines, first), mw_input_end (&text->whole));
      if (depth <= 0 && end > first && !mw_span_has_prefix (line, "["))
        break;
      for (const char *at = line.start; at < line.end; at++)
        depth += get_nesting (*at);
    }

  return end > first && (end > text->drawing.first || !text->lines_up)
             ? mw_text_get_range (text, first, end)
             : (MwLineRange){ 0 };
}

static gboolean
is_size_line (const MwLine *line, int drawing_width)
{
  MwSpan numbers[2];

  return mw_span_find_numbers (mw_line_get_span (line), numbers) > 0
         && mw_ascii_measure_line (line) < drawing_width;
}

MwFit
mw_tile_grid_fits (const MwFormat *format, const MwText *text, gboolean is_named)
{
  if (find_own_lines (text).end > 0)
    return MW_FIT_OWN;

  /* A grid of only a few rows may have no characters that line up, so accept the usual ones. */
  for (guint y = 0; y < text->rows->len && !text->lines_up; y++)
    if (!mw_span_has_only (mw_line_get_span (mw_lines_get (text->rows, y)),
                           "#XO.0123456789 ,;SEAB"))
      return MW_FIT_NONE;

  return text->rows->len > 1 ? MW_FIT_SHARED : MW_FIT_NONE;
}

MwLineRange
mw_tile_grid_find_lines (const MwText *text)
{
  MwLineRange own = find_own_lines (text);
  int width = mw_ascii_measure_lines (text->rows);
  guint first = text->drawing.first;

  while (first > 0 && is_size_line (mw_lines_get (text->lines, first - 1), width))
    first--;

  return own.end > 0 ? own : mw_text_get_range (text, first, text->drawing.end);
}

static void
add_row (GArray *lines, const char *start, const char *end)
{
  MwLine row = { start, end - start };

  g_array_append_val (lines, row);
}

/* The rows are the innermost arrays or, if there is only one, its strings. Comments may stand
 * between them. */
static gboolean
list_arrays (MwTileGrid *grid, const char *first, GArray *lines, GError **error)
{
  g_autoptr (GArray) strings = g_array_new (FALSE, FALSE, sizeof (MwLine));
  const char *end = mw_input_end (grid->input), *opened = NULL;
  int depth = 0, deepest = 0;

  for (const char *at = first, *quote = NULL; at < end; at++)
    if (quote != NULL && *at == *quote)
      {
        if (deepest == 1)
          add_row (strings, quote + 1, at);
        quote = NULL;
      }
    else if (quote == NULL && (opened == NULL || (opened == at && depth == 1))
             && (*at == '#' || *at == '/'))
      while (at + 1 < end && at[1] != '\n' && !(at[-1] == '*' && *at == '/'))
        at++;
    else if (quote == NULL && (*at == '"' || *at == '\''))
      quote = at;
    else if (quote == NULL && get_nesting (*at) > 0 && (depth > 0 || *at == *first))
      {
        opened = mw_skip_white (at + 1, end);
        depth++;
        deepest = MAX (deepest, depth);
      }
    else if (quote == NULL && get_nesting (*at) < 0 && depth > 0)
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
                       _ ("This “%c” is never closed; the file may be cut off"), *first);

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
         && is_size_line (mw_lines_get (lines, count), width);
       count++)
    if (count == 0)
      {
        grid->header = MW_HEADER_SIZE;
        if (mw_span_find_numbers (mw_line_get_span (mw_lines_get (lines, 0)), grid->numbers) == 1)
          grid->numbers[1] = grid->numbers[0];
      }

  g_array_remove_range (lines, 0, count);
}

/* Returns the number of a heading such as “7”, “"V7"” or “G”, or -1. */
static int
get_index (MwSpan field)
{
  MwSpan digits[2];

  field.end -= field.end - field.start > 2 && field.end[-1] == '"';
  if (field.end - field.start == 1 && g_ascii_isupper (*field.start))
    return *field.start - 'A' + 1;

  while (!mw_span_is_empty (field) && !g_ascii_isdigit (*field.start) && *field.start != '-')
    field.start++;

  return mw_span_find_numbers (field, digits) == 1 ? mw_span_get_number (digits[0]) : -1;
}

/* A printed grid may have a margin with the number of each row, and digits above its columns. */
static gboolean
drop_numbered_margin (GArray *lines)
{
  MwSpan last = mw_line_get_span (mw_lines_get (lines, lines->len - 1)), rest = last;
  int number = get_index (mw_span_take_field (&rest, ' ')), first = (int) lines->len;
  gsize margin = rest.start - last.start;

  for (; first > 0 && number >= 0 && mw_lines_get (lines, first - 1)->length >= margin; first--)
    {
      const char *text = mw_lines_get (lines, first - 1)->text;

      if (get_index (mw_span_trim ((MwSpan){ text, text + margin })) != number)
        break;
      number--;
    }

  for (int y = 0; y < first; y++)
    if (!mw_line_has_only (mw_lines_get (lines, y), "0123456789 "))
      return FALSE;
  if (number > 0 || first > 2 || lines->len - first < 4 || margin > 6 || mw_span_is_empty (rest))
    return FALSE;

  g_array_remove_range (lines, 0, first);
  for (guint y = 0; y < lines->len; y++)
    {
      g_array_index (lines, MwLine, y).text += margin;
      g_array_index (lines, MwLine, y).length -= margin;
    }

  return TRUE;
}

/* “##  ##” is three tiles, and so is “🌲  🌲”. */
static gboolean
is_double (const GArray *lines)
{
  gboolean has_narrow = FALSE, has_wide = FALSE;

  for (guint y = 0; y < lines->len; y++)
    for (MwSpan rest = mw_line_get_span (mw_lines_get (lines, y)); !mw_span_is_empty (rest);)
      {
        gunichar first = mw_span_next (&rest);
        gboolean is_wide =
            first >= 0x80 && (g_unichar_iswide (first) || g_unichar_iszerowidth (first));
        gunichar second = is_wide ? first : mw_span_next (&rest);

        has_wide |= is_wide;
        has_narrow |= !is_wide;
        if (first != second && (mw_ascii_get_role (first) == MW_N_ROLES || second != ' '))
          return FALSE;
      }

  return has_narrow && lines->len > 2 && mw_ascii_measure_lines (lines) >= (has_wide ? 4 : 8);
}

static void
choose_separator (MwTileGrid *grid, const GArray *lines, const char *separator)
{
  gboolean is_chosen = !g_str_equal (separator, "auto");
  g_autofree char *found = is_chosen        ? g_strdup (separator)
                           : grid->is_array ? g_strdup ("")
                                            : mw_guess_separator (lines);

  if (grid->delimiter == 0 && (*found == ' ' || (*found == '\0' && !is_chosen && !grid->is_array))
      && mw_guess_has_spaced_fields (lines))
    grid->delimiter = ' ';
  else if (grid->delimiter == 0 && *found == ' ')
    grid->gap = (int) strlen (found);
  else if (grid->delimiter == 0)
    grid->delimiter = *found;

  grid->is_double = !is_chosen && grid->delimiter == 0 && grid->gap == 0
                    && grid->header == MW_HEADER_NONE && is_double (lines);

  const MwLine *first = mw_lines_get (lines, 0);

  for (gsize i = 0; grid->delimiter != 0 && grid->delimiter != ' ' && i + 2 < first->length; i++)
    grid->gap |= first->text[i] == grid->delimiter && first->text[i + 1] == ' '
                 && first->text[i + 2] != grid->delimiter;
}

/* Spreadsheets add empty rows at the end, and some programs one after the first or each row. */
static void
drop_empty_rows (GArray *lines, char delimiter)
{
  guint skipped = 1;

  while (lines->len > 1
         && mw_span_has_only (mw_line_get_span (mw_lines_get (lines, lines->len - 1)),
                              (char[]){ ' ', delimiter, 0 }))
    g_array_set_size (lines, lines->len - 1);
  if (lines->len > 3 && mw_line_is_blank (mw_lines_get (lines, 1))
      && !mw_line_is_blank (mw_lines_get (lines, 3)))
    g_array_remove_index (lines, 1);
  while (skipped < lines->len && mw_line_is_blank (mw_lines_get (lines, skipped)))
    skipped += 2;
  if (skipped < lines->len)
    return;

  for (guint y = 0; y < lines->len; y += 2)
    g_array_index (lines, MwLine, y / 2) = *mw_lines_get (lines, y);
  g_array_set_size (lines, (lines->len + 1) / 2);
}

/* Some programs end each row with a delimiter, and some each row but the last. */
static void
list_rows (MwTileGrid *grid, const GArray *lines)
{
  guint trailing = 0;

  for (guint y = 0; y < lines->len; y++)
    {
      MwSpan row = mw_line_get_span (mw_lines_get (lines, y));

      if (!grid->is_array)
        mw_span_drop_spaces (&row);
      trailing += trailing == y && !mw_span_is_empty (row) && row.end[-1] == grid->delimiter;
      g_array_append_val (grid->rows, row);
    }

  if (grid->delimiter != 0
      && (trailing == lines->len
          || (trailing + 1 == lines->len
              && mw_tile_grid_count (grid, mw_tile_grid_get_row (grid, (int) trailing))
                     < mw_tile_grid_count (grid, mw_tile_grid_get_row (grid, 0)))))
    for (guint y = 0; y < trailing; y++)
      g_array_index (grid->rows, MwSpan, y).end--;
}

/* Returns how many fields of the first row or column count upwards from 0, 1 or 2, or 0 unless all
 * do. The corner is left out. */
static int
count_indexes (const MwTileGrid *grid, gboolean is_column)
{
  MwSpan top = mw_tile_grid_get_row (grid, 0);
  int count = 0, first = 0;

  for (mw_tile_grid_take (grid, &top);
       is_column ? count + 1 < (int) grid->rows->len : !mw_span_is_empty (top); count++)
    {
      MwSpan row = mw_tile_grid_get_row (grid, is_column ? count + 1 : 0);
      int index = get_index (mw_tile_grid_take (grid, is_column ? &row : &top));

      first = count == 0 ? index : first;
      if (first < 0 || first > 2 || (index != first + count && index != (first + count) % 10))
        return 0;
    }

  return count;
}

/* “0,1,2,3” can be a row of tiles, so few indexes count only if both sides have them. */
static void
drop_indexes (MwTileGrid *grid)
{
  int columns = count_indexes (grid, FALSE), rows = count_indexes (grid, TRUE);
  int least = MIN (columns, rows) > 1 ? 2 : 4;

  if (columns >= least && grid->rows->len > 1)
    g_array_remove_index (grid->rows, 0);
  for (guint y = 0; y < grid->rows->len && rows >= least; y++)
    mw_tile_grid_take (grid, &g_array_index (grid->rows, MwSpan, y));

  grid->has_indexes |= MAX (columns, rows) >= least;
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

  const char *array =
      mw_input_next_line (input, &line) ? find_array (&line, mw_input_end (input)) : NULL;

  if (array != NULL)
    {
      if (!list_arrays (grid, array, lines, error))
        return FALSE;
    }
  else
    {
      for (line = (MwLine){ 0 }; mw_input_next_line (input, &line);)
        g_array_append_val (lines, line);
      grid->has_indexes = lines->len > 0 && drop_numbered_margin (lines);
      take_header (grid, lines);
    }

  if (lines->len == 0)
    return mw_fail_at (error, mw_input_locate (input, mw_input_end (input)),
                       _ ("There are no rows of tiles; the file may be cut off"));

  choose_separator (grid, lines, separator);
  if (grid->delimiter != 0 && !grid->is_array)
    drop_empty_rows (lines, grid->delimiter);
  list_rows (grid, lines);
  if (!grid->is_array && (grid->delimiter != 0 || grid->gap > 0))
    drop_indexes (grid);
  return TRUE;
}
