/* Tests how a tab's export target is stored, and when it is forgotten. */

#include "test-support.h"

static MwExportTarget *
new_target (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (scratch_path ("Größe #1.svg"));
  g_autoptr (MwOptions) options = parse_options (mw_format_svg.options, "solution;space=12");

  return mw_export_target_copy (&(MwExportTarget){ file, &mw_format_svg, options, (char *) "abc" });
}

static MwExportTarget *
restore (GVariant *floating)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (floating);

  return mw_export_target_new_from_variant (value);
}

static void
test_a_target_survives_being_stored (void)
{
  g_autoptr (MwExportTarget) target = new_target ();
  g_autoptr (MwExportTarget) restored = restore (mw_export_target_to_variant (target));

  g_assert_true (g_file_equal (restored->file, target->file));
  g_assert_true (restored->format == &mw_format_svg);
  g_assert_true (mw_options_equal (restored->options, target->options));
  g_assert_cmpstr (restored->checksum, ==, "abc");
}

static void
test_a_damaged_record_gives_no_right_to_replace (void)
{
  g_autoptr (MwExportTarget) unchecked = restore (g_variant_new_parsed (
      "{'format': <'png'>, 'uri': <'file:///a.png'>, 'options': <['space=x', 'no-such']>}"));

  g_assert_null (unchecked->file);
  g_assert_null (restore (g_variant_new_parsed ("{'format': <'no-such'>}")));
  g_assert_null (restore (g_variant_new_int32 (1)));
}

static void
test_only_another_name_forgets_the_file (void)
{
  g_autoptr (MwWorkspace) workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);
  MwSession *session = open_session (workspace, put_file ("a.json", MAZE_M));
  g_autoptr (MwExportTarget) target = new_target ();
  g_autoptr (GFile) other = g_file_new_for_path (scratch_path ("b.json"));

  mw_session_set_export_target (session, target);
  g_assert_null (save_session (session, NULL, 0));
  g_assert_nonnull (mw_session_get_export_target (session)->file);

  g_assert_null (save_session (session, other, 0));
  g_assert_null (mw_session_get_export_target (session)->file);
  g_assert_true (
      mw_options_equal (mw_session_get_export_target (session)->options, target->options));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("XDG_STATE_HOME", scratch_path ("state"), TRUE);

  g_test_add_func ("/export-target/a-target-survives-being-stored",
                   test_a_target_survives_being_stored);
  g_test_add_func ("/export-target/a-damaged-record-gives-no-right-to-replace",
                   test_a_damaged_record_gives_no_right_to_replace);
  g_test_add_func ("/export-target/only-another-name-forgets-the-file",
                   test_only_another_name_forgets_the_file);

  return g_test_run ();
}
