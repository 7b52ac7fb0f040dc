#include "mw-check-file.h"
#include "test-campaign-support.h"

#include <glib/gstdio.h>
#include <sys/xattr.h>
#include <utime.h>

/* Each test has a folder of its own. */
static const char *
place (const char *path)
{
  return keep (g_strconcat (g_test_get_path () + 1, "/", path, NULL));
}

/* With CRLF, odd spacing and ragged rows, all of which must stay. */
static const char *
level_text (const char *next)
{
  return keep (g_strdup_printf (
      "{\r\n  fogStrength:   0.50\r\n\tnextMapName:  \"%s\"\r\n  own: 1\r\n}\r\nsf  \r\n###",
      next));
}

static void
put_level (const char *path, const char *next)
{
  put_file (place (path), level_text (next));
}

static void
assert_level (const char *path, const char *next)
{
  g_assert_cmpstr (get_file (scratch_path (place (path))), ==, level_text (next));
}

static const char *
folder (void)
{
  return keep (g_canonicalize_filename (scratch_path (place ("")), NULL));
}

static MwCampaign *
load (void)
{
  return load_campaign (folder ());
}

static MwCampaign *
make_three (void)
{
  put_level ("a.dqm", "b.dqm");
  put_level ("b.dqm", "c.dqm");
  put_level ("c.dqm", "");
  return load ();
}

static void
assert_three (void)
{
  g_assert_cmpstr (list_folder (scratch_path (place (""))), ==, "a.dqm b.dqm c.dqm");
  assert_level ("a.dqm", "b.dqm");
  assert_level ("b.dqm", "c.dqm");
  assert_level ("c.dqm", "");
}

static void
undo (MwCampaignChange *inverse)
{
  mw_campaign_change_free (apply_change (inverse));
}

static void
test_a_rename_mends_every_link (void)
{
  put_level ("side.dqm", "b.dqm");

  g_autoptr (MwCampaign) campaign = make_three ();
  MwCampaignChange *change =
      mw_campaign_change_new_rename (campaign, mw_campaign_find (campaign, "b.dqm"), "deep/_b.dqm");

  change = apply_change (change);
  assert_level ("a.dqm", "deep/_b.dqm");
  assert_level ("side.dqm", "deep/_b.dqm");
  assert_level ("deep/_b.dqm", "c.dqm");

  undo (change);
  assert_level ("side.dqm", "b.dqm");
  assert_level ("a.dqm", "b.dqm");
  assert_level ("b.dqm", "c.dqm");
}

static void
test_any_reordering_changes_only_links (void)
{
  static const char *const names[] = { "a.dqm", "b.dqm", "c.dqm" };
  g_autoptr (MwCampaign) campaign = make_three ();

  for (int choice = 0; choice < 18; choice++)
    {
      int moved = choice % 3, beside = choice / 3 % 3, after = choice / 9, count = 0;
      const char *order[5] = { NULL };

      if (moved == beside)
        continue;

      for (int i = 0; i < 3; i++)
        {
          if (i == beside && !after)
            order[count++] = names[moved];
          if (i != moved)
            order[count++] = names[i];
          if (i == beside && after)
            order[count++] = names[moved];
        }

      MwCampaignChange *change =
          mw_campaign_change_new_reorder (campaign, mw_campaign_find (campaign, names[moved]),
                                          mw_campaign_find (campaign, names[beside]), after);

      change = apply_change (change);
      for (int i = 0; i < count; i++)
        assert_level (order[i], i + 1 < count ? order[i + 1] : "");
      undo (change);
      assert_three ();
    }
}

static void
test_a_new_level_is_linked_in (void)
{
  g_autoptr (MwCampaign) campaign = make_three ();
  g_autoptr (GBytes) bytes = g_bytes_new (level_text (""), strlen (level_text ("")));
  MwCampaignChange *change = mw_campaign_change_new_addition (campaign, "new.dqm", bytes,
                                                              mw_campaign_find (campaign, "a.dqm"));

  change = apply_change (change);
  assert_level ("a.dqm", "new.dqm");
  assert_level ("new.dqm", "b.dqm");
  undo (change);
  assert_three ();
}

