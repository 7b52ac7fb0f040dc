#include "mw-section-dialog.h"

#include "mw-book-making.h"
#include "mw-book-pages.h"
#include "mw-book-problems.h"
#include "mw-export-preview-view.h"
#include "mw-export-preview.h"
#include "mw-last-options.h"
#include "mw-option-rows.h"
#include "mw-recipe-form.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (MwSectionDialog, mw_section_dialog, MW, SECTION_DIALOG, AdwWindow)

struct _MwSectionDialog
{
  AdwWindow parent_instance;

  /* The template sets these. */
  MwOptionRows *rows;
  MwRecipeForm *form;
  MwExportPreviewView *preview;
  GtkLabel *summary;
  GtkWidget *accept_button;

  MwSession *session;
  GSettings *settings;
  int number; /* of a maze in the section that is replaced, or -1 */
  guint64 seed;
  MwJob *job;
  MwMap *result; /* a book with only the new section, once that is made */
  gboolean is_accepted, is_adding;
};

G_DEFINE_FINAL_TYPE (MwSectionDialog, mw_section_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  MwMap *book;
  int count;
  guint64 seed;
  MwExportPreview preview;
  GPtrArray *warnings;
} Making;

static gboolean
check_last_size (const char *text, GError **error)
{
  return *text == '\0' || mw_book_parse_size (text, &(MwPoint){ 0 }, error);
}

static const MwOptionSpec *const specs[] = {
  &mw_option_heading,
  &(const MwOptionSpec){ "count", N_ ("Number of Mazes"), N_ ("In this section"), MW_OPTION_INTEGER,
                         "12", 1, MW_MAX_BOOK_MAZES },
  &mw_option_per_page,
  &(const MwOptionSpec){ "last-size", N_ ("Grow To"),
                         N_ ("The last maze’s size, such as 25x32, or its rings"), MW_OPTION_TEXT,
                         "", .check = check_last_size, .when_empty = N_ ("One size") },
  NULL,
};

static const MwBook *
get_book (MwSectionDialog *self)
{
  return mw_map_get_book (mw_session_get_map (self->session));
}

static void
making_clear (gpointer data)
{
  Making *making = data;

  g_clear_pointer (&making->book, mw_map_free);
  mw_export_preview_clear (&making->preview);
  g_ptr_array_unref (making->warnings);
}

static gboolean
make (gpointer data, MwProgress *progress, GError **error)
{
  Making *making = data;
  MwBookSection *section = mw_map_get_book (making->book)->sections->pdata[0];

  if (!mw_book_check_section (making->book, section, error)
      || !mw_book_section_generate (section, making->count, making->seed, progress, error))
    return FALSE;

  g_autoptr (MwBookPages) pages = mw_book_pages_new_unchecked (making->book);
  g_autoptr (MwProblems) problems = mw_problems_new ();
  int least = MW_MAX_STARS, most = 1;

  for (guint i = 0; i < section->mazes->len; i++)
    {
      int stars = mw_effort_to_stars (((MwBookMaze *) section->mazes->pdata[i])->effort);

      least = MIN (least, stars);
      most = MAX (most, stars);
    }

  mw_check_book (making->book, problems);
  if (problems->len > 0)
    mw_warnings_add (making->warnings, MW_NOWHERE, "%s",
                     ((MwProblem *) problems->pdata[0])->message);
  making->preview.summary =
      least < most ? g_strdup_printf (_ ("From %d to %d stars"), least, most)
                   : g_strdup_printf (ngettext ("%d star each", "%d stars each", most), most);
  making->preview.image = mw_pages_make_image (&pages->pages, 0, MW_PREVIEW_SIDE, progress, error);
  return making->preview.image != NULL;
}

