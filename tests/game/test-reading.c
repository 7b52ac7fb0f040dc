#include "mw-check-file.h"
#include "mw-game-reading.h"
#include "test-command.h"

#include <math.h>

/* A character is a byte. */
static GBytes *
dup_bytes (JsonObject *line)
{
  const char *level = json_object_get_string_member (line, "level");
  GByteArray *bytes = g_byte_array_new ();

  for (; *level != '\0'; level = g_utf8_next_char (level))
    g_byte_array_append (bytes, &(guint8){ g_utf8_get_char (level) % 256 }, 1);

  return g_byte_array_free_to_bytes (bytes);
}

static void
assert_number (double number, JsonNode *wanted)
{
  if (json_node_get_value_type (wanted) == G_TYPE_STRING)
    g_assert_true (isinf (number));
  else
    g_assert_cmpfloat_with_epsilon (number, json_node_get_double (wanted),
                                    1e-5 * MAX (1, fabs (number)));
}

static void
assert_reading (const MwGameReading *game, JsonObject *wanted)
{
  g_assert_cmpint (game->width, ==, json_object_get_int_member (wanted, "width"));
  g_assert_cmpint (game->height, ==, json_object_get_int_member (wanted, "height"));
  assert_number (game->fog, json_object_get_member (wanted, "fogStrength"));
  assert_number (game->facing.x,
                 json_array_get_element (json_object_get_array_member (wanted, "facing"), 0));
  assert_number (game->facing.y,
                 json_array_get_element (json_object_get_array_member (wanted, "facing"), 1));
  for (int i = 0; i < 3; i++)
    assert_number (game->sky[i],
                   json_array_get_element (json_object_get_array_member (wanted, "skyColor"), i));

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      const char *key = role == MW_START ? "start" : "finish";
      JsonArray *place = json_object_get_null_member (wanted, key)
                             ? NULL
                             : json_object_get_array_member (wanted, key);

      g_assert_cmpint (game->marks[role].x, ==,
                       place != NULL ? json_array_get_int_element (place, 0) : -1);
      g_assert_cmpint (game->marks[role].y, ==,
                       place != NULL ? json_array_get_int_element (place, 1) : -1);
    }

  for (int y = 0; y < game->height && game->width > 0; y++)
    {
      const char *row =
          json_array_get_string_element (json_object_get_array_member (wanted, "tiles"), y);

      for (int x = 0; x < game->width; x++, row = g_utf8_next_char (row))
        g_assert_cmpint (mw_tile_get_ground (game->cells[y][x]), ==, g_utf8_get_char (row));
    }
}

static void
test_it_agrees_with_the_game (void)
{
  g_autoptr (GPtrArray) lines = corpus_lines ("played/loader.jsonl");

  for (guint i = 0; lines != NULL && i < lines->len; i++)
    {
      g_autoptr (GBytes) bytes = dup_bytes (lines->pdata[i]);
      g_autoptr (MwGameReading) game = mw_game_reading_new (bytes);
      JsonObject *wanted = json_object_get_object_member (lines->pdata[i], "game");

      g_test_message ("%s", json_object_get_string_member (lines->pdata[i], "name"));
      g_assert_cmpstr (game->outcome == MW_GAME_LOADS ? "ok" : "crash", ==,
                       json_object_get_string_member (wanted, "result"));
      if (game->outcome == MW_GAME_LOADS)
        assert_reading (game, wanted);
    }
}

static MwProblems *
compare (const MwMap *level, MwSourceFile *original)
{
  MwProblems *problems = mw_problems_new ();

  mw_check_misreadings (level, original, problems);
  return problems;
}

