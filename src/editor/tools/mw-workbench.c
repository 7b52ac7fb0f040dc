#include "mw-workbench.h"

struct _MwWorkbench
{
  GObject parent_instance;

  MwDocument *document;

  const MwTool *tool;
  const MwTool *last_inking_tool;
  const MwInk *ink;
  MwFloors floors;

  const MwTool *stroke_tool; /* NULL between strokes */
  MwStroke stroke;
  gboolean has_last_point;
  MwVector last_point;
};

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

static void
give_notice (MwWorkbench *self, const char *text)
{
  g_signal_emit (self, signals[NOTICE], 0, text);
}

static void
on_document_changed (MwWorkbench *self, const MwChange *change)
{
  self->last_point.x += change->shift.x;
  self->last_point.y += change->shift.y;
}

MwWorkbench *
mw_workbench_new (MwDocument *document)
{
  MwWorkbench *self = g_object_new (MW_TYPE_WORKBENCH, NULL);

  self->document = g_object_ref (document);
  self->ink = mw_workbench_get_medium (self)->get_inks ()[0];
  g_signal_connect_object (document, "adjusted", G_CALLBACK (give_notice), self, G_CONNECT_SWAPPED);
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

const MwMedium *
mw_workbench_get_medium (MwWorkbench *self)
{
  return mw_medium_get (mw_workbench_get_map (self)->kind);
}

const MwTool *
mw_workbench_get_tool (MwWorkbench *self)
{
  return self->tool;
}

void
mw_workbench_set_tool (MwWorkbench *self, const MwTool *tool)
{
  if (!mw_tool_suits (tool, mw_workbench_get_map (self)->kind))
    return;

  self->tool = tool;
  if (!tool->ignores_ink)
    self->last_inking_tool = tool;
  g_signal_emit (self, signals[CHANGED], 0);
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
  g_signal_emit (self, signals[CHANGED], 0);
}

static const MwInk *
find_grabbed (MwWorkbench *self, MwVector position)
{
  const MwMedium *medium = mw_workbench_get_medium (self);

  return self->tool == &mw_tool_brush && medium->grab != NULL
             ? medium->grab (mw_workbench_get_map (self), position)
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
    return mw_workbench_get_medium (self)->eraser;

  const MwInk *grabbed = find_grabbed (self, position);

  return grabbed != NULL ? grabbed : self->ink;
}

/* There is only one start, so every shape comes down to its last point. */
static gboolean
places (const MwTool *tool, const MwInk *ink)
{
  return ink->single && !tool->ignores_ink;
}

static void
use_tool (MwWorkbench *self)
{
  MwStroke *stroke = &self->stroke;

  if (places (self->stroke_tool, stroke->ink))
    {
      mw_stroke_rewind (stroke);
      mw_stroke_dab (stroke, stroke->medium->aim (stroke->map, stroke->ink, stroke->position));
    }
  else
    self->stroke_tool->use (stroke);

  stroke->previous = stroke->position;
  mw_document_flush (self->document);
}

void
mw_workbench_press (MwWorkbench *self, MwVector position, MwPressFlags flags)
{
  mw_workbench_cancel (self);
  self->stroke_tool = flags & MW_PRESS_PICK ? &mw_tool_picker : self->tool;

  gboolean joins = self->stroke_tool->freehand && (flags & MW_PRESS_SHIFT) && self->has_last_point;
  MwVector start = joins ? self->last_point : position;

  self->stroke = (MwStroke){
    .document = self->document,
    .map = mw_document_begin (self->document),
    .medium = mw_workbench_get_medium (self),
    .ink = choose_ink (self, position, flags),
    .floors = self->floors,
    .flags = flags,
    .start = start,
    .previous = start,
    .position = position,
  };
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

static void
end_stroke (MwWorkbench *self)
{
  self->stroke_tool = NULL;
  g_clear_pointer (&self->stroke.touched, g_free);
}

void
mw_workbench_release (MwWorkbench *self)
{
  if (self->stroke_tool == NULL)
    return;

  self->stroke.released = TRUE;
  use_tool (self);
  if (self->stroke_tool != &mw_tool_picker)
    {
      self->has_last_point = TRUE;
      self->last_point = self->stroke.position;
    }

  end_stroke (self);
  mw_document_commit (self->document);

  if (self->stroke.picked != NULL)
    mw_workbench_set_ink (self, self->stroke.picked);
  if (self->stroke.refusal != NULL)
    give_notice (self, self->stroke.refusal);
}

gboolean
mw_workbench_cancel (MwWorkbench *self)
{
  if (self->stroke_tool == NULL)
    return FALSE;

  end_stroke (self);
  mw_document_cancel (self->document);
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
    (places (self->tool, ink) ? &mw_tool_brush : self->tool)
        ->preview (overlay, mw_workbench_get_map (self), ink, position);
}
