#pragma once

#include "mw-body.h"

/* A person's walk through a map that they are editing. It moves as the game does, but can also fly,
 * and goes on past the finish. */
typedef struct
{
  MwWorld *world;
  MwBody body;
  gboolean is_flying, has_finished;
  int idle_frames;
} MwStroll;

/* From @cell on @floor, or from the start for a NULL @cell. */
void mw_stroll_init (MwStroll *stroll, const MwMap *map, const MwPoint *cell, MwFloor floor);
void mw_stroll_clear (MwStroll *stroll);
/* After an edit. */
void mw_stroll_set_map (MwStroll *stroll, const MwMap *map);

/* In degrees to the right and down. */
void mw_stroll_look (MwStroll *stroll, double turn, double tilt);
/* One frame. In flight the key to jump rises. Returns FALSE once all is at rest. */
gboolean mw_stroll_step (MwStroll *stroll, MwKeys keys, gboolean sinks);