static void
add_result (MwSectionDialog *self)
{
  const MwOptions *options = mw_option_rows_get_options (self->rows);
  static const MwOptionSpec *const remembered_specs[] = { &mw_option_per_page, NULL };
  g_autoptr (MwOptions) remembered = mw_options_new (remembered_specs);
  MwBook *book = mw_session_begin_book_step (self->session, 0);
  guint position;

  if (book == NULL)
    return;

  self->is_adding = TRUE;
  mw_book_add_sections_of (book, mw_map_get_book (self->result));
  /* The new section is the last, so this removal moves it into the place of the old one. */
  if (self->number >= 0
      && g_ptr_array_find (book->sections, mw_book_find_section (book, self->number, NULL),
                           &position))
    g_ptr_array_remove_index_fast (book->sections, position);
  mw_session_end_book_step (self->session, _ ("Generate a Section"));

  mw_options_merge (remembered, options);
  mw_remember_options (self->settings, MW_BOOK_OPTIONS_KEY, "", remembered, MW_KIND_BOOK);
  g_settings_set_int (self->settings, "worksheet-count", mw_options_get_integer (options, "count"));
  mw_recipe_form_remember (self->form);
  gtk_window_destroy (GTK_WINDOW (self));
}

/* Enter may come before the mazes, and is then obeyed once they are there. */
static void
accept_mazes (MwSectionDialog *self)
{
  self->is_accepted = TRUE;
  if (self->result != NULL && gtk_widget_get_visible (GTK_WIDGET (self)))
    add_result (self);
}

static void
on_made (gpointer owner, gpointer data, const GError *error)
{
  MwSectionDialog *self = owner;
  Making *making = data;

  gtk_widget_set_sensitive (self->accept_button, error == NULL);
  gtk_label_set_text (self->summary, error == NULL ? making->preview.summary : "");
  mw_export_preview_view_show (self->preview, &making->preview, making->warnings, error);
  self->result = error == NULL ? g_steal_pointer (&making->book) : NULL;
  if (self->is_accepted)
    accept_mazes (self);
}

/* Returns a book that has the options of the session's book, but no title page. Its only section is
 * the new one, whose mazes are not made yet. */
static MwMap *
new_sample_book (MwSectionDialog *self, MwRecipe *recipe)
{
  const MwOptions *options = mw_option_rows_get_options (self->rows);
  MwMap *map = mw_map_copy (mw_session_get_map (self->session));
  MwBook *book = mw_map_edit_book (map);

  g_ptr_array_set_size (book->sections, 0);
  if (mw_options_get_flag (book->options, "title-page"))
    mw_options_set (book->options, "title", "", NULL);
  mw_options_set (book->options, "title-page", "false", NULL);

  MwBookSection *section = mw_book_add_section (book, mw_options_get_text (options, "heading"),
                                                mw_options_get_integer (options, "per-page"));

  section->recipe = mw_recipe_ref (recipe);
  if (!mw_options_is (options, "last-size", ""))
    mw_book_parse_size (mw_options_get_text (options, "last-size"), &section->last_size, NULL);
  return map;
}

