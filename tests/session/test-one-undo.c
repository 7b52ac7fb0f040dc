/* Undo and Redo across the steps of several tabs and the changes to their campaign. */

#include "test-editor-stand-in.h"

#include <glib/gstdio.h>

static const char *
level_text (const char *next, const char *rows)
{
  return keep (g_strdup_printf ("{\n  nextMapName:  \"%s\"\n}\n%s\n", next, rows));
}

#define ROWS "sf--\n####"
#define PAINTED "sf-#\n####"

static const char *
put_level (const char *name, const char *next)
{
  return put_file (keep (g_strconcat (g_test_get_path () + 1, "/maps/", name, NULL)),
                   level_text (next, ROWS));
}

static Editor *
editor_with_three (void)
{
  put_level ("b.dqm", "c.dqm");
  put_level ("c.dqm", "");
  return editor_new (keep (g_path_get_dirname (put_level ("a.dqm", "b.dqm"))));
}

static void
paint (MwSession *session)
{
  drag (session, AT (3, 0), AT (3, 0), 0);
}

static const char *
link_of (MwSession *session)
{
  return keep (mw_level_dup_next_map (mw_session_get_map (session)));
}

static void
rename_level (Editor *editor, const char *from, const char *to)
{
  const MwCampaign *campaign = editor_get_campaign (editor);

  editor_revise (editor,
                 mw_campaign_change_new_rename (campaign, mw_campaign_find (campaign, from), to));
}

static void
trash_level (Editor *editor, const char *path)
{
  const MwCampaign *campaign = editor_get_campaign (editor);

  editor_revise (editor,
                 mw_campaign_change_new_removal (campaign, mw_campaign_find (campaign, path)));
}

static MwCampaignChange *
plan_a_after_b (Editor *editor)
{
  const MwCampaign *campaign = editor_get_campaign (editor);

  return mw_campaign_change_new_reorder (campaign, mw_campaign_find (campaign, "a.dqm"),
                                         mw_campaign_find (campaign, "b.dqm"), TRUE);
}

static void
test_a_reorder_is_undone_whole (void)
{
  g_autoptr (Editor) editor = editor_with_three ();
  MwSession *a = editor_open (editor, "a.dqm");

  editor_revise (editor, plan_a_after_b (editor));
  g_assert_cmpstr (describe_links (editor->folder), ==, "b>a a>c c");
  g_assert_false (document_can_undo (mw_session_get_document (a)));
  g_assert_false (mw_session_is_modified (a));

  editor_travel (editor, MW_UNDO);
  g_assert_cmpstr (describe_links (editor->folder), ==, "a>b b>c c");
  g_assert_cmpstr (link_of (a), ==, "b.dqm");
  g_assert_false (mw_undo_manager_can_undo_or_redo (editor->undo, MW_UNDO));

  editor_travel (editor, MW_REDO);
  g_assert_cmpstr (describe_links (editor->folder), ==, "b>a a>c c");
  g_assert_cmpstr (link_of (a), ==, "c.dqm");
  g_assert_false (mw_session_is_modified (a));
}

static void
test_undo_takes_the_most_recent_action (void)
{
  for (int trashes = FALSE; trashes <= TRUE; trashes++)
    {
      g_autoptr (Editor) editor = editor_with_three ();
      MwSession *a = editor_open (editor, "a.dqm");

      paint (a);
      if (trashes)
        trash_level (editor, "b.dqm");
      else
        rename_level (editor, "b.dqm", "x.dqm");

      editor_travel (editor, MW_UNDO);
      g_assert_null (save_session (a, NULL, 0));
      g_assert_cmpstr (describe_links (editor->folder), ==, "a>b b>c c");
      g_assert_cmpstr (editor_read (editor, "a.dqm"), ==, level_text ("b.dqm", PAINTED));

      editor_travel (editor, MW_UNDO);
      g_assert_cmpstr (rows_of (mw_session_get_map (a)), ==, ROWS);
    }
}

/* The list of steps can go back past a change to the campaign. */
static void
test_undoing_a_stroke_leaves_the_link (void)
{
  g_autoptr (Editor) editor = editor_with_three ();
  MwSession *a = editor_open (editor, "a.dqm");

  paint (a);
  rename_level (editor, "b.dqm", "x.dqm");
  mw_document_go_to_step (mw_session_get_document (a), 0);
  g_assert_cmpstr (link_of (a), ==, "x.dqm");
  g_assert_false (mw_session_is_modified (a));
}

