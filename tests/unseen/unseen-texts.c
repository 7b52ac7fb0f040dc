/* Writes mazes as drawings of characters and as separated fields. */

#include "unseen.h"

typedef struct
{
  const char *wall, *floor, *start, *end;
  const char *trail; /* optional: drawn along the solution */
  const char *item;  /* optional: lies on some of the floor */
} Tokens;

static GPtrArray *
new_lines (void)
{
  return g_ptr_array_new_with_free_func (g_free);
}

static void
add_line (GPtrArray *lines, GString *line)
{
  g_ptr_array_add (lines, g_string_free (line, FALSE));
}

static void
repeat (GString *line, const char *token, int count)
{
  for (int i = 0; i < count; i++)
    g_string_append (line, token);
}

static void
pick_letters (Sample *sample, Tokens *tokens)
{
  static const char *const pairs[][2] = {
    { "S", "E" }, { "S", "G" }, { "S", "F" }, { "A", "B" }, { "s", "e" },
    { "S", "T" }, { "P", "E" }, { "M", "C" }, { "@", "$" },
  };
  int pair = PICK_INT (sample, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8);

  if (g_strcmp0 (tokens->wall, pairs[pair][0]) == 0)
    pair = 0;
  tokens->start = pairs[pair][0];
  tokens->end = pairs[pair][1];
  sample->has_unclear_marks = pair > 4;
}

static void
pick_digits (Sample *sample, Tokens *tokens)
{
  tokens->start = "2";
  tokens->end = PICK (sample, "3", "3", "9");
  sample->has_unclear_marks = TRUE;
}

static void
pick_extras (Sample *sample, Tokens *tokens)
{
  if (sample->plan.ends != ENDS_NONE && sample->plan.has_border
      && sometimes (sample, 8, "solution"))
    {
      do
        tokens->trail = PICK (sample, ".", "*", "o", "+");
      while (g_str_equal (tokens->trail, tokens->wall)
             || g_str_equal (tokens->trail, tokens->floor));
    }
  else if (has_marks (&sample->plan) && !sample->has_unclear_marks
           && sometimes (sample, 5, "items"))
    tokens->item = PICK (sample, "k", "$", "c");
}

static const char *
get_mark (const Plan *plan, const Tokens *tokens, Spot spot)
{
  if (has_marks (plan) && is_same_spot (spot, plan->start))
    return tokens->start;
  if (has_marks (plan) && is_same_spot (spot, plan->end))
    return tokens->end;
  return tokens->trail != NULL && is_on_route (plan, spot) ? tokens->trail : NULL;
}

static const char *
get_token (Sample *sample, const Tokens *tokens, Spot spot)
{
  const char *mark = get_mark (&sample->plan, tokens, spot);

  if (is_wall (&sample->plan, spot))
    return tokens->wall;
  if (mark != NULL)
    return mark;
  return tokens->item != NULL && chance (sample, 6) ? tokens->item : tokens->floor;
}

static GPtrArray *
join_tokens (Sample *sample, const Tokens *tokens, const char *before, const char *separator,
             const char *after)
{
  GPtrArray *lines = new_lines ();

  sample_note (sample, "wall '%s', floor '%s', separator '%s'", tokens->wall, tokens->floor,
               separator);
  for (int y = 0; y < sample->plan.height; y++)
    {
      GString *line = g_string_new (before);

      for (int x = 0; x < sample->plan.width; x++)
        {
          g_string_append (line, x > 0 ? separator : "");
          g_string_append (line, get_token (sample, tokens, (Spot){ x, y }));
        }
      add_line (lines, g_string_append (line, after));
    }

  return lines;
}

/* Only a border tells a person that 0 is the wall, so no map without one has that. */
static Tokens
pick_binary_tokens (Sample *sample)
{
  Tokens tokens = { "1", "0" };

  if (sample->plan.has_border && chance (sample, 20))
    tokens = (Tokens){ "0", "1" };
  if (chance (sample, 50))
    pick_digits (sample, &tokens);
  else
    pick_letters (sample, &tokens);

  return tokens;
}

