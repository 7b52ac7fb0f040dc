#include "mw-widgets.h"

#include "mw-strings.h"

void
mw_widget_set_css_class (gpointer widget, const char *css_class, gboolean set)
{
  (set ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, css_class);
}

gboolean
mw_widget_is_behind_dialog (gpointer widget)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *at = windows; at != NULL; at = at->next)
    if (gtk_widget_get_visible (at->data) && gtk_window_get_modal (at->data)
        && (gpointer) gtk_window_get_transient_for (at->data) == gtk_widget_get_root (widget))
      return TRUE;

  return FALSE;
}

GtkWidget *
mw_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);

  return label;
}

/* Among right-to-left text, "30 × 10" would show as "10 × 30" unless it is isolated. */
static char *
isolate_figures (const char *text)
{
  g_autoptr (GRegex) figures = g_regex_new ("\\d+(( [×→/]|,) \\d+)+", 0, 0, NULL);

  return g_regex_replace (figures, text, -1, 0, "\\x{2066}\\0\\x{2069}", 0, NULL);
}

void
mw_label_printf (GtkLabel *label, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (label)) == GTK_TEXT_DIR_RTL;
  g_autofree char *isolated = mirrored ? isolate_figures (text) : NULL;

  gtk_label_set_text (label, mirrored ? isolated : text);
}

void
mw_entry_keep_left_to_right (gpointer entry)
{
  gtk_widget_set_direction (GTK_WIDGET (gtk_editable_get_delegate (entry)), GTK_TEXT_DIR_LTR);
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

char *
mw_file_get_display_folder (GFile *file)
{
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autoptr (GFile) folder = g_file_get_parent (file);

  if (folder == NULL)
    return g_strdup ("");

  g_autofree char *from_home =
      g_file_equal (home, folder) ? g_strdup ("") : g_file_get_relative_path (home, folder);
  g_autofree char *name =
      from_home != NULL ? g_build_filename ("~", from_home, NULL) : g_file_get_parse_name (folder);

  return mw_printable (name, -1);
}

static void
on_flap_toggled (GtkWidget *flap)
{
  if (!gtk_widget_get_mapped (flap) || adw_swipeable_get_distance (ADW_SWIPEABLE (flap)) > 0)
    return;

  /* Unmapping takes an animation to its end. */
  gtk_widget_unmap (flap);
  gtk_widget_map (flap);
}

void
mw_flap_slide_only_with_a_size (AdwFlap *flap)
{
  g_signal_connect (flap, "notify::reveal-flap", G_CALLBACK (on_flap_toggled), NULL);
}

static gboolean
dispose_now (gpointer widget)
{
  g_object_run_dispose (widget);
  return G_SOURCE_REMOVE;
}

void
mw_widget_dispose_soon (gpointer widget)
{
  if (widget != NULL)
    g_idle_add_full (G_PRIORITY_DEFAULT, dispose_now, g_object_ref (widget), g_object_unref);
}

static void
on_dialog_unrealized (GObject *dialog)
{
  /* An entry takes in what was typed when the focus leaves, which must not be amid the disposal. */
  gtk_window_set_focus (GTK_WINDOW (dialog), NULL);
  /* The parent may be gone by then, which GTK would not notice. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  mw_widget_dispose_soon (dialog);
}

void
mw_dialog_dispose_once_closed (gpointer dialog)
{
  g_signal_connect (dialog, "unrealize", G_CALLBACK (on_dialog_unrealized), NULL);
}

void
mw_dialog_return_to_parent (gpointer dialog)
{
  GtkWindow *parent = gtk_window_get_transient_for (dialog);

  gtk_window_destroy (dialog);
  if (parent != NULL)
    gtk_window_present (parent);
}
