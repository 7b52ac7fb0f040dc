/* Opens a file that has just been written, and names how it differs from its map. */

#include "mw-read-back.h"

#include "mw-maze.h"
#include "mw-reshape.h"
#include "mw-source-file.h"

#include <glib/gi18n.h>

static void
compare_marks (const MwMap *maze, const MwMap *reread, GPtrArray *losses)
{
  static const char *const lost[] = {
    N_ ("The start is lost: this format cannot mark it where it is"),
    N_ ("The end is lost: this format cannot mark it where it is")
  };
  static const char *const invented[] = { N_ ("A gap in the outer wall will be read as the start"),
                                          N_ ("A gap in the outer wall will be read as the end") };
  const MwMark *was = maze->properties.marks, *is = reread->properties.marks;

  if (mw_properties_equal (&maze->properties, &reread->properties))
    return;

  if (mw_mark_equal (was[MW_START], is[MW_END]) && mw_mark_equal (was[MW_END], is[MW_START]))
    {
      mw_warnings_add (losses, MW_NOWHERE,
                       _ ("Start and end change places: this format does not say which is which"));
      return;
    }

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (!mw_mark_equal (was[role], is[role]))
      mw_warnings_add (losses, MW_NOWHERE, "%s",
                       _ (was[role].type != MW_MARK_NONE ? lost[role] : invented[role]));
}

static int
count_closed_holes (const MwMap *maze, const MwMap *reread)
{
  int closed = 0;

  for (int i = 0; i < mw_maze_count_outer_walls (maze); i++)
    {
      MwMark wall = mw_maze_get_outer_wall (maze, i);

      closed += !mw_maze_has_wall (maze, wall.cell, wall.side)
                && mw_maze_shows_wall (reread, wall.cell, wall.side);
    }

  return closed;
}

/* Only the walls between open cells count. */
static gboolean
has_same_inner_walls (const MwMap *maze, const MwMap *reread)
{
  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM; side++)
      if (mw_maze_has_wall (maze, cell, side) != mw_maze_has_wall (reread, cell, side)
          && mw_maze_is_inner (maze, cell, side))
        return FALSE;

  return TRUE;
}

static void
compare_cell_types (const MwMap *maze, const MwMap *reread, GPtrArray *losses)
{
  static const char *const changes[] = {
    N_ ("Some open cells will be read as solid or outside"),
    N_ ("Solid cells are lost: this format cannot hold them here"),
    N_ ("Outside cells are lost: this format cannot hold them here")
  };
  gboolean changed[G_N_ELEMENTS (changes)] = { FALSE };

  for (gsize i = 0; i < mw_map_area (maze); i++)
    changed[(maze->cells[i] & MW_CELL_TYPES) / MW_CELL_SOLID] |=
        ((maze->cells[i] ^ reread->cells[i]) & MW_CELL_TYPES) != 0;

  for (guint type = 0; type < G_N_ELEMENTS (changes); type++)
    if (changed[type])
      mw_warnings_add (losses, MW_NOWHERE, "%s", _ (changes[type]));
}

static MwFidelity
compare_same_size (const MwMap *maze, const MwMap *reread, GPtrArray *losses)
{
  if (mw_map_equal (maze, reread))
    return MW_FIDELITY_WHOLE;
  if (!has_same_inner_walls (maze, reread))
    return MW_FIDELITY_NONE;

  guint known = losses->len;
  int closed = count_closed_holes (maze, reread);

  compare_marks (maze, reread, losses);
  compare_cell_types (maze, reread, losses);
  if (closed > 0)
    mw_warnings_add (losses, MW_NOWHERE,
                     ngettext ("%d hole in the outer wall is closed",
                               "%d holes in the outer wall are closed", closed),
                     closed);

  return losses->len > known ? MW_FIDELITY_WALLS : MW_FIDELITY_NONE;
}

