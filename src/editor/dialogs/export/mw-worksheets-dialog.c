#include "mw-worksheets-dialog.h"

#include "mw-book-export.h"
#include "mw-book.h"
#include "mw-export-preview-view.h"
#include "mw-export-preview.h"
#include "mw-exporting.h"
#include "mw-last-options.h"
#include "mw-maze-list.h"
#include "mw-option-rows.h"
#include "mw-printing.h"
#include "mw-recipe-form.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (MwWorksheetsDialog, mw_worksheets_dialog, MW, WORKSHEETS_DIALOG, AdwWindow)

struct _MwWorksheetsDialog
{
  AdwWindow parent_instance;

  /* The template sets these. */
  GtkToggleButton *own_button;
  MwMazeList *own;
  GtkSpinButton *count;
  MwRecipeForm *form;
  MwOptionRows *rows;
  MwExportPreviewView *preview;
  GtkWidget *previous_button, *next_button, *buttons;
  GtkLabel *page_label;

  MwWorkspace *workspace;
  GSettings *settings;
  guint64 seed;
  MwPages *book; /* NULL until it is laid out */
  int number;    /* the index of the page that is shown */
  MwJob *job;
};

G_DEFINE_FINAL_TYPE (MwWorksheetsDialog, mw_worksheets_dialog, ADW_TYPE_WINDOW)

/* This is the data of the job that draws one page. */
typedef struct
{
  MwPages *book;
  int number;
  MwExportPreview preview;
} PageJob;

static void
page_job_clear (gpointer data)
{
  PageJob *page = data;

  mw_pages_unref (page->book);
  mw_export_preview_clear (&page->preview);
}

static MwPages *
new_book (MwWorksheetsDialog *self, GError **error)
{
  g_autoptr (MwPages) book = mw_book_new (mw_option_rows_get_options (self->rows));
  g_autoptr (MwRecipe) recipe = mw_recipe_form_dup_recipe (self->form);
  gboolean generates = !gtk_toggle_button_get_active (self->own_button);

  if (!mw_option_rows_are_valid (self->rows) || (generates && recipe == NULL))
    mw_fail (error, MW_ERROR_OPTION, _ ("Correct the setting that is marked in red"));
  else if (generates)
    mw_book_add_seeds (book, recipe, self->seed, gtk_spin_button_get_value_as_int (self->count));
  else if (mw_maze_list_fill_book (self->own, book) == 0)
    mw_fail (error, MW_ERROR_OPTION, _ ("Choose at least one maze"));

  return *error == NULL ? g_steal_pointer (&book) : NULL;
}

static gboolean
draw_page (gpointer data, MwProgress *progress, GError **error)
{
  PageJob *page = data;

  if (!mw_pages_lay_out (page->book, progress, error))
    return FALSE;

  page->number = MIN (page->number, page->book->count - 1);
  page->preview.image =
      mw_pages_make_image (page->book, page->number, MW_PREVIEW_SIDE, progress, error);
  return page->preview.image != NULL;
}

static void
update_pager (MwWorksheetsDialog *self)
{
  gtk_widget_set_sensitive (self->previous_button, self->book != NULL && self->number > 0);
  gtk_widget_set_sensitive (self->next_button,
                            self->book != NULL && self->number < self->book->count - 1);
  if (self->book != NULL)
    mw_label_printf (self->page_label,
                     mw_options_is (self->book->options, "answers", "none")
                         ? _ ("Page %d of %d")
                         : _ ("Page %d of %d, with answers"),
                     self->number + 1, self->book->count);
}

/* @data is a PageJob, and may be NULL if @error is set. */
static void
show_result (gpointer owner, gpointer data, const GError *error)
{
  MwWorksheetsDialog *self = owner;
  PageJob *page = data;

  gtk_widget_set_sensitive (self->buttons, error == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->page_label), error == NULL);
  g_clear_pointer (&self->book, mw_pages_unref);
  if (error == NULL && page != NULL)
    {
      self->book = mw_pages_ref (page->book);
      self->number = page->number;
      mw_export_preview_view_show (self->preview, &page->preview, self->book->warnings, NULL);
    }
  else
    mw_export_preview_view_show (self->preview, NULL, NULL, error);
  update_pager (self);
}

