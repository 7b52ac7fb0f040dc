#include "mw-balance.h"

#include <glib/gi18n.h>

/* A run is given up after this long without getting farther, killing or picking anything up. */
#define MAX_IDLE_FRAMES (25 * MW_FRAME_RATE)

/* A level has the first rating for which so many runs finish, with at most so much damage. */
static const struct
{
  const char *name, *label;
  double finished, damage;
} ratings[] = {
  [MW_RATING_EASY] = { "easy", N_ ("Easy"), 0.9, 5 },
  [MW_RATING_MEDIUM] = { "medium", N_ ("Medium"), 0.65, G_MAXDOUBLE },
  [MW_RATING_HARD] = { "hard", N_ ("Hard"), 0.2, G_MAXDOUBLE },
  [MW_RATING_DEADLY] = { "deadly", N_ ("Deadly"), 0, G_MAXDOUBLE },
  [MW_RATING_NONE] = { NULL, N_ ("Not rated") },
};

/* The threads take the runs in turn. They only add whole numbers to what they share, so the result
 * does not depend on their order. */
typedef struct
{
  MwBalance *balance;
  GCancellable *cancellable;
  int next_run;
  int *hits;                /* for each tile, the damage taken there */
  int harm[MW_MAX_ENEMIES]; /* for each enemy, the damage that it has done */
} Tally;

static guint64
get_seed (const MwBalance *balance, guint index)
{
  MwRandom random = { balance->spec.seed };

  random.state = mw_random_seed (&random) + index;
  return mw_random_seed (&random);
}

static MwSupplies
get_supplies (const MwBody *body)
{
  static const float rounds_per_kill[MW_N_GUNS] = { 4, 8, 2 };
  MwSupplies supplies = { MAX (body->health, 0) };

  for (MwGun gun = 0; gun < MW_N_GUNS; gun++)
    supplies.ammo += (float) body->ammo[gun] / rounds_per_kill[gun];

  return supplies;
}

static void
end_run (const MwPlayer *player, const MwFight *fight, MwRunSummary *summary)
{
  const MwBody *body = &fight->body;

  summary->end = body->has_finished ? MW_RUN_FINISHED : body->has_died ? MW_RUN_DIED : MW_RUN_STUCK;
  summary->failure = player->navigator.failure != NULL ? player->navigator.failure
                                                       : N_ ("Players get no farther than here");
  summary->kills = mw_fight_count_kills (fight);
  summary->damage = body->damage;
  while (body->has_finished && summary->stages < MW_N_STAGES)
    summary->supplies[summary->stages++] = get_supplies (body);
}

static void
play (Tally *tally, guint index)
{
  const MwBalance *balance = tally->balance;
  const MwWorld *world = balance->course->playtest->world;
  MwRunSummary *summary = &g_array_index (balance->runs, MwRunSummary, index);
  guint64 seed = get_seed (balance, index);
  g_autofree MwFight *fight = g_new (MwFight, 1);
  const MwBody *body = &fight->body;
  g_auto (MwPlayer) player;
  double best = -1;

  mw_fight_init (fight, world, &seed);
  fight->ends_at_death = TRUE;
  mw_player_init (&player, balance->course, balance->spec.player, seed);

  for (int idle = 0;
       !mw_body_is_done (body) && player.navigator.failure == NULL && idle < MAX_IDLE_FRAMES
       && summary->frames < MW_MAX_RUN_FRAMES && !g_cancellable_is_cancelled (tally->cancellable);
       summary->frames++, idle++)
    {
      float damage = body->damage;
      guint64 taken = body->taken;

      mw_fight_step (fight, world, mw_player_decide (&player, fight));
      summary->last_cell = mw_rect_clamp (mw_map_bounds (world->tiles), mw_body_get_tile (body));
      if (body->damage > damage)
        g_atomic_int_add (&tally->hits[mw_map_index (world->tiles, summary->last_cell)],
                          (int) (body->damage - damage));

      while (summary->stages <= player.navigator.progress * (MW_N_STAGES - 1))
        summary->supplies[summary->stages++] = get_supplies (body);
      if (player.navigator.progress > best || body->taken != taken
          || (player.gunner.target >= 0
              && fight->enemies[player.gunner.target].health < player.gunner.target_health
              && player.gunner.fruitless_frames > 0 && body->controls.keys & MW_KEY_FIRE))
        idle = 0;
      best = MAX (best, player.navigator.progress);
    }

  end_run (&player, fight, summary);
  for (int i = 0; i < fight->n_enemies; i++)
    g_atomic_int_add (&tally->harm[i], fight->enemies[i].harm);
}