static void
test_each_difference_has_a_fix_that_works (void)
{
  g_autoptr (GPtrArray) lines = corpus_lines ("played/loader.jsonl");
  int fixed = 0;

  for (guint i = 0; lines != NULL && i < lines->len; i++)
    {
      g_autoptr (GBytes) bytes = dup_bytes (lines->pdata[i]);
      g_autoptr (MwSourceFile) original =
          mw_source_file_read_as (bytes, &mw_format_dqm, NULL, NULL);
      g_autoptr (MwMap) level = original != NULL ? mw_map_copy (original->map) : NULL;
      const char *name = json_object_get_string_member (lines->pdata[i], "name");

      for (guint left = G_MAXUINT; level != NULL && left > 0;)
        {
          g_autoptr (MwProblems) problems = compare (level, original);
          const MwProblem *first = problems->len > 0 ? problems->pdata[0] : NULL;

          g_test_message ("%s: %s", name, first != NULL ? first->message : "");
          g_assert_cmpuint (problems->len, <, left);
          g_assert_true (
              first == NULL
              || !(g_str_has_prefix (name, "gen") || g_str_has_prefix (name, "example")));
          if (first != NULL)
            first->kind->fix (level, first);
          fixed += first != NULL;
          left = problems->len;
        }
    }

  g_assert_true (lines == NULL || fixed > 100);
}

static void
test_scripts_learn_what_the_player_gets (void)
{
  put_file ("cut.dqm", "##\ns  f\n");
  assert_contains (cli_output ("info cut.dqm --json", NULL),
                   "\"moves\":\"walk\",\"in_game\":{\"width\":2,\"height\":2,\"start\":[0,1,1],"
                   "\"finish\":null,\"facing\":[0.0,1.0],"
                   "\"skyColor\":[0.0,0.0,0.0],\"fogStrength\":0.0}}");
  assert_contains (cli_output ("check cut.dqm", NULL),
                   "2,1: warning: The player will get a level of 2 × 2 in which 2 tiles");

  put_file ("last.dqm", "####\n#sf#\n{ fogStrength: 1 }\n");
  assert_contains (cli_output ("info last.dqm --json", NULL), "\"in_game\":null");
  assert_contains (cli ("check last.dqm", NULL).out, "[game-crashes]");
  put_file ("empty.dqm", "");
  assert_contains (cli ("check empty.dqm --json", NULL).out, "\"game-crashes\"");

  put_file ("lower.dqm", "\n\n####\n#sf#\n\n\n");
  g_assert_cmpstr (cli_output ("check lower.dqm --strict", NULL), ==, "");
}

static void
test_a_folder_can_crash_the_menu (void)
{
  g_assert_cmpint (shell ("mkdir -p maps/_old && printf '####\\n#sf#\\n' >maps/_a.dqm && touch "
                          "maps/_old/README maps/.hidden")
                       .status,
                   ==, 0);
  assert_contains (cli ("check maps", NULL).out, "no level to list");
  shell ("cp maps/_a.dqm maps/a.dqm");
  g_assert_cmpstr (cli_output ("check maps --strict", NULL), ==, "");

  shell ("mkdir maps/.git && touch maps/.git/HEAD");
  assert_contains (cli ("check maps", NULL).out, "crash on “.git/HEAD”");
  shell ("ln -s nowhere maps/.git/gone.dqm");
  assert_contains (cli_output ("check maps", NULL), "“.git/gone.dqm” is broken");

  shell ("rm -r maps/.git; for i in $(seq 255); do cp maps/a.dqm maps/$i.dqm; done");
  cli_output ("check maps --strict", NULL);
  shell ("mkdir maps/more");
  assert_contains (cli ("check maps", NULL).out, "more than 256");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/reading/it-agrees-with-the-game", test_it_agrees_with_the_game);
  g_test_add_func ("/reading/each-difference-has-a-fix-that-works",
                   test_each_difference_has_a_fix_that_works);
  g_test_add_func ("/reading/scripts-learn-what-the-player-gets",
                   test_scripts_learn_what_the_player_gets);
  g_test_add_func ("/reading/a-folder-can-crash-the-menu", test_a_folder_can_crash_the_menu);

  return g_test_run ();
}
