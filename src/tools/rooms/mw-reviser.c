#include "mw-reviser.h"

#include "mw-level-caps.h"
#include "mw-notes.h"
#include "mw-reach.h"
#include "mw-reshape.h"
#include "mw-surroundings.h"

#include <glib/gi18n.h>

struct _MwReviser
{
  MwSurroundings surroundings;
  MwReach *reach; /* of the level as it was; NULL until it is needed */
};

MwReviser *
mw_reviser_new (MwSite *site, MwVector position)
{
  if (mw_site_find_part (site, position).type == MW_PART_NONE)
    return NULL;

  MwReviser *reviser = g_new0 (MwReviser, 1);

  mw_surroundings_init (&reviser->surroundings, site, position);
  return reviser;
}

void
mw_reviser_free (MwReviser *reviser)
{
  mw_surroundings_clear (&reviser->surroundings);
  g_clear_pointer (&reviser->reach, mw_reach_free);
  g_free (reviser);
}

const MwPart *
mw_reviser_get_part (const MwReviser *reviser)
{
  return &reviser->surroundings.part;
}

static gboolean
change_part (MwRework *work, const MwPart *part, const MwRevision *revision)
{
  MwPoint offset = mw_part_limit_offset (part, revision->offset);

  if (revision->type == MW_REVISION_DELETE)
    return mw_rework_delete_room (work, part->room);
  if (revision->type == MW_REVISION_RAISE || revision->type == MW_REVISION_LOWER)
    return mw_rework_change_floor (
        work, part->room, revision->type == MW_REVISION_RAISE ? MW_FLOOR_TWO : MW_FLOOR_ONE);

  switch (part->type)
    {
    case MW_PART_WALL:
      return mw_rework_move_wall (work, part, offset);
    case MW_PART_DOOR:
      return mw_rework_move_door (work, part, offset);
    case MW_PART_CORRIDOR:
      return mw_rework_move_corridor (work, part, offset);
    default:
      return revision->type == MW_REVISION_COPY ? mw_rework_copy_room (work, part->room, offset)
                                                : mw_rework_move_room (work, part->room, offset);
    }
}

static gboolean
outgrows_limit (int old_length, int length)
{
  return length > (old_length <= MW_GAME_MAX_SIDE ? MW_GAME_MAX_SIDE : MW_MAX_LEVEL_SIDE);
}

/* Gets the bounds, in the site, of a map that holds all of @work. */
static gboolean
find_bounds (MwRework *work, MwRect *bounds)
{
  MwRect old = *bounds = work->site->level_bounds;

  MW_FOR_EACH_CELL (cell, work->site->usable)
    if (mw_map_get (work->map, cell) != MW_TILE_VOID && !mw_rect_contains (*bounds, cell))
      *bounds = mw_rect_union (*bounds, mw_rect_around (cell, 0));

  return !(outgrows_limit (old.width, bounds->width) || outgrows_limit (old.height, bounds->height))
         || mw_rework_refuse (work, _ ("The level would grow larger than the game allows"), NULL);
}

/* Writes @work into @level, after growing that to @bounds, which are in its present cells. */
static void
write_tiles (const MwRework *work, MwMap *level, MwRect bounds)
{
  MwPoint offset = mw_point_subtract (work->site->corner, mw_rect_corner (bounds));
  MwReshape growth = mw_reshape_to_bounds (bounds);

  if (!mw_rect_equal (bounds, mw_map_bounds (level)))
    mw_reshape_apply (&growth, level);

  MW_FOR_EACH_CELL (
      cell, mw_rect_intersect (mw_rect_move (work->site->usable, offset), mw_map_bounds (level)))
    {
      guint8 tile = mw_map_get (work->map, mw_point_subtract (cell, offset));

      if (tile != mw_map_get (level, cell))
        mw_map_set (level, cell, tile);
    }
}

static gboolean
keeps_reach (const MwReviser *reviser, MwRework *work, const MwRevision *revision,
             const MwMap *level)
{
  g_autoptr (MwMap) revised = mw_map_copy (level);
  MwRect changed = { 0 };

  write_tiles (work, revised, revision->bounds);
  if (revision->is_preview && mw_rect_equal (revision->bounds, mw_map_bounds (level)))
    for (guint i = 0; i < mw_map_area (level); i++)
      if (level->cells[i] != revised->cells[i])
        changed = mw_rect_union (changed, mw_rect_around (mw_map_point (level, i), 0));

  work->refusal = mw_reach_explain_loss (reviser->reach, revised, changed,
                                         revision->type == MW_REVISION_DELETE, revision->progress);
  return work->refusal == NULL;
}