static void
test_a_file_in_the_way_stops_everything (void)
{
  g_autoptr (MwCampaign) campaign = make_three ();
  g_autoptr (MwCampaignChange) change =
      mw_campaign_change_new_rename (campaign, mw_campaign_find (campaign, "b.dqm"), "new.dqm");
  g_autoptr (GError) error = NULL;
  const char *other = put_file (place ("new.dqm"), "mine");

  g_assert_null (mw_campaign_change_apply (change, NULL, &error));
  assert_contains (error->message, "new.dqm");
  g_assert_cmpstr (get_file (other), ==, "mine");
  g_unlink (other);
  assert_three ();
}

/* The links can be written, but a file has the name of the folder that is needed. */
static void
test_a_failure_half_way_is_taken_back (void)
{
  g_autoptr (MwCampaign) campaign = make_three ();
  g_autoptr (MwCampaignChange) change =
      mw_campaign_change_new_rename (campaign, mw_campaign_find (campaign, "b.dqm"), "file/b.dqm");
  const char *other = put_file (place ("file"), "");

  g_assert_null (mw_campaign_change_apply (change, NULL, NULL));
  g_unlink (other);
  assert_three ();
}

static void
test_an_undo_keeps_later_edits (void)
{
  g_autoptr (MwCampaign) campaign = make_three ();
  MwCampaignChange *change =
      mw_campaign_change_new_rename (campaign, mw_campaign_find (campaign, "b.dqm"), "x.dqm");

  change = apply_change (change);
  put_file (place ("a.dqm"), "{\n\tnextMapName: \"x.dqm\"\n}\ns  f\n####\n");
  undo (change);
  g_assert_cmpstr (get_file (scratch_path (place ("a.dqm"))), ==,
                   "{\n\tnextMapName: \"b.dqm\"\n}\ns  f\n####\n");
}

static void
test_names_that_the_game_cannot_use (void)
{
  static const char *const refused[] = { "", "a/b", "..", "a\"b", "a\nb" };

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (mw_campaign_check_name (refused[i], NULL));
  g_assert_true (mw_campaign_check_name ("the old mill", NULL));
}

/* Takes @change. Checks the @links after it, and that Undo and Redo are exact, twice over. */
static void
assert_is_reversible (MwCampaignChange *change, const char *links)
{
  const char *before = describe_folder (folder ());

  change = apply_change (change);
  g_assert_cmpstr (describe_links (folder ()), ==, links);

  const char *after = describe_folder (folder ());

  for (int turn = 0; turn < 3; turn++)
    {
      change = apply_change (change);
      g_assert_cmpstr (describe_folder (folder ()), ==, turn % 2 == 0 ? before : after);
    }

  mw_campaign_change_free (change);
}

static void
assert_rename (const char *from, const char *to, const char *links)
{
  g_autoptr (MwCampaign) campaign = load ();

  assert_is_reversible (
      mw_campaign_change_new_rename (campaign, mw_campaign_find (campaign, from), to), links);
}

static void
assert_removal (const char *path, const char *links)
{
  g_autoptr (MwCampaign) campaign = load ();

  assert_is_reversible (
      mw_campaign_change_new_removal (campaign, mw_campaign_find (campaign, path)), links);
}

static void
put_symlink (const char *path, const char *target)
{
  g_assert_cmpint (symlink (target, scratch_path (place (path))), ==, 0);
}

static void
test_a_level_that_is_a_symbolic_link_keeps_working (void)
{
  put_level ("a.dqm", "b.dqm");
  put_level ("c.dqm", "");
  put_file (place ("../elsewhere.dqm"), level_text ("c.dqm"));
  put_symlink ("b.dqm", "./../elsewhere.dqm");

  assert_rename ("b.dqm", "one/two/b.dqm", "a>one/two/b one/two/b>c c");
  assert_rename ("c.dqm", "z.dqm", "a>b b>z z");
  assert_removal ("b.dqm", "a>c c");
  g_assert_cmpstr (get_file (scratch_path (place ("../elsewhere.dqm"))), ==, level_text ("c.dqm"));
}

