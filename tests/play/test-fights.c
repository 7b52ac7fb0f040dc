/* Compares the simulated enemies with recordings of the game. */

#include "mw-run.h"
#include "test-command.h"

#define STATE_FORMAT "%s: %.9g %.9g %.9g with %.9g"

typedef void (*FrameFunc) (const MwFight *fight, int frame, JsonObject *scene);

/* Plays the inputs of @scene, and leaves the state after them in @fight. */
static void
play_scene (JsonObject *scene, const guint64 *seed, MwFight *fight, FrameFunc after_frame)
{
  g_autoptr (MwSourceFile) source =
      read_text (json_object_get_string_member (scene, "level"), "scene.dqm");
  g_autoptr (MwRun) run = mw_run_new (source->map);
  JsonArray *inputs = json_object_get_array_member (scene, "inputs");
  int frame = 0;

  mw_fight_init (fight, run->world, seed);
  fight->ends_at_death = seed != NULL;
  for (guint i = 0; i < json_array_get_length (inputs); i++)
    {
      JsonArray *input = json_array_get_array_element (inputs, i);
      MwControls controls = { 0, json_array_get_double_element (input, 2),
                              json_array_get_double_element (input, 3) };

      for (int bit = 0; MW_KEY_LETTERS[bit] != '\0'; bit++)
        controls.keys |=
            (strchr (json_array_get_string_element (input, 1), MW_KEY_LETTERS[bit]) != NULL) << bit;

      for (gint64 left = json_array_get_int_element (input, 0); left > 0; left--)
        {
          mw_fight_step (fight, run->world, controls);
          if (after_frame != NULL)
            after_frame (fight, ++frame, scene);
        }
    }
}

static void
assert_is_as_recorded (JsonObject *recorded, MwVec3 position, float health, const char *place)
{
  JsonArray *at = json_object_get_array_member (recorded, "position");

  g_assert_cmpstr (
      keep (g_strdup_printf (STATE_FORMAT, place, position.x, position.y, position.z, health)), ==,
      keep (g_strdup_printf (STATE_FORMAT, place, (float) json_array_get_double_element (at, 0),
                             (float) json_array_get_double_element (at, 1),
                             (float) json_array_get_double_element (at, 2),
                             (float) json_object_get_double_member (recorded, "health"))));
}

static void
compare_sample (const MwFight *fight, int frame, JsonObject *scene)
{
  JsonArray *samples = json_object_get_array_member (scene, "samples");

  if (frame % 10 != 0 || (guint) frame / 10 > json_array_get_length (samples))
    return;

  JsonObject *sample = json_array_get_object_element (samples, frame / 10 - 1);
  JsonArray *enemies = json_object_get_array_member (sample, "enemies");
  const char *place =
      keep (g_strdup_printf ("%s, frame %d", json_object_get_string_member (scene, "name"), frame));

  g_assert_cmpuint (json_array_get_length (enemies), ==, fight->n_enemies);
  for (int i = 0; i < fight->n_enemies; i++)
    assert_is_as_recorded (json_array_get_object_element (enemies, i), fight->enemies[i].position,
                           fight->enemies[i].health, place);
  assert_is_as_recorded (sample, fight->body.position, fight->body.health, place);
  for (MwGun gun = 0; gun < MW_N_GUNS; gun++)
    g_assert_cmpint (
        fight->body.ammo[gun], ==,
        json_array_get_int_element (json_object_get_array_member (sample, "ammo"), gun));
}

static void
test_traces (void)
{
  g_autoptr (GPtrArray) scenes = corpus_lines ("fights/traces.jsonl");
  g_autofree MwFight *fight = g_new (MwFight, 1);

  for (guint i = 0; scenes != NULL && i < scenes->len; i++)
    play_scene (scenes->pdata[i], NULL, fight, compare_sample);
}

/* Both means have an error, and four times their joint one is allowed. */
static void
assert_agrees (double mean, double recorded, double deviation, const char *name)
{
  if (fabs (mean - recorded) > 4 * MAX (deviation, 0.1) * sqrt (2.0 / 100))
    g_error ("%s: the mean is %.2f, but was %.2f in the game", name, mean, recorded);
}

static void
test_outcomes (void)
{
  g_autoptr (GPtrArray) scenes = corpus_lines ("fights/outcomes.jsonl");
  g_autofree MwFight *fight = g_new (MwFight, 1);

  for (guint i = 0; scenes != NULL && i < scenes->len; i++)
    {
      JsonObject *scene = scenes->pdata[i];
      const char *name = json_object_get_string_member (scene, "name");
      double recorded_deaths = json_object_get_double_member (scene, "died");
      double deaths = 0, sums[2] = { 0, 0 };

      for (guint64 seed = 0; seed < 100; seed++)
        {
          play_scene (scene, &seed, fight, NULL);
          deaths += fight->body.has_died;
          sums[0] += fight->body.damage;
          sums[1] += mw_fight_count_kills (fight);
        }

      assert_agrees (deaths / 100, recorded_deaths, sqrt (recorded_deaths * (1 - recorded_deaths)),
                     name);
      for (int k = 0; k < 2; k++)
        {
          JsonObject *recorded = json_object_get_object_member (scene, k == 0 ? "damage" : "kills");

          assert_agrees (sums[k] / 100, json_object_get_double_member (recorded, "mean"),
                         json_object_get_double_member (recorded, "sd"), name);
        }
    }
}

static void
test_a_replay_ends_at_the_first_death (void)
{
  put_file ("knight.dqm", "#####\n#s k#\n### #\n#f  #\n#####\n");
  put_file ("wait.json", "[[3000,\"-\",90,0]]");

  const char *output =
      cli ("playtest knight.dqm --replay wait.json --enemies --no-luck --json", NULL).out;

  assert_contains (output,
                   "\"health\":0.0,\"died\":true,\"kills\":0,\"enemies\":[{\"kind\":\"knight\"");
  assert_contains (output, "\"damage\":10,");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fights/traces", test_traces);
  g_test_add_func ("/fights/outcomes", test_outcomes);
  g_test_add_func ("/fights/a-replay-ends-at-the-first-death",
                   test_a_replay_ends_at_the_first_death);

  return g_test_run ();
}
