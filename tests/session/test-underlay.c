/* Tests that an underlay follows its map, and comes back with its tab. */

#include "mw-draft-folder.h"
#include "mw-lattice.h"
#include "test-support.h"

#include <glib/gstdio.h>

#define ROOM "#####\n#s f#\n#####\n"
#define PICTURE                                                                      \
  "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='60'><rect width='30' " \
  "height='60'/></svg>"

static const MwUnderlayState *
state_of (MwSession *session)
{
  return mw_underlay_get_state (mw_session_get_underlay (session));
}

static void
wait_for_image (MwSession *session)
{
  WAIT_UNTIL (mw_underlay_get_image (mw_session_get_underlay (session)) != NULL);
}

/* The picture is pasted if @name is NULL. @tracing may be NULL. */
static void
add_underlay (MwSession *session, const char *name, const MwTracing *tracing)
{
  const MwMap *map = mw_session_get_map (session);
  g_autoptr (GFile) file = name != NULL ? g_file_new_for_path (put_file (name, PICTURE)) : NULL;
  g_autoptr (GBytes) bytes = g_bytes_new_static (PICTURE, strlen (PICTURE));
  g_autoptr (MwPicture) picture = mw_picture_decode (bytes, NULL, NULL);
  const MwTraceGrid grid = { { { 1, 2 }, { 80, 3 }, { 85, 55 }, { 4, 50 } },
                             { map->width, map->height } };
  g_autoptr (MwUnderlayState) state = mw_underlay_state_new (file, bytes, picture, &grid, tracing);

  mw_underlay_set_state (mw_session_get_underlay (session), state, picture);
}

static const char *
print_underlay (MwSession *session)
{
  return print_variant (mw_underlay_state_to_variant (state_of (session)));
}

static void
transform (MwSession *session, MwTransform how)
{
  mw_session_edit (session, mw_edit_new_transform_map (toolbox_of (session), how));
}

static void
move_at_random (MwSession *session, GRand *random)
{
  const MwMap *map = mw_session_get_map (session);
  MwDocument *document = mw_session_get_document (session);
  int choice = g_rand_int_range (random, 0, 6), added = g_rand_boolean (random) ? 1 : -1;
  MwReshape reshape = mw_reshape_to_bounds (MW_RECT (-g_rand_int_range (random, 0, 3),
                                                     -g_rand_int_range (random, 0, 3),
                                                     map->width + 2, map->height + 2));

  if (choice == 0 && map->width > 2)
    reshape = mw_reshape_splice (map, MW_POINT (g_rand_int_range (random, 0, map->width), 0),
                                 MW_POINT (added, 0));
  else if (choice == 1 && map->height > 2)
    reshape = mw_reshape_splice (map, MW_POINT (0, g_rand_int_range (random, 0, map->height)),
                                 MW_POINT (0, added));

  if (choice <= 2)
    mw_session_edit (session, mw_edit_new_reshape (map, &reshape));
  else if (choice == 3)
    transform (session, g_rand_int_range (random, 0, 4));
  else
    {
      guint done;
      g_autoptr (GPtrArray) steps = mw_document_list_steps (document, &done);

      mw_document_go_to_step (document, g_rand_int_range (random, 0, (int) steps->len + 1));
    }
}

/* The underlay is added in the middle of the history, so Undo also leads to states before it. */
static void
test_each_cell_stays_over_its_part_of_the_picture (void)
{
  int compared = 0;

  for (guint32 seed = 0; seed < 20; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (MwSession) session = session_for (level_from_rows ("wkw#k\nkk#ww\nw#kkw\n#wwkk"));
      const MwMap *map = mw_session_get_map (session);

      for (int i = 0; i < 4; i++)
        move_at_random (session, random);
      add_underlay (session, NULL, NULL);

      g_autoptr (MwMap) original = mw_map_copy (map);

      for (int i = 0; i < 20; i++)
        {
          move_at_random (session, random);
          MW_FOR_EACH_CELL (cell, mw_map_bounds (original))
            {
              MwPoint at = mw_lattice_from_cell (cell);

              /* New rows are filled with other tiles, and Undo may take them away. */
              if (strchr ("wk", mw_map_get (original, cell)) == NULL
                  || !mw_placement_locate (state_of (session)->placement, &at))
                continue;

              g_assert_true (mw_rect_contains (mw_lattice_bounds (map), at));
              g_assert_cmpint (mw_map_get (map, MW_POINT (at.x / 2, at.y / 2)), ==,
                               mw_map_get (original, cell));
              compared++;
            }
        }

      mw_session_close (session);
    }

  g_assert_cmpint (compared, >, 2000);
}

