/* Solid and outside cells, from the tools to the files. */

#include "mw-draft.h"
#include "mw-generator.h"
#include "mw-level-from-maze.h"
#include "mw-maze-repairs.h"
#include "mw-maze-route.h"
#include "mw-reshape.h"
#include "mw-world.h"
#include "test-command.h"

#define SHAPED "+--+--+--+\n|S    |##|\n+--+  +--+\n   |   E |\n   +--+--+\n"

static const char *
mask_of (const MwMap *maze)
{
  GString *mask = g_string_new (NULL);

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    g_string_append_printf (mask, "%s%c", cell.x == 0 && cell.y > 0 ? "/" : "",
                            ".#-"[mw_maze_get_cell_type (maze, cell) / MW_CELL_SOLID]);

  return keep (g_string_free (mask, FALSE));
}

static void
assert_is_perfect (const MwMap *maze)
{
  assert_contains (cli_output ("info - --json", write_as (maze, "json", NULL)), "\"perfect\":true");
}

static void
test_only_open_cells_count (void)
{
  g_autoptr (MwMap) maze = maze_from_text (SHAPED);

  g_assert_cmpstr (mask_of (maze), ==, "..#/-..");
  assert_contains (write_as (maze, "json", NULL), "\"mask\":[\"..#\",\"-..\"]");
  assert_contains (cli_output ("info - --json", SHAPED),
                   "\"perfect\":true,\"open_cells\":4,\"regions\":1,\"loops\":0,\"dead_ends\":2,"
                   "\"solution_length\":3");
  assert_contains (cli_output ("check - --strict --json", SHAPED), "[]");
  g_assert_cmpstr (cli_output ("walk - EE", SHAPED), ==, "1,0\n");
}

static void
test_the_tools_paint_them (void)
{
  g_autoptr (MwSession) session = session_for (mw_map_new (MW_KIND_MAZE, 5, 3));
  const MwMap *maze = mw_session_get_map (session);

  choose (session, &mw_tool_line, "solid", MW_FLOOR_BOTH);
  drag (session, AT (2, 0), AT (2, 2), 0);
  choose (session, &mw_tool_fill, "outside", MW_FLOOR_BOTH);
  drag (session, AT (4, 1), AT (4, 1), 0);
  choose (session, &mw_tool_brush, "floor", MW_FLOOR_BOTH);
  drag (session, AT (2, 1), AT (3, 1), 0);
  g_assert_cmpstr (mask_of (maze), ==, "..#--/....-/..#--");
  g_assert_true (mw_maze_can_step (maze, MW_POINT (1, 1), MW_SIDE_RIGHT));

  /* A wall always stands between an open cell and any other, and a door can be in one. */
  choose (session, &mw_tool_brush, "passage", MW_FLOOR_BOTH);
  drag (session, MW_VECTOR (2, 0.5), MW_VECTOR (2, 0.5), 0);
  g_assert_true (mw_maze_has_wall (maze, MW_POINT (1, 0), MW_SIDE_RIGHT));
  choose (session, &mw_tool_brush, "end", MW_FLOOR_BOTH);
  drag (session, MW_VECTOR (4, 1.5), MW_VECTOR (4, 1.5), 0);
  g_assert_true (mw_mark_equal (mw_maze_get_mark (maze, MW_END),
                                MW_DOOR_MARK (MW_POINT (3, 1), MW_SIDE_RIGHT)));

  for (int i = 0; i < 8; i++)
    mw_document_undo (mw_session_get_document (session));
  g_assert_true (mw_maze_is_all_open (mw_session_get_map (session)));
}

static void
test_a_repair_tunnels_only_where_it_must (void)
{
  g_autoptr (MwMap) maze = maze_from_text ("S.##..\n..#..E\n");

  mw_repair_connect (maze, NULL, NULL);
  g_assert_cmpstr (mask_of (maze), ==, "..##../......");
}

static void
test_regrowing_keeps_the_shape (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (MwOptions) options = mw_options_new (mw_generator_branch.options);

  for (int run = 0; run < 20; run++)
    {
      g_autoptr (MwMap) maze = random_shaped_maze (random, 9, MW_CELL_TYPES);
      MwRegion all = MW_REGION (mw_map_bounds (maze));
      g_autoptr (MwMap) regrown =
          mw_regrow (maze, &all, MW_REGROW_AREA, &mw_generator_branch, options, run, NULL, NULL);

      g_assert_cmpstr (mask_of (regrown), ==, mask_of (maze));
      assert_is_perfect (regrown);
    }
}

static void
test_formats_hold_them_or_say_so (void)
{
  static const char *const holding[] = { "json", "text", "plus", "star", "micromouse" };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  char title[] = "Untitled";

  for (int run = 0; run < 200; run++)
    {
      g_autoptr (MwMap) maze =
          random_shaped_maze (random, 8, run % 2 == 0 ? MW_CELL_SOLID : MW_CELL_TYPES);

      if (run % 4 == 1 && mw_maze_is_open (maze, MW_POINT (maze->width - 1, 2)))
        mw_maze_set_mark (maze, MW_END, mw_maze_find_door (maze, MW_SIDE_TOP, maze->width - 1));

      for (guint i = 0; i < G_N_ELEMENTS (holding); i++)
        {
          g_autoptr (MwMap) reread = maze_from_text (write_as (maze, holding[i], NULL));

          if (!mw_map_equal (reread, maze))
            g_error ("This is misread:\n%s", write_as (maze, holding[i], NULL));
        }
      assert_contains (losses_of (maze, "underscore", NULL), "cells are lost");

      g_autoptr (GBytes) bytes =
          mw_draft_write (&(MwDraft){ maze, title, .format = &mw_format_json }, NULL);
      g_autoptr (MwDraft) draft = mw_draft_read (bytes, NULL, NULL);

      g_assert_true (mw_map_equal (draft->map, maze));
    }
}

static void
test_they_become_wall_and_void (void)
{
  g_autoptr (MwMap) maze = maze_from_text (SHAPED);
  g_autoptr (MwMap) level = mw_level_from_maze (maze, NULL, NULL, NULL);
  g_autoptr (MwWorld) world = mw_world_new (maze);

  g_assert_cmpstr (rows_of (level), ==, "#######\n#s  ###\n### ###\n--#  f#\n--#####");
  g_assert_cmpint (mw_world_get_cubes (world, MW_POINT (5, 1)), ==,
                   mw_world_get_cubes (world, MW_POINT (0, 0)));
  g_assert_cmpint (mw_world_get_cubes (world, MW_POINT (2, 3)), ==,
                   mw_world_get_cubes (world, MW_POINT (0, 0)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cells/only-open-cells-count", test_only_open_cells_count);
  g_test_add_func ("/cells/the-tools-paint-them", test_the_tools_paint_them);
  g_test_add_func ("/cells/a-repair-tunnels-only-where-it-must",
                   test_a_repair_tunnels_only_where_it_must);
  g_test_add_func ("/cells/regrowing-keeps-the-shape", test_regrowing_keeps_the_shape);
  g_test_add_func ("/cells/formats-hold-them-or-say-so", test_formats_hold_them_or_say_so);
  g_test_add_func ("/cells/they-become-wall-and-void", test_they_become_wall_and_void);

  return g_test_run ();
}
