#pragma once

#include "mw-map.h"
#include "mw-tiles.h"

extern const MwKindInfo mw_level_kind;

/* Cells outside the map read as void. */
static inline guint8
mw_level_get (const MwMap *level, MwPoint cell)
{
  return mw_map_contains (level, cell) ? mw_map_get (level, cell) : MW_TILE_VOID;
}

/* Returns an MwPoint for each @thing on either floor, column by column as the game reads them. */
GArray *mw_level_find (const MwMap *level, guint8 thing);
/* Finds the start or finish that the game uses, which is the rightmost, then the lowest. */
gboolean mw_level_find_last (const MwMap *level, guint8 thing, MwPoint *cell);

/* These leave the ground that a thing stood on. */
void mw_level_remove_thing (MwMap *level, MwPoint cell);
void mw_level_remove_all (MwMap *level, guint8 thing);

const MwAttribute *mw_level_get_attribute (const MwMap *level, const char *name);
/* Returns NULL if the level leads back to the game's menu. */
char *mw_level_dup_next_map (const MwMap *level);
/* A number that keeps its value keeps its spelling. */
void mw_level_set_numbers (MwMap *level, const char *name, const double *numbers, guint count);
gboolean mw_level_check_text (const char *text, GError **error);
/* @text must have passed mw_level_check_text(). */
void mw_level_set_text (MwMap *level, const char *name, const char *text);
void mw_level_unset (MwMap *level, const char *name);

/* A facing is a unit vector (column, row), with rows growing downwards. The intended facing is what
 * the attribute means. The game gets some directions wrong, and the second function follows it. */
MwVector mw_level_get_intended_facing (const MwMap *level);
MwVector mw_level_get_facing (const MwMap *level);
/* Gets red, green and blue from 0 to 1. A level without a sky colour is black, as in the game. */
void mw_level_get_sky (const MwMap *level, double color[3]);
gboolean mw_level_facing_is_ignored (const MwMap *level);
void mw_level_set_facing (MwMap *level, MwVector facing);

/* Returns the thing that corresponds to a maze's start or end. */
static inline guint8
mw_thing_for_role (MwRole role)
{
  return role == MW_START ? MW_THING_START : MW_THING_FINISH;
}
