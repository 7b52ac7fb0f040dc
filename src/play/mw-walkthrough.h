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
} MwWalkthrough;

/* Starts at @cell on @floor, or at the map's start if @cell is NULL. */
void mw_walkthrough_init (MwWalkthrough *self, const MwMap *map, const MwPoint *cell,
                          MwFloor floor);
void mw_walkthrough_clear (MwWalkthrough *self);
/* Call this after an edit. */
void mw_walkthrough_set_map (MwWalkthrough *self, const MwMap *map);

/* Turns the view right and down, in degrees. */
void mw_walkthrough_look (MwWalkthrough *self, double turn, double tilt);
/* Advances one frame. In flight, the jump key rises. Returns FALSE once everything is at rest. */
gboolean mw_walkthrough_step (MwWalkthrough *self, MwKeys keys, gboolean sinks);
