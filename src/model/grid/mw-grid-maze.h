/* A maze on any grid but the square one is a kind of map of its own. Its cell has a bit for the
 * wall on each of up to six sides, and two bits for its type. Its outer wall has no holes.
 *
 * The functions that change a maze also take a square one. */

#pragma once

#include "mw-crossings.h"
#include "mw-region.h"

extern const MwKindInfo mw_grid_maze_kind;

/* The size of a round maze is its number of rings, in @size.y. */
gboolean mw_grid_check_size (const MwGridInfo *grid, MwPoint size, GError **error);
/* Returns a maze with every wall, whose size has passed mw_grid_check_size(). */
MwMap *mw_grid_maze_new (const MwGridInfo *grid, MwPoint size);
/* Returns the size that mw_grid_maze_new() was given. */
MwPoint mw_grid_maze_get_size (const MwMap *maze);
/* Refuses a square maze that has too many cells for its solution to be designed. */
gboolean mw_grid_check_designable (const MwMap *maze, GError **error);
MwRegion mw_grid_find_solid_cells (const MwMap *maze);
/* Returns the cells whose centres are in @box, or in the ellipse that it holds. */
MwRegion mw_grid_find_cells_in_box (const MwMap *map, MwBox box, gboolean is_round);

/* Only walls between open cells change. Building one beside a crossing removes the crossing. */
void mw_grid_set_wall (MwMap *maze, MwPoint cell, int side, gboolean wall);
/* Builds a wall too, but if the passage is part of a crossing, the other one always stays open. */
void mw_grid_close_passage (MwMap *maze, MwPoint cell, int side);
/* Builds or removes all the walls between open cells. */
void mw_grid_set_all_walls (MwMap *maze, gboolean wall);
/* A cell that becomes open has all its walls. Marks and crossings that no longer fit are removed,
 * and a door that no longer faces the outside becomes a mark in its cell. */
void mw_grid_set_cell_type (MwMap *maze, MwPoint cell, MwCellType type);

/* Returns whether @mark is in an open cell that is no crossing, or is a door to the outside. */
gboolean mw_grid_can_mark (const MwMap *maze, MwMark mark);
/* @mark must be MW_NO_MARK, or have passed mw_grid_can_mark(). */
void mw_grid_set_mark (MwMap *maze, MwRole role, MwMark mark);
