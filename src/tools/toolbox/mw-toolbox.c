#include "mw-toolbox-private.h"

#include "mw-notify.h"
#include "mw-object.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (MwToolbox, mw_toolbox, G_TYPE_OBJECT)

enum
{
  PROP_TOOL = 1,
  PROP_INK,
  PROP_FLOORS,
  PROP_STAMP,
  PROP_STROKE,
  PROP_MIRROR,
  PROP_FIRST_OPTION
};

static void
mw_toolbox_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MwToolbox *self = MW_TOOLBOX (object);
  const gconstpointer pointers[] = {
    [PROP_TOOL] = self->tool,   [PROP_INK] = self->ink,       [PROP_FLOORS] = &self->floors,
    [PROP_STAMP] = self->stamp, [PROP_STROKE] = self->stroke,
  };

  if (id >= PROP_FIRST_OPTION && G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, self->options[id - PROP_FIRST_OPTION]);
  else if (id >= PROP_FIRST_OPTION)
    g_value_set_int (value, self->options[id - PROP_FIRST_OPTION]);
  else if (id == PROP_MIRROR)
    g_value_set_int (value, self->mirror);
  else
    g_value_set_pointer (value, (gpointer) pointers[id]);
}

static void
mw_toolbox_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MW_TOOLBOX (object)->options[id - PROP_FIRST_OPTION] =
      G_VALUE_HOLDS_BOOLEAN (value) ? g_value_get_boolean (value) : g_value_get_int (value);
}

static GParamSpec *
new_option_spec (const MwToolOptionInfo *option)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;

  if (option->max == 1)
    return g_param_spec_boolean (option->name, NULL, NULL, option->default_value, flags);

  return g_param_spec_int (option->name, NULL, NULL, option->min, option->max,
                           option->default_value, flags);
}

static void
mw_toolbox_dispose (GObject *object)
{
  MwToolbox *self = MW_TOOLBOX (object);

  /* The document goes with the toolbox. Cancelling a stroke would make it emit signals to widgets
   * whose session is already half freed. */
  g_clear_pointer (&self->stroke, mw_stroke_free);
  g_clear_pointer (&self->lock_snapshot, mw_map_free);
  mw_toolbox_clear_context (self);
  g_clear_object (&self->document);
  g_clear_pointer (&self->site, mw_site_unref);
  g_clear_pointer (&self->stamp, mw_clip_unref);
  g_clear_pointer (&self->chosen_stamp, mw_clip_unref);
  g_clear_pointer (&self->stamp_transforms, g_array_unref);

  G_OBJECT_CLASS (mw_toolbox_parent_class)->dispose (object);
}

static void
mw_toolbox_class_init (MwToolboxClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = mw_toolbox_get_property;
  G_OBJECT_CLASS (klass)->set_property = mw_toolbox_set_property;
  G_OBJECT_CLASS (klass)->dispose = mw_toolbox_dispose;

  mw_class_add_property (klass, PROP_TOOL, "tool", G_TYPE_POINTER);
  mw_class_add_property (klass, PROP_INK, "ink", G_TYPE_POINTER);
  mw_class_add_property (klass, PROP_FLOORS, "floors", G_TYPE_POINTER);
  mw_class_add_property (klass, PROP_STAMP, "stamp", G_TYPE_POINTER);
  mw_class_add_property (klass, PROP_STROKE, "stroke", G_TYPE_POINTER);
  mw_class_add_property (klass, PROP_MIRROR, "mirror", G_TYPE_INT);
  for (int i = 0; i < MW_N_TOOL_OPTIONS; i++)
    g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_FIRST_OPTION + i,
                                     new_option_spec (&mw_tool_options[i]));

  mw_class_add_signal (klass, "edit-ready", G_TYPE_POINTER);
  mw_class_add_signal (klass, "note-requested", G_TYPE_NONE);
}

static void
mw_toolbox_init (MwToolbox *self)
{
  self->stamp_transforms = g_array_new (FALSE, FALSE, sizeof (MwTransform));
  self->tool = self->last_inking_tool = mw_tools[0];
  self->floors = MW_FLOORS_DEFAULT;
}

MwToolbox *
mw_toolbox_new (MwDocument *document)
{
  MwToolbox *self = g_object_new (MW_TYPE_TOOLBOX, NULL);

  self->document = g_object_ref (document);
  mw_toolbox_init_context (self);
  self->ink = mw_toolbox_get_kind_tools (self)->get_inks ()[0];
  self->last_ink = mw_toolbox_get_kind_tools (self)->get_inks ()[1];

  mw_follow (self->cursor, "notify::cell", mw_toolbox_follow_cursor, self);
  return self;
}

const MwMap *
mw_toolbox_get_map (MwToolbox *self)
{
  return mw_document_get_map (self->document);
}

const MwKindTools *
mw_toolbox_get_kind_tools (MwToolbox *self)
{
  return mw_kind_tools_for_map (mw_toolbox_get_map (self));
}

MwSelection *
mw_toolbox_get_selection (MwToolbox *self)
{
  return self->selection;
}

MwCursor *
mw_toolbox_get_cursor (MwToolbox *self)
{
  return self->cursor;
}

const MwTool *
mw_toolbox_get_tool (MwToolbox *self)
{
  return self->tool;
}

void
mw_toolbox_set_tool (MwToolbox *self, const MwTool *tool)
{
  if (!mw_kind_is_in (mw_toolbox_get_map (self)->kind, tool->kinds))
    return;
  if (self->stroke_follows_cursor)
    mw_toolbox_release (self);

  self->tool = tool;
  self->stamp_is_paste = FALSE;
  if (!tool->ignores_ink)
    self->last_inking_tool = tool;
  g_object_notify (G_OBJECT (self), "tool");
}

