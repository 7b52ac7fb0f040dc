#include "mw-clip.h"
#include "mw-maze-search.h"
#include "mw-reshape.h"
#include "test-support.h"

static const char *
direction (const MwMap *level)
{
  return keep (mw_attribute_describe (mw_level_get_attribute (level, MW_START_DIRECTION)));
}

static void
reshape (MwMap *map, MwReshape plan)
{
  mw_reshape_apply (&plan, map);
}

static void
test_doors_follow_a_resize (void)
{
  g_autoptr (MwMap) maze = maze_from_text (MAZE_M);

  reshape (maze, mw_reshape_to_size (maze, 2, 3, MW_POINT (0, 2)));
  g_assert_cmpstr (write_as (maze, "json", NULL), ==,
                   "{\"width\":2,\"height\":3,\"in\":[\"left\",1],\"out\":[\"left\",2],\"cells\":["
                   "\"00\",\"20\",\"00\"]}\n");

  reshape (maze, mw_reshape_to_size (maze, 3, 2, MW_POINT (2, 0)));
  g_assert_cmpstr (write_as (maze, "text", NULL), ==,
                   "#######\n#     #\n# # # #\ni     #\n#######\n");
}

static void
test_a_new_row_stretches_a_maze (void)
{
  g_autoptr (MwMap) maze = maze_from_text ("#####\ni # #\n# ###\n#   E\n#####\n");
  g_autoptr (MwMap) original = mw_map_copy (maze);

  reshape (maze, mw_reshape_splice (maze, MW_POINT (0, 1), MW_POINT (0, 1)));
  g_assert_cmpstr (write_as (maze, "text", NULL), ==,
                   "#####\ni # #\n# # #\n# # #\n# ###\n#   E\n#####\n");

  reshape (maze, mw_reshape_splice (maze, MW_POINT (0, 1), MW_POINT (0, -1)));
  g_assert_true (mw_map_equal (maze, original));
}

static void
test_a_new_column_stretches_a_level (void)
{
  g_autoptr (MwMap) level = level_from_rows ("##\nsg\nG#\nwe");

  reshape (level, mw_reshape_splice (level, MW_POINT (1, 0), MW_POINT (1, 0)));
  g_assert_cmpstr (rows_of (level), ==, "###\ns g\nGw#\nwwe");
}

static void
test_cropping_to_the_content (void)
{
  g_autoptr (MwMap) level = level_from_rows ("----\n--s-\n-#--\n----");

  reshape (level, mw_reshape_to_bounds (mw_map_find_content (level)));
  g_assert_cmpstr (rows_of (level), ==, "-s\n#-");
}

static void
test_what_would_be_cut_off (void)
{
  g_autoptr (MwMap) level = level_from_rows ("s-\n-F");
  MwReshape narrow = mw_reshape_to_size (level, 1, 2, MW_POINT (0, 0));
  MwReshape beheaded = mw_reshape_splice (level, MW_POINT (0, 0), MW_POINT (0, -1));

  g_assert_true (mw_reshape_cuts_off (&narrow, level, MW_END)
                 && !mw_reshape_cuts_off (&narrow, level, MW_START));
  g_assert_true (mw_reshape_cuts_off (&beheaded, level, MW_START)
                 && !mw_reshape_cuts_off (&beheaded, level, MW_END));
}

static void
test_the_start_direction_turns_along (void)
{
  g_autoptr (MwMap) level = level_from_rows ("{\n\tstartPlayerDir: 0.0 -1.0\n}\nsw#\n-eF");
  g_autoptr (MwMap) rotated = mw_map_transform (level, MW_ROTATE_RIGHT);
  g_autoptr (MwMap) flipped = mw_map_transform (level, MW_FLIP_VERTICAL);
  g_autoptr (MwMap) mirrored = mw_map_transform (flipped, MW_FLIP_HORIZONTAL);

  g_assert_cmpstr (rows_of (rotated), ==, "-s\new\nF#");
  g_assert_cmpstr (direction (rotated), ==, "1.0 0.001");
  g_assert_cmpstr (direction (flipped), ==, "0.001 1.0");
  g_assert_cmpstr (direction (mirrored), ==, "0.001 1.0");
}

static void
test_walls_and_doors_turn_along (void)
{
  g_autoptr (MwMap) maze = maze_from_text (MAZE_M);
  g_autoptr (MwMap) rotated = mw_map_transform (maze, MW_ROTATE_RIGHT);

  g_assert_cmpstr (write_as (rotated, "text", NULL), ==, "#E#i#\n# # #\n# # #\n#   #\n#####\n");
}

static void
test_turning_back_restores_any_maze (void)
{
  static const MwTransform pairs[][2] = { { MW_FLIP_HORIZONTAL, MW_FLIP_HORIZONTAL },
                                          { MW_FLIP_VERTICAL, MW_FLIP_VERTICAL },
                                          { MW_ROTATE_LEFT, MW_ROTATE_RIGHT } };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int run = 0; run < 300; run++)
    {
      g_autoptr (MwMap) maze = random_maze (random, 6);
      g_autoptr (MwMap) turned = mw_map_transform (maze, pairs[run % 3][0]);
      g_autoptr (MwMap) back = mw_map_transform (turned, pairs[run % 3][1]);
      MwMazeStats before, after;

      measure_maze (maze, &before);
      measure_maze (turned, &after);
      g_assert_cmpmem (&before, sizeof before, &after, sizeof after);
      g_assert_true (mw_map_equal (back, maze));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/reshaping/doors-follow-a-resize", test_doors_follow_a_resize);
  g_test_add_func ("/reshaping/a-new-row-stretches-a-maze", test_a_new_row_stretches_a_maze);
  g_test_add_func ("/reshaping/a-new-column-stretches-a-level",
                   test_a_new_column_stretches_a_level);
  g_test_add_func ("/reshaping/cropping-to-the-content", test_cropping_to_the_content);
  g_test_add_func ("/reshaping/what-would-be-cut-off", test_what_would_be_cut_off);
  g_test_add_func ("/reshaping/the-start-direction-turns-along",
                   test_the_start_direction_turns_along);
  g_test_add_func ("/reshaping/walls-and-doors-turn-along", test_walls_and_doors_turn_along);
  g_test_add_func ("/reshaping/turning-back-restores-any-maze",
                   test_turning_back_restores_any_maze);

  return g_test_run ();
}
