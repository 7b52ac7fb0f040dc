#pragma once

#include "mw-paint.h"
#include "mw-underlay.h"

#define MW_DOUBT_COLOR MW_ORANGE

/* Lets the underlay show through @map, which is already painted, and marks its doubtful walls. */
void mw_underlay_paint (MwUnderlay *underlay, cairo_t *cr, const MwMap *map, const MwViewport *view,
                        const MwStyle *style);
