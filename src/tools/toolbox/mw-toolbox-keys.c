/* Lets the keyboard use the tools at the cursor. */

#include "mw-toolbox-private.h"

#include "mw-notify.h"

#include <glib/gi18n.h>

gboolean
mw_toolbox_shows_cursor (MwToolbox *self)
{
  return mw_cursor_is_shown (self->cursor) || self->tool->types || self->stroke_follows_cursor;
}

/* Walls on a lattice are drawn from the cell's top left post, and all else from its centre. */
static MwVector
get_position (MwToolbox *self)
{
  MwPoint cell = mw_cursor_get_cell (self->cursor);
  gboolean draws_walls =
      self->tool->ignores_ink
          ? self->tool->erases && mw_toolbox_get_kind_tools (self)->eraser->on_walls
          : self->ink->on_walls;
  const MwMap *map = mw_toolbox_get_map (self);

  return draws_walls && mw_map_get_info (map)->pitch > 0 ? MW_VECTOR (cell.x + 0.01, cell.y + 0.01)
                                                         : mw_map_get_centre (map, cell);
}

void
mw_toolbox_follow_cursor (MwToolbox *self)
{
  /* A stroke that makes the map grow at its end moves the cursor itself. */
  if (self->stroke_follows_cursor && !self->stroke->released)
    mw_toolbox_drag (self, get_position (self), self->stroke->flags);
}

void
mw_toolbox_use_at_cursor (MwToolbox *self, MwPressFlags flags)
{
  if (self->stroke != NULL)
    mw_toolbox_drag (self, self->stroke->position, flags | self->stroke->flags);
  else
    {
      mw_toolbox_press (self, get_position (self), flags);
      mw_cursor_move_to (self->cursor, mw_cursor_get_cell (self->cursor));
      /* Like a shape, a line of walls needs a second point. */
      self->stroke_follows_cursor =
          self->stroke != NULL
          && (self->stroke_tool->spans
              || (self->stroke_tool->freehand && self->stroke->ink->on_walls));
      if (self->stroke_follows_cursor)
        return;
    }

  mw_toolbox_release (self);
}

/* Begins the transaction of one key press. Returns NULL if the toolbox is blocked. */
static MwStroke *
begin_key (MwToolbox *self)
{
  if (!mw_toolbox_finish_stroke (self))
    return NULL;

  MwStroke *stroke = mw_toolbox_new_stroke (self, get_position (self));

  stroke->ink = self->tool->erases ? stroke->kind_tools->eraser : self->ink;
  stroke->map = mw_document_begin (self->document);
  return stroke;
}

void
mw_toolbox_push_cursor (MwToolbox *self, MwSide side)
{
  g_autoptr (MwStroke) stroke = begin_key (self);

  if (stroke == NULL)
    return;

  MwPoint next = stroke->kind_tools->push_cursor (stroke, mw_cursor_get_cell (self->cursor), side);

  mw_cursor_move_to (self->cursor, next);
  mw_toolbox_commit_stroke (self, stroke);
}

/* The cursor moves inside the transaction, so that Undo and Redo move it too. */
static void
write_at_cursor (MwToolbox *self, gunichar character)
{
  g_autoptr (MwStroke) stroke = begin_key (self);
  gboolean is_backspace = character == '\b';

  if (stroke == NULL)
    return;

  if (is_backspace)
    mw_cursor_go_back (self->cursor);
  if (stroke->kind_tools->type (stroke, mw_cursor_get_cell (self->cursor),
                                is_backspace ? ' ' : character)
      && !is_backspace)
    mw_cursor_advance (self->cursor);

  mw_toolbox_commit_stroke (self, stroke);
}

void
mw_toolbox_ask_for_ink (MwToolbox *self)
{
  self->asks_for_ink = TRUE;
  mw_notify_user (_ ("Type the character of a tile, such as #, Space or s"));
}

gboolean
mw_toolbox_takes_typing (MwToolbox *self)
{
  return self->asks_for_ink || self->tool->types;
}

static void
choose_ink (MwToolbox *self, gunichar character)
{
  const MwInk *ink = mw_toolbox_get_kind_tools (self)->find_by_key (character);

  self->asks_for_ink = FALSE;
  if (ink != NULL)
    mw_toolbox_set_ink (self, ink);

  mw_notify_user (
      "%s", ink != NULL ? _ (ink->name)
                        : _ ("That key is no tile; the status bar shows each tile’s character"));
}

void
mw_toolbox_type (MwToolbox *self, gunichar character)
{
  if (self->asks_for_ink)
    choose_ink (self, character);
  else if (character == '\n')
    mw_cursor_next_line (self->cursor);
  else
    write_at_cursor (self, character);
}

void
mw_toolbox_escape (MwToolbox *self)
{
  gboolean asked = self->asks_for_ink;

  self->asks_for_ink = FALSE;
  if (asked || mw_toolbox_cancel (self))
    return;

  if (self->tool->types || self->tool->uses_stamp)
    mw_toolbox_set_tool (self, self->last_inking_tool);
  else
    mw_selection_set (self->selection, NULL);
}
