#include "mw-tool-options.h"

#include <glib/gi18n.h>

const MwToolOptionInfo mw_tool_options[MW_N_TOOL_OPTIONS] = {
  [MW_BRUSH_SIZE] = { "brush-size", N_ ("Size"), 1, 15, 1, TRUE },
  [MW_ROUND_BRUSH] = { "round-brush", N_ ("Round"), 0, 1, FALSE },
  [MW_FILLED] = { "filled-shapes", N_ ("Filled"), 0, 1, FALSE },
  [MW_SCATTER_SIZE] = { "scatter-size", N_ ("Size"), 1, 15, 5, TRUE },
  [MW_DENSITY] = { "scatter-density", N_ ("Density"), 1, 100, 15 },
  [MW_CORRIDOR_WIDTH] = { "corridor-width", N_ ("Width"), 1, 3, 1, TRUE },
  [MW_EVERYWHERE] = { "wand-everywhere", N_ ("Everywhere"), 0, 1, FALSE },
};
