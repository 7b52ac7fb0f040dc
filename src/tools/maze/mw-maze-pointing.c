/* These functions say what the pointer is on in a maze of any grid, and show it. */

#include "mw-maze-tools.h"

#include "mw-crossings.h"

#include <glib/gi18n.h>

/* The start or the end is grabbed from this near, in cells. */
#define GRAB_REACH 0.36

const MwInk *
mw_maze_find_ink_by_key (gunichar character)
{
  static const MwInk *const inks[128] = {
    ['#'] = &mw_ink_wall,
    [' '] = &mw_ink_passage,
    ['x'] = &mw_ink_solid,
    ['-'] = &mw_ink_outside,
    ['.'] = &mw_ink_open_cell,
    ['i'] = &mw_ink_marks[MW_START],
    ['s'] = &mw_ink_marks[MW_START],
    ['e'] = &mw_ink_marks[MW_END],
    ['f'] = &mw_ink_marks[MW_END],
  };
  gunichar key = g_unichar_tolower (character);

  return key < G_N_ELEMENTS (inks) ? inks[key] : NULL;
}

const MwInk *
mw_maze_grab_mark (const MwMap *maze, MwVector position)
{
  for (int role = MW_END; role >= MW_START; role--)
    {
      MwMark mark = mw_maze_get_mark (maze, role);

      if (mark.type != MW_MARK_NONE
          && mw_vector_distance (position, mw_grid_get_mark_position (maze, mark))
                 < GRAB_REACH * mw_map_get_grid (maze)->passage)
        return &mw_ink_marks[role];
    }

  return NULL;
}

const MwInk *
mw_maze_get_cell_ink (const MwMap *maze, MwPoint cell)
{
  if (mw_grid_is_open (maze, cell))
    return &mw_ink_open_cell;

  return mw_grid_get_cell_type (maze, cell) == MW_CELL_SOLID ? &mw_ink_solid : &mw_ink_outside;
}

const MwInk *
mw_maze_choose_eraser (const MwMap *maze, const MwInk *ink, MwVector position)
{
  MwPoint cell = mw_map_find_cell (maze, position);
  gboolean erases_cells = (ink != NULL && ink->fills_cells)
                          || (mw_map_contains (maze, cell) && !mw_grid_is_open (maze, cell));

  return erases_cells && mw_maze_grab_mark (maze, position) == NULL ? &mw_ink_open_cell
                                                                    : &mw_ink_passage;
}

/* A side is named after the direction in which it faces. */
static const char *
get_side_name (const MwMap *maze, MwPoint cell, int side)
{
  static const char *const names[] = { N_ ("top"),          N_ ("top right"), N_ ("right"),
                                       N_ ("bottom right"), N_ ("bottom"),    N_ ("bottom left"),
                                       N_ ("left"),         N_ ("top left") };
  MwVector normal = mw_grid_get_side_normal (maze, cell, side);
  long count = G_N_ELEMENTS (names);

  return _ (names[(lround (atan2 (normal.x, -normal.y) / (G_PI / 4)) + count) % count]);
}

char *
mw_maze_describe_cell (const MwMap *maze, MwPoint cell)
{
  if (!mw_grid_is_open (maze, cell))
    return g_strdup (_ (mw_maze_get_cell_ink (maze, cell)->name));
  if (mw_grid_get_crossing (maze, cell) != MW_NO_CROSSING)
    return g_strdup (_ (mw_ink_crossing.name));

  g_autoptr (GString) walls = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (mw_maze_has_mark_in (maze, role, cell))
      g_string_append_printf (text, "%s · ", _ (mw_ink_marks[role].name));

  for (int side = 0; side < mw_grid_count_sides (maze, cell); side++)
    if (mw_grid_shows_wall (maze, cell, side))
      g_string_append_printf (walls, "%s%s", walls->len > 0 ? ", " : "",
                              get_side_name (maze, cell, side));

  g_string_append_printf (text, _ ("Walls: %s"), walls->len > 0 ? walls->str : _ ("none"));
  return g_string_free (text, FALSE);
}

void
mw_maze_preview_cell (const MwOverlay *overlay, MwPoint cell)
{
  mw_overlay_add_cell (overlay, cell);
  mw_cairo_fill (overlay->cr, MW_ACCENT, 0.35);
  mw_overlay_outline_cell (overlay, cell);
}

void
mw_maze_preview_mark (const MwOverlay *overlay, const MwMap *maze, MwMark mark, MwRole role)
{
  cairo_push_group (overlay->cr);
  mw_paint_mark (overlay->cr, overlay->view, maze, mark, role);
  cairo_pop_group_to_source (overlay->cr);
  cairo_paint_with_alpha (overlay->cr, 0.6);
}