static Tokens
pick_character_tokens (Sample *sample)
{
  Tokens tokens = { "#" };

  if (chance (sample, 14))
    return pick_binary_tokens (sample);

  if (chance (sample, 40))
    tokens.wall = PICK (sample, "X", "X", "x", "*", "*", "█", "█", "W", "%", "@", "+", "▓", "■");
  tokens.floor = PICK (sample, " ", " ", " ", " ", " ", " ", ".", ".", ".", ".", "-", "_");
  pick_letters (sample, &tokens);
  pick_extras (sample, &tokens);
  if (sample->plan.ends == ENDS_MARKED_GAPS && !sample->has_unclear_marks
      && sometimes (sample, 15, "the end is a bare gap"))
    tokens.end = tokens.floor;
  return tokens;
}

static void
finish_with_size (Sample *sample, GPtrArray *lines)
{
  const Plan *plan = &sample->plan;

  if (!sometimes (sample, 14, "size line"))
    {
      finish_drawing (sample, lines);
      return;
    }

  gboolean has_rows_first = chance (sample, 70);

  g_ptr_array_insert (lines, 0,
                      g_strdup_printf ("%d%s%d", has_rows_first ? plan->height : plan->width,
                                       PICK (sample, " ", " ", " ", " ", ",", "x"),
                                       has_rows_first ? plan->width : plan->height));
  finish_lines (sample, lines);
}

static void
make_characters (Sample *sample)
{
  plan_blocks (sample, pick_ends (sample));

  Tokens tokens = pick_character_tokens (sample);

  finish_with_size (sample, join_tokens (sample, &tokens, "", "", ""));
}

static void
make_spaced (Sample *sample)
{
  plan_blocks (sample, pick_ends (sample));

  Tokens tokens =
      chance (sample, 55) ? pick_binary_tokens (sample) : pick_character_tokens (sample);

  finish_with_size (sample, join_tokens (sample, &tokens, "", " ", PICK (sample, "", "", " ")));
}

/* Exercises often give the size and the two ends as numbers above the grid. */
static void
make_numbered_ends (Sample *sample)
{
  const Plan *plan = &sample->plan;
  gboolean has_labels = sometimes (sample, 35, "labels");

  plan_blocks (sample, ENDS_INSIDE);

  Tokens tokens =
      chance (sample, 50) ? (Tokens){ "1", "0", "0", "0" } : (Tokens){ "#", ".", ".", "." };
  GPtrArray *lines = join_tokens (sample, &tokens, "", PICK (sample, "", " "), "");

  g_ptr_array_insert (
      lines, 0, g_strdup_printf (has_labels ? "End: (%d, %d)" : "%d %d", plan->end.y, plan->end.x));
  g_ptr_array_insert (
      lines, 0,
      g_strdup_printf (has_labels ? "Start: (%d, %d)" : "%d %d", plan->start.y, plan->start.x));
  g_ptr_array_insert (
      lines, 0,
      g_strdup_printf (has_labels ? "Size: %d x %d" : "%d %d", plan->height, plan->width));
  sample->has_bare_pairs = sample->has_unclear_marks = TRUE;
  finish_lines (sample, lines);
}

static void
make_numbered_rows (Sample *sample)
{
  plan_blocks (sample, pick_ends (sample));

  Tokens tokens = pick_character_tokens (sample);
  const char *separator = PICK (sample, "", " ");
  GPtrArray *lines = join_tokens (sample, &tokens, "", separator, "");
  GString *ruler = g_string_new ("   ");

  for (guint y = 0; y < lines->len; y++)
    {
      g_autofree char *line = lines->pdata[y];

      lines->pdata[y] = g_strdup_printf ("%2u %s", y, line);
    }
  for (int x = 0; x < sample->plan.width; x++)
    g_string_append_printf (ruler, "%s%d", x > 0 ? separator : "", x % 10);
  g_ptr_array_insert (lines, 0, g_string_free (ruler, FALSE));
  finish_lines (sample, lines);
}

