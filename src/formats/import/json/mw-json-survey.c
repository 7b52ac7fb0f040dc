/* Tells other people's JSON from the formats that patch their text, by a scan without parsing. */

#include "mw-json-maze.h"
#include "mw-other-json.h"

typedef struct
{
  gboolean has_nesting; /* There are lists or objects in a list, or under numbers. */
  gboolean has_more;    /* Something besides the rows of one grid may matter. */
  gboolean has_doors;   /* The root has the key "in". */
  gboolean has_grid_name, has_grid_rows; /* The root has these keys of a maze on another grid. */
  const char *list;                      /* the first that is not empty, and is in no other */
  int depth;                             /* of that list */
  int rows, height;
} Survey;

/* Returns the line on which a list of lists or objects starts the text or a code fence, or -1. */
static int
find_list (const MwText *text)
{
  const char *end = mw_input_end (&text->whole),
             *first = mw_json_skip_space (text->whole.text, end);
  const char *second;
  MwSpan line = { first, first };

  for (guint i = 0; i < text->lines->len; i++)
    {
      gboolean is_fenced = mw_span_has_prefix (line, "```");

      line = mw_line_trim (mw_lines_get (text->lines, i));
      if ((is_fenced || line.start == first) && mw_span_has_prefix (line, "[")
          && (second = mw_json_skip_space (line.start + 1, end)) < end
          && mw_is_one_of (*second, "[{"))
        return (int) i;
    }

  return -1;
}

MwLineRange
mw_other_json_find_lines (const MwText *text)
{
  int first = find_list (text);
  guint end = first + 1;

  if (first < 0)
    return mw_json_find_lines (text);
  while (end < text->lines->len
         && !mw_span_has_prefix (mw_line_trim (mw_lines_get (text->lines, end)), "```"))
    end++;

  return (MwLineRange){ first, end };
}

/* Returns FALSE if the key shows that this is the Maze Project's format, or Mazewright's own. */
static gboolean
survey_key (Survey *survey, MwJsonScanner ahead)
{
  g_autofree char *key = mw_json_dup_string (&ahead.token);
  guint words = mw_json_get_words (key);
  gboolean is_in_root = ahead.depth == 1;
  gboolean has_value = mw_json_scanner_seek (&ahead, 0);

  survey->has_doors |= is_in_root && g_str_equal (key, "in");
  survey->has_nesting |= g_str_equal (key, "0") || strchr (key, ',') != NULL;
  survey->has_more |= (words & (MW_WORD_START | MW_WORD_END | MW_WORD_WALL | MW_WORD_LINKS)) != 0;
  if (!has_value || ahead.token.end == mw_input_end (ahead.input))
    return TRUE;

  if (words == MW_WORD_HEIGHT && ahead.depth > 0 && g_ascii_isdigit (*ahead.token.start))
    survey->height = (int) MIN (mw_json_get_number (&ahead.token), G_MAXINT);

  g_autofree char *text =
      is_in_root && g_str_equal (key, "grid") ? mw_json_dup_string (&ahead.token) : NULL;

  survey->has_grid_name |= text != NULL;
  survey->has_grid_rows |= is_in_root && g_str_equal (key, "sides");
  if (survey->has_grid_name && survey->has_grid_rows)
    return FALSE;

  return !(is_in_root && g_str_equal (key, "cells") && mw_json_scan (&ahead, NULL)
           && *ahead.token.start == '"' && g_ascii_isdigit (ahead.token.start[1]));
}

/* A list counts as a row if it is in a list, and so does a string in the outermost list. */
static void
survey_element (Survey *survey, MwJsonScanner *scanner, int depth)
{
  const char *end = mw_input_end (scanner->input);
  char first = *scanner->token.start;
  gboolean is_outermost = depth == 1 || *scanner->open[depth - 1] != '[';

  if (survey->list == NULL)
    {
      survey->list = scanner->open[depth];
      survey->depth = depth;
    }
  survey->rows += first == '[' || (first == '"' && is_outermost);
  survey->has_nesting |= first == '[' || first == '{';
  survey->has_more |=
      first == '{' || (is_outermost ? survey->list != scanner->open[depth] : first == '[');

  /* The numbers of a row would take most of the time, and tell nothing. */
  for (const char **at = &scanner->token.end;
       first == '[' && *at < end && (g_ascii_isdigit (**at) || **at == ',' || **at == ' ');)
    (*at)++;
}

gboolean
mw_text_is_other_json (const MwText *text)
{
  gboolean is_list = find_list (text) >= 0;
  MwFit as_object = is_list ? MW_FIT_NONE : mw_format_json.fits (&mw_format_json, text, FALSE);

  if (!is_list && as_object == MW_FIT_NONE)
    return FALSE;

  const char *start = mw_lines_get (text->lines, mw_other_json_find_lines (text).first)->text;
  const MwInput input = { .text = start, .length = mw_input_end (&text->whole) - start };
  MwJsonScanner scanner = { &input, TRUE };
  Survey survey = { 0 };

  for (int depth = 0; mw_json_scan (&scanner, NULL); depth = scanner.depth)
    if (survey.has_more && survey.has_nesting && as_object != MW_FIT_OWN)
      return TRUE;
    else if (mw_json_scanner_is_at_key (&scanner))
      {
        if ((depth == 1 || !survey.has_more || !survey.has_nesting)
            && !survey_key (&survey, scanner))
          return FALSE;
      }
    else if (depth > 0 && *scanner.open[depth] == '[' && mw_json_scanner_is_at_value (&scanner))
      survey_element (&survey, &scanner, depth);

  /* What is not quite JSON, such as a list in Python, may still be a bare grid. But an object that
   * is cut off or has a start, which must not be dropped, gets the parser's error. */
  if (scanner.depth > 0
      && ((!is_list && survey.rows > 0
           && mw_json_skip_space (scanner.token.end, mw_input_end (&input))
                  == mw_input_end (&input))
          || g_strstr_len (start, (gssize) input.length, "\"start\":") != NULL))
    return TRUE;

  gboolean is_unclosed = scanner.depth >= survey.depth && scanner.open[survey.depth] == survey.list;

  if ((!survey.has_more && (is_list || (is_unclosed && survey.rows > 0)))
      || (!survey.has_nesting && (survey.list == NULL || survey.has_doors)))
    return FALSE;

  return survey.has_more || survey.rows == 0 || as_object == MW_FIT_OWN
         || (survey.height > 0 && survey.height != survey.rows)
         || mw_format_tiles.fits (&mw_format_tiles, text, FALSE) != MW_FIT_OWN;
}
