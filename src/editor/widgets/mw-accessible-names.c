#include "mw-accessible-names.h"

#include "mw-widget-walk.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define NAME_KEY "mw-accessible-name"

gboolean
mw_widget_is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget)
         || GTK_IS_DROP_DOWN (widget) || GTK_IS_COLOR_BUTTON (widget) || GTK_IS_SWITCH (widget)
         || GTK_IS_SCALE (widget) || GTK_IS_TEXT_VIEW (widget) || GTK_IS_LIST_BOX_ROW (widget)
         || GTK_IS_FLOW_BOX_CHILD (widget) || ADW_IS_SPLIT_BUTTON (widget)
         || (GTK_IS_EDITABLE (widget) && !GTK_IS_TEXT (widget));
}

static const char *
find_label (GtkWidget *widget)
{
  for (GtkWidget *at = widget; at != NULL; at = mw_widget_walk (widget, at))
    if (GTK_IS_LABEL (at) && gtk_widget_get_visible (at)
        && *gtk_label_get_text (GTK_LABEL (at)) != '\0'
        && gtk_widget_get_native (at) == gtk_widget_get_native (widget))
      return gtk_label_get_text (GTK_LABEL (at));

  return NULL;
}

/* Some of the buttons that GTK makes itself have only an icon. */
static const char *
name_by_icon (GtkWidget *button)
{
  static const char *const names[][2] = {
    { "value-increase-symbolic", N_ ("More") }, { "value-decrease-symbolic", N_ ("Less") },
    { "edit-find-symbolic", N_ ("Search") },    { "go-previous-symbolic", N_ ("Back") },
    { "window-close-symbolic", N_ ("Close") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_strcmp0 (gtk_button_get_icon_name (GTK_BUTTON (button)), names[i][0]) == 0)
      return _ (names[i][1]);

  return NULL;
}

static const char *
find_own_name (GtkWidget *widget)
{
  g_autoptr (GList) labels = gtk_widget_list_mnemonic_labels (widget);
  /* The text in a drop-down is its value, not its name. */
  gboolean shows_its_name = (GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget)
                             || GTK_IS_LIST_BOX_ROW (widget) || GTK_IS_FLOW_BOX_CHILD (widget))
                            && !GTK_IS_DROP_DOWN (gtk_widget_get_parent (widget));
  const char *names[] = {
    g_object_get_data (G_OBJECT (widget), NAME_KEY),
    labels != NULL && GTK_IS_LABEL (labels->data) ? gtk_label_get_text (labels->data) : NULL,
    shows_its_name || GTK_IS_MENU_BUTTON (widget) || ADW_IS_SPLIT_BUTTON (widget)
        ? find_label (widget)
        : NULL,
    gtk_widget_get_tooltip_text (widget),
    GTK_IS_BUTTON (widget) ? name_by_icon (widget) : NULL,
    GTK_IS_SEARCH_ENTRY (widget) ? _ ("Search") : NULL,
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (names[i] != NULL && *names[i] != '\0')
      return names[i];

  return NULL;
}

static const char *
find_name (GtkWidget *widget)
{
  const char *name = find_own_name (widget);

  for (GtkWidget *at = gtk_widget_get_parent (widget);
       name == NULL && at != NULL && !GTK_IS_NATIVE (at); at = gtk_widget_get_parent (at))
    name = mw_widget_is_control (at) ? find_own_name (at) : NULL;

  return name;
}

static void
update_name (GtkWidget *widget)
{
  const char *name = find_name (widget);

  if (name != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                    -1);
}

void
mw_widget_set_accessible_name (gpointer widget, const char *name)
{
  /* A screen reader may speak a name each time that it is set. */
  if (g_strcmp0 (name, g_object_get_data (widget, NAME_KEY)) == 0)
    return;

  g_object_set_data_full (widget, NAME_KEY, g_strdup (name), g_free);
  update_name (widget);
}

/* Setting the tooltip of a visible widget makes GTK ask the X server where the pointer is, even if
 * the widget is in no window. Hiding such a widget saves the round trip. */
void
mw_widget_set_tooltip (gpointer widget, const char *text)
{
  gboolean hides = gtk_widget_get_visible (widget) && gtk_widget_get_root (widget) == NULL;

  if (g_strcmp0 (text, gtk_widget_get_tooltip_text (widget)) == 0)
    return;

  if (hides)
    gtk_widget_set_visible (widget, FALSE);
  gtk_widget_set_tooltip_text (widget, text);
  if (hides)
    gtk_widget_set_visible (widget, TRUE);
}

void
mw_widget_set_name_and_tooltip (gpointer widget, const char *name)
{
  mw_widget_set_tooltip (widget, name);
  mw_widget_set_accessible_name (widget, name);
}

/* The name is set again on focus, because the label may have changed since the control was mapped.
 * Of the two signals, only "map" has a single value. */
static gboolean
on_shown_or_focused (GSignalInvocationHint *hint, guint count, const GValue *values,
                     gpointer unused)
{
  GtkWidget *widget = g_value_get_object (values);

  if (mw_widget_is_control (widget) && (count == 1 || gtk_widget_has_focus (widget)))
    update_name (widget);
  return TRUE;
}

void
mw_accessible_names_init (void)
{
  g_type_class_ref (GTK_TYPE_WIDGET);
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_shown_or_focused,
                              NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("state-flags-changed", GTK_TYPE_WIDGET), 0,
                              on_shown_or_focused, NULL, NULL);
}
