/* A simulated player plays a level with its enemies, through the same keys and view angles as a
 * person. It knows the route, but reacts only to enemies that it can see. Its traits were chosen by
 * judgement and never compared with people, so its results are an estimate. */

#pragma once

#include "mw-navigator.h"

typedef enum
{
  MW_NOVICE,
  MW_AVERAGE,
  MW_EXPERT,
  MW_N_PLAYERS
} MwPlayerType;

typedef struct
{
  const char *name;  /* as on the command line */
  const char *label; /* untranslated */

  int reaction;      /* frames from seeing an enemy to turning to it */
  double aim_error;  /* degrees */
  double turn_speed; /* degrees a frame */
  double steadiness; /* the share of the recoil that it pulls against */
  double clumsiness; /* the chance of spoiling a plain jump */
  float low_health;  /* It looks for health at this or less. */
  guint detour;      /* how many tiles it goes for a pickup */
} MwTraits;

extern const MwTraits mw_traits[MW_N_PLAYERS];

/* This is the part of a player that watches the enemies and shoots. */
typedef struct
{
  guint16 watched[MW_MAX_ENEMIES];   /* for how many frames each has been in view */
  int ignored_until[MW_MAX_ENEMIES]; /* a frame; set when its shots did not get through */
  int target;                        /* or -1 */
  float target_health;
  int fruitless_frames;
  MwVector error; /* degrees of yaw and pitch */
} MwGunner;

typedef struct
{
  const MwTraits *traits;
  MwRandom random;
  MwNavigator navigator;
  MwGunner gunner;
  int frame;

  MwVector target; /* where it is running to */
  int next_survey; /* a frame */
  int pickup;      /* the one that it is fetching, or -1 */
  int pickup_since;
  guint64 spurned; /* a bit for each pickup that it could not get */

  GArray *script; /* of MwControls: the special move that it is making, or NULL */
  guint script_frame;
  int pushes; /* of the fight, when the script began */
} MwPlayer;

void mw_player_init (MwPlayer *player, const MwCourse *course, MwPlayerType type, guint64 seed);
void mw_player_clear (MwPlayer *player);
/* Returns the controls for the next frame of @fight. */
MwControls mw_player_decide (MwPlayer *player, const MwFight *fight);

/* These two are in mw-player-gunner.c. */

void mw_player_watch_enemies (MwPlayer *player, const MwFight *fight);
/* Sets @controls to aim and shoot. Returns FALSE if there is nothing worth shooting at. */
gboolean mw_player_fight (MwPlayer *player, const MwFight *fight, MwControls *controls);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwPlayer, mw_player_clear)
