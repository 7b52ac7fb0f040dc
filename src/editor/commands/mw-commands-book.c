/* The commands that start a book, add to it and change its selected maze. */

#include "mw-book-edits.h"
#include "mw-book-panel.h"
#include "mw-commands.h"
#include "mw-file-chooser.h"
#include "mw-notify.h"
#include "mw-section-dialog.h"

#include <glib/gi18n.h>

static int
get_selected (const MwCommandContext *context)
{
  return mw_page_grid_get_selected (mw_book_view_get_grid (context->book));
}

static gboolean
has_selected (const MwCommandContext *context)
{
  return mw_book_count_mazes (mw_map_get_book (context->map)) > 0;
}

/* Returns copies of the mazes, in the order of their tabs. */
static GPtrArray *
list_open_mazes (MwWorkspace *workspace)
{
  g_autoptr (GPtrArray) sessions = g_ptr_array_new ();
  GPtrArray *mazes = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_map_free);

  g_ptr_array_extend (sessions, (GPtrArray *) mw_workspace_get_sessions (workspace), NULL, NULL);
  mw_sessions_sort_by_position (sessions);
  for (guint i = 0; i < sessions->len; i++)
    if (mw_kind_is_in (mw_session_get_map (sessions->pdata[i])->kind, MW_ANY_MAZE))
      g_ptr_array_add (mazes, mw_map_copy (mw_session_get_map (sessions->pdata[i])));

  return mazes;
}

/* The argument says whether to start with the open mazes, if there are any. */
static void
new_book (const MwCommandContext *context)
{
  g_autoptr (GPtrArray) mazes =
      context->argument ? list_open_mazes (context->workspace) : g_ptr_array_new ();
  MwSession *session = mw_workspace_add_untitled (
      context->workspace, mw_book_new_as_before (context->settings, !context->argument), NULL,
      FALSE);

  if (mazes->len > 0)
    mw_session_edit (session, mw_edit_new_add_mazes (mazes));
  else
    mw_section_dialog_show (context->window, session, -1, context->settings);
}

/* The argument says whether to replace the selected section. */
static void
generate_section (const MwCommandContext *context)
{
  mw_section_dialog_show (context->window, context->session,
                          context->argument ? get_selected (context) : -1, context->settings);
}

static void
on_files_chosen (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autoptr (MwCommandContext) context = data;
  g_autoptr (GPtrArray) files = mw_choose_maps_finish (result);

  /* The book may have been reloaded meanwhile. */
  if (files->len > 0 && context->session != NULL
      && context->argument
             < mw_book_count_mazes (mw_map_get_book (mw_session_get_map (context->session))))
    mw_session_edit (context->session, mw_edit_new_add_files (files, context->argument));
}

/* The argument says whether to replace the selected maze. */
static void
add_files (const MwCommandContext *context)
{
  MwCommandContext *copy = mw_command_context_copy (context);

  copy->argument = context->argument ? get_selected (context) : -1;
  mw_choose_maps_async (context->window, mw_session_get_file (context->session), on_files_chosen,
                        copy);
}

static void
add_open_mazes (const MwCommandContext *context)
{
  g_autoptr (GPtrArray) mazes = list_open_mazes (context->workspace);

  if (mazes->len > 0)
    mw_session_edit (context->session, mw_edit_new_add_mazes (mazes));
  else
    mw_notify_user (_ ("No maze is open in another tab"));
}

static void
edit_maze (const MwCommandContext *context)
{
  mw_book_view_open_maze (context->book);
}

static gboolean
is_in_book (const MwCommandContext *context)
{
  return context->book != NULL;
}

static void
close_maze (const MwCommandContext *context)
{
  if (mw_toolbox_finish_stroke (context->toolbox))
    mw_book_view_close_maze (context->book);
}

static void
replace_maze (const MwCommandContext *context)
{
  mw_session_edit (context->session, mw_edit_new_replace_maze (get_selected (context)));
}

