#include "test-support.h"

static int runs;

static MwAnalysisState
state_of (MwSession *session)
{
  return mw_analysis_get_state (mw_session_get_analysis (session));
}

static const MwAnalysisResult *
findings_of (MwSession *session)
{
  return mw_analysis_get_result (mw_session_get_analysis (session));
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
  g_assert_cmpint (state_of (session), ==, MW_ANALYSIS_OUTDATED);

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

typedef struct
{
  int answers;
  int grunts; /* -1 if the request was dropped */
} Request;

static void
count_grunts (const MwAnalysisResult *findings, gpointer data)
{
  Request *request = data;

  request->answers++;
  request->grunts = findings != NULL ? (int) findings->used[MW_CAP_GRUNTS] : -1;
}

static void
test_a_request_waits_for_the_findings_of_the_current_map (void)
{
  static const int sides[] = { 10, 300 };

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      g_autoptr (MwSession) session = session_for (mw_map_new (MW_KIND_LEVEL, sides[i], sides[i]));
      Request request = { 0 };

      settle (session);
      choose (session, &mw_tool_brush, "grunt", MW_FLOOR_BOTH);
      drag (session, AT (3, 3), AT (3, 3), 0);
      drag (session, AT (4, 3), AT (4, 3), 0);
      mw_session_use_analysis_result (session, count_grunts, &request);
      g_assert_cmpint (request.answers, ==, 0);
      WAIT_UNTIL (request.answers == 1);
      g_assert_cmpint (request.grunts, ==, 2);

      mw_session_use_analysis_result (session, count_grunts, &request);
      g_assert_cmpint (request.answers, ==, 2);
    }
}

static void
test_a_request_that_is_overtaken_is_dropped (void)
{
  g_autoptr (MwSession) session = session_for (mw_map_new (MW_KIND_LEVEL, 10, 10));
  MwAnalysis *analysis = mw_session_get_analysis (session);
  Request edited = { 0 }, replaced = { 0 }, cancelled = { 0 }, last = { 0 };

  choose (session, &mw_tool_brush, "grunt", MW_FLOOR_BOTH);
  mw_session_use_analysis_result (session, count_grunts, &edited);
  drag (session, AT (3, 3), AT (3, 3), 0);
  g_assert_cmpint (edited.grunts, ==, -1);

  mw_session_use_analysis_result (session, count_grunts, &replaced);
  mw_job_cancel (mw_analysis_use_result (analysis, count_grunts, &cancelled));
  g_assert_cmpint (replaced.grunts, ==, -1);
  WAIT_UNTIL (cancelled.grunts == -1);

  /* A cancelled analysis starts again for the next request. */
  mw_session_use_analysis_result (session, count_grunts, &last);
  WAIT_UNTIL (last.grunts == 1);
  g_assert_cmpint (edited.answers + replaced.answers + cancelled.answers + last.answers, ==, 4);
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
  g_test_add_func ("/analysis/a-request-waits-for-the-findings-of-the-current-map",
                   test_a_request_waits_for_the_findings_of_the_current_map);
  g_test_add_func ("/analysis/a-request-that-is-overtaken-is-dropped",
                   test_a_request_that_is_overtaken_is_dropped);

  return g_test_run ();
}
