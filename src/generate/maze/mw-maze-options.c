/* This file defines the options that maze generators share, and lays out the maze that they
 * describe. */

#include "mw-maze-generator.h"

#include "mw-doors.h"
#include "mw-error.h"
#include "mw-strings.h"

/* A place is a start or an end as typed, before the maze's size is known. */
typedef struct
{
  MwMarkType type;
  MwPoint cell;
  MwSide side;
  int offset;
} Place;

static gboolean
parse_place (const char *text, Place *place)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 2);
  guint64 offset;

  *place = (Place){ MW_MARK_CELL };
  if (mw_pair_parse (text, ",", &place->cell.x, &place->cell.y))
    return TRUE;

  if (g_strv_length (parts) != 2 || !mw_side_from_string (g_strstrip (parts[0]), &place->side)
      || !g_ascii_string_to_unsigned (g_strstrip (parts[1]), 10, 0, G_MAXINT, &offset, NULL))
    return FALSE;

  place->type = MW_MARK_DOOR;
  place->offset = (int) offset;
  return TRUE;
}

static gboolean
check_place (const char *text, GError **error)
{
  g_autofree char *shown = mw_excerpt (text, -1);
  Place place;

  return *text == '\0' || parse_place (text, &place)
         || mw_fail (error, MW_ERROR_OPTION,
                     _ ("“%s” is neither a cell such as 3,4 nor a door such as left,0 (top, right, "
                        "bottom or left)"),
                     shown);
}

static const MwChoice grids[] = {
  { "square", N_ ("Square") }, { "hexagon", N_ ("Hexagon") }, { "triangle", N_ ("Triangle") },
  { "round", N_ ("Round") },   { "weave", N_ ("Weave") },     { NULL },
};
static const MwChoice door_places[] = {
  { "auto", N_ ("Automatic") },
  { "corners", N_ ("Corners") },
  { "top-bottom", N_ ("Top and Bottom") },
  { "centre", N_ ("To the Centre") },
  { "farthest", N_ ("Farthest Apart") },
  { NULL },
};

const MwOptionSpec mw_option_grid = {
  "grid",           N_ ("Cells"), N_ ("square, hexagon, triangle, round or weave"),
  MW_OPTION_CHOICE, "square",     .choices = grids
};
const MwOptionSpec mw_option_rings = { "rings",
                                       N_ ("Rings"),
                                       N_ ("Around the cell in the middle"),
                                       MW_OPTION_INTEGER,
                                       "10",
                                       1,
                                       MW_MAX_RINGS,
                                       .only_with = "grid=round" };
const MwOptionSpec mw_option_crossings = { "crossings",
                                           N_ ("Crossings"),
                                           N_ ("How often passages cross"),
                                           MW_OPTION_NUMBER,
                                           "0.5",
                                           0,
                                           1,
                                           .only_with = "grid=weave" };
const MwOptionSpec mw_option_doors = {
  "doors",
  N_ ("Doors"),
  N_ ("Where the start and the end go: corners, top-bottom, centre or farthest"),
  MW_OPTION_CHOICE,
  "auto",
  .choices = door_places
};
const MwOptionSpec mw_option_width = MW_WIDTH_OPTION ("30");
const MwOptionSpec mw_option_height = MW_HEIGHT_OPTION ("10");
const MwOptionSpec mw_option_start = {
  "start", N_ ("Start"),         N_ ("A cell (3,4) or a door (left,0)"), MW_OPTION_TEXT,
  "",      .check = check_place, .when_empty = N_ ("Automatic"),         .only_with = "doors=auto"
};
const MwOptionSpec mw_option_end = {
  "end", N_ ("End"),           N_ ("A cell (3,4) or a door (right,0)"), MW_OPTION_TEXT,
  "",    .check = check_place, .when_empty = N_ ("Automatic"),          .only_with = "doors=auto"
};

const MwOptionSpec mw_option_braid = {
  "braid", N_ ("Loops"), N_ ("The share of dead ends to open"), MW_OPTION_NUMBER, "0.0", 0, 1
};
const MwOptionSpec mw_option_rooms = {
  "rooms", N_ ("Rooms"), N_ ("Open spaces with a door or two"),         MW_OPTION_INTEGER, "0",
  0,       1000,         .only_with = "grid=square solution-shape=none"
};

static const MwChoice difficulties[] = {
  { "any", N_ ("Any") },
  { "easy", N_ ("Easy") },
  { "medium", N_ ("Medium") },
  { "hard", N_ ("Hard") },
  { NULL },
};

const MwOptionSpec mw_option_difficulty = {
  "difficulty",
  N_ ("Difficulty"),
  N_ ("For this size and algorithm: easy, medium or hard"),
  MW_OPTION_CHOICE,
  "any",
  .choices = difficulties
};

const MwOptionSpec *const mw_common_options[] = {
  MW_SIZE_OPTIONS (mw_option_width, mw_option_height), MW_MAZE_OPTIONS, MW_MARK_OPTIONS, NULL
};

static const char *const mark_names[MW_N_ROLES] = { "start", "end" };

const MwGridInfo *
mw_options_get_grid (const MwOptions *options)
{
  return mw_options_find (options, "grid") != NULL
             ? mw_grid_find (mw_options_get_text (options, "grid"))
             : &mw_grid_square;
}