static void
test_undo_brings_back_the_picture_of_a_deleted_row (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("wk\nk#\n##"));
  MwReshape deletion =
      mw_reshape_splice (mw_session_get_map (session), MW_POINT (0, 1), MW_POINT (0, -1));

  add_underlay (session, NULL, NULL);

  const char *before = print_underlay (session);

  mw_session_edit (session, mw_edit_new_reshape (mw_session_get_map (session), &deletion));
  assert_contains (print_underlay (session), "[0, -2147483648, 1]");
  mw_document_undo (mw_session_get_document (session));
  g_assert_cmpstr (print_underlay (session), ==, before);
  mw_session_close (session);
}

static const char *
list_doubts (MwSession *session)
{
  g_autoptr (GArray) points = mw_underlay_list_doubts (mw_session_get_underlay (session));
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < points->len; i++)
    g_string_append_printf (text, "(%d,%d)", g_array_index (points, MwPoint, i).x,
                            g_array_index (points, MwPoint, i).y);
  return keep (g_string_free (text, FALSE));
}

static void
test_a_doubt_follows_its_wall_until_that_is_changed (void)
{
  g_autoptr (MwSession) session =
      session_for (maze_from_text ("#######\n#   # #\n### # #\n#     #\n#######\n"));
  MwDocument *document = mw_session_get_document (session);
  g_autoptr (GArray) doubtful = g_array_new (FALSE, FALSE, sizeof (MwPoint));
  MwPoint cell = { 2, 0 };

  g_array_append_vals (doubtful, (MwPoint[]){ { 4, 1 }, { 6, 3 } }, 2);
  add_underlay (session, NULL, &(MwTracing){ (MwMap *) mw_session_get_map (session), doubtful });
  g_assert_true (mw_underlay_find_next_doubt (mw_session_get_underlay (session), &cell));
  g_assert_true (mw_point_equal (cell, MW_POINT (2, 1)));
  g_assert_true (mw_underlay_find_next_doubt (mw_session_get_underlay (session), &cell));
  g_assert_true (mw_point_equal (cell, MW_POINT (2, 0)));

  mw_maze_set_wall (mw_document_begin (document), cell, MW_SIDE_LEFT, FALSE);
  mw_document_commit (document);
  g_assert_cmpstr (list_doubts (session), ==, "(6,3)");
  mw_document_undo (document);
  transform (session, MW_ROTATE_RIGHT);
  g_assert_cmpstr (list_doubts (session), ==, "(3,4)(1,6)");
  mw_session_close (session);
}

/* Returns the only session of the new workspace. */
static MwSession *
restart (MwWorkspace **workspace)
{
  g_autoptr (GVariant) tabs = g_variant_ref_sink (mw_workspace_serialize_tabs (*workspace));

  mw_workspace_store_underlays (*workspace);
  mw_session_close (mw_workspace_get_sessions (*workspace)->pdata[0]);
  mw_job_wait_for_files ();
  g_object_unref (*workspace);

  *workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);
  mw_workspace_restore_tabs (*workspace, tabs);
  mw_workspace_store_underlays (*workspace);
  mw_job_wait_for_files ();
  WAIT_UNTIL (!mw_workspace_is_opening (*workspace));
  return mw_workspace_get_sessions (*workspace)->pdata[0];
}

static void
test_a_remembered_underlay_fits_the_saved_map (void)
{
  g_autoptr (MwWorkspace) workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);
  MwSession *session = open_session (workspace, put_file ("saved.dqm", ROOM));

  add_underlay (session, "saved.svg", NULL);
  mw_underlay_set_strength (mw_session_get_underlay (session), 0.75);
  transform (session, MW_FLIP_HORIZONTAL);
  g_assert_null (save_session (session, NULL, 0));
  g_assert_cmpstr (get_file (scratch_path ("saved.dqm")), ==, "#####\n#f s#\n#####\n");

  const char *saved = print_underlay (session);

  transform (session, MW_ROTATE_LEFT);
  g_assert_cmpstr (print_underlay (session), !=, saved);
  session = restart (&workspace);
  wait_for_image (session);
  g_assert_cmpstr (print_underlay (session), ==, saved);
}

static void
test_a_missing_picture_is_reported_once (void)
{
  g_autoptr (MwWorkspace) workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);
  MwSession *session = open_session (workspace, put_file ("missing.dqm", ROOM));
  const Notified *notified = watch_notifier ();

  add_underlay (session, "missing.svg", NULL);
  mw_toolbox_set_floors (toolbox_of (session), (MwFloors){ .locked[MW_FLOOR_TWO] = TRUE });

  const char *whole = print_underlay (session);
  int changes = 0;

  g_unlink (scratch_path ("missing.svg"));
  session = restart (&workspace);
  WAIT_UNTIL (state_of (session)->is_missing);
  assert_contains (notified->last_text, "“missing.svg” cannot be shown");

  session = restart (&workspace);
  g_signal_connect_swapped (mw_session_get_underlay (session), "changed", G_CALLBACK (count_call),
                            &changes);
  mw_underlay_set_state (mw_session_get_underlay (session), state_of (session), NULL);
  WAIT_UNTIL (changes == 2);
  g_assert_cmpint (notified->notifications, ==, 1);
  g_assert_true (mw_toolbox_get_floors (toolbox_of (session)).locked[MW_FLOOR_TWO]);

  put_file ("missing.svg", PICTURE);
  session = restart (&workspace);
  wait_for_image (session);
  g_assert_cmpstr (print_underlay (session), ==, whole);
}

