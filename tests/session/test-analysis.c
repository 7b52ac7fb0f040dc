#include "test-support.h"

static int runs;

static MwAnalysisState
state_of (MwSession *session)
{
  return mw_analysis_get_state (mw_session_get_analysis (session));
}

static const MwFindings *
findings_of (MwSession *session)
{
  return mw_analysis_get_findings (mw_session_get_analysis (session));
}

static void
settle (MwSession *session)
{
  WAIT_UNTIL (state_of (session) == MW_ANALYSIS_CURRENT && !mw_session_is_busy (session));
}

static void
count_runs (MwSession *session)
{
  settle (session);
  runs = 0;
  g_signal_connect_swapped (mw_session_get_analysis (session), "started", G_CALLBACK (count_call),
                            &runs);
}

static void
test_a_stroke_is_analysed_in_batches (void)
{
  g_autoptr (MwSession) session =
      session_for (level_from_rows ("s                    f\n######################"));

  count_runs (session);
  mw_toolbox_press (toolbox_of (session), AT (1, 0), 0);
  for (int x = 2; x < 20; x++)
    mw_toolbox_drag (toolbox_of (session), AT (x, 0), 0);
  g_assert_cmpint (state_of (session), ==, MW_ANALYSIS_BEHIND);

  settle (session);
  g_assert_cmpint (findings_of (session)->route->verdict, ==, MW_VERDICT_NO_ROUTE);

  mw_toolbox_release (toolbox_of (session));
  settle (session);
  g_assert_cmpint (runs, ==, 1);
}

static void
test_quick_edits_share_one_run (void)
{
  g_autoptr (MwSession) session = session_for (mw_map_new (MW_KIND_LEVEL, 40, 3));

  count_runs (session);
  choose (session, &mw_tool_brush, "grunt", MW_FLOOR_BOTH);
  for (int x = 1; x <= 30; x++)
    drag (session, AT (x, 1), AT (x, 1), 0);

  settle (session);
  g_assert_cmpint (runs, ==, 2);
  g_assert_cmpint (findings_of (session)->used[MW_CAP_GRUNTS], ==, 30);
}

static void
test_a_large_map_waits_for_the_release (void)
{
  g_autoptr (MwSession) large = session_for (mw_map_new (MW_KIND_MAZE, 300, 300));
  g_autoptr (MwSession) small = session_for (mw_map_new (MW_KIND_MAZE, 3, 3));

  count_runs (large);
  mw_toolbox_press (toolbox_of (large), MW_VECTOR (1, 0.5), 0);
  mw_toolbox_press (toolbox_of (small), MW_VECTOR (1, 0.5), 0);
  settle (small);
  g_assert_cmpint (runs, ==, 0);

  mw_toolbox_release (toolbox_of (large));
  settle (large);
  g_assert_cmpint (runs, ==, 1);
}

static void
test_only_a_new_name_makes_a_save_analyse (void)
{
  g_autoptr (MwWorkspace) workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);
  MwSession *session = open_session (workspace, put_file ("a.dqm", "sf \n###\n"));
  g_autoptr (GFile) unlisted = g_file_new_for_path (scratch_path ("a.old.dqm"));

  drag (session, AT (2, 0), AT (2, 0), 0);
  count_runs (session);
  g_assert_null (save_session (session, NULL, 0));
  settle (session);
  g_assert_cmpint (runs, ==, 0);

  g_assert_null (save_session (session, unlisted, 0));
  settle (session);
  g_assert_cmpuint (findings_of (session)->problems->len, ==, 1);
}

static void
cancel (MwAnalysis *analysis, MwJob *job)
{
  g_signal_handlers_disconnect_by_func (analysis, cancel, NULL);
  mw_job_cancel (job);
}

static void
test_a_cancelled_analysis_has_no_verdict_and_can_run_again (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("#####\n#s f#\n#####"));

  settle (session);
  g_signal_connect (mw_session_get_analysis (session), "started", G_CALLBACK (cancel), NULL);
  drag (session, AT (2, 1), AT (2, 1), 0);
  WAIT_UNTIL (state_of (session) == MW_ANALYSIS_CANCELLED);
  g_assert_null (findings_of (session));

  mw_analysis_run_again (mw_session_get_analysis (session));
  settle (session);
  g_assert_cmpint (findings_of (session)->route->verdict, ==, MW_VERDICT_SEALED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("XDG_STATE_HOME", scratch_path ("state"), TRUE);
  g_test_add_func ("/analysis/a-stroke-is-analysed-in-batches",
                   test_a_stroke_is_analysed_in_batches);
  g_test_add_func ("/analysis/quick-edits-share-one-run", test_quick_edits_share_one_run);
  g_test_add_func ("/analysis/a-large-map-waits-for-the-release",
                   test_a_large_map_waits_for_the_release);
  g_test_add_func ("/analysis/only-a-new-name-makes-a-save-analyse",
                   test_only_a_new_name_makes_a_save_analyse);
  g_test_add_func ("/analysis/a-cancelled-analysis-has-no-verdict-and-can-run-again",
                   test_a_cancelled_analysis_has_no_verdict_and_can_run_again);

  return g_test_run ();
}
