/* Tests that a tab comes back whole, from the remembered list and after it was detached. */

#include "test-support.h"

#include <glib/gstdio.h>

#define ROOM "####\n#  #\n####\n"
/* Unless it is imported as tiles, this is a maze of 3 × 2 cells. */
#define GRID "#######\n#   # #\n### # #\n#     #\n#######\n"
#define DAY_SECONDS ((gint64) 24 * 60 * 60)

static const char *
print_state (MwSession *session)
{
  g_autoptr (MwTabState) state = mw_session_dup_tab_state (session);

  return print_variant (mw_tab_state_to_variant (state));
}

static const char *
uri_of (const char *path)
{
  return keep (g_filename_to_uri (path, NULL, NULL));
}

/* Starts a new workspace from the printed list @tabs. Its last notice goes to @notice. */
static MwWorkspace *
start_with (const char *tabs, const char **notice)
{
  MwWorkspace *workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);
  g_autoptr (GVariant) list = g_variant_parse (NULL, tabs, NULL, NULL, NULL);
  const Notified *notified = watch_notifier ();

  mw_workspace_restore_tabs (workspace, list);
  WAIT_UNTIL (!mw_workspace_is_opening (workspace));
  if (notice != NULL)
    *notice = notified->last_text;

  return workspace;
}

static void
restart (MwWorkspace **workspace, const char **notice)
{
  const char *tabs = print_variant (mw_workspace_serialize_tabs (*workspace));

  g_object_unref (*workspace);
  *workspace = start_with (tabs, notice);
}

static guint
count_tabs (MwWorkspace *workspace)
{
  return mw_workspace_get_sessions (workspace)->len;
}

static MwSession *
get_tab (MwWorkspace *workspace, guint index)
{
  g_assert_cmpuint (index, <, count_tabs (workspace));
  return mw_workspace_get_sessions (workspace)->pdata[index];
}

static MwSourceFile *
import_text (const char *text, const char *choices)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (MwOptions) options = parse_options (mw_format_tiles.read_options, choices);

  return mw_source_file_import (bytes, &(MwReading){ NULL, &mw_format_tiles, options }, NULL, NULL);
}

static MwSession *
import_as (MwWorkspace *workspace, const char *name, const char *text, const char *choices)
{
  g_autoptr (GFile) file = g_file_new_for_path (put_file (name, text));
  g_autoptr (MwSourceFile) original = import_text (text, choices);

  mw_workspace_add_read (workspace, mw_map_copy (original->map), original, file, file);
  return mw_workspace_find_file (workspace, file, NULL, NULL);
}

static void
lock_floor_two (MwSession *session)
{
  mw_toolbox_set_floors (toolbox_of (session), (MwFloors){ .locked[MW_FLOOR_TWO] = TRUE });
}

static void
test_any_state_comes_back (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (MwWorkspace) workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);

  open_session (workspace, put_file ("any.dqm", ROOM));
  for (int run = 0; run < 50; run++)
    {
      MwFloors floors = { .active = g_rand_int_range (random, 0, 3) };
      MwTabView view = {
        .position = g_rand_int_range (random, 0, 9),
        .cell_size = g_rand_double_range (random, 0.1, 200),
        .middle = { g_rand_double_range (random, -9, 99), g_rand_double_range (random, -9, 99) },
        .shows_3d = g_rand_boolean (random),
        .plan_is_above = g_rand_boolean (random),
        .plan_size = g_rand_int_range (random, 1, 900),
        .turns_3d = g_rand_int_range (random, 0, 4),
        .scale_3d = g_rand_double_range (random, 0.2, 160),
        .origin_3d = { g_rand_double_range (random, -9, 99), g_rand_double_range (random, -9, 99) },
        .has_overlays = TRUE,
      };

      for (int i = 0; i < MW_N_TAB_OVERLAYS; i++)
        view.overlays[i] = g_rand_boolean (random);
      for (int i = 0; i < MW_N_FLOORS; i++)
        {
          floors.hidden[i] = g_rand_boolean (random);
          floors.locked[i] = g_rand_boolean (random);
        }
      mw_session_set_view (get_tab (workspace, 0), view);
      mw_toolbox_set_floors (toolbox_of (get_tab (workspace, 0)), floors);
      restart (&workspace, NULL);

      MwTabView back = mw_session_get_view (get_tab (workspace, 0));
      MwFloors floors_back = mw_toolbox_get_floors (toolbox_of (get_tab (workspace, 0)));

      g_assert_cmpmem (&floors_back, sizeof floors, &floors, sizeof floors);
      g_assert_cmpmem (back.overlays, sizeof back.overlays, view.overlays, sizeof view.overlays);
      g_assert_cmpint (back.position, ==, view.position);
      g_assert_true (back.cell_size == view.cell_size && back.middle.x == view.middle.x
                     && back.middle.y == view.middle.y);
      g_assert_true (back.scale_3d == view.scale_3d && back.origin_3d.x == view.origin_3d.x
                     && back.origin_3d.y == view.origin_3d.y);
      g_assert_cmpint (back.turns_3d, ==, view.turns_3d);
      g_assert_cmpint (back.shows_3d, ==, view.shows_3d);
      g_assert_true (
          !view.shows_3d
          || (back.plan_size == view.plan_size && back.plan_is_above == view.plan_is_above));
    }
}

