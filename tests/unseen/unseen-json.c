/* Writes mazes as JSON. The text is put together with ' for ", which keeps this file legible. */

#include "unseen.h"

#define put(sample, ...) g_string_append_printf ((sample)->content, __VA_ARGS__)

static const char *const side_names[][4] = {
  { "top", "right", "bottom", "left" },
  { "north", "east", "south", "west" },
  { "N", "E", "S", "W" },
  { "up", "right", "down", "left" },
  { "n", "e", "s", "w" },
};

static const char *
truth (gboolean value)
{
  return value ? "true" : "false";
}

/* Every item is written with a comma after it, so closing a list removes the last one. */
static void
close_with (Sample *sample, char bracket)
{
  if (g_str_has_suffix (sample->content->str, ","))
    g_string_truncate (sample->content, sample->content->len - 1);
  put (sample, "%c,", bracket);
}

static void
put_point (Sample *sample, const char *key, Spot spot, int form)
{
  if (form == 0)
    put (sample, "'%s':{'x':%d,'y':%d},", key, spot.x, spot.y);
  else if (form == 1)
    put (sample, "'%s':{'row':%d,'col':%d},", key, spot.y, spot.x);
  else
    put (sample, "'%s':[%d,%d],", key, form == 2 ? spot.x : spot.y, form == 2 ? spot.y : spot.x);
}

/* Opens the object with what people keep beside the maze. @pitch is 2 if it counts in cells. */
static void
open_object (Sample *sample, int pitch, gboolean needs_size, gboolean names_ends)
{
  const Plan *plan = &sample->plan;

  put (sample, "{");
  if (chance (sample, 35))
    put (sample, "'name':'Level %d',", between (sample, 1, 20));
  if (chance (sample, 15))
    put (sample, "'meta':{'seed':%d,'tags':['easy','dfs']},", between (sample, 1, 9999));
  if (needs_size || chance (sample, 60))
    {
      gboolean counts_rows = chance (sample, 35);

      put (sample, "'%s':%d,'%s':%d,", counts_rows ? "cols" : "width", plan->width / pitch,
           counts_rows ? "rows" : "height", plan->height / pitch);
    }

  if (names_ends && has_marks (plan))
    {
      int form = between (sample, 0, 3), words = PICK_INT (sample, 0, 0, 0, 1, 1, 2, 3);

      sample_note (sample, "points of form %d", form);
      sample->has_bare_pairs = form >= 2;
      put_point (sample, (const char *[]){ "start", "start", "entrance", "start" }[words],
                 (Spot){ plan->start.x / pitch, plan->start.y / pitch }, form);
      put_point (sample, (const char *[]){ "end", "goal", "exit", "finish" }[words],
                 (Spot){ plan->end.x / pitch, plan->end.y / pitch }, form);
    }
}

/* Lays the content out on one line, with a line for each row, or with one for each value. */
static void
finish_json (Sample *sample)
{
  g_autofree char *compact = g_strndup (sample->content->str, sample->content->len - 1);
  int deepest_break = PICK_INT (sample, 0, 0, 2, 2, 9), depth = 0;
  const char *space = PICK (sample, "", " ");
  GString *text = g_string_truncate (sample->content, 0);

  for (const char *c = g_strdelimit (compact, "'", '"'); *c != '\0'; c++)
    {
      if ((*c == ']' || *c == '}') && depth-- <= deepest_break)
        put (sample, "\n%*s", 2 * depth, "");
      g_string_append_c (text, *c);
      depth += *c == '[' || *c == '{';
      if (strchr ("[{,", *c) != NULL && depth <= deepest_break)
        put (sample, "\n%*s", 2 * depth, "");
      else if (*c == ',' || *c == ':')
        g_string_append (text, space);
    }

  sample->extension = "json";
  sample->is_cut_off = sometimes (sample, 3, "cut off");
  if (sample->is_cut_off)
    g_string_truncate (text, text->len * between (sample, 50, 90) / 100);
}

