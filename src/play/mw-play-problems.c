#include "mw-play-problems.h"

#include <glib/gi18n.h>

#define QUIET_FRAMES (2 * MW_FRAME_RATE)

static const MwProblemKind spawn_under_fire = { "spawn-under-fire", MW_SEVERITY_WARNING };
static const MwProblemKind shortcut_kind = { "shortcut", MW_SEVERITY_WARNING };
static const MwProblemKind players_stuck = { "players-stuck", MW_SEVERITY_WARNING };

gboolean
mw_level_find_spawn_attacker (const MwMap *level, MwPoint *home)
{
  g_autoptr (MwRun) run = mw_run_new (level);
  MwPoint start;

  if (!mw_level_find_last (level, MW_THING_START, &start))
    return FALSE;

  mw_run_add_enemies (run, NULL, FALSE);
  for (int frame = 0; frame < QUIET_FRAMES; frame++)
    {
      mw_run_play (run, mw_run_get_last (run)->controls);
      for (int i = 0; i < run->fight->n_enemies; i++)
        if (run->fight->enemies[i].attacks > 0)
          {
            *home = run->fight->enemies[i].home;
            return TRUE;
          }
    }

  return FALSE;
}

void
mw_check_start_and_shortcuts (const MwMap *level, MwAnalysisResult *result, MwProgress *progress)
{
  MwProblems *problems = result->problems;
  MwPoint attacker;

  if (result->route == NULL || MAX (level->width, level->height) > MW_GAME_MAX_SIDE)
    return;

  const MwShortcut *shortcut = result->shortcut =
      mw_level_find_shortcut (level, result->route->waypoints, progress);

  if (mw_level_find_spawn_attacker (level, &attacker))
    mw_problems_add (problems, &spawn_under_fire, attacker,
                     _ ("This enemy attacks the player at the start, before they can move"));

  if (shortcut != NULL)
    mw_problems_add (problems, &shortcut_kind, shortcut->take_off,
                     shortcut->skill == MW_SKILL_JUMP
                         ? _ ("A jump from here skips %d%% of the route")
                         : _ ("Shotgun jumps from here skip %d%% of the route"),
                     (int) lround (100 * shortcut->saving));
}

void
mw_check_balance (const MwBalance *balance, MwProblems *problems)
{
  if (balance->rating == MW_RATING_NONE)
    mw_problems_add (problems, &players_stuck, balance->obstacle, "%s", _ (balance->failure));
}