static void
test_wrong_values_keep_their_defaults (void)
{
  static const char *const dicts[] = {
    "{'from-a-later-release': <(1, 'x')>}",
    "{'plan': <(nan, 0.0, 0.0)>, '3d': <(8.0, inf, 0.0)>}",
    "{'plan': <(1e300, 0.0, 0.0)>, '3d': <(-1.0, 0.0, 0.0)>}",
    "{'plan': <'near'>, 'floor': <2>, 'hidden-floors': <true>, 'overlays': <[1]>}",
    "{'floor': <'3'>, 'locked-floors': <['both', '7']>}",
    "{'position': <-5>, 'plan-width': <-1>, '3d-turns': <4>}",
    "{'import-format': <'unheard-of'>, 'import-options': <{'grid': 'tiles'}>}",
    "{'import-format': <'pdf'>, 'export': <3>}",
  };
  g_autoptr (MwTabState) plain = mw_tab_state_new ();

  for (guint i = 0; i < G_N_ELEMENTS (dicts); i++)
    {
      g_autoptr (GVariant) dict =
          g_variant_parse (G_VARIANT_TYPE_VARDICT, dicts[i], NULL, NULL, NULL);
      g_autoptr (MwTabState) state = mw_tab_state_new_from_variant (dict);

      g_assert_cmpstr (print_variant (mw_tab_state_to_variant (state)), ==,
                       print_variant (mw_tab_state_to_variant (plain)));
    }
}

static void
test_entries_without_a_regular_file_are_dropped (void)
{
  const char *uri = uri_of (put_file ("twice.dqm", ROOM)), *notice;
  g_autoptr (MwWorkspace) workspace = start_with (
      keep (g_strdup_printf (
          "[{'uri': <7>}, {'uri': <''>}, {'uri': <'%s'>}, {'uri': <'%s'>}, {'uri': <'%s'>}]",
          uri_of (scratch_path ("")), uri, uri)),
      &notice);
  g_autoptr (GVariant) tabs = g_variant_ref_sink (mw_workspace_serialize_tabs (workspace));

  g_assert_cmpuint (count_tabs (workspace), ==, 1);
  g_assert_cmpuint (g_variant_n_children (tabs), ==, 1);
  g_assert_null (notice);
}