static void
finish_object (Sample *sample)
{
  close_with (sample, '}');
  finish_json (sample);
}

/* Writes a list of rows. The @tokens are the floor, the wall, and optionally the two marks. */
static void
put_blocks (Sample *sample, const char *const *tokens, const char *before, const char *after)
{
  const Plan *plan = &sample->plan;

  put (sample, "[");
  for (int y = 0; y < plan->height; y++)
    {
      put (sample, "%s", before);
      for (Spot spot = { 0, y }; spot.x < plan->width; spot.x++)
        if (tokens[2] != NULL && has_marks (plan) && is_same_spot (spot, plan->start))
          put (sample, "%s", tokens[2]);
        else if (tokens[2] != NULL && has_marks (plan) && is_same_spot (spot, plan->end))
          put (sample, "%s", tokens[3]);
        else
          put (sample, "%s", tokens[is_wall (plan, spot)]);
      if (*after != '\0')
        close_with (sample, *after);
    }
  close_with (sample, ']');
}

static void
make_grid (Sample *sample)
{
  static const char *const sets[][4] = {
    { "0,", "1," },
    { "0,", "1,", "2,", "3," },
    { "0,", "1,", "'S',", "'E'," },
    { "' ',", "'#',", "'S',", "'E'," },
    { ".", "#", "S", "G" },
    { "{'type':'empty'},", "{'type':'wall'},", "{'type':'start'},", "{'type':'end'}," },
    { "{'wall':false},", "{'wall':true}," },
    { "1,", "0," },
    { "false,", "true," },
  };
  int set = PICK_INT (sample, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 4, 5, 6, 7, 8);

  /* The last two need a border to say which value is the wall. */
  plan_blocks (sample, set >= 7 ? ENDS_GAPS : pick_ends (sample));
  sample_note (sample, "wall %s", sets[set][1]);
  sample->has_unclear_marks = set == 1;

  gboolean names_ends = sets[set][2] == NULL && has_marks (&sample->plan);
  gboolean has_key = names_ends || chance (sample, 60);

  if (has_key)
    {
      open_object (sample, 1, FALSE, names_ends);
      put (sample, "'%s':",
           PICK (sample, "grid", "grid", "maze", "maze", "map", "tiles", "layout", "data", "cells",
                 "board"));
    }
  put_blocks (sample, sets[set], set == 4 ? "'" : "[", set == 4 ? "'" : "]");

  if (has_key && has_marks (&sample->plan) && sometimes (sample, 12, "solution"))
    {
      put (sample, "'solution':[");
      for (guint i = 0; i < sample->plan.route->len; i++)
        put (sample, "[%d,%d],", g_array_index (sample->plan.route, Spot, i).x,
             g_array_index (sample->plan.route, Spot, i).y);
      close_with (sample, ']');
    }
  if (has_key)
    close_with (sample, '}');
  finish_json (sample);
}

static void
make_flat_list (Sample *sample)
{
  plan_blocks (sample, pick_ends (sample));
  open_object (sample, 1, TRUE, TRUE);
  put (sample, "'%s':", PICK (sample, "data", "tiles", "cells"));
  put_blocks (sample, (const char *[4]){ "0,", "1," }, "", "");
  finish_object (sample);
}

static void
make_wall_list (Sample *sample)
{
  const Plan *plan = &sample->plan;

  plan_blocks (sample, ENDS_INSIDE);
  open_object (sample, 1, TRUE, TRUE);
  put (sample, "'%s':[", PICK (sample, "walls", "obstacles"));
  for (int y = 0; y < plan->height; y++)
    for (int x = 0; x < plan->width; x++)
      if (is_wall (plan, (Spot){ x, y }))
        put (sample, "{'x':%d,'y':%d},", x, y);
  close_with (sample, ']');
  finish_object (sample);
}

