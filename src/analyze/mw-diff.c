#include "mw-diff.h"

#include "mw-clip.h"
#include "mw-error.h"
#include "mw-flood.h"
#include "mw-grid.h"
#include "mw-notes.h"
#include "mw-reshape.h"

#include <glib/gi18n.h>

/* The alignment of two maps of different sizes compares about this many cells at each offset. */
#define SAMPLES 1024
#define MAX_OFFSETS_PER_AXIS 64

static int
count_matches (const MwMap *old, const MwMap *map, MwPoint offset)
{
  /* A step that shares no factor with most widths does not keep to one column. */
  gsize step = mw_map_area (old) / SAMPLES | 1;
  int matches = 0;

  for (gsize i = 0; i < mw_map_area (old); i += step)
    {
      MwPoint cell = mw_point_add (mw_map_point (old, i), offset);

      matches += mw_map_contains (map, cell) && mw_map_get (map, cell) == old->cells[i];
    }

  return matches;
}

/* A large change of size is tried only at the start, in the middle and at the end. */
static int
get_next_offset (int offset, int growth)
{
  if (ABS (growth) <= MAX_OFFSETS_PER_AXIS)
    return offset + 1;

  return offset < growth / 2 ? growth / 2 : MAX (offset + 1, MAX (growth, 0));
}

/* Returns how far the content of @old has most likely moved when it was resized to @map. */
static MwPoint
align (const MwMap *old, const MwMap *map)
{
  MwPoint growth = { map->width - old->width, map->height - old->height }, best = { 0, 0 };
  int most = count_matches (old, map, best);

  for (int y = MIN (growth.y, 0); y <= MAX (growth.y, 0); y = get_next_offset (y, growth.y))
    for (int x = MIN (growth.x, 0); x <= MAX (growth.x, 0); x = get_next_offset (x, growth.x))
      {
        int matches = count_matches (old, map, MW_POINT (x, y));

        if (matches > most)
          {
            most = matches;
            best = MW_POINT (x, y);
          }
      }

  return best;
}

/* Marks the tile of each note of @map that @other does not have. */
static void
mark_notes (const MwMap *map, const MwMap *other, guint8 *differs)
{
  g_autoptr (GArray) notes = mw_level_list_notes (map);
  g_autoptr (GArray) others = mw_level_list_notes (other);

  for (guint i = 0; i < notes->len; i++)
    {
      const MwNote *note = &g_array_index (notes, MwNote, i);
      gboolean is_shared = FALSE;

      for (guint k = 0; k < others->len && !is_shared; k++)
        is_shared = mw_point_equal (note->cell, g_array_index (others, MwNote, k).cell)
                    && g_str_equal (note->text, g_array_index (others, MwNote, k).text);
      if (!is_shared && mw_map_contains (map, note->cell))
        differs[mw_map_index (map, note->cell)] = TRUE;
    }
}

/* Gets where the start or the end was and where it is, if it is in both maps. */
static gboolean
find_mark_in_both (const MwMap *old, const MwMap *map, MwRole role, MwPoint cells[2])
{
  const MwClipFuncs *funcs = mw_map_get_info (map)->clip_funcs;

  if (funcs == NULL)
    {
      cells[0] = mw_maze_get_mark (old, role).cell;
      cells[1] = mw_maze_get_mark (map, role).cell;
      return mw_maze_get_mark (old, role).type != MW_MARK_NONE
             && mw_maze_get_mark (map, role).type != MW_MARK_NONE;
    }

  return funcs->find_mark (old, role, &cells[0]) && funcs->find_mark (map, role, &cells[1]);
}

static guint8 *
find_differences (const MwMap *old, const MwMap *map)
{
  guint8 *differs = g_malloc0 (mw_map_area (map));

  for (gsize i = 0; i < mw_map_area (map); i++)
    differs[i] = old->cells[i] != map->cells[i];

  mark_notes (map, old, differs);
  mark_notes (old, map, differs);
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      const MwMark marks[] = { old->properties.marks[role], map->properties.marks[role] };

      for (int i = 0; i < 2 && !mw_mark_equal (marks[0], marks[1]); i++)
        if (marks[i].type != MW_MARK_NONE)
          differs[mw_map_index (map, marks[i].cell)] = TRUE;
    }

  return differs;
}

