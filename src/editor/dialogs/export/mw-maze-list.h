#pragma once

#include "mw-book.h"

#include <adwaita.h>

/* Lists the mazes for worksheets with a check box each, and has a button to add more from files.
 *
 * Signals:
 *   changed (): A maze was checked or unchecked.
 */
#define MW_TYPE_MAZE_LIST (mw_maze_list_get_type ())
G_DECLARE_FINAL_TYPE (MwMazeList, mw_maze_list, MW, MAZE_LIST, GtkBox)

/* Adds a copy of @map, or returns FALSE if worksheets cannot hold that kind of map. */
gboolean mw_maze_list_add (MwMazeList *self, const MwMap *map, const char *name);
/* Adds the checked mazes to @book, and returns their number. */
int mw_maze_list_fill_book (MwMazeList *self, MwPages *book);
/* Returns the GFiles that the user has added. */
const GPtrArray *mw_maze_list_get_files (MwMazeList *self);