/* Nothing is drawn for outside cells, so a margin of them is not read. */
static MwMap *
crop_to_outline (const MwMap *maze)
{
  MwRect outline = { 0 };

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    if (mw_maze_get_cell_type (maze, cell) != MW_CELL_OUTSIDE)
      outline = mw_rect_union (outline, MW_RECT (cell.x, cell.y, 1, 1));

  MwMap *cropped = mw_map_copy (maze);
  MwReshape crop = mw_reshape_to_bounds (outline);

  if (outline.width > 0)
    mw_reshape_apply (&crop, cropped);

  return cropped;
}

static gboolean
is_same_size (const MwMap *a, const MwMap *b)
{
  return a->width == b->width && a->height == b->height;
}

static MwFidelity
compare_mazes (const MwMap *map, const MwMap *reread, GPtrArray *losses)
{
  if (is_same_size (map, reread))
    return compare_same_size (map, reread, losses);

  g_autoptr (MwMap) cropped = crop_to_outline (map);

  if (!is_same_size (cropped, reread)
      || compare_same_size (cropped, reread, losses) == MW_FIDELITY_NONE)
    return MW_FIDELITY_NONE;

  mw_warnings_add (losses, MW_NOWHERE, _ ("The margin of outside cells is dropped"));
  return MW_FIDELITY_WALLS;
}

static MwFidelity
compare_levels (const MwMap *level, const MwMap *reread, GPtrArray *losses)
{
  gboolean is_same =
      is_same_size (level, reread) && memcmp (reread->cells, level->cells, mw_map_area (level)) == 0
      && mw_attributes_equal (reread->properties.attributes, level->properties.attributes);

  return is_same ? MW_FIDELITY_WHOLE : MW_FIDELITY_NONE;
}

static MwFidelity
compare_exactly (const MwMap *map, const MwMap *reread, GPtrArray *losses)
{
  return mw_map_equal (map, reread) ? MW_FIDELITY_WHOLE : MW_FIDELITY_NONE;
}

/* Every kind of map can be saved, so each needs an entry. */
static const struct
{
  /* It adds to @losses only if it returns MW_FIDELITY_WALLS. */
  MwFidelity (*compare) (const MwMap *map, const MwMap *reread, GPtrArray *losses);
  const char *failure;
} kinds[] = {
  [MW_KIND_MAZE] = { compare_mazes,
                     N_ ("The file will not open again as this maze; keep a copy as JSON") },
  [MW_KIND_LEVEL] = { compare_levels,
                      N_ ("The file will not open as drawn, because of unusual characters in it") },
  [MW_KIND_GRID_MAZE] = { compare_exactly,
                          N_ ("The file will not open again as this maze; keep a copy as JSON") },
  [MW_KIND_BOOK] = { compare_exactly, N_ ("The file will not open again as this book") },
};
G_STATIC_ASSERT (G_N_ELEMENTS (kinds) == MW_N_KINDS);

static MwFidelity
reopen (const MwWriting *writing, GBytes *bytes, const MwReading *reading)
{
  g_autoptr (MwSourceFile) reopened =
      mw_source_file_import (bytes, reading, writing->progress, NULL);

  if (reopened == NULL || reopened->map->kind != writing->map->kind)
    return MW_FIDELITY_NONE;

  return kinds[writing->map->kind].compare (writing->map, reopened->map, writing->losses);
}

MwFidelity
mw_read_back (const MwWriting *writing, GBytes *bytes)
{
  const MwReading recognized = { writing->filename };
  const MwReading imported = { writing->filename, writing->format, writing->import_options };
  /* Someone who had to import a file will open it in that way again. */
  gboolean was_imported = writing->keep_style && writing->source->import_options != NULL;
  MwFidelity fidelity = reopen (writing, bytes, was_imported ? &imported : &recognized);

  if (fidelity != MW_FIDELITY_NONE)
    return fidelity;

  if (!was_imported && !writing->format->is_export
      && reopen (writing, bytes, &imported) != MW_FIDELITY_NONE)
    {
      mw_warnings_add (
          writing->losses, MW_NOWHERE,
          _ ("The file will open as drawn only if you say how to read it, in Import or "
             "with --input-format"));
      return MW_FIDELITY_IMPORT_ONLY;
    }

  mw_warnings_add (writing->losses, MW_NOWHERE, "%s", _ (kinds[writing->map->kind].failure));
  return MW_FIDELITY_NONE;
}
