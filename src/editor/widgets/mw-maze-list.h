#pragma once

#include "mw-map.h"

#include <adwaita.h>

/* Mazes with a check box each, and a button that adds more from files.
 *
 * Signals:
 *   changed (): other mazes are checked.
 */
#define MW_TYPE_MAZE_LIST (mw_maze_list_get_type ())
G_DECLARE_FINAL_TYPE (MwMazeList, mw_maze_list, MW, MAZE_LIST, GtkBox)

typedef void (*MwMazeFound) (gpointer data, const MwMap *maze, const char *name);

/* Keeps a copy of @maze. */
void mw_maze_list_add (MwMazeList *self, const MwMap *maze, const char *name);
/* Calls @found for each that is checked. Returns how many they are. */
int mw_maze_list_visit (MwMazeList *self, MwMazeFound found, gpointer data);
/* Returns the GFiles that the user has added. */
const GPtrArray *mw_maze_list_get_files (MwMazeList *self);
