#include "mw-cli-kinds.h"

#include <glib/gi18n.h>

const MwCliKind mw_cli_kinds[MW_N_KINDS] = {
  [MW_KIND_MAZE] = { N_ ("mazes"), &mw_format_art, .has_shape = TRUE },
  [MW_KIND_LEVEL] = { N_ ("levels"), &mw_format_dqm, &mw_generator_halls },
  [MW_KIND_GRID_MAZE] = { N_ ("mazes"), &mw_format_json, .has_shape = TRUE },
  [MW_KIND_BOOK] = { N_ ("books"), &mw_format_book },
};
