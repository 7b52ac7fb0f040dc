/* The row under the tool bar shows the other tools of the group, and the chosen tool's options and
 * hint. */

#include "mw-panels.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

/* The hint is left out if it cannot fit into this many lines. */
#define HINT_LINES 2

G_DECLARE_FINAL_TYPE (MwToolRow, mw_tool_row, MW, TOOL_ROW, GtkBox)

struct _MwToolRow
{
  GtkBox parent_instance;

  GtkLabel *name, *hint;
  GtkWidget *controls[MW_N_TOOL_OPTIONS]; /* made when first needed */
  GtkWidget *mix_button;

  MwToolbox *toolbox; /* borrowed */
};

G_DEFINE_FINAL_TYPE (MwToolRow, mw_tool_row, GTK_TYPE_BOX)

static GtkWidget *
new_control (MwToolRow *self, const MwToolOptionInfo *option)
{
  const GBindingFlags both_ways = G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL;

  if (option->max == 1)
    {
      GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (option->label),
                                       "focus-on-click", FALSE, NULL);

      g_object_bind_property (self->toolbox, option->name, check, "active", both_ways);
      return check;
    }

  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *scale =
      gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, option->min, option->max, 1);

  g_object_set (scale, "draw-value", TRUE, "value-pos", GTK_POS_RIGHT, "focus-on-click", FALSE,
                "width-request", 100, NULL);
  g_object_bind_property (self->toolbox, option->name, gtk_range_get_adjustment (GTK_RANGE (scale)),
                          "value", both_ways);
  mw_widget_set_accessible_name (scale, _ (option->label));
  gtk_box_append (GTK_BOX (box), gtk_label_new (_ (option->label)));
  gtk_box_append (GTK_BOX (box), scale);
  return box;
}

static void
on_mix_toggled (GtkCheckButton *check, gpointer ink_index)
{
  MwToolRow *self =
      MW_TOOL_ROW (gtk_widget_get_ancestor (GTK_WIDGET (check), mw_tool_row_get_type ()));

  mw_toolbox_set_mixed (self->toolbox, GPOINTER_TO_INT (ink_index),
                        gtk_check_button_get_active (check));
}

static GtkWidget *
new_mix_button (MwToolRow *self)
{
  const MwInk *const *inks = mw_toolbox_get_kind_tools (self->toolbox)->get_inks ();
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, NULL);

  for (int i = 0, count = 0; inks[i] != NULL; i++)
    {
      if (inks[i]->single || inks[i]->rule != NULL)
        continue;

      GtkWidget *check = gtk_check_button_new_with_label (_ (inks[i]->name));

      g_signal_connect (check, "toggled", G_CALLBACK (on_mix_toggled), GINT_TO_POINTER (i));
      gtk_grid_attach (grid, check, count % 2, count / 2, 1, 1);
      count++;
    }

  return g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Mix"), "tooltip-text",
                       _ ("What to Scatter Beside the Chosen Tile"), "has-frame", FALSE,
                       "focus-on-click", FALSE, "popover",
                       g_object_new (GTK_TYPE_POPOVER, "child", grid, NULL), NULL);
}

static void
update (MwToolRow *self)
{
  const MwTool *tool = mw_toolbox_get_tool (self->toolbox);
  GtkWidget *previous = GTK_WIDGET (self->name);

  gtk_label_set_text (self->name, _ (tool->name));
  gtk_label_set_text (self->hint, _ (tool->hint));
  gtk_label_set_width_chars (self->hint, (int) g_utf8_strlen (_ (tool->hint), -1) / HINT_LINES + 3);
  /* A tool that mixes inks has so many options that there is no room for its name. */
  gtk_widget_set_visible (GTK_WIDGET (self->name), !tool->mixes);

  for (int i = 0; i < MW_N_TOOL_OPTIONS; i++)
    {
      gboolean applies = (tool->options >> i & 1) != 0;

      if (applies && self->controls[i] == NULL)
        {
          self->controls[i] = new_control (self, &mw_tool_options[i]);
          gtk_box_insert_child_after (GTK_BOX (self), self->controls[i], previous);
        }
      if (self->controls[i] != NULL)
        {
          previous = self->controls[i];
          gtk_widget_set_visible (previous, applies);
        }
    }

  if (tool->mixes && self->mix_button == NULL)
    {
      self->mix_button = new_mix_button (self);
      gtk_box_insert_child_after (GTK_BOX (self), self->mix_button, previous);
    }
  if (self->mix_button != NULL)
    gtk_widget_set_visible (self->mix_button, tool->mixes);
}

static void
mw_tool_row_class_init (MwToolRowClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "toolrow");
}

static void
mw_tool_row_init (MwToolRow *self)
{
  AdwSqueezer *hint_holder =
      g_object_new (ADW_TYPE_SQUEEZER, "allow-none", TRUE, "switch-threshold-policy",
                    ADW_FOLD_THRESHOLD_POLICY_MINIMUM, "hexpand", TRUE, NULL);

  gtk_box_set_spacing (GTK_BOX (self), 10);
  self->name = GTK_LABEL (mw_label_new (NULL, "heading"));
  self->hint = GTK_LABEL (mw_label_new (NULL, "dim-label"));
  g_object_set (self->hint, "wrap", TRUE, "lines", HINT_LINES, "ellipsize", PANGO_ELLIPSIZE_END,
                NULL);
  adw_squeezer_add (hint_holder, GTK_WIDGET (self->hint));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->name));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (hint_holder));
}

GtkWidget *
mw_tool_row_new (MwToolbox *toolbox, GSettings *settings)
{
  MwToolRow *self = g_object_new (mw_tool_row_get_type (), NULL);

  for (int i = 0; i < MW_N_TOOL_OPTIONS; i++)
    g_settings_bind (settings, mw_tool_options[i].name, toolbox, mw_tool_options[i].name,
                     G_SETTINGS_BIND_DEFAULT);

  self->toolbox = toolbox;
  gtk_box_prepend (GTK_BOX (self), mw_tool_buttons_new_for_group (toolbox));
  mw_follow (toolbox, "notify::tool", update, self);
  update (self);
  return GTK_WIDGET (self);
}
