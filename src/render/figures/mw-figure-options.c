#include "mw-figure-options.h"

#include "mw-map.h"

#include <glib/gi18n.h>

static const MwChoice views[] = {
  { "plan", N_ ("Plan") }, { "iso", N_ ("Isometric") }, { "eye", N_ ("From the Start") }, { NULL }
};
static const MwChoice marks[] = { { "auto", N_ ("Automatic") },
                                  { "fill", N_ ("Coloured Cells") },
                                  { "arrows", N_ ("Arrows") },
                                  { "letters", N_ ("Letters") },
                                  { NULL } };
static const MwChoice floors[] = {
  { "both", N_ ("Both") }, { "1", N_ ("Floor 1") }, { "2", N_ ("Floor 2") }, { NULL }
};

const MwOptionSpec mw_option_line_width = {
  "line-width", N_ ("Line Width"),       N_ ("Of walls, in pixels"), MW_OPTION_INTEGER, "2", 1,
  200,          .only_for = MW_ANY_MAZE, .only_with = "cut=none"
};
const MwOptionSpec mw_option_space = {
  "space", N_ ("Cell Size"),       N_ ("In pixels, without walls"), MW_OPTION_INTEGER, "30", 1,
  1000,    .only_with = "cut=none"
};
const MwOptionSpec mw_option_start_color = { "start-color",
                                             N_ ("Start Colour"),
                                             N_ ("Hex or rgb(r, g, b)"),
                                             MW_OPTION_COLOR,
                                             "#FF7F00",
                                             .only_for = MW_ANY_MAZE,
                                             .only_with = "cut=none marks=auto|fill" };
const MwOptionSpec mw_option_end_color = { "end-color",
                                           N_ ("End Colour"),
                                           N_ ("Hex or rgb(r, g, b)"),
                                           MW_OPTION_COLOR,
                                           "#00F7FF",
                                           .only_for = MW_ANY_MAZE,
                                           .only_with = "cut=none marks=auto|fill" };
const MwOptionSpec mw_option_background = {
  "background",    N_ ("Background"), N_ ("A colour, or transparent"),
  MW_OPTION_COLOR, "white",           .only_with = "cut=none"
};
const MwOptionSpec mw_option_solution = {
  "solution", N_ ("Solution"),         N_ ("Draw the way through"), MW_OPTION_FLAG,
  "false",    .only_for = MW_ANY_MAZE, .only_with = "cut=none"
};
const MwOptionSpec mw_option_floor = {
  "floor", N_ ("Floor"),      N_ ("1, 2 or both"),  MW_OPTION_CHOICE,
  "both",  .choices = floors, .only_for = MW_LEVELS
};
const MwOptionSpec mw_option_legend = {
  "legend",       N_ ("Legend"), N_ ("Name the tiles that are used"),
  MW_OPTION_FLAG, "false",       .only_for = MW_LEVELS
};

const MwOptionSpec mw_option_view = {
  "view", N_ ("View"),      N_ ("plan, iso or eye"), MW_OPTION_CHOICE,
  "plan", .choices = views, .only_for = MW_LEVELS
};

const MwOptionSpec mw_option_wall_color = { "wall-color",
                                            N_ ("Wall Colour"),
                                            N_ ("Hex or rgb(r, g, b)"),
                                            MW_OPTION_COLOR,
                                            "black",
                                            .only_for = MW_ANY_MAZE | MW_BOOKS,
                                            .only_with = "cut=none" };
const MwOptionSpec mw_option_marks = {
  "marks",
  N_ ("Start and End"),
  N_ ("fill, arrows or letters; auto is arrows on paper, else fill"),
  MW_OPTION_CHOICE,
  "auto",
  .choices = marks,
  .only_for = MW_ANY_MAZE,
  .only_with = "cut=none"
};
const MwOptionSpec mw_option_landscape = { "landscape", N_ ("Landscape"),
                                           N_ ("Turn the paper on its side"), MW_OPTION_FLAG,
                                           "false" };

const MwOptionSpec *const mw_figure_options[] = { MW_FIGURE_OPTIONS, NULL };
