#include "mw-pilot.h"
#include "test-support.h"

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
  g_autoptr (MwSourceFile) original = read_text (text, *text == '{' ? NULL : "a.dqm");
  MwWorld *world = mw_world_new (original->map);

  return (Game){ world, mw_body_at_start (world) };
}

static void
hold (Game *game, MwKeys keys, double yaw, int frames)
{
  for (int i = 0; i < frames; i++)
    mw_body_step (&game->body, game->world, (MwControls){ keys, yaw });
}

static void
assert_triple (MwVec3 triple, JsonArray *wanted)
{
  g_assert_cmpfloat (triple.x, ==, (float) json_array_get_double_element (wanted, 0));
  g_assert_cmpfloat (triple.y, ==, (float) json_array_get_double_element (wanted, 1));
  g_assert_cmpfloat (triple.z, ==, (float) json_array_get_double_element (wanted, 2));
}

static void
follow_trace (JsonObject *trace)
{
  g_auto (Game) game = start (json_object_get_string_member (trace, "level"));
  JsonArray *frames = json_object_get_array_member (trace, "frames");

  for (guint i = 0; i < json_array_get_length (frames); i++)
    {
      JsonObject *frame = json_array_get_object_element (frames, i);
      JsonArray *input = json_object_get_array_member (frame, "in");
      MwControls controls = { 0, json_array_get_double_element (input, 1),
                              json_array_get_double_element (input, 2) };

      for (int bit = 0; MW_KEY_LETTERS[bit] != '\0'; bit++)
        controls.keys |=
            (strchr (json_array_get_string_element (input, 0), MW_KEY_LETTERS[bit]) != NULL) << bit;

      mw_body_step (&game.body, game.world, controls);
      assert_triple (game.body.position, json_object_get_array_member (frame, "p"));
      assert_triple (game.body.velocity, json_object_get_array_member (frame, "v"));
      g_assert_cmpint (game.body.is_grounded, ==, json_object_get_boolean_member (frame, "ground"));
      g_assert_cmpint (game.body.has_finished, ==,
                       json_object_get_boolean_member (frame, "finished"));
      g_assert_cmpfloat (game.body.health, ==, json_object_get_double_member (frame, "health"));
      g_assert_cmpint (game.body.ammo[MW_SHOTGUN], ==,
                       json_object_get_int_member (frame, "shells"));
      g_assert_cmpfloat (game.body.elevators.count > 0 ? game.body.elevators.each[0].rise : 0, ==,
                         (float) json_object_get_double_member_with_default (frame, "lift", 0));
    }
}

static void
test_every_frame_of_the_traces (void)
{
  const char *folder = corpus_path ("played/traces");

  if (folder == NULL)
    return;

  g_auto (GStrv) names = g_strsplit (list_folder (folder), " ", -1);

  g_assert_cmpint (g_strv_length (names), ==, 25);
  for (GStrv name = names; *name != NULL; name++)
    {
      g_autoptr (JsonNode) trace =
          json_from_string (get_file (keep (g_build_filename (folder, *name, NULL))), NULL);

      g_test_message ("%s", *name);
      follow_trace (json_node_get_object (trace));
    }
}

static void
test_running_and_falling (void)
{
  g_auto (Game) game = start ("s\n \n \n \n \n \n-\n-");

  hold (&game, MW_KEY_FORWARD, 0, 60);

  double before = mw_body_get_feet (&game.body).y;

  hold (&game, MW_KEY_FORWARD, 0, 60);
  g_assert_cmpfloat_with_epsilon (mw_body_get_feet (&game.body).y - before, 2.59, 0.01);
  hold (&game, MW_KEY_FORWARD, 0, 30);
  hold (&game, 0, 0, 150);
  g_assert_cmpfloat (game.body.health, ==, 9);
  g_assert_true (game.body.is_grounded && mw_body_get_tile (&game.body).y == 5);
}

static void
test_a_maze_is_walked_too (void)
{
  g_auto (Game) game = start (MAZE_M);

  hold (&game, MW_KEY_FORWARD, 0, 60);
  g_assert_false (game.body.has_finished);
  static const MwPoint corners[] = { { 1, 1 }, { 3, 1 }, { 3, 3 }, { 1, 3 } };

  for (int frame = 0; frame < 4 * 60; frame++)
    mw_body_step (&game.body, game.world,
                  mw_pilot_run_to (&game.body, mw_pilot_locate (corners[frame / 60])));
  g_assert_true (game.body.has_finished);
}

static void
test_floats_hold_at_the_far_corner_of_the_largest_maze (void)
{
  g_autoptr (MwMap) maze = mw_map_new (MW_KIND_MAZE, MW_MAX_MAZE_SIDE, 2);
  g_auto (Game) game = { mw_world_new (maze) };

  game.body = mw_body_at (game.world, MW_POINT (2 * MW_MAX_MAZE_SIDE - 1, 1), MW_FLOOR_ONE);
  for (int yaw = 0; yaw <= 180; yaw += 15)
    hold (&game, MW_KEY_FORWARD, yaw, 200);
  g_assert_true (game.body.damage == 0 && mw_body_get_tile (&game.body).x < 2 * MW_MAX_MAZE_SIDE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/body/every-frame-of-the-traces", test_every_frame_of_the_traces);
  g_test_add_func ("/body/running-and-falling", test_running_and_falling);
  g_test_add_func ("/body/a-maze-is-walked-too", test_a_maze_is_walked_too);
  g_test_add_func ("/body/floats-hold-at-the-far-corner-of-the-largest-maze",
                   test_floats_hold_at_the_far_corner_of_the_largest_maze);

  return g_test_run ();
}
