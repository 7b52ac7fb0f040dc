/* The context of an edit is the selection, the mirror axis and the keyboard cursor. Each step of
 * the history keeps it, and it follows the tiles when the map is resized, flipped or rotated. */

#include "mw-toolbox-private.h"

#include "mw-notify.h"
#include "mw-object.h"

typedef struct
{
  MwRegion selection;
  MwFloating *floating; /* or NULL */
  MwPoint cursor;
  MwMirror mirror;
  MwPoint axis;
} Context;

static gpointer
capture_context (gpointer toolbox)
{
  MwToolbox *self = toolbox;
  const Context context = {
    .selection = mw_region_copy (mw_selection_get (self->selection)),
    .floating = mw_floating_ref (mw_selection_get_floating (self->selection)),
    .cursor = mw_cursor_get_cell (self->cursor),
    .mirror = self->mirror,
    .axis = self->axis,
  };

  return g_memdup2 (&context, sizeof context);
}

/* The mirror is not switched on or off, because people often switch it on and then undo the stroke
 * that lacked it. So an axis that was off at the time stays where it is now. */
static void
restore_context (gpointer toolbox, gconstpointer data)
{
  MwToolbox *self = toolbox;
  const Context *context = data;
  MwMirror switched_on = self->mirror & ~context->mirror;

  mw_toolbox_set_axis (self,
                       MW_POINT (switched_on & MW_MIRROR_ACROSS ? self->axis.x : context->axis.x,
                                 switched_on & MW_MIRROR_DOWN ? self->axis.y : context->axis.y));
  mw_cursor_restore (self->cursor, context->cursor);
  if (context->floating != NULL)
    mw_selection_float (self->selection, context->floating);
  else
    mw_selection_set (self->selection, &context->selection);
}

static gsize
measure_context (gconstpointer data, gconstpointer earlier_data)
{
  static const Context nothing;
  const Context *context = data, *earlier = earlier_data != NULL ? earlier_data : &nothing;
  gsize size = sizeof *context;

  if (context->selection.mask != NULL && context->selection.mask != earlier->selection.mask)
    size += mw_rect_area (context->selection.bounds);
  /* A floating selection holds its piece and the cells under it. */
  if (context->floating != NULL && context->floating != earlier->floating)
    size += 2 * mw_map_area (context->floating->piece->map);

  return size;
}

static void
free_context (gpointer data)
{
  Context *context = data;

  mw_region_clear (&context->selection);
  mw_floating_unref (context->floating);
  g_free (context);
}

static const MwContextFuncs context_funcs = { capture_context, restore_context, measure_context,
                                              free_context };

static MwPoint
get_map_size (MwToolbox *self)
{
  return MW_POINT (mw_toolbox_get_map (self)->width, mw_toolbox_get_map (self)->height);
}

static void
follow_map_change (MwToolbox *self, const MwChange *change)
{
  MwMapMotion motion = self->motion;

  if (!change->regridded && !motion.transforms)
    return;

  motion.old_size = self->map_size;
  motion.shift = change->shift;
  self->map_size = get_map_size (self);
  self->motion = (MwMapMotion){ .shift = change->shift };

  MwPoint last_cell = mw_vector_to_cell (self->last_point),
          moved_cell = mw_map_motion_move_cell (&motion, last_cell);

  self->last_point.x += moved_cell.x - last_cell.x;
  self->last_point.y += moved_cell.y - last_cell.y;

  /* The selection is set first, because handlers for the axis and the cursor read it. */
  g_auto (MwRegion) selection =
      mw_map_motion_move_region (&motion, mw_selection_get (self->selection));

  mw_selection_set (self->selection, &selection);
  mw_cursor_follow (self->cursor, &motion);
  mw_toolbox_set_axis (self, mw_map_motion_move_axis (&motion, self->axis));
}

void
mw_toolbox_init_context (MwToolbox *self)
{
  self->selection = mw_selection_new (self->document);
  self->cursor = mw_cursor_new (self->document);
  self->axis = self->map_size = get_map_size (self);

  mw_document_set_context_owner (self->document, &context_funcs, self);
  mw_follow (self->document, "changed", follow_map_change, self);
}

void
mw_toolbox_clear_context (MwToolbox *self)
{
  if (self->document != NULL)
    mw_document_set_context_owner (self->document, &context_funcs, NULL);
  g_clear_object (&self->selection);
  g_clear_object (&self->cursor);
}

/* The commit may have added a row to a level, and moved everything by @shift. */
static void
select_outcome (MwToolbox *self, const MwOutcome *outcome, MwPoint shift)
{
  g_auto (MwRegion) region =
      mw_map_motion_move_region (&(MwMapMotion){ .shift = shift }, &outcome->selection);

  if (outcome->floating != NULL
      && mw_rect_equal (outcome->floating->map_bounds, mw_map_bounds (mw_toolbox_get_map (self))))
    mw_selection_float (self->selection, outcome->floating);
  else
    mw_selection_set (self->selection, &region);
}

gboolean
mw_toolbox_commit_step (MwToolbox *self, const char *name, const MwOutcome *outcome)
{
  self->motion = outcome->motion;

  gboolean is_step = mw_document_commit (self->document);

  if (outcome->selects)
    select_outcome (self, outcome, self->motion.shift);
  self->motion = (MwMapMotion){ 0 };

  if (is_step)
    {
      mw_document_name_step (self->document, name);
      mw_document_update_context (self->document);
    }

  /* The rest of the outcome is not kept in the history. */
  if (outcome->stamp != NULL)
    mw_toolbox_set_stamp (self, outcome->stamp,
                          outcome->transforms_stamp ? &outcome->transform : NULL);
  if (outcome->picked != NULL)
    mw_toolbox_set_ink (self, outcome->picked);
  if (outcome->next_tool != NULL)
    mw_toolbox_set_tool (self, mw_tool_find (outcome->next_tool));
  if (outcome->notification != NULL)
    mw_notify_user ("%s", outcome->notification);
  if (outcome->asks_for_note)
    g_signal_emit_by_name (self, "note-requested");

  return is_step;
}
