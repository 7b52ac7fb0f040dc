#include "mw-cursor.h"

#include "mw-workbench-private.h"

MwPoint
mw_workbench_get_cursor (MwWorkbench *self)
{
  return self->cursor;
}

gboolean
mw_workbench_shows_cursor (MwWorkbench *self)
{
  return self->cursor_shown || self->tool == &mw_tool_type;
}

/* Walls are drawn from the cell's top left post, everything else from its middle. */
static MwVector
get_position (MwWorkbench *self)
{
  double inset = mw_workbench_get_kind_tools (self)->pitch > 1 && !self->ink->single ? 0.01 : 0.5;

  return MW_VECTOR (self->cursor.x + inset, self->cursor.y + inset);
}

static void
place (MwWorkbench *self, MwPoint cell)
{
  self->cursor = mw_rect_clamp (mw_map_bounds (mw_workbench_get_map (self)), cell);
  self->cursor_shown = TRUE;
  self->wrapped = FALSE;

  if (self->stroke_tool != NULL && self->stroke_follows_cursor)
    mw_workbench_drag (self, get_position (self), self->stroke.flags);
  mw_workbench_announce (self);
}

void
mw_workbench_set_cursor (MwWorkbench *self, MwPoint cell)
{
  place (self, cell);
  self->line_start = self->cursor.x;
}

void
mw_workbench_move_cursor (MwWorkbench *self, MwSide side)
{
  mw_workbench_set_cursor (self, mw_point_step (self->cursor, side));
}

void
mw_workbench_hide_cursor (MwWorkbench *self)
{
  self->cursor_shown = self->stroke_tool != NULL && self->stroke_follows_cursor;
}

void
mw_workbench_apply_at_cursor (MwWorkbench *self, MwPressFlags flags)
{
  gboolean ends = self->stroke_tool != NULL;
  gboolean draws_walls = self->tool->freehand && mw_workbench_get_kind_tools (self)->pitch > 1;

  if (ends)
    mw_workbench_drag (self, self->stroke.position, flags | self->stroke.flags);
  else
    mw_workbench_press (self, get_position (self), flags);

  self->stroke_follows_cursor = TRUE;
  if (ends || !(self->tool->spans || draws_walls) || mw_tool_places (self->tool, self->stroke.ink))
    mw_workbench_release (self);
  place (self, self->cursor);
}

void
mw_workbench_push_cursor (MwWorkbench *self, MwSide side)
{
  MwStroke stroke = mw_workbench_begin_stroke (
      self, self->tool->erases ? mw_workbench_get_kind_tools (self)->eraser : self->ink);

  stroke.mirror = self->mirror;
  self->cursor = stroke.kind_tools->push (&stroke, self->cursor, side);
  mw_workbench_commit_stroke (self, &stroke);
  mw_workbench_set_cursor (self, self->cursor);
}

static gboolean
write_at_cursor (MwWorkbench *self, gunichar character)
{
  MwStroke stroke = mw_workbench_begin_stroke (self, NULL);

  stroke.mirror = self->mirror;

  gboolean advances = stroke.kind_tools->type (&stroke, self->cursor, character);

  mw_workbench_commit_stroke (self, &stroke);
  return advances;
}

void
mw_workbench_type (MwWorkbench *self, gunichar character)
{
  const MwMap *map = mw_workbench_get_map (self);

  if (character == '\n')
    place (self, MW_POINT (self->line_start, self->cursor.y + !self->wrapped));
  else if (character == '\b')
    {
      gboolean unwraps = self->cursor.y > 0 && (self->wrapped || self->cursor.x == 0);

      place (self, unwraps ? MW_POINT (map->width - 1, self->cursor.y - 1)
                           : mw_point_step (self->cursor, MW_SIDE_LEFT));
      write_at_cursor (self, ' ');
    }
  else if (write_at_cursor (self, character))
    {
      gboolean wraps = self->cursor.x + 1 == map->width && self->cursor.y + 1 < map->height;

      place (self, wraps ? MW_POINT (self->line_start, self->cursor.y + 1)
                         : mw_point_step (self->cursor, MW_SIDE_RIGHT));
      self->wrapped = wraps;
    }
}