static void
open_lattice (Sample *sample, gboolean needs_size)
{
  plan_lattice (sample, PICK_INT (sample, ENDS_NONE, ENDS_GAPS, ENDS_INSIDE, ENDS_INSIDE));
  open_object (sample, 2, needs_size, TRUE);
}

typedef enum
{
  SIDES_AS_KEYS,
  SIDES_UNDER_WALLS,
  SIDES_AS_LIST,
  SIDES_THAT_ARE_OPEN
} SideForm;

static void
put_sides (Sample *sample, Spot cell, SideForm form, const char *const *names)
{
  put (sample, "%s", (const char *[]){ "", "'walls':{", "'walls':[", "'open':{" }[form]);
  for (int side = 0; side < 4; side++)
    {
      gboolean wall = cell_has_wall (&sample->plan, cell.x, cell.y, side);

      if (form != SIDES_AS_LIST)
        put (sample, "'%s':", names[side]);
      put (sample, "%s,", truth (wall != (form == SIDES_THAT_ARE_OPEN)));
    }
  if (form != SIDES_AS_KEYS)
    close_with (sample, form == SIDES_AS_LIST ? ']' : '}');
}

static void
make_cell_objects (Sample *sample)
{
  const char *const *names = side_names[PICK_INT (sample, 0, 0, 0, 1, 1, 2, 3, 4)];
  SideForm form = PICK_INT (sample, 0, 0, 1, 1, 1, 2, 3);
  gboolean is_flat = sometimes (sample, 30, "one list");
  gboolean by_columns = sometimes (sample, 15, "by columns");
  gboolean has_places = is_flat || by_columns || chance (sample, 50);
  gboolean counts_rows = chance (sample, 35), has_visited = chance (sample, 40);

  open_lattice (sample, FALSE);
  sample_note (sample, "sides of form %d", form);

  int width = sample->plan.width / 2, height = sample->plan.height / 2;

  put (sample, "'%s':[", PICK (sample, "cells", "cells", "grid", "maze"));
  for (int i = 0; i < (by_columns ? width : height); i++)
    {
      put (sample, "%s", is_flat ? "" : "[");
      for (int j = 0; j < (by_columns ? height : width); j++)
        {
          Spot cell = by_columns ? (Spot){ i, j } : (Spot){ j, i };

          put (sample, "{%s", has_visited ? "'visited':true," : "");
          if (has_places)
            put (sample, "'%s':%d,'%s':%d,", counts_rows ? "col" : "x", cell.x,
                 counts_rows ? "row" : "y", cell.y);
          put_sides (sample, cell, form, names);
          close_with (sample, '}');
        }
      if (!is_flat)
        close_with (sample, ']');
    }
  close_with (sample, ']');
  finish_object (sample);
}

static void
make_wall_bits (Sample *sample)
{
  static const int orders[][4] = { { 1, 2, 4, 8 }, { 1, 4, 2, 8 }, { 8, 4, 2, 1 }, { 1, 8, 2, 4 } };
  const int *bits = orders[PICK_INT (sample, 0, 0, 0, 1, 1, 2, 3)];
  gboolean counts_passages = sometimes (sample, 40, "bits are passages");

  open_lattice (sample, FALSE);
  sample_note (sample, "NESW are %d %d %d %d", bits[0], bits[1], bits[2], bits[3]);
  put (sample, "'%s':[", PICK (sample, "cells", "grid", "maze"));
  for (int y = 0; y < sample->plan.height / 2; y++)
    {
      put (sample, "[");
      for (int x = 0; x < sample->plan.width / 2; x++)
        {
          int sum = 0;

          for (int side = 0; side < 4; side++)
            sum += bits[side] * (cell_has_wall (&sample->plan, x, y, side) != counts_passages);
          put (sample, "%d,", sum);
        }
      close_with (sample, ']');
    }
  close_with (sample, ']');
  finish_object (sample);
}

