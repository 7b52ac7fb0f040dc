#pragma once

#include "mw-map.h"

#include <adwaita.h>

/* Lists the mazes for worksheets with a check box each, and has a button to add more from files.
 *
 * Signals:
 *   changed (): A maze was checked or unchecked.
 */
#define MW_TYPE_MAZE_LIST (mw_maze_list_get_type ())
G_DECLARE_FINAL_TYPE (MwMazeList, mw_maze_list, MW, MAZE_LIST, GtkBox)

typedef void (*MwMazeFunc) (gpointer data, const MwMap *maze, const char *name);

/* Adds a copy of @map, or returns FALSE if worksheets cannot hold that kind of map. */
gboolean mw_maze_list_add (MwMazeList *self, const MwMap *map, const char *name);
/* Calls @func for each checked maze, and returns their number. */
int mw_maze_list_visit (MwMazeList *self, MwMazeFunc func, gpointer data);
/* Returns the GFiles that the user has added. */
const GPtrArray *mw_maze_list_get_files (MwMazeList *self);
