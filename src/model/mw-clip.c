#include "mw-clip.h"

static MwClip *
new_shaped (MwMap *map, MwRegion shape)
{
  MwClip *clip = g_atomic_rc_box_new (MwClip);

  *clip = (MwClip){ map, shape };
  return clip;
}

MwClip *
mw_clip_new (MwMap *map)
{
  return new_shaped (map, MW_REGION (mw_map_bounds (map)));
}

static void
clip_clear (gpointer data)
{
  MwClip *clip = data;

  mw_map_free (clip->map);
  mw_region_clear (&clip->shape);
}

MwClip *
mw_clip_ref (MwClip *clip)
{
  return g_atomic_rc_box_acquire (clip);
}

void
mw_clip_unref (MwClip *clip)
{
  g_atomic_rc_box_release_full (clip, clip_clear);
}

MwClip *
mw_clip_copy (const MwMap *map, const MwRegion *area)
{
  MwRect bounds = area->bounds;
  MwMap *piece = mw_map_new_filled (map->kind, bounds.width, bounds.height, 0);

  for (int y = 0; y < bounds.height; y++)
    memcpy (piece->cells + y * bounds.width,
            map->cells + mw_map_index (map, MW_POINT (bounds.x, bounds.y + y)), bounds.width);

  mw_map_get_info (map)->clip_funcs->copied (piece, map, area);
  return new_shaped (piece, mw_region_move_to (area, MW_POINT (0, 0)));
}

void
mw_clip_paste (MwMap *map, const MwClip *clip, MwPoint corner)
{
  g_return_if_fail (map->kind == clip->map->kind);

  g_auto (MwRegion) placed = mw_region_move_to (&clip->shape, corner);
  g_auto (MwRegion) area = mw_region_crop (&placed, mw_map_bounds (map));

  mw_map_get_info (map)->clip_funcs->paste (map, clip->map, corner, &area);
}

void
mw_map_clear (MwMap *map, const MwRegion *area)
{
  g_auto (MwRegion) on_map = mw_region_crop (area, mw_map_bounds (map));

  mw_map_get_info (map)->clip_funcs->clear (map, &on_map);
}

void
mw_map_fill_gap (MwMap *map, const MwRegion *area)
{
  int counts[256] = { 0 };

  MW_FOR_EACH_IN_REGION (cell, area)
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      {
        MwPoint next = mw_point_step (cell, side);

        if (!mw_region_contains (area, next) && mw_map_contains (map, next))
          counts[mw_map_get (map, next)]++;
      }

  mw_map_get_info (map)->clip_funcs->fill_gap (map, area, counts);
}

MwPoint
mw_transform_cell (MwTransform transform, MwPoint size, MwPoint cell)
{
  int from_right = size.x - 1 - cell.x, from_bottom = size.y - 1 - cell.y;
  const MwPoint result[] = {
    [MW_FLIP_HORIZONTAL] = { from_right, cell.y },
    [MW_FLIP_VERTICAL] = { cell.x, from_bottom },
    [MW_ROTATE_RIGHT] = { from_bottom, cell.x },
    [MW_ROTATE_LEFT] = { cell.y, from_right },
  };

  return result[transform];
}

MwMap *
mw_map_transform (const MwMap *map, MwTransform transform)
{
  MwPoint size = { map->width, map->height };
  gboolean rotates = transform == MW_ROTATE_RIGHT || transform == MW_ROTATE_LEFT;
  MwMap *result =
      mw_map_new_filled (map->kind, rotates ? size.y : size.x, rotates ? size.x : size.y, 0);

  MW_FOR_EACH_CELL (cell, mw_map_bounds (map))
    result->cells[mw_map_index (result, mw_transform_cell (transform, size, cell))] =
        mw_map_get (map, cell);

  result->properties = mw_properties_copy (&map->properties);
  mw_map_get_info (map)->clip_funcs->transformed (result, map, transform);
  return result;
}

MwClip *
mw_clip_transform (const MwClip *clip, MwTransform transform)
{
  MwMap *result = mw_map_transform (clip->map, transform);

  if (clip->shape.mask == NULL)
    return mw_clip_new (result);

  MwPoint size = { clip->map->width, clip->map->height };
  g_autofree guint8 *mask = g_malloc0 (mw_map_area (result));

  MW_FOR_EACH_IN_REGION (cell, &clip->shape)
    mask[mw_map_index (result, mw_transform_cell (transform, size, cell))] = TRUE;

  return new_shaped (result, mw_region_from_mask (mw_map_bounds (result), mask));
}
