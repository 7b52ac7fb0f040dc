#pragma once

#include "mw-generator.h"
#include "mw-level-moves.h"
#include "mw-level-terrain.h"

/* A site is a plain tile that the player can reach, where a thing may be put. */
typedef struct
{
  MwPoint cell;
  int progress; /* along the route, in percent; no enemy stands at 0 */
} MwThingSite;

/* @cell must be plain. */
void mw_level_put_thing (MwMap *level, MwPoint cell, guint8 thing);

/* Puts enemies and pickups on some of @sites, an array of MwThingSite, as densely as the options
 * say and the game's caps allow. */
void mw_level_scatter_things (MwGeneration *generation, MwMap *level, GArray *sites);
/* Does the same on the cells of @area that @skill reaches, or on all of them without a start. */
void mw_level_furnish (MwGeneration *generation, MwMap *level, const MwRegion *area, MwSkill skill);

/* Returns the plain cell of @area that is the longest walk from @from, preferring open ground. */
MwPoint mw_level_find_farthest (const MwMap *level, MwPoint from, MwRect area);
/* Turns the player down, up or left, wherever the way is longest. The game cannot face right. */
void mw_level_face_longest_view (MwMap *level);
