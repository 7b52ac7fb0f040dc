#include "mw-shape.h"

#include "mw-error.h"
#include "mw-maze-generator.h"
#include "mw-tunnels.h"

#include <math.h>

#define MIN_CELLS 4
#define MAX_LETTERS 100

static const MwChoice shapes[] = {
  { "rectangle", N_ ("Rectangle") }, { "circle", N_ ("Circle") },   { "heart", N_ ("Heart") },
  { "star", N_ ("Star") },           { "diamond", N_ ("Diamond") }, { "ring", N_ ("Ring") },
  { "letters", N_ ("Letters") },     { "mask", N_ ("Custom") },     { NULL },
};

static gboolean
check_letters (const char *text, GError **error)
{
  return g_utf8_strlen (text, -1) <= MAX_LETTERS
         || mw_fail (error, MW_ERROR_OPTION, _ ("The limit is %d characters"), MAX_LETTERS);
}

const MwOptionSpec mw_option_shape = { "shape",
                                       N_ ("Shape"),
                                       N_ ("The outline: circle, heart, star, diamond or ring"),
                                       MW_OPTION_CHOICE,
                                       "rectangle",
                                       .choices = shapes,
                                       .only_with = MW_WITH_ROWS };
const MwOptionSpec mw_option_shape_text = {
  "shape-text", N_ ("Letters"),         N_ ("A word that the maze fills"),         MW_OPTION_TEXT,
  "",           .check = check_letters, .only_with = "shape=letters " MW_WITH_ROWS
};

static const MwChoice pictures[] = {
  { "none", N_ ("None") }, { "letters", N_ ("Letters") }, { "mask", N_ ("From a File") }, { NULL }
};

const MwOptionSpec mw_option_solution_shape = {
  "solution-shape",
  N_ ("Hidden Picture"),
  N_ ("What the solution draws: none, letters or mask"),
  MW_OPTION_CHOICE,
  "none",
  .choices = pictures
};
const MwOptionSpec mw_option_solution_text = { "solution-text",
                                               N_ ("Hidden Letters"),
                                               N_ ("A word that the solution spells"),
                                               MW_OPTION_TEXT,
                                               "",
                                               .check = check_letters,
                                               .only_with = "solution-shape=letters" };

/* Each built-in shape fills the square from -1 to 1. It is symmetric, so @x is never negative. */

static gboolean
is_in_circle (double x, double y)
{
  return x * x + y * y <= 1;
}

static gboolean
is_in_heart (double x, double y)
{
  return is_in_circle ((x - 0.47) / 0.53, (y + 0.45) / 0.55)
         || (y > -0.4 && x <= 0.88 && x <= 0.85 * (1.02 - y));
}

/* The cases are the top point, an arm and a leg, each a little wider than in a regular star. */
static gboolean
is_in_star (double x, double y)
{
  return y < -0.36 ? x <= 0.56 * (y + 1.06)
                   : (y <= 0.3 && x <= 1.04 - 0.92 * (y + 0.36))
                         || (x <= 0.44 + 0.32 * (y - 0.3) && y <= 0.62 + 0.6 * x);
}

static gboolean
is_in_diamond (double x, double y)
{
  return x + fabs (y) <= 1.02;
}

static gboolean
is_in_ring (double x, double y)
{
  return is_in_circle (x, y) && !is_in_circle (x / 0.45, y / 0.45);
}

gboolean
mw_shape_covers (const char *name, double x, double y)
{
  /* These are in the order of the shapes after the rectangle. */
  static gboolean (*const tests[]) (double x, double y) = { is_in_circle, is_in_heart, is_in_star,
                                                            is_in_diamond, is_in_ring };

  /* This runs for every cell, so the first letters are compared before the whole names. */
  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    if (*shapes[i + 1].value == *name && g_str_equal (shapes[i + 1].value, name))
      return tests[i](fabs (x), y);

  return TRUE;
}

static void
cut_built_in_shape (MwMap *maze, const char *name)
{
  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    if (!mw_shape_covers (name, (2.0 * cell.x + 1 - maze->width) / maze->width,
                          (2.0 * cell.y + 1 - maze->height) / maze->height))
      maze->cells[mw_map_index (maze, cell)] |= MW_CELL_OUTSIDE;
}

/* A cell is open if half of its part of the mask is. */
static void
stretch_mask (MwMap *maze, const MwMap *mask)
{
  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    {
      MwPoint first = { cell.x * mask->width / maze->width, cell.y * mask->height / maze->height };
      MwRect part = { first.x, first.y, MAX (1, (cell.x + 1) * mask->width / maze->width - first.x),
                      MAX (1, (cell.y + 1) * mask->height / maze->height - first.y) };
      gsize open = 0;

      MW_FOR_EACH_CELL (pixel, part)
        open += mw_maze_is_open (mask, pixel);
      if (2 * open < mw_rect_area (part))
        maze->cells[mw_map_index (maze, cell)] |=
            mw_maze_get_cell_type (mask, first) == MW_CELL_SOLID ? MW_CELL_SOLID : MW_CELL_OUTSIDE;
    }
}

