#include "mw-selection.h"

#include "mw-clip.h"
#include "mw-workbench-private.h"

#include <glib/gi18n.h>

MwRect
mw_workbench_get_selection (MwWorkbench *self)
{
  return self->stroke_tool != NULL ? self->stroke.selection : self->selection;
}

void
mw_workbench_select (MwWorkbench *self, MwRect area)
{
  mw_workbench_release (self);
  self->selection = mw_rect_intersect (area, mw_map_bounds (mw_workbench_get_map (self)));
  mw_workbench_announce (self);
}

MwRect
mw_workbench_get_scope (MwWorkbench *self)
{
  return mw_rect_is_empty (self->selection) ? mw_map_bounds (mw_workbench_get_map (self))
                                            : self->selection;
}

static void
set_stamp (MwWorkbench *self, MwMap *stamp)
{
  g_clear_pointer (&self->stamp, mw_map_free);
  self->stamp = stamp;
  mw_workbench_announce (self);
}

MwMap *
mw_workbench_copy (MwWorkbench *self)
{
  mw_workbench_release (self);
  set_stamp (self, mw_clip_copy (mw_workbench_get_map (self), mw_workbench_get_scope (self)));
  return mw_map_copy (self->stamp);
}

void
mw_workbench_guard_locks (MwWorkbench *self)
{
  g_clear_pointer (&self->before_blocks, mw_map_free);
  if (self->floors.locked[MW_FLOOR_ONE] || self->floors.locked[MW_FLOOR_TWO])
    self->before_blocks = mw_map_copy (mw_workbench_get_map (self));
}

gboolean
mw_workbench_commit_blocks (MwWorkbench *self)
{
  g_autoptr (MwMap) before = g_steal_pointer (&self->before_blocks);
  const MwMap *after = mw_workbench_get_map (self);
  MwFloor locked;

  for (gsize i = 0; before != NULL && i < mw_map_area (before); i++)
    if (mw_floors_forbid (&self->floors, before->cells[i], after->cells[i], &locked))
      {
        mw_document_cancel (self->document);
        mw_workbench_give_notice (self, mw_floor_describe_lock (locked));
        return FALSE;
      }

  mw_document_commit (self->document);
  return TRUE;
}

static MwMap *
begin_blocks (MwWorkbench *self)
{
  MwMap *map = mw_workbench_begin (self);

  mw_workbench_guard_locks (self);
  return map;
}

void
mw_workbench_cut_out (MwWorkbench *self)
{
  MwMap *map = begin_blocks (self);

  mw_clip_clear (map, self->selection);
  mw_workbench_commit_blocks (self);
}

void
mw_workbench_delete (MwWorkbench *self)
{
  if (self->floors.active == MW_FLOOR_BOTH || mw_workbench_get_map (self)->kind != MW_KIND_LEVEL)
    {
      mw_workbench_cut_out (self);
      return;
    }

  MwStroke stroke = mw_workbench_begin_stroke (self, mw_workbench_get_kind_tools (self)->eraser);

  MW_FOR_EACH_CELL (cell, self->selection)
    mw_stroke_dab (&stroke, cell);
  mw_workbench_commit_stroke (self, &stroke);
}

void
mw_workbench_paste (MwWorkbench *self, MwMap *clip)
{
  mw_workbench_select (self, MW_RECT (0, 0, 0, 0));
  mw_workbench_set_tool (self, &mw_tool_stamp);
  self->stamp_floats = TRUE;
  set_stamp (self, clip);
}

static void
turn_selection (MwWorkbench *self, MwTurn turn)
{
  const MwMap *present = mw_workbench_get_map (self);
  MwRect old = self->selection;
  g_autoptr (MwMap) clip = mw_clip_copy (present, old);
  g_autoptr (MwMap) turned = mw_clip_turn (clip, turn);
  MwRect area = { old.x + (old.width - turned->width) / 2,
                  old.y + (old.height - turned->height) / 2, turned->width, turned->height };

  if (area.width > present->width || area.height > present->height)
    {
      mw_workbench_give_notice (self, _ ("The selection would not fit the map if it were rotated"));
      return;
    }

  MwMap *map = begin_blocks (self);

  self->selection = mw_rect_push_inside (area, mw_map_bounds (map));
  mw_clip_clear (map, old);
  mw_clip_paste (map, turned, MW_POINT (self->selection.x, self->selection.y));
  if (!mw_workbench_commit_blocks (self))
    self->selection = old;
  mw_workbench_announce (self);
}

void
mw_workbench_turn (MwWorkbench *self, MwTurn turn)
{
  mw_workbench_release (self);

  MwRect scope = mw_workbench_get_scope (self);

  if (self->tool == &mw_tool_stamp && self->stamp != NULL)
    set_stamp (self, mw_clip_turn (self->stamp, turn));
  else if ((gsize) scope.width * scope.height < mw_map_area (mw_workbench_get_map (self)))
    turn_selection (self, turn);
  else
    {
      MwMap *map = begin_blocks (self);

      mw_map_replace (map, mw_clip_turn (map, turn), MW_POINT (0, 0));
      mw_workbench_commit_blocks (self);
    }
}

void
mw_workbench_replace (MwWorkbench *self, const MwInk *from, const MwInk *to)
{
  MwStroke stroke = mw_workbench_begin_stroke (self, to);
  MwRect scope = mw_workbench_get_scope (self);
  int pitch = stroke.kind_tools->pitch;

  /* A thing keeps its floor, and a maze the walls around the scope. */
  stroke.floors.active = to->rule != NULL ? stroke.floors.active : MW_FLOOR_BOTH;
  MW_FOR_EACH_CELL (spot, MW_RECT (scope.x * pitch + pitch - 1, scope.y * pitch + pitch - 1,
                                   (scope.width - 1) * pitch + 1, (scope.height - 1) * pitch + 1))
    if (stroke.kind_tools->get_ink_at (stroke.map, spot) == from)
      mw_stroke_dab (&stroke, spot);

  mw_workbench_commit_stroke (self, &stroke);
}

void
mw_workbench_reshape (MwWorkbench *self, const MwReshape *reshape)
{
  mw_reshape_apply (reshape, mw_workbench_begin (self));
  mw_document_commit (self->document);
}
