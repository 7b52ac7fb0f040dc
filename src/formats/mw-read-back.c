#include "mw-read-back.h"

#include "mw-maze.h"
#include "mw-original.h"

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
      mw_notes_add (losses, MW_NOWHERE,
                    _ ("Start and end change places: this format does not say which is which"));
      return;
    }

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (!mw_mark_equal (was[role], is[role]))
      mw_notes_add (losses, MW_NOWHERE, "%s",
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

static gboolean
has_same_inner_walls (const MwMap *maze, const MwMap *reread)
{
  for (int y = 0; y < maze->height; y++)
    for (int x = 0; x < maze->width; x++)
      {
        guint inner = (x > 0) << MW_SIDE_LEFT | (y > 0) << MW_SIDE_TOP;

        if ((mw_map_get (maze, MW_POINT (x, y)) ^ mw_map_get (reread, MW_POINT (x, y))) & inner)
          return FALSE;
      }

  return TRUE;
}

static MwFidelity
compare_mazes (const MwMap *maze, const MwMap *reread, GPtrArray *losses)
{
  if (reread == NULL || !has_same_inner_walls (maze, reread))
    return MW_FIDELITY_NONE;
  if (mw_map_equal (maze, reread))
    return MW_FIDELITY_WHOLE;

  guint known = losses->len;
  int closed = count_closed_holes (maze, reread);

  compare_marks (maze, reread, losses);
  if (closed > 0)
    mw_notes_add (losses, MW_NOWHERE,
                  ngettext ("%d hole in the outer wall is closed",
                            "%d holes in the outer wall are closed", closed),
                  closed);

  return losses->len > known ? MW_FIDELITY_WALLS : MW_FIDELITY_NONE;
}

static MwFidelity
compare_levels (const MwMap *level, const MwMap *reread, GPtrArray *losses)
{
  if (reread != NULL && memcmp (reread->cells, level->cells, mw_map_area (level)) == 0
      && mw_attributes_equal (reread->properties.attributes, level->properties.attributes))
    return MW_FIDELITY_WHOLE;

  mw_notes_add (losses, MW_NOWHERE,
                _ ("The file will not open as drawn, because of unusual characters in it"));
  return MW_FIDELITY_NONE;
}

MwFidelity
mw_read_back (const MwWriting *writing, GBytes *bytes)
{
  g_autoptr (MwOriginal) original =
      mw_original_read_as (bytes, writing->format, writing->progress, NULL);
  const MwMap *map = writing->map, *reread = original != NULL ? original->map : NULL;

  if (reread != NULL && (reread->width != map->width || reread->height != map->height))
    reread = NULL;

  return (map->kind == MW_KIND_MAZE ? compare_mazes : compare_levels) (map, reread,
                                                                       writing->losses);
}
