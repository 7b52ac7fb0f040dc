#include "mw-book-panel.h"

#include "mw-last-options.h"
#include "mw-option-rows.h"
#include "mw-panels.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define WIDTH 330
#define MAX_PROBLEMS_HEIGHT 170

typedef enum
{
  MAIN,
  MAZE,
  DETAILS,
  N_GROUPS
} Group;

G_DECLARE_FINAL_TYPE (MwBookPanel, mw_book_panel, MW, BOOK_PANEL, GtkBox)

struct _MwBookPanel
{
  GtkBox parent_instance;

  MwOptionRows *rows[N_GROUPS];
  MwOptions *shown[N_GROUPS]; /* the values as the rows last had them; NULL until they are filled */
  GtkLabel *maze_heading;
  GtkExpander *expander;

  MwSession *session;
  MwPageGrid *grid;
  GSettings *settings;
  gboolean is_applying;

  /* Changes to one option that follow each other are one step. */
  const MwOptionSpec *last_changed;
  guint gesture;
};

G_DEFINE_FINAL_TYPE (MwBookPanel, mw_book_panel, GTK_TYPE_BOX)

static const MwOptionSpec maze_title = {
  "maze-title", N_ ("Title"), N_ ("Above this maze"),   MW_OPTION_TEXT,
  "",           .max = 16,    .when_empty = N_ ("None")
};

static const MwOptionSpec *const *
get_specs (Group group)
{
  static const MwOptionSpec *const of_maze[] = { &maze_title, &mw_option_heading,
                                                 &mw_option_per_page, NULL };
  static const MwOptionSpec *first[MW_N_MAIN_BOOK_OPTIONS + 1];

  memcpy (first, mw_book_options, MW_N_MAIN_BOOK_OPTIONS * sizeof (gpointer));
  return group == MAIN ? first : group == MAZE ? of_maze : mw_book_options + MW_N_MAIN_BOOK_OPTIONS;
}

static MwOptions *
read_group (MwBookPanel *self, Group group)
{
  const MwBook *book = mw_map_get_book (mw_session_get_map (self->session));
  int number = mw_page_grid_get_selected (self->grid);
  MwOptions *options = mw_options_new (get_specs (group));

  if (group != MAZE)
    mw_options_merge (options, book->options);
  else if (number >= 0)
    {
      const MwBookSection *section = mw_book_find_section (book, number, NULL);

      mw_options_set (options, maze_title.name, mw_book_get_maze (book, number)->title, NULL);
      mw_options_set (options, mw_option_heading.name, section->heading, NULL);
      mw_options_set_integer (options, mw_option_per_page.name, section->per_page);
    }

  return options;
}

static void
update (MwBookPanel *self)
{
  int number = mw_page_grid_get_selected (self->grid);

  mw_label_printf (self->maze_heading, _ ("Maze %d"), number + 1);
  gtk_widget_set_visible (GTK_WIDGET (self->maze_heading), number >= 0);
  gtk_widget_set_visible (GTK_WIDGET (self->rows[MAZE]), number >= 0);
  if (self->is_applying)
    return;

  self->last_changed = NULL;
  for (Group group = 0; group < (gtk_expander_get_expanded (self->expander) ? N_GROUPS : DETAILS);
       group++)
    {
      g_autoptr (MwOptions) options = read_group (self, group);

      if (self->shown[group] != NULL && mw_options_equal (options, self->shown[group]))
        continue;

      mw_option_rows_set_options (self->rows[group], options);
      g_clear_pointer (&self->shown[group], mw_options_free);
      self->shown[group] = g_steal_pointer (&options);
    }
}

static void
put_value (MwBook *book, int number, const MwOptionSpec *spec, const MwOptions *options)
{
  const char *value = mw_options_get_text (options, spec->name);

  if (spec == &maze_title)
    mw_book_set_title (book, number, value);
  else if (spec == &mw_option_per_page)
    mw_book_find_section (book, number, NULL)->per_page =
        mw_options_get_integer (options, spec->name);
  else if (spec == &mw_option_heading)
    {
      MwBookSection *section = mw_book_find_section (book, number, NULL);

      g_free (section->heading);
      section->heading = g_strdup (value);
    }
  else
    mw_options_set (book->options, spec->name, value, NULL);
}

/* Stores the options for the next new book, without the words that belong to this one. */
static void
remember (MwBookPanel *self)
{
  g_autoptr (MwOptions) options =
      mw_options_copy (mw_map_get_book (mw_session_get_map (self->session))->options);

  mw_options_set (options, "title", "", NULL);
  mw_options_set (options, "subtitle", "", NULL);
  mw_remember_options (self->settings, MW_BOOK_OPTIONS_KEY, "", options, MW_KIND_BOOK);
}

