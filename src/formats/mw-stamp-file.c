#include "mw-stamp-file.h"

#include "mw-encode.h"
#include "mw-grid.h"
#include "mw-maze.h"

#include <glib/gi18n.h>

gboolean
mw_stamp_check_size (MwRect area, GError **error)
{
  if (MAX (area.width, area.height) <= MW_MAX_STAMP_SIDE)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
               _ ("A stamp can be at most %d cells a side"), MW_MAX_STAMP_SIDE);
  return FALSE;
}

static MwMap *
wrap_maze (const MwClip *clip)
{
  MwMap *maze = mw_map_new (MW_KIND_MAZE, clip->map->width + 2, clip->map->height + 2);

  mw_clip_paste (maze, clip, MW_POINT (1, 1));
  return maze;
}

static MwMap *
wrap_level (const MwClip *clip)
{
  MwMap *level =
      mw_map_new_filled (MW_KIND_LEVEL, clip->map->width, clip->map->height, MW_SEE_THROUGH);

  MW_FOR_EACH_IN_REGION (cell, &clip->shape)
    mw_map_set (level, cell, mw_map_get (clip->map, cell));
  return level;
}

/* Returns whether one can walk all the way round just inside the outer wall. */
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
find_maze_shape (const MwMap *maze)
{
  return MW_REGION (mw_rect_grow (mw_map_bounds (maze), has_margin (maze) ? -1 : 0));
}

static MwRegion
find_level_shape (const MwMap *map)
{
  g_autofree guint8 *mask = g_malloc (mw_map_area (map));

  for (gsize i = 0; i < mw_map_area (map); i++)
    mask[i] = map->cells[i] != MW_SEE_THROUGH;

  return mw_region_from_mask (mw_map_bounds (map), mask);
}

/* A kind of map without an entry has no stamps. */
static const struct
{
  MwMap *(*wrap) (const MwClip *clip);       /* makes the map that stores a stamp */
  MwRegion (*find_shape) (const MwMap *map); /* finds the stamp in such a map */
} kinds[MW_N_KINDS] = {
  [MW_KIND_MAZE] = { wrap_maze, find_maze_shape },
  [MW_KIND_LEVEL] = { wrap_level, find_level_shape },
};

static gboolean
check_kind (const MwMap *map, GError **error)
{
  return kinds[map->kind].wrap != NULL
         || mw_fail (error, MW_ERROR_INPUT, _ ("A stamp cannot hold %s"),
                     _ (mw_map_get_noun (map)));
}

GBytes *
mw_stamp_encode (const MwClip *clip, GError **error)
{
  if (!check_kind (clip->map, error) || !mw_stamp_check_size (mw_map_bounds (clip->map), error))
    return NULL;

  g_autoptr (MwMap) map = kinds[clip->map->kind].wrap (clip);

  return mw_encode (map, &(MwTarget){ mw_format_for_kind (map->kind) }, NULL, NULL, error);
}

MwClip *
mw_stamp_decode (GBytes *bytes, const char *filename, MwProgress *progress, GError **error)
{
  /* A piece of a level can look like a maze or like no format, so the extension decides. */
  g_autoptr (MwSourceFile) source =
      g_str_has_suffix (filename, ".dqm")
          ? mw_source_file_read_as (bytes, &mw_format_dqm, progress, error)
          : mw_source_file_read (bytes, filename, progress, error);

  if (source == NULL || !check_kind (source->map, error))
    return NULL;

  g_auto (MwRegion) shape = kinds[source->map->kind].find_shape (source->map);

  if (mw_region_is_empty (&shape))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("All of its tiles are see-through"));
  else if (mw_stamp_check_size (shape.bounds, error))
    return mw_clip_copy (source->map, &shape);

  return NULL;
}
