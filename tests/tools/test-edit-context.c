/* The selection, the mirror axis and the cursor in Undo, Redo and resizing, and hidden floors. */

#include "test-support.h"

#define ROOM "--------\n-kgkg---\n-eeee---\n--------\n--------"

static const char *
rows (MwSession *session)
{
  return rows_of (mw_session_get_map (session));
}

static void
select_rect (MwSession *session, MwRect area)
{
  mw_selection_set (mw_session_get_selection (session), &MW_REGION (area));
}

static const char *
selected (MwSession *session)
{
  MwRect area = mw_selection_get (mw_session_get_selection (session))->bounds;

  return keep (g_strdup_printf ("%d,%d %dx%d", area.x, area.y, area.width, area.height));
}

static const char *
point (MwPoint value)
{
  return keep (g_strdup_printf ("%d,%d", value.x, value.y));
}

static const char *
cursor (MwSession *session)
{
  return point (mw_cursor_get_cell (cursor_of (session)));
}

static const char *
axis (MwSession *session)
{
  return point (mw_toolbox_get_axis (toolbox_of (session)));
}

static void
undo (MwSession *session)
{
  mw_document_undo (mw_session_get_document (session));
}

static void
redo (MwSession *session)
{
  mw_document_redo (mw_session_get_document (session));
}

static void
turn (MwSession *session, MwTransform how)
{
  mw_session_edit (session, mw_edit_new_transform (toolbox_of (session), how));
}

static void
splice (MwSession *session, MwPoint at, MwPoint added)
{
  MwReshape reshape = mw_reshape_splice (mw_session_get_map (session), at, added);

  mw_session_edit (session, mw_edit_new_reshape (mw_session_get_map (session), &reshape));
}

static void
test_rotating_back_after_undo_loses_nothing (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows (ROOM));
  g_autoptr (MwSession) direct = session_for (level_from_rows (ROOM));

  select_rect (session, MW_RECT (1, 1, 4, 2));
  turn (session, MW_ROTATE_RIGHT);
  undo (session);
  g_assert_cmpstr (selected (session), ==, "1,1 4x2");
  redo (session);
  g_assert_cmpstr (selected (session), ==, "2,0 2x4");
  undo (session);
  turn (session, MW_ROTATE_LEFT);

  select_rect (direct, MW_RECT (1, 1, 4, 2));
  turn (direct, MW_ROTATE_LEFT);
  g_assert_cmpstr (rows (session), ==, rows (direct));
}

static void
test_delete_after_undo_takes_the_selected_piece (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("g--k\n----"));

  select_rect (session, MW_RECT (0, 0, 1, 1));
  mw_toolbox_set_tool (toolbox_of (session), &mw_tool_select);
  drag (session, AT (0, 0), AT (3, 0), 0);
  g_assert_cmpstr (rows (session), ==, "---g\n----");

  undo (session);
  mw_session_edit (session, mw_edit_new_delete (toolbox_of (session)));
  g_assert_cmpstr (rows (session), ==, " --k\n----");
}

static void
test_a_selection_floats_again_after_undo (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("g-k--\n-----"));

  select_rect (session, MW_RECT (0, 0, 1, 1));
  mw_toolbox_set_tool (toolbox_of (session), &mw_tool_select);
  drag (session, AT (0, 0), AT (2, 0), 0);
  drag (session, AT (2, 0), AT (3, 0), 0);
  undo (session);
  drag (session, AT (2, 0), AT (4, 0), 0);
  g_assert_cmpstr (rows (session), ==, "--k-g\n-----");
}

static void
test_typing_is_undone_with_its_cursor (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("----\n----"));

  mw_toolbox_type (toolbox_of (session), '#');
  mw_toolbox_type (toolbox_of (session), 'w');
  mw_toolbox_type (toolbox_of (session), '\b');
  undo (session);
  g_assert_cmpstr (cursor (session), ==, "2,0");
  undo (session);
  g_assert_cmpstr (cursor (session), ==, "1,0");
  mw_cursor_move_to (cursor_of (session), MW_POINT (3, 1));
  redo (session);
  g_assert_cmpstr (cursor (session), ==, "2,0");
}

