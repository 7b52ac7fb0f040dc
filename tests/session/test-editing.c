#include "test-support.h"

#define SIDE 300

static MwSession *
large_session (void)
{
  return session_for (generate ("backtracker", "width=300;height=300", 1));
}

static void
select_most (MwSession *session)
{
  mw_selection_set (mw_session_get_selection (session),
                    &MW_REGION (MW_RECT (2, 2, SIDE - 10, SIDE - 10)));
}

static void
stroke (MwSession *session, const MwTool *tool, MwPressFlags flags)
{
  mw_toolbox_set_tool (toolbox_of (session), tool);
  mw_toolbox_press (toolbox_of (session), AT (5, 5), flags);
  mw_toolbox_drag (toolbox_of (session), AT (SIDE - 2, SIDE - 2), flags);
  mw_toolbox_release (toolbox_of (session));
}

static void
fill (MwSession *session)
{
  stroke (session, &mw_tool_fill, 0);
}

static void
draw_filled (MwSession *session)
{
  stroke (session, &mw_tool_rectangle, MW_PRESS_SHIFT);
}

static void
move (MwSession *session)
{
  select_most (session);
  stroke (session, &mw_tool_select, 0);
}

static void
stamp (MwSession *session)
{
  g_autoptr (MwClip) clip = mw_clip_new (mw_map_new (MW_KIND_MAZE, 3, 3));

  mw_toolbox_paste (toolbox_of (session), clip);
  stroke (session, &mw_tool_stamp, 0);
}

static void
flip (MwSession *session)
{
  mw_session_edit (session, mw_edit_new_transform (toolbox_of (session), MW_FLIP_HORIZONTAL));
}

static void
rotate_selection (MwSession *session)
{
  select_most (session);
  mw_session_edit (session, mw_edit_new_transform (toolbox_of (session), MW_ROTATE_LEFT));
}

static void
erase (MwSession *session)
{
  mw_session_edit (session, mw_edit_new_delete (toolbox_of (session)));
}

static void
cut (MwSession *session)
{
  mw_session_edit (session, mw_edit_new_copy (toolbox_of (session), TRUE));
}

static void
replace (MwSession *session)
{
  const MwInk *const *inks = mw_kind_tools_maze.get_inks ();

  mw_session_edit (session, mw_edit_new_replace (toolbox_of (session), inks[0], inks[1]));
}

static void
resize (MwSession *session)
{
  MwReshape frame = mw_reshape_to_bounds (MW_RECT (-3, 0, SIDE + 3, SIDE));

  mw_session_edit (session, mw_edit_new_reshape (mw_session_get_map (session), &frame));
}

static void (*const long_edits[]) (MwSession *) = {
  fill, draw_filled, move, stamp, flip, rotate_selection, erase, cut, replace, resize
};

static void
test_each_long_edit_runs_apart_and_is_one_step (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (long_edits); i++)
    {
      g_autoptr (MwSession) session = large_session ();
      g_autoptr (MwMap) before = mw_map_copy (mw_session_get_map (session));
      const Notified *notified = watch_notifier ();

      long_edits[i](session);
      g_assert_cmpint (notified->jobs, ==, 1);
      g_assert_true (mw_map_equal (mw_session_get_map (session), before));

      WAIT_UNTIL (!mw_session_is_busy (session));
      g_assert_false (mw_map_equal (mw_session_get_map (session), before));
      mw_document_undo (mw_session_get_document (session));
      g_assert_true (mw_map_equal (mw_session_get_map (session), before));
      g_assert_false (mw_session_is_modified (session));
    }
}