/* A room that is reached by jumps has no corridor for an elevator. A raised one gets it where the
 * route lands, and a lowered one where the route takes off. */
static gboolean
add_elevators_for_jumps (const MwReviser *reviser, MwRework *work, gboolean is_raised)
{
  const GArray *route = reviser->reach->route;
  guint room = reviser->surroundings.part.room;

  for (guint i = 1; i < route->len; i++)
    {
      const MwWaypoint *to = &g_array_index (route, MwWaypoint, i), *from = to - 1;
      MwPoint inside =
                  mw_point_subtract ((is_raised ? to : from)->position.cell, work->site->corner),
              outside =
                  mw_point_subtract ((is_raised ? from : to)->position.cell, work->site->corner);

      if (to->skill > MW_SKILL_WALK && mw_labels_get_room (&work->labels, inside) == room
          && mw_labels_get_room (&work->labels, outside) != room)
        {
          mw_rework_lift_thing (work, inside);
          mw_map_set (work->map, inside, MW_TILE_ELEVATOR);
        }
    }

  return mw_rework_settle_things (work);
}

static gboolean
check_reach (MwReviser *reviser, MwRework *work, const MwRevision *revision, const MwMap *level)
{
  if (revision->is_preview && !mw_site_is_whole_level (work->site))
    return TRUE;
  if (reviser->reach == NULL)
    reviser->reach = mw_reach_new (level, MW_SKILL_CHAINED_BLASTS, revision->progress);
  if (keeps_reach (reviser, work, revision, level))
    return TRUE;

  return (revision->type == MW_REVISION_RAISE || revision->type == MW_REVISION_LOWER)
         && add_elevators_for_jumps (reviser, work, revision->type == MW_REVISION_RAISE)
         && keeps_reach (reviser, work, revision, level);
}

typedef struct
{
  const MwSurroundings *surroundings;
  MwPoint corner; /* where the site's first cell is in the level, once that has grown */
  MwPoint offset;
} RoomMove;

/* A note on one of the room's walls moves too. */
static MwPoint
follow_room (MwPoint cell, gconstpointer data)
{
  const RoomMove *move = data;
  const MwLabels *labels = &move->surroundings->site->layout->labels;
  MwPoint in_site = mw_point_subtract (cell, move->corner);
  gboolean is_wall = mw_level_get (move->surroundings->site->map, in_site) == MW_TILE_WALL;

  MW_FOR_EACH_CELL (near, mw_rect_around (in_site, is_wall ? 1 : 0))
    if (mw_labels_get_room (labels, near) == move->surroundings->part.room)
      return mw_point_add (cell, move->offset);

  return cell;
}

static gboolean
rework (MwReviser *reviser, MwRework *work, MwRevision *revision, const MwMap *level)
{
  MwRect bounds;

  if (!change_part (work, &reviser->surroundings.part, revision) || !mw_rework_connect (work))
    return FALSE;

  mw_rework_remove_idle_elevators (work);
  if (!mw_rework_settle_things (work))
    return FALSE;

  mw_surroundings_end (&reviser->surroundings, work);
  mw_rework_seal (work, reviser->surroundings.original->map, reviser->surroundings.part.room);
  if (mw_map_equal (work->map, reviser->surroundings.original->map))
    return mw_rework_refuse (work, _ ("There is no space for that here"), NULL);
  if (!find_bounds (work, &bounds))
    return FALSE;

  revision->bounds = mw_rect_move (bounds, work->site->corner);
  return check_reach (reviser, work, revision, level);
}

gboolean
mw_reviser_apply (MwReviser *reviser, MwRevision *revision, MwMap *level)
{
  const MwSurroundings *surroundings = &reviser->surroundings;
  g_auto (MwRework) work;

  mw_surroundings_begin (surroundings, &work);

  gboolean is_accepted = rework (reviser, &work, revision, level);

  revision->refusal = work.refusal;
  revision->obstacle = mw_rect_move (work.obstacle, surroundings->site->corner);
  if (!is_accepted)
    {
      revision->bounds = mw_map_bounds (level);
      return FALSE;
    }

  MwRect bounds = revision->is_preview ? mw_map_bounds (level) : revision->bounds;
  RoomMove move = { surroundings,
                    mw_point_subtract (surroundings->site->corner, mw_rect_corner (bounds)),
                    revision->offset };

  write_tiles (&work, level, bounds);
  if (revision->type == MW_REVISION_MOVE && surroundings->part.type == MW_PART_ROOM)
    mw_level_move_notes (level, follow_room, &move);

  return TRUE;
}
