#include "mw-stamp-file.h"

#include "mw-encode.h"
#include "mw-maze.h"

#include <glib/gi18n.h>

const char *
mw_stamp_get_extension (MwKind kind)
{
  return mw_format_for_kind (kind)->extension;
}

gboolean
mw_stamp_check_size (MwRect area, GError **error)
{
  if (MAX (area.width, area.height) <= MW_MAX_STAMP_SIDE)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
               _ ("A stamp can be at most %d cells a side"), MW_MAX_STAMP_SIDE);
  return FALSE;
}

GBytes *
mw_stamp_encode (const MwClip *clip, GError **error)
{
  const MwMap *piece = clip->map;

  if (!mw_stamp_check_size (mw_map_bounds (piece), error))
    return NULL;

  g_autoptr (MwMap) map =
      piece->kind == MW_KIND_MAZE
          ? mw_map_new (MW_KIND_MAZE, piece->width + 2, piece->height + 2)
          : mw_map_new_filled (MW_KIND_LEVEL, piece->width, piece->height, MW_SEE_THROUGH);

  if (piece->kind == MW_KIND_MAZE)
    mw_clip_paste (map, clip, MW_POINT (1, 1));
  else
    MW_FOR_EACH_IN_REGION (cell, &clip->shape)
      mw_map_set (map, cell, mw_map_get (piece, cell));

  return mw_encode (map, &(MwTarget){ mw_format_for_kind (map->kind) }, NULL, NULL, error);
}

/* Whether one can walk all the way round just inside the outer wall. */
static gboolean
has_margin (const MwMap *maze)
{
  MwPoint cell = { 0, 0 };

  for (MwSide turn = 0; turn < MW_N_SIDES; turn++)
    {
      MwSide side = (MW_SIDE_RIGHT + turn) % MW_N_SIDES;

      for (; !mw_maze_is_outer (maze, cell, side); cell = mw_point_step (cell, side))
        if (mw_maze_has_wall (maze, cell, side))
          return FALSE;
    }

  return MIN (maze->width, maze->height) > 2;
}

static MwRegion
find_shape (const MwMap *map)
{
  if (map->kind == MW_KIND_MAZE)
    return MW_REGION (mw_rect_grow (mw_map_bounds (map), has_margin (map) ? -1 : 0));

  g_autofree guint8 *mask = g_malloc (mw_map_area (map));

  for (gsize i = 0; i < mw_map_area (map); i++)
    mask[i] = map->cells[i] != MW_SEE_THROUGH;

  return mw_region_from_mask (mw_map_bounds (map), mask);
}

MwClip *
mw_stamp_decode (GBytes *bytes, const char *filename, MwProgress *progress, GError **error)
{
  /* A piece of a level can look like a maze, or like nothing. */
  g_autoptr (MwOriginal) original =
      g_str_has_suffix (filename, ".dqm")
          ? mw_original_read_as (bytes, &mw_format_dqm, progress, error)
          : mw_original_read (bytes, filename, progress, error);

  if (original == NULL)
    return NULL;

  g_auto (MwRegion) shape = find_shape (original->map);

  if (mw_region_is_empty (&shape))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("All of its tiles are see-through"));
  else if (mw_stamp_check_size (shape.bounds, error))
    return mw_clip_copy (original->map, &shape);

  return NULL;
}