/* Only the calling thread has @progress. */
static void
play_runs (Tally *tally, MwProgress *progress)
{
  int count = tally->balance->spec.runs, index;

  while ((index = g_atomic_int_add (&tally->next_run, 1)) < count
         && !g_cancellable_is_cancelled (tally->cancellable)
         && mw_progress_report (progress, index, count, NULL))
    play (tally, index);
}

static gpointer
help_to_play (gpointer tally)
{
  play_runs (tally, NULL);
  return NULL;
}

static int
compare_harm (gconstpointer first, gconstpointer second)
{
  const MwHarm *a = first, *b = second;

  return (a->damage < b->damage) - (a->damage > b->damage);
}

static void
list_harm (MwBalance *balance, const Tally *tally)
{
  const MwWorld *world = balance->course->playtest->world;
  g_autofree MwFight *fight = g_new (MwFight, 1);
  double runs = balance->spec.runs;

  for (guint i = 0; i < mw_map_area (world->tiles); i++)
    if (tally->hits[i] > 0)
      g_array_append_vals (balance->harm_taken,
                           &(MwHarm){ mw_map_point (world->tiles, i), tally->hits[i] / runs }, 1);

  mw_fight_init (fight, world, NULL);
  for (int i = 0; i < fight->n_enemies; i++)
    if (tally->harm[i] > 0)
      g_array_append_vals (balance->harm_done,
                           &(MwHarm){ fight->enemies[i].home, tally->harm[i] / runs }, 1);
  g_array_sort (balance->harm_done, compare_harm);
}

static void
average_supplies (MwBalance *balance)
{
  for (int stage = 0; stage < MW_N_STAGES; stage++)
    {
      MwSupplies sum = { 0, 0 };
      float count = 0;

      for (guint i = 0; i < balance->runs->len; i++)
        {
          const MwRunSummary *run = &g_array_index (balance->runs, MwRunSummary, i);

          if (stage < run->stages)
            {
              sum.health += run->supplies[stage].health;
              sum.ammo += run->supplies[stage].ammo;
              count++;
            }
        }

      if (count > 0)
        balance->supplies[balance->stages++] = (MwSupplies){ sum.health / count, sum.ammo / count };
    }
}

/* Finds the tile on which most runs are stuck. */
static void
find_obstacle (MwBalance *balance)
{
  const MwMap *level = balance->course->playtest->world->tiles;
  g_autofree int *counts = g_new0 (int, mw_map_area (level));
  int most = 0;

  for (guint i = 0; i < balance->runs->len; i++)
    {
      const MwRunSummary *run = &g_array_index (balance->runs, MwRunSummary, i);

      if (run->end == MW_RUN_STUCK && ++counts[mw_map_index (level, run->last_cell)] > most)
        {
          most++;
          balance->obstacle = run->last_cell;
          balance->failure = run->failure;
        }
    }
}

static void
sum_up (MwBalance *balance)
{
  int ends[MW_RUN_STUCK + 1] = { 0 };
  double count = balance->runs->len, frames = 0, finished_frames = 0;

  for (guint i = 0; i < balance->runs->len; i++)
    {
      const MwRunSummary *run = &g_array_index (balance->runs, MwRunSummary, i);

      ends[run->end]++;
      frames += run->frames;
      finished_frames += run->end == MW_RUN_FINISHED ? run->frames : 0;
      balance->damage += run->damage;
      balance->kills += run->kills;
    }

  balance->damage /= count;
  balance->kills /= count;
  balance->finished = ends[MW_RUN_FINISHED] / count;
  balance->seconds =
      (ends[MW_RUN_FINISHED] > 0 ? finished_frames / ends[MW_RUN_FINISHED] : frames / count)
      / MW_FRAME_RATE;

  balance->rating = MW_RATING_EASY;
  while (balance->finished < ratings[balance->rating].finished
         || balance->damage > ratings[balance->rating].damage)
    balance->rating++;

  if (balance->rating >= MW_RATING_HARD && ends[MW_RUN_STUCK] > ends[MW_RUN_DIED])
    {
      balance->rating = MW_RATING_NONE;
      find_obstacle (balance);
    }
}

