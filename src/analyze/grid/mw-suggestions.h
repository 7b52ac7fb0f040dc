/* A suggestion opens one wall of a perfect maze, and closes one passage of the loop that this
 * makes. The maze is then perfect again. */

#pragma once

#include "mw-grid.h"
#include "mw-progress.h"

#define MW_MAX_SUGGESTIONS 3

typedef struct
{
  MwPoint cell;
  int side;
} MwWall;

typedef struct
{
  MwWall opened, closed;
  double gain; /* of effort */
} MwSuggestion;

/* Returns an array of the MwSuggestions that add most effort, the best first and each in a place of
 * its own. In a small maze every change is tried, and in a large one the most promising ones. It
 * fails if @maze is not perfect, lacks a mark or is too large. */
GArray *mw_maze_suggest_changes (const MwMap *maze, MwProgress *progress, GError **error);
void mw_suggestion_apply (const MwSuggestion *suggestion, MwMap *maze);
