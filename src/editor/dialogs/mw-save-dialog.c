#include "mw-save-dialog.h"

#include "mw-alerts.h"
#include "mw-generator.h"
#include "mw-option-rows.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *dialog;
  GtkWidget *controls; /* owned */
  MwOptionRows *rows;
  GtkLabel *sample;
  GtkWidget *chosen_button;

  const MwFormat *format;
  MwTarget present;
  MwFormatChosen chosen;
  gpointer data;
} Request;

static gboolean
can_save_as (const MwFormat *format, MwKind kind)
{
  return !format->is_export && mw_format_takes (format, kind);
}

/* A tiny maze in the chosen form says more than a description could. */
static char *
make_sample (const MwTarget *target, GError **error)
{
  g_autoptr (MwOptions) size = mw_options_new (mw_generator_branch.options);

  mw_options_set (size, "width", "5", NULL);
  mw_options_set (size, "height", "2", NULL);

  g_autoptr (MwMap) maze = mw_generate (&mw_generator_branch, size, NULL, 3, NULL, NULL);
  /* Saving asks about the losses of the real map, so those of the sample do not matter. */
  g_autoptr (GPtrArray) losses = mw_notes_new ();
  g_autoptr (GBytes) bytes = mw_encode (maze, target, losses, NULL, error);

  if (bytes == NULL)
    return NULL;

  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  const char *rows = strstr (text, "}\n\n");

  return g_strchomp (g_strdup (rows != NULL ? rows + 3 : text));
}

static void
update (Request *request)
{
  g_autoptr (GError) error = NULL;
  gboolean valid = mw_option_rows_are_valid (request->rows);
  g_autofree char *sample =
      valid ? make_sample (
          &(MwTarget){ request->format, mw_option_rows_get_options (request->rows) }, &error)
            : NULL;

  if (error != NULL)
    mw_option_rows_show_error (request->rows, error);

  gtk_label_set_text (request->sample, sample != NULL ? sample : "");
  /* JSON is one long line. A picture must not wrap. */
  gtk_label_set_wrap (request->sample, sample != NULL && strchr (sample, '\n') == NULL);
  if (request->dialog != NULL)
    mw_ask_enable_answer (request->dialog, "continue", sample != NULL);
}

static void
choose (Request *request, const MwFormat *format)
{
  const MwTarget *present = &request->present;
  g_autoptr (MwOptions) defaults = mw_options_new (format->options);
  const MwOptions *options = defaults;

  if (format == present->format && present->options != NULL)
    options = present->options;
  else if (present->original != NULL && format == present->original->format)
    options = present->original->options;

  request->format = format;
  mw_option_rows_set_options (request->rows, options);
  update (request);
}

static void
on_format_toggled (GtkToggleButton *button, Request *request)
{
  if (gtk_toggle_button_get_active (button))
    choose (request, g_object_get_data (G_OBJECT (button), "format"));
}

/* A toggle button would take Enter for a click. */
static gboolean
on_format_key (GtkWidget *box, guint key)
{
  if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
    return GDK_EVENT_PROPAGATE;

  gtk_widget_activate (gtk_window_get_default_widget (GTK_WINDOW (gtk_widget_get_root (box))));
  return GDK_EVENT_STOP;
}

static GtkWidget *
new_format_buttons (Request *request, MwKind kind)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_START, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_format_key), box);
  gtk_widget_add_controller (box, keys);
  gtk_widget_add_css_class (box, "linked");

  /* Those that make another kind of map come last. */
  for (int converts = 0; converts < 2; converts++)
    for (const MwFormat *const *format = mw_formats; *format != NULL; format++)
      {
        if (!can_save_as (*format, kind) || mw_format_reads (*format, kind) == converts)
          continue;

        GtkWidget *button =
            g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ((*format)->label), "tooltip-text",
                          (*format)->extension, "group", gtk_widget_get_first_child (box), NULL);

        gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                      *format == request->present.format);
        if (*format == request->present.format)
          request->chosen_button = button;
        g_object_set_data (G_OBJECT (button), "format", (gpointer) *format);
        g_signal_connect (button, "toggled", G_CALLBACK (on_format_toggled), request);
        gtk_box_append (GTK_BOX (box), button);
      }

  return box;
}

static void
on_answered (const char *answer, gpointer data)
{
  g_autofree Request *request = data;

  g_signal_handlers_disconnect_by_data (request->rows, request);
  request->chosen (g_str_equal (answer, "continue") ? request->format : NULL,
                   mw_option_rows_get_options (request->rows), request->data);
  g_object_unref (request->controls);
}

static GtkWidget *
new_controls (Request *request, MwKind kind)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, "height-request", 400, NULL);
  GtkBox *details = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  12, "width-request", 340, "hexpand", TRUE, NULL);
  g_autoptr (PangoAttrList) no_hyphens = pango_attr_list_new ();

  request->rows = g_object_new (MW_TYPE_OPTION_ROWS, "valign", GTK_ALIGN_START, "margin-start", 2,
                                "margin-end", 2, "margin-top", 2, "margin-bottom", 2, NULL);
  request->sample = GTK_LABEL (mw_label_new (NULL, "sample"));
  pango_attr_list_insert (no_hyphens, pango_attr_insert_hyphens_new (FALSE));
  g_object_set (request->sample, "yalign", 0.0, "wrap-mode", PANGO_WRAP_CHAR, "attributes",
                no_hyphens, NULL);
  gtk_widget_set_direction (GTK_WIDGET (request->sample), GTK_TEXT_DIR_LTR);

  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", request->sample, "min-content-height", 104,
                    "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  gtk_widget_add_css_class (scroller, "card");
  gtk_box_append (box, new_format_buttons (request, kind));
  gtk_box_append (box, GTK_WIDGET (details));
  gtk_box_append (details, scroller);
  gtk_box_append (details, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", request->rows,
                                         "hscrollbar-policy", GTK_POLICY_NEVER, "overlay-scrolling",
                                         FALSE, "vexpand", TRUE, NULL));
  g_signal_connect_swapped (request->rows, "changed", G_CALLBACK (update), request);
  return GTK_WIDGET (box);
}

void
mw_save_dialog_run (GtkWindow *parent, MwKind kind, const MwTarget *present, MwFormatChosen chosen,
                    gpointer data)
{
  static const MwAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                                      { "continue", N_ ("_Save As…"), ADW_RESPONSE_SUGGESTED },
                                      { NULL } };
  int choices = 0;

  for (int i = 0; mw_formats[i] != NULL; i++)
    choices += can_save_as (mw_formats[i], kind);

  if (choices == 1)
    {
      chosen (present->format, NULL, data);
      return;
    }

  Request *request = g_new (Request, 1);

  *request = (Request){ .present = *present, .chosen = chosen, .data = data };
  request->controls = g_object_ref_sink (new_controls (request, kind));
  choose (request, present->format);
  request->dialog = mw_ask_with_controls (parent, _ ("Choose a Format"), request->controls, answers,
                                          on_answered, request);
  gtk_widget_grab_focus (request->chosen_button);
}
