#include "mw-body.h"
#include "test-support.h"

#include <math.h>

typedef struct
{
  MwWorld *world;
  MwBody body;
} Game;

static void
game_clear (Game *game)
{
  mw_world_free (game->world);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Game, game_clear)

static Game
start (const char *text)
{
  g_autoptr (MwOriginal) original = read_text (text, *text == '{' ? NULL : "a.dqm");
  MwWorld *world = mw_world_new (original->map);

  return (Game){ world, mw_body_at_start (world) };
}

static void
hold (Game *game, MwControls controls, double seconds)
{
  for (int i = 0; i < lround (seconds / MW_TIME_STEP); i++)
    mw_body_step (&game->body, game->world, &controls);
}

/* Runs straight at the middle of a tile, for three seconds at most. */
static void
go_to (Game *game, int x, int y)
{
  for (int i = 0;
       i < 360 && hypot (x + 0.5 - game->body.feet.x, y + 0.5 - game->body.feet.y) > 0.03; i++)
    {
      game->body.heading = atan2 (x + 0.5 - game->body.feet.x, game->body.feet.y - y - 0.5);
      hold (game, (MwControls){ .forward = 1 }, MW_TIME_STEP);
    }
}

static gboolean
finishes_simple (const char *text)
{
  g_auto (Game) game = start (text);

  go_to (&game, 4, 4);
  go_to (&game, 4, 5);
  hold (&game, (MwControls){ 0 }, 1.8);
  hold (&game, (MwControls){ .jump = TRUE }, MW_TIME_STEP);
  go_to (&game, 4, 6);
  go_to (&game, 6, 6);
  return game.body.finished;
}

static void
test_the_simple_level_needs_its_elevator (void)
{
  const char *path = corpus_path ("dqm/spec/simple.dqm");

  if (path == NULL)
    return;

  g_assert_true (finishes_simple (get_file (path)));
  g_assert_false (finishes_simple (keep (g_strdelimit (g_strdup (get_file (path)), "e", 'w'))));
  g_assert_false (finishes_simple (keep (g_strdelimit (g_strdup (get_file (path)), "e", ' '))));
}

static void
test_running_into_a_wall (void)
{
  g_auto (Game) game = start ("s\n \n \n \n#");

  hold (&game, (MwControls){ .forward = 1 }, 1);
  g_assert_cmpfloat_with_epsilon (game.body.feet.y, 0.5 + 2.6, 1e-6);
  hold (&game, (MwControls){ .forward = 1 }, 1);
  g_assert_cmpfloat_with_epsilon (game.body.feet.y, 3.95, 0.015);
  g_assert_false (mw_body_step (&game.body, game.world, &(MwControls){ 0 }));
}

static void
test_an_elevator_rises_and_sinks (void)
{
  g_auto (Game) game = start ("sewF\n####");

  go_to (&game, 1, 0);
  hold (&game, (MwControls){ 0 }, 0.7);
  g_assert_cmpfloat_with_epsilon (game.body.feet.z, 1.5, 0.05);
  hold (&game, (MwControls){ 0 }, 1);
  go_to (&game, 3, 0);
  g_assert_true (game.body.finished);
  hold (&game, (MwControls){ 0 }, 2);
  g_assert_cmpuint (game.world->elevators->len, ==, 0);
}

static gboolean
crosses (const char *rows, gboolean blast)
{
  g_auto (Game) game = start (rows);

  hold (&game, (MwControls){ .forward = 1 }, 0.19);
  game.body.pitch = -1.5;
  hold (&game, (MwControls){ .forward = 1, .jump = TRUE, .blast = blast }, MW_TIME_STEP);
  hold (&game, (MwControls){ .forward = 1 }, 1.4);
  return game.body.finished;
}

static void
test_jumps_match_the_table_of_gaps (void)
{
  g_assert_true (crosses ("s\n-\nf\n#", FALSE));
  g_assert_false (crosses ("s\n-\n-\nf\n#", FALSE));
  g_assert_true (crosses ("s\n-\n-\n-\nf\n#", TRUE));
  g_assert_false (crosses ("s\n-\n-\n-\n-\nf\n#", TRUE));
}

static void
test_a_fall_returns_to_the_last_ground (void)
{
  g_auto (Game) game = start ("s\n \n-\n-");

  hold (&game, (MwControls){ .forward = 1 }, 1);
  g_assert_cmpfloat (game.body.feet.z, <, 0);
  hold (&game, (MwControls){ 0 }, 2);
  g_assert_true (game.body.feet.y == 1.5 && game.body.feet.z == 0);
}

static void
test_flying_passes_walls (void)
{
  g_auto (Game) game = start ("s\n#\n#");

  game.body.flying = TRUE;
  hold (&game, (MwControls){ .forward = 1, .up = 1 }, 1);
  g_assert_true (game.body.feet.y > 4 && game.body.feet.z > 4);
}

static void
test_a_maze_is_walked_too (void)
{
  g_auto (Game) game = start (MAZE_M);

  go_to (&game, 1, 3);
  g_assert_false (game.body.finished);
  go_to (&game, 1, 1);
  go_to (&game, 3, 1);
  go_to (&game, 3, 3);
  go_to (&game, 1, 3);
  g_assert_true (game.body.finished);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/body/the-simple-level-needs-its-elevator",
                   test_the_simple_level_needs_its_elevator);
  g_test_add_func ("/body/running-into-a-wall", test_running_into_a_wall);
  g_test_add_func ("/body/an-elevator-rises-and-sinks", test_an_elevator_rises_and_sinks);
  g_test_add_func ("/body/jumps-match-the-table-of-gaps", test_jumps_match_the_table_of_gaps);
  g_test_add_func ("/body/a-fall-returns-to-the-last-ground",
                   test_a_fall_returns_to_the_last_ground);
  g_test_add_func ("/body/flying-passes-walls", test_flying_passes_walls);
  g_test_add_func ("/body/a-maze-is-walked-too", test_a_maze_is_walked_too);

  return g_test_run ();
}