/* A solver prints the maze, and then the same maze with its solution. */
static void
make_solver_output (Sample *sample)
{
  Tokens tokens = { "#", PICK (sample, " ", "."), "S", "E" };

  plan_lattice (sample, PICK_INT (sample, ENDS_INSIDE, ENDS_MARKED_GAPS));

  GPtrArray *lines = join_tokens (sample, &tokens, "", "", "");

  g_ptr_array_insert (lines, 0, g_strdup ("Maze:"));
  if (chance (sample, 60))
    g_ptr_array_add (lines, g_strdup (""));
  g_ptr_array_add (lines, g_strdup ("Solution:"));
  tokens.trail = "*";
  g_ptr_array_extend_and_steal (lines, join_tokens (sample, &tokens, "", "", ""));
  finish_lines (sample, lines);
}

static void
make_printed_array (Sample *sample)
{
  plan_blocks (sample, PICK_INT (sample, ENDS_NONE, ENDS_GAPS));

  Tokens tokens = chance (sample, 70) ? (Tokens){ "1", "0" } : (Tokens){ "1.", "0." };
  GPtrArray *lines = join_tokens (sample, &tokens, " [", " ", "]");
  g_autofree char *last = g_ptr_array_steal_index (lines, lines->len - 1);

  *(char *) lines->pdata[0] = '[';
  g_ptr_array_add (lines, g_strconcat (last, "]", NULL));
  finish_lines (sample, lines);
}

static void
make_half_blocks (Sample *sample)
{
  static const char *const halves[] = { " ", "▀", "▄", "█" };
  const Plan *plan = &sample->plan;
  GPtrArray *lines = new_lines ();

  plan_lattice (sample, PICK_INT (sample, ENDS_NONE, ENDS_GAPS));
  for (int y = 0; y < plan->height; y += 2)
    {
      GString *line = g_string_new (NULL);

      for (int x = 0; x < plan->width; x++)
        g_string_append (
            line, halves[is_wall (plan, (Spot){ x, y }) + 2 * is_wall (plan, (Spot){ x, y + 1 })]);
      add_line (lines, line);
    }
  finish_drawing (sample, lines);
}

static void
make_source_code (Sample *sample)
{
  plan_blocks (sample, pick_ends (sample));

  int language = between (sample, 0, 2);
  Tokens tokens = language == 0 ? pick_character_tokens (sample) : pick_binary_tokens (sample);
  GPtrArray *lines = language == 0   ? join_tokens (sample, &tokens, "    \"", "", "\",")
                     : language == 1 ? join_tokens (sample, &tokens, "    [", ", ", "],")
                                     : join_tokens (sample, &tokens, "  {", ",", "},");

  g_ptr_array_insert (lines, 0, g_strdup (language == 2 ? "int[][] maze = {" : "maze = ["));
  g_ptr_array_add (lines, g_strdup (language == 2 ? "};" : "]"));
  finish_lines (sample, lines);
}

static void
make_emoji (Sample *sample)
{
  static const Tokens sets[] = {
    { "⬛", "⬜", "🟩", "🟥" },
    { "🧱", "⬜", "🐭", "🧀" },
    { "🌳", "  ", "🙂", "🏁" },
  };

  plan_blocks (sample, pick_ends (sample));
  sample->has_unclear_marks = TRUE;
  finish_drawing (sample, join_tokens (sample, &sets[between (sample, 0, 2)], "", "", ""));
}

/* Appends a block of floor, with its mark in the middle. */
static void
append_floor (GString *line, const char *mark, int width)
{
  repeat (line, " ", (width - 1) / 2);
  g_string_append (line, mark != NULL ? mark : " ");
  repeat (line, " ", width / 2);
}

