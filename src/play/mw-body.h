#pragma once

#include "mw-solids.h"

/* A body simulates the player of Dungeon of Quake 0.1-alpha at 60 frames a second, bit for bit.
 * By itself it meets no enemies, and a health pickup lies in the middle of its tile. */

#define MW_EYE_ABOVE_MIDDLE 0.9F
#define MW_MAX_PITCH 85.5 /* degrees */
#define MW_FULL_HEALTH 10

/* This has the letter of each key in MwKeys, from the lowest bit up. */
#define MW_KEY_LETTERS "WASDJF123"

typedef enum
{
  MW_KEY_FORWARD = 1 << 0,
  MW_KEY_LEFT = 1 << 1,
  MW_KEY_BACK = 1 << 2,
  MW_KEY_RIGHT = 1 << 3,
  MW_KEY_JUMP = 1 << 4,
  MW_KEY_FIRE = 1 << 5,
  MW_KEY_FIRST_GUN = 1 << 6 /* the next two bits are the others */
} MwKeys;

typedef enum
{
  MW_SHOTGUN,
  MW_MACHINE_GUN,
  MW_LASER_RIFLE,
  MW_N_GUNS
} MwGun;

typedef struct
{
  MwKeys keys;
  double yaw;   /* degrees; 0 faces down the plan, and 90 to its right */
  double pitch; /* degrees below the horizon */
} MwControls;

/* A body holds all that changes during play, so a copy of it is a saved game. */
typedef struct
{
  MwVec3 position, velocity; /* of its middle */
  MwControls controls;       /* of the last frame */
  gboolean is_grounded, has_finished;
  gboolean has_died; /* only where a death ends the game; see MwBodyHooks */
  float health;
  MwGun gun;
  int ammo[MW_N_GUNS];
  float reload;  /* seconds */
  guint64 taken; /* a bit for each of the world's pickups */
  MwElevators elevators;

  MwVec3 kick; /* radians of pitch, yaw and roll, from recoil */
  MwVec3 aim;
  MwVec3 safe_position, safe_velocity; /* where a fall ends */
  float roll, drag, since_ground_changed, clock;
  guint64 random;
  gboolean has_luck; /* Without it, every random number is the middle of its range. */

  int shots, bumps; /* totals; a bump is against a wall or a ceiling */
  float damage;
} MwBody;

/* This is in tiles: x and y as on the plan, and z above Floor 1. */
typedef struct
{
  double x, y, z;
} MwPosition;

/* The body faces as it would in the game. */
MwBody mw_body_at_start (const MwWorld *world);
/* Puts the body on @floor of @tile if it can stand there, else on the other floor, else in the
 * air. */
MwBody mw_body_at (const MwWorld *world, MwPoint tile, MwFloor floor);
/* Advances the simulation by one frame. */
void mw_body_step (MwBody *body, const MwWorld *world, MwControls controls);

/* A fight takes part in the body's frames through these. */
typedef struct
{
  const MwVec3 *pickup_offsets; /* for each pickup of the world, from the middle of its tile */
  gboolean ends_at_death;
  /* Fires the selected gun before its recoil, and returns whether it struck an enemy. */
  gboolean (*shoot) (gpointer data, MwVec3 jitter);
  void (*prepare_to_move) (gpointer data);
  gpointer data;
} MwBodyHooks;

typedef enum
{
  MW_FRAME_MOVED,
  MW_FRAME_FELL,      /* The body was put back on its last footing. */
  MW_FRAME_RESTARTED, /* It died, and is at the start again. */
  MW_FRAME_OVER       /* It has finished or died for good. */
} MwFrameEnd;

/* @hooks may be NULL. */
MwFrameEnd mw_body_step_with (MwBody *body, const MwWorld *world, MwControls controls,
                              const MwBodyHooks *hooks);
void mw_body_hurt (MwBody *body, float damage);
int mw_gun_get_capacity (MwGun gun);
/* Returns the gun that @tile has ammunition for, or MW_N_GUNS. */
MwGun mw_gun_for_pickup (guint8 tile);

/* If @seed is NULL, every random number is the middle of its range. */
void mw_body_set_seed (MwBody *body, const guint64 *seed);
/* These return one and three random numbers from -1 to 1. */
float mw_body_draw_number (MwBody *body);
MwVec3 mw_body_draw_jitter (MwBody *body);

/* These are the unit vectors of the view, including recoil and lean. */
typedef struct
{
  MwVec3 look, left, up;
} MwViewAxes;

MwViewAxes mw_body_get_axes (const MwBody *body);
MwPosition mw_body_get_feet (const MwBody *body);
MwPosition mw_body_get_eye (const MwBody *body);

static inline gboolean
mw_body_is_done (const MwBody *body)
{
  return body->has_finished || body->has_died;
}

static inline MwPoint
mw_body_get_tile (const MwBody *body)
{
  return mw_vector_to_cell (
      MW_VECTOR (body->position.x / MW_TILE_UNITS, body->position.z / MW_TILE_UNITS));
}
