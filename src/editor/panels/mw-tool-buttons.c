#include "mw-tool-buttons.h"

#include "mw-tool.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

static GtkWidget *
new_button (const MwTool *tool)
{
  GtkWidget *button = mw_action_toggle_new ("win.tool", tool->id);
  g_autofree char *tooltip = g_strdup_printf ("%s\n%s", _ (tool->name), _ (tool->hint));

  gtk_button_set_icon_name (GTK_BUTTON (button), tool->icon);
  gtk_widget_set_tooltip_text (button, tooltip);
  mw_widget_set_accessible_name (button, _ (tool->name));
  return button;
}

GtkWidget *
mw_tool_buttons_new (MwKind kind)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  for (const MwTool *const *tool = mw_tools; *tool != NULL; tool++)
    if (mw_kind_is_in (kind, (*tool)->kinds))
      gtk_box_append (GTK_BOX (box), new_button (*tool));

  return box;
}
