/* Guesses the distance between the posts of a drawing, and what separates the tiles of a grid. */

#include "mw-guess.h"

#include <glib/gi18n.h>

/* Walls that are further apart than this more likely enclose rooms than single cells. */
#define MAX_LIKELY_PITCH 6

/* Some files leave out the posts at which no walls meet, so all rows of posts count. If they have
 * no common spacing, the first row decides. */
int
mw_guess_post_spacing (const GArray *lines, int width, char post)
{
  int spacing = width - 1, on_top = 0;

  for (guint y = 0; y < lines->len; y += 2)
    {
      MwSpan rest = mw_line_get_span (mw_lines_get (lines, y));

      for (int x = 0; !mw_span_is_empty (rest); x++)
        if (mw_span_next (&rest) == (gunichar) post)
          spacing = mw_find_common_divisor (spacing, x);
      on_top = y == 0 ? spacing : on_top;
    }

  return spacing > 1 ? spacing : on_top;
}

static gboolean
is_horizontal (gunichar character)
{
  return character == '_' || character == 0x2500;
}

int
mw_guess_pitch (const GArray *lines, gboolean is_sure, GPtrArray *warnings)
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
            pitch = mw_find_common_divisor (pitch, x);
          if (x % 2 == 0 && is_horizontal (before) != is_horizontal (after))
            even_pitch = mw_find_common_divisor (even_pitch, x);
          uprights += x > 0 && mw_is_vertical (here) && !mw_span_is_empty (mw_span_trim (rest));
          before = here;
          here = after;
        }
    }

  if (pitch % 2 == 1)
    return pitch > 1 && pitch <= MW_MAX_BLOCK_WIDTH ? pitch : 2;

  pitch = mw_find_common_divisor (pitch, even_pitch);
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
  MwSpan fields = mw_line_get_span (first);

  mw_span_drop_spaces (&fields);
  if (sign == '|')
    return count > 2 && next == count && *first->text != sign && g_ascii_isalnum (*first->text);
  if (sign == '\t')
    return mw_span_contains (fields, sign)
           && (lines->len < 3 || mw_line_contains (first + second, sign));

  return count > 0 && (*first->text == sign ? next == count : next > 0 || lines->len == 2);
}

char *
mw_guess_separator (const GArray *lines)
{
  int pitch = 0, last = 0;

  for (const char *sign = ",;\t|"; *sign != '\0' && lines->len > 0; sign++)
    if (is_delimiter (lines, *sign))
      return g_strndup (sign, 1);

  for (guint y = 0; y < lines->len && pitch != 1; y++)
    {
      MwSpan rest = mw_line_get_span (mw_lines_get (lines, y));

      mw_span_drop_spaces (&rest);
      for (int x = 0; pitch != 1 && !mw_span_is_empty (rest); x++)
        if (mw_span_next (&rest) != ' ')
          {
            pitch = pitch == 2 && x % 2 == 0 ? 2 : mw_find_common_divisor (pitch, x);
            last = MAX (last, x);
          }
    }

  return g_strnfill (pitch > 1 && last > pitch && pitch <= MW_MAX_BLOCK_WIDTH ? pitch - 1 : 0, ' ');
}

/* A drawing can have as many runs of wall in each line, but they are neither numbers nor words. */
gboolean
mw_guess_has_spaced_fields (const GArray *lines)
{
  gboolean has_long_field = FALSE;
  int width = 0;

  for (guint y = 0; y < lines->len; y++)
    {
      int count = 0;

      for (MwSpan rest = mw_line_trim (mw_lines_get (lines, y)); !mw_span_is_empty (rest); count++)
        {
          MwSpan field = mw_span_take_field (&rest, ' ');

          if (field.end - field.start <= 1 || mw_span_count (field) == 1)
            continue;
          if (!mw_span_is_number (field)
              && (field.end - field.start < 3 || !g_ascii_islower (field.start[1])
                  || field.start[0] == field.start[1]))
            return FALSE;
          has_long_field = TRUE;
        }

      /* An index row has no field above the index column, and the last row may be cut off. */
      if (y > 0 && count != width && !(y == 1 ? count == width + 1 : y + 1 == lines->len))
        return FALSE;
      width = MAX (width, count);
    }

  return has_long_field && width > 3 && lines->len > 2;
}
