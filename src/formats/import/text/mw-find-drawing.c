/* Finds the drawing in a text, where equal characters stand above one another. The paragraph in
 * which most lines do so gives an alphabet, and the drawing is the lines that use it. */

#include "mw-guess.h"

#define SAMPLED_COLUMNS 512
#define SAMPLED_FIELDS 24

typedef struct
{
  guint seed; /* a line that is surely a row; the first to line up may be a separator */
  int score;
  gboolean has_words;
  gboolean alphabet[256];
} Paragraph;

static const Paragraph empty = { .alphabet = { ['_'] = TRUE, ['|'] = TRUE } };

/* All box-drawing characters count as one. */
static guint8
fold (gunichar character)
{
  if (character < 0x80)
    return character == '\t' ? ' ' : character;

  return mw_is_box (character) ? 0x80 : 0x81 + character % 0x7f;
}

/* Returns whether half of the characters of @line, or half of its runs such as “-------”, match
 * @near or @far in the same column. It adds those characters to @alphabet, if that is given. */
static gboolean
lines_up (MwSpan line, MwSpan near, MwSpan far, gboolean *alphabet)
{
  int drawn = 0, same = 0, runs = 0, same_runs = 0, last_same = 0;
  guint8 previous = ' ';

  for (int x = 0; x < SAMPLED_COLUMNS && !mw_span_is_empty (line); x++)
    {
      guint8 here = fold (mw_span_next (&line));
      guint8 above = fold (mw_span_next (&near)), higher = fold (mw_span_next (&far));

      /* Below a top wall of underscores, bars have nothing above them yet. */
      drawn += here != ' ' && (here != '|' || here == above || here == higher);
      runs += here != ' ' && here != previous;
      previous = here;
      if (here == ' ' || (here != above && here != higher))
        continue;

      same++;
      same_runs += last_same != runs;
      last_same = runs;
      if (alphabet != NULL)
        alphabet[here] = TRUE;
    }

  return same > 0 && (2 * same >= drawn || 2 * same_runs >= runs);
}

static gboolean
has_field (MwSpan line, char delimiter, MwSpan field)
{
  for (int i = 0; i < SAMPLED_FIELDS && !mw_span_is_empty (line); i++)
    {
      MwSpan other = mw_span_trim (mw_span_take_field (&line, delimiter));

      if (mw_spans_equal (field, other) || (mw_span_is_number (field) && mw_span_is_number (other)))
        return TRUE;
    }

  return FALSE;
}

/* Fields of different lengths do not stand in columns. They line up if both lines have about as
 * many, and half of those in @line are like one in @near. */
static gboolean
fields_line_up (MwSpan line, MwSpan near, gboolean *alphabet)
{
  const char *delimiter = ",;\t ";
  gboolean may_be_title = mw_span_is_empty (line) || !g_ascii_isdigit (*line.start);
  int count = 0, same = 0;

  line = mw_span_trim (line);
  near = mw_span_trim (near);
  line.end = line.start + MIN (line.end - line.start, SAMPLED_FIELDS * MW_MAX_BLOCK_WIDTH);
  near.end = near.start + MIN (near.end - near.start, SAMPLED_FIELDS * MW_MAX_BLOCK_WIDTH);
  while (*delimiter != ' ' && !mw_span_contains (line, *delimiter))
    delimiter++;
  if (!mw_span_contains (line, *delimiter))
    return FALSE;

  MwSpan rest = near;

  for (; count < SAMPLED_FIELDS && !mw_span_is_empty (line) && !mw_span_is_empty (rest); count++)
    {
      MwSpan field = mw_span_trim (mw_span_take_field (&line, *delimiter));

      mw_span_take_field (&rest, *delimiter);
      if ((mw_span_is_empty (field) && may_be_title) || !has_field (near, *delimiter, field))
        continue;

      for (same++; alphabet != NULL && !mw_span_is_empty (field);)
        alphabet[fold (mw_span_next (&field))] = TRUE;
    }

  return count > 2 + (*delimiter == ' ') && 2 * same >= count
         && mw_span_contains (line, *delimiter) == mw_span_contains (rest, *delimiter);
}