static void
test_a_typed_link_follows_its_level (void)
{
  g_autoptr (Editor) editor = editor_with_three ();
  MwSession *a = editor_open (editor, "a.dqm");

  editor_set_link (a, "c.dqm");
  rename_level (editor, "b.dqm", "x.dqm");
  rename_level (editor, "c.dqm", "y.dqm");
  g_assert_cmpstr (link_of (a), ==, "y.dqm");
  g_assert_true (mw_session_is_modified (a));
  mw_document_go_to_step (mw_session_get_document (a), 0);
  g_assert_cmpstr (link_of (a), ==, "x.dqm");
  g_assert_false (mw_session_is_modified (a));
}

static void
test_a_tab_that_was_opened_later_follows_an_undo (void)
{
  g_autoptr (Editor) editor = editor_with_three ();

  editor_revise (editor, plan_a_after_b (editor));

  MwSession *a = editor_open (editor, "a.dqm");

  editor_set_link (a, "");
  g_assert_null (save_session (a, NULL, 0));
  editor_open (editor, "c.dqm");
  editor_travel (editor, MW_UNDO);
  g_assert_cmpstr (describe_links (editor->folder), ==, "b>c c a");

  editor_open (editor, "a.dqm");
  editor_travel (editor, MW_UNDO);
  g_assert_cmpstr (link_of (a), ==, "b.dqm");
}

static void
test_a_trashed_level_returns_into_its_own_tab (void)
{
  g_autoptr (Editor) editor = editor_with_three ();
  MwSession *maze = mw_workspace_add_untitled (editor->workspace, maze_from_text (MAZE_M), NULL, 0);
  g_autoptr (MwSession) b = g_object_ref (editor_open (editor, "b.dqm"));

  mw_maze_swap_marks (mw_document_begin (mw_session_get_document (maze)));
  mw_document_commit (mw_session_get_document (maze));
  paint (b);
  g_assert_null (save_session (b, NULL, 0));
  trash_level (editor, "b.dqm");
  g_assert_true (editor->front == maze);

  editor_travel (editor, MW_UNDO);
  g_assert_true (editor->front == b);
  g_assert_true (mw_session_is_modified (maze));
  g_assert_false (mw_session_is_modified (b));
  g_assert_cmpstr (describe_links (editor->folder), ==, "a>b b>c c");

  editor_travel (editor, MW_UNDO);
  g_assert_cmpstr (rows_of (mw_session_get_map (b)), ==, ROWS);
}

static void
test_unsaved_work_outlives_its_file (void)
{
  g_autoptr (Editor) editor = editor_with_three ();
  MwSession *b = editor_open (editor, "b.dqm");

  paint (b);
  trash_level (editor, "b.dqm");
  g_assert_true (editor->front == b && mw_workspace_has_unsaved (editor->workspace));
  g_assert_null (mw_session_get_file (b));

  editor_travel (editor, MW_UNDO);
  g_assert_cmpstr (mw_session_get_title (b), ==, "b.dqm");
  g_assert_cmpstr (rows_of (mw_session_get_map (b)), ==, PAINTED);
  editor_travel (editor, MW_UNDO);
  g_assert_false (mw_session_is_modified (b));
}

static void
test_undo_works_without_a_tab (void)
{
  g_autoptr (Editor) editor = editor_with_three ();

  editor_open (editor, "b.dqm");
  trash_level (editor, "b.dqm");
  g_assert_null (editor->front);
  editor_travel (editor, MW_UNDO);
  g_assert_cmpstr (mw_session_get_title (editor->front), ==, "b.dqm");
}

static void
test_a_change_does_not_concern_another_tab (void)
{
  g_autoptr (Editor) editor = editor_with_three ();
  MwSession *other =
      open_session (editor->workspace, put_file ("apart.dqm", level_text ("", ROWS)));

  paint (other);
  editor_open (editor, "a.dqm");
  rename_level (editor, "b.dqm", "x.dqm");
  mw_workspace_raise (editor->workspace, other);
  editor_travel (editor, MW_UNDO);
  g_assert_false (mw_session_is_modified (other));
  g_assert_false (mw_undo_manager_can_undo_or_redo (editor->undo, MW_UNDO));
  g_assert_cmpstr (describe_links (editor->folder), ==, "a>x x>c c");
}

