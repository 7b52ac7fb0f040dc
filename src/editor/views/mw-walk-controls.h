/* The controls of the first-person view map keys to buttons, track which buttons are down, and move
 * the body from frame to frame. */

#pragma once

#include "mw-walkthrough.h"

/* The buttons up to the guns have the same bits as in MwKeys. */
typedef enum
{
  MW_WALK_FORWARD = 1 << 0,
  MW_WALK_LEFT = 1 << 1,
  MW_WALK_BACK = 1 << 2,
  MW_WALK_RIGHT = 1 << 3,
  MW_WALK_JUMP = 1 << 4,
  MW_WALK_FIRE = 1 << 5,
  MW_WALK_SHOTGUN = 1 << 6,
  MW_WALK_MACHINE_GUN = 1 << 7,
  MW_WALK_LASER_RIFLE = 1 << 8,
  MW_WALK_TURN_LEFT = 1 << 9,
  MW_WALK_TURN_RIGHT = 1 << 10,
  MW_WALK_TILT_UP = 1 << 11,
  MW_WALK_TILT_DOWN = 1 << 12,
  MW_WALK_SINK = 1 << 13,
  MW_WALK_FLY = 1 << 14,
  MW_WALK_EDIT = 1 << 15,
  MW_WALK_USE_TOOL = 1 << 16,

  MW_WALK_MOVES = MW_WALK_FORWARD | MW_WALK_LEFT | MW_WALK_BACK | MW_WALK_RIGHT,
  MW_WALK_GUNS = MW_WALK_SHOTGUN | MW_WALK_MACHINE_GUN | MW_WALK_LASER_RIFLE
} MwWalkButtons;

typedef struct
{
  MwWalkButtons held;
  MwWalkButtons tapped;   /* these count once, even if they are released before the next frame */
  gint64 simulated_until; /* on the monotonic clock */
  gboolean is_at_rest;    /* the last call simulated some frames, and nothing moved in them */
} MwWalkControls;

/* Returns the button for a keyval and its hardware keycode, or 0. */
MwWalkButtons mw_walk_button_from_key (guint key, guint code);
/* Simulates the frames that are due by now, and returns whether the body moved or turned. */
gboolean mw_walk_controls_advance (MwWalkControls *self, MwWalkthrough *walk);
