/* Runs a stroke from press to release. */

#include "mw-toolbox-private.h"

#include "mw-notify.h"

#include <glib/gi18n.h>

static const MwInk *
find_grabbed (MwToolbox *self, MwVector position)
{
  const MwKindTools *kind_tools = mw_toolbox_get_kind_tools (self);

  return self->tool->grabs && kind_tools->grab != NULL
             ? kind_tools->grab (mw_toolbox_get_map (self), position)
             : NULL;
}

gboolean
mw_toolbox_can_grab (MwToolbox *self, MwVector position)
{
  return find_grabbed (self, position) != NULL;
}

/* Returns the ink that a press at @position would draw with. */
static const MwInk *
choose_ink (MwToolbox *self, MwVector position, MwPressFlags flags)
{
  const MwKindTools *kind_tools = mw_toolbox_get_kind_tools (self);
  const MwInk *grabbed = find_grabbed (self, position);

  if (!self->tool->erases && !(flags & MW_PRESS_ERASE))
    return grabbed != NULL ? grabbed : self->ink;
  if (kind_tools->choose_eraser == NULL)
    return kind_tools->eraser;

  return kind_tools->choose_eraser (mw_toolbox_get_map (self),
                                    self->tool->erases ? NULL : self->ink, position);
}

MwStroke *
mw_toolbox_new_stroke (MwToolbox *self, MwVector position)
{
  MwStroke *stroke = g_new (MwStroke, 1);

  *stroke = (MwStroke){
    .map = (MwMap *) mw_toolbox_get_map (self),
    .kind_tools = mw_toolbox_get_kind_tools (self),
    .cell_painter = mw_toolbox_get_kind_tools (self)->cell_painter,
    .pitch = mw_map_get_info (mw_toolbox_get_map (self))->pitch,
    .ink = choose_ink (self, position, 0),
    .floors = self->floors,
    .mirror = self->mirror,
    .axis = self->axis,
    .mix = self->mix,
    .floating = mw_floating_ref (mw_selection_get_floating (self->selection)),
    .path = g_array_new (FALSE, FALSE, sizeof (MwVector)),
    .selection = mw_region_copy (mw_selection_get (self->selection)),
    .stamp = self->stamp != NULL ? mw_clip_ref (self->stamp) : NULL,
    .stamp_is_paste = self->stamp_is_paste,
    .start = position,
    .previous = position,
    .position = position,
  };
  memcpy (stroke->options, self->options, sizeof self->options);

  if (self->tool->revises && mw_map_get_info (stroke->map)->has_floors)
    {
      stroke->site = mw_site_new (stroke->map, mw_vector_to_cell (position), self->site);
      g_clear_pointer (&self->site, mw_site_unref);
      self->site = mw_site_ref (stroke->site);
    }

  return stroke;
}

const char *
mw_toolbox_get_pointer (MwToolbox *self, MwVector position)
{
  g_autoptr (MwStroke) stroke =
      self->stroke == NULL ? mw_toolbox_new_stroke (self, position) : NULL;

  if (self->blocked)
    return "progress";
  if (mw_toolbox_can_grab (self, position))
    return "grab";

  return self->tool->get_pointer != NULL
             ? self->tool->get_pointer (self->stroke != NULL ? self->stroke : stroke)
             : NULL;
}

const char *
mw_toolbox_explain_refusal (MwToolbox *self, MwVector position)
{
  if (self->stroke != NULL)
    return self->stroke_tool->only_informs ? NULL : self->stroke->outcome.notification;
  if (self->tool->ignores_ink || self->tool->mixes
      || mw_toolbox_get_kind_tools (self)->explain_refusal == NULL)
    return NULL;

  g_autoptr (MwStroke) stroke = mw_toolbox_new_stroke (self, position);

  return stroke->kind_tools->explain_refusal (stroke, mw_vector_to_cell (position));
}

static void
place_ink (MwStroke *stroke)
{
  mw_stroke_rewind (stroke);
  mw_stroke_dab (stroke,
                 stroke->kind_tools->get_target (stroke->map, stroke->ink, stroke->position));
}

/* This stands in for the current tool while mw_tool_places() is true. */
static const MwTool placer = { .update = place_ink };

static const MwTool *
choose_tool (MwToolbox *self, const MwStroke *stroke)
{
  if ((stroke->flags & MW_PRESS_PICK) && !self->tool->moves_pieces)
    return &mw_tool_picker;

  return mw_tool_places (self->tool, stroke->ink) ? &placer : self->tool;
}

static void
update (MwToolbox *self)
{
  g_array_append_val (self->stroke->path, self->stroke->position);
  if (self->stroke_tool->update != NULL)
    self->stroke_tool->update (self->stroke);

  self->stroke->previous = self->stroke->position;
  mw_document_flush (self->document);
  g_object_notify (G_OBJECT (self), "stroke");
}

