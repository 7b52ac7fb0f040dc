#include "mw-run.h"

#include "mw-level-caps.h"

#include <glib/gi18n.h>

MwRun *
mw_run_new (const MwMap *level)
{
  MwRun *run = g_atomic_rc_box_new0 (MwRun);

  run->world = mw_world_new (level);
  run->world->solid_area = mw_rect_intersect (run->world->solid_area,
                                              MW_RECT (0, 0, MW_GAME_MAX_SIDE, MW_GAME_MAX_SIDE));
  run->bodies = g_array_new (FALSE, FALSE, sizeof (MwBody));

  MwBody body = mw_body_at_start (run->world);

  g_array_append_val (run->bodies, body);
  return run;
}

static void
film_enemies (MwRun *run)
{
  for (int i = 0; run->fight != NULL && run->enemies != NULL && i < run->fight->n_enemies; i++)
    {
      const MwEnemy *enemy = &run->fight->enemies[i];

      g_array_append_vals (run->enemies, &(MwEnemyPlace){ enemy->position, enemy->health }, 1);
    }
}

void
mw_run_add_enemies (MwRun *run, const guint64 *seed, gboolean films)
{
  run->fight = g_new (MwFight, 1);
  mw_fight_init (run->fight, run->world, seed);
  run->fight->ends_at_death = TRUE;
  if (films && run->fight->n_enemies > 0)
    run->enemies = g_array_new (FALSE, FALSE, sizeof (MwEnemyPlace));
  for (int i = 0; run->enemies != NULL && i < run->fight->n_enemies; i++)
    mw_level_remove_thing (run->world->tiles, run->fight->enemies[i].home);
  film_enemies (run);
}

MwRun *
mw_run_ref (MwRun *run)
{
  return g_atomic_rc_box_acquire (run);
}

static void
clear (gpointer data)
{
  MwRun *run = data;

  mw_world_free (run->world);
  g_array_unref (run->bodies);
  g_free (run->fight);
  g_clear_pointer (&run->enemies, g_array_unref);
}

void
mw_run_unref (gpointer run)
{
  g_atomic_rc_box_release_full (run, clear);
}

void
mw_run_play (MwRun *run, MwControls controls)
{
  MwBody body = *mw_run_get_last (run);

  if (mw_body_is_done (&body))
    return;

  if (run->fight != NULL)
    mw_fight_step (run->fight, run->world, controls);
  else
    mw_body_step (&body, run->world, controls);

  g_array_append_vals (run->bodies, run->fight != NULL ? &run->fight->body : &body, 1);
  film_enemies (run);
}

char *
mw_run_describe (const MwRun *run)
{
  const MwBody *last = mw_run_get_last (run);

  return g_strdup_printf (
      last->has_finished
          ? ngettext ("Finished in %.1f s, with %d shot and %.0f damage",
                      "Finished in %.1f s, with %d shots and %.0f damage", last->shots)
      : last->has_died
          ? ngettext ("Died after %.1f s, with %d shot and %.0f damage",
                      "Died after %.1f s, with %d shots and %.0f damage", last->shots)
          : ngettext ("Not finished after %.1f s, with %d shot and %.0f damage",
                      "Not finished after %.1f s, with %d shots and %.0f damage", last->shots),
      (double) mw_run_count_frames (run) / MW_FRAME_RATE, last->shots, last->damage);
}
