#pragma once

#include "mw-generator.h"
#include "mw-level-caps.h"
#include "mw-level-challenge.h"
#include "mw-level-things.h"

#include <glib/gi18n.h>

/* The level generators share these options and functions. */

#define MW_MIN_STYLE_SIDE 16

#define MW_LEVEL_WIDTH_OPTION(least)                                                             \
  {                                                                                              \
    "width", N_ ("Width"), N_ ("Tiles across"), MW_OPTION_INTEGER, "40", least, MW_GAME_MAX_SIDE \
  }
#define MW_LEVEL_HEIGHT_OPTION(least)                                                            \
  {                                                                                              \
    "height", N_ ("Height"), N_ ("Tiles down"), MW_OPTION_INTEGER, "30", least, MW_GAME_MAX_SIDE \
  }

extern const MwOptionSpec mw_option_level_width, mw_option_level_height, mw_option_enemies,
    mw_option_pickups;

/* Returns a level full of rock, with a random sky. */
MwMap *mw_lay_out_level (MwGeneration *generation, GError **error);

/* These implement mw_generate() and mw_regrow() for levels. */
MwMap *mw_generate_level (const MwGenerator *generator, MwGeneration generation, GError **error);
MwMap *mw_regrow_level (const MwMap *level, const MwRegion *area, MwRegrow how,
                        const MwGenerator *generator, MwGeneration *generation, GError **error);

/* Returns the area that may be dug, which leaves a rim for the walls. */
static inline MwRect
mw_level_get_inside (const MwMap *level)
{
  return mw_rect_grow (mw_map_bounds (level), -1);
}