static void
refresh (MwSectionDialog *self)
{
  /* A spin button rewrites its text as the dialog closes, and the section may be gone by then. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  g_autoptr (MwRecipe) recipe =
      mw_option_rows_are_valid (self->rows) ? mw_recipe_form_dup_recipe (self->form) : NULL;
  int count = mw_options_get_integer (mw_option_rows_get_options (self->rows), "count");
  int others = mw_book_count_mazes (get_book (self))
               - (self->number >= 0
                      ? (int) mw_book_find_section (get_book (self), self->number, NULL)->mazes->len
                      : 0);
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->job, mw_job_drop);
  g_clear_pointer (&self->result, mw_map_free);
  self->is_accepted = FALSE;
  mw_export_preview_view_dim (self->preview);
  if (!mw_book_check_count (others + count, &error))
    mw_export_preview_view_show (self->preview, NULL, NULL, error);
  gtk_widget_set_sensitive (self->accept_button, recipe != NULL && error == NULL);
  if (recipe == NULL || error != NULL)
    return;

  Making making = { new_sample_book (self, recipe), count, self->seed,
                    .warnings = mw_warnings_new () };

  mw_job_start (self, &(MwJobSpec){ make, on_made, making_clear, &making, sizeof making,
                                    .slot = &self->job });
}

static void
shuffle (MwSectionDialog *self)
{
  self->seed = mw_seed_new ();
  if (gtk_widget_get_visible (GTK_WIDGET (self->form)))
    refresh (self);
}

static void
mw_section_dialog_dispose (GObject *object)
{
  MwSectionDialog *self = MW_SECTION_DIALOG (object);

  g_clear_pointer (&self->result, mw_map_free);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (mw_section_dialog_parent_class)->dispose (object);
}

static void
mw_section_dialog_class_init (MwSectionDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_section_dialog_dispose;
  g_type_ensure (MW_TYPE_OPTION_ROWS);
  g_type_ensure (MW_TYPE_EXPORT_PREVIEW_VIEW);
  g_type_ensure (MW_TYPE_RECIPE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MW_RESOURCE ("book/mw-section-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwSectionDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, MwSectionDialog, form);
  gtk_widget_class_bind_template_child (widget_class, MwSectionDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, MwSectionDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, MwSectionDialog, accept_button);
  gtk_widget_class_bind_template_callback (widget_class, shuffle);
  gtk_widget_class_bind_template_callback (widget_class, accept_mazes);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mw_section_dialog_init (MwSectionDialog *self)
{
  mw_dialog_init_template (self, "books");
}

static void
describe_section (MwOptions *options, const MwBookSection *section)
{
  g_autofree char *size =
      section->last_size.x == section->last_size.y
          ? g_strdup_printf ("%d", section->last_size.x)
          : g_strdup_printf ("%dx%d", section->last_size.x, section->last_size.y);

  mw_options_set (options, "heading", section->heading, NULL);
  mw_options_set_integer (options, "count", (int) section->mazes->len);
  mw_options_set_integer (options, "per-page", section->per_page);
  mw_options_set (options, "last-size", section->last_size.y > 0 ? size : "", NULL);
}

/* The dialog is modal, so only an action from another program can change the book under it. The
 * section may then be gone. */
static void
on_book_changed (MwSectionDialog *self)
{
  if (!self->is_adding)
    gtk_window_destroy (GTK_WINDOW (self));
}

/* The form is filled after the first frame, since it would double the time until that appears. */
static gboolean
fill_form (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  MwSectionDialog *self = MW_SECTION_DIALOG (widget);

  if (gdk_frame_clock_get_frame_counter (clock) < 2)
    return G_SOURCE_CONTINUE;

  mw_recipe_form_begin (self->form, MW_OFFER_THE_KIND, self->settings, NULL,
                        self->number >= 0
                            ? mw_book_find_section (get_book (self), self->number, NULL)->recipe
                            : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->form), TRUE);
  mw_follow (self->rows, "changed", refresh, self);
  mw_follow (self->form, "changed", refresh, self);

  gboolean was_accepted = self->is_accepted;

  shuffle (self);
  self->is_accepted = was_accepted && self->job != NULL;
  return G_SOURCE_REMOVE;
}

void
mw_section_dialog_show (GtkWindow *window, MwSession *session, int number, GSettings *settings)
{
  MwSectionDialog *self =
      g_object_new (mw_section_dialog_get_type (), "transient-for", window, NULL);
  g_autoptr (MwOptions) options =
      mw_recall_options (settings, MW_BOOK_OPTIONS_KEY, "", specs, MW_KIND_BOOK);

  self->session = g_object_ref (session);
  self->settings = settings;
  self->number = number;
  mw_follow (mw_session_get_document (session), "changed", on_book_changed, self);
  mw_session_hold_reloads (session, self);

  const MwBookSection *section =
      number >= 0 ? mw_book_find_section (get_book (self), number, NULL) : NULL;

  mw_options_set_integer (options, "count", g_settings_get_int (settings, "worksheet-count"));
  if (section != NULL)
    {
      describe_section (options, section);
      gtk_button_set_label (GTK_BUTTON (self->accept_button), _ ("_Replace"));
    }

  mw_option_rows_set_options (self->rows, options);
  gtk_widget_set_visible (GTK_WIDGET (self->form), FALSE);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), fill_form, NULL, NULL);
  gtk_window_present (GTK_WINDOW (self));
}
