/* These boxes have a button for each tool, and show only those that the current tool calls for. */

#include "mw-panels.h"
#include "mw-tool.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

static GtkWidget *
new_button (const MwTool *tool)
{
  GtkWidget *button = mw_action_toggle_new ("win.tool", tool->id);

  gtk_button_set_icon_name (GTK_BUTTON (button), tool->icon);
  /* mw_menus_complete() adds the tool's key and hint to the tooltip. */
  mw_widget_set_name_and_tooltip (button, _ (tool->name));
  gtk_widget_set_visible (button, tool->group == NULL);
  return button;
}

static const MwTool *
get_tool (GtkWidget *button)
{
  GVariant *id = gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button));

  return mw_tool_find (g_variant_get_string (id, NULL));
}

static const char *
get_group (const MwTool *tool)
{
  return tool->group != NULL ? tool->group : tool->id;
}

static gboolean
has_button (const MwTool *tool, MwToolbox *toolbox)
{
  return mw_kind_is_in (mw_toolbox_get_map (toolbox)->kind, tool->in_toolbar);
}

static void
show_last_used (GtkWidget *box, GParamSpec *unused, MwToolbox *toolbox)
{
  const MwTool *chosen = mw_toolbox_get_tool (toolbox);

  if (!has_button (chosen, toolbox))
    return;

  for (GtkWidget *at = gtk_widget_get_first_child (box); at != NULL;
       at = gtk_widget_get_next_sibling (at))
    {
      const MwTool *tool = get_tool (at);

      if (g_str_equal (get_group (tool), get_group (chosen)))
        gtk_widget_set_visible (at, tool == chosen);
    }
}

static void
show_group (GtkWidget *box, GParamSpec *unused, MwToolbox *toolbox)
{
  const MwTool *chosen = mw_toolbox_get_tool (toolbox);
  int count = 0;

  for (GtkWidget *at = gtk_widget_get_first_child (box); at != NULL;
       at = gtk_widget_get_next_sibling (at))
    {
      gboolean is_other = has_button (chosen, toolbox) && get_tool (at) != chosen
                          && g_str_equal (get_group (get_tool (at)), get_group (chosen));

      gtk_widget_set_visible (at, is_other);
      count += is_other;
    }

  gtk_widget_set_visible (box, count > 0);
}

static GtkWidget *
new_box (MwToolbox *toolbox, void (*update) (GtkWidget *, GParamSpec *, MwToolbox *))
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  for (const MwTool *const *tool = mw_tools; *tool != NULL; tool++)
    if (has_button (*tool, toolbox))
      gtk_box_append (GTK_BOX (box), new_button (*tool));

  gtk_widget_add_css_class (box, "tools");
  mw_follow (toolbox, "notify::tool", update, box);
  update (box, NULL, toolbox);
  return box;
}

GtkWidget *
mw_tool_buttons_new (MwToolbox *toolbox)
{
  return new_box (toolbox, show_last_used);
}

GtkWidget *
mw_tool_buttons_new_for_group (MwToolbox *toolbox)
{
  return new_box (toolbox, show_group);
}