static gboolean
can_move (const MwCommandContext *context)
{
  int target = get_selected (context) + context->argument;

  return has_selected (context) && target >= 0
         && target < mw_book_count_mazes (mw_map_get_book (context->map));
}

/* At the edge of its section, a maze first only crosses into the next. */
static void
move_maze (const MwCommandContext *context)
{
  const MwBook *book = mw_map_get_book (context->map);
  int number = get_selected (context), target = number + context->argument;
  gboolean crosses =
      mw_book_find_section (book, number, NULL) != mw_book_find_section (book, target, NULL);

  mw_page_grid_move_selected (mw_book_view_get_grid (context->book), target,
                              (context->argument > 0) != crosses);
}

typedef enum
{
  REMOVE,
  SPLIT,
  SORT
} Change;

/* These commands end a stroke, so no long edit is under way, and the step gets their name. */
static void
change_book (const MwCommandContext *context)
{
  MwBook *book = mw_session_begin_book_step (context->session, 0);

  if (context->argument == REMOVE)
    mw_book_remove_maze (book, get_selected (context));
  else if (context->argument == SPLIT)
    mw_book_split_section (book, get_selected (context));
  else
    mw_book_sort (book);
  mw_session_end_book_step (context->session, NULL);
}

const MwCommand mw_book_commands[] = {
  { "win.new-book", N_ ("New Book"), NULL, 0, new_book, FALSE, .menu_label = N_ ("_Book"),
    .asks = TRUE },
  { "win.worksheets", N_ ("Make a Book of the Open _Mazes"), "<Control><Shift>p", 0, new_book,
    TRUE },
  { "win.add-section", N_ ("_Generate a Section"), NULL, MW_BOOKS, generate_section, FALSE,
    .ends_stroke = TRUE, .asks = TRUE },
  { "win.add-files", N_ ("Add Mazes From Files"), NULL, MW_BOOKS, add_files, FALSE,
    .menu_label = N_ ("From _Files"), .asks = TRUE },
  { "win.add-open-mazes", N_ ("Add the Open Mazes"), NULL, MW_BOOKS, add_open_mazes,
    .menu_label = N_ ("From the Open _Tabs") },
  { "win.edit-maze", N_ ("_Edit the Maze"), NULL, MW_BOOKS, edit_maze, .ends_stroke = TRUE,
    .is_enabled = has_selected },
  { "win.close-maze", N_ ("Back to the Book"), "<Alt>Up", MW_ANY_MAZE, close_maze,
    .is_enabled = is_in_book },
  { "win.replace-maze", N_ ("Replace It by a _New Maze"), NULL, MW_BOOKS, replace_maze,
    .is_enabled = has_selected },
  { "win.replace-maze-from-file", N_ ("Replace It From a _File"), NULL, MW_BOOKS, add_files, TRUE,
    .is_enabled = has_selected, .asks = TRUE },
  { "win.move-maze-earlier", N_ ("Move the Maze E_arlier"), NULL, MW_BOOKS, move_maze, -1,
    .is_enabled = can_move },
  { "win.move-maze-later", N_ ("Move the Maze _Later"), NULL, MW_BOOKS, move_maze, 1,
    .is_enabled = can_move },
  { "win.remove-maze", N_ ("_Remove the Maze"), NULL, MW_BOOKS, change_book, REMOVE,
    .ends_stroke = TRUE, .is_enabled = has_selected },
  { "win.split-section", N_ ("_Begin a Section Here"), NULL, MW_BOOKS, change_book, SPLIT,
    .ends_stroke = TRUE, .is_enabled = has_selected },
  { "win.regenerate-section", N_ ("_Generate the Section Again"), NULL, MW_BOOKS, generate_section,
    TRUE, .ends_stroke = TRUE, .is_enabled = has_selected, .asks = TRUE },
  { "win.sort-book", N_ ("_Sort Each Section by Stars"), NULL, MW_BOOKS, change_book, SORT,
    .ends_stroke = TRUE, .is_enabled = has_selected },
  { NULL },
};
