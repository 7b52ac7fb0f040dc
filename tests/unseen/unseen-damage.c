/* Does to a text what people and their editors do to it. */

#include "unseen.h"

static void
wrap_each_line (GPtrArray *lines, const char *before, const char *after)
{
  for (guint i = 0; i < lines->len; i++)
    {
      g_autofree char *line = lines->pdata[i];

      lines->pdata[i] = g_strconcat (before, line, after, NULL);
    }
}

static void
add_above (GPtrArray *lines, const char *line)
{
  g_ptr_array_insert (lines, 0, g_strdup (line));
}

static void
add_below (GPtrArray *lines, const char *line)
{
  g_ptr_array_add (lines, g_strdup (line));
}

/* The cut is in the middle of a line of a closed maze, so that anyone would notice it. */
static void
cut_off (Sample *sample, GPtrArray *lines)
{
  g_ptr_array_set_size (lines, (int) lines->len * between (sample, 55, 80) / 100 + 1);

  char *last = lines->pdata[lines->len - 1];

  *g_utf8_offset_to_pointer (last, g_utf8_strlen (last, -1) / 2) = '\0';
  sample->is_cut_off = TRUE;
}

static void
add_words (Sample *sample, GPtrArray *lines)
{
  if (sometimes (sample, 12, "title"))
    {
      if (chance (sample, 50))
        add_above (lines, "");
      add_above (lines, PICK (sample, "Maze 3", "Level 1: The Cellar", "Generated maze:", "maze",
                              "# seed 4711", "Here is the labyrinth that my program prints.",
                              "=== MAZE ===", "$ python maze.py", "Irrgarten für Jörg"));
    }

  if (sometimes (sample, 9, "caption"))
    {
      if (chance (sample, 50))
        add_below (lines, "");
      add_below (lines, PICK (sample, "Solved in 42 steps", "Time: 0.013 s", "Good luck!",
                              "Can you find the way out?", "Figure 2. A small maze.", "done"));
    }

  if (sometimes (sample, 2, "rules"))
    {
      g_autofree char *rule = g_strnfill (PICK_INT (sample, 40, 72, 80), '=');

      add_above (lines, rule);
      add_below (lines, rule);
    }

  if (sometimes (sample, 5, "fence"))
    {
      add_above (lines, PICK (sample, "```", "```text"));
      add_below (lines, "```");
    }
}

void
finish_drawing (Sample *sample, GPtrArray *lines)
{
  if (sample->plan.has_border && sometimes (sample, 3, "cut off"))
    {
      cut_off (sample, lines);
      finish_lines (sample, lines);
      return;
    }

  if (sometimes (sample, 30, "trimmed"))
    for (guint i = 0; i < lines->len; i++)
      g_strchomp (lines->pdata[i]);
  else if (sample->plan.has_border && sometimes (sample, 6, "trailing spaces"))
    wrap_each_line (lines, "", " ");

  if (sometimes (sample, 8, "indented"))
    wrap_each_line (lines, PICK (sample, "  ", "    ", "    ", "\t"), "");
  else if (sometimes (sample, 2, "commented"))
    wrap_each_line (lines, PICK (sample, "// ", "> ", "-- "), "");

  add_words (sample, lines);
  if (sometimes (sample, 8, "blank lines"))
    {
      add_above (lines, "");
      add_below (lines, "");
    }
  finish_lines (sample, lines);
}

void
finish_lines (Sample *sample, GPtrArray *lines)
{
  GString *content = sample->content;
  const char *line_end = sometimes (sample, 20, "CRLF") ? "\r\n" : "\n";
  gboolean ends_last_line = !sample->is_cut_off && chance (sample, 65);

  for (guint i = 0; i < lines->len; i++)
    {
      g_string_append (content, lines->pdata[i]);
      if (i + 1 < lines->len || ends_last_line)
        g_string_append (content, line_end);
    }
  g_ptr_array_unref (lines);

  if (sometimes (sample, 3, "byte-order mark"))
    g_string_prepend_unichar (content, 0xfeff);
  else if (sometimes (sample, 1, "UTF-16"))
    {
      gsize size;
      g_autofree char *wide = g_convert (content->str, -1, "UTF-16", "UTF-8", NULL, &size, NULL);

      g_string_append_len (g_string_truncate (content, 0), wide, (gssize) size);
    }
}