/* Draws each block as wide as the sample says. @get_wall returns the character for a wall. */
static GPtrArray *
draw_wide (Sample *sample, const Tokens *tokens,
           const char *(*get_wall) (const Plan *, Spot, gconstpointer), gconstpointer data)
{
  const Plan *plan = &sample->plan;
  GPtrArray *lines = new_lines ();

  sample_note (sample, "widths %d and %d", sample->even_width, sample->odd_width);
  for (int y = 0; y < plan->height; y++)
    {
      GString *line = g_string_new (NULL);

      for (Spot spot = { 0, y }; spot.x < plan->width; spot.x++)
        {
          int width = spot.x % 2 == 0 ? sample->even_width : sample->odd_width;

          if (is_wall (plan, spot))
            repeat (line, get_wall (plan, spot, data), width);
          else
            append_floor (line, get_mark (plan, tokens, spot), width);
        }
      add_line (lines, line);
    }

  return lines;
}

static const char *
get_only_wall (const Plan *plan, Spot spot, gconstpointer wall)
{
  return wall;
}

static void
make_wide_blocks (Sample *sample)
{
  Tokens tokens = { PICK (sample, "#", "#", "█", "█", "X"), " " };

  if (chance (sample, 70))
    {
      plan_blocks (sample, pick_ends (sample));
      sample->even_width = sample->odd_width = 2;
    }
  else
    {
      plan_lattice (sample, pick_ends (sample));
      sample->odd_width = between (sample, 2, 3);
    }

  pick_letters (sample, &tokens);
  finish_drawing (sample, draw_wide (sample, &tokens, get_only_wall, tokens.wall));
}

static const char *
get_dashed_wall (const Plan *plan, Spot spot, gconstpointer post)
{
  return spot.y % 2 == 1 ? "|" : spot.x % 2 == 1 ? "-" : post;
}

static void
make_dashes (Sample *sample)
{
  Tokens tokens = { PICK (sample, "+", "+", "+", "+", "+", "+", "+", "o", "o", "*", "."), " " };

  plan_lattice (sample, pick_ends (sample));
  sample->odd_width = PICK_INT (sample, 1, 2, 2, 2, 3, 3, 3, 3, 4);
  sample_note (sample, "posts '%s'", tokens.wall);
  pick_letters (sample, &tokens);
  pick_extras (sample, &tokens);

  GPtrArray *lines = draw_wide (sample, &tokens, get_dashed_wall, tokens.wall);

  if (sample->odd_width > 2 && !has_marks (&sample->plan) && sometimes (sample, 20, "tall cells"))
    for (guint i = 1; i < lines->len; i += 3)
      g_ptr_array_insert (lines, (int) i, g_strdup (lines->pdata[i]));
  finish_drawing (sample, lines);
}

/* The characters are in the order of the bits of walls_around(). */
static const char *const box_sets[][16] = {
  { " ", "╵", "╶", "└", "╷", "│", "┌", "├", "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼" },
  { " ", "│", "─", "└", "│", "│", "┌", "├", "─", "┘", "─", "┴", "┐", "┤", "┬", "┼" },
  { " ", "╹", "╺", "┗", "╻", "┃", "┏", "┣", "╸", "┛", "━", "┻", "┓", "┫", "┳", "╋" },
  { " ", "║", "═", "╚", "║", "║", "╔", "╠", "═", "╝", "═", "╩", "╗", "╣", "╦", "╬" },
};

static const char *
get_box_wall (const Plan *plan, Spot spot, gconstpointer set)
{
  int arms = spot.y % 2 == 1 ? 5 : spot.x % 2 == 1 ? 10 : walls_around (plan, spot);

  return ((const char *const *) set)[arms];
}

static void
make_boxes (Sample *sample)
{
  gboolean is_compact = sometimes (sample, 30, "no lines for cells");
  int set = is_compact ? PICK_INT (sample, 0, 0, 2) : between (sample, 0, 3);
  Tokens tokens = { "", " " };

  plan_lattice (sample,
                is_compact ? (Ends) PICK_INT (sample, ENDS_NONE, ENDS_GAPS) : pick_ends (sample));
  sample->odd_width = PICK_INT (sample, 1, 2, 3, 3);
  sample_note (sample, "set %d", set);
  pick_letters (sample, &tokens);

  GPtrArray *lines = draw_wide (sample, &tokens, get_box_wall, box_sets[set]);

  for (guint i = 1; is_compact && i < lines->len; i++)
    g_ptr_array_remove_index (lines, i);
  finish_drawing (sample, lines);
}