static void
test_the_tabs_of_the_last_release_are_migrated (void)
{
  g_autoptr (GKeyFile) recorded = g_key_file_new ();

  g_assert_true (g_key_file_load_from_file (recorded, promise_path ("0.1.0-5d902bd/keyfile"),
                                            G_KEY_FILE_NONE, NULL));

  g_autoptr (GVariant) tabs = g_variant_parse (
      G_VARIANT_TYPE ("a(sdddu)"),
      keep (g_key_file_get_value (recorded, "org/mazewright/Mazewright", "open-tabs", NULL)), NULL,
      NULL, NULL);
  g_autoptr (GVariant) first = g_variant_get_child_value (tabs, 0);
  g_autoptr (GVariant) second = g_variant_get_child_value (tabs, 1);
  g_autoptr (MwTabState) fitted = mw_tab_state_new_from_variant (first);
  g_autoptr (MwTabState) zoomed = mw_tab_state_new_from_variant (second);

  g_assert_cmpfloat (fitted->view.cell_size, ==, 0);
  g_assert_cmpint (fitted->floors.active, ==, MW_FLOOR_BOTH);
  g_assert_true (g_str_has_suffix (g_file_peek_path (zoomed->file), "/maps/level.dqm"));
  g_assert_cmpfloat (zoomed->view.cell_size, ==, 32);
  g_assert_cmpfloat (zoomed->view.middle.x, ==, 5.578125);
  g_assert_cmpfloat (zoomed->view.middle.y, ==, 2.984375);
  g_assert_cmpint (zoomed->floors.active, ==, MW_FLOOR_TWO);
  g_assert_false (zoomed->view.has_overlays);
}

static void
test_an_imported_grid_stays_a_grid (void)
{
  g_autoptr (MwWorkspace) workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);
  g_autoptr (MwSourceFile) recognised = read_text (GRID, "grid.txt");

  g_assert_cmpint (recognised->map->width, ==, 3);
  import_as (workspace, "grid.txt", GRID, "grid=tiles");
  restart (&workspace, NULL);
  g_assert_cmpint (mw_session_get_map (get_tab (workspace, 0))->width, ==, 7);

  /* Another program opens a passage. */
  put_file ("grid.txt", "#######\n#     #\n### # #\n#     #\n#######\n");
  WAIT_UNTIL (document_can_undo (mw_session_get_document (get_tab (workspace, 0))));
  g_assert_cmpint (mw_session_get_map (get_tab (workspace, 0))->width, ==, 7);

  restart (&workspace, NULL);
  g_assert_cmpint (mw_session_get_map (get_tab (workspace, 0))->width, ==, 7);
}

/* Saves despite any warning, and then requires the same map from a restart and from a reload. */
static void
assert_save_comes_back (MwWorkspace **workspace, const char *name, const MwTarget *target)
{
  g_autoptr (GFile) file = g_file_new_for_path (scratch_path (name));
  MwSession *session = get_tab (*workspace, 0);
  g_autoptr (MwMap) saved = mw_map_copy (mw_session_get_map (session));

  mw_session_save_async (session, file, target, MW_SAVE_DESPITE_LOSS, NULL, NULL);
  WAIT_UNTIL (!mw_session_is_saving (session));
  g_assert_false (mw_session_is_modified (session));

  g_autoptr (MwMapFile) kept = mw_map_file_ref (mw_session_get_map_file (session));

  put_file (name, keep (g_strconcat (get_file (scratch_path (name)), "\n", NULL)));
  WAIT_UNTIL (mw_session_get_map_file (session) != kept);
  g_assert_true (mw_map_equal (mw_session_get_map (session), saved));

  restart (workspace, NULL);
  g_assert_true (mw_map_equal (mw_session_get_map (get_tab (*workspace, 0)), saved));
}

static void
test_an_imported_grid_is_still_a_grid_after_a_save (void)
{
  g_autoptr (MwWorkspace) workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);
  MwSession *session = import_as (workspace, "edited.txt",
                                  "#######\n#   # #\n#     #\n##   ##\n#######\n", "wall=#");
  g_autoptr (MwSourceFile) lattice = import_text (GRID, "grid=tiles");

  /* The edit makes the grid look like a maze of 3 × 2 cells, which the import did not rule out. */
  g_assert_cmpint (mw_session_get_map (session)->width, ==, 7);
  mw_document_replace (mw_session_get_document (session), mw_map_copy (lattice->map));
  assert_save_comes_back (&workspace, "edited.txt", &mw_session_get_map_file (session)->target);
}

static void
test_a_save_that_needs_an_import_makes_its_choices (void)
{
  g_autoptr (MwWorkspace) workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);
  g_autoptr (MwSourceFile) grid = import_text (GRID, "grid=tiles");
  g_autoptr (MwOptions) style = parse_options (mw_format_tiles.options, "wall=o;floor=#");

  mw_workspace_add_untitled (workspace, mw_map_copy (grid->map), NULL, TRUE);
  assert_save_comes_back (&workspace, "new.txt", &(MwTarget){ &mw_format_tiles, style });
}