static MwRegion
new_part (const MwMap *map, const GArray *cells, const guint8 *differs)
{
  MwRect bounds = { 0 };

  MW_FOR_EACH_POINT (cell, cells)
    if (!mw_rect_contains (bounds, *cell))
      bounds = mw_rect_union (bounds, mw_rect_around (*cell, 0));

  g_autofree guint8 *mask = g_malloc0 (mw_rect_area (bounds));

  MW_FOR_EACH_POINT (cell, cells)
    mask[mw_rect_index (bounds, *cell)] = differs[mw_map_index (map, *cell)];

  return mw_region_from_mask (bounds, mask);
}

/* Does for any grid what mw_mask_take_component() does for squares. */
static gboolean
take_grid_component (guint8 *mask, const MwMap *maze, MwPoint start, GArray *cells)
{
  if (!mask[mw_map_index (maze, start)])
    return FALSE;

  mask[mw_map_index (maze, start)] = FALSE;
  g_array_append_val (g_array_set_size (cells, 0), start);
  for (guint i = 0; i < cells->len; i++)
    for (int side = mw_grid_count_sides (maze, g_array_index (cells, MwPoint, i)) - 1; side >= 0;
         side--)
      {
        MwPoint next = mw_grid_get_neighbour (maze, g_array_index (cells, MwPoint, i), side);

        if (mw_map_contains (maze, next) && mask[mw_map_index (maze, next)])
          {
            mask[mw_map_index (maze, next)] = FALSE;
            g_array_append_val (cells, next);
          }
      }

  return TRUE;
}

static gboolean
add_parts (MwDiff *diff, const MwMap *map, MwProgress *progress, GError **error)
{
  g_autofree guint8 *differs = find_differences (diff->old, map);
  g_autofree guint8 *near = g_malloc0 (mw_map_area (map));
  g_autoptr (GArray) cells = mw_cell_list_new ();
  gboolean is_lattice = mw_map_get_info (map)->pitch > 0;

  diff->cells = mw_region_from_mask (mw_map_bounds (map), differs);

  /* On a lattice, a change also covers the cells to its right and below, which bridges a gap. */
  for (gsize i = 0; i < mw_map_area (map); i++)
    if (differs[i])
      {
        MwPoint corner = mw_map_point (map, i);

        MW_FOR_EACH_CELL (cell, MW_RECT (corner.x, corner.y, 1 + is_lattice, 1 + is_lattice))
          if (mw_map_contains (map, cell))
            near[mw_map_index (map, cell)] = TRUE;
      }

  for (int y = 0; y < map->height; y++)
    {
      MW_FOR_EACH_CELL (start, MW_RECT (0, y, map->width, 1))
        if (is_lattice ? mw_mask_take_component (near, mw_map_bounds (map), start, TRUE, cells)
                       : take_grid_component (near, map, start, cells))
          {
            MwRegion part = new_part (map, cells, differs);

            g_array_append_val (diff->parts, part);
          }

      if (!mw_progress_report (progress, y, map->height, error))
        return FALSE;
    }

  return TRUE;
}

/* A start or an end that has moved is one change, so that reverting it leaves exactly one. */
static void
join_moved_marks (MwDiff *diff, const MwMap *map)
{
  MwPoint cells[2];

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      if (!find_mark_in_both (diff->old, map, role, cells))
        continue;

      int a = mw_diff_find_part (diff, cells[0]), b = mw_diff_find_part (diff, cells[1]);

      if (a == b || a < 0 || b < 0)
        continue;

      MwRegion *first = &g_array_index (diff->parts, MwRegion, MIN (a, b));

      mw_region_take (first,
                      mw_region_add (first, &g_array_index (diff->parts, MwRegion, MAX (a, b))));
      g_array_remove_index (diff->parts, MAX (a, b));
    }
}

static gboolean
do_attributes_differ (const MwMap *old, const MwMap *map)
{
  MwMap without_notes[] = { { .properties = mw_properties_copy (&old->properties) },
                            { .properties = mw_properties_copy (&map->properties) } };

  mw_level_remove_notes (&without_notes[0]);
  mw_level_remove_notes (&without_notes[1]);

  gboolean differ = !mw_attributes_equal (without_notes[0].properties.attributes,
                                          without_notes[1].properties.attributes);

  mw_properties_clear (&without_notes[0].properties);
  mw_properties_clear (&without_notes[1].properties);
  return differ;
}

