/* The crosshair lets the user edit during a walk: the tools act on the middle of the view. */

#pragma once

#include "mw-body.h"
#include "mw-toolbox.h"

typedef struct
{
  MwToolbox *toolbox; /* borrowed */
  gboolean is_on, has_target;
  MwVector target; /* in map coordinates */
} MwCrosshair;

/* Finds the target and highlights it in @world. Call this when the body or the world changes. */
void mw_crosshair_aim (MwCrosshair *self, MwWorld *world, const MwBody *body);
/* Continues an open stroke to the target. The edit may replace the world. */
void mw_crosshair_drag (MwCrosshair *self);
/* Uses the tool at the target. A tool that needs two points takes two calls. */
void mw_crosshair_use (MwCrosshair *self, MwPressFlags flags);
/* Returns a hint that says what a click would do, and lists the keys. */
char *mw_crosshair_describe (const MwCrosshair *self);
void mw_crosshair_draw (cairo_t *cr, MwVector middle);
