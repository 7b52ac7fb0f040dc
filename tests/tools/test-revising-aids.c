/* Tests notes, the ruler, and the comparison with the saved file. */

#include "mw-game-reading.h"
#include "mw-level-route.h"
#include "mw-level-ruler.h"
#include "mw-notes.h"
#include "test-support.h"

#define BLOCK "{\n\tskyColor: 0.1 0.2 0.3\n\tfogStrength: 2\n}\n\n"
#define ROOMS \
  "-------------\n-#####-#####-\n-#s  ###   #-\n-#        f#-\n-#   ###   #-\n-#####-#####-\n"

static const char *
describe_notes (const MwMap *level)
{
  g_autoptr (GArray) notes = mw_level_list_notes (level);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < notes->len; i++)
    {
      const MwNote *note = &g_array_index (notes, MwNote, i);

      g_string_append_printf (text, "%d,%d %s;", note->cell.x, note->cell.y, note->text);
    }

  return keep (g_string_free (text, FALSE));
}

static MwGameReading *
load_in_game (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return mw_game_reading_new (bytes);
}

static const char *
make_hostile_text (GRand *random)
{
  static const char *const pieces[] = { "}",
                                        "{",
                                        "\"",
                                        "\n",
                                        "\r",
                                        " ",
                                        "%",
                                        "%41",
                                        "skyColor: 1 ",
                                        "nextMapName: \"x\"",
                                        "\t",
                                        "à …",
                                        "fogStrength:",
                                        "startPlayerDir: 1 1 ",
                                        "\\",
                                        "#" };
  GString *text = g_string_new ("a");

  for (int i = g_rand_int_range (random, 1, 12); i > 0; i--)
    g_string_append (text, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);

  return keep (g_string_free (text, FALSE));
}

static void
test_the_game_passes_over_any_note (gconstpointer file)
{
  g_autoptr (MwSourceFile) source = read_text (file, "level.dqm");
  g_autoptr (MwGameReading) plain = load_in_game (file);
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (int i = 0; i < 200; i++)
    {
      g_autoptr (MwMap) level = mw_map_copy (source->map);
      const char *text = make_hostile_text (random);

      g_assert_true (mw_level_set_note (level, MW_POINT (3, 2), text, NULL));

      const char *saved = write_like (level, source);
      g_autoptr (MwGameReading) noted = load_in_game (saved);
      g_autoptr (MwSourceFile) reread = read_text (saved, "level.dqm");

      g_assert_cmpint (noted->outcome, ==, MW_GAME_LOADS);
      g_assert_cmpmem (noted->cells, sizeof noted->cells, plain->cells, sizeof plain->cells);
      g_assert_cmpmem (noted->sky, sizeof noted->sky, plain->sky, sizeof plain->sky);
      g_assert_cmpfloat (noted->fog, ==, plain->fog);
      g_assert_cmpfloat (noted->facing.y, ==, plain->facing.y);
      g_assert_cmpstr (noted->next_map, ==, plain->next_map);
      g_assert_cmpstr (keep (mw_level_dup_note (reread->map, MW_POINT (3, 2))), ==, text);
      g_assert_cmpuint (reread->warnings->len, ==, 0);
    }
}

static void
test_limits_of_notes (void)
{
  g_autoptr (MwMap) level = mw_map_new (MW_KIND_LEVEL, 40, 40);
  g_autoptr (GError) error = NULL;
  const char *longest = keep (g_strnfill (MW_MAX_NOTE_LENGTH, '}'));

  g_assert_false (
      mw_level_set_note (level, MW_POINT (1, 1), keep (g_strconcat (longest, "}", NULL)), &error));
  assert_contains (error->message, "1000 characters");
  g_clear_error (&error);

  mw_level_set_text (level, MW_NEXT_MAP, "next.dqm");
  for (int i = 0; i < MW_MAX_NOTES; i++)
    g_assert_true (
        mw_level_set_note (level, mw_map_point (level, i), i == 0 ? longest : "x", NULL));
  g_assert_false (mw_level_set_note (level, MW_POINT (39, 39), "x", &error));
  assert_contains (error->message, "1000 notes");

  g_autoptr (MwSourceFile) reread = read_text (write_as (level, "dqm", NULL), "level.dqm");

  g_assert_true (mw_map_equal (reread->map, level));
}