static void
test_a_symbolic_link_follows_its_level (void)
{
  mw_campaign_free (make_three ());
  put_symlink ("_quickload.dqm", "a.dqm");
  put_symlink ("_whole.dqm", scratch_path (place ("_quickload.dqm")));

  assert_rename ("b.dqm", "x.dqm", "_quickload=a a>x x>c c _whole=a");
  assert_rename ("a.dqm", "deep/a.dqm", "_quickload=deep/a deep/a>b b>c c _whole=deep/a");
  assert_rename ("_quickload.dqm", "deep/q.dqm", "a>b b>c c _whole=a deep/q=a");
  assert_removal ("_quickload.dqm", "a>b b>c c");
  assert_removal ("a.dqm", "b>c c");

  g_autoptr (MwCampaign) campaign = load ();

  assert_is_reversible (
      mw_campaign_change_new_reorder (campaign, mw_campaign_find (campaign, "a.dqm"),
                                      mw_campaign_find (campaign, "c.dqm"), FALSE),
      "_quickload=a b>a a>c c _whole=a");
}

static void
test_a_trashed_file_comes_back_as_it_was (void)
{
  mw_campaign_free (make_three ());

  const char *path = scratch_path (place ("b.dqm"));
  gboolean has_attribute = setxattr (path, "user.author", "me\xff", 3, 0) == 0;
  char value[8];
  GStatBuf status;

  g_chmod (path, 0600);
  g_chmod (scratch_path (place ("a.dqm")), 0640);
  g_utime (path, &(struct utimbuf){ 1000000, 2000000 });
  assert_removal ("b.dqm", "a>c c");

  g_assert_cmpint (g_stat (path, &status), ==, 0);
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
  g_assert_cmpint (status.st_mtime, ==, 2000000);
  if (has_attribute)
    g_assert_cmpmem (value, getxattr (path, "user.author", value, sizeof value), "me\xff", 3);
  assert_contains (describe_folder (scratch_path ("home/data/Trash/files")), ".dqm 100600]");
}

static void
test_a_copy_leaves_the_original_first (void)
{
  g_autoptr (MwCampaign) campaign = make_three ();

  assert_is_reversible (mw_campaign_change_new_addition (
                            campaign, "a-2.dqm", mw_campaign_find (campaign, "a.dqm")->bytes, NULL),
                        "a>b b>c c a-2");

  g_unlink (scratch_path (place ("b.dqm")));
  g_unlink (scratch_path (place ("c.dqm")));
  put_level ("a.dqm", "");
  put_level ("a-2.dqm", "");
  g_assert_cmpstr (describe_links (folder ()), ==, "a a-2");
}

static void
test_a_link_that_was_saved_later_follows_an_undo (void)
{
  g_autoptr (MwCampaign) campaign = make_three ();

  put_level ("broken.dqm", "x.dqm");

  MwCampaignChange *inverse = apply_change (
      mw_campaign_change_new_rename (campaign, mw_campaign_find (campaign, "b.dqm"), "x.dqm"));

  put_level ("later.dqm", "x.dqm");
  undo (inverse);
  g_assert_cmpstr (describe_links (folder ()), ==, "a>b b>c c later>b broken>x?");
}

static void
test_an_undo_takes_back_the_block_that_a_link_needed (void)
{
  put_file (place ("a.dqm"), "sf\n##\n");
  put_level ("b.dqm", "");

  g_autoptr (MwCampaign) campaign = load ();
  MwCampaignChange *inverse = apply_change (mw_campaign_change_new_reorder (
      campaign, mw_campaign_find (campaign, "b.dqm"), mw_campaign_find (campaign, "a.dqm"), TRUE));
  g_autoptr (GString) text = g_string_new (get_file (scratch_path (place ("a.dqm"))));

  g_string_replace (text, "##", "#w", 1);
  put_file (place ("a.dqm"), text->str);
  undo (inverse);
  g_assert_cmpstr (get_file (scratch_path (place ("a.dqm"))), ==, "sf\n#w\n");
}

