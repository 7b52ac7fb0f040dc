#pragma once

#include "mw-body.h"

/* The user walks through a map that they are editing. The body moves as in the game, but it can
 * also fly, and it continues past the finish. */
typedef struct
{
  MwWorld *world;
  MwBody body;
  gboolean is_flying, has_finished;
  int idle_frames;
} MwStroll;

/* Starts at @cell on @floor, or at the map's start if @cell is NULL. */
void mw_stroll_init (MwStroll *self, const MwMap *map, const MwPoint *cell, MwFloor floor);
void mw_stroll_clear (MwStroll *self);
/* Call this after an edit. */
void mw_stroll_set_map (MwStroll *self, const MwMap *map);

/* Turns the view right and down, in degrees. */
void mw_stroll_look (MwStroll *self, double turn, double tilt);
/* Advances one frame. In flight, the jump key rises. Returns FALSE once everything is at rest. */
gboolean mw_stroll_step (MwStroll *self, MwKeys keys, gboolean sinks);
