#include "mw-tool.h"

#include <glib/gi18n.h>

static void
update (MwStroke *stroke)
{
  stroke->outcome.picked =
      stroke->kind_tools->pick (stroke->map, &stroke->floors, stroke->position);
}

const MwTool mw_tool_picker = {
  .id = "picker",
  .name = N_ ("Picker"),
  .hint = N_ ("Click the map to choose what is there; Ctrl+click does it with any tool"),
  .icon = "mw-picker-symbolic",
  .key = "i",
  .kinds = MW_ANY_MAP,
  .ignores_ink = TRUE,
  .update = update,
};
