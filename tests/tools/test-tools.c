#include "mw-journal.h"
#include "mw-maze-search.h"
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
click (MwSession *session, MwVector position, MwPressFlags flags)
{
  drag (session, position, position, flags);
}

static int
count_steps (MwSession *session)
{
  MwDocument *document = mw_session_get_document (session);
  int steps = 0;

  for (; document_can_undo (document); steps++)
    mw_document_undo (document);

  return steps;
}

static void
test_a_quick_stroke_leaves_no_gaps (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("-----------"));

  drag (session, AT (0, 0), AT (9, 0), 0);

  g_assert_cmpstr (rows (session), ==, "##########-");
  g_assert_cmpint (count_steps (session), ==, 1);
}

static void
test_erasing_floor_one_digs_a_tunnel (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("#w#"));

  choose (session, &mw_tool_eraser, NULL, MW_FLOOR_ONE);
  drag (session, AT (0, 0), AT (2, 0), 0);

  g_assert_cmpstr (rows (session), ==, "cpc");
}

static void
test_one_stroke_erases_one_layer (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("Gg#"));

  drag (session, AT (0, 0), AT (2, 0), MW_PRESS_ERASE);

  g_assert_cmpstr (rows (session), ==, "w  ");
}

static void
test_things_follow_the_floor (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("w w "));

  choose (session, &mw_tool_brush, "grunt", MW_FLOOR_BOTH);
  drag (session, AT (0, 0), AT (1, 0), 0);
  choose (session, &mw_tool_brush, "knight", MW_FLOOR_ONE);
  click (session, AT (2, 0), 0);
  choose (session, &mw_tool_brush, "knight", MW_FLOOR_TWO);
  click (session, AT (3, 0), 0);

  g_assert_cmpstr (rows (session), ==, "Ggw ");
}

static void
test_placing_a_start_moves_it (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("S#c "));

  choose (session, &mw_tool_rectangle, "start", MW_FLOOR_BOTH);
  drag (session, AT (1, 0), AT (3, 0), 0);

  g_assert_cmpstr (rows (session), ==, "w#cs");
}

static void
test_a_locked_floor_stays (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("G c"));
  const Notified *notified = watch_notifier ();

  mw_toolbox_set_floors (toolbox_of (session),
                         (MwFloors){ MW_FLOOR_BOTH, .locked = { FALSE, TRUE } });
  drag (session, AT (0, 0), AT (2, 0), 0);

  g_assert_cmpstr (rows (session), ==, "G #");
  g_assert_cmpstr (notified->last_text, ==, "Floor 2 is locked");
}

static void
test_shapes (void)
{
  g_autoptr (MwSession) session = session_for (mw_map_new_filled (MW_KIND_LEVEL, 7, 3, '-'));

  choose (session, &mw_tool_rectangle, NULL, MW_FLOOR_BOTH);
  mw_toolbox_press (toolbox_of (session), AT (0, 0), 0);
  mw_toolbox_drag (toolbox_of (session), AT (6, 1), 0);
  mw_toolbox_drag (toolbox_of (session), AT (2, 9), 0);
  mw_toolbox_release (toolbox_of (session));
  g_assert_cmpstr (rows (session), ==, "###----\n#-#----\n###----");

  drag (session, AT (6, 2), AT (4, 0), MW_PRESS_SHIFT);
  choose (session, &mw_tool_line, "terrace", MW_FLOOR_BOTH);
  drag (session, AT (2, 0), AT (4, 2), 0);
  g_assert_cmpstr (rows (session), ==, "##w-###\n#-#w###\n###-w##");
}

static void
test_shift_joins_and_escape_cancels (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("------"));

  click (session, AT (1, 0), 0);
  click (session, AT (3, 0), MW_PRESS_SHIFT);
  mw_toolbox_press (toolbox_of (session), AT (5, 0), 0);
  g_assert_true (mw_toolbox_cancel (toolbox_of (session)));

  g_assert_cmpstr (rows (session), ==, "-###--");
  g_assert_cmpint (count_steps (session), ==, 2);
}

static void
test_fill (void)
{
  g_autoptr (MwSession) session = session_for (mw_map_new (MW_KIND_LEVEL, 1024, 1024));
  const MwMap *level = mw_session_get_map (session);

  choose (session, &mw_tool_fill, NULL, MW_FLOOR_BOTH);
  click (session, AT (0, 0), 0);
  g_assert_cmpint (count_steps (session), ==, 0);

  choose (session, &mw_tool_fill, "terrace", MW_FLOOR_BOTH);
  click (session, AT (5, 5), 0);
  g_assert_null (memchr (level->cells, ' ', mw_map_area (level)));
  g_assert_cmpint (level->cells[0], ==, '#');
  g_assert_cmpint (count_steps (session), ==, 1);
}

