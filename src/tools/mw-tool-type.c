#include "mw-tool.h"

#include <glib/gi18n.h>

/* A click only moves the cursor, as it does with every tool. The keys do the rest. */
static void
use (MwStroke *stroke)
{
}

const MwTool mw_tool_type = {
  .id = "type",
  .name = N_ ("Type"),
  .hint = N_ ("Keys write their tile at the cursor; Esc ends it"),
  .icon = "mw-type-symbolic",
  .key = "t",
  .ignores_ink = TRUE,
  .use = use,
  .preview = mw_tool_outline_cell,
};
