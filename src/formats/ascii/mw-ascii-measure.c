/* Measures how wide a drawing and its parts are. */

#include "mw-ascii.h"

#include <glib/gi18n.h>

/* Walls that are further apart than this more likely enclose rooms than single cells. */
#define MAX_LIKELY_PITCH 6

int
mw_ascii_measure_line (const MwLine *line)
{
  MwSpan drawn = mw_line_get_span (line);

  mw_span_drop_spaces (&drawn);
  return (int) mw_span_count (drawn);
}

int
mw_ascii_measure_lines (const GArray *lines)
{
  int widest = 0;

  for (guint y = 0; y < lines->len; y++)
    widest = MAX (widest, mw_ascii_measure_line (mw_lines_get (lines, y)));

  return widest;
}

/* This is Euclid's algorithm, which recurses only a few dozen times at most. */
static int
find_common_divisor (int a, int b) /* NOLINT(misc-no-recursion) */
{
  return b == 0 ? a : find_common_divisor (b, a % b);
}

int
mw_ascii_find_spacing (const MwLine *line, char character, int spacing)
{
  int column = 0;

  for (const char *at = line->text; at < mw_line_end (line); at = g_utf8_next_char (at), column++)
    if (*at == character)
      spacing = find_common_divisor (spacing, column);

  return spacing;
}

static gboolean
is_horizontal (gunichar character)
{
  return character == '_' || character == 0x2500;
}

int
mw_ascii_find_pitch (const GArray *lines, gboolean is_sure, GPtrArray *warnings)
{
  int pitch = 0, even_pitch = 0, uprights = 0, rows = (int) lines->len;

  for (int y = 0; y < rows && pitch != 1 && pitch != 2; y++)
    {
      MwSpan rest = mw_line_get_span (mw_lines_get (lines, y));
      gunichar before = ' ', here = mw_span_next (&rest);

      for (int x = 0; here != ' ' || before != ' ' || !mw_span_is_empty (rest); x++)
        {
          gunichar after = mw_span_next (&rest);

          if (mw_is_vertical (here)
              || (mw_is_box (here) && !is_horizontal (here) && here != 0x2550))
            pitch = find_common_divisor (pitch, x);
          if (x % 2 == 0 && is_horizontal (before) != is_horizontal (after))
            even_pitch = find_common_divisor (even_pitch, x);
          uprights += x > 0 && mw_is_vertical (here) && !mw_span_is_empty (mw_span_trim (rest));
          before = here;
          here = after;
        }
    }

  if (pitch % 2 == 1)
    return pitch > 1 && pitch <= MW_MAX_BLOCK_WIDTH ? pitch : 2;

  pitch = find_common_divisor (pitch, even_pitch);
  if (pitch <= 2 || pitch > (is_sure ? MW_MAX_BLOCK_WIDTH : MAX_LIKELY_PITCH))
    return 2;

  int chances = (mw_ascii_measure_lines (lines) / pitch - 1) * (rows - 1);

  if (is_sure || (chances >= 6 && 6 * uprights >= chances))
    return pitch;

  if (uprights > 0 && warnings != NULL)
    mw_warnings_add (
        warnings, MW_NOWHERE,
        _ ("The cells look wider than this format draws them, so each is read as several"));
  return 2;
}

static int
count_byte (const MwLine *line, char byte)
{
  MwSpan drawn = mw_line_trim (line);
  int count = 0;

  for (const char *at = drawn.start; at < drawn.end; at++)
    count += *at == byte;

  return count;
}

/* Returns whether @sign separates tiles. If the drawing starts with it, it may be the wall, and is
 * a delimiter only if the next row has just as many. */
static gboolean
is_delimiter (const GArray *lines, char sign)
{
  const MwLine *first = mw_lines_get (lines, 0);
  guint second = lines->len > 2 && mw_line_is_blank (first + 1) ? 2 : 1;
  int count = count_byte (first, sign),
      next = lines->len > 1 ? count_byte (first + second, sign) : count;

  return count > 0 && (*first->text == sign ? next == count : next > 0 || lines->len == 2);
}

char *
mw_ascii_find_separator (const GArray *lines)
{
  int pitch = 0, last = 0;

  for (const char *sign = ",;\t"; *sign != '\0' && lines->len > 0; sign++)
    if (is_delimiter (lines, *sign))
      return g_strndup (sign, 1);

  for (guint y = 0; y < lines->len && pitch != 1; y++)
    {
      MwSpan rest = mw_line_get_span (mw_lines_get (lines, y));

      mw_span_drop_spaces (&rest);
      for (int x = 0; pitch != 1 && !mw_span_is_empty (rest); x++)
        if (mw_span_next (&rest) != ' ')
          {
            pitch = find_common_divisor (pitch, x);
            last = MAX (last, x);
          }
    }

  return g_strnfill (pitch > 1 && last > pitch && pitch <= MW_MAX_BLOCK_WIDTH ? pitch - 1 : 0, ' ');
}
