#include "test-support.h"

static const char *
rows (MwSession *session)
{
  return rows_of (mw_session_get_map (session));
}

static const char *
text (MwSession *session)
{
  return write_as (mw_session_get_map (session), "text", NULL);
}

static void
select_cells (MwSession *session, MwVector from, MwVector to)
{
  mw_toolbox_set_tool (toolbox_of (session), &mw_tool_select);
  drag (session, from, to, 0);
}

static void
type (MwSession *session, const char *keys)
{
  for (; *keys != '\0'; keys++)
    mw_toolbox_type (toolbox_of (session), *keys);
}

static void
test_undoing_a_move_leaves_no_ghost (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("kg--"));

  select_cells (session, AT (0, 0), AT (1, 0));
  drag (session, AT (0, 0), AT (9, 0), 0);
  g_assert_cmpstr (rows (session), ==, "--kg");

  mw_document_undo (mw_session_get_document (session));
  drag (session, AT (2, 0), AT (2, 0), 0);
  drag (session, AT (0, 0), AT (0, 0), 0);
  g_assert_cmpstr (rows (session), ==, "kg--");
  g_assert_false (mw_document_is_modified (mw_session_get_document (session)));
}

static void
test_ctrl_copies (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("kF--"));

  select_cells (session, AT (0, 0), AT (1, 0));
  drag (session, AT (0, 0), AT (2, 0), MW_PRESS_PICK);
  g_assert_cmpstr (rows (session), ==, "kwkF");
}

static void
test_a_door_moves_with_its_cell (void)
{
  g_autoptr (MwSession) session =
      session_for (maze_from_text ("#######\ni #   #\n### # #\n#     #\n#######\n"));

  select_cells (session, AT (0, 0), AT (0, 0));
  drag (session, AT (0, 0), AT (0, 1), 0);
  g_assert_cmpstr (text (session), ==, "#######\n#     #\n### # #\ni #   #\n#######\n");

  drag (session, AT (0, 1), AT (1, 0), 0);
  g_assert_cmpstr (text (session), ==, "#######\n#  i# #\n# ### #\n#     #\n#######\n");
}

static void
test_a_lock_refuses_the_whole_move (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("gG  "));

  mw_toolbox_set_floors (toolbox_of (session),
                         (MwFloors){ MW_FLOOR_BOTH, .locked = { FALSE, TRUE } });
  select_cells (session, AT (0, 0), AT (1, 0));
  drag (session, AT (0, 0), AT (2, 0), 0);
  mw_session_edit (session, mw_edit_new_transform (toolbox_of (session), MW_FLIP_HORIZONTAL));

  g_assert_cmpstr (rows (session), ==, "gG  ");
  g_assert_cmpint (mw_selection_get (mw_session_get_selection (session))->bounds.x, ==, 0);
}

static void
test_a_paste_floats_then_lands_selected (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("-------"));

  g_autoptr (MwClip) clip = mw_clip_new (level_from_rows ("wp"));

  mw_toolbox_paste (toolbox_of (session), clip);
  mw_session_edit (session, mw_edit_new_transform (toolbox_of (session), MW_FLIP_HORIZONTAL));
  g_assert_cmpstr (rows (session), ==, "-------");

  drag (session, AT (1, 0), AT (1, 0), 0);
  g_assert_cmpstr (rows (session), ==, "pw-----");
  g_assert_cmpint (mw_selection_get (mw_session_get_selection (session))->bounds.width, ==, 2);

  mw_toolbox_set_tool (toolbox_of (session), &mw_tool_stamp);
  drag (session, AT (3, 0), AT (6, 0), 0);
  g_assert_cmpstr (rows (session), ==, "pwpwpwp");
}

static void
test_rotating_a_selection (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("wpc\n---\n---"));

  select_cells (session, AT (0, 0), AT (2, 0));
  mw_session_edit (session, mw_edit_new_transform (toolbox_of (session), MW_ROTATE_RIGHT));
  g_assert_cmpstr (rows (session), ==, "-w-\n-p-\n-c-");
}

static void
test_deleting_one_floor (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("#pg#"));

  choose (session, &mw_tool_select, NULL, MW_FLOOR_TWO);
  drag (session, AT (0, 0), AT (2, 0), 0);
  mw_session_edit (session, mw_edit_new_delete (toolbox_of (session)));
  g_assert_cmpstr (rows (session), ==, "w g#");
}

