#include "mw-import-dialog.h"

#include "mw-alerts.h"
#include "mw-file-chooser.h"
#include "mw-format-tiles.h"
#include "mw-help.h"
#include "mw-import.h"
#include "mw-preview.h"
#include "mw-strings.h"
#include "mw-tracing-page.h"
#include "mw-transfer.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

/* These are the values of the options, in the order of the lists in the template. */
static const char *const separators[] = { "auto", "", " ", ",", ";", "\t" };
static const char *const grids[] = { "auto", "tiles", "lattice" };
static const char *const pair_orders[] = { "x-y", "row-column" };
/* These are in the order of the names in new_legend_row(). */
static const MwLatticeValue meanings[] = { MW_LATTICE_OPEN, MW_LATTICE_WALL, MW_LATTICE_START,
                                           MW_LATTICE_END };

G_DECLARE_FINAL_TYPE (MwImportDialog, mw_import_dialog, MW, IMPORT_DIALOG, AdwWindow)

struct _MwImportDialog
{
  AdwWindow parent_instance;

  /* The template sets these. */
  AdwWindowTitle *heading;
  GtkStack *pages;
  AdwComboRow *format, *separator, *grid, *pairs;
  GtkListBox *legend_rows;
  GtkWidget *reading_page, *text_card, *buttons;
  GtkLabel *text;
  MwPreview *preview;
  MwTracingPage *tracing_page;
  GtkLabel *status;
  GtkWidget *level_button, *open_button;

  MwWorkspace *workspace;
  GPtrArray *formats; /* in the order of their list */
  GFile *file;
  GFile *real_file;
  MwSourceFile *attempt;
  GArray *legend; /* the MwLegendEntry of each row in legend_rows, from index 1; or NULL */
  MwJob *job;
  gboolean keeps_legend;     /* The job only applies the meanings that the rows already show. */
  GtkWidget *waiting_button; /* was clicked while a job was still applying the last change */
};

G_DEFINE_FINAL_TYPE (MwImportDialog, mw_import_dialog, ADW_TYPE_WINDOW)

static void on_choice_changed (MwImportDialog *self);
static void on_meaning_changed (MwImportDialog *self);
static void on_open_clicked (MwImportDialog *self, GtkWidget *button);

/* Returns a row in which the user says what a character, a field or a value in a grid means. */
static GtkWidget *
new_legend_row (MwImportDialog *self, const MwLegendEntry *entry)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (
      (const char *[]){ _ ("Passage"), _ ("Wall"), _ ("Start"), _ ("End"), NULL });
  g_autofree char *shown = mw_printable (entry->token, -1);
  g_autofree char *quoted = g_strdup_printf (_ ("“%s”"), shown);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u tile", "%u tiles", entry->count), entry->count);
  AdwComboRow *row = g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "model", names,
                                   "subtitle", count, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row),
                                 g_str_equal (entry->token, " ") ? _ ("Space") : quoted);
  for (guint i = 0; i < G_N_ELEMENTS (meanings); i++)
    if (meanings[i] == entry->meaning)
      adw_combo_row_set_selected (row, i);

  mw_follow (row, "notify::selected", on_meaning_changed, self);
  return GTK_WIDGET (row);
}

static void
show_legend (MwImportDialog *self, GArray *legend)
{
  g_clear_pointer (&self->legend, g_array_unref);
  self->legend = legend != NULL ? g_array_ref (legend) : NULL;

  mw_list_box_clear (self->legend_rows);
  for (guint id = 1; legend != NULL && id < legend->len; id++)
    gtk_list_box_append (self->legend_rows, new_legend_row (self, mw_legend_get (legend, id)));
  gtk_widget_set_visible (GTK_WIDGET (self->legend_rows), legend != NULL);
}

/* The compiler cannot check a format string from a table, but msgfmt checks its translations. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
static char *
describe_size (const MwMap *map)
{
  const MwKindInfo *info = mw_map_get_info (map);

  /* A book has no size. */
  if (info->size_format == NULL)
    return g_strdup (_ (info->title));

  return g_strdup_printf (_ (info->size_format), map->width, map->height);
}
#pragma GCC diagnostic pop

