/* The balance of a level sums up many runs of a simulated player. */

#pragma once

#include "mw-player.h"
#include "mw-problems.h"

#define MW_DEFAULT_RUNS 50
#define MW_MAX_RUNS 10000
#define MW_DEFAULT_BALANCE_SEED 1
/* The route is divided into this many stages, for the chart. */
#define MW_N_STAGES 32

typedef enum
{
  MW_RATING_EASY,
  MW_RATING_MEDIUM,
  MW_RATING_HARD,
  MW_RATING_DEADLY,
  MW_RATING_NONE /* The players fail for another reason than dying. */
} MwRating;

typedef enum
{
  MW_RUN_FINISHED,
  MW_RUN_DIED,
  MW_RUN_STUCK
} MwRunEnd;

typedef struct
{
  float health;
  float ammo; /* in enemies that it would kill if no shot missed */
} MwSupplies;

/* A summary is what is kept of a run. The run itself can be played again from its seed. */
typedef struct
{
  MwRunEnd end;
  MwPoint last_cell;
  const char *failure; /* untranslated: why it is stuck */
  int frames, kills;
  float damage;
  int stages; /* how many it has entered */
  MwSupplies supplies[MW_N_STAGES];
} MwRunSummary;

typedef struct
{
  MwPoint cell;
  double damage; /* the mean for one run */
} MwHarm;

typedef struct
{
  MwPlayerType player;
  int runs;
  guint64 seed;
  int threads; /* 0 for one on each processor; the result does not depend on it */
} MwBalanceSpec;

/* A balance never changes, so threads can share it. */
typedef struct
{
  MwBalanceSpec spec;
  MwCourse *course;
  GArray *runs; /* of MwRunSummary; empty if even the playtest cannot finish the level */

  MwRating rating;
  double finished;      /* the share of runs */
  double damage, kills; /* the means of all runs */
  double seconds;       /* the mean of the finished runs, or of all if there are none */

  /* If the rating is MW_RATING_NONE, these say where most runs end, and why. */
  MwPoint obstacle;
  const char *failure; /* untranslated */

  GArray *harm_taken; /* of MwHarm: the tiles on which the player is hurt */
  GArray *harm_done;  /* of MwHarm: the enemies that hurt, by their own tiles, the worst first */
  int stages;         /* how many any run has entered */
  MwSupplies supplies[MW_N_STAGES]; /* the means of the runs that got there */
} MwBalance;

/* Returns NULL only when cancelled. */
MwBalance *mw_balance_new (const MwMap *level, const MwBalanceSpec *spec, MwProgress *progress,
                           GError **error);
MwBalance *mw_balance_ref (MwBalance *balance);
void mw_balance_unref (MwBalance *balance);

/* Plays the run with this @index again, frame by frame and with its enemies filmed. */
MwRun *mw_balance_replay (const MwBalance *balance, guint index);
/* Returns a text such as "Medium: 84% finish, in about 31 s". */
char *mw_balance_describe (const MwBalance *balance);

/* Returns the name that scripts see, or NULL for MW_RATING_NONE. */
const char *mw_rating_get_name (MwRating rating);
const char *mw_rating_get_label (MwRating rating);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwBalance, mw_balance_unref)
