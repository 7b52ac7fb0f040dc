#include "mw-worksheets-dialog.h"

#include "mw-book-export.h"
#include "mw-book.h"
#include "mw-exporting.h"
#include "mw-maze-list.h"
#include "mw-option-rows.h"
#include "mw-printing.h"
#include "mw-proof.h"
#include "mw-recipe-form.h"
#include "mw-remembered.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwWorksheetsDialog
{
  AdwWindow parent_instance;

  /* Template. */
  GtkToggleButton *own_button;
  MwMazeList *own;
  GtkSpinButton *count;
  MwRecipeForm *form;
  MwOptionRows *rows;
  MwProof *proof;
  GtkWidget *previous_button, *next_button, *buttons;
  GtkLabel *place;

  MwWorkspace *workspace;
  GSettings *settings;
  guint64 seed;
  MwPages *book; /* once it is laid out */
  int number;    /* of the page that is shown */
  MwJob *job;
};

G_DEFINE_FINAL_TYPE (MwWorksheetsDialog, mw_worksheets_dialog, ADW_TYPE_WINDOW)

/* A page to look at. */
typedef struct
{
  MwPages *book;
  int number;
  cairo_surface_t *image;
} Work;

static void
work_clear (gpointer data)
{
  Work *work = data;

  mw_pages_unref (work->book);
  g_clear_pointer (&work->image, cairo_surface_destroy);
}

static void
add_own_maze (gpointer book, const MwMap *maze, const char *name)
{
  mw_book_add_maze (book, mw_map_copy (maze), name);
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
  else if (mw_maze_list_visit (self->own, add_own_maze, book) == 0)
    mw_fail (error, MW_ERROR_OPTION, _ ("Choose at least one maze"));

  return *error == NULL ? g_steal_pointer (&book) : NULL;
}

static gboolean
draw_page (gpointer data, MwProgress *progress, GError **error)
{
  Work *work = data;

  if (!mw_pages_lay_out (work->book, progress, error))
    return FALSE;

  work->number = MIN (work->number, work->book->count - 1);
  work->image = mw_pages_make_image (work->book, work->number, MW_GLIMPSE_SIDE, progress, error);
  return work->image != NULL;
}

static void
show_place (MwWorksheetsDialog *self)
{
  gtk_widget_set_sensitive (self->previous_button, self->book != NULL && self->number > 0);
  gtk_widget_set_sensitive (self->next_button,
                            self->book != NULL && self->number < self->book->count - 1);
  if (self->book != NULL)
    mw_label_printf (self->place, _ ("Page %d of %d"), self->number + 1, self->book->count);
}

/* Unless @error is NULL. */
static void
show_failure (MwWorksheetsDialog *self, const GError *error)
{
  gtk_widget_set_sensitive (self->buttons, error == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->place), error == NULL);
  g_clear_pointer (&self->book, mw_pages_unref);
  if (error != NULL)
    mw_proof_show_error (self->proof, error);
  show_place (self);
}

static void
on_page_drawn (gpointer owner, gpointer data, const GError *error)
{
  MwWorksheetsDialog *self = owner;
  Work *work = data;

  show_failure (self, error);
  if (error != NULL)
    return;

  self->book = mw_pages_ref (work->book);
  self->number = work->number;
  mw_proof_show_image (self->proof, g_steal_pointer (&work->image));
  mw_proof_add_notes (self->proof, self->book->notes);
  show_place (self);
}

static void
show_page (MwWorksheetsDialog *self, MwPages *book)
{
  Work work = { mw_pages_ref (book), self->number };

  mw_job_start (self, &(MwJobSpec){ draw_page, on_page_drawn, work_clear, &work, sizeof work,
                                    .slot = &self->job });
  mw_proof_outdate (self->proof);
  show_place (self);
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
    show_failure (self, error);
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

/* After the dialog is built, since copying a large maze takes as long again. */
static gboolean
show_first_page (GtkWidget *self, GdkFrameClock *clock, gpointer unused)
{
  refresh (MW_WORKSHEETS_DIALOG (self));
  return G_SOURCE_REMOVE;
}

/* NULL if a setting is wrong. */
static MwPages *
settle (MwWorksheetsDialog *self)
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

  return *title != '\0' ? title : _ ("Worksheets");
}

/* The dialog stays, since new mazes would be gone with it, and a print can go wrong. */
static void
print (MwWorksheetsDialog *self)
{
  MwPages *book = settle (self);

  if (book != NULL)
    mw_print_pages (GTK_WINDOW (self), self->workspace, get_title (self), book);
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
  if (mw_book_export_finish (result))
    gtk_window_destroy (self);
}

static void
save (MwWorksheetsDialog *self)
{
  g_autoptr (MwPages) book = gtk_widget_get_visible (GTK_WIDGET (self)) ? settle (self) : NULL;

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
  g_type_ensure (MW_TYPE_PROOF);
  g_type_ensure (MW_TYPE_RECIPE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MW_RESOURCE ("dialogs/mw-worksheets-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwWorksheetsDialog, own_button);
  gtk_widget_class_bind_template_child (widget_class, MwWorksheetsDialog, own);
  gtk_widget_class_bind_template_child (widget_class, MwWorksheetsDialog, count);
  gtk_widget_class_bind_template_child (widget_class, MwWorksheetsDialog, form);
  gtk_widget_class_bind_template_child (widget_class, MwWorksheetsDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, MwWorksheetsDialog, proof);
  gtk_widget_class_bind_template_child (widget_class, MwWorksheetsDialog, previous_button);
  gtk_widget_class_bind_template_child (widget_class, MwWorksheetsDialog, next_button);
  gtk_widget_class_bind_template_child (widget_class, MwWorksheetsDialog, buttons);
  gtk_widget_class_bind_template_child (widget_class, MwWorksheetsDialog, place);
  gtk_widget_class_bind_template_callback (widget_class, turn_page);
  gtk_widget_class_bind_template_callback (widget_class, shuffle);
  gtk_widget_class_bind_template_callback (widget_class, print);
  gtk_widget_class_bind_template_callback (widget_class, save);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mw_worksheets_dialog_init (MwWorksheetsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_widget_set_accessible_name (self->count, _ ("Number of Mazes"));
  mw_dialog_dispose_once_closed (self);
}

void
mw_worksheets_dialog_run (GtkWindow *window, MwWorkspace *workspace, MwSession *present,
                          GSettings *settings)
{
  MwWorksheetsDialog *self =
      g_object_new (MW_TYPE_WORKSHEETS_DIALOG, "transient-for", window, NULL);
  g_autoptr (MwOptions) options =
      mw_recall_options (settings, "worksheet-options", "", mw_book_options, MW_KIND_MAZE);
  const GPtrArray *sessions = mw_workspace_get_sessions (workspace);
  const MwMap *maze = present != NULL && mw_session_get_map (present)->kind == MW_KIND_MAZE
                          ? mw_session_get_map (present)
                          : NULL;

  self->workspace = g_object_ref (workspace);
  self->settings = settings;
  for (guint i = 0; i < sessions->len; i++)
    if (mw_session_get_map (sessions->pdata[i])->kind == MW_KIND_MAZE)
      mw_maze_list_add (self->own, mw_session_get_map (sessions->pdata[i]),
                        mw_session_get_title (sessions->pdata[i]));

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
