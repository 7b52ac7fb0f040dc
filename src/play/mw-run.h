#pragma once

#include "mw-fight.h"

/* This is as much of an enemy as a picture needs. */
typedef struct
{
  MwVec3 position;
  float health;
} MwEnemyPlace;

/* An enemy that has fallen off the level lives on, far below. */
static inline gboolean
mw_enemy_place_is_shown (const MwEnemyPlace *place)
{
  return place->health > 0 && place->position.y > 2 * MW_FLOOR_ONE_Y;
}

/* A run is a level played from its start, frame by frame. Threads can share a complete run. */
typedef struct
{
  MwWorld *world;
  GArray *bodies;      /* of MwBody: at the start, and after each frame */
  const char *failure; /* untranslated: why a playtest gave up; or NULL */

  MwFight *fight;  /* as it is after the last frame; NULL in a run without enemies */
  GArray *enemies; /* of MwEnemyPlace: all enemies for each body; NULL unless they are filmed */
} MwRun;

/* A run lasts at most an hour. */
#define MW_MAX_RUN_FRAMES (3600 * MW_FRAME_RATE)

/* As in the game, nothing past column or row 127 is solid. */
MwRun *mw_run_new (const MwMap *level);
/* Adds the enemies to a new run, which then ends at the first death. @seed is as for
 * mw_fight_init(). With @films, their places in each frame are kept, and they are taken off the
 * tiles of the run's world. */
void mw_run_add_enemies (MwRun *run, const guint64 *seed, gboolean films);
MwRun *mw_run_ref (MwRun *run);
void mw_run_unref (gpointer run);

/* Does nothing once the level is finished, or the run has ended at a death. */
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

/* Returns the places of all enemies of a run that films them. */
static inline const MwEnemyPlace *
mw_run_get_enemies (const MwRun *run, int frame)
{
  return &g_array_index (run->enemies, MwEnemyPlace, (gsize) frame * run->fight->n_enemies);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRun, mw_run_unref)
