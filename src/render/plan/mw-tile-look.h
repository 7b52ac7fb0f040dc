#pragma once

#include "mw-floors.h"
#include "mw-level.h"

#define MW_HEADING_STEPS 240

/* A veil dims the terrain of the other floor when only one floor is in focus. */
typedef enum
{
  MW_VEIL_NONE,
  MW_VEIL_THIN,
  MW_VEIL_OPAQUE
} MwVeil;

/* A look is all that decides a tile's image, so equal looks share one. Masks have a bit a side. */
typedef struct
{
  guint8 terrain; /* 0 for an unknown tile */
  guint8 ghost;   /* terrain of the floor above, drawn faintly; or 0 */
  guint8 veil;
  guint8 thing; /* or 0 */
  guint8 thing_is_faint;
  guint8 heading; /* of a start, in MW_HEADING_STEPS */
  guint8 letter;  /* or 0 */
  guint8 grid;

  guint8 lower;            /* neighbours that are lower */
  guint8 higher;           /* neighbours that are higher */
  guint8 corner_is_higher; /* the top left one, which casts a shadow too */
  guint8 links; /* where a bridge or a tunnel goes on, or a terrace drops to an obstacle */
} MwTileLook;

/* This table says how each character of a level is shown for one choice of floors. */
typedef struct
{
  MwTileLook alone[256];
  int heights[256];
} MwLookTable;

void mw_look_table_init (MwLookTable *table, const MwFloors *floors, gboolean letters,
                         gboolean grid, double heading);
/* Returns the look that @tile would have at @cell. */
MwTileLook mw_look_table_get (const MwLookTable *table, const MwMap *level, MwPoint cell,
                              guint8 tile);
/* Returns the look of @tile with the neighbours that show it best, for a legend. */
MwTileLook mw_tile_look_sample (guint8 tile);

guint mw_tile_look_hash (gconstpointer look);
gboolean mw_tile_look_equal (gconstpointer a, gconstpointer b);