gboolean
mw_shape_find_mask (const MwOptions *options, const MwOptionSpec *choice, const MwOptionSpec *text,
                    const MwMap **mask, MwLetters *letters, GError **error)
{
  if (mw_options_is (options, choice->name, "letters"))
    {
      if (!mw_letters_init (letters, mw_options_get_text (options, text->name),
                            choice == &mw_option_solution_shape, error))
        g_prefix_error (error, "%s: ", mw_options_get_title (options, text->name));
      *mask = letters->mask;
      return *mask != NULL;
    }

  if (!mw_options_is (options, choice->name, "mask"))
    *mask = NULL;
  else if (*mask == NULL)
    return mw_options_fail (options, choice->name, error,
                            _ ("Choose a picture or a text file as the mask"));

  return TRUE;
}

gboolean
mw_shape_check_cells (const MwMap *maze, gsize count, GError **error)
{
  return count >= MIN_CELLS
         || mw_fail (
             error, MW_ERROR_INPUT,
             _ ("The shape is too small or too thin: at %d × %d it has fewer than %d cells"),
             maze->width, maze->height, MIN_CELLS);
}

/* Returns the one of @doors that is farthest from @from. A maze that solid cells shut in has no
 * doors, and gets its farthest cell instead. */
static MwMark
find_farthest (const MwMap *maze, const GArray *doors, MwPoint from)
{
  MwMark best = MW_NO_MARK;
  int most = -1;

  for (guint i = 0; i < (doors->len > 0 ? doors->len : mw_map_area (maze)); i++)
    {
      MwMark mark =
          doors->len > 0 ? g_array_index (doors, MwMark, i) : MW_CELL_MARK (mw_map_point (maze, i));
      MwPoint at = doors->len > 0 ? mw_point_step (mark.cell, mark.side) : mark.cell;
      int distance = (at.x - from.x) * (at.x - from.x) + (at.y - from.y) * (at.y - from.y);

      if (distance > most && mw_maze_is_open (maze, mark.cell))
        {
          most = distance;
          best = mark;
        }
    }

  return best;
}

/* @marks are the start and the end for a rectangle. Those that the options name are kept. */
static gboolean
place_marks (MwGeneration *generation, MwMap *maze, MwMark *marks, GError **error)
{
  static const char *const names[MW_N_ROLES] = { "start", "end" };
  g_autoptr (GArray) doors = g_array_new (FALSE, FALSE, sizeof (MwMark));
  gboolean is_named[MW_N_ROLES];

  for (int i = 0; i < mw_maze_count_outer_walls (maze); i++)
    {
      MwMark wall = mw_maze_get_outer_wall (maze, i),
             door = mw_maze_find_door (maze, wall.side, mw_door_get_offset (wall));

      if (door.type == MW_MARK_DOOR)
        g_array_append_val (doors, door);
    }

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      is_named[role] = mw_options_name_marks (generation->options)
                       && !mw_options_is (generation->options, names[role], "");
      if (is_named[role] && marks[role].type == MW_MARK_DOOR)
        marks[role] = mw_maze_find_door (maze, marks[role].side, mw_door_get_offset (marks[role]));
      if (is_named[role]
          && (marks[role].type == MW_MARK_NONE || !mw_maze_is_open (maze, marks[role].cell)))
        return mw_options_fail (generation->options, names[role], error,
                                _ ("%s is outside the shape"),
                                mw_options_get_text (generation->options, names[role]));
    }

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      if (!is_named[role])
        marks[role] = find_farthest (maze, doors, marks[!role].cell);
      mw_maze_set_mark (maze, role, marks[role]);
    }

  return TRUE;
}

gboolean
mw_shape_cut (MwGeneration *generation, MwMap *maze, GError **error)
{
  MwMark marks[MW_N_ROLES] = { mw_maze_get_mark (maze, MW_START), mw_maze_get_mark (maze, MW_END) };
  const MwMap *mask = generation->mask;
  g_auto (MwLetters) letters = { 0 };

  if (mw_options_is (generation->options, "shape", "rectangle"))
    return TRUE;
  if (!mw_shape_find_mask (generation->options, &mw_option_shape, &mw_option_shape_text, &mask,
                           &letters, error))
    return FALSE;

  if (mask != NULL)
    stretch_mask (maze, mask);
  else
    cut_built_in_shape (maze, mw_options_get_text (generation->options, "shape"));

  if (!mw_shape_check_cells (maze, mw_maze_count_cells (maze, MW_CELL_OPEN), error))
    return FALSE;

  mw_maze_set_mark (maze, MW_START, MW_NO_MARK);
  mw_maze_set_mark (maze, MW_END, MW_NO_MARK);
  if (letters.mask != NULL)
    mw_letters_join (&letters, maze);
  return mw_maze_dig_tunnels (maze, TRUE, generation->progress, error)
         && place_marks (generation, maze, marks, error);
}