static char *
describe_result (const MwImport *import, const GError *error)
{
  if (error != NULL)
    return mw_describe_error (NULL, error);

  const GPtrArray *warnings = import->attempt->warnings;
  const GError *concern = import->ambiguity != NULL ? import->ambiguity
                          : warnings->len > 0       ? warnings->pdata[0]
                                                    : NULL;
  g_autofree char *size = describe_size (import->map);
  g_autofree char *more = concern != NULL ? mw_describe_error (NULL, concern) : NULL;

  return g_strjoin ("\n", size, more, NULL);
}

static void
show_status (MwImportDialog *self, const char *text, gboolean is_error)
{
  gtk_label_set_text (self->status, text);
  mw_widget_set_css_class (self->status, "error", is_error);
  gtk_widget_set_sensitive (self->open_button, !is_error);
}

static void
finish_change (MwImportDialog *self, const GError *error)
{
  GtkWidget *button = g_steal_pointer (&self->waiting_button);

  if (button != NULL && error == NULL)
    on_open_clicked (self, button);
}

static char *
describe_tracing (const MwTracing *tracing)
{
  guint count = tracing->doubtful->len;
  g_autofree char *size = describe_size (tracing->maze);
  g_autofree char *doubts =
      g_strdup_printf (ngettext ("%u doubtful wall", "%u doubtful walls", count), count);

  return g_strjoin (" · ", size, count > 0 ? doubts : NULL, NULL);
}

static void
on_traced (MwImportDialog *self, const GError *error)
{
  g_autofree char *status =
      error != NULL ? mw_describe_error (NULL, error)
                    : describe_tracing (mw_tracing_page_get_tracing (self->tracing_page));

  show_status (self, status, error != NULL);
  finish_change (self, error);
}

static void
show_reading (MwImportDialog *self, MwImport *import, const GError *error)
{
  g_autofree char *status = describe_result (import, error);
  gboolean is_grid = import->format != NULL && import->format->is_tile_grid;
  guint position;

  g_clear_pointer (&self->attempt, mw_source_file_unref);
  self->attempt = g_steal_pointer (&import->attempt);

  g_signal_handlers_block_by_func (self->format, on_choice_changed, self);
  if (g_ptr_array_find (self->formats, import->format, &position))
    adw_combo_row_set_selected (self->format, position);
  g_signal_handlers_unblock_by_func (self->format, on_choice_changed, self);

  if (!self->keeps_legend)
    show_legend (self, self->attempt != NULL ? self->attempt->legend : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->separator), is_grid);
  gtk_widget_set_visible (GTK_WIDGET (self->grid), is_grid || self->legend != NULL);
  if (import->guessed_pairs)
    gtk_widget_set_visible (GTK_WIDGET (self->pairs), TRUE);

  gtk_label_set_text (self->text, import->excerpt);
  gtk_widget_set_visible (self->text_card, import->excerpt != NULL);
  mw_preview_set_map (self->preview, g_steal_pointer (&import->map));
  show_status (self, status, error != NULL);
  gtk_widget_set_visible (self->level_button,
                          error == NULL && self->attempt->is_tile_a_cell
                              && mw_kind_check_size (MW_KIND_LEVEL, self->attempt->map->width,
                                                     self->attempt->map->height, NULL));
  gtk_stack_set_visible_child (self->pages, self->reading_page);
}

static void
on_read (gpointer owner, gpointer data, const GError *error)
{
  MwImportDialog *self = owner;
  MwImport *import = data;
  g_autofree char *name = import->file != NULL ? mw_file_get_display_name (import->file)
                                               : g_strdup (import->is_picture ? _ ("Pasted picture")
                                                                              : _ ("Pasted text"));

  g_set_object (&self->file, import->file);
  g_set_object (&self->real_file, import->real_file);
  adw_window_title_set_subtitle (self->heading, name);
  mw_help_attach (self, import->is_picture ? "tracing" : "other-files");
  mw_tracing_page_set_picture (self->tracing_page, import->is_picture ? import->bytes : NULL);

  if (import->is_picture)
    {
      show_status (self, _ ("Looking for the maze…"), FALSE);
      gtk_widget_set_visible (self->level_button, FALSE);
      gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->tracing_page));
    }
  else
    show_reading (self, import, error);

  gtk_widget_set_visible (self->buttons, TRUE);
  if (import->options == NULL)
    gtk_widget_grab_focus (self->open_button);
  if (!import->is_picture)
    finish_change (self, error);
}

