#pragma once

#include "mw-body.h"
#include "mw-toolbox.h"

/* Editing from inside a walk: the tools act on what is in the middle of the view. */
typedef struct
{
  MwToolbox *toolbox; /* borrowed */
  gboolean is_on, has_target;
  MwVector target; /* on the map */
} MwCrosshair;

/* After the body or the world has changed. Marks the target in @world. */
void mw_crosshair_aim (MwCrosshair *self, MwWorld *world, const MwBody *body);
/* Takes a stroke that is under way on to the target. That may replace the world. */
void mw_crosshair_drag (MwCrosshair *self);
/* A tool that needs two points takes two calls. */
void mw_crosshair_use (MwCrosshair *self, MwPressFlags flags);
/* What a click would do, and the keys. */
char *mw_crosshair_describe (const MwCrosshair *self);
void mw_crosshair_draw (cairo_t *cr, MwVector middle);
