#include "mw-floating.h"

MwFloating *
mw_floating_put (MwMap *map, MwClip *piece, MwPoint corner, const MwPoint *pivot)
{
  MwRect area = { corner.x, corner.y, piece->map->width, piece->map->height };
  /* In a maze the neighbouring cells share the piece's walls, so they are saved too. */
  MwRect covered = mw_rect_intersect (mw_rect_grow (area, 1), mw_map_bounds (map));
  MwFloating *floating = g_atomic_rc_box_new (MwFloating);

  *floating = (MwFloating){
    .piece = mw_clip_ref (piece),
    .corner = corner,
    .pivot = pivot != NULL ? *pivot : MW_POINT (2 * area.x + area.width, 2 * area.y + area.height),
    .under = mw_rect_is_empty (covered) ? NULL : mw_clip_copy (map, &MW_REGION (covered)),
    .under_corner = mw_rect_corner (covered),
    .map_bounds = mw_map_bounds (map),
  };
  mw_clip_paste (map, piece, corner);
  return floating;
}

static void
uncover (MwMap *map, const MwFloating *floating)
{
  const MwMap *under = floating->under->map;
  MwPoint corner = floating->under_corner;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (under))
    mw_map_set (map, mw_point_add (corner, cell), mw_map_get (under, cell));

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (floating->piece->map->properties.marks[role].type != MW_MARK_NONE)
      map->properties.marks[role].type = MW_MARK_NONE;
}

MwClip *
mw_floating_lift (MwMap *map, const MwFloating *floating, const MwRegion *selection, gboolean stays)
{
  MwClip *piece = floating != NULL ? mw_clip_ref (floating->piece) : mw_clip_copy (map, selection);

  if (!stays && floating != NULL)
    uncover (map, floating);
  else if (!stays)
    mw_map_fill_gap (map, selection);

  return piece;
}

MwRegion
mw_floating_get_region (const MwFloating *floating)
{
  g_auto (MwRegion) placed = mw_region_move_to (&floating->piece->shape, floating->corner);

  return mw_region_crop (&placed, floating->map_bounds);
}

static void
clear (gpointer data)
{
  MwFloating *floating = data;

  mw_clip_unref (floating->piece);
  g_clear_pointer (&floating->under, mw_clip_unref);
}

MwFloating *
mw_floating_ref (MwFloating *floating)
{
  return floating != NULL ? g_atomic_rc_box_acquire (floating) : NULL;
}

void
mw_floating_unref (MwFloating *floating)
{
  if (floating != NULL)
    g_atomic_rc_box_release_full (floating, clear);
}