static void
test_quick_presses_are_served_in_order (void)
{
  g_autoptr (Editor) editor = editor_with_three ();
  MwSession *a = editor_open (editor, "a.dqm");

  paint (a);
  rename_level (editor, "b.dqm", "x.dqm");
  mw_campaign_monitor_apply_change (
      editor->monitor,
      mw_campaign_change_new_rename (editor_get_campaign (editor),
                                     mw_campaign_find (editor_get_campaign (editor), "c.dqm"),
                                     "y.dqm"),
      "");
  mw_undo_manager_undo_or_redo (editor->undo, MW_UNDO);
  editor_travel (editor, MW_UNDO);
  g_assert_cmpstr (describe_links (editor->folder), ==, "a>b b>c c");
  g_assert_cmpstr (rows_of (mw_session_get_map (a)), ==, PAINTED);
}

static void
test_a_save_waits_for_the_change (void)
{
  g_autoptr (Editor) editor = editor_with_three ();
  MwSession *b = editor_open (editor, "b.dqm");

  rename_level (editor, "b.dqm", "x.dqm");
  paint (b);
  editor_open (editor, "a.dqm");
  mw_undo_manager_undo_or_redo (editor->undo, MW_UNDO);
  g_assert_null (save_session (b, NULL, 0));
  g_assert_cmpstr (list_folder (editor->folder), ==, "a.dqm b.dqm c.dqm");
  g_assert_cmpstr (editor_read (editor, "b.dqm"), ==, level_text ("c.dqm", PAINTED));
}

static void
test_the_change_waits_for_a_save (void)
{
  g_autoptr (Editor) editor = editor_with_three ();
  MwSession *a = editor_open (editor, "a.dqm");
  MwCampaignChange *change = plan_a_after_b (editor);

  paint (a);
  mw_session_save_async (a, mw_session_get_file (a), &mw_session_get_map_file (a)->target, 0, NULL,
                         NULL);
  editor_revise (editor, change);
  g_assert_cmpstr (editor_read (editor, "a.dqm"), ==, level_text ("c.dqm", PAINTED));
  g_assert_false (mw_session_is_modified (a));
}

static void
test_a_stroke_goes_on_through_a_change (void)
{
  g_autoptr (Editor) editor = editor_with_three ();
  MwSession *a = editor_open (editor, "a.dqm");

  mw_toolbox_press (toolbox_of (a), AT (2, 0), 0);
  rename_level (editor, "b.dqm", "x.dqm");
  mw_toolbox_drag (toolbox_of (a), AT (3, 0), 0);
  mw_toolbox_release (toolbox_of (a));
  g_assert_cmpstr (rows_of (mw_session_get_map (a)), ==, "sf##\n####");
  g_assert_cmpstr (link_of (a), ==, "x.dqm");
  editor_travel (editor, MW_UNDO);
  g_assert_cmpstr (rows_of (mw_session_get_map (a)), ==, ROWS);
  g_assert_cmpstr (link_of (a), ==, "x.dqm");
}

static void
test_a_failed_undo_does_not_block_the_history (void)
{
  g_autoptr (Editor) editor = editor_with_three ();
  MwSession *a = editor_open (editor, "a.dqm");

  paint (a);
  rename_level (editor, "b.dqm", "x.dqm");

  const char *in_the_way = put_level ("b.dqm", "");

  editor_travel (editor, MW_UNDO);
  g_assert_cmpint (editor->failures, ==, 1);
  g_assert_cmpstr (describe_links (editor->folder), ==, "a>x x>c c b");
  editor_travel (editor, MW_UNDO);
  g_assert_cmpstr (rows_of (mw_session_get_map (a)), ==, ROWS);

  g_unlink (in_the_way);
  mw_campaign_history_undo_or_redo (mw_campaign_monitor_get_history (editor->monitor), MW_UNDO,
                                    NULL);
  editor_get_campaign (editor);
  g_assert_cmpstr (describe_links (editor->folder), ==, "a>b b>c c");
}

static void
test_a_new_edit_ends_the_redo (void)
{
  g_autoptr (Editor) editor = editor_with_three ();
  MwSession *a = editor_open (editor, "a.dqm");

  rename_level (editor, "b.dqm", "x.dqm");
  editor_travel (editor, MW_UNDO);
  g_assert_true (mw_undo_manager_can_undo_or_redo (editor->undo, MW_REDO));
  paint (a);
  g_assert_false (mw_undo_manager_can_undo_or_redo (editor->undo, MW_REDO));
}

