/* These edits act on the selection, or change it. */

#include "mw-edits.h"

#include "mw-error.h"
#include "mw-selecting.h"

#include <glib/gi18n.h>

typedef struct
{
  MwEdit edit;
  MwRegion scope;
  MwFloating *floating; /* or NULL */
  MwClip *stamp;        /* the stamp to transform or copy instead of the scope, or NULL */
  MwPoint cell;
  MwTransform transform;
  gboolean cuts;
} ScopeEdit;

static void
clear_scope_edit (MwEdit *edit)
{
  ScopeEdit *self = (ScopeEdit *) edit;

  mw_region_clear (&self->scope);
  mw_floating_unref (self->floating);
  g_clear_pointer (&self->stamp, mw_clip_unref);
}

static ScopeEdit *
new_scope_edit (MwToolbox *toolbox, const char *label, MwEditFunc run)
{
  MwSelection *selection = mw_toolbox_get_selection (toolbox);
  ScopeEdit *self = g_new0 (ScopeEdit, 1);

  self->scope = mw_selection_dup_scope (selection);
  self->floating = mw_floating_ref (mw_selection_get_floating (selection));
  self->edit = (MwEdit){ label, mw_rect_area (self->scope.bounds), run, clear_scope_edit,
                         mw_toolbox_get_floors (toolbox) };
  return self;
}

/* Returns a stroke over the selection or the whole map, with the mirror switched off. */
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
  ScopeEdit *self = (ScopeEdit *) edit;

  if (self->floating != NULL)
    mw_clip_unref (mw_floating_lift (map, self->floating, NULL, FALSE));
  else
    mw_map_clear (map, &self->scope);

  return TRUE;
}

static void
erase_scope (MwStroke *stroke)
{
  if (stroke->cell_painter != NULL)
    {
      stroke->cell_painter->paint_region (stroke, &stroke->selection);
      return;
    }

  MW_FOR_EACH_IN_REGION (cell, &stroke->selection)
    mw_stroke_dab (stroke, cell);
}

MwEdit *
mw_edit_new_delete (MwToolbox *toolbox)
{
  const MwKindInfo *kind = mw_map_get_info (mw_toolbox_get_map (toolbox));

  if (kind->clip_funcs == NULL
      || (kind->has_floors && mw_toolbox_get_floors (toolbox).active != MW_FLOOR_BOTH
          && mw_selection_get_floating (mw_toolbox_get_selection (toolbox)) == NULL))
    {
      MwStroke *stroke = new_stroke (toolbox, mw_toolbox_get_kind_tools (toolbox)->eraser);

      return mw_stroke_into_edit (stroke, erase_scope, _ ("Deleting"),
                                  mw_rect_area (stroke->selection.bounds));
    }

  return &new_scope_edit (toolbox, _ ("Deleting"), clear_scope)->edit;
}

static gboolean
copy_scope (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  ScopeEdit *self = (ScopeEdit *) edit;

  edit->outcome.stamp = self->stamp != NULL
                            ? mw_clip_ref (self->stamp)
                            : mw_floating_lift (map, self->floating, &self->scope, !self->cuts);
  return TRUE;
}

MwEdit *
mw_edit_new_copy (MwToolbox *toolbox, gboolean cuts)
{
  ScopeEdit *self = new_scope_edit (toolbox, _ ("Copying"), copy_scope);

  self->cuts = cuts;
  if (mw_toolbox_is_pasting (toolbox))
    {
      self->stamp = mw_clip_ref (mw_toolbox_get_stamp (toolbox));
      self->edit.cost = mw_map_area (self->stamp->map);
    }

  return &self->edit;
}

static gboolean
transform_stamp (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  ScopeEdit *self = (ScopeEdit *) edit;

  edit->outcome.stamp = mw_clip_transform (self->stamp, self->transform);
  edit->outcome.transforms_stamp = TRUE;
  edit->outcome.transform = self->transform;
  return TRUE;
}

static gboolean
transform_map (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  MwTransform transform = ((ScopeEdit *) edit)->transform;

  mw_map_replace (map, mw_map_transform (map, transform), MW_POINT (0, 0));
  edit->outcome.motion = (MwMapMotion){ .transforms = TRUE, .transform = transform };
  return TRUE;
}

/* The piece rotates about the same pivot each time, so that four rotations bring it back. */
static gboolean
transform_selection (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  ScopeEdit *self = (ScopeEdit *) edit;
  MwRect old = self->scope.bounds;
  MwPoint pivot = self->floating != NULL ? self->floating->pivot
                                         : MW_POINT (2 * old.x + old.width, 2 * old.y + old.height);
  g_autoptr (MwClip) piece = mw_floating_lift (map, self->floating, &self->scope, FALSE);
  g_autoptr (MwClip) transformed = mw_clip_transform (piece, self->transform);
  MwRect area = transformed->shape.bounds;

  if (area.width > map->width || area.height > map->height)
    return mw_fail (error, MW_ERROR_LIMIT,
                    _ ("The selection would not fit the map if it were rotated"));
  if (!mw_progress_report (progress, 1, 2, error))
    return FALSE;

  area.x = (pivot.x - area.width) / 2;
  area.y = (pivot.y - area.height) / 2;
  mw_outcome_float (
      &edit->outcome,
      mw_floating_put (map, transformed,
                       mw_rect_corner (mw_rect_push_inside (area, mw_map_bounds (map))), &pivot));
  return TRUE;
}

