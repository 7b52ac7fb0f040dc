#include "mw-generate-dialog.h"

#include "mw-alerts.h"
#include "mw-application.h"
#include "mw-busy-bar.h"
#include "mw-generator.h"
#include "mw-level-from-maze.h"
#include "mw-maze-stats.h"
#include "mw-option-rows.h"
#include "mw-preview.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwGenerateDialog
{
  AdwWindow parent_instance;

  /* Template. */
  AdwComboRow *algorithm;
  GtkEditable *seed;
  MwOptionRows *rows;
  MwPreview *preview;
  GtkLabel *summary;
  MwBusyBar *busy_bar;
  GtkWidget *take_buttons;
  GtkWidget *replace_button;

  MwWindow *window;
  MwJob *job;
};

G_DEFINE_FINAL_TYPE (MwGenerateDialog, mw_generate_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  const MwGenerator *generator;
  MwOptions *options;
  guint64 seed;

  MwMap *maze;
  MwMazeStats stats;
} Order;

static void
order_free (gpointer data)
{
  Order *order = data;

  mw_options_free (order->options);
  g_clear_pointer (&order->maze, mw_map_free);
  g_free (order);
}

static gboolean
generate (gpointer data, MwProgress *progress, GError **error)
{
  Order *order = data;

  order->maze = mw_generate (order->generator, order->options, order->seed, progress, error);
  return order->maze != NULL && mw_maze_measure (order->maze, &order->stats, progress, error);
}

static void
on_generated (gpointer owner, gpointer data, const GError *error)
{
  MwGenerateDialog *self = owner;
  Order *order = data;

  if (error != NULL)
    {
      mw_option_rows_show_error (self->rows, mw_is_cancelled (error) ? NULL : error);
      return;
    }

  g_autofree char *summary =
      g_strdup_printf (_ ("%d × %d · Solution: %d · Dead ends: %d"), order->maze->width,
                       order->maze->height, order->stats.solution_length, order->stats.dead_ends);

  gtk_label_set_text (self->summary, summary);
  mw_preview_set_map (self->preview, g_steal_pointer (&order->maze));
  gtk_widget_set_opacity (GTK_WIDGET (self->preview), 1);
  gtk_widget_set_sensitive (self->take_buttons, TRUE);
}

static const MwGenerator *
get_generator (MwGenerateDialog *self)
{
  return mw_generators[adw_combo_row_get_selected (self->algorithm)];
}

static void
refresh (MwGenerateDialog *self)
{
  static const MwJobKind generate_job = { generate, on_generated, order_free };
  g_autoptr (GError) error = NULL;
  guint64 seed;

  g_clear_pointer (&self->job, mw_job_drop);
  gtk_widget_set_opacity (GTK_WIDGET (self->preview), 0.5);
  gtk_widget_set_sensitive (self->take_buttons, FALSE);
  mw_widget_set_css_class (self->seed, "error",
                           !mw_seed_parse (gtk_editable_get_text (self->seed), &seed, &error));

  if (!mw_option_rows_are_valid (self->rows))
    return;

  mw_option_rows_show_error (self->rows, error);
  if (error != NULL)
    return;

  Order *order = g_new (Order, 1);

  *order = (Order){ get_generator (self), mw_options_copy (mw_option_rows_get_options (self->rows)),
                    seed };
  self->job = mw_job_start (&generate_job, self, order);
  mw_busy_bar_watch (self->busy_bar, self->job, _ ("Generating"));
}

static void
shuffle (MwGenerateDialog *self)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, mw_seed_new ());

  gtk_editable_set_text (self->seed, seed);
}

/* What the user has changed carries over to the next algorithm. */
static void
carry_over (const MwOptions *from, MwOptions *to)
{
  for (const MwOptionSpec *const *spec = mw_options_get_specs (from); *spec != NULL; spec++)
    if (!g_str_equal (mw_options_get_text (from, (*spec)->name), (*spec)->fallback))
      mw_options_set (to, (*spec)->name, mw_options_get_text (from, (*spec)->name), NULL);
}