static gboolean
is_in_loop (MwSession *session)
{
  const MwAnalysisResult *findings = mw_analysis_get_result (mw_session_get_analysis (session));

  for (guint i = 0; findings != NULL && i < findings->problems->len; i++)
    if (g_str_equal (((MwProblem *) findings->problems->pdata[i])->kind->code, "next-map-loop"))
      return TRUE;

  return FALSE;
}

static void
test_a_loop_shows_in_every_tab_of_it (void)
{
  g_autoptr (Editor) editor = editor_with_three ();
  MwSession *a = editor_open (editor, "a.dqm"), *c = editor_open (editor, "c.dqm");

  editor_set_link (c, "a.dqm");
  g_assert_null (save_session (c, NULL, 0));
  WAIT_UNTIL (is_in_loop (a) && is_in_loop (c));
  editor_travel (editor, MW_UNDO);
  g_assert_null (save_session (c, NULL, 0));
  WAIT_UNTIL (!is_in_loop (a) && !is_in_loop (c));
}

static void
test_a_loop_of_two_saves_is_found (void)
{
  g_autoptr (Editor) editor = editor_with_three ();
  MwSession *b = editor_open (editor, "b.dqm"), *c = editor_open (editor, "c.dqm");

  editor_set_link (b, "");
  g_assert_null (save_session (b, NULL, 0));
  editor_set_link (b, "c.dqm");
  editor_set_link (c, "b.dqm");
  WAIT_UNTIL (mw_analysis_get_state (mw_session_get_analysis (b)) == MW_ANALYSIS_CURRENT
              && mw_analysis_get_state (mw_session_get_analysis (c)) == MW_ANALYSIS_CURRENT);
  g_assert_null (save_session (b, NULL, 0));
  g_assert_null (save_session (c, NULL, 0));
  WAIT_UNTIL (is_in_loop (b) && is_in_loop (c));
}

int
main (int argc, char **argv)
{
  use_scratch_home ();
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/one-undo/a-reorder-is-undone-whole", test_a_reorder_is_undone_whole);
  g_test_add_func ("/one-undo/undo-takes-the-most-recent-action",
                   test_undo_takes_the_most_recent_action);
  g_test_add_func ("/one-undo/undoing-a-stroke-leaves-the-link",
                   test_undoing_a_stroke_leaves_the_link);
  g_test_add_func ("/one-undo/a-typed-link-follows-its-level", test_a_typed_link_follows_its_level);
  g_test_add_func ("/one-undo/a-tab-that-was-opened-later-follows-an-undo",
                   test_a_tab_that_was_opened_later_follows_an_undo);
  g_test_add_func ("/one-undo/a-trashed-level-returns-into-its-own-tab",
                   test_a_trashed_level_returns_into_its_own_tab);
  g_test_add_func ("/one-undo/unsaved-work-outlives-its-file", test_unsaved_work_outlives_its_file);
  g_test_add_func ("/one-undo/undo-works-without-a-tab", test_undo_works_without_a_tab);
  g_test_add_func ("/one-undo/a-change-does-not-concern-another-tab",
                   test_a_change_does_not_concern_another_tab);
  g_test_add_func ("/one-undo/quick-presses-are-served-in-order",
                   test_quick_presses_are_served_in_order);
  g_test_add_func ("/one-undo/a-save-waits-for-the-change", test_a_save_waits_for_the_change);
  g_test_add_func ("/one-undo/the-change-waits-for-a-save", test_the_change_waits_for_a_save);
  g_test_add_func ("/one-undo/a-stroke-goes-on-through-a-change",
                   test_a_stroke_goes_on_through_a_change);
  g_test_add_func ("/one-undo/a-failed-undo-does-not-block-the-history",
                   test_a_failed_undo_does_not_block_the_history);
  g_test_add_func ("/one-undo/a-new-edit-ends-the-redo", test_a_new_edit_ends_the_redo);
  g_test_add_func ("/one-undo/a-loop-shows-in-every-tab-of-it",
                   test_a_loop_shows_in_every_tab_of_it);
  g_test_add_func ("/one-undo/a-loop-of-two-saves-is-found", test_a_loop_of_two_saves_is_found);

  return g_test_run ();
}