static void
test_mirrors_on_odd_and_even_sizes (void)
{
  g_autoptr (MwSession) level = session_for (mw_map_new_filled (MW_KIND_LEVEL, 5, 4, '-'));
  g_autoptr (MwSession) maze = session_for (mw_map_new (MW_KIND_MAZE, 4, 1));

  mw_toolbox_set_mirror (toolbox_of (level), MW_MIRROR_ACROSS | MW_MIRROR_DOWN);
  drag (level, AT (0, 0), AT (0, 0), 0);
  drag (level, AT (2, 1), AT (2, 1), 0);
  g_assert_cmpstr (rows (level), ==, "#---#\n--#--\n--#--\n#---#");

  /* The middle wall is its own image, and must not be toggled twice. */
  mw_toolbox_set_mirror (toolbox_of (maze), MW_MIRROR_ACROSS);
  drag (maze, MW_VECTOR (2, 0.5), MW_VECTOR (2, 0.5), 0);
  drag (maze, MW_VECTOR (1, 0.5), MW_VECTOR (1, 0.5), 0);
  g_assert_cmpstr (text (maze), ==, "#########\n# # # # #\n#########\n");
}

static void
test_replacing (void)
{
  g_autoptr (MwSession) level = session_for (level_from_rows ("gGwg"));
  g_autoptr (MwSession) maze = session_for (maze_from_text (MAZE_M));

  select_cells (level, AT (0, 0), AT (2, 0));
  mw_session_edit (level,
                   mw_edit_new_replace (toolbox_of (level),
                                        mw_kind_tools_find_ink (&mw_kind_tools_level, "grunt"),
                                        mw_kind_tools_find_ink (&mw_kind_tools_level, "knight")));
  g_assert_cmpstr (rows (level), ==, "kKwg");

  mw_session_edit (maze,
                   mw_edit_new_replace (toolbox_of (maze),
                                        mw_kind_tools_find_ink (&mw_kind_tools_maze, "wall"),
                                        mw_kind_tools_find_ink (&mw_kind_tools_maze, "passage")));
  g_assert_cmpstr (text (maze), ==, "#####\ni   #\n# # #\nE   #\n#####\n");
}

static void
test_typing (void)
{
  g_autoptr (MwSession) level = session_for (level_from_rows ("----\n----\n----"));
  g_autoptr (MwSession) maze = session_for (mw_map_new (MW_KIND_MAZE, 2, 2));

  type (level, "#s?e#\n#wk\bF\n##");
  g_assert_cmpstr (rows (level), ==, "#se#\n#wF-\n##--");

  type (maze, "s20e00");
  g_assert_cmpstr (text (maze), ==, "#####\n#i  #\n### #\n#E  #\n#####\n");
}

static void
test_the_cursor_uses_every_tool (void)
{
  g_autoptr (MwSession) level = session_for (mw_map_new_filled (MW_KIND_LEVEL, 4, 2, '-'));
  g_autoptr (MwSession) maze = session_for (mw_map_new (MW_KIND_MAZE, 2, 2));

  mw_toolbox_set_tool (toolbox_of (level), &mw_tool_line);
  mw_toolbox_use_at_cursor (toolbox_of (level), 0);
  mw_cursor_move_to (cursor_of (level), MW_POINT (2, 0));
  mw_toolbox_use_at_cursor (toolbox_of (level), 0);
  choose (level, &mw_tool_fill, "terrace", MW_FLOOR_BOTH);
  mw_cursor_step (cursor_of (level), MW_SIDE_BOTTOM);
  mw_toolbox_use_at_cursor (toolbox_of (level), 0);
  g_assert_cmpstr (rows (level), ==, "###w\nwwww");

  mw_toolbox_push_cursor (toolbox_of (maze), MW_SIDE_BOTTOM);
  choose (maze, &mw_tool_brush, "start", MW_FLOOR_BOTH);
  mw_toolbox_push_cursor (toolbox_of (maze), MW_SIDE_LEFT);
  choose (maze, &mw_tool_brush, "end", MW_FLOOR_BOTH);
  mw_cursor_step (cursor_of (maze), MW_SIDE_BOTTOM);
  mw_toolbox_push_cursor (toolbox_of (maze), MW_SIDE_LEFT);
  g_assert_cmpstr (write_as (mw_session_get_map (maze), "json", NULL), ==, MAZE_M);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/arranging/undoing-a-move-leaves-no-ghost",
                   test_undoing_a_move_leaves_no_ghost);
  g_test_add_func ("/arranging/ctrl-copies", test_ctrl_copies);
  g_test_add_func ("/arranging/a-door-moves-with-its-cell", test_a_door_moves_with_its_cell);
  g_test_add_func ("/arranging/a-lock-refuses-the-whole-move", test_a_lock_refuses_the_whole_move);
  g_test_add_func ("/arranging/a-paste-floats-then-lands-selected",
                   test_a_paste_floats_then_lands_selected);
  g_test_add_func ("/arranging/rotating-a-selection", test_rotating_a_selection);
  g_test_add_func ("/arranging/deleting-one-floor", test_deleting_one_floor);
  g_test_add_func ("/arranging/mirrors-on-odd-and-even-sizes", test_mirrors_on_odd_and_even_sizes);
  g_test_add_func ("/arranging/replacing", test_replacing);
  g_test_add_func ("/arranging/typing", test_typing);
  g_test_add_func ("/arranging/the-cursor-uses-every-tool", test_the_cursor_uses_every_tool);

  return g_test_run ();
}