static void
test_the_picker_returns_to_the_tool (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("eK"));

  choose (session, &mw_tool_line, NULL, MW_FLOOR_BOTH);
  click (session, AT (0, 0), MW_PRESS_PICK);
  g_assert_cmpstr (mw_toolbox_get_ink (toolbox_of (session))->id, ==, "elevator");

  mw_toolbox_set_tool (toolbox_of (session), &mw_tool_picker);
  click (session, AT (1, 0), 0);
  g_assert_cmpstr (mw_toolbox_get_ink (toolbox_of (session))->id, ==, "knight");
  g_assert_true (mw_toolbox_get_tool (toolbox_of (session)) == &mw_tool_line);
  g_assert_cmpint (count_steps (session), ==, 0);
}

static void
test_a_click_toggles_a_wall (void)
{
  g_autoptr (MwSession) session = session_for (mw_map_new (MW_KIND_MAZE, 2, 1));

  click (session, MW_VECTOR (1.1, 0.4), 0);
  g_assert_cmpstr (text (session), ==, "#####\n# # #\n#####\n");
  click (session, MW_VECTOR (0.9, 0.6), 0);
  g_assert_cmpstr (text (session), ==, "#####\n#   #\n#####\n");
}

static void
test_a_shaky_drag_catches_no_crossing_wall (void)
{
  g_autoptr (MwSession) session = session_for (mw_map_new (MW_KIND_MAZE, 5, 2));

  mw_toolbox_press (toolbox_of (session), MW_VECTOR (0.55, 1.05), 0);
  for (int i = 1; i <= 29; i++)
    mw_toolbox_drag (toolbox_of (session),
                     MW_VECTOR (0.55 + i * 0.1, i < 4 ? 1 : 1 + (i % 3 - 1) * 0.35), 0);
  mw_toolbox_release (toolbox_of (session));

  g_assert_cmpstr (text (session), ==,
                   "###########\n#         #\n######### #\n#         #\n###########\n");
}

static void
test_a_quick_carve_is_connected (void)
{
  g_autoptr (MwSession) session =
      session_for (mw_map_new_filled (MW_KIND_MAZE, 4, 4, MW_ALL_WALLS));
  MwMazeStats stats;

  choose (session, &mw_tool_carve, NULL, MW_FLOOR_BOTH);
  drag (session, AT (0, 0), AT (3, 3), 0);
  measure_maze (mw_session_get_map (session), &stats);

  g_assert_cmpint (stats.passages, ==, 6);
  g_assert_cmpint (stats.dead_ends, ==, 2);
  g_assert_cmpint (count_steps (session), ==, 1);
}

static void
test_marks_are_dragged (void)
{
  g_autoptr (MwSession) session = session_for (maze_from_text (MAZE_M));

  drag (session, MW_VECTOR (0, 0.5), AT (1, 1), 0);
  drag (session, MW_VECTOR (0, 1.5), MW_VECTOR (1.5, -0.3), 0);
  g_assert_cmpstr (text (session), ==, "###E#\n#   #\n### #\n#  i#\n#####\n");

  click (session, AT (1, 1), MW_PRESS_ERASE);
  g_assert_cmpstr (text (session), ==, "###E#\n#   #\n### #\n#   #\n#####\n");
}

static void
test_shapes_in_a_maze (void)
{
  g_autoptr (MwSession) session = session_for (mw_map_new (MW_KIND_MAZE, 4, 2));

  choose (session, &mw_tool_rectangle, NULL, MW_FLOOR_BOTH);
  drag (session, MW_VECTOR (0, 0), MW_VECTOR (2, 2), 0);
  choose (session, &mw_tool_line, NULL, MW_FLOOR_BOTH);
  drag (session, MW_VECTOR (3, 1), MW_VECTOR (4.2, 1.1), 0);
  choose (session, &mw_tool_fill, NULL, MW_FLOOR_BOTH);
  click (session, AT (0, 0), 0);

  g_assert_cmpstr (text (session), ==, "#########\n# # #   #\n##### ###\n# # #   #\n#########\n");
}