/* Writes every second block of every second row, from @first to @inset before the far edges. */
static void
put_wall_array (Sample *sample, const char *key, Spot first, int inset, gboolean as_numbers)
{
  put (sample, "'%s':[", key);
  for (int y = first.y; y < sample->plan.height - inset; y += 2)
    {
      put (sample, "[");
      for (int x = first.x; x < sample->plan.width - inset; x += 2)
        {
          gboolean wall = is_wall (&sample->plan, (Spot){ x, y });

          put (sample, "%s,", !as_numbers ? truth (wall) : wall ? "1" : "0");
        }
      close_with (sample, ']');
    }
  close_with (sample, ']');
}

static void
make_two_arrays (Sample *sample)
{
  static const char *const keys[][2] = {
    { "horizontal", "vertical" },
    { "hWalls", "vWalls" },
    { "horizontal_walls", "vertical_walls" },
    { "bottomWalls", "rightWalls" },
  };
  int names = between (sample, 0, 3);
  gboolean as_numbers = chance (sample, 50);
  int inset = names < 3 && sometimes (sample, 30, "inner walls only");
  int first = names == 3 || inset ? 2 : 0;

  plan_lattice (sample, PICK_INT (sample, ENDS_NONE, ENDS_INSIDE));
  open_object (sample, 2, FALSE, TRUE);
  put_wall_array (sample, keys[names][0], (Spot){ 1, first }, inset, as_numbers);
  put_wall_array (sample, keys[names][1], (Spot){ first, 1 }, inset, as_numbers);
  finish_object (sample);
}

static void
make_neighbour_lists (Sample *sample)
{
  const Plan *plan = &sample->plan;
  gboolean has_numbers = sometimes (sample, 40, "numbered nodes");
  const char *key = PICK (sample, "neighbors", "neighbours", "links", "connections");

  plan_lattice (sample, PICK_INT (sample, ENDS_NONE, ENDS_INSIDE));
  open_object (sample, 2, TRUE, TRUE);
  put (sample, "'%s':[", PICK (sample, "nodes", "cells"));
  for (int i = 0, width = plan->width / 2; i < width * (plan->height / 2); i++)
    {
      Spot cell = { i % width, i / width };

      if (has_numbers)
        put (sample, "{'id':%d,'%s':[", i, key);
      else
        put (sample, "{'x':%d,'y':%d,'%s':[", cell.x, cell.y, key);
      for (int side = 0; side < 4; side++)
        {
          Spot next = step (cell, side);

          if (cell_has_wall (plan, cell.x, cell.y, side))
            continue;
          if (has_numbers)
            put (sample, "%d,", next.y * width + next.x);
          else
            put (sample, "[%d,%d],", next.x, next.y);
        }
      close_with (sample, ']');
      close_with (sample, '}');
    }
  close_with (sample, ']');
  finish_object (sample);
}

static void
make_other_data (Sample *sample)
{
  int most = PICK_INT (sample, 9, 15, 255), n_columns = between (sample, 2, 8);

  put (sample, "{'name':'demo','version':'1.0.2','width':640,'height':480,'%s':[",
       PICK (sample, "points", "scores", "data"));
  for (int i = between (sample, 5, 20); i > 0; i--)
    {
      put (sample, "[");
      for (int j = 0; j < n_columns; j++)
        put (sample, "%d,", between (sample, 0, most));
      close_with (sample, ']');
    }
  close_with (sample, ']');
  finish_object (sample);
}

const Style json_styles[] = {
  { 48, "grid", make_grid },
  { 19, "cell objects", make_cell_objects },
  { 8, "wall bits", make_wall_bits },
  { 7, "two arrays", make_two_arrays },
  { 5, "neighbour lists", make_neighbour_lists },
  { 5, "flat list", make_flat_list },
  { 4, "list of walls", make_wall_list },
  { 4, "other data", make_other_data },
};