const MwInk *
mw_toolbox_get_ink (MwToolbox *self)
{
  return self->ink;
}

void
mw_toolbox_set_ink (MwToolbox *self, const MwInk *ink)
{
  if (ink != self->ink)
    self->last_ink = self->ink;

  self->ink = ink;
  g_object_notify (G_OBJECT (self), "ink");
  mw_toolbox_set_tool (self, self->last_inking_tool);
}

void
mw_toolbox_swap_inks (MwToolbox *self)
{
  mw_toolbox_set_ink (self, self->last_ink);
}

void
mw_toolbox_step_ink (MwToolbox *self, int change)
{
  const MwInk *const *inks = mw_toolbox_get_kind_tools (self)->get_inks ();
  int count = 0, position = 0;

  for (; inks[count] != NULL; count++)
    if (inks[count] == self->ink)
      position = count;

  if (count > 0)
    mw_toolbox_set_ink (self, inks[(position + change + count) % count]);
}

MwFloors
mw_toolbox_get_floors (MwToolbox *self)
{
  return self->floors;
}

void
mw_toolbox_set_floors (MwToolbox *self, MwFloors floors)
{
  self->floors = floors;
  g_object_notify (G_OBJECT (self), "floors");
}

MwMirror
mw_toolbox_get_mirror (MwToolbox *self)
{
  return self->mirror;
}

void
mw_toolbox_set_mirror (MwToolbox *self, MwMirror mirror)
{
  g_auto (MwRegion) scope = mw_selection_dup_scope (self->selection);

  if (mirror & ~self->mirror & MW_MIRROR_ACROSS)
    self->axis.x = 2 * scope.bounds.x + scope.bounds.width;
  if (mirror & ~self->mirror & MW_MIRROR_DOWN)
    self->axis.y = 2 * scope.bounds.y + scope.bounds.height;

  self->mirror = mirror;
  g_object_notify (G_OBJECT (self), "mirror");
}

MwPoint
mw_toolbox_get_axis (MwToolbox *self)
{
  return self->axis;
}

void
mw_toolbox_set_axis (MwToolbox *self, MwPoint axis)
{
  self->axis =
      mw_rect_clamp (MW_RECT (0, 0, 2 * self->map_size.x + 1, 2 * self->map_size.y + 1), axis);
  g_object_notify (G_OBJECT (self), "mirror");
}

void
mw_toolbox_change_size (MwToolbox *self, int change)
{
  for (int i = 0; i < MW_N_TOOL_OPTIONS; i++)
    {
      const MwToolOptionInfo *option = &mw_tool_options[i];

      if (option->is_size && (self->tool->options >> i & 1))
        g_object_set (self, option->name,
                      CLAMP (self->options[i] + change, option->min, option->max), NULL);
    }
}

void
mw_toolbox_set_mixed (MwToolbox *self, int position, gboolean mixed)
{
  self->mix = (self->mix & ~(1U << position)) | (guint32) mixed << position;
}

MwClip *
mw_toolbox_get_stamp (MwToolbox *self)
{
  return self->stamp;
}

void
mw_toolbox_set_stamp (MwToolbox *self, MwClip *clip, const MwTransform *transform)
{
  G_GNUC_UNUSED g_autoptr (MwClip) old = self->stamp;
  G_GNUC_UNUSED g_autoptr (MwClip) old_chosen = self->chosen_stamp;

  self->stamp = mw_clip_ref (clip);
  self->chosen_stamp = mw_clip_ref (transform != NULL ? old_chosen : clip);
  if (transform != NULL)
    g_array_append_vals (self->stamp_transforms, transform, 1);
  else
    g_array_set_size (self->stamp_transforms, 0);
  g_object_notify (G_OBJECT (self), "stamp");
}

void
mw_toolbox_replace_stamp (MwToolbox *self, MwClip *old, MwClip *clip)
{
  if (old != self->chosen_stamp || clip->map->kind != old->map->kind)
    return;

  g_autoptr (GArray) transforms = g_array_copy (self->stamp_transforms);

  mw_toolbox_set_stamp (self, clip, NULL);
  for (guint i = 0; i < transforms->len; i++)
    {
      g_autoptr (MwClip) transformed =
          mw_clip_transform (self->stamp, g_array_index (transforms, MwTransform, i));

      mw_toolbox_set_stamp (self, transformed, &g_array_index (transforms, MwTransform, i));
    }
}

void
mw_toolbox_use_stamp (MwToolbox *self, MwClip *clip)
{
  mw_toolbox_release (self);
  mw_selection_set (self->selection, NULL);
  mw_toolbox_set_tool (self, &mw_tool_stamp);
  mw_toolbox_set_stamp (self, clip, NULL);
}

void
mw_toolbox_paste (MwToolbox *self, MwClip *clip)
{
  mw_toolbox_use_stamp (self, clip);
  self->stamp_is_paste = TRUE;
}

gboolean
mw_toolbox_is_pasting (MwToolbox *self)
{
  return self->stamp_is_paste;
}

void
mw_toolbox_set_blocked (MwToolbox *self, gboolean blocked)
{
  self->blocked = blocked;
}

gboolean
mw_toolbox_finish_stroke (MwToolbox *self)
{
  /* Releasing a large stroke starts a long edit, and so may block the toolbox. */
  mw_toolbox_release (self);

  if (self->blocked)
    mw_notify_user (_ ("The last edit is still running; wait for it, or cancel it"));

  return !self->blocked;
}
