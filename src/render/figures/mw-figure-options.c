#include "mw-figure.h"

#include <glib/gi18n.h>

static const MwChoice views[] = {
  { "plan", N_ ("Plan") }, { "iso", N_ ("Isometric") }, { "eye", N_ ("From the Start") }, { NULL }
};
static const MwChoice floors[] = {
  { "both", N_ ("Both") }, { "1", N_ ("Floor 1") }, { "2", N_ ("Floor 2") }, { NULL }
};

static const MwOptionSpec line_width = {
  "line-width", N_ ("Line Width"),   N_ ("Of walls, in pixels"), MW_OPTION_INTEGER, "2", 1,
  200,          .only_for = MW_MAZES
};
static const MwOptionSpec space = {
  "space", N_ ("Cell Size"), N_ ("In pixels, without walls"), MW_OPTION_INTEGER, "30", 1, 1000
};
static const MwOptionSpec start_color = {
  "start-color",   N_ ("Start Colour"), N_ ("Hex or rgb(r, g, b)"),
  MW_OPTION_COLOR, "#FF7F00",           .only_for = MW_MAZES
};
static const MwOptionSpec end_color = {
  "end-color",     N_ ("End Colour"), N_ ("Hex or rgb(r, g, b)"),
  MW_OPTION_COLOR, "#00F7FF",         .only_for = MW_MAZES
};
static const MwOptionSpec background = { "background", N_ ("Background"),
                                         N_ ("A colour, or transparent"), MW_OPTION_COLOR,
                                         "white" };
static const MwOptionSpec solution = { "solution",     N_ ("Solution"), N_ ("Draw the way through"),
                                       MW_OPTION_FLAG, "false",         .only_for = MW_MAZES };
static const MwOptionSpec floor_option = {
  "floor", N_ ("Floor"),      N_ ("1, 2 or both"),  MW_OPTION_CHOICE,
  "both",  .choices = floors, .only_for = MW_LEVELS
};
static const MwOptionSpec legend = {
  "legend",       N_ ("Legend"), N_ ("Name the tiles that are used"),
  MW_OPTION_FLAG, "false",       .only_for = MW_LEVELS
};

static const MwOptionSpec view_option = {
  "view", N_ ("View"),      N_ ("plan, iso or eye"), MW_OPTION_CHOICE,
  "plan", .choices = views, .only_for = MW_LEVELS
};

const MwOptionSpec *const mw_figure_options[] = { &view_option, &space,        &line_width,
                                                  &start_color, &end_color,    &background,
                                                  &solution,    &floor_option, &legend,
                                                  NULL };
