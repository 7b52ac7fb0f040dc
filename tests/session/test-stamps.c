#include "mw-maze.h"
#include "mw-stamp-file.h"
#include "mw-stamp-library.h"
#include "test-support.h"

static MwStampLibrary *
open_library (const char *name)
{
  g_autoptr (GFile) folder = g_file_new_for_path (scratch_path (name));

  return mw_stamp_library_new (folder);
}

static const MwStamp *
wait_for_first (MwStampLibrary *library, guint count, const char *name)
{
  WAIT_UNTIL (
      mw_stamp_library_get_stamps (library)->len == count
      && g_str_equal (((MwStamp *) mw_stamp_library_get_stamps (library)->pdata[0])->name, name));
  return mw_stamp_library_get_stamps (library)->pdata[0];
}

static void
test_any_piece_comes_back_the_same (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 400; i++)
    {
      g_autoptr (MwMap) map = (i % 2 ? random_maze : random_level) (random, 9);
      g_auto (MwRegion) area =
          i % 2 ? MW_REGION (mw_map_bounds (map)) : mw_region_new_ellipse (mw_map_bounds (map));

      map->properties.marks[MW_START] = map->properties.marks[MW_END] = MW_NO_MARK;

      g_autoptr (MwClip) clip = mw_clip_copy (map, &area);
      g_autoptr (GBytes) bytes = mw_stamp_encode (clip, NULL);
      g_autoptr (MwClip) read = mw_stamp_decode (bytes, i % 2 ? "a.json" : "a.dqm", NULL, NULL);

      g_assert_true (mw_region_equal (&read->shape, &clip->shape));
      MW_FOR_EACH_IN_REGION (cell, &clip->shape)
        g_assert_cmpint (mw_map_get (read->map, cell), ==, mw_map_get (clip->map, cell));
    }
}

