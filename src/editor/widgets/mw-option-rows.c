#include "mw-option-rows.h"

#include "mw-choice-control.h"
#include "mw-look.h"
#include "mw-strings.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

struct _MwOptionRows
{
  AdwBin parent_instance;

  GtkListBox *list;
  GtkLabel *error;

  MwOptions *options;
  GPtrArray *controls; /* borrowed, one for each spec */
  guint64 hidden;      /* a bit for each spec */
  gboolean valid;
};

G_DEFINE_FINAL_TYPE (MwOptionRows, mw_option_rows, ADW_TYPE_BIN)

static guint changed_signal;

static char *
read_control (const MwOptionSpec *spec, gpointer control)
{
  if (spec->type == MW_OPTION_CHOICE)
    return g_strdup (mw_choice_control_get_value (control));
  if (GTK_IS_SWITCH (control))
    return g_strdup (gtk_switch_get_active (control) ? "true" : "false");
  if (GTK_IS_RANGE (control))
    return mw_number_format (round (gtk_range_get_value (control) * 100) / 100);

  return g_strdup (gtk_editable_get_text (control));
}

/* Returns the index of the option @name, or G_MAXUINT if there is none. */
static guint
find_spec (MwOptionRows *self, const char *name)
{
  for (guint i = 0; i < self->controls->len; i++)
    if (g_str_equal (mw_options_get_specs (self->options)[i]->name, name))
      return i;

  return G_MAXUINT;
}

static void
show_what_applies (MwOptionRows *self)
{
  for (guint i = 0; i < self->controls->len; i++)
    gtk_widget_set_visible (
        gtk_widget_get_ancestor (self->controls->pdata[i], GTK_TYPE_LIST_BOX_ROW),
        !(self->hidden >> i & 1)
            && mw_options_applies (self->options, mw_options_get_specs (self->options)[i]));
}

void
mw_option_rows_show_error (MwOptionRows *self, const GError *error)
{
  gtk_label_set_text (self->error, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->error), error != NULL);
}

static void
on_control_changed (MwOptionRows *self)
{
  const MwOptionSpec *const *specs = mw_options_get_specs (self->options);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < self->controls->len; i++)
    {
      gpointer control = self->controls->pdata[i];
      g_autofree char *value = read_control (specs[i], control);

      mw_widget_set_css_class (
          control, "error",
          !mw_options_set (self->options, specs[i]->name, value, error == NULL ? &error : NULL));
    }

  self->valid = error == NULL;
  show_what_applies (self);
  mw_option_rows_show_error (self, error);
  g_signal_emit (self, changed_signal, 0);
}

static GtkWidget *
new_spin_button (const MwOptionSpec *spec, const MwOptions *options)
{
  GtkSpinButton *spin = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (spec->min, spec->max, 1));

  gtk_spin_button_set_value (spin, mw_options_get_number (options, spec->name));
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  return GTK_WIDGET (spin);
}

static char *
format_percent (GtkScale *scale, double value, gpointer unused)
{
  return g_strdup_printf (_ ("%.0f %%"), value * 100);
}

static GtkWidget *
new_slider (const MwOptionSpec *spec, const MwOptions *options)
{
  GtkWidget *scale = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 1, 0.05);

  g_object_set (scale, "width-request", 160, "draw-value", TRUE, "value-pos", GTK_POS_LEFT, NULL);
  gtk_scale_set_format_value_func (GTK_SCALE (scale), format_percent, NULL, NULL);
  gtk_range_set_value (GTK_RANGE (scale), mw_options_get_number (options, spec->name));
  return scale;
}

static void
on_color_chosen (GtkColorChooser *button, GtkEditable *entry)
{
  GdkRGBA color;

  gtk_color_chooser_get_rgba (button, &color);

  g_autofree char *text =
      g_strdup_printf ("#%02X%02X%02X", (int) (color.red * 255 + 0.5),
                       (int) (color.green * 255 + 0.5), (int) (color.blue * 255 + 0.5));

  gtk_editable_set_text (entry, text);
}

static void
show_color (GtkEditable *entry, GtkColorChooser *button)
{
  MwColor color;

  if (mw_color_parse (gtk_editable_get_text (entry), &color))
    gtk_color_chooser_set_rgba (
        button, &(GdkRGBA){ (color >> 16 & 0xff) / 255.0F, (color >> 8 & 0xff) / 255.0F,
                            (color & 0xff) / 255.0F, color != MW_TRANSPARENT });
}

static GtkWidget *
new_color_button (const MwOptionSpec *spec, GtkWidget *entry)
{
  GtkWidget *button = g_object_new (GTK_TYPE_COLOR_BUTTON, "title", _ (spec->label), "valign",
                                    GTK_ALIGN_CENTER, "modal", TRUE, "use-alpha", FALSE, NULL);

  mw_widget_set_accessible_name (button, _ (spec->label));
  g_signal_connect_object (button, "color-set", G_CALLBACK (on_color_chosen), entry, 0);
  g_signal_connect_object (entry, "changed", G_CALLBACK (show_color), button, 0);
  show_color (GTK_EDITABLE (entry), GTK_COLOR_CHOOSER (button));
  return button;
}