static void
show_page (MwWorksheetsDialog *self, MwPages *book)
{
  PageJob page = { mw_pages_ref (book), self->number };

  mw_job_start (self, &(MwJobSpec){ draw_page, show_result, page_job_clear, &page, sizeof page,
                                    .slot = &self->job });
  mw_export_preview_view_dim (self->preview);
  update_pager (self);
}

static void
refresh (MwWorksheetsDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MwPages) book = new_book (self, &error);

  g_clear_pointer (&self->job, mw_job_drop);
  g_clear_pointer (&self->book, mw_pages_unref);
  if (book != NULL)
    show_page (self, book);
  else
    show_result (self, NULL, error);
}

static void
turn_page (MwWorksheetsDialog *self, GtkWidget *button)
{
  if (self->book == NULL)
    return;

  self->number =
      CLAMP (self->number + (button == self->next_button ? 1 : -1), 0, self->book->count - 1);
  show_page (self, self->book);
}

static void
shuffle (MwWorksheetsDialog *self)
{
  self->seed = mw_seed_new ();
  refresh (self);
}

/* This waits until the dialog is shown, because copying a large maze would double the delay. */
static gboolean
show_first_page (GtkWidget *self, GdkFrameClock *clock, gpointer unused)
{
  refresh (MW_WORKSHEETS_DIALOG (self));
  return G_SOURCE_REMOVE;
}

/* Returns the book and remembers its settings, or returns NULL if a setting is invalid. */
static MwPages *
confirm_book (MwWorksheetsDialog *self)
{
  g_autoptr (GError) error = NULL;
  MwPages *book = new_book (self, &error);

  if (book == NULL)
    return NULL;

  mw_remember_options (self->settings, "worksheet-options", "", book->options, MW_KIND_MAZE);
  g_settings_set_int (self->settings, "worksheet-count",
                      gtk_spin_button_get_value_as_int (self->count));
  if (!gtk_toggle_button_get_active (self->own_button))
    mw_recipe_form_remember (self->form);
  return book;
}

static const char *
get_title (MwWorksheetsDialog *self)
{
  const char *title = mw_options_get_text (mw_option_rows_get_options (self->rows), "title");

  return *title != '\0' ? title : _ ("Mazes");
}

/* The dialog stays open, because printing can fail and the generated mazes would be lost. */
static void
print (MwWorksheetsDialog *self)
{
  MwPages *book = confirm_book (self);

  if (book != NULL)
    mw_print_pages_async (GTK_WINDOW (self), self->workspace, get_title (self), book, NULL, NULL);
}

/* Returns the files that the PDF must not replace: those of open maps, added mazes and the mask. */
static GPtrArray *
list_inputs (MwWorksheetsDialog *self)
{
  GPtrArray *inputs = mw_export_list_open_files (self->workspace, NULL);
  const GPtrArray *added = mw_maze_list_get_files (self->own);
  g_autofree char *mask = g_settings_get_string (self->settings, "generate-mask");

  for (guint i = 0; i < added->len; i++)
    g_ptr_array_add (inputs, g_object_ref (added->pdata[i]));
  if (*mask != '\0')
    g_ptr_array_add (inputs, g_file_new_for_uri (mask));
  return inputs;
}

static void
on_exported (GObject *workspace, GAsyncResult *result, gpointer self)
{
  if (mw_flow_finish (result))
    gtk_window_destroy (self);
}

static void
save (MwWorksheetsDialog *self)
{
  g_autoptr (MwPages) book =
      gtk_widget_get_visible (GTK_WIDGET (self)) ? confirm_book (self) : NULL;

  if (book == NULL)
    return;

  g_autoptr (GPtrArray) inputs = list_inputs (self);

  mw_book_export_async (GTK_WINDOW (self), self->workspace, book, get_title (self), inputs,
                        on_exported, self);
}