static void
test_cancelling_takes_effect_at_once (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (long_edits); i++)
    {
      g_autoptr (MwSession) session = large_session ();
      g_autoptr (MwMap) flipped =
          mw_map_transform (mw_session_get_map (session), MW_FLIP_HORIZONTAL);

      long_edits[i](session);
      g_assert_true (mw_session_cancel_edit (session));
      g_assert_false (mw_session_is_busy (session));

      mw_selection_set (mw_session_get_selection (session), NULL);
      mw_toolbox_set_tool (toolbox_of (session), &mw_tool_brush);
      flip (session);
      WAIT_UNTIL (!mw_session_is_busy (session));
      g_assert_true (mw_map_equal (mw_session_get_map (session), flipped));
    }
}

static void
test_another_edit_is_refused_meanwhile (void)
{
  g_autoptr (MwSession) session = large_session ();
  g_autoptr (MwMap) flipped = mw_map_transform (mw_session_get_map (session), MW_FLIP_HORIZONTAL);
  const Notified *notified = watch_notifier ();

  flip (session);
  erase (session);
  drag (session, MW_VECTOR (1, 0.5), MW_VECTOR (1, 0.5), 0);
  assert_contains (notified->last_text, "still running");
  g_assert_true (mw_map_equal (mw_session_get_map (session), flipped));
}

static void
test_a_save_waits_for_the_edit (void)
{
  g_autoptr (MwSession) session = large_session ();
  g_autoptr (GFile) file = g_file_new_for_path (scratch_path ("flipped.json"));
  g_autoptr (MwMap) flipped = mw_map_transform (mw_session_get_map (session), MW_FLIP_HORIZONTAL);

  flip (session);
  g_assert_null (save_session (session, file, 0));
  g_assert_true (
      g_str_equal (get_file (scratch_path ("flipped.json")), write_as (flipped, "json", NULL)));
  g_assert_false (mw_session_is_modified (session));
}

static void
test_the_cursor_and_the_selection_follow (void)
{
  g_autoptr (MwSession) session = large_session ();

  move (session);
  WAIT_UNTIL (!mw_session_is_busy (session));
  g_assert_true (mw_rect_equal (mw_selection_get (mw_session_get_selection (session))->bounds,
                                MW_RECT (10, 10, SIDE - 10, SIDE - 10)));

  resize (session);
  WAIT_UNTIL (!mw_session_is_busy (session));
  g_assert_true (mw_point_equal (mw_cursor_get_cell (cursor_of (session)), MW_POINT (8, 5)));
  g_assert_true (mw_rect_equal (mw_selection_get (mw_session_get_selection (session))->bounds,
                                MW_RECT (13, 10, SIDE - 10, SIDE - 10)));
}

static void
test_a_lock_refuses_a_long_edit (void)
{
  g_autoptr (MwSession) session = session_for (mw_map_new (MW_KIND_LEVEL, SIDE, SIDE));
  const Notified *notified = watch_notifier ();

  mw_toolbox_set_floors (toolbox_of (session),
                         (MwFloors){ MW_FLOOR_BOTH, .locked = { FALSE, TRUE } });
  erase (session);
  WAIT_UNTIL (!mw_session_is_busy (session));
  g_assert_cmpstr (notified->last_text, ==, "Floor 2 is locked");
  g_assert_false (mw_session_is_modified (session));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("XDG_STATE_HOME", scratch_path ("state"), TRUE);
  g_test_add_func ("/editing/each-long-edit-runs-apart-and-is-one-step",
                   test_each_long_edit_runs_apart_and_is_one_step);
  g_test_add_func ("/editing/cancelling-takes-effect-at-once",
                   test_cancelling_takes_effect_at_once);
  g_test_add_func ("/editing/another-edit-is-refused-meanwhile",
                   test_another_edit_is_refused_meanwhile);
  g_test_add_func ("/editing/a-save-waits-for-the-edit", test_a_save_waits_for_the_edit);
  g_test_add_func ("/editing/the-cursor-and-the-selection-follow",
                   test_the_cursor_and_the_selection_follow);
  g_test_add_func ("/editing/a-lock-refuses-a-long-edit", test_a_lock_refuses_a_long_edit);

  return g_test_run ();
}
