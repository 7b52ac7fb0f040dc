#include "mw-maze-search.h"
#include "test-support.h"

static const char *
measure (const char *text)
{
  g_autoptr (MwMap) maze = maze_from_text (text);
  MwMazeStats stats;

  g_assert_true (measure_maze (maze, &stats));
  return keep (g_strdup_printf ("%s regions=%d loops=%d dead-ends=%d solution=%d",
                                stats.perfect ? "perfect" : "flawed", stats.regions, stats.loops,
                                stats.dead_ends, stats.solution_length));
}

static void
test_a_perfect_maze (void)
{
  g_assert_cmpstr (measure (MAZE_M), ==, "perfect regions=1 loops=0 dead-ends=2 solution=3");
}

static void
test_a_room_and_a_closed_cell (void)
{
  g_assert_cmpstr (measure ("#######\n"
                            "i   # #\n"
                            "# # ###\n"
                            "#     E\n"
                            "#######\n"),
                   ==, "flawed regions=2 loops=1 dead-ends=1 solution=3");
}

static void
test_holes_lead_nowhere (void)
{
  g_assert_cmpstr (measure ("# # #\n"
                            "i # E\n"
                            "#####\n"),
                   ==, "flawed regions=2 loops=0 dead-ends=0 solution=-1");
}

static void
test_no_start (void)
{
  g_assert_cmpstr (measure ("###\n#E#\n###\n"), ==,
                   "perfect regions=1 loops=0 dead-ends=0 solution=-1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/stats/a-perfect-maze", test_a_perfect_maze);
  g_test_add_func ("/stats/a-room-and-a-closed-cell", test_a_room_and_a_closed_cell);
  g_test_add_func ("/stats/holes-lead-nowhere", test_holes_lead_nowhere);
  g_test_add_func ("/stats/no-start", test_no_start);

  return g_test_run ();
}
