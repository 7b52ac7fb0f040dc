#pragma once

#include "mw-look.h"

extern const MwOptionSpec mw_option_view, mw_option_space, mw_option_line_width,
    mw_option_wall_color, mw_option_marks, mw_option_start_color, mw_option_end_color,
    mw_option_background, mw_option_solution, mw_option_floor, mw_option_legend,
    mw_option_landscape;

#define MW_FIGURE_OPTIONS                                                                         \
  &mw_option_view, &mw_option_look, &mw_option_solution, &mw_option_space, &mw_option_line_width, \
      &mw_option_style, &mw_option_marks, &mw_option_start_picture, &mw_option_end_picture,       \
      &mw_option_solution_style, &mw_option_start_color, &mw_option_end_color,                    \
      &mw_option_wall_color, &mw_option_background, &mw_option_floor, &mw_option_legend

extern const MwOptionSpec *const mw_figure_options[];
