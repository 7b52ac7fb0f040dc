/* The Move tool uses this file to drag a room, a wall, a door or a corridor. */

#include "mw-room-tools.h"

#include <glib/gi18n.h>

typedef struct
{
  MwReviser *reviser;
  MwRevision revision; /* the last one that was tried */
} Drag;

static void
drag_free (gpointer drag)
{
  g_clear_pointer (&((Drag *) drag)->reviser, mw_reviser_free);
  g_free (drag);
}

static void
apply (MwStroke *stroke)
{
  Drag *drag = stroke->kind_state;

  drag->revision.is_preview = !stroke->released;
  drag->revision.progress = stroke->progress;
  mw_reviser_apply (drag->reviser, &drag->revision, stroke->map);
  stroke->outcome.notification = drag->revision.refusal;
  stroke->obstacle = drag->revision.obstacle;
  if (stroke->released)
    stroke->outcome.motion.shift = MW_POINT (-drag->revision.bounds.x, -drag->revision.bounds.y);
}

static const char *
name_step (const MwPart *part, MwRevisionType type)
{
  static const char *const names[] = {
    [MW_PART_ROOM] = N_ ("Move Room"),
    [MW_PART_WALL] = N_ ("Move Wall"),
    [MW_PART_DOOR] = N_ ("Move Door"),
    [MW_PART_CORRIDOR] = N_ ("Move Corridor"),
  };

  return type == MW_REVISION_COPY ? _ ("Duplicate Room") : _ (names[part->type]);
}

void
mw_drag_part (MwStroke *stroke)
{
  if (stroke->kind_state == NULL)
    {
      stroke->kind_state = g_new0 (Drag, 1);
      stroke->free_kind_state = drag_free;
      ((Drag *) stroke->kind_state)->reviser = mw_reviser_new (stroke->site, stroke->start);
    }

  Drag *drag = stroke->kind_state;
  MwPoint offset =
      mw_point_subtract (mw_vector_to_cell (stroke->position), mw_vector_to_cell (stroke->start));

  if (drag->reviser == NULL)
    {
      if (offset.x != 0 || offset.y != 0)
        stroke->outcome.notification = _ ("There is nothing here to move; the Select tool moves "
                                          "any piece of the map");
      return;
    }

  const MwPart *part = mw_reviser_get_part (drag->reviser);
  gboolean copies = (stroke->flags & MW_PRESS_PICK) && part->type == MW_PART_ROOM;

  offset = mw_part_limit_offset (part, offset);
  if (mw_point_equal (offset, drag->revision.offset) && !stroke->released)
    return;

  mw_stroke_rewind (stroke);
  drag->revision = (MwRevision){ copies ? MW_REVISION_COPY : MW_REVISION_MOVE, offset };
  stroke->name = name_step (part, drag->revision.type);
  if (offset.x == 0 && offset.y == 0)
    return;

  /* In a large level, the search for the route needs a thread. */
  if (stroke->released && !mw_site_is_whole_level (stroke->site))
    stroke->deferred = apply;
  else
    apply (stroke);
}

gboolean
mw_show_part (const MwStroke *stroke, const MwOverlay *overlay)
{
  const Drag *drag = stroke->kind_state;
  const MwRevision *revision = drag != NULL ? &drag->revision : &(MwRevision){ 0 };
  MwPart part = mw_site_find_part (stroke->site, stroke->start);
  g_auto (MwRegion) old = mw_site_get_region (stroke->site, &part);
  g_auto (MwRegion) moved =
      mw_region_move_to (&old, mw_point_add (mw_rect_corner (old.bounds), revision->offset));

  if (revision->refusal != NULL)
    mw_overlay_tint_region (overlay, &moved, MW_REFUSED);
  else if (drag != NULL)
    mw_overlay_outline_region (overlay, &moved);
  else
    mw_overlay_show_region (overlay, &moved);

  if (!mw_rect_encloses (mw_map_bounds (stroke->map), revision->bounds))
    mw_overlay_show_bounds (overlay, stroke->map, revision->bounds);

  return part.type != MW_PART_NONE;
}

const char *
mw_get_pointer_for_part (const MwStroke *stroke)
{
  MwPart part = mw_site_find_part (stroke->site, stroke->start);

  if (part.type == MW_PART_NONE || part.type == MW_PART_ROOM)
    return part.type == MW_PART_ROOM ? "grab" : NULL;

  return mw_part_limit_offset (&part, MW_POINT (1, 1)).x != 0 ? "ew-resize" : "ns-resize";
}