static void
make_underscores (Sample *sample)
{
  const Plan *plan = &sample->plan;
  GPtrArray *lines = new_lines ();
  gboolean is_joined = sometimes (sample, 50, "joined");
  int width = sometimes (sample, 25, "wide") ? 2 : 1;

  plan_lattice (sample, PICK_INT (sample, ENDS_NONE, ENDS_GAPS));
  for (int y = 0; y < plan->height; y += 2)
    {
      GString *line = g_string_new (NULL);

      for (int x = 0; x < plan->width; x++)
        if (x % 2 == 1)
          repeat (line, is_wall (plan, (Spot){ x, y }) ? "_" : " ", width);
        else if (is_wall (plan, (Spot){ x, y - 1 }))
          g_string_append_c (line, '|');
        else
          g_string_append_c (
              line, is_joined && (walls_around (plan, (Spot){ x, y }) & 10) == 10 ? '_' : ' ');
      add_line (lines, line);
    }
  finish_drawing (sample, lines);
}

static void
make_hex_digits (Sample *sample)
{
  const Plan *plan = &sample->plan;
  GPtrArray *lines = new_lines ();

  plan_lattice (sample, PICK_INT (sample, ENDS_NONE, ENDS_INSIDE, ENDS_INSIDE));
  for (int y = 1; y < plan->height; y += 2)
    {
      GString *line = g_string_new (NULL);

      for (int x = 1; x < plan->width; x += 2)
        g_string_append_printf (line, "%X", walls_around (plan, (Spot){ x, y }));
      add_line (lines, line);
    }

  if (has_marks (plan))
    {
      g_ptr_array_add (lines, g_strdup (""));
      g_ptr_array_add (lines, g_strdup_printf ("%d,%d", plan->start.x / 2, plan->start.y / 2));
      g_ptr_array_add (lines, g_strdup_printf ("%d,%d", plan->end.x / 2, plan->end.y / 2));
    }
  finish_lines (sample, lines);
}

static void
make_prose (Sample *sample)
{
  GPtrArray *lines = new_lines ();

  for (int i = between (sample, 3, 20); i > 0; i--)
    g_ptr_array_add (lines,
                     g_strdup (PICK (sample, "The walls are drawn with # and the floor with dots.",
                                     "# Usage", "", "    for (int i = 0; i < n; i++)", "    }",
                                     "| name | size |", "|------|------|", "- Start at S.",
                                     "2024-03-01 12:00:07 INFO solved", "##########")));
  finish_lines (sample, lines);
}

const Style text_styles[] = {
  { 38, "characters", make_characters },
  { 4, "numbered ends", make_numbered_ends },
  { 1, "numbered rows", make_numbered_rows },
  { 2, "solver output", make_solver_output },
  { 1, "printed array", make_printed_array },
  { 1, "half blocks", make_half_blocks },
  { 10, "spaced", make_spaced },
  { 15, "dashes", make_dashes },
  { 6, "wide blocks", make_wide_blocks },
  { 6, "boxes", make_boxes },
  { 5, "underscores", make_underscores },
  { 4, "source code", make_source_code },
  { 2, "emoji", make_emoji },
  { 2, "hex digits", make_hex_digits },
  { 3, "prose", make_prose },
};

static void
add_indexes (Sample *sample, GPtrArray *lines, const char *separator)
{
  gboolean has_column = sometimes (sample, 70, "index column");
  int first = PICK_INT (sample, 0, 0, 1);
  GString *head = g_string_new (NULL);

  for (guint y = 0; has_column && y < lines->len; y++)
    {
      g_autofree char *line = lines->pdata[y];

      lines->pdata[y] = g_strdup_printf ("%u%s%s", first + y, separator, line);
    }
  for (int x = 0; x < sample->plan.width; x++)
    g_string_append_printf (head, "%s%d", x > 0 || has_column ? separator : "", first + x);
  g_ptr_array_insert (lines, 0, g_string_free (head, FALSE));
}

