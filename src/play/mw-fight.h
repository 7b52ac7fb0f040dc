/* A fight simulates a level with its enemies, bit for bit as in Dungeon of Quake 0.1-alpha. Like a
 * body, it holds no pointers, so a copy of it is a saved game. */

#pragma once

#include "mw-body.h"

#define MW_MAX_ENEMIES 126 /* the caps on grunts and knights together */

typedef enum
{
  MW_POSE_WALKING,
  MW_POSE_FIRING,
  MW_POSE_RESTING
} MwPose;

typedef struct
{
  gboolean is_knight;
  MwPoint home;
  MwVec3 position, velocity; /* of its middle */
  float health;              /* It lives while this is above 0. */
  float wait;                /* seconds until its next attack */
  MwVec3 goal;               /* where it last saw the player */
  gboolean is_alert, sees_player;
  MwPoint blocker; /* the tile that last hid the player; it only saves time */

  /* Only a grunt is animated. That matters, because a knight stops while "its" grunt fires. */
  MwPose pose;
  int pose_frame;
  float pose_time;

  int attacks, harm; /* totals: its shots or blows, and how many of them hurt */
} MwEnemy;

/* This is where the game draws the player's gun, and so where its shots begin. */
typedef struct
{
  MwVec3 eye, top;
  MwViewAxes axes;
  float stride;
} MwGunHold;

typedef struct
{
  MwBody body;
  MwGunHold hold;
  MwVec3 pickup_offsets[MW_MAX_PICKUPS]; /* from the middle of each tile */
  gboolean ends_at_death;                /* Otherwise the level starts again, as in the game. */
  int pushes;                            /* how often an enemy has pushed the player */

  int n_grunts, n_enemies;
  MwEnemy enemies[MW_MAX_ENEMIES]; /* the grunts first, and each kind in the game's order */
} MwFight;

/* If @seed is NULL, every random number is the middle of its range. */
void mw_fight_init (MwFight *fight, const MwWorld *world, const guint64 *seed);
/* Advances the simulation by one frame. */
void mw_fight_step (MwFight *fight, const MwWorld *world, MwControls controls);
int mw_fight_count_kills (const MwFight *fight);

/* Returns half the size of the enemy's box. */
static inline MwVec3
mw_enemy_get_size (const MwEnemy *enemy)
{
  return enemy->is_knight ? MW_VEC3 (1.5F, 3, 1.5F) : MW_VEC3 (2.5F, 3.7F, 2.5F);
}

/* The parts of a frame are in files of their own. */

void mw_fight_move_enemies (MwFight *fight, const MwWorld *world);
void mw_fight_revive_enemies (MwFight *fight, const MwWorld *world);
/* Fires the selected gun, and returns whether it struck an enemy. */
gboolean mw_fight_shoot (MwFight *fight, const MwWorld *world, MwVec3 jitter);
/* Call these before and after the player moves. */
void mw_gun_hold_prepare (MwGunHold *hold, const MwBody *body);
void mw_gun_hold_follow (MwGunHold *hold, const MwBody *body);
