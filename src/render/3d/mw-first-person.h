#pragma once

#include "mw-body.h"
#include "mw-cairo-helpers.h"

/* What @body sees, as an opaque ARGB image, with the game's field of view and fog. */
cairo_surface_t *mw_first_person_render (const MwWorld *world, const MwBody *body, int width,
                                         int height);
