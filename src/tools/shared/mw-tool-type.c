#include "mw-tool.h"

#include <glib/gi18n.h>

/* A click only moves the cursor, as it does with every tool. mw_toolbox_type() handles the keys. */
const MwTool mw_tool_type = {
  .id = "type",
  .name = N_ ("Paint With Keys"),
  .hint = N_ ("Each key paints its tile, so S moves the start; Esc ends it"),
  .icon = "mw-type-symbolic",
  .key = "t",
  .kinds = MW_SQUARE_MAPS,
  .ignores_ink = TRUE,
  .types = TRUE,
};
