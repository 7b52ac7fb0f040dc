#include "mw-map.h"

#include "mw-error.h"
#include "mw-grid-maze.h"
#include "mw-journal.h"
#include "mw-level.h"
#include "mw-maze.h"

#include <glib/gi18n.h>

#define MAX_RECORDED_CELLS (1 << 18)

static const MwKindInfo book_kind = {
  .name = "book",
  .noun = N_ ("a book"),
  .title = N_ ("Book"),
  .plural = N_ ("Books"),
  .untitled = N_ ("Untitled Book"),
  .max_side = 1,
};

const MwKindInfo *
mw_kind_get_info (MwKind kind)
{
  static const MwKindInfo *const kinds[MW_N_KINDS] = {
    [MW_KIND_MAZE] = &mw_maze_kind,
    [MW_KIND_LEVEL] = &mw_level_kind,
    [MW_KIND_GRID_MAZE] = &mw_grid_maze_kind,
    [MW_KIND_BOOK] = &book_kind,
  };

  return kinds[kind];
}

gboolean
mw_kind_check_size (MwKind kind, gint64 width, gint64 height, GError **error)
{
  const MwKindInfo *info = mw_kind_get_info (kind);

  if (width < 1 || height < 1)
    return mw_fail (error, MW_ERROR_LIMIT, _ ("A map must be at least 1 × 1"));
  if (width <= info->max_side && height <= info->max_side)
    return TRUE;

  g_autofree char *size =
      g_strdup_printf ("%" G_GINT64_FORMAT " × %" G_GINT64_FORMAT, width, height);

  return mw_fail (error, MW_ERROR_LIMIT, _ ("%s is too large; the limit is %d × %d for %s"), size,
                  info->max_side, info->max_side, _ (info->noun));
}

MwMap *
mw_map_new_filled (MwKind kind, int width, int height, guint8 value)
{
  MwMap *map = g_new (MwMap, 1);

  *map = (MwMap){ .kind = kind, .width = width, .height = height };
  map->cells = mw_malloc_cells_filled (mw_map_area (map), value);
  return map;
}

MwMap *
mw_map_new (MwKind kind, int width, int height)
{
  const MwKindInfo *info = mw_kind_get_info (kind);
  MwMap *map = mw_map_new_filled (kind, width, height, info->blank);

  info->init (map);
  return map;
}

MwMap *
mw_map_copy (const MwMap *map)
{
  MwMap *copy = g_memdup2 (map, sizeof *map);

  copy->cells = memcpy (mw_malloc_cells (mw_map_area (map)), map->cells, mw_map_area (map));
  copy->properties = mw_properties_copy (&map->properties);
  copy->journal = NULL;
  return copy;
}

void
mw_map_free (MwMap *map)
{
  mw_properties_clear (&map->properties);
  g_free (map->cells);
  g_free (map);
}

gboolean
mw_map_equal (const MwMap *a, const MwMap *b)
{
  return a->kind == b->kind && a->width == b->width && a->height == b->height
         && mw_properties_equal (&a->properties, &b->properties)
         && memcmp (a->cells, b->cells, mw_map_area (a)) == 0;
}

void
mw_map_set (MwMap *map, MwPoint cell, guint8 value)
{
  g_return_if_fail (mw_map_contains (map, cell));

  if (mw_map_get (map, cell) == value)
    return;

  if (map->journal != NULL)
    mw_journal_record_cell (map->journal, map, cell);
  map->cells[mw_map_index (map, cell)] = value;
}

static gboolean
rows_differ (const MwMap *map, const MwMap *other, int y)
{
  return memcmp (map->cells + y * map->width, other->cells + y * map->width, map->width) != 0;
}

/* Recording a cell takes four bytes, so if over a quarter differ, the whole grid is the smaller
 * record. On a large map it is the faster one long before that. */
static gboolean
differs_little (const MwMap *map, const MwMap *other)
{
  gsize differences = 0, limit = MIN (mw_map_area (map) / 4, MAX_RECORDED_CELLS);

  if (map->width != other->width || map->height != other->height)
    return FALSE;

  for (int y = 0; y < map->height && differences <= limit; y++)
    if (rows_differ (map, other, y))
      for (int x = 0; x < map->width; x++)
        differences += mw_map_get (map, MW_POINT (x, y)) != mw_map_get (other, MW_POINT (x, y));

  return differences <= limit;
}

void
mw_map_replace (MwMap *map, MwMap *other, MwPoint shift)
{
  g_return_if_fail (map->kind == other->kind);

  if (shift.x == 0 && shift.y == 0 && differs_little (map, other))
    {
      for (int y = 0; y < map->height; y++)
        if (rows_differ (map, other, y))
          MW_FOR_EACH_CELL (cell, MW_RECT (0, y, map->width, 1))
            mw_map_set (map, cell, mw_map_get (other, cell));
    }
  else
    {
      if (map->journal != NULL)
        mw_journal_record_grid (map->journal, map, shift);
      else
        g_free (map->cells);

      map->cells = g_steal_pointer (&other->cells);
      map->width = other->width;
      map->height = other->height;
    }

  mw_properties_clear (&map->properties);
  map->properties = mw_properties_copy (&other->properties);
  mw_map_free (other);
}

void
mw_map_copy_attributes (MwMap *map, const MwMap *from)
{
  mw_properties_clear (&map->properties);
  map->properties.attributes = mw_properties_copy (&from->properties).attributes;
  map->properties.file_fixes = from->properties.file_fixes;
}

gboolean
mw_mark_equal (MwMark a, MwMark b)
{
  return a.type == b.type && (a.type == MW_MARK_NONE || mw_point_equal (a.cell, b.cell))
         && (a.type != MW_MARK_DOOR || a.side == b.side);
}

MwProperties
mw_properties_copy (const MwProperties *properties)
{
  if (properties->attributes != NULL)
    g_ptr_array_ref (properties->attributes);
  if (properties->book != NULL)
    g_atomic_rc_box_acquire (properties->book);

  return *properties;
}

gboolean
mw_properties_equal (const MwProperties *a, const MwProperties *b)
{
  return a->grid == b->grid && mw_mark_equal (a->marks[MW_START], b->marks[MW_START])
         && mw_mark_equal (a->marks[MW_END], b->marks[MW_END])
         && mw_attributes_equal (a->attributes, b->attributes) && a->file_fixes == b->file_fixes
         && (a->book == b->book
             || (a->book != NULL && b->book != NULL && a->book->equal (a->book, b->book)));
}

void
mw_properties_clear (MwProperties *properties)
{
  g_clear_pointer (&properties->attributes, g_ptr_array_unref);
  if (properties->book != NULL)
    g_atomic_rc_box_release_full (properties->book, properties->book->clear);
  properties->book = NULL;
}