MwPoint
mw_options_get_size (const MwOptions *options)
{
  return MW_POINT (mw_options_get_integer (options, "width"),
                   mw_options_get_integer (
                       options, mw_options_get_grid (options)->has_rings ? "rings" : "height"));
}

gboolean
mw_options_hide_picture (const MwOptions *options)
{
  return mw_options_is (options, "solution-shape", "letters")
         || mw_options_is (options, "solution-shape", "mask");
}

/* The window keeps the text of a row that it hides, so an option counts only while it applies. */
static gboolean
find_place (const MwOptions *options, MwRole role, Place *place)
{
  const MwOptionSpec *spec = mw_options_find (options, mark_names[role]);

  return spec != NULL && mw_options_applies (options, spec)
         && parse_place (mw_options_get_text (options, spec->name), place);
}

gboolean
mw_options_name_marks (const MwOptions *options)
{
  Place place;

  return find_place (options, MW_START, &place) || find_place (options, MW_END, &place);
}

static gboolean
check_doors_differ (const MwMark *marks, GError **error)
{
  if (marks[MW_START].type == MW_MARK_DOOR && mw_mark_equal (marks[MW_START], marks[MW_END]))
    return mw_fail (error, MW_ERROR_OPTION, _ ("start, end: Two doors cannot share a place"));

  return TRUE;
}

gboolean
mw_place_named_marks (const MwOptions *options, MwMap *maze, GError **error)
{
  MwMark marks[MW_N_ROLES];
  Place place;

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      marks[role] = mw_maze_get_mark (maze, role);
      if (!find_place (options, role, &place))
        continue;
      if (place.type == MW_MARK_DOOR && mw_map_get_grid (maze)->has_rings)
        return mw_options_fail (
            options, mark_names[role], error,
            _ ("A round maze has no sides; give a place in a ring and the ring, such as 3,4"));

      marks[role] = place.type == MW_MARK_DOOR ? mw_grid_find_door (maze, place.side, place.offset)
                                               : MW_CELL_MARK (place.cell);
      if (!mw_grid_can_mark (maze, marks[role]))
        return mw_options_fail (options, mark_names[role], error, _ ("%s is outside the shape"),
                                mw_options_get_text (options, mark_names[role]));
    }

  if (!check_doors_differ (marks, error))
    return FALSE;

  memcpy (maze->properties.marks, marks, sizeof marks);
  return TRUE;
}

static MwMap *
new_walled_maze (const MwOptions *options)
{
  return mw_map_new_filled (MW_KIND_MAZE, mw_options_get_integer (options, "width"),
                            mw_options_get_integer (options, "height"), MW_ALL_WALLS);
}

/* Replaces each of @marks for which the options name a place. */
static gboolean
read_marks (const MwOptions *options, const MwMap *maze, MwMark *marks, GError **error)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      const char *text = mw_options_get_text (options, mark_names[role]);
      Place place;

      if (!find_place (options, role, &place))
        continue;

      marks[role] = place.type == MW_MARK_DOOR ? mw_maze_door_at (maze, place.side, place.offset)
                                               : MW_CELL_MARK (place.cell);
      if (!mw_map_contains (maze, marks[role].cell))
        return mw_options_fail (options, mark_names[role], error,
                                _ ("%s is outside a maze of %d × %d; counting starts at 0"), text,
                                maze->width, maze->height);
    }

  return TRUE;
}

static gboolean
set_marks (MwMap *maze, const MwMark *marks, GError **error)
{
  if (!check_doors_differ (marks, error))
    return FALSE;

  mw_maze_set_mark (maze, MW_START, marks[MW_START]);
  mw_maze_set_mark (maze, MW_END, marks[MW_END]);
  return TRUE;
}

MwMap *
mw_lay_out_with_doors (MwGeneration *generation, GError **error)
{
  static const MwSide sides[MW_N_ROLES] = { MW_SIDE_LEFT, MW_SIDE_RIGHT };
  g_autoptr (MwMap) maze = new_walled_maze (generation->options);
  MwMark marks[MW_N_ROLES] = { 0 };

  if (!read_marks (generation->options, maze, marks, error))
    return NULL;

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      /* The row is picked even if unused, so that moving a door does not change a seed's walls. */
      int row = (int) mw_random_below (&generation->random, maze->height);

      if (marks[role].type != MW_MARK_NONE)
        continue;

      marks[role] = mw_maze_door_at (maze, sides[role], row);
      if (mw_mark_equal (marks[role], marks[!role]))
        marks[role] = mw_maze_door_at (maze, sides[!role], row);
    }

  return set_marks (maze, marks, error) ? g_steal_pointer (&maze) : NULL;
}

MwMap *
mw_lay_out_with_corners (MwGeneration *generation, GError **error)
{
  g_autoptr (MwMap) maze = new_walled_maze (generation->options);
  MwMark marks[MW_N_ROLES] = { MW_CELL_MARK (MW_POINT (0, 0)),
                               MW_CELL_MARK (MW_POINT (maze->width - 1, maze->height - 1)) };

  return read_marks (generation->options, maze, marks, error) && set_marks (maze, marks, error)
             ? g_steal_pointer (&maze)
             : NULL;
}
