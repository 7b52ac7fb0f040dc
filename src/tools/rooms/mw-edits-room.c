/* These edits raise, lower, duplicate and delete a room. */

#include "mw-error.h"
#include "mw-room-tools.h"

#include <glib/gi18n.h>

/* A duplicate is tried at these distances from its original, in tiles between their grounds. */
static const int gaps[] = { 4, 3, 2, 6, 9, 13 };

typedef struct
{
  MwEdit edit;
  MwPoint cell;
  MwRevisionType type;
} RoomEdit;

/* A place inside the map is preferred to one for which the map has to grow. */
static gboolean
duplicate (MwReviser *reviser, MwRect extent, MwRevision *revision, MwMap *level)
{
  static const MwSide sides[] = { MW_SIDE_RIGHT, MW_SIDE_BOTTOM, MW_SIDE_LEFT, MW_SIDE_TOP };

  for (int may_grow = FALSE; may_grow <= TRUE; may_grow++)
    for (guint i = 0; i < G_N_ELEMENTS (gaps) * MW_N_SIDES; i++)
      {
        MwSide side = sides[i % MW_N_SIDES];
        int length = mw_side_is_vertical (side) ? extent.width : extent.height;

        revision->offset = mw_point_advance (MW_POINT (0, 0), side, length + gaps[i / MW_N_SIDES]);
        if (mw_rect_encloses (mw_map_bounds (level),
                              mw_rect_grow (mw_rect_move (extent, revision->offset), 1))
                != may_grow
            && mw_reviser_apply (reviser, revision, level))
          return TRUE;
      }

  revision->refusal = _ ("There is no free place beside this room; drag it with Ctrl instead");
  return FALSE;
}

static gboolean
run (MwEdit *edit, MwMap *level, MwProgress *progress, GError **error)
{
  const RoomEdit *self = (RoomEdit *) edit;
  MwVector position = { self->cell.x + 0.5, self->cell.y + 0.5 };
  g_autoptr (MwSite) site = mw_site_new (level, self->cell, NULL);
  MwPart part = mw_site_find_part (site, position);
  MwRevision revision = { self->type, .progress = progress };

  if (part.type != MW_PART_ROOM && part.type != MW_PART_WALL)
    return mw_fail (error, MW_ERROR_INPUT, _ ("Point at a room first"));

  /* A wall stands for its room. */
  MwPoint inside = mw_point_add (part.cell, site->corner);
  g_autoptr (MwReviser) reviser = mw_reviser_new (site, MW_VECTOR (inside.x + 0.5, inside.y + 0.5));
  MwRect extent = mw_rect_move (mw_layout_get_room (site->layout, part.room)->extent, site->corner);

  if (self->type == MW_REVISION_COPY ? !duplicate (reviser, extent, &revision, level)
                                     : !mw_reviser_apply (reviser, &revision, level))
    return mw_fail (error, MW_ERROR_INPUT, "%s", revision.refusal);

  edit->outcome.motion.shift = MW_POINT (-revision.bounds.x, -revision.bounds.y);
  if (self->type == MW_REVISION_DELETE)
    edit->outcome.notification = _ ("Deleted the room with its things and corridors");
  return TRUE;
}

MwEdit *
mw_edit_new_revise_room (const MwMap *level, MwFloors floors, MwPoint cell, MwRevisionType type)
{
  static const char *const labels[] = {
    [MW_REVISION_COPY] = N_ ("Duplicate Room"),
    [MW_REVISION_RAISE] = N_ ("Raise Room"),
    [MW_REVISION_LOWER] = N_ ("Lower Room"),
    [MW_REVISION_DELETE] = N_ ("Delete Room"),
  };
  /* The layout and the route are each found more than once. */
  const RoomEdit self = { { _ (labels[type]), 16 * mw_map_area (level), run, .floors = floors },
                          cell,
                          type };

  return MW_EDIT_NEW (self);
}

static gboolean
remove_thing (MwEdit *edit, MwMap *level, MwProgress *progress, GError **error)
{
  mw_level_remove_thing (level, ((RoomEdit *) edit)->cell);
  return TRUE;
}

MwEdit *
mw_edit_new_delete_at (const MwMap *level, MwFloors floors, MwPoint cell)
{
  const RoomEdit self = { { _ ("Delete"), 0, remove_thing, .floors = floors }, cell };

  return mw_thing_lookup (mw_map_get (level, cell)) != NULL
             ? MW_EDIT_NEW (self)
             : mw_edit_new_revise_room (level, floors, cell, MW_REVISION_DELETE);
}
