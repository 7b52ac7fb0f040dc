#pragma once

#include "mw-body.h"

/* A run is a level played from its start, frame by frame. Threads can share a complete run. */
typedef struct
{
  MwWorld *world;
  GArray *bodies;      /* of MwBody: at the start, and after each frame */
  const char *failure; /* untranslated: why a playtest gave up; or NULL */
} MwRun;

/* A run lasts at most an hour. */
#define MW_MAX_RUN_FRAMES (3600 * MW_FRAME_RATE)

/* As in the game, nothing past column or row 127 is solid. */
MwRun *mw_run_new (const MwMap *level);
MwRun *mw_run_ref (MwRun *run);
void mw_run_unref (gpointer run);

/* Does nothing once the level is finished. */
void mw_run_play (MwRun *run, MwControls controls);
/* Returns a text such as "Finished in 12.3 s, with 2 shots and 0 damage". */
char *mw_run_describe (const MwRun *run);

static inline int
mw_run_count_frames (const MwRun *run)
{
  return (int) run->bodies->len - 1;
}

static inline const MwBody *
mw_run_get_body (const MwRun *run, int frame)
{
  return &g_array_index (run->bodies, MwBody, frame);
}

static inline const MwBody *
mw_run_get_last (const MwRun *run)
{
  return mw_run_get_body (run, mw_run_count_frames (run));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRun, mw_run_unref)