static void
test_a_mirrored_fill_keeps_its_images_apart (void)
{
  g_autoptr (MwSession) session =
      session_for (maze_from_text ("#########\n#   #   #\n### # ###\n# # #   #\n#########\n"));

  choose (session, &mw_tool_fill, NULL, MW_FLOOR_BOTH);
  mw_toolbox_set_mirror (toolbox_of (session), MW_MIRROR_ACROSS);
  click (session, AT (0, 0), 0);
  g_assert_cmpstr (text (session), ==, "#########\n# # # # #\n#########\n# # #   #\n#########\n");

  mw_toolbox_set_mirror (toolbox_of (session), MW_MIRROR_ACROSS | MW_MIRROR_DOWN);
  click (session, AT (3, 1), MW_PRESS_ERASE);
  g_assert_cmpstr (text (session), ==, "#########\n#   #   #\n#########\n#   #   #\n#########\n");
}

static void
test_a_fill_records_each_cell_once (void)
{
  g_autoptr (MwSession) session = session_for (mw_map_new (MW_KIND_MAZE, 256, 256));
  g_autoptr (MwMap) full = mw_map_new_filled (MW_KIND_MAZE, 256, 256, MW_ALL_WALLS);
  const MwMap *maze = mw_session_get_map (session);

  choose (session, &mw_tool_fill, NULL, MW_FLOOR_BOTH);
  mw_toolbox_press (toolbox_of (session), AT (200, 30), 0);

  g_assert_true (mw_map_equal (maze, full));
  g_assert_cmpuint (mw_journal_get_size (maze->journal), <, 5 * mw_map_area (maze));
}

static void
test_carving_walls_in_only_the_selection (void)
{
  g_autoptr (MwSession) session = session_for (mw_map_new (MW_KIND_MAZE, 4, 4));
  MwMazeStats open, carved;

  measure_maze (mw_session_get_map (session), &open);
  choose (session, &mw_tool_select, NULL, MW_FLOOR_BOTH);
  drag (session, AT (0, 0), AT (1, 1), 0);
  choose (session, &mw_tool_carve, NULL, MW_FLOOR_BOTH);
  drag (session, AT (0, 0), AT (1, 0), 0);
  measure_maze (mw_session_get_map (session), &carved);

  g_assert_cmpint (carved.passages, ==, open.passages - 3);
}

static void
test_a_session_that_ends_during_a_stroke_emits_nothing (void)
{
  MwSession *session = session_for (level_from_rows ("s f"));
  int changes = 0;

  mw_toolbox_press (toolbox_of (session), AT (1, 0), 0);
  g_signal_connect_swapped (mw_session_get_document (session), "changed", G_CALLBACK (count_call),
                            &changes);
  g_assert_finalize_object (session);
  g_assert_cmpint (changes, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tools/a-quick-stroke-leaves-no-gaps", test_a_quick_stroke_leaves_no_gaps);
  g_test_add_func ("/tools/erasing-floor-one-digs-a-tunnel", test_erasing_floor_one_digs_a_tunnel);
  g_test_add_func ("/tools/one-stroke-erases-one-layer", test_one_stroke_erases_one_layer);
  g_test_add_func ("/tools/things-follow-the-floor", test_things_follow_the_floor);
  g_test_add_func ("/tools/placing-a-start-moves-it", test_placing_a_start_moves_it);
  g_test_add_func ("/tools/a-locked-floor-stays", test_a_locked_floor_stays);
  g_test_add_func ("/tools/shapes", test_shapes);
  g_test_add_func ("/tools/shift-joins-and-escape-cancels", test_shift_joins_and_escape_cancels);
  g_test_add_func ("/tools/fill", test_fill);
  g_test_add_func ("/tools/the-picker-returns-to-the-tool", test_the_picker_returns_to_the_tool);
  g_test_add_func ("/tools/a-click-toggles-a-wall", test_a_click_toggles_a_wall);
  g_test_add_func ("/tools/a-shaky-drag-catches-no-crossing-wall",
                   test_a_shaky_drag_catches_no_crossing_wall);
  g_test_add_func ("/tools/a-quick-carve-is-connected", test_a_quick_carve_is_connected);
  g_test_add_func ("/tools/marks-are-dragged", test_marks_are_dragged);
  g_test_add_func ("/tools/shapes-in-a-maze", test_shapes_in_a_maze);
  g_test_add_func ("/tools/a-mirrored-fill-keeps-its-images-apart",
                   test_a_mirrored_fill_keeps_its_images_apart);
  g_test_add_func ("/tools/a-fill-records-each-cell-once", test_a_fill_records_each_cell_once);
  g_test_add_func ("/tools/carving-walls-in-only-the-selection",
                   test_carving_walls_in_only_the_selection);
  g_test_add_func ("/tools/a-session-that-ends-during-a-stroke-emits-nothing",
                   test_a_session_that_ends_during_a_stroke_emits_nothing);

  return g_test_run ();
}
