/* Finds rows of hex digits whose bits are walls, and the lines with the marks below them. */

#include "mw-guess.h"

/* In a top row, neighbours agree on their walls, and the outer wall has at most two doors. Other
 * digits can look like that too, so more of the wall must stand unless @has_marks. */
static gboolean
is_top_row (const MwLine *line, gboolean has_marks)
{
  MwSpan row = mw_line_trim (line);
  int gaps = 0, sides = 0;

  for (const char *at = row.start; at < row.end; at++)
    {
      int walls = g_ascii_xdigit_value (*at);

      if (at > row.start
          && (g_ascii_xdigit_value (at[-1]) >> MW_SIDE_RIGHT & 1) != walls >> MW_SIDE_LEFT)
        return FALSE;
      gaps += !(walls & MW_SIDE_BIT (MW_SIDE_TOP));
      sides += (at == row.start && walls >> MW_SIDE_LEFT)
               + (at + 1 == row.end && (walls >> MW_SIDE_RIGHT & 1));
    }

  return gaps <= sides && (has_marks || (sides > 0 && gaps <= (row.end - row.start) / 2));
}

static gboolean
is_point (const MwLine *line)
{
  MwSpan numbers[2];

  return mw_line_has_only (line, "0123456789, ")
         && mw_span_find_numbers (mw_line_get_span (line), numbers) > 0;
}

static gboolean
has_points_below (const GArray *lines, guint end)
{
  return end + MW_N_ROLES < lines->len && mw_line_is_blank (mw_lines_get (lines, end))
         && is_point (mw_lines_get (lines, end + 1)) && is_point (mw_lines_get (lines, end + 2));
}

/* Returns the longest run of rows, which is empty if there is none. */
static MwLineRange
find_rows (const GArray *lines)
{
  MwLineRange longest = { 0 };

  for (MwLineRange run = { 0 }; run.first < lines->len; run.first = ++run.end)
    {
      while (run.end < lines->len
             && mw_line_has_only (mw_lines_get (lines, run.end), MW_HEX_DIGITS))
        run.end++;
      while (run.first < run.end
             && !is_top_row (mw_lines_get (lines, run.first),
                             run.first == 0 && has_points_below (lines, run.end)))
        run.first++;
      if (run.end - run.first > longest.end - longest.first)
        longest = run;
    }

  return longest;
}

/* Rows of other tiles, such as “FFF” over “F0F”, may be digits as well. */
MwFit
mw_guess_hex_fits (const MwFormat *format, const MwText *text, gboolean is_named)
{
  MwLineRange rows = find_rows (text->lines);

  if (rows.end == rows.first)
    return MW_FIT_NONE;

  MwSpan top = mw_line_trim (mw_lines_get (text->lines, rows.first)),
         next = mw_line_trim (mw_lines_get (text->lines, MIN (rows.first + 1, rows.end - 1)));
  gboolean is_alone = rows.end - rows.first == 1;

  for (int x = 0; !is_alone && x < MIN (top.end - top.start, next.end - next.start); x++)
    if ((g_ascii_xdigit_value (top.start[x]) >> MW_SIDE_BOTTOM & 1)
        != (g_ascii_xdigit_value (next.start[x]) & 1))
      return MW_FIT_NONE;

  gboolean is_all =
      rows.first <= text->drawing.first
      && (rows.end >= text->drawing.end || mw_line_is_blank (mw_lines_get (text->lines, rows.end)));
  gboolean has_points =
      rows.end + 1 < text->lines->len && is_point (mw_lines_get (text->lines, rows.end + 1));

  return (is_all && (!is_alone || has_points)) || (has_points && !text->lines_up)
                 || rows.end - rows.first
                        >= (text->lines_up ? MAX (2, (text->drawing.end - text->drawing.first) / 2)
                                           : 2)
             ? MW_FIT_OWN
             : MW_FIT_NONE;
}

MwLineRange
mw_guess_hex_lines (const MwText *text)
{
  MwLineRange rows = find_rows (text->lines);
  guint end = rows.end;

  if (rows.end == rows.first)
    return text->drawing;

  for (guint i = end, points = 0; i < text->lines->len; i++)
    {
      const MwLine *line = mw_lines_get (text->lines, i);

      if (points < MW_N_ROLES ? is_point (line)
                              : points == MW_N_ROLES && mw_line_has_only (line, "NESW"))
        {
          points++;
          end = i + 1;
        }
      else if (i > rows.end || !mw_span_is_empty (mw_line_trim (line)))
        break;
    }

  return mw_text_get_range (text, rows.first, end);
}
