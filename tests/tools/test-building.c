#include "mw-analysis-result.h"
#include "mw-maze.h"
#include "test-support.h"

static const char *
rows (MwSession *session)
{
  return rows_of (mw_session_get_map (session));
}

static int
count (MwSession *session, guint8 tile)
{
  const MwMap *map = mw_session_get_map (session);
  int found = 0;

  for (gsize i = 0; i < mw_map_area (map); i++)
    found += map->cells[i] == tile;
  return found;
}

static void
use (MwSession *session, const MwTool *tool, const char *ink, MwFloor floor, MwVector from,
     MwVector to)
{
  choose (session, tool, ink, floor);
  drag (session, from, to, 0);
}

static const MwAnalysisResult *
wait_for_findings (MwSession *session)
{
  MwAnalysis *analysis = mw_session_get_analysis (session);

  WAIT_UNTIL (mw_analysis_get_state (analysis) == MW_ANALYSIS_CURRENT);
  return mw_analysis_get_result (analysis);
}

static void
test_a_thing_moves_without_its_ground (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("K pw "));

  use (session, &mw_tool_move, NULL, MW_FLOOR_BOTH, AT (0, 0), AT (1, 0));
  g_assert_cmpstr (rows (session), ==, "wkpw ");
  drag (session, AT (1, 0), AT (3, 0), MW_PRESS_PICK);
  g_assert_cmpstr (rows (session), ==, "wkpK ");
  drag (session, AT (1, 0), AT (2, 0), 0);
  g_assert_cmpstr (rows (session), ==, "wkpK ");
}

static void
test_ground_is_painted_under_a_thing (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("g p"));

  use (session, &mw_tool_brush, "terrace", MW_FLOOR_BOTH, AT (0, 0), AT (1, 0));
  g_assert_cmpstr (rows (session), ==, "Gwp");

  choose (session, &mw_tool_brush, "grunt", MW_FLOOR_BOTH);
  g_assert_null (mw_toolbox_explain_refusal (toolbox_of (session), AT (1, 0)));
  assert_contains (mw_toolbox_explain_refusal (toolbox_of (session), AT (2, 0)), "no such tile");
}

static void
test_rooms_merge (void)
{
  g_autoptr (MwSession) session = session_for (mw_map_new_filled (MW_KIND_LEVEL, 7, 5, '-'));

  use (session, &mw_tool_room, NULL, MW_FLOOR_ONE, AT (0, 0), AT (4, 3));
  use (session, &mw_tool_room, NULL, MW_FLOOR_ONE, AT (2, 1), AT (6, 4));
  g_assert_cmpstr (rows (session), ==, "#####--\n#   ###\n#     #\n###   #\n--#####");
}

static void
test_any_two_rooms_are_joined_on_foot (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 200; i++)
    {
      g_autoptr (MwSession) session =
          session_for (mw_map_new_filled (MW_KIND_LEVEL, 32, 24, i % 2 ? '-' : '#'));
      MwVector middles[2];

      g_object_set (toolbox_of (session), "corridor-width", 1 + i % 3, NULL);
      for (int room = 0; room < 2; room++)
        {
          int x = 17 * room + g_rand_int_range (random, 2, 12),
              y = g_rand_int_range (random, 2, 22);

          middles[room] = AT (x, y);
          use (session, &mw_tool_room, NULL, g_rand_int_range (random, 0, 2), AT (x - 2, y - 2),
               AT (x + 2, y + 2));
          use (session, &mw_tool_brush, room == 0 ? "start" : "finish", MW_FLOOR_BOTH,
               middles[room], middles[room]);
        }

      use (session, &mw_tool_corridor, NULL, MW_FLOOR_BOTH, middles[i / 2 % 2],
           middles[1 - i / 2 % 2]);
      g_test_message ("%d", i);
      g_assert_cmpint (wait_for_findings (session)->route->verdict, ==, MW_VERDICT_WALK);
    }
}

static void
test_scatter_keeps_to_ground_and_caps (void)
{
  g_autoptr (MwSession) session = session_for (mw_map_new (MW_KIND_LEVEL, 20, 20));
  int walls = count (session, '#');

  g_object_set (toolbox_of (session), "scatter-size", 15, "scatter-density", 100, NULL);
  use (session, &mw_tool_scatter, "grunt", MW_FLOOR_BOTH, AT (0, 0), AT (19, 19));
  g_assert_cmpint (count (session, 'g'), ==, 63);
  g_assert_cmpint (count (session, '#'), ==, walls);
}

static void
test_selections_add_subtract_and_confine (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("ww-ww-ww"));

  use (session, &mw_tool_wand, NULL, MW_FLOOR_BOTH, AT (0, 0), AT (0, 0));
  drag (session, AT (7, 0), AT (7, 0), MW_PRESS_SHIFT);
  mw_toolbox_set_tool (toolbox_of (session), &mw_tool_select);
  drag (session, AT (1, 0), AT (2, 0), MW_PRESS_ALT | MW_PRESS_PICK);
  use (session, &mw_tool_brush, "wall", MW_FLOOR_BOTH, AT (0, 0), AT (7, 0));
  g_assert_cmpstr (rows (session), ==, "#w-ww-##");

  mw_session_edit (session, mw_edit_new_invert (toolbox_of (session)));
  use (session, &mw_tool_brush, "thorns", MW_FLOOR_BOTH, AT (0, 0), AT (7, 0));
  g_assert_cmpstr (rows (session), ==, "#ttttt##");
}

static void
test_four_turns_change_nothing (void)
{
  const char *level = "#######\n#gk hd#\n#     #\n#     #\n#######";
  g_autoptr (MwSession) session = session_for (level_from_rows (level));

  use (session, &mw_tool_select, NULL, MW_FLOOR_BOTH, AT (1, 1), AT (5, 1));
  for (int i = 0; i < 4; i++)
    mw_session_edit (session, mw_edit_new_transform (toolbox_of (session), MW_ROTATE_RIGHT));
  g_assert_cmpstr (rows (session), ==, level);
}

static void
test_a_maze_room_has_one_door (void)
{
  g_autoptr (MwSession) session = session_for (mw_map_new (MW_KIND_MAZE, 7, 7));
  const MwMap *maze = mw_session_get_map (session);

  use (session, &mw_tool_room, NULL, MW_FLOOR_BOTH, AT (2, 2), AT (4, 4));
  g_assert_cmpint (count_inner_walls (maze), ==, 4 * 3 - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/building/a-thing-moves-without-its-ground",
                   test_a_thing_moves_without_its_ground);
  g_test_add_func ("/building/ground-is-painted-under-a-thing",
                   test_ground_is_painted_under_a_thing);
  g_test_add_func ("/building/rooms-merge", test_rooms_merge);
  g_test_add_func ("/building/any-two-rooms-are-joined-on-foot",
                   test_any_two_rooms_are_joined_on_foot);
  g_test_add_func ("/building/scatter-keeps-to-ground-and-caps",
                   test_scatter_keeps_to_ground_and_caps);
  g_test_add_func ("/building/selections-add-subtract-and-confine",
                   test_selections_add_subtract_and_confine);
  g_test_add_func ("/building/four-turns-change-nothing", test_four_turns_change_nothing);
  g_test_add_func ("/building/a-maze-room-has-one-door", test_a_maze_room_has_one_door);

  return g_test_run ();
}