/* A word has three small letters in a row that all differ. */
static gboolean
has_word (MwSpan line)
{
  for (const char *at = line.start; MIN (line.end, line.start + SAMPLED_COLUMNS) - at > 2; at++)
    if (g_ascii_islower (at[0]) && g_ascii_islower (at[1]) && g_ascii_islower (at[2])
        && at[0] != at[1] && at[1] != at[2] && at[0] != at[2])
      return TRUE;

  return FALSE;
}

/* Returns an empty span if @index is outside the text. */
static MwSpan
get_span (const MwText *text, guint index)
{
  return index < text->lines->len ? mw_line_get_span (mw_lines_get (text->lines, index))
                                  : (MwSpan){ "", "" };
}

static gsize
measure (MwSpan span)
{
  return mw_span_count (mw_span_trim (span));
}

/* A separator repeats one character, and is not the outer wall of the lines @near and @far. */
static gboolean
is_separator_line (MwSpan line, MwSpan near, MwSpan far)
{
  gunichar sign = mw_span_next (&(MwSpan){ line.start, line.end });

  for (MwSpan rest = line; !mw_span_is_empty (rest);)
    if (mw_span_next (&rest) != sign)
      return FALSE;

  if (g_unichar_isalnum (sign) || measure (line) < 3
      || (measure (line) == measure (far) && *far.start == *line.start))
    return FALSE;
  if (mw_span_is_empty (near) || 2 * measure (line) > 3 * MAX (measure (near), measure (far)) + 4)
    return sign != '_';

  return mw_is_one_of (sign, "-=~_,;") && *near.start != *line.start && near.end[-1] != *line.start
         && !mw_span_contains (near, '|');
}

/* Marks stand alone among the drawing's characters; a word, as in “## Map ##”, does not. In a line
 * that @is_as_wide as the row beside it, two letters are two tiles and no word. */
static gboolean
uses_alphabet (const gboolean *alphabet, MwSpan line, gboolean is_as_wide)
{
  gboolean has_own = FALSE, has_only_marks = TRUE;
  gunichar previous = ' ';
  int letters = 0;

  for (int x = 0; x < SAMPLED_COLUMNS && !mw_span_is_empty (line); x++)
    {
      gunichar character = mw_span_next (&line),
               foreign = alphabet[fold (character)] ? ' ' : character;

      if (foreign == ' ' && previous == ' ')
        {
          has_own |= foreign != character;
          continue;
        }

      gboolean are_marks =
          mw_is_one_of (foreign, " SAPEFGBi") && mw_is_one_of (previous, " SAPEFGBi");

      letters = g_unichar_isalnum (foreign) ? letters + 1 : 0;
      if (!are_marks && foreign != previous && letters > (is_as_wide ? 2 : 1))
        return FALSE;

      has_own |= foreign != character;
      has_only_marks &= are_marks;
      previous = foreign;
    }

  return has_own || has_only_marks;
}

/* @step leads away from the drawing, and @is_beside says that the line before was a row. */
static gboolean
is_row (const MwText *text, const Paragraph *drawing, guint index, int step, gboolean is_beside)
{
  MwSpan line = mw_span_trim (get_span (text, index)), numbers[2];
  MwSpan near = mw_span_trim (get_span (text, index - step)),
         far = mw_span_trim (get_span (text, index - 2 * step));
  int count = step < 0 ? mw_span_find_numbers (line, numbers) : 0;
  gboolean is_as_wide =
      is_beside
      && mw_span_count (get_span (text, index)) == mw_span_count (get_span (text, index - step));
  gboolean is_size =
      count > 0
      && numbers[count - 1].end - line.start < MAX (near.end - near.start, far.end - far.start);

  if (is_size || is_separator_line (line, near, far)
      || mw_span_has_prefix (line, step < 0 ? "/*" : "*/"))
    return FALSE;

  /* In wide blocks a mark can be a word, but then the posts beside it line up. */
  return uses_alphabet (drawing->alphabet, line, is_as_wide)
         || (is_beside && fields_line_up (line, near, NULL))
         || (!mw_span_is_empty (near) && !mw_span_is_empty (far) && measure (line) == measure (far)
             && *line.start == *far.start && (is_beside || !has_word (line) || drawing->has_words)
             && lines_up (line, far, far, NULL));
}