static void
finish_table (Sample *sample, const Tokens *tokens)
{
  const char *separator = PICK (sample, ",", ",", ",", ",", ",", ",", ", ", ";", ";", "\t");
  gboolean has_trailing = *tokens->floor != '\0' && sometimes (sample, 14, "trailing separators");
  GPtrArray *lines = join_tokens (sample, tokens, "", separator, has_trailing ? separator : "");

  if (has_trailing && sometimes (sample, 50, "but not in the last row"))
    *g_strrstr (lines->pdata[lines->len - 1], separator) = '\0';
  else if (!has_trailing && sometimes (sample, 12, "index row"))
    add_indexes (sample, lines, separator);

  if (sometimes (sample, 7, "title row"))
    {
      GString *title = g_string_new (PICK (sample, "Maze", "Level 2", "Floor plan"));

      repeat (title, separator, chance (sample, 70) ? sample->plan.width - 1 : 0);
      g_ptr_array_insert (lines, 0, g_string_free (title, FALSE));
    }

  sample->extension = *separator == '\t' ? "tsv" : PICK (sample, "csv", "csv", "csv", "txt");
  finish_lines (sample, lines);
}

static void
make_binary_table (Sample *sample)
{
  plan_blocks (sample, pick_ends (sample));

  Tokens tokens = pick_binary_tokens (sample);

  finish_table (sample, &tokens);
}

static void
make_spreadsheet (Sample *sample)
{
  Tokens tokens = { PICK (sample, "#", "X", "x", "W") };

  plan_blocks (sample, pick_ends (sample));
  tokens.floor = PICK (sample, "", "", " ", ".", "0", "O");
  pick_letters (sample, &tokens);
  finish_table (sample, &tokens);
}

/* Only the border says which of these is the wall. */
static void
make_whole_fields (Sample *sample)
{
  static const Tokens sets[] = {
    { "-1", "0", "10", "20" },          { "12", "-1", "40", "41" },
    { "255", "0", "100", "200" },       { "1.0", "0.0", "2.0", "3.0" },
    { "wall", "path", "start", "end" }, { "\"1\"", "\"0\"", "\"S\"", "\"E\"" },
  };
  int set = between (sample, 0, G_N_ELEMENTS (sets) - 1);

  plan_blocks (sample, PICK_INT (sample, ENDS_GAPS, ENDS_GAPS, ENDS_MARKED_GAPS));
  sample->has_unclear_marks = set < 4;
  finish_table (sample, &sets[set]);
}

static void
make_row_for_each_cell (Sample *sample)
{
  const Plan *plan = &sample->plan;
  GPtrArray *lines = new_lines ();

  plan_lattice (sample, ENDS_NONE);
  g_ptr_array_add (lines, g_strdup ("x,y,north,east,south,west"));
  for (int y = 0; y < plan->height / 2; y++)
    for (int x = 0; x < plan->width / 2; x++)
      g_ptr_array_add (
          lines, g_strdup_printf ("%d,%d,%d,%d,%d,%d", x, y, cell_has_wall (plan, x, y, 0),
                                  cell_has_wall (plan, x, y, 1), cell_has_wall (plan, x, y, 2),
                                  cell_has_wall (plan, x, y, 3)));
  sample->extension = "csv";
  finish_lines (sample, lines);
}

static void
make_measurements (Sample *sample)
{
  GPtrArray *lines = new_lines ();
  int n_columns = between (sample, 3, 9), most = PICK_INT (sample, 9, 15, 100, 5000);

  for (int y = between (sample, 6, 30); y > 0; y--)
    {
      GString *line = g_string_new (NULL);

      for (int x = 0; x < n_columns; x++)
        g_string_append_printf (line, "%s%d", x > 0 ? "," : "", between (sample, 0, most));
      add_line (lines, line);
    }
  sample->extension = "csv";
  finish_lines (sample, lines);
}

const Style csv_styles[] = {
  { 6, "a row for each cell", make_row_for_each_cell },
  { 52, "binary table", make_binary_table },
  { 23, "spreadsheet", make_spreadsheet },
  { 14, "whole fields", make_whole_fields },
  { 5, "measurements", make_measurements },
};
