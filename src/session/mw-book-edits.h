/* These edits of a book read or generate mazes, and so run in a thread. */

#pragma once

#include "mw-edit.h"

/* Adds the mazes and books in @files, an array of GFile, at the end. If @replaced is not -1, the
 * first of them takes the place of that maze instead. */
MwEdit *mw_edit_new_add_files (GPtrArray *files, int replaced);
/* Adds @mazes, an array of MwMap, at the end. */
MwEdit *mw_edit_new_add_mazes (GPtrArray *mazes);
/* Replaces maze @number by a newly generated one of the same size. */
MwEdit *mw_edit_new_replace_maze (int number);