static void
apply (MwBookPanel *self, const MwOptionSpec *spec, const MwOptions *options)
{
  if (spec != self->last_changed || spec->type == MW_OPTION_FLAG
      || (spec->type == MW_OPTION_CHOICE && spec->check == NULL))
    self->gesture = mw_document_new_gesture (mw_session_get_document (self->session));
  self->last_changed = spec;

  MwBook *book = mw_session_begin_book_step (self->session, self->gesture);

  if (book == NULL)
    return;

  self->is_applying = TRUE;
  put_value (book, mw_page_grid_get_selected (self->grid), spec, options);
  mw_session_end_book_step (self->session, _ (spec->label));
  self->is_applying = FALSE;
}

static void
on_rows_changed (MwBookPanel *self, MwOptionRows *rows)
{
  const MwOptions *options = mw_option_rows_get_options (rows);
  Group group = rows == self->rows[MAIN] ? MAIN : rows == self->rows[MAZE] ? MAZE : DETAILS;

  for (const MwOptionSpec *const *spec = get_specs (group); *spec != NULL; spec++)
    if (!mw_options_is (self->shown[group], (*spec)->name,
                        mw_options_get_text (options, (*spec)->name)))
      apply (self, *spec, options);

  mw_options_free (self->shown[group]);
  self->shown[group] = mw_options_copy (options);
  if (group != MAZE)
    remember (self);
}

static void
mw_book_panel_finalize (GObject *object)
{
  MwBookPanel *self = MW_BOOK_PANEL (object);

  for (Group group = 0; group < N_GROUPS; group++)
    g_clear_pointer (&self->shown[group], mw_options_free);
  g_object_unref (self->session);

  G_OBJECT_CLASS (mw_book_panel_parent_class)->finalize (object);
}

static void
mw_book_panel_class_init (MwBookPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_book_panel_finalize;
}

static void
mw_book_panel_init (MwBookPanel *self)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                              "vexpand", TRUE, NULL);

  for (Group group = 0; group < N_GROUPS; group++)
    {
      self->rows[group] = g_object_new (MW_TYPE_OPTION_ROWS, NULL);
      mw_follow (self->rows[group], "changed", on_rows_changed, self);
    }

  self->maze_heading = GTK_LABEL (mw_label_new (NULL, "heading"));
  self->expander = g_object_new (GTK_TYPE_EXPANDER, "label", _ ("Pages and Drawing"), "child",
                                 self->rows[DETAILS], NULL);
  gtk_box_append (box, mw_label_new (_ ("Book"), "heading"));
  gtk_box_append (box, GTK_WIDGET (self->rows[MAIN]));
  gtk_box_append (box, GTK_WIDGET (self->expander));
  gtk_box_append (box, GTK_WIDGET (self->maze_heading));
  gtk_box_append (box, GTK_WIDGET (self->rows[MAZE]));
  gtk_widget_add_css_class (GTK_WIDGET (box), "side-panel");

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", FALSE, "width-request",
                WIDTH, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "background");
  gtk_box_append (GTK_BOX (self), mw_scroller_new (box));
  gtk_box_append (GTK_BOX (self), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
}

GtkWidget *
mw_book_panel_new (MwSession *session, MwPageGrid *grid, GSettings *settings)
{
  MwBookPanel *self = g_object_new (mw_book_panel_get_type (), NULL);
  GtkWidget *problems = mw_problems_panel_new (session, settings),
            *scroller = mw_scroller_new (problems);

  self->session = g_object_ref (session);
  self->grid = grid;
  self->settings = settings;
  gtk_widget_add_css_class (problems, "side-panel");
  g_object_set (scroller, "propagate-natural-height", TRUE, "max-content-height",
                MAX_PROBLEMS_HEIGHT, NULL);
  gtk_box_append (GTK_BOX (self), scroller);

  /* The grid announces its selection after every change of the book. */
  mw_follow (grid, "notify::selected", update, self);
  mw_follow (self->expander, "notify::expanded", update, self);
  /* A change is refused during a long edit, and must not go on showing. */
  mw_follow (session, "notify::editing", update, self);
  update (self);
  return GTK_WIDGET (self);
}

MwMap *
mw_book_new_as_before (GSettings *settings, gboolean may_have_title_page)
{
  g_autoptr (MwOptions) options =
      mw_recall_options (settings, MW_BOOK_OPTIONS_KEY, "", mw_book_options, MW_KIND_BOOK);

  if (!may_have_title_page)
    mw_options_set (options, "title-page", "false", NULL);
  if (mw_options_get_flag (options, "title-page"))
    mw_options_set (options, "title", _ ("Mazes"), NULL);
  return mw_book_new (options);
}