static void
test_notes_follow_their_tiles (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows (ROOMS));
  const MwMap *level = mw_session_get_map (session);
  MwReshape wider = mw_reshape_to_bounds (MW_RECT (-2, 0, 15, 6));

  mw_session_edit (session, mw_edit_new_note (MW_POINT (9, 2), "room"));
  mw_session_edit (session, mw_edit_new_note (MW_POINT (6, 3), "door"));
  choose (session, &mw_tool_move, NULL, MW_FLOOR_BOTH);
  drag (session, AT (9, 3), AT (10, 3), 0);
  g_assert_cmpstr (describe_notes (level), ==, "10,2 room;6,3 door;");
  mw_session_edit (session, mw_edit_new_reshape (level, &wider));
  g_assert_cmpstr (describe_notes (level), ==, "12,2 room;8,3 door;");
  mw_session_edit (session, mw_edit_new_transform_map (toolbox_of (session), MW_FLIP_HORIZONTAL));
  g_assert_cmpstr (describe_notes (level), ==, "2,2 room;6,3 door;");

  /* A note that is cut off is kept at the edge. */
  MwReshape narrower = mw_reshape_to_bounds (MW_RECT (4, 0, 11, 6));

  mw_session_edit (session, mw_edit_new_reshape (level, &narrower));
  g_assert_cmpstr (describe_notes (level), ==, "0,2 room;2,3 door;");

  mw_document_go_to_step (mw_session_get_document (session), 1);
  g_assert_cmpstr (describe_notes (level), ==, "9,2 room;");
  mw_session_edit (session, mw_edit_new_note (MW_POINT (9, 2), ""));
  g_assert_null (level->properties.attributes);
}

static void
test_notes_in_exports (void)
{
  g_autoptr (MwSourceFile) source = read_text (BLOCK ROOMS, "level.dqm");
  g_autoptr (MwMap) level = mw_map_copy (source->map);

  mw_level_set_note (level, MW_POINT (3, 2), "secret plan: \"x\"", NULL);
  g_assert_cmpstr (write_as (level, "dqm", "notes=false"), ==, BLOCK ROOMS);
  g_assert_null (strstr (write_as (level, "tiled", "notes=false"), "secret"));

  g_autoptr (MwSourceFile) from_tiled = read_text (write_as (level, "tiled", NULL), "level.tmj");

  g_assert_cmpstr (describe_notes (from_tiled->map), ==, describe_notes (level));
}

static void
test_ruler_agrees_with_the_route (void)
{
  static const char *const ends[] = { "sf", "Sf", "sF", "SF" };

  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    for (int gap = 0; gap <= 18; gap++)
      {
        const char *row =
            keep (g_strdup_printf ("%c%s%c", ends[i][0], keep (g_strnfill (gap, '-')), ends[i][1]));
        g_autoptr (MwMap) level = level_from_rows (keep (g_strconcat (row, "\n-", NULL)));
        g_autoptr (MwLevelRoute) route = mw_level_route_new (level, NULL, NULL);
        MwMeasurement measured =
            mw_level_measure (level, MW_POINT (0, 0), MW_POINT (gap + 1, 0), MW_FLOOR_BOTH);

        g_assert_cmpfloat (measured.distance, ==, gap + 1);
        g_assert_cmpint (measured.is_crossed, ==, route->verdict <= MW_VERDICT_CHAINED_BLASTS);
        if (measured.is_crossed)
          g_assert_cmpint (measured.skill, ==, (int) route->verdict);
      }
}

/* The way around the pit does not count, since the question is about the pit. */
static void
test_ruler_keeps_to_its_line (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("#####\n# - #\n#   #\n#####"));
  const Notified *notified = watch_notifier ();

  choose (session, &mw_tool_ruler, NULL, MW_FLOOR_BOTH);
  drag (session, AT (1, 1), AT (3, 1), 0);
  g_assert_cmpstr (notified->last_text, ==, "2.0 tiles: a jump crosses it");
  drag (session, AT (1, 2), AT (3, 2), 0);
  g_assert_cmpstr (notified->last_text, ==, "2.0 tiles: a walk crosses it");
  drag (session, AT (1, 2), AT (0, 2), 0);
  assert_contains (notified->last_text, "nothing to stand on");
  g_assert_false (mw_session_is_modified (session));
}