/* Takes the options of @wanted. */
static void
start_reading (MwImportDialog *self, MwImport wanted, gboolean keeps_legend)
{
  wanted.file = wanted.file != NULL ? g_object_ref (wanted.file) : NULL;
  wanted.bytes = wanted.bytes != NULL ? g_bytes_ref (wanted.bytes) : NULL;
  self->keeps_legend = keeps_legend;
  mw_job_start (self, &(MwJobSpec){ mw_import_run, on_read, mw_import_clear, &wanted, sizeof wanted,
                                    .slot = &self->job });
}

static void
apply_choices (MwImportDialog *self, gboolean keeps_legend)
{
  if (self->attempt == NULL)
    return;

  MwOptions *options = mw_options_new (mw_format_tiles.read_options);

  mw_options_set (options, "separator", separators[adw_combo_row_get_selected (self->separator)],
                  NULL);
  mw_options_set (options, "grid", grids[adw_combo_row_get_selected (self->grid)], NULL);
  if (gtk_widget_get_visible (GTK_WIDGET (self->pairs)))
    mw_options_set (options, "pairs", pair_orders[adw_combo_row_get_selected (self->pairs)], NULL);
  for (guint id = 1; keeps_legend && self->legend != NULL && id < self->legend->len; id++)
    {
      gpointer row = gtk_list_box_get_row_at_index (self->legend_rows, (int) id - 1);

      mw_legend_assign (self->legend, options, mw_legend_get (self->legend, id)->token,
                        meanings[adw_combo_row_get_selected (row)]);
    }

  start_reading (self,
                 (MwImport){ self->file, self->attempt->bytes,
                             self->formats->pdata[adw_combo_row_get_selected (self->format)],
                             options },
                 keeps_legend);
}

/* Another format or separator splits the text into other characters, so the legend starts anew. */
static void
on_choice_changed (MwImportDialog *self)
{
  apply_choices (self, FALSE);
}

static void
on_meaning_changed (MwImportDialog *self)
{
  apply_choices (self, TRUE);
}

static void
start_over (MwImportDialog *self, GFile *file, GBytes *bytes)
{
  g_clear_pointer (&self->attempt, mw_source_file_unref);
  self->waiting_button = NULL;
  adw_combo_row_set_selected (self->separator, 0);
  adw_combo_row_set_selected (self->grid, 0);
  adw_combo_row_set_selected (self->pairs, 0);
  gtk_widget_set_visible (GTK_WIDGET (self->pairs), FALSE);
  start_reading (self, (MwImport){ file, bytes }, FALSE);
}

static void
on_file_chosen (GObject *unused, GAsyncResult *result, gpointer self)
{
  g_autoptr (GFile) file = mw_choose_file_finish (result);

  if (file != NULL)
    start_over (self, file, NULL);
}

static void
choose_file (GtkWidget *self, const char *action, GVariant *parameter)
{
  mw_choose_file_async (self, _ ("Import"), on_file_chosen, self);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (MwImportDialog) self = data;
  g_autoptr (GBytes) bytes = mw_read_clipboard_finish (GDK_CLIPBOARD (clipboard), result);

  /* The dialog may have been closed in the meantime. */
  if (self->workspace == NULL)
    return;

  if (bytes != NULL)
    start_over (self, NULL, bytes);
  else
    mw_ask_async (self,
                  &(MwQuestion){ _ ("Could Not Paste"),
                                 _ ("There is no text or picture on the clipboard"),
                                 .cancel = _ ("_Close") },
                  NULL, NULL);
}

static void
paste (GtkWidget *self, const char *action, GVariant *parameter)
{
  mw_read_clipboard_async (gtk_widget_get_clipboard (self), FALSE, on_clipboard_read,
                           g_object_ref (self));
}