static void
test_another_format_ends_the_import_choices (void)
{
  g_autoptr (MwWorkspace) workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);
  MwSession *session = import_as (workspace, "converted.txt", GRID, "grid=tiles");
  MwSourceFile *original = mw_session_get_map_file (session)->target.source_file;

  assert_save_comes_back (&workspace, "converted.json",
                          &(MwTarget){ mw_format_for_kind (MW_KIND_MAZE), NULL, original });
  g_assert_null (strstr (print_state (get_tab (workspace, 0)), "import"));
}

static void
test_the_last_export_comes_back (void)
{
  g_autoptr (MwWorkspace) workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);
  g_autoptr (GFile) picture = g_file_new_for_path (scratch_path ("exported.png"));
  g_autoptr (MwOptions) options = parse_options (mw_format_png.options, "space=12");
  g_autoptr (MwExportTarget) target =
      mw_export_target_copy (&(MwExportTarget){ picture, &mw_format_png, options, (char *) "abc" });
  MwSession *session = open_session (workspace, put_file ("exported.dqm", ROOM));
  int changes = 0;

  g_signal_connect_swapped (session, "tab-state-changed", G_CALLBACK (count_call), &changes);
  mw_session_set_export_target (session, target);
  g_assert_cmpint (changes, ==, 1);
  restart (&workspace, NULL);

  const MwExportTarget *back = mw_session_get_export_target (get_tab (workspace, 0));

  g_assert_true (g_file_equal (back->file, picture) && back->format == &mw_format_png);
  g_assert_true (mw_options_equal (back->options, options));
  g_assert_cmpstr (back->checksum, ==, "abc");
}

static void
test_a_tab_outlasts_an_unmounted_folder (void)
{
  g_autoptr (MwWorkspace) workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);
  const char *notice;

  lock_floor_two (open_session (workspace, put_file ("disk/a.dqm", ROOM)));

  const char *state = print_state (get_tab (workspace, 0));

  /* An empty mount point stays behind. */
  g_assert_no_errno (g_rename (scratch_path ("disk"), scratch_path ("unplugged")));
  g_assert_no_errno (g_mkdir (scratch_path ("disk"), 0700));
  restart (&workspace, &notice);
  g_assert_cmpuint (count_tabs (workspace), ==, 0);
  assert_contains (notice, "at the next start: “a.dqm”");
  restart (&workspace, &notice);
  g_assert_null (notice);

  g_assert_no_errno (g_rename (scratch_path ("unplugged"), scratch_path ("disk")));
  restart (&workspace, &notice);
  g_assert_cmpstr (print_state (get_tab (workspace, 0)), ==, state);

  mw_workspace_close (workspace, get_tab (workspace, 0));
  restart (&workspace, NULL);
  g_assert_cmpuint (count_tabs (workspace), ==, 0);
}

static void
test_a_missing_tab_returns_when_its_file_is_opened (void)
{
  g_autoptr (MwWorkspace) workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);

  import_as (workspace, "late.txt", GRID, "grid=tiles");
  g_unlink (scratch_path ("late.txt"));
  restart (&workspace, NULL);

  MwSession *session = open_session (workspace, put_file ("late.txt", GRID));

  g_assert_cmpint (mw_session_get_map (session)->width, ==, 7);
  mw_workspace_close (workspace, session);
  g_assert_cmpstr (print_variant (mw_workspace_serialize_tabs (workspace)), ==, "@aa{sv} []");
}

static void
test_a_tab_is_given_up_in_the_end (void)
{
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  const char *notice;
  g_autoptr (MwWorkspace) workspace = start_with (
      keep (g_strdup_printf ("[{'uri': <'%s'>, 'missing-since': <int64 %" G_GINT64_FORMAT ">},"
                             " {'uri': <'%s'>, 'missing-since': <int64 %" G_GINT64_FORMAT ">},"
                             " {'uri': <'%s'>}]",
                             uri_of (scratch_path ("recent.dqm")), now - 29 * DAY_SECONDS,
                             uri_of (scratch_path ("ancient.dqm")), now - 31 * DAY_SECONDS,
                             uri_of (put_file ("broken.json", "{\"width\":")))),
      &notice);
  const char *tabs = print_variant (mw_workspace_serialize_tabs (workspace));

  assert_contains (tabs, "recent.dqm");
  g_assert_null (strstr (tabs, "ancient.dqm"));
  g_assert_null (strstr (tabs, "broken.json"));
  assert_contains (notice, "no longer readable: “broken.json”");
}