static void
on_algorithm_chosen (MwGenerateDialog *self)
{
  g_autoptr (MwOptions) options = mw_options_new (get_generator (self)->options);

  if (mw_option_rows_get_options (self->rows) != NULL)
    carry_over (mw_option_rows_get_options (self->rows), options);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->algorithm), _ (get_generator (self)->summary));
  mw_option_rows_set_options (self->rows, options);
  refresh (self);
}

/* Explains, and returns NULL, if the maze is too large for a level. */
static MwMap *
make_map (MwGenerateDialog *self, MwKind kind)
{
  const MwMap *maze = mw_preview_get_map (self->preview);
  g_autoptr (GError) error = NULL;
  MwMap *map =
      kind == MW_KIND_MAZE ? mw_map_copy (maze) : mw_level_from_maze (maze, NULL, NULL, &error);

  if (map == NULL)
    mw_show_error (self, _ ("Could Not Make a Level"), NULL, error);

  return map;
}

static void
open_as (MwGenerateDialog *self, MwKind kind)
{
  MwMap *map = make_map (self, kind);

  if (map == NULL)
    return;

  mw_document_set_saved_state (
      mw_page_get_document (mw_window_add_untitled (self->window, map, NULL)), MW_NO_STATE);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_open_maze_clicked (MwGenerateDialog *self)
{
  open_as (self, MW_KIND_MAZE);
}

static void
on_open_level_clicked (MwGenerateDialog *self)
{
  open_as (self, MW_KIND_LEVEL);
}

static void
on_replace_clicked (MwGenerateDialog *self)
{
  MwPage *page = mw_window_get_page (self->window);
  const MwMap *present = mw_page_get_map (page);
  MwMap *map = make_map (self, present->kind);

  if (map == NULL)
    return;

  /* A new layout under the same sky. */
  mw_map_adopt_attributes (map, present);
  mw_map_replace (mw_workbench_begin (mw_page_get_workbench (page)), map, MW_POINT (0, 0));
  mw_document_commit (mw_page_get_document (page));
  mw_canvas_fit (mw_page_get_canvas (page));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
mw_generate_dialog_dispose (GObject *object)
{
  g_clear_pointer (&MW_GENERATE_DIALOG (object)->job, mw_job_drop);

  G_OBJECT_CLASS (mw_generate_dialog_parent_class)->dispose (object);
}

static void
mw_generate_dialog_class_init (MwGenerateDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_generate_dialog_dispose;

  g_type_ensure (MW_TYPE_OPTION_ROWS);
  g_type_ensure (MW_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MW_RESOURCE ("dialogs/mw-generate-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, algorithm);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, busy_bar);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, take_buttons);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, replace_button);
  gtk_widget_class_bind_template_callback (widget_class, shuffle);
  gtk_widget_class_bind_template_callback (widget_class, on_open_maze_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_open_level_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_replace_clicked);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mw_generate_dialog_init (MwGenerateDialog *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  mw_widget_name_icon_buttons (self);

  for (int i = 0; mw_generators[i] != NULL; i++)
    gtk_string_list_append (labels, _ (mw_generators[i]->label));
  adw_combo_row_set_model (self->algorithm, G_LIST_MODEL (labels));

  shuffle (self);
  on_algorithm_chosen (self);

  g_signal_connect_object (self->algorithm, "notify::selected", G_CALLBACK (on_algorithm_chosen),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->seed, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->rows, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
}

void
mw_generate_dialog_run (MwWindow *window)
{
  MwGenerateDialog *self = g_object_new (MW_TYPE_GENERATE_DIALOG, "transient-for", window, NULL);

  self->window = window;
  gtk_widget_set_visible (self->replace_button, mw_window_get_page (window) != NULL);
  gtk_window_present (GTK_WINDOW (self));
}