static void
test_save_rename_and_delete (void)
{
  g_autoptr (MwStampLibrary) library = open_library ("kept/stamps");
  g_autoptr (MwClip) clip = mw_clip_new (level_from_rows ("we\n#g"));
  g_autoptr (GError) error = NULL;

  g_assert_true (change_stamp (library, NULL, "Lift 1.5", clip, NULL));
  g_assert_false (change_stamp (library, NULL, "Lift 1.5", clip, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS);
  g_assert_false (change_stamp (library, NULL, "../out", clip, NULL));
  g_assert_true (
      change_stamp (library, wait_for_first (library, 1, "Lift 1.5")->file, "Up", NULL, NULL));
  g_assert_cmpstr (rows_of (wait_for_first (library, 1, "Up")->clip->map), ==, "we\n#g");
  g_assert_true (change_stamp (library, wait_for_first (library, 1, "Up")->file, NULL, NULL, NULL));
  g_assert_cmpstr (list_folder (scratch_path ("kept/stamps")), ==, "");
}

static void
test_a_damaged_file_is_named_and_the_folder_followed (void)
{
  put_file ("shared/good.dqm", "#?\n");

  g_autoptr (MwStampLibrary) library = open_library ("shared");

  g_assert_cmpstr (rows_of (wait_for_first (library, 1, "good")->clip->map), ==, "#");
  put_file ("shared/cut.json", "{\"width\": 3,");
  g_assert_null (wait_for_first (library, 2, "cut")->clip);
  g_assert_nonnull (wait_for_first (library, 2, "cut")->error);
}

static void
test_only_a_real_change_is_told (void)
{
  put_file ("quiet/one.dqm", "#\n");

  g_autoptr (MwStampLibrary) library = open_library ("quiet");
  const MwStamp *first = wait_for_first (library, 1, "one");
  gint64 end = g_get_monotonic_time () + G_USEC_PER_SEC / 3;

  put_file ("quiet/.hidden", "");
  WAIT_UNTIL (g_get_monotonic_time () > end);
  g_assert_true (wait_for_first (library, 1, "one") == first);

  put_file ("quiet/one.dqm", "w\n");
  WAIT_UNTIL (wait_for_first (library, 1, "one")->clip != NULL
              && g_str_equal (rows_of (wait_for_first (library, 1, "one")->clip->map), "w"));
}

static void
test_every_bundled_stamp_is_read_as_its_kind (void)
{
  g_autoptr (GFile) folder = g_file_new_for_path (example_path ("../stamps"));
  g_autoptr (MwStampLibrary) library = mw_stamp_library_new (folder);

  WAIT_UNTIL (mw_stamp_library_get_stamps (library)->len > 0);

  const GPtrArray *stamps = mw_stamp_library_get_stamps (library);

  g_assert_cmpuint (stamps->len, >=, 20);
  for (guint i = 0; i < stamps->len; i++)
    {
      const MwStamp *stamp = stamps->pdata[i];

      g_assert_no_error (stamp->error);
      g_assert_true (g_str_has_suffix (g_file_peek_path (stamp->file),
                                       mw_format_for_kind (stamp->clip->map->kind)->extension));
    }
}

static gboolean
holds (MwSession *session, const char *rows)
{
  return g_str_equal (rows_of (mw_toolbox_get_stamp (toolbox_of (session))->map), rows);
}

static void
test_the_stamp_in_hand_follows_its_file (void)
{
  const char *path = put_file ("held/a.dqm", "ww#\n");
  g_autoptr (MwStampLibrary) library = open_library ("held");
  g_autoptr (MwWorkspace) workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);
  g_autoptr (MwSession) session = session_for (level_from_rows ("---"));
  MwSession *editor = open_session (workspace, path);

  mw_stamp_library_use_stamp (library, wait_for_first (library, 1, "a")->clip,
                              toolbox_of (session));
  mw_session_edit (session, mw_edit_new_transform (toolbox_of (session), MW_FLIP_HORIZONTAL));

  /* Another stamp with the same tiles is not the one in hand. */
  put_file ("held/b.dqm", "ww#\n");
  wait_for_first (library, 2, "a");
  put_file ("held/b.dqm", "e\n");
  WAIT_UNTIL (((MwStamp *) mw_stamp_library_get_stamps (library)->pdata[1])->clip->map->width == 1);
  g_assert_true (holds (session, "#ww"));

  drag (editor, AT (1, 0), AT (1, 0), 0);
  g_assert_null (save_session (editor, NULL, 0));
  WAIT_UNTIL (holds (session, "##w"));
  drag (session, AT (1, 0), AT (1, 0), 0);
  g_assert_cmpstr (rows_of (mw_session_get_map (session)), ==, "##w");

  g_assert_true (change_stamp (library, mw_session_get_file (editor), "a2", NULL, NULL));
  wait_for_first (library, 2, "a2");
  put_file ("held/a2.dqm", "ge\n");
  WAIT_UNTIL (holds (session, "eg"));
}

static void
test_a_copy_does_not_follow_the_last_stamp (void)
{
  put_file ("put-down/a.dqm", "w\n");

  g_autoptr (MwStampLibrary) library = open_library ("put-down");
  g_autoptr (MwSession) session = session_for (level_from_rows ("w"));

  mw_stamp_library_use_stamp (library, wait_for_first (library, 1, "a")->clip,
                              toolbox_of (session));
  mw_session_edit (session, mw_edit_new_copy (toolbox_of (session), FALSE));
  put_file ("put-down/a.dqm", "##\n");
  WAIT_UNTIL (wait_for_first (library, 1, "a")->clip->map->width == 2);
  g_assert_true (holds (session, "w"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("XDG_STATE_HOME", scratch_path ("state"), TRUE);

  g_test_add_func ("/stamps/any-piece-comes-back-the-same", test_any_piece_comes_back_the_same);
  g_test_add_func ("/stamps/save-rename-and-delete", test_save_rename_and_delete);
  g_test_add_func ("/stamps/a-damaged-file-is-named-and-the-folder-followed",
                   test_a_damaged_file_is_named_and_the_folder_followed);
  g_test_add_func ("/stamps/only-a-real-change-is-told", test_only_a_real_change_is_told);
  g_test_add_func ("/stamps/bundled", test_every_bundled_stamp_is_read_as_its_kind);
  g_test_add_func ("/stamps/the-stamp-in-hand-follows-its-file",
                   test_the_stamp_in_hand_follows_its_file);
  g_test_add_func ("/stamps/a-copy-does-not-follow-the-last-stamp",
                   test_a_copy_does_not_follow_the_last_stamp);

  return g_test_run ();
}