static void
test_tabs_that_are_still_loading_are_not_forgotten (void)
{
  g_autoptr (MwWorkspace) before = g_object_new (MW_TYPE_WORKSPACE, NULL);
  g_autoptr (MwWorkspace) after = g_object_new (MW_TYPE_WORKSPACE, NULL);

  open_session (before, put_file ("first.dqm", ROOM));
  lock_floor_two (open_session (before, put_file ("second.dqm", ROOM)));

  g_autoptr (GVariant) tabs = g_variant_ref_sink (mw_workspace_serialize_tabs (before));

  mw_workspace_restore_tabs (after, tabs);
  g_assert_cmpuint (count_tabs (after), ==, 0);
  g_assert_cmpstr (print_variant (mw_workspace_serialize_tabs (after)), ==, print_variant (tabs));
  WAIT_UNTIL (count_tabs (after) == 2);
}

static void
test_a_detached_session_can_be_added_again (void)
{
  g_autoptr (MwWorkspace) workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);
  g_autoptr (MwSession) session = g_object_ref (open_session (workspace, put_file ("d.dqm", ROOM)));
  int changes = 0;

  mw_workspace_detach (workspace, session);
  g_signal_connect_swapped (workspace, "notify::unsaved", G_CALLBACK (count_call), &changes);
  g_object_notify (G_OBJECT (session), "modified");
  g_assert_cmpint (changes, ==, 0);
  g_assert_false (mw_session_is_closed (session));
  g_assert_cmpuint (count_tabs (workspace), ==, 0);

  mw_workspace_add (workspace, session);
  changes = 0;
  g_object_notify (G_OBJECT (session), "modified");
  g_assert_cmpint (changes, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("XDG_STATE_HOME", scratch_path ("state"), TRUE);
  g_test_add_func ("/tabs/any-state-comes-back", test_any_state_comes_back);
  g_test_add_func ("/tabs/wrong-values-keep-their-defaults", test_wrong_values_keep_their_defaults);
  g_test_add_func ("/tabs/entries-without-a-regular-file-are-dropped",
                   test_entries_without_a_regular_file_are_dropped);
  g_test_add_func ("/tabs/the-tabs-of-the-last-release-are-migrated",
                   test_the_tabs_of_the_last_release_are_migrated);
  g_test_add_func ("/tabs/an-imported-grid-stays-a-grid", test_an_imported_grid_stays_a_grid);
  g_test_add_func ("/tabs/an-imported-grid-is-still-a-grid-after-a-save",
                   test_an_imported_grid_is_still_a_grid_after_a_save);
  g_test_add_func ("/tabs/a-save-that-needs-an-import-makes-its-choices",
                   test_a_save_that_needs_an_import_makes_its_choices);
  g_test_add_func ("/tabs/another-format-ends-the-import-choices",
                   test_another_format_ends_the_import_choices);
  g_test_add_func ("/tabs/the-last-export-comes-back", test_the_last_export_comes_back);
  g_test_add_func ("/tabs/a-tab-outlasts-an-unmounted-folder",
                   test_a_tab_outlasts_an_unmounted_folder);
  g_test_add_func ("/tabs/a-missing-tab-returns-when-its-file-is-opened",
                   test_a_missing_tab_returns_when_its_file_is_opened);
  g_test_add_func ("/tabs/a-tab-is-given-up-in-the-end", test_a_tab_is_given_up_in_the_end);
  g_test_add_func ("/tabs/tabs-that-are-still-loading-are-not-forgotten",
                   test_tabs_that_are_still_loading_are_not_forgotten);
  g_test_add_func ("/tabs/a-detached-session-can-be-added-again",
                   test_a_detached_session_can_be_added_again);

  return g_test_run ();
}
