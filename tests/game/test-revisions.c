#include "mw-revision.h"
#include "test-support.h"

#include <glib/gstdio.h>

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

static MwCampaign *
load (void)
{
  g_autoptr (GFile) folder = g_file_new_for_path (scratch_path (place ("")));

  return mw_campaign_load (folder, NULL, NULL, NULL, NULL);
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
apply (MwRevision *revision, const MwCampaign *campaign)
{
  g_autoptr (GError) error = NULL;

  mw_revision_apply (revision, campaign->folder, &error);
  g_assert_no_error (error);
}

static void
undo (const MwRevision *revision, const MwCampaign *campaign)
{
  g_autoptr (MwRevision) inverse = mw_revision_new_inverse (revision);

  apply (inverse, campaign);
}

static void
test_a_rename_mends_every_link (void)
{
  put_level ("side.dqm", "b.dqm");

  g_autoptr (MwCampaign) campaign = make_three ();
  g_autoptr (MwRevision) revision =
      mw_revision_new_rename (campaign, mw_campaign_find (campaign, "b.dqm"), "deep/_b.dqm");

  apply (revision, campaign);
  assert_level ("a.dqm", "deep/_b.dqm");
  assert_level ("side.dqm", "deep/_b.dqm");
  assert_level ("deep/_b.dqm", "c.dqm");

  undo (revision, campaign);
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

      g_autoptr (MwRevision) revision =
          mw_revision_new_reorder (campaign, mw_campaign_find (campaign, names[moved]),
                                   mw_campaign_find (campaign, names[beside]), after);

      apply (revision, campaign);
      for (int i = 0; i < count; i++)
        assert_level (order[i], i + 1 < count ? order[i + 1] : "");
      undo (revision, campaign);
      assert_three ();
    }
}

static void
test_a_new_level_is_linked_in (void)
{
  g_autoptr (MwCampaign) campaign = make_three ();
  g_autoptr (GBytes) bytes = g_bytes_new (level_text (""), strlen (level_text ("")));
  g_autoptr (MwRevision) revision =
      mw_revision_new_addition ("new.dqm", bytes, mw_campaign_find (campaign, "a.dqm"));

  apply (revision, campaign);
  assert_level ("a.dqm", "new.dqm");
  assert_level ("new.dqm", "b.dqm");
  undo (revision, campaign);
  assert_three ();
}

static void
test_a_file_in_the_way_stops_everything (void)
{
  g_autoptr (MwCampaign) campaign = make_three ();
  g_autoptr (MwRevision) revision =
      mw_revision_new_rename (campaign, mw_campaign_find (campaign, "b.dqm"), "new.dqm");
  g_autoptr (GError) error = NULL;
  const char *other = put_file (place ("new.dqm"), "mine");

  g_assert_false (mw_revision_apply (revision, campaign->folder, &error));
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
  g_autoptr (MwRevision) revision =
      mw_revision_new_rename (campaign, mw_campaign_find (campaign, "b.dqm"), "file/b.dqm");
  const char *other = put_file (place ("file"), "");

  g_assert_false (mw_revision_apply (revision, campaign->folder, NULL));
  g_unlink (other);
  assert_three ();
}

static void
test_an_undo_keeps_later_edits (void)
{
  g_autoptr (MwCampaign) campaign = make_three ();
  g_autoptr (MwRevision) revision =
      mw_revision_new_rename (campaign, mw_campaign_find (campaign, "b.dqm"), "x.dqm");

  apply (revision, campaign);
  put_file (place ("a.dqm"), "{\n\tnextMapName: \"x.dqm\"\n}\ns  f\n####\n");
  undo (revision, campaign);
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/revisions/a-rename-mends-every-link", test_a_rename_mends_every_link);
  g_test_add_func ("/revisions/any-reordering-changes-only-links",
                   test_any_reordering_changes_only_links);
  g_test_add_func ("/revisions/a-new-level-is-linked-in", test_a_new_level_is_linked_in);
  g_test_add_func ("/revisions/a-file-in-the-way-stops-everything",
                   test_a_file_in_the_way_stops_everything);
  g_test_add_func ("/revisions/a-failure-half-way-is-taken-back",
                   test_a_failure_half_way_is_taken_back);
  g_test_add_func ("/revisions/an-undo-keeps-later-edits", test_an_undo_keeps_later_edits);
  g_test_add_func ("/revisions/names-that-the-game-cannot-use",
                   test_names_that_the_game_cannot_use);

  return g_test_run ();
}