static MwSession *
session_with_context (void)
{
  MwSession *session = session_for (level_from_rows (ROOM));

  mw_toolbox_set_mirror (toolbox_of (session), MW_MIRROR_ACROSS | MW_MIRROR_DOWN);
  mw_cursor_move_to (cursor_of (session), MW_POINT (6, 1));
  select_rect (session, MW_RECT (3, 1, 2, 2));
  g_assert_cmpstr (axis (session), ==, "8,5");
  return session;
}

static void
test_a_resize_moves_all_three (void)
{
  static const struct
  {
    MwPoint at, added;
    const char *selection, *axis, *cursor;
  } cases[] = {
    { { 0, 0 }, { 3, 0 }, "6,1 2x2", "14,5", "9,1" },
    { { 2, 0 }, { 3, 0 }, "6,1 2x2", "14,5", "9,1" },
    { { 5, 0 }, { 2, 0 }, "3,1 2x2", "8,5", "8,1" },
    { { 8, 0 }, { 2, 0 }, "3,1 2x2", "8,5", "6,1" },
    { { 0, 2 }, { 0, 1 }, "3,1 2x3", "8,7", "6,1" },
    { { 0, 0 }, { -2, 0 }, "1,1 2x2", "4,5", "4,1" },
    { { 2, 0 }, { -2, 0 }, "2,1 1x2", "4,5", "4,1" },
    { { 3, 0 }, { -4, 0 }, "0,0 0x0", "6,5", "3,1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MwSession) session = session_with_context ();

      splice (session, cases[i].at, cases[i].added);
      for (int round = 0; round < 2; round++)
        {
          g_assert_cmpstr (selected (session), ==, cases[i].selection);
          g_assert_cmpstr (axis (session), ==, cases[i].axis);
          g_assert_cmpstr (cursor (session), ==, cases[i].cursor);
          undo (session);
          g_assert_cmpstr (selected (session), ==, "3,1 2x2");
          g_assert_cmpstr (axis (session), ==, "8,5");
          g_assert_cmpstr (cursor (session), ==, "6,1");
          redo (session);
        }
    }
}

static void
test_a_resize_keeps_the_shape_of_a_selection (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows (ROOM));
  g_auto (MwRegion) before = mw_region_from_mask (MW_RECT (1, 1, 2, 2), (guint8[]){ 1, 1, 1, 0 });
  g_auto (MwRegion) after =
      mw_region_from_mask (MW_RECT (1, 1, 3, 2), (guint8[]){ 1, 1, 1, 1, 0, 0 });

  mw_selection_set (mw_session_get_selection (session), &before);
  splice (session, MW_POINT (2, 0), MW_POINT (1, 0));
  g_assert_true (mw_region_equal (mw_selection_get (mw_session_get_selection (session)), &after));
}

static void
test_turning_the_map_turns_all_three (void)
{
  g_autoptr (MwSession) session = session_with_context ();

  select_rect (session, MW_RECT (0, 0, 8, 5));
  mw_toolbox_set_axis (toolbox_of (session), MW_POINT (3, 2));
  turn (session, MW_FLIP_HORIZONTAL);
  g_assert_cmpstr (axis (session), ==, "13,2");
  g_assert_cmpstr (cursor (session), ==, "1,1");
  turn (session, MW_ROTATE_RIGHT);
  g_assert_cmpstr (axis (session), ==, "8,13");
  g_assert_cmpstr (cursor (session), ==, "3,1");
  g_assert_cmpstr (selected (session), ==, "0,0 5x8");
}

static void
test_a_row_added_for_the_game_moves_the_selection (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("{ fogStrength: 1 }\n# #\n###\n"));

  select_rect (session, MW_RECT (1, 0, 1, 1));
  mw_toolbox_set_tool (toolbox_of (session), &mw_tool_select);
  drag (session, AT (1, 0), AT (0, 0), 0);
  g_assert_cmpstr (rows (session), ==, "---\n ##\n###");
  g_assert_cmpstr (selected (session), ==, "0,1 1x1");
}

static void
test_undo_leaves_a_new_mirror_on (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows (ROOM));

  drag (session, AT (0, 0), AT (0, 0), 0);
  mw_toolbox_set_mirror (toolbox_of (session), MW_MIRROR_ACROSS);
  mw_toolbox_set_axis (toolbox_of (session), MW_POINT (3, 5));
  undo (session);
  g_assert_cmpint (mw_toolbox_get_mirror (toolbox_of (session)), ==, MW_MIRROR_ACROSS);
  g_assert_cmpstr (axis (session), ==, "3,5");
}

