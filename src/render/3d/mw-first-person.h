#pragma once

#include "mw-cairo-helpers.h"
#include "mw-run.h"

typedef enum
{
  MW_LIGHT_FOR_EDITING, /* The floor is bright enough to tell its tiles apart. */
  MW_LIGHT_OF_THE_GAME  /* The floor is 6 to 15 % grey. */
} MwLight;

/* Returns what @body sees as an opaque ARGB image, with the game's field of view and fog. */
cairo_surface_t *mw_first_person_render (const MwWorld *world, const MwBody *body, MwLight light,
                                         int width, int height);
/* Does the same for one frame of @run, with its enemies where they are then. */
cairo_surface_t *mw_first_person_render_run (const MwRun *run, int frame, MwLight light, int width,
                                             int height);

/* Finds the tile in the middle of that image, or the pit that the line of sight goes down. Returns
 * FALSE if there is none within reach. */
gboolean mw_first_person_pick (const MwWorld *world, const MwBody *body, MwPoint *tile);
