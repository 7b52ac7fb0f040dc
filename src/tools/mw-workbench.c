#include "mw-workbench-private.h"

G_DEFINE_FINAL_TYPE (MwWorkbench, mw_workbench, G_TYPE_OBJECT)

enum
{
  CHANGED,
  NOTICE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
mw_workbench_dispose (GObject *object)
{
  MwWorkbench *self = MW_WORKBENCH (object);

  mw_workbench_cancel (self);
  g_clear_object (&self->document);
  g_clear_pointer (&self->stamp, mw_map_free);
  g_clear_pointer (&self->before_blocks, mw_map_free);

  G_OBJECT_CLASS (mw_workbench_parent_class)->dispose (object);
}

static void
mw_workbench_class_init (MwWorkbenchClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_workbench_dispose;

  signals[CHANGED] = g_signal_new ("changed", MW_TYPE_WORKBENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[NOTICE] = g_signal_new ("notice", MW_TYPE_WORKBENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mw_workbench_init (MwWorkbench *self)
{
  self->tool = self->last_inking_tool = &mw_tool_brush;
  self->floors = MW_FLOORS_DEFAULT;
}

void
mw_workbench_announce (MwWorkbench *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

void
mw_workbench_give_notice (MwWorkbench *self, const char *text)
{
  g_signal_emit (self, signals[NOTICE], 0, text);
}

static void
on_document_changed (MwWorkbench *self, const MwChange *change)
{
  self->last_point.x += change->shift.x;
  self->last_point.y += change->shift.y;
  self->cursor =
      mw_rect_clamp (mw_map_bounds (mw_workbench_get_map (self)),
                     MW_POINT (self->cursor.x + change->shift.x, self->cursor.y + change->shift.y));

  if (change->regridded)
    self->selection = MW_RECT (0, 0, 0, 0);
}

MwWorkbench *
mw_workbench_new (MwDocument *document)
{
  MwWorkbench *self = g_object_new (MW_TYPE_WORKBENCH, NULL);

  self->document = g_object_ref (document);
  self->ink = mw_workbench_get_kind_tools (self)->get_inks ()[0];
  g_signal_connect_object (document, "adjusted", G_CALLBACK (mw_workbench_give_notice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

MwDocument *
mw_workbench_get_document (MwWorkbench *self)
{
  return self->document;
}

const MwMap *
mw_workbench_get_map (MwWorkbench *self)
{
  return mw_document_get_map (self->document);
}

const MwKindTools *
mw_workbench_get_kind_tools (MwWorkbench *self)
{
  return mw_kind_tools_get (mw_workbench_get_map (self)->kind);
}

const MwTool *
mw_workbench_get_tool (MwWorkbench *self)
{
  return self->tool;
}

static void
take_tool (MwWorkbench *self, const MwTool *tool)
{
  self->tool = tool;
  self->stamp_floats = FALSE;
  if (!tool->ignores_ink)
    self->last_inking_tool = tool;
  mw_workbench_announce (self);
}

void
mw_workbench_set_tool (MwWorkbench *self, const MwTool *tool)
{
  if (!mw_tool_suits (tool, mw_workbench_get_map (self)->kind))
    return;

  if (self->stroke_follows_cursor)
    mw_workbench_release (self);
  take_tool (self, tool);
}

const MwInk *
mw_workbench_get_ink (MwWorkbench *self)
{
  return self->ink;
}

void
mw_workbench_set_ink (MwWorkbench *self, const MwInk *ink)
{
  self->ink = ink;
  mw_workbench_set_tool (self, self->last_inking_tool);
}

MwFloors
mw_workbench_get_floors (MwWorkbench *self)
{
  return self->floors;
}

void
mw_workbench_set_floors (MwWorkbench *self, MwFloors floors)
{
  self->floors = floors;
  mw_workbench_announce (self);
}

MwMirror
mw_workbench_get_mirror (MwWorkbench *self)
{
  return self->mirror;
}

void
mw_workbench_set_mirror (MwWorkbench *self, MwMirror mirror)
{
  self->mirror = mirror;
  mw_workbench_announce (self);
}

MwStroke
mw_workbench_begin_stroke (MwWorkbench *self, const MwInk *ink)
{
  MwMap *map = mw_workbench_begin (self);

  return (MwStroke){ self->document, map, mw_workbench_get_kind_tools (self), ink, self->floors };
}

void
mw_workbench_commit_stroke (MwWorkbench *self, MwStroke *stroke)
{
  g_clear_pointer (&stroke->touched, g_free);
  mw_document_commit (self->document);
  if (stroke->refusal != NULL)
    mw_workbench_give_notice (self, stroke->refusal);
}

static const MwInk *
find_grabbed (MwWorkbench *self, MwVector position)
{
  const MwKindTools *kind_tools = mw_workbench_get_kind_tools (self);

  return self->tool == &mw_tool_brush && kind_tools->grab != NULL
             ? kind_tools->grab (mw_workbench_get_map (self), position)
             : NULL;
}

gboolean
mw_workbench_can_grab (MwWorkbench *self, MwVector position)
{
  return find_grabbed (self, position) != NULL;
}

static const MwInk *
choose_ink (MwWorkbench *self, MwVector position, MwPressFlags flags)
{
  if (self->tool->erases || (flags & MW_PRESS_ERASE))
    return mw_workbench_get_kind_tools (self)->eraser;

  const MwInk *grabbed = find_grabbed (self, position);

  return grabbed != NULL ? grabbed : self->ink;
}

static void
use_tool (MwWorkbench *self)
{
  MwStroke *stroke = &self->stroke;

  if (mw_tool_places (self->stroke_tool, stroke->ink))
    {
      mw_stroke_rewind (stroke);
      mw_stroke_dab (stroke, stroke->kind_tools->aim (stroke->map, stroke->ink, stroke->position));
    }
  else
    self->stroke_tool->use (stroke);

  stroke->previous = stroke->position;
  mw_document_flush (self->document);
}

void
mw_workbench_press (MwWorkbench *self, MwVector position, MwPressFlags flags)
{
  const MwTool *tool =
      (flags & MW_PRESS_PICK) && !self->tool->moves_blocks ? &mw_tool_picker : self->tool;
  gboolean joins = tool->freehand && (flags & MW_PRESS_SHIFT) && self->has_last_point;
  MwStroke *stroke = &self->stroke;

  *stroke = mw_workbench_begin_stroke (self, choose_ink (self, position, flags));
  stroke->mirror = self->mirror;
  stroke->flags = flags;
  stroke->stamp = self->stamp;
  stroke->selection = stroke->old_selection = self->selection;
  stroke->start = stroke->previous = joins ? self->last_point : position;
  stroke->position = position;

  self->stroke_tool = tool;
  self->stroke_follows_cursor = self->cursor_shown = self->wrapped = FALSE;
  self->cursor = mw_rect_clamp (mw_map_bounds (stroke->map), mw_vector_to_cell (position));
  self->line_start = self->cursor.x;

  if (tool->moves_blocks)
    mw_workbench_guard_locks (self);
  use_tool (self);
}

void
mw_workbench_drag (MwWorkbench *self, MwVector position, MwPressFlags flags)
{
  if (self->stroke_tool == NULL)
    return;

  self->stroke.position = position;
  self->stroke.flags = (self->stroke.flags & ~MW_PRESS_SHIFT) | (flags & MW_PRESS_SHIFT);
  use_tool (self);
}

/* A paste is put down once, and is then selected, unless Shift keeps it as a stamp. */
static void
finish_blocks (MwWorkbench *self, const MwTool *tool)
{
  gboolean lands =
      tool == &mw_tool_stamp && self->stamp_floats && !(self->stroke.flags & MW_PRESS_SHIFT);

  if (tool == &mw_tool_select || lands)
    self->selection = self->stroke.selection;

  if (!mw_workbench_commit_blocks (self))
    self->selection = self->stroke.old_selection;
  else if (lands)
    take_tool (self, &mw_tool_select);
}

void
mw_workbench_release (MwWorkbench *self)
{
  const MwTool *tool = self->stroke_tool;

  if (tool == NULL)
    return;

  self->stroke.released = TRUE;
  use_tool (self);
  self->stroke_tool = NULL;
  if (tool != &mw_tool_picker)
    {
      self->has_last_point = TRUE;
      self->last_point = self->stroke.position;
    }

  if (tool->moves_blocks && self->stroke.refusal == NULL)
    finish_blocks (self, tool);
  else
    mw_workbench_commit_stroke (self, &self->stroke);

  if (self->stroke.picked != NULL)
    {
      self->ink = self->stroke.picked;
      take_tool (self, self->last_inking_tool);
    }
  mw_workbench_announce (self);
}

gboolean
mw_workbench_cancel (MwWorkbench *self)
{
  if (self->stroke_tool == NULL)
    return FALSE;

  self->stroke_tool = NULL;
  g_clear_pointer (&self->stroke.touched, g_free);
  mw_document_cancel (self->document);
  mw_workbench_announce (self);
  return TRUE;
}

MwMap *
mw_workbench_begin (MwWorkbench *self)
{
  mw_workbench_release (self);
  return mw_document_begin (self->document);
}

const MwStroke *
mw_workbench_get_stroke (MwWorkbench *self)
{
  return self->stroke_tool != NULL ? &self->stroke : NULL;
}

void
mw_workbench_preview (MwWorkbench *self, const MwOverlay *overlay, MwVector position)
{
  const MwInk *ink = choose_ink (self, position, 0);

  if (self->stroke_tool == NULL && !mw_workbench_can_grab (self, position))
    (mw_tool_places (self->tool, ink) ? &mw_tool_brush : self->tool)
        ->preview (overlay, mw_workbench_get_map (self), ink, position);
}
