#include "mw-look.h"

#include <glib/gi18n.h>

static const MwChoice looks[] = { { "classic", N_ ("Classic") },
                                  { "young", N_ ("Young Children") },
                                  { "expert", N_ ("Experts") },
                                  { NULL } };

/* These are in the order of the choices above. */
static const struct
{
  MwWallStyle walls;
  MwRouteStyle route;
  const char *pictures[MW_N_ROLES];
  double weight;                 /* a factor for the width of the walls */
  double mark_size, min_passage; /* in millimetres */
} presets[] = {
  { MW_WALLS_LINES, MW_ROUTE_RED, { "none", "none" }, 1, 6, 3 },
  { MW_WALLS_ROUNDED, MW_ROUTE_GREY, { "mouse", "cheese" }, 1, 6, 6 },
  { MW_WALLS_LINES, MW_ROUTE_DASHED, { "none", "none" }, 0.55, 4.5, 2 },
};

#define PICTURE_SIZE 17 /* millimetres */

/* After "auto", these two are in the order of their enumerations. */
static const MwChoice wall_styles[] = { { "auto", N_ ("Automatic") },
                                        { "lines", N_ ("Lines") },
                                        { "rounded", N_ ("Rounded") },
                                        { "tubes", N_ ("Tubes") },
                                        { NULL } };
static const MwChoice route_styles[] = { { "auto", N_ ("Automatic") },
                                         { "red", N_ ("Red") },
                                         { "grey", N_ ("Grey") },
                                         { "dashed", N_ ("Dashed") },
                                         { NULL } };

static const MwChoice pictures[] = {
  { "auto", N_ ("Automatic") },
  { "none", N_ ("None") },
  { "mouse", N_ ("Mouse") },
  { "cheese", N_ ("Cheese") },
  { "bee", N_ ("Bee") },
  { "flower", N_ ("Flower") },
  { "rabbit", N_ ("Rabbit") },
  { "carrot", N_ ("Carrot") },
  { "rocket", N_ ("Rocket") },
  { "planet", N_ ("Planet") },
  { "ship", N_ ("Ship") },
  { "island", N_ ("Island") },
  { NULL },
};

#define FOR_DRAWN_MAZES .only_for = MW_ANY_MAZE | MW_BOOKS, .only_with = "cut=none"

const MwOptionSpec mw_option_look = {
  "look",           N_ ("Look"), N_ ("classic, young for young children, or expert"),
  MW_OPTION_CHOICE, "classic",   .choices = looks,
  FOR_DRAWN_MAZES
};
const MwOptionSpec mw_option_style = {
  "style",          N_ ("Walls"), N_ ("lines, rounded or tubes"),
  MW_OPTION_CHOICE, "auto",       .choices = wall_styles,
  FOR_DRAWN_MAZES
};
const MwOptionSpec mw_option_solution_style = { "solution-style",
                                                N_ ("Solution Line"),
                                                N_ ("red, grey or dashed"),
                                                MW_OPTION_CHOICE,
                                                "auto",
                                                .choices = route_styles,
                                                FOR_DRAWN_MAZES };
const MwOptionSpec mw_option_start_picture = {
  "start-picture",
  N_ ("Start Picture"),
  N_ ("none, mouse, bee, rabbit, rocket, ship, or a picture file"),
  MW_OPTION_CHOICE,
  "auto",
  .check = mw_mark_picture_check,
  .choices = pictures,
  FOR_DRAWN_MAZES,
  .is_picture = TRUE
};
const MwOptionSpec mw_option_end_picture = {
  "end-picture",
  N_ ("End Picture"),
  N_ ("none, cheese, flower, carrot, planet, island, or a picture file"),
  MW_OPTION_CHOICE,
  "auto",
  .check = mw_mark_picture_check,
  .choices = pictures,
  FOR_DRAWN_MAZES,
  .is_picture = TRUE
};

/* Returns the position of the option's value among its choices, or -1. */
static int
find_choice (const MwOptions *options, const MwOptionSpec *spec)
{
  for (int i = 0; spec->choices[i].value != NULL; i++)
    if (mw_options_is (options, spec->name, spec->choices[i].value))
      return i;

  return -1;
}

/* An automatic end is the partner of a built-in start, which follows it among the choices. */
static const char *
choose_picture (const MwOptions *options, MwRole role, const char *preset)
{
  const char *name = role == MW_START ? mw_option_start_picture.name : mw_option_end_picture.name;
  int start = find_choice (options, &mw_option_start_picture);

  if (!mw_options_is (options, name, "auto"))
    return mw_options_get_text (options, name);

  return role == MW_END && start >= 2 && start % 2 == 0 ? pictures[start + 1].value : preset;
}

static MwColor
get_mark_color (const MwOptions *options, MwRole role)
{
  const char *name = role == MW_START ? "start-color" : "end-color";

  if (mw_options_find (options, name) != NULL)
    return mw_options_get_color (options, name);

  return role == MW_START ? 0xff7f00 : 0x00f7ff;
}

MwLook *
mw_look_new (const MwOptions *options, MwMarkStyle auto_marks)
{
  /* These are indexed by MwWallStyle. */
  static const double shares[] = { 0.09, 0.2, 0.07 }, max_walls[] = { 0.9, 3, 0.9 };
  int preset = find_choice (options, &mw_option_look);
  int walls = find_choice (options, &mw_option_style),
      route = find_choice (options, &mw_option_solution_style);
  MwLook look = { mw_style_default (FALSE) };
  MwStyle *style = &look.style;

  style->plain = TRUE;
  style->ink = mw_options_get_color (options, "wall-color");
  style->paper = mw_options_find (options, "background") != NULL
                     ? mw_options_get_color (options, "background")
                     : MW_TRANSPARENT;
  style->wall_style = walls > 0 ? (MwWallStyle) (walls - 1) : presets[preset].walls;
  style->route_style = route > 0 ? (MwRouteStyle) (route - 1) : presets[preset].route;

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    look.pictures[role] =
        mw_mark_picture_new (choose_picture (options, role, presets[preset].pictures[role]));

  gboolean has_picture = look.pictures[MW_START] != NULL || look.pictures[MW_END] != NULL;

  look.marks = mw_options_is (options, "marks", "letters")                 ? MW_MARKS_LETTERS
               : mw_options_is (options, "marks", "fill")                  ? MW_MARKS_FILL
               : mw_options_is (options, "marks", "arrows") || has_picture ? MW_MARKS_ARROWS
                                                                           : auto_marks;
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    style->mark_colors[role] =
        mw_look_draws_mark (&look, role) ? MW_TRANSPARENT : get_mark_color (options, role);

  style->bold_route = look.marks != MW_MARKS_FILL;
  look.is_plain = preset == 0 && style->wall_style == MW_WALLS_LINES
                  && style->route_style == MW_ROUTE_RED && !has_picture;
  look.wall_share = shares[style->wall_style] * presets[preset].weight;
  look.max_wall = max_walls[style->wall_style] * presets[preset].weight;
  look.mark_size = has_picture ? PICTURE_SIZE : presets[preset].mark_size;
  look.min_passage = presets[preset].min_passage;
  return g_memdup2 (&look, sizeof look);
}

void
mw_look_free (MwLook *look)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    g_clear_pointer (&look->pictures[role], mw_mark_picture_free);
  g_free (look);
}

gboolean
mw_look_draws_mark (const MwLook *look, MwRole role)
{
  return look->pictures[role] != NULL || look->marks != MW_MARKS_FILL;
}
