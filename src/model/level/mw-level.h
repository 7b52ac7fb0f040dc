#pragma once

#include "mw-map.h"
#include "mw-tiles.h"

extern const MwKindInfo mw_level_kind;

/* Outside the grid is void. */
static inline guint8
mw_level_get (const MwMap *level, MwPoint cell)
{
  return mw_map_contains (level, cell) ? mw_map_get (level, cell) : MW_TILE_VOID;
}

/* Every @thing on either floor, as MwPoint, column by column as the game meets them. */
GArray *mw_level_find (const MwMap *level, guint8 thing);
/* The start or finish that the game uses: the rightmost, then the lowest. */
gboolean mw_level_find_last (const MwMap *level, guint8 thing, MwPoint *cell);

/* Both leave the ground that a thing stood on. */
void mw_level_remove_thing (MwMap *level, MwPoint cell);
void mw_level_remove_all (MwMap *level, guint8 thing);

const MwAttribute *mw_level_get_attribute (const MwMap *level, const char *name);
/* NULL if the level leads back to the menu. */
char *mw_level_dup_next_map (const MwMap *level);
/* A number that keeps its value keeps its spelling. */
void mw_level_set_numbers (MwMap *level, const char *name, const double *numbers, guint count);
gboolean mw_level_check_text (const char *text, GError **error);
/* @text must have passed mw_level_check_text(). */
void mw_level_set_text (MwMap *level, const char *name, const char *text);
void mw_level_unset (MwMap *level, const char *name);

/* Facings are (column, row) vectors, rows growing downwards. The first is what the numbers mean,
 * the second what the game makes of them. Both have length 1. */
MwVector mw_level_get_intended_facing (const MwMap *level);
MwVector mw_level_get_facing (const MwMap *level);
/* Red, green and blue, from 0 to 1. Black for a level that has none, as in the game. */
void mw_level_get_sky (const MwMap *level, double color[3]);
gboolean mw_level_facing_is_ignored (const MwMap *level);
void mw_level_set_facing (MwMap *level, MwVector facing);

/* What a maze's start or end is in a level. */
static inline guint8
mw_thing_for_role (MwRole role)
{
  return role == MW_START ? MW_THING_START : MW_THING_FINISH;
}
