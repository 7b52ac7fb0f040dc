/* Changes the book of a session, directly or through a session for one of its mazes. */

#include "mw-session-private.h"

#include "mw-notify.h"
#include "mw-object.h"

#include <glib/gi18n.h>

MwBook *
mw_session_begin_book_step (MwSession *self, guint gesture)
{
  return !self->closed && mw_toolbox_finish_stroke (self->toolbox)
             ? mw_map_edit_book (mw_document_continue (self->document, gesture))
             : NULL;
}

void
mw_session_end_book_step (MwSession *self, const char *name)
{
  if (mw_document_commit (self->document))
    mw_document_name_step (self->document, name);
}

static const MwBookMaze *
get_stored (MwSession *self)
{
  return mw_book_get_maze (mw_map_get_book (mw_session_get_map (self->book.session)),
                           self->book.number);
}

static gboolean
undo_last_step (gpointer self)
{
  if (!MW_SESSION (self)->closed && mw_toolbox_finish_stroke (MW_SESSION (self)->toolbox)
      && !mw_map_equal (get_stored (self)->maze, mw_session_get_map (self)))
    mw_document_undo (MW_SESSION (self)->document);
  return G_SOURCE_REMOVE;
}

/* The maze is what the user is working on, so a long edit of the book gives way. */
static void
pass_on_to_book (MwSession *self)
{
  if (self->book.session == NULL || self->book.session->closed
      || mw_document_is_editing (self->document))
    return;

  const MwBookMaze *old = get_stored (self);

  /* The history also reports a transaction that changed nothing, such as a selection. */
  if (mw_map_equal (old->maze, mw_session_get_map (self)))
    return;

  g_autofree char *name = g_strdup_printf (_ ("Edit Maze %d"), self->book.number + 1);
  g_autoptr (GError) error = NULL;
  MwBookMaze *maze = mw_book_maze_new (mw_session_get_map (self), old->title, NULL, &error);

  /* Further edits of a maze that the book cannot hold would be lost. */
  if (maze == NULL)
    {
      g_idle_add_full (G_PRIORITY_HIGH, undo_last_step, g_object_ref (self), g_object_unref);
      mw_notify_user (_ ("The book keeps the maze as it was. %s"), error->message);
      return;
    }

  mw_session_cancel_edit (self->book.session);
  mw_book_set_maze (mw_session_begin_book_step (self->book.session, self->book.gesture),
                    self->book.number, maze);
  mw_session_end_book_step (self->book.session, name);
}

MwSession *
mw_session_open_book_maze (MwSession *self, int number)
{
  const MwBookMaze *entry = mw_book_get_maze (mw_map_get_book (mw_session_get_map (self)), number);
  g_autofree char *title = g_strdup_printf (_ ("Maze %d"), number + 1);
  g_autoptr (MwMapFile) map_file = mw_map_file_new_untitled (title, &(MwTarget){ &mw_format_json });
  MwSession *maze = mw_session_new (mw_map_copy (entry->maze), map_file);

  mw_autosaver_discard (maze->autosaver);
  maze->book.session = g_object_ref (self);
  maze->book.number = number;
  maze->book.gesture = mw_document_new_gesture (self->document);
  maze->book.reload_holder = g_object_new (G_TYPE_OBJECT, NULL);
  self->open_maze = maze;
  mw_session_hold_reloads (self, maze->book.reload_holder);

  /* A reload would put another maze at this number, or none. So a conflict that has not been asked
   * about yet is withdrawn, and the watcher reports it again once the maze is closed. */
  if (mw_session_has_conflict (self))
    {
      mw_file_watcher_set_map_file (self->watcher, self->map_file);
      mw_session_set_conflict (self, NULL);
    }

  mw_follow (maze->document, "history-changed", pass_on_to_book, maze);
  return maze;
}

void
mw_session_leave_book (MwSession *self)
{
  if (self->book.session != NULL && self->book.session->open_maze == self)
    self->book.session->open_maze = NULL;

  g_clear_object (&self->book.reload_holder);
  g_clear_object (&self->book.session);
}