MwBalance *
mw_balance_new (const MwMap *level, const MwBalanceSpec *spec, MwProgress *progress, GError **error)
{
  g_autoptr (MwBalance) balance = g_atomic_rc_box_new (MwBalance);
  MwProgress quiet = { progress != NULL ? progress->cancellable : NULL };

  *balance = (MwBalance){ *spec,
                          mw_course_new (level, &quiet, error),
                          g_array_new (FALSE, TRUE, sizeof (MwRunSummary)),
                          MW_RATING_NONE,
                          .obstacle = MW_NO_PLACE,
                          .harm_taken = g_array_new (FALSE, FALSE, sizeof (MwHarm)),
                          .harm_done = g_array_new (FALSE, FALSE, sizeof (MwHarm)) };
  if (balance->course == NULL)
    return NULL;

  if (balance->course->playtest->failure != NULL)
    {
      balance->failure = balance->course->playtest->failure;
      balance->obstacle = mw_rect_clamp (
          mw_map_bounds (level), mw_body_get_tile (mw_run_get_last (balance->course->playtest)));
      return g_steal_pointer (&balance);
    }

  g_autofree int *hits = g_new0 (int, mw_map_area (level));
  g_autoptr (GPtrArray) helpers = g_ptr_array_new ();
  Tally tally = { balance, quiet.cancellable, .hits = hits };
  int threads = spec->threads > 0 ? spec->threads : (int) g_get_num_processors ();

  g_array_set_size (balance->runs, spec->runs);
  for (int i = 1; i < MIN (threads, spec->runs); i++)
    g_ptr_array_add (helpers, g_thread_new ("player", help_to_play, &tally));
  play_runs (&tally, progress);
  for (guint i = 0; i < helpers->len; i++)
    g_thread_join (helpers->pdata[i]);
  if (g_cancellable_set_error_if_cancelled (quiet.cancellable, error))
    return NULL;

  sum_up (balance);
  average_supplies (balance);
  list_harm (balance, &tally);
  return g_steal_pointer (&balance);
}

MwBalance *
mw_balance_ref (MwBalance *balance)
{
  return g_atomic_rc_box_acquire (balance);
}

static void
clear_balance (gpointer data)
{
  MwBalance *balance = data;

  g_clear_pointer (&balance->course, mw_course_free);
  g_array_unref (balance->runs);
  g_array_unref (balance->harm_taken);
  g_array_unref (balance->harm_done);
}

void
mw_balance_unref (MwBalance *balance)
{
  g_atomic_rc_box_release_full (balance, clear_balance);
}

MwRun *
mw_balance_replay (const MwBalance *balance, guint index)
{
  MwRun *run = mw_run_new (balance->course->playtest->world->tiles);
  guint64 seed = get_seed (balance, index);
  g_auto (MwPlayer) player;

  mw_run_add_enemies (run, &seed, TRUE);
  mw_player_init (&player, balance->course, balance->spec.player, seed);
  for (int frame = 0; frame < g_array_index (balance->runs, MwRunSummary, index).frames; frame++)
    mw_run_play (run, mw_player_decide (&player, run->fight));

  return run;
}

char *
mw_balance_describe (const MwBalance *balance)
{
  const char *rating = mw_rating_get_label (balance->rating);
  int percent = (int) lround (100 * balance->finished);

  if (balance->finished == 0)
    /* Translators: a rating such as "Deadly". */
    return g_strdup_printf (_ ("%s: no run finishes"), rating);

  /* Translators: a rating such as "Medium", the share of runs that finish, and their usual time. */
  return g_strdup_printf (_ ("%s: %d%% finish, in about %.0f s"), rating, percent,
                          balance->seconds);
}

const char *
mw_rating_get_name (MwRating rating)
{
  return ratings[rating].name;
}

const char *
mw_rating_get_label (MwRating rating)
{
  return _ (ratings[rating].label);
}
