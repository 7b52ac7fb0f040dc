#include "mw-edits.h"

#include "mw-error.h"

#include <glib/gi18n.h>

typedef struct
{
  MwEdit edit;
  MwRegion scope;
  MwClip *stamp; /* to turn, or NULL */
  MwTurn turn;
  gboolean cuts;
} BlockEdit;

static void
clear_block_edit (MwEdit *edit)
{
  BlockEdit *self = (BlockEdit *) edit;

  mw_region_clear (&self->scope);
  g_clear_pointer (&self->stamp, mw_clip_unref);
}

static BlockEdit
describe_block_edit (MwToolbox *toolbox, const char *label)
{
  MwRegion scope = mw_selection_dup_scope (mw_toolbox_get_selection (toolbox));

  return (BlockEdit){ { label, mw_rect_area (scope.bounds), .clear = clear_block_edit,
                        .floors = mw_toolbox_get_floors (toolbox) },
                      scope };
}

/* A stroke over the scope, which the mirror does not repeat. */
static MwStroke *
new_stroke (MwToolbox *toolbox, const MwInk *ink)
{
  MwStroke *stroke = mw_toolbox_new_stroke (toolbox, MW_VECTOR (0, 0));

  stroke->ink = ink;
  stroke->mirror = 0;
  mw_region_take (&stroke->selection, mw_selection_dup_scope (mw_toolbox_get_selection (toolbox)));
  return stroke;
}

static gboolean
clear_scope (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  mw_map_clear (map, &((BlockEdit *) edit)->scope);
  return TRUE;
}

static void
erase_scope (MwStroke *stroke)
{
  MW_FOR_EACH_IN_REGION (cell, &stroke->selection)
    mw_stroke_dab (stroke, cell);
}

MwEdit *
mw_edit_new_delete (MwToolbox *toolbox)
{
  if (mw_toolbox_get_map (toolbox)->kind == MW_KIND_LEVEL
      && mw_toolbox_get_floors (toolbox).active != MW_FLOOR_BOTH)
    {
      MwStroke *stroke = new_stroke (toolbox, mw_toolbox_get_kind_tools (toolbox)->eraser);

      return mw_stroke_into_edit (stroke, erase_scope, _ ("Deleting"),
                                  mw_rect_area (stroke->selection.bounds));
    }

  BlockEdit self = describe_block_edit (toolbox, _ ("Deleting"));

  self.edit.run = clear_scope;
  return MW_EDIT_NEW (self);
}

static gboolean
copy_scope (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  BlockEdit *self = (BlockEdit *) edit;

  edit->outcome.stamp = mw_clip_copy (map, &self->scope);
  return !self->cuts || clear_scope (edit, map, progress, error);
}

MwEdit *
mw_edit_new_copy (MwToolbox *toolbox, gboolean cuts)
{
  BlockEdit self = describe_block_edit (toolbox, _ ("Copying"));

  self.edit.run = copy_scope;
  self.cuts = cuts;
  return MW_EDIT_NEW (self);
}

static gboolean
turn_stamp (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  BlockEdit *self = (BlockEdit *) edit;

  edit->outcome.stamp = mw_clip_turn (self->stamp, self->turn);
  return TRUE;
}

static gboolean
turn_map (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  mw_map_replace (map, mw_map_turn (map, ((BlockEdit *) edit)->turn), MW_POINT (0, 0));
  return TRUE;
}

static gboolean
turn_selection (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  BlockEdit *self = (BlockEdit *) edit;
  g_autoptr (MwClip) clip = mw_clip_copy (map, &self->scope);
  g_autoptr (MwClip) turned = mw_clip_turn (clip, self->turn);
  MwRect old = self->scope.bounds, area = turned->shape.bounds;

  if (area.width > map->width || area.height > map->height)
    return mw_fail (error, MW_ERROR_LIMIT,
                    _ ("The selection would not fit the map if it were rotated"));

  area.x = old.x + (old.width - area.width) / 2;
  area.y = old.y + (old.height - area.height) / 2;
  area = mw_rect_push_inside (area, mw_map_bounds (map));

  mw_map_clear (map, &self->scope);
  if (!mw_progress_report (progress, 1, 2, error))
    return FALSE;

  mw_clip_paste (map, turned, mw_rect_corner (area));
  mw_outcome_select (&edit->outcome, mw_region_move_to (&turned->shape, mw_rect_corner (area)));
  return TRUE;
}

MwEdit *
mw_edit_new_turn (MwToolbox *toolbox, MwTurn turn)
{
  BlockEdit self = describe_block_edit (toolbox, _ ("Turning"));
  MwRegion whole = MW_REGION (mw_map_bounds (mw_toolbox_get_map (toolbox)));

  self.turn = turn;
  self.edit.run = mw_region_equal (&self.scope, &whole) ? turn_map : turn_selection;

  if (mw_toolbox_get_tool (toolbox)->uses_stamp && mw_toolbox_get_stamp (toolbox) != NULL)
    {
      self.stamp = mw_clip_ref (mw_toolbox_get_stamp (toolbox));
      self.edit.cost = mw_map_area (self.stamp->map);
      self.edit.run = turn_stamp;
    }

  return MW_EDIT_NEW (self);
}

/* In a maze, only the walls between two selected cells. */
static void
replace_in_scope (MwStroke *stroke)
{
  const MwInk *from = *(const MwInk **) stroke->state;
  const MwRegion *scope = &stroke->selection;
  int pitch = mw_stroke_get_pitch (stroke);
  MwRect spots = { scope->bounds.x * pitch + pitch - 1, scope->bounds.y * pitch + pitch - 1,
                   (scope->bounds.width - 1) * pitch + 1, (scope->bounds.height - 1) * pitch + 1 };

  for (int y = 0; y < spots.height && mw_progress_report (stroke->progress, y, spots.height, NULL);
       y++)
    MW_FOR_EACH_CELL (spot, MW_RECT (spots.x, spots.y + y, spots.width, 1))
      if (mw_region_contains (scope, MW_POINT (spot.x / pitch, spot.y / pitch))
          && mw_region_contains (
              scope, MW_POINT ((spot.x - pitch + 1) / pitch, (spot.y - pitch + 1) / pitch))
          && stroke->kind_tools->get_ink_at (stroke->map, spot) == from)
        mw_stroke_dab (stroke, spot);
}

MwEdit *
mw_edit_new_replace (MwToolbox *toolbox, const MwInk *from, const MwInk *to)
{
  MwStroke *stroke = new_stroke (toolbox, to);

  /* A thing keeps its floor. */
  if (to->rule == NULL)
    stroke->floors.active = MW_FLOOR_BOTH;

  stroke->state = g_memdup2 (&from, sizeof from);
  return mw_stroke_into_edit (stroke, replace_in_scope, _ ("Replacing"),
                              mw_rect_area (stroke->selection.bounds));
}
