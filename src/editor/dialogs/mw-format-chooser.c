#include "mw-format-chooser.h"

#include "mw-alerts.h"
#include "mw-generator.h"
#include "mw-option-rows.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

/* This is the data of the flow's task. */
typedef struct
{
  MwTarget current;
  GPtrArray *formats; /* in the order of their buttons */
  const MwFormat *format;
  MwOptions *options; /* set by the answer, unless they are those of the source file */

  GtkWidget *selected_button;
  MwOptionRows *rows;
  GtkLabel *sample;
} Chooser;

static void
chooser_free (gpointer data)
{
  Chooser *chooser = data;

  g_ptr_array_unref (chooser->formats);
  g_clear_pointer (&chooser->options, mw_options_free);
  g_free (chooser);
}

/* The formats that turn the map into another kind come last. */
static GPtrArray *
list_formats (MwKind kind)
{
  GPtrArray *formats = g_ptr_array_new ();

  for (int converts = FALSE; converts <= TRUE; converts++)
    for (const MwFormat *const *format = mw_formats; *format != NULL; format++)
      if (!(*format)->is_export && mw_format_writes (*format, kind)
          && mw_format_reads (*format, kind) != converts)
        g_ptr_array_add (formats, (gpointer) *format);

  return formats;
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
  g_autoptr (GPtrArray) losses = mw_warnings_new ();
  g_autoptr (GBytes) bytes = mw_encode (maze, target, losses, NULL, error);

  if (bytes == NULL)
    return NULL;

  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  /* The rows of a level follow its block of attributes, which would fill the sample. */
  const char *rows = strstr (text, "}\n\n");

  return g_strchomp (g_strdup (rows != NULL ? rows + 3 : text));
}

static void
update (GTask *task)
{
  const Chooser *chooser = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  gboolean valid = mw_option_rows_are_valid (chooser->rows);
  g_autofree char *sample =
      valid ? make_sample (
          &(MwTarget){ chooser->format, mw_option_rows_get_options (chooser->rows) }, &error)
            : NULL;

  if (error != NULL)
    mw_option_rows_show_error (chooser->rows, error);

  gtk_label_set_text (chooser->sample, sample != NULL ? sample : "");
  /* JSON is one long line that must wrap, but a drawing must not. */
  gtk_label_set_wrap (chooser->sample, sample != NULL && strchr (sample, '\n') == NULL);
  mw_ask_set_valid (chooser->rows, sample != NULL);
}

static void
select_format (GTask *task, const MwFormat *format)
{
  Chooser *chooser = g_task_get_task_data (task);
  const MwTarget *current = &chooser->current;
  g_autoptr (MwOptions) defaults = mw_options_new (format->options);
  const MwOptions *options = defaults;

  if (format == current->format && current->options != NULL)
    options = current->options;
  else if (current->source_file != NULL && format == current->source_file->format)
    options = current->source_file->options;

  chooser->format = format;
  mw_option_rows_set_options (chooser->rows, options);
  update (task);
}

static void
on_format_toggled (GTask *task, GtkWidget *button)
{
  const Chooser *chooser = g_task_get_task_data (task);
  guint index = 0;

  for (GtkWidget *at = button; (at = gtk_widget_get_prev_sibling (at)) != NULL;)
    index++;
  if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
    select_format (task, chooser->formats->pdata[index]);
}

/* Enter must accept the dialog, but a toggle button would treat it as a click. */
static gboolean
on_format_key (GtkWidget *box, guint key)
{
  if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
    return GDK_EVENT_PROPAGATE;

  gtk_widget_activate (gtk_window_get_default_widget (GTK_WINDOW (gtk_widget_get_root (box))));
  return GDK_EVENT_STOP;
}

static GtkWidget *
new_format_buttons (GTask *task)
{
  Chooser *chooser = g_task_get_task_data (task);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_START, NULL);
  GtkEventController *keys = mw_widget_add_controller (box, gtk_event_controller_key_new ());

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_format_key), box);
  gtk_widget_add_css_class (box, "linked");

  for (guint i = 0; i < chooser->formats->len; i++)
    {
      const MwFormat *format = chooser->formats->pdata[i];
      GtkWidget *button = g_object_new (
          GTK_TYPE_TOGGLE_BUTTON, "label", _ (format->label), "tooltip-text", format->extension,
          "group", gtk_widget_get_first_child (box), "active", format == chooser->format, NULL);

      if (format == chooser->format)
        chooser->selected_button = button;
      mw_follow (button, "toggled", on_format_toggled, task);
      gtk_box_append (GTK_BOX (box), button);
    }

  return box;
}

static GtkWidget *
new_controls (GTask *task)
{
  Chooser *chooser = g_task_get_task_data (task);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, "height-request", 400, NULL);
  GtkBox *details = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  12, "width-request", 340, "hexpand", TRUE, NULL);

  chooser->rows = g_object_new (MW_TYPE_OPTION_ROWS, "valign", GTK_ALIGN_START, "margin-start", 2,
                                "margin-end", 2, "margin-top", 2, "margin-bottom", 2, NULL);
  chooser->sample = mw_file_text_label_new ();

  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", chooser->sample, "min-content-height", 104,
                    "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  gtk_widget_add_css_class (scroller, "card");
  gtk_box_append (box, new_format_buttons (task));
  gtk_box_append (box, GTK_WIDGET (details));
  gtk_box_append (details, scroller);
  gtk_box_append (details, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", chooser->rows,
                                         "hscrollbar-policy", GTK_POLICY_NEVER, "overlay-scrolling",
                                         FALSE, "vexpand", TRUE, NULL));
  mw_follow (chooser->rows, "changed", update, task);
  return GTK_WIDGET (box);
}

static void
on_answered (GObject *unused, GAsyncResult *result, gpointer task)
{
  Chooser *chooser = g_task_get_task_data (task);
  const MwSourceFile *source = chooser->current.source_file;
  const MwOptions *options = mw_option_rows_get_options (chooser->rows);

  if (source == NULL || source->format != chooser->format
      || !mw_options_equal (options, source->options))
    chooser->options = mw_options_copy (options);
  mw_flow_return (task, mw_ask_finish (result) == MW_ANSWER_SUGGESTED);
}

void
mw_choose_format_async (GtkWindow *parent, MwKind kind, const MwTarget *current,
                        GAsyncReadyCallback callback, gpointer data)
{
  Chooser *chooser = g_new (Chooser, 1);
  GTask *task = mw_flow_new (parent, NULL, chooser, chooser_free, callback, data);

  *chooser = (Chooser){ *current, list_formats (kind), current->format };
  if (chooser->formats->len == 1)
    {
      mw_flow_return (task, TRUE);
      return;
    }

  const MwQuestion question = { _ ("Choose a Format"), .controls = new_controls (task),
                                .suggested = _ ("_Save As…") };

  select_format (task, current->format);
  mw_ask_async (parent, &question, on_answered, task);
  gtk_widget_grab_focus (chooser->selected_button);
}

const MwFormat *
mw_choose_format_finish (GAsyncResult *result, MwOptions **options)
{
  Chooser *chooser = g_task_get_task_data (G_TASK (result));

  *options = g_steal_pointer (&chooser->options);
  return mw_flow_finish (result) ? chooser->format : NULL;
}
