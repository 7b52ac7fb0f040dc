/* This row lets the user choose a mask: a file, or the outline of the open maze.
 *
 * Signals:
 *   changed (int MwMaskSource): The row has another mask.
 */

#pragma once

#include "mw-map.h"

#include <adwaita.h>

typedef enum
{
  MW_MASK_RECALLED, /* the file that was chosen last time */
  MW_MASK_CHOSEN,
  MW_MASK_OF_OPEN_MAZE
} MwMaskSource;

#define MW_TYPE_MASK_ROW (mw_mask_row_get_type ())
G_DECLARE_FINAL_TYPE (MwMaskRow, mw_mask_row, MW, MASK_ROW, AdwActionRow)

/* The address of the last file is kept in the setting @key. The row starts with a copy of @mask, or
 * else that file, or else @open_maze. Both maps may be NULL. */
MwMaskRow *mw_mask_row_new (const char *title, GSettings *settings, const char *key,
                            const MwMap *mask, const MwMap *open_maze);
/* Returns NULL if there is none yet. */
const MwMap *mw_mask_row_get_mask (MwMaskRow *self);