static void
test_a_pasted_picture_has_a_copy_while_its_tab_is_remembered (void)
{
  g_autoptr (MwWorkspace) workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);
  MwSession *session = open_session (workspace, put_file ("pasted.dqm", ROOM));
  const char *folder = scratch_path ("state/mazewright/underlays");

  put_file ("state/mazewright/underlays/left-over", "");
  for (int i = 0; i < 2; i++)
    {
      add_underlay (session, NULL, NULL);
      session = restart (&workspace);
      wait_for_image (session);
      g_assert_cmpstr (list_folder (folder), ==, state_of (session)->copy_name);
    }

  mw_workspace_close (workspace, session);
  mw_workspace_store_underlays (workspace);
  mw_job_wait_for_files ();
  g_assert_cmpstr (list_folder (folder), ==, "");
}

static void
test_a_draft_holds_its_pasted_picture (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("wk\nk#\n##"));
  const char *folder = scratch_path ("state/mazewright/drafts");

  add_underlay (session, NULL, NULL);
  transform (session, MW_ROTATE_RIGHT);
  mw_session_flush_draft (session);
  mw_job_wait_for_files ();

  g_auto (GStrv) names = g_strsplit (list_folder (folder), " ", -1);
  const char *path = keep (g_build_filename (folder, names[0], NULL));
  g_autoptr (MwDraft) draft = mw_draft_folder_load (path, NULL);

  draft->path = g_strdup (path);

  g_autoptr (MwSession) restored = mw_session_new_from_draft (draft);

  wait_for_image (restored);
  g_assert_cmpstr (print_underlay (restored), ==, print_underlay (session));
  mw_session_close (session);
  mw_session_close (restored);
  mw_job_wait_for_files ();
  g_assert_null (strstr (list_folder (folder), ".draft"));
}

static void
test_a_damaged_record_is_ignored (void)
{
  static const char *const damages[][2] = {
    { "copy", "'../drafts/mine'" },
    { "corners", "[(0.0, 0.0), (9.0, 9.0), (9.0, 0.0), (0.0, 9.0)]" },
    { "corners", "[(0.0, 0.0), (1e300, 0.0), (9.0, 9.0), (0.0, 9.0)]" },
    { "corners", "[(0.0, 0.0)]" },
    { "placement", "(false, (false, @ai []), (false, [0]))" },
    { "placement", "7" },
  };
  g_autoptr (MwSession) session = session_for (level_from_rows ("wk"));

  add_underlay (session, NULL, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (damages); i++)
    {
      g_autoptr (GVariant) whole =
          g_variant_ref_sink (mw_underlay_state_to_variant (state_of (session)));
      g_autoptr (GVariantDict) dict = g_variant_dict_new (whole);

      g_variant_dict_insert_value (dict, damages[i][0], g_variant_new_parsed (damages[i][1]));

      g_autoptr (GVariant) damaged = g_variant_ref_sink (g_variant_dict_end (dict));

      g_assert_null (mw_underlay_state_new_from_variant (damaged));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("XDG_STATE_HOME", scratch_path ("state"), TRUE);
  g_test_add_func ("/underlay/each-cell-stays-over-its-part-of-the-picture",
                   test_each_cell_stays_over_its_part_of_the_picture);
  g_test_add_func ("/underlay/undo-brings-back-the-picture-of-a-deleted-row",
                   test_undo_brings_back_the_picture_of_a_deleted_row);
  g_test_add_func ("/underlay/a-doubt-follows-its-wall-until-that-is-changed",
                   test_a_doubt_follows_its_wall_until_that_is_changed);
  g_test_add_func ("/underlay/a-remembered-underlay-fits-the-saved-map",
                   test_a_remembered_underlay_fits_the_saved_map);
  g_test_add_func ("/underlay/a-missing-picture-is-reported-once",
                   test_a_missing_picture_is_reported_once);
  g_test_add_func ("/underlay/a-pasted-picture-has-a-copy-while-its-tab-is-remembered",
                   test_a_pasted_picture_has_a_copy_while_its_tab_is_remembered);
  g_test_add_func ("/underlay/a-draft-holds-its-pasted-picture",
                   test_a_draft_holds_its_pasted_picture);
  g_test_add_func ("/underlay/a-damaged-record-is-ignored", test_a_damaged_record_is_ignored);
  return g_test_run ();
}