/* A damaged line among the rows counts as one of them, so that the reader reports it. */
static guint
find_edge (const MwText *text, const Paragraph *drawing, int step)
{
  gboolean past_blank = FALSE, past_other = FALSE;
  guint edge = drawing->seed;

  for (guint i = edge + step; i < text->lines->len && !(past_blank && past_other); i += step)
    if (mw_span_is_empty (mw_span_trim (get_span (text, i))))
      past_blank = TRUE;
    else if (is_row (text, drawing, i, step, i - step == edge))
      {
        edge = i;
        past_blank = past_other = FALSE;
      }
    else
      past_other = TRUE;

  return edge;
}

static void
list_rows (MwText *text)
{
  for (guint i = text->drawing.first; i < text->drawing.end; i++)
    {
      MwSpan rest = get_span (text, i);
      MwLine row = *mw_lines_get (text->lines, i);

      mw_span_take (&rest, text->drawing.indent);
      row.text = rest.start;
      row.length = rest.end - rest.start;
      g_array_append_val (text->rows, row);

      if (!g_utf8_validate_len (row.text, row.length, NULL))
        {
          g_array_set_size (text->rows, 0);
          return;
        }
    }
}

/* Notes can line up too, but a drawing without words beats them. */
static void
end_paragraph (MwText *text, Paragraph *current, Paragraph *best)
{
  const Paragraph *plain = current->has_words ? best : current;
  gboolean is_better = current->has_words != best->has_words && plain->score > 1
                           ? plain == current
                           : current->score > best->score;

  if (MIN (current->score, best->score) > 1 && current->has_words == best->has_words)
    text->other_drawing = is_better ? best->seed : current->seed;
  if (is_better)
    *best = *current;
  *current = empty;
}

/* Notes may touch the drawing. They have words, and none of its characters. */
static gboolean
starts_paragraph (const Paragraph *current, MwSpan line)
{
  if (current->score == 0 || current->has_words == has_word (line))
    return FALSE;

  for (int x = 0; x < SAMPLED_COLUMNS && !mw_span_is_empty (line); x++)
    {
      guint8 character = fold (mw_span_next (&line));

      if (current->alphabet[character] && character != '_' && character != '.' && character != '-')
        return FALSE;
    }

  return TRUE;
}

void
mw_text_find_drawing (MwText *text)
{
  Paragraph best = empty, current = empty;
  guint first = G_MAXUINT, last = 0;

  for (guint i = 0; i <= text->lines->len; i++)
    {
      MwSpan line = get_span (text, i), near = get_span (text, i - 1), far = get_span (text, i - 2);

      if (mw_span_is_empty (mw_span_trim (line)))
        {
          if (current.score > 0)
            end_paragraph (text, &current, &best);
          continue;
        }

      /* Between two rows of posts, tall cells have several lines. */
      if (mw_span_contains (line, '-') && mw_span_contains (near, '|')
          && !lines_up (line, near, far, NULL))
        {
          near = get_span (text, i - 3);
          far = get_span (text, i - 4);
        }

      gboolean has_columns = lines_up (line, near, far, NULL);

      first = MIN (first, i);
      last = i;
      if (!has_columns && !fields_line_up (line, near, NULL))
        continue;

      if (starts_paragraph (&current, line))
        end_paragraph (text, &current, &best);
      if (has_columns)
        lines_up (line, near, far, current.alphabet);
      else
        fields_line_up (line, near, current.alphabet);
      if (++current.score <= 2)
        {
          current.seed = i;
          current.has_words = has_word (line);
        }
    }

  text->lines_up = best.score > 0;
  text->drawing = text->lines_up ? mw_text_get_range (text, find_edge (text, &best, -1),
                                                      find_edge (text, &best, 1) + 1)
                                 : mw_text_get_range (text, MIN (first, last), last + 1);
  list_rows (text);
}