static void
mw_worksheets_dialog_dispose (GObject *object)
{
  MwWorksheetsDialog *self = MW_WORKSHEETS_DIALOG (object);

  g_clear_pointer (&self->book, mw_pages_unref);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (mw_worksheets_dialog_parent_class)->dispose (object);
}

static void
mw_worksheets_dialog_class_init (MwWorksheetsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_worksheets_dialog_dispose;
  g_type_ensure (MW_TYPE_MAZE_LIST);
  g_type_ensure (MW_TYPE_OPTION_ROWS);
  g_type_ensure (MW_TYPE_EXPORT_PREVIEW_VIEW);
  g_type_ensure (MW_TYPE_RECIPE_FORM);
  gtk_widget_class_set_template_from_resource (
      widget_class, MW_RESOURCE ("dialogs/export/mw-worksheets-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwWorksheetsDialog, own_button);
  gtk_widget_class_bind_template_child (widget_class, MwWorksheetsDialog, own);
  gtk_widget_class_bind_template_child (widget_class, MwWorksheetsDialog, count);
  gtk_widget_class_bind_template_child (widget_class, MwWorksheetsDialog, form);
  gtk_widget_class_bind_template_child (widget_class, MwWorksheetsDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, MwWorksheetsDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, MwWorksheetsDialog, previous_button);
  gtk_widget_class_bind_template_child (widget_class, MwWorksheetsDialog, next_button);
  gtk_widget_class_bind_template_child (widget_class, MwWorksheetsDialog, buttons);
  gtk_widget_class_bind_template_child (widget_class, MwWorksheetsDialog, page_label);
  gtk_widget_class_bind_template_callback (widget_class, turn_page);
  gtk_widget_class_bind_template_callback (widget_class, shuffle);
  gtk_widget_class_bind_template_callback (widget_class, print);
  gtk_widget_class_bind_template_callback (widget_class, save);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mw_worksheets_dialog_init (MwWorksheetsDialog *self)
{
  mw_dialog_init_template (self, "worksheets");
  mw_widget_set_accessible_name (self->count, _ ("Number of Mazes"));
}

void
mw_worksheets_dialog_show (GtkWindow *window, MwWorkspace *workspace, MwSession *current,
                           GSettings *settings)
{
  MwWorksheetsDialog *self =
      g_object_new (mw_worksheets_dialog_get_type (), "transient-for", window, NULL);
  g_autoptr (MwOptions) options =
      mw_recall_options (settings, "worksheet-options", "", mw_book_options, MW_KIND_MAZE);
  const GPtrArray *sessions = mw_workspace_get_sessions (workspace);
  const MwMap *maze = NULL;

  self->workspace = g_object_ref (workspace);
  self->settings = settings;
  for (guint i = 0; i < sessions->len; i++)
    {
      const MwMap *map = mw_session_get_map (sessions->pdata[i]);

      if (mw_maze_list_add (self->own, map, mw_session_get_title (sessions->pdata[i]))
          && sessions->pdata[i] == current)
        maze = map;
    }

  gtk_toggle_button_set_active (self->own_button, maze != NULL);
  gtk_spin_button_set_range (self->count, 1, MW_MAX_BOOK_MAZES);
  gtk_spin_button_set_value (self->count, g_settings_get_int (settings, "worksheet-count"));
  mw_option_rows_set_options (self->rows, options);
  mw_recipe_form_begin (self->form, MW_OFFER_THE_KIND, settings, maze, NULL);

  mw_follow (self->own_button, "toggled", refresh, self);
  mw_follow (self->own, "changed", refresh, self);
  mw_follow (self->count, "value-changed", refresh, self);
  mw_follow (self->form, "changed", refresh, self);
  mw_follow (self->rows, "changed", refresh, self);
  self->seed = mw_seed_new ();
  gtk_widget_add_tick_callback (GTK_WIDGET (self), show_first_page, NULL, NULL);
  gtk_window_present (GTK_WINDOW (self));
}