MwEdit *
mw_edit_new_transform (MwToolbox *toolbox, MwTransform transform)
{
  ScopeEdit *self = new_scope_edit (toolbox, _ ("Turning"), transform_selection);
  MwRegion whole = MW_REGION (mw_map_bounds (mw_toolbox_get_map (toolbox)));

  self->transform = transform;
  if (mw_toolbox_get_tool (toolbox)->uses_stamp && mw_toolbox_get_stamp (toolbox) != NULL)
    {
      self->stamp = mw_clip_ref (mw_toolbox_get_stamp (toolbox));
      self->edit.cost = mw_map_area (self->stamp->map);
      self->edit.run = transform_stamp;
    }
  else if (self->floating == NULL && mw_region_equal (&self->scope, &whole))
    self->edit.run = transform_map;

  return &self->edit;
}

MwEdit *
mw_edit_new_transform_map (MwToolbox *toolbox, MwTransform transform)
{
  ScopeEdit *self = new_scope_edit (toolbox, _ ("Turning"), transform_map);

  self->transform = transform;
  self->edit.cost = mw_map_area (mw_toolbox_get_map (toolbox));
  self->edit.floors = (MwFloors){ 0 };
  return &self->edit;
}

/* Returns the points that lie between the first and the last cell of @scope. */
static MwRect
get_points (const MwRegion *scope, int pitch)
{
  return MW_RECT (scope->bounds.x * pitch + pitch - 1, scope->bounds.y * pitch + pitch - 1,
                  (scope->bounds.width - 1) * pitch + 1, (scope->bounds.height - 1) * pitch + 1);
}

/* In a maze, a wall is in the scope only if the cells on both of its sides are. */
static inline gboolean
has_point (const MwRegion *scope, int pitch, MwPoint point)
{
  return mw_region_contains (scope, MW_POINT (point.x / pitch, point.y / pitch))
         && mw_region_contains (
             scope, MW_POINT ((point.x - pitch + 1) / pitch, (point.y - pitch + 1) / pitch));
}

GPtrArray *
mw_list_inks_in (const MwMap *map, const MwRegion *scope, MwProgress *progress, GError **error)
{
  const MwKindTools *kind_tools = mw_kind_tools_get (map->kind);
  int pitch = mw_map_get_info (map)->pitch;
  MwRect points = get_points (scope, pitch);
  g_autoptr (GPtrArray) inks = g_ptr_array_new ();

  for (int y = 0; y < points.height; y++)
    {
      if (!mw_progress_report (progress, y, points.height, error))
        return NULL;

      MW_FOR_EACH_CELL (point, MW_RECT (points.x, points.y + y, points.width, 1))
        {
          const MwInk *ink =
              has_point (scope, pitch, point) ? kind_tools->get_ink_at (map, point) : NULL;

          if (ink != NULL && !g_ptr_array_find (inks, ink, NULL))
            g_ptr_array_add (inks, (gpointer) ink);
        }
    }

  return g_steal_pointer (&inks);
}

static void
replace_in_scope (MwStroke *stroke)
{
  const MwInk *from = *(const MwInk **) stroke->state;
  MwRect points = get_points (&stroke->selection, stroke->pitch);

  for (int y = 0;
       y < points.height && mw_progress_report (stroke->progress, y, points.height, NULL); y++)
    MW_FOR_EACH_CELL (point, MW_RECT (points.x, points.y + y, points.width, 1))
      if (has_point (&stroke->selection, stroke->pitch, point)
          && stroke->kind_tools->get_ink_at (stroke->map, point) == from)
        mw_stroke_dab (stroke, point);
}

MwEdit *
mw_edit_new_replace (MwToolbox *toolbox, const MwInk *from, const MwInk *to)
{
  MwStroke *stroke = new_stroke (toolbox, to);

  /* A thing keeps its floor. */
  if (to->rule == NULL)
    stroke->floors.active = MW_FLOOR_BOTH;

  stroke->is_exact = mw_thing_lookup (from->symbol) != NULL || !mw_tile_is_known (from->symbol);
  stroke->state = g_memdup2 (&from, sizeof from);
  return mw_stroke_into_edit (stroke, replace_in_scope, _ ("Replacing"),
                              mw_rect_area (stroke->selection.bounds));
}

static gboolean
select_like (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  mw_outcome_select (&edit->outcome, mw_select_all_like (map, ((ScopeEdit *) edit)->cell));
  return TRUE;
}

MwEdit *
mw_edit_new_select_like (MwToolbox *toolbox, MwPoint cell)
{
  const ScopeEdit self = {
    { _ ("Selecting"), mw_map_area (mw_toolbox_get_map (toolbox)), select_like }, .cell = cell
  };

  return MW_EDIT_NEW (self);
}

static gboolean
invert (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  mw_outcome_select (&edit->outcome, mw_region_subtract (&MW_REGION (mw_map_bounds (map)),
                                                         &((ScopeEdit *) edit)->scope));
  return TRUE;
}

MwEdit *
mw_edit_new_invert (MwToolbox *toolbox)
{
  const ScopeEdit self = { { _ ("Selecting"), mw_map_area (mw_toolbox_get_map (toolbox)), invert,
                             clear_scope_edit },
                           mw_region_copy (mw_selection_get (mw_toolbox_get_selection (toolbox))) };

  return MW_EDIT_NEW (self);
}