static gboolean
on_drop (MwImportDialog *self, const GValue *value)
{
  if (G_VALUE_HOLDS (value, G_TYPE_BYTES))
    start_over (self, NULL, g_value_get_boxed (value));
  else if (g_value_get_boxed (value) != NULL)
    start_over (self, ((GSList *) g_value_get_boxed (value))->data, NULL);

  return TRUE;
}

static void
on_open_clicked (MwImportDialog *self, GtkWidget *button)
{
  /* Enter presses a button only after a moment, in which the dialog may have been closed. */
  if (self->workspace == NULL)
    return;

  gboolean is_traced = mw_tracing_page_get_tracing (self->tracing_page) != NULL;

  if (self->job != NULL || (!is_traced && (self->attempt == NULL || self->attempt->map == NULL)))
    {
      self->waiting_button = button;
      return;
    }

  g_autoptr (MwWorkspace) workspace = g_steal_pointer (&self->workspace);
  MwMap *level = button == self->level_button && !is_traced
                     ? mw_level_from_tile_grid (self->attempt, NULL)
                     : NULL;

  if (is_traced)
    mw_tracing_page_open (self->tracing_page, workspace,
                          self->real_file != NULL ? self->file : NULL);
  else if (level != NULL)
    mw_workspace_add_untitled (workspace, level, NULL, TRUE);
  else
    mw_workspace_add_read (workspace, mw_map_copy (self->attempt->map), self->attempt, self->file,
                           self->real_file);

  gtk_window_destroy (GTK_WINDOW (self));
}

static void
mw_import_dialog_dispose (GObject *object)
{
  MwImportDialog *self = MW_IMPORT_DIALOG (object);

  g_clear_pointer (&self->attempt, mw_source_file_unref);
  g_clear_pointer (&self->legend, g_array_unref);
  g_clear_pointer (&self->formats, g_ptr_array_unref);
  g_clear_object (&self->file);
  g_clear_object (&self->real_file);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (mw_import_dialog_parent_class)->dispose (object);
}

static void
mw_import_dialog_class_init (MwImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_import_dialog_dispose;

  g_type_ensure (MW_TYPE_PREVIEW);
  g_type_ensure (MW_TYPE_TRACING_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MW_RESOURCE ("dialogs/import/mw-import-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, format);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, separator);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, grid);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, pairs);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, legend_rows);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, reading_page);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, buttons);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, text_card);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, text);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, tracing_page);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, status);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, level_button);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, open_button);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_meaning_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_open_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_traced);

  gtk_widget_class_install_action (widget_class, "import.choose-file", NULL, choose_file);
  gtk_widget_class_install_action (widget_class, "import.paste", NULL, paste);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK,
                                       "import.choose-file", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "import.paste",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mw_import_dialog_init (MwImportDialog *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  mw_dialog_init_template (self, "other-files");
  gtk_widget_set_direction (GTK_WIDGET (self->text), GTK_TEXT_DIR_LTR);
  mw_follow (mw_widget_accept_drops (self), "drop", on_drop, self);

  self->formats = g_ptr_array_new ();
  for (const MwFormat *const *format = mw_formats; *format != NULL; format++)
    if ((*format)->read != NULL)
      {
        g_ptr_array_add (self->formats, (gpointer) *format);
        gtk_string_list_append (labels, _ ((*format)->label));
      }
  adw_combo_row_set_model (self->format, G_LIST_MODEL (labels));
}

void
mw_import_dialog_show (GtkWindow *window, MwWorkspace *workspace, GFile *file, GBytes *bytes)
{
  MwImportDialog *self = g_object_new (mw_import_dialog_get_type (), "transient-for", window, NULL);

  self->workspace = g_object_ref (workspace);
  mw_dialog_fill_parent (self);
  if (bytes != NULL)
    {
      gtk_stack_set_visible_child (self->pages, mw_picture_recognize (bytes)
                                                    ? GTK_WIDGET (self->tracing_page)
                                                    : self->reading_page);
      gtk_widget_set_visible (self->buttons, TRUE);
      start_over (self, file, bytes);
    }
  gtk_window_present (GTK_WINDOW (self));
}
