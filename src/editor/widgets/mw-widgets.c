#include "mw-widgets.h"

#include "mw-help.h"
#include "mw-workarounds.h"

#define DIALOG_INSET 24

void
mw_widget_set_css_class (gpointer widget, const char *css_class, gboolean set)
{
  (set ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, css_class);
}

gpointer
mw_widget_add_controller (gpointer widget, gpointer controller)
{
  gtk_widget_add_controller (widget, controller);
  return controller;
}

GtkWidget *
mw_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);

  return label;
}

GtkLabel *
mw_wrapping_label_new (const char *text, const char *css_class, int natural_chars)
{
  GtkWidget *label = mw_label_new (text, css_class);

  g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars",
                natural_chars, NULL);
  return GTK_LABEL (label);
}

GtkLabel *
mw_file_text_label_new (void)
{
  GtkWidget *label = mw_label_new (NULL, "sample");
  g_autoptr (PangoAttrList) no_hyphens = pango_attr_list_new ();

  pango_attr_list_insert (no_hyphens, pango_attr_insert_hyphens_new (FALSE));
  g_object_set (label, "yalign", 0.0, "wrap-mode", PANGO_WRAP_CHAR, "attributes", no_hyphens, NULL);
  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  return GTK_LABEL (label);
}

char *
mw_left_to_right_printf (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (gtk_widget_get_default_direction () != GTK_TEXT_DIR_RTL)
    return g_steal_pointer (&text);

  /* These are LEFT-TO-RIGHT ISOLATE and POP DIRECTIONAL ISOLATE, in UTF-8. */
  return g_strdup_printf ("\xe2\x81\xa6%s\xe2\x81\xa9", text);
}

void
mw_label_printf (GtkLabel *label, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  gtk_label_set_text (label, text);
}

void
mw_entry_keep_left_to_right (gpointer entry)
{
  gtk_widget_set_direction (GTK_WIDGET (gtk_editable_get_delegate (entry)), GTK_TEXT_DIR_LTR);
}

GtkWidget *
mw_scroller_new (gpointer child)
{
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", child, "hscrollbar-policy",
                       GTK_POLICY_NEVER, NULL);
}

GtkListBox *
mw_boxed_list_new (void)
{
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  return list;
}

void
mw_list_box_clear (GtkListBox *list)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, 0)) != NULL;)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

void
mw_text_row_set_subtitle (gpointer row, const char *subtitle)
{
  g_autofree char *markup = g_markup_escape_text (subtitle, -1);

  adw_action_row_set_subtitle (row, markup);
}

GtkWidget *
mw_text_row_new (const char *title, const char *subtitle)
{
  g_autofree char *markup = g_markup_escape_text (title, -1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", markup, NULL);

  mw_text_row_set_subtitle (row, subtitle);
  return row;
}

GtkWidget *
mw_action_toggle_new (const char *action, const char *target)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  if (target != NULL)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

GtkWidget *
mw_context_menu_new (gpointer parent, GMenuModel *model)
{
  GtkWidget *menu = gtk_popover_menu_new_from_model (model);

  g_object_set (menu, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
  gtk_widget_set_parent (menu, parent);
  return menu;
}

void
mw_dialog_init_template (gpointer dialog, const char *help_page)
{
  gtk_widget_init_template (dialog);
  g_object_set (dialog, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  mw_dialog_dispose_once_closed (dialog);
  mw_help_attach (dialog, help_page);
}

void
mw_dialog_fill_parent (gpointer dialog)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (dialog));

  gtk_window_set_default_size (dialog, MAX (gtk_widget_get_width (parent) - DIALOG_INSET, -1),
                               MAX (gtk_widget_get_height (parent) - DIALOG_INSET, -1));
}

GtkWidget *
mw_details_expander_new (const char *label, gpointer child, GSettings *settings)
{
  GtkWidget *expander = g_object_new (GTK_TYPE_EXPANDER, "label", label, "child", child,
                                      "focus-on-click", FALSE, NULL);

  g_settings_bind (settings, "show-details", expander, "expanded", G_SETTINGS_BIND_DEFAULT);
  return expander;
}

GtkWidget *
mw_action_button_new (GType type, const char *action, const char *label, const char *tooltip)
{
  return g_object_new (type, "action-name", action, "label", label, "tooltip-text", tooltip,
                       "focus-on-click", FALSE, NULL);
}