static GtkWidget *
new_control (const MwOptionSpec *spec, const MwOptions *options)
{
  if (spec->type == MW_OPTION_CHOICE)
    return mw_choice_control_new (spec, mw_options_get_text (options, spec->name));
  if (spec->type == MW_OPTION_FLAG)
    return g_object_new (GTK_TYPE_SWITCH, "active", mw_options_get_flag (options, spec->name),
                         NULL);
  if (spec->type == MW_OPTION_INTEGER)
    return new_spin_button (spec, options);
  if (spec->type == MW_OPTION_NUMBER && spec->min == 0 && spec->max == 1)
    return new_slider (spec, options);

  const char *placeholder = spec->when_empty != NULL ? _ (spec->when_empty) : "";
  int width = MAX (9, (int) g_utf8_strlen (placeholder, -1));

  return g_object_new (GTK_TYPE_ENTRY, "text", mw_options_get_text (options, spec->name),
                       "placeholder-text", placeholder, "width-chars", width, "max-width-chars",
                       spec->type == MW_OPTION_TEXT ? MAX (width, (int) spec->max) : width,
                       "activates-default", TRUE, NULL);
}

static GtkWidget *
new_labelled_row (const MwOptionSpec *spec, GtkWidget *control)
{
  /* The help of a choice lists its values for the command line, which a drop-down does not need. */
  GtkWidget *row =
      mw_text_row_new (_ (spec->label), spec->type == MW_OPTION_CHOICE ? "" : _ (spec->help));

  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  if (spec->type != MW_OPTION_CHOICE)
    mw_widget_set_accessible_name (control, _ (spec->label));
  if (GTK_IS_ENTRY (control))
    mw_entry_keep_left_to_right (control);
  if (spec->type == MW_OPTION_COLOR)
    adw_action_row_add_suffix (ADW_ACTION_ROW (row), new_color_button (spec, control));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);
  return row;
}

static void
add_row (MwOptionRows *self, const MwOptionSpec *spec)
{
  GtkWidget *control = new_control (spec, self->options);
  GtkWidget *row = spec == &mw_option_look ? g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", control,
                                                           "activatable", FALSE, NULL)
                                           : new_labelled_row (spec, control);

  gtk_widget_set_focusable (row, FALSE);
  gtk_list_box_append (self->list, row);
  if (GTK_IS_SWITCH (control))
    adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), control);

  if (spec->is_picture)
    mw_follow (control, "failed", mw_option_rows_show_error, self);

  g_ptr_array_add (self->controls, control);
  g_signal_connect_swapped (control,
                            GTK_IS_SWITCH (control)  ? "notify::active"
                            : GTK_IS_RANGE (control) ? "value-changed"
                                                     : "changed",
                            G_CALLBACK (on_control_changed), self);
}

static void
mw_option_rows_finalize (GObject *object)
{
  MwOptionRows *self = MW_OPTION_ROWS (object);

  g_clear_pointer (&self->options, mw_options_free);
  g_ptr_array_unref (self->controls);

  G_OBJECT_CLASS (mw_option_rows_parent_class)->finalize (object);
}

static void
mw_option_rows_class_init (MwOptionRowsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_option_rows_finalize;

  changed_signal = mw_class_add_signal (klass, "changed", G_TYPE_NONE);
}

static void
mw_option_rows_init (MwOptionRows *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));

  self->controls = g_ptr_array_new ();
  self->list = mw_boxed_list_new ();
  self->error = mw_wrapping_label_new (NULL, "error", 30);

  gtk_box_append (box, GTK_WIDGET (self->error));
  gtk_box_append (box, GTK_WIDGET (self->list));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}

MwOptionRows *
mw_option_rows_new (const MwOptions *options, int width)
{
  MwOptionRows *self = g_object_new (MW_TYPE_OPTION_ROWS, "width-request", width, NULL);

  mw_option_rows_set_options (self, options);
  return self;
}

void
mw_option_rows_set_options (MwOptionRows *self, const MwOptions *options)
{
  MwOptions *copy = mw_options_copy (options);

  for (guint i = 0; i < self->controls->len; i++)
    g_signal_handlers_disconnect_by_data (self->controls->pdata[i], self);
  g_ptr_array_set_size (self->controls, 0);
  mw_list_box_clear (self->list);

  g_clear_pointer (&self->options, mw_options_free);
  self->options = copy;
  self->valid = TRUE;
  self->hidden = 0;

  for (const MwOptionSpec *const *spec = mw_options_get_specs (copy); *spec != NULL; spec++)
    add_row (self, *spec);

  show_what_applies (self);
  gtk_widget_set_visible (GTK_WIDGET (self->list), self->controls->len > 0);
  mw_option_rows_show_error (self, NULL);
}

void
mw_option_rows_hide (MwOptionRows *self, const char *name)
{
  guint index = find_spec (self, name);

  if (index < self->controls->len)
    self->hidden |= G_GUINT64_CONSTANT (1) << index;
  show_what_applies (self);
}

void
mw_option_rows_insert (MwOptionRows *self, const char *name, GtkWidget *row)
{
  if (find_spec (self, name) != G_MAXUINT)
    gtk_list_box_insert (self->list, row,
                         gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (
                             self->controls->pdata[find_spec (self, name)], GTK_TYPE_LIST_BOX_ROW)))
                             + 1);
}

void
mw_option_rows_set_integer (MwOptionRows *self, const char *name, int value)
{
  if (find_spec (self, name) != G_MAXUINT)
    gtk_spin_button_set_value (self->controls->pdata[find_spec (self, name)], value);
}

void
mw_option_rows_limit_to_kind (MwOptionRows *self, MwKind kind)
{
  for (const MwOptionSpec *const *spec = mw_options_get_specs (self->options); *spec != NULL;
       spec++)
    if ((*spec)->only_for != 0 && !mw_kind_is_in (kind, (*spec)->only_for))
      mw_option_rows_hide (self, (*spec)->name);
}

const MwOptions *
mw_option_rows_get_options (MwOptionRows *self)
{
  return self->options;
}

gboolean
mw_option_rows_are_valid (MwOptionRows *self)
{
  return self->valid;
}