MwDiff *
mw_diff_new (const MwMap *old, const MwMap *map, MwProgress *progress, GError **error)
{
  if (mw_map_get_info (map)->clip_funcs == NULL
      && !mw_rect_equal (mw_map_bounds (old), mw_map_bounds (map)))
    {
      mw_fail (error, MW_ERROR_INPUT, _ ("The maze had another size, so it cannot be compared"));
      return NULL;
    }

  g_autoptr (MwDiff) diff = g_atomic_rc_box_new (MwDiff);
  MwPoint offset = align (old, map);
  MwReshape resize = mw_reshape_to_bounds (MW_RECT (-offset.x, -offset.y, map->width, map->height));

  *diff = (MwDiff){ mw_map_copy (old), g_array_new (FALSE, FALSE, sizeof (MwRegion)),
                    MW_POINT (old->width, old->height), do_attributes_differ (old, map) };
  g_array_set_clear_func (diff->parts, (GDestroyNotify) mw_region_clear);
  if (!mw_rect_equal (resize.bounds, mw_map_bounds (old)))
    mw_reshape_apply (&resize, diff->old);
  if (!add_parts (diff, map, progress, error))
    return NULL;

  join_moved_marks (diff, map);
  return g_steal_pointer (&diff);
}

MwDiff *
mw_diff_ref (MwDiff *diff)
{
  return g_atomic_rc_box_acquire (diff);
}

static void
clear_diff (gpointer diff)
{
  mw_map_free (((MwDiff *) diff)->old);
  g_array_unref (((MwDiff *) diff)->parts);
  mw_region_clear (&((MwDiff *) diff)->cells);
}

void
mw_diff_unref (MwDiff *diff)
{
  g_atomic_rc_box_release_full (diff, clear_diff);
}

int
mw_diff_find_part (const MwDiff *diff, MwPoint cell)
{
  for (int reach = 0; reach <= 1; reach++)
    for (guint i = 0; i < diff->parts->len; i++)
      {
        const MwRegion *part = &g_array_index (diff->parts, MwRegion, i);

        MW_FOR_EACH_CELL (near, mw_rect_intersect (mw_rect_around (cell, reach), part->bounds))
          if (mw_region_contains (part, near))
            return (int) i;
      }

  return -1;
}

/* Gives each tile of @part that has a note in @source the note that it has in @old, if any. */
static void
revert_notes (const MwMap *old, const MwRegion *part, const MwMap *source, MwMap *map)
{
  g_autoptr (GArray) notes = mw_level_list_notes (source);

  for (guint i = 0; i < notes->len; i++)
    {
      MwPoint cell = g_array_index (notes, MwNote, i).cell;
      g_autofree char *text = mw_level_dup_note (old, cell);

      if (mw_region_contains (part, cell))
        mw_level_set_note (map, cell, text != NULL ? text : "", NULL);
    }
}

static gboolean
is_mark_in (MwMark mark, const MwRegion *part)
{
  return mark.type != MW_MARK_NONE && mw_region_contains (part, mark.cell);
}

void
mw_diff_revert (const MwDiff *diff, guint index, MwMap *map)
{
  const MwRegion *part = &g_array_index (diff->parts, MwRegion, index);
  MwMap *reverted = mw_map_copy (map);

  MW_FOR_EACH_IN_REGION (cell, part)
    reverted->cells[mw_map_index (map, cell)] = mw_map_get (diff->old, cell);

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (is_mark_in (diff->old->properties.marks[role], part)
        || is_mark_in (map->properties.marks[role], part))
      reverted->properties.marks[role] = diff->old->properties.marks[role];

  revert_notes (diff->old, part, map, reverted);
  revert_notes (diff->old, part, diff->old, reverted);
  if (mw_map_get_info (map)->normalize != NULL)
    mw_map_get_info (map)->normalize (reverted);
  mw_map_replace (map, reverted, MW_POINT (0, 0));
}