static void
test_one_selection_counts_once_in_the_history (void)
{
  g_autoptr (MwSession) session = session_for (mw_map_new (MW_KIND_LEVEL, 500, 500));
  g_auto (MwRegion) disc = mw_region_new_ellipse (MW_RECT (0, 0, 500, 500));
  guint done;

  mw_document_set_history_budget (mw_session_get_document (session), 400000);
  mw_selection_set (mw_session_get_selection (session), &disc);
  for (int x = 200; x < 220; x++)
    drag (session, AT (x, 250), AT (x, 250), 0);
  g_ptr_array_unref (mw_document_list_steps (mw_session_get_document (session), &done));
  g_assert_cmpuint (done, ==, 20);

  for (int x = 220; x < 225; x++)
    {
      g_auto (MwRegion) other = mw_region_new_ellipse (MW_RECT (0, 0, 500, 500));

      mw_selection_set (mw_session_get_selection (session), &other);
      drag (session, AT (x, 250), AT (x, 250), 0);
    }
  g_ptr_array_unref (mw_document_list_steps (mw_session_get_document (session), &done));
  g_assert_cmpuint (done, ==, 1);
}

static void
erase_all (MwSession *session)
{
  mw_toolbox_set_tool (toolbox_of (session), &mw_tool_eraser);
  drag (session, AT (0, 0), AT (2, 0), 0);
}

static void
delete_all (MwSession *session)
{
  select_rect (session, MW_RECT (0, 0, 3, 1));
  mw_session_edit (session, mw_edit_new_delete (toolbox_of (session)));
}

static void
cut_all (MwSession *session)
{
  select_rect (session, MW_RECT (0, 0, 3, 1));
  mw_session_edit (session, mw_edit_new_copy (toolbox_of (session), TRUE));
}

static void
place_a_second_start (MwSession *session)
{
  choose (session, &mw_tool_brush, "start", MW_FLOOR_BOTH);
  drag (session, AT (3, 0), AT (3, 0), 0);
}

static void
test_what_is_hidden_is_protected (void)
{
  static void (*const edits[]) (MwSession *) = { erase_all, delete_all, cut_all,
                                                 place_a_second_start };

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (MwSession) session = session_for (level_from_rows ("pKS \n####"));
      const Notified *notified = watch_notifier ();

      mw_toolbox_set_floors (toolbox_of (session),
                             (MwFloors){ MW_FLOOR_BOTH, .hidden = { FALSE, TRUE } });
      edits[i](session);
      g_assert_cmpstr (rows (session), ==, "pKS \n####");
      g_assert_cmpstr (notified->last_text, ==, "Floor 2 is hidden");

      mw_toolbox_set_floors (toolbox_of (session), MW_FLOORS_DEFAULT);
      edits[i](session);
      g_assert_cmpstr (rows (session), !=, "pKS \n####");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/edit-context/rotating-back-after-undo-loses-nothing",
                   test_rotating_back_after_undo_loses_nothing);
  g_test_add_func ("/edit-context/delete-after-undo-takes-the-selected-piece",
                   test_delete_after_undo_takes_the_selected_piece);
  g_test_add_func ("/edit-context/a-selection-floats-again-after-undo",
                   test_a_selection_floats_again_after_undo);
  g_test_add_func ("/edit-context/typing-is-undone-with-its-cursor",
                   test_typing_is_undone_with_its_cursor);
  g_test_add_func ("/edit-context/a-resize-moves-all-three", test_a_resize_moves_all_three);
  g_test_add_func ("/edit-context/a-resize-keeps-the-shape-of-a-selection",
                   test_a_resize_keeps_the_shape_of_a_selection);
  g_test_add_func ("/edit-context/turning-the-map-turns-all-three",
                   test_turning_the_map_turns_all_three);
  g_test_add_func ("/edit-context/a-row-added-for-the-game-moves-the-selection",
                   test_a_row_added_for_the_game_moves_the_selection);
  g_test_add_func ("/edit-context/undo-leaves-a-new-mirror-on", test_undo_leaves_a_new_mirror_on);
  g_test_add_func ("/edit-context/one-selection-counts-once-in-the-history",
                   test_one_selection_counts_once_in_the_history);
  g_test_add_func ("/edit-context/what-is-hidden-is-protected", test_what_is_hidden_is_protected);

  return g_test_run ();
}