void
mw_toolbox_press (MwToolbox *self, MwVector position, MwPressFlags flags)
{
  if (!mw_toolbox_finish_stroke (self))
    return;

  /* The transaction opens first, so that Undo also reverts this move of the cursor. */
  MwMap *map = mw_document_begin (self->document);

  mw_cursor_move_to (self->cursor, mw_map_find_cell (map, position));
  mw_cursor_hide (self->cursor);

  MwStroke *stroke = self->stroke = mw_toolbox_new_stroke (self, position);

  stroke->flags = flags;
  stroke->ink = choose_ink (self, position, flags);
  stroke->document = self->document;
  stroke->map = map;

  const MwTool *tool = self->stroke_tool = choose_tool (self, stroke);

  stroke->state = g_malloc0 (tool->state_size);
  if (tool->freehand && (flags & MW_PRESS_SHIFT) && self->has_last_point)
    stroke->start = stroke->previous = self->last_point;
  if (tool->moves_pieces || tool->builds)
    self->lock_snapshot = mw_locks_snapshot (&stroke->floors, stroke->map);
  if (tool->begin != NULL)
    tool->begin (stroke);

  update (self);
}

void
mw_toolbox_drag (MwToolbox *self, MwVector position, MwPressFlags flags)
{
  if (self->stroke == NULL)
    return;

  self->stroke->position = position;
  self->stroke->flags = (self->stroke->flags & ~MW_PRESS_SHIFT) | (flags & MW_PRESS_SHIFT);
  update (self);
}

static MwStroke *
take_stroke (MwToolbox *self)
{
  self->stroke_tool = NULL;
  self->stroke_follows_cursor = FALSE;
  g_clear_pointer (&self->lock_snapshot, mw_map_free);
  return g_steal_pointer (&self->stroke);
}

static const char *
get_stroke_name (MwToolbox *self, const MwStroke *stroke)
{
  if (stroke->name != NULL)
    return stroke->name;

  return (stroke->flags & MW_PRESS_ERASE) && !self->tool->ignores_ink ? _ ("Erase")
                                                                      : _ (self->tool->name);
}

void
mw_toolbox_commit_stroke (MwToolbox *self, MwStroke *stroke)
{
  if (stroke->has_missed && !stroke->has_hit)
    stroke->outcome.notification = _ ("Painting stays inside the selection; Esc drops it");

  gboolean used_ink =
      !self->tool->ignores_ink && stroke->ink == self->ink && !(stroke->flags & MW_PRESS_ERASE);
  g_autofree char *name = g_strdup_printf (used_ink ? "%s: %s" : "%s",
                                           get_stroke_name (self, stroke), _ (self->ink->name));

  mw_toolbox_commit_step (self, name, &stroke->outcome);
}

/* Hands the stroke on as an edit if it is too large, and otherwise commits it unless it has changed
 * a locked floor. */
static void
commit_or_defer (MwToolbox *self)
{
  const MwTool *tool = self->stroke_tool;
  g_autoptr (MwMap) snapshot = g_steal_pointer (&self->lock_snapshot);
  g_autoptr (MwStroke) stroke = take_stroke (self);
  g_autoptr (GError) error = NULL;

  if (stroke->deferred != NULL)
    {
      MwEdit *edit = mw_stroke_into_edit (stroke, stroke->deferred, get_stroke_name (self, stroke),
                                          MW_SLOW_EDIT);

      if (tool->moves_pieces || tool->builds)
        edit->floors = stroke->floors;
      stroke = NULL;
      mw_document_cancel (self->document);
      g_signal_emit_by_name (self, "edit-ready", edit);
    }
  else if (mw_locks_check (&stroke->floors, snapshot, stroke->map, stroke->outcome.motion.shift,
                           &error))
    mw_toolbox_commit_stroke (self, stroke);
  else
    {
      mw_document_cancel (self->document);
      mw_notify_user ("%s", error->message);
    }
}

void
mw_toolbox_release (MwToolbox *self)
{
  MwStroke *stroke = self->stroke;

  if (stroke == NULL)
    return;

  stroke->released = TRUE;
  update (self);
  if (self->stroke_tool->end != NULL)
    self->stroke_tool->end (stroke);

  if (stroke->outcome.picked == NULL)
    {
      self->has_last_point = TRUE;
      self->last_point = stroke->position;
    }

  commit_or_defer (self);
  g_object_notify (G_OBJECT (self), "stroke");
}

gboolean
mw_toolbox_cancel (MwToolbox *self)
{
  if (self->stroke == NULL)
    return FALSE;

  mw_stroke_free (take_stroke (self));
  mw_document_cancel (self->document);
  g_object_notify (G_OBJECT (self), "stroke");
  return TRUE;
}

const MwStroke *
mw_toolbox_get_stroke (MwToolbox *self)
{
  return self->stroke;
}