static guint
count_changes (const MwMap *old, const MwMap *map)
{
  g_autoptr (MwDiff) diff = mw_diff_new (old, map, NULL, NULL);

  return diff->parts->len;
}

static void
revert_at (const MwMap *old, MwMap *map, MwPoint cell)
{
  g_autoptr (MwDiff) diff = mw_diff_new (old, map, NULL, NULL);

  g_assert_cmpint (mw_diff_find_part (diff, cell), >=, 0);
  mw_diff_revert (diff, mw_diff_find_part (diff, cell), map);
}

static void
test_changes_in_a_level (void)
{
  g_autoptr (MwMap) old = level_from_rows (ROOMS);
  g_autoptr (MwMap) level = mw_map_copy (old);
  MwReshape larger = mw_reshape_to_bounds (MW_RECT (-3, -2, 20, 9));

  /* Growing the map moves every tile, and changes none. */
  mw_reshape_apply (&larger, level);
  g_assert_cmpuint (count_changes (old, level), ==, 0);

  g_autoptr (MwMap) grown = mw_map_copy (level);

  mw_map_set (level, MW_POINT (5, 4), ' ');
  mw_map_set (level, MW_POINT (13, 4), 's');
  mw_map_set (level, MW_POINT (9, 5), 'h');
  mw_level_set_note (level, MW_POINT (0, 8), "new", NULL);
  g_assert_cmpuint (count_changes (old, level), ==, 3);

  revert_at (old, level, MW_POINT (13, 4));
  g_assert_cmpint (mw_map_get (level, MW_POINT (5, 4)), ==, 's');
  g_assert_cmpint (mw_map_get (level, MW_POINT (9, 5)), ==, 'h');
  revert_at (old, level, MW_POINT (0, 8));
  revert_at (old, level, MW_POINT (9, 5));
  g_assert_true (mw_map_equal (level, grown));
}

/* Each part can be reverted alone, and all of them together restore the maze. */
static void
test_changes_in_a_maze (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int round = 0; round < 30; round++)
    {
      g_autoptr (MwMap) old = generate ("backtracker", "width=16;height=12", round);
      g_autoptr (MwSession) session = session_for (mw_map_copy (old));

      for (int i = 0; i < 6; i++)
        {
          MwVector at = { g_rand_double_range (random, 0, 16),
                          g_rand_double_range (random, 0, 12) };

          choose (session, &mw_tool_brush, i == 0 ? "start" : "wall", MW_FLOOR_BOTH);
          drag (session, at, at, 0);
        }

      g_autoptr (MwMap) maze = mw_map_copy (mw_session_get_map (session));

      for (guint left = count_changes (old, maze); left > 0; left--)
        {
          g_autoptr (MwDiff) diff = mw_diff_new (old, maze, NULL, NULL);

          g_assert_cmpuint (diff->parts->len, ==, left);
          mw_diff_revert (diff, g_rand_int_range (random, 0, (int) left), maze);
        }
      g_assert_true (mw_map_equal (maze, old));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/notes/the-game-passes-over-them/in-a-block", BLOCK ROOMS,
                        test_the_game_passes_over_any_note);
  g_test_add_data_func ("/notes/the-game-passes-over-them/in-a-new-block", ROOMS,
                        test_the_game_passes_over_any_note);
  g_test_add_func ("/notes/limits", test_limits_of_notes);
  g_test_add_func ("/notes/follow-their-tiles", test_notes_follow_their_tiles);
  g_test_add_func ("/notes/in-exports", test_notes_in_exports);
  g_test_add_func ("/ruler/agrees-with-the-route", test_ruler_agrees_with_the_route);
  g_test_add_func ("/ruler/keeps-to-its-line", test_ruler_keeps_to_its_line);
  g_test_add_func ("/changes/in-a-level", test_changes_in_a_level);
  g_test_add_func ("/changes/in-a-maze", test_changes_in_a_maze);

  return g_test_run ();
}