static void
test_names_that_windows_takes_for_one (void)
{
  g_autoptr (MwCampaign) campaign = make_three ();

  g_assert_cmpstr (mw_campaign_find_ignoring_case (campaign, "A.dqm", "b.dqm")->path, ==, "a.dqm");
  g_assert_null (mw_campaign_find_ignoring_case (campaign, "A.dqm", "a.dqm"));
}

static gboolean
has_loop_problem (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (scratch_path (place (path)));
  g_autoptr (MwSourceFile) original = read_text (get_file (g_file_peek_path (file)), path);
  g_autoptr (MwAnalysisResult) findings = mw_analysis_result_new_for_file (
      original->map, &(MwLevelLocation){ original, file }, NULL, NULL);

  for (guint i = 0; i < findings->problems->len; i++)
    if (g_str_equal (((MwProblem *) findings->problems->pdata[i])->kind->code, "next-map-loop"))
      return TRUE;

  return FALSE;
}

static void
test_a_loop_is_a_problem_of_its_levels (void)
{
  mw_campaign_free (make_three ());
  g_assert_false (has_loop_problem ("a.dqm") || has_loop_problem ("b.dqm"));

  put_level ("c.dqm", "./b.dqm");
  put_level ("self.dqm", "self.dqm");
  put_level ("linked.dqm", "other-name.dqm");
  put_symlink ("other-name.dqm", "linked.dqm");
  g_assert_false (has_loop_problem ("a.dqm"));
  g_assert_true (has_loop_problem ("b.dqm") && has_loop_problem ("c.dqm"));
  g_assert_true (has_loop_problem ("self.dqm") && has_loop_problem ("linked.dqm"));
}

int
main (int argc, char **argv)
{
  use_scratch_home ();
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/campaign-changes/a-rename-mends-every-link", test_a_rename_mends_every_link);
  g_test_add_func ("/campaign-changes/any-reordering-changes-only-links",
                   test_any_reordering_changes_only_links);
  g_test_add_func ("/campaign-changes/a-new-level-is-linked-in", test_a_new_level_is_linked_in);
  g_test_add_func ("/campaign-changes/a-file-in-the-way-stops-everything",
                   test_a_file_in_the_way_stops_everything);
  g_test_add_func ("/campaign-changes/a-failure-half-way-is-taken-back",
                   test_a_failure_half_way_is_taken_back);
  g_test_add_func ("/campaign-changes/an-undo-keeps-later-edits", test_an_undo_keeps_later_edits);
  g_test_add_func ("/campaign-changes/names-that-the-game-cannot-use",
                   test_names_that_the_game_cannot_use);
  g_test_add_func ("/campaign-changes/a-level-that-is-a-symbolic-link-keeps-working",
                   test_a_level_that_is_a_symbolic_link_keeps_working);
  g_test_add_func ("/campaign-changes/a-symbolic-link-follows-its-level",
                   test_a_symbolic_link_follows_its_level);
  g_test_add_func ("/campaign-changes/a-trashed-file-comes-back-as-it-was",
                   test_a_trashed_file_comes_back_as_it_was);
  g_test_add_func ("/campaign-changes/a-copy-leaves-the-original-first",
                   test_a_copy_leaves_the_original_first);
  g_test_add_func ("/campaign-changes/a-link-that-was-saved-later-follows-an-undo",
                   test_a_link_that_was_saved_later_follows_an_undo);
  g_test_add_func ("/campaign-changes/an-undo-takes-back-the-block-that-a-link-needed",
                   test_an_undo_takes_back_the_block_that_a_link_needed);
  g_test_add_func ("/campaign-changes/names-that-windows-takes-for-one",
                   test_names_that_windows_takes_for_one);
  g_test_add_func ("/campaign-changes/a-loop-is-a-problem-of-its-levels",
                   test_a_loop_is_a_problem_of_its_levels);

  return g_test_run ();
}
