#include "mw-draft-folder.h"
#include "mw-draft.h"
#include "test-grid-support.h"

#include <glib/gstdio.h>

static void
test_a_draft_holds_any_map (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  char title[] = "Untitled";

  for (int run = 0; run < 200; run++)
    {
      g_autoptr (MwMap) map = run % 3 == 0 ? random_grid_maze (random, mw_grids[1 + run / 3 % 4])
                                           : (run % 2 ? random_maze : random_level) (random, 6);

      if (map->kind == MW_KIND_MAZE)
        mw_maze_set_wall (map, MW_POINT (0, 0), MW_SIDE_TOP, FALSE);

      g_autoptr (GBytes) bytes =
          mw_draft_write (&(MwDraft){ map, title, .format = mw_format_for_kind (map->kind) }, NULL);
      g_autoptr (MwDraft) draft = mw_draft_read (bytes, NULL, NULL);

      g_assert_true (mw_map_equal (draft->map, map));
    }
}

static GBytes *
load_fixture (const char *name)
{
  g_autoptr (GFile) file =
      g_file_new_build_filename (g_getenv ("MW_SOURCE_DIR"), "tests", "io", "fixtures", name, NULL);

  return mw_file_read (file, NULL, NULL);
}

/* Written by the first release. Every later one must read them. */
static void
test_version_one_still_opens (void)
{
  g_autoptr (GBytes) level_bytes = load_fixture ("level-v1.draft");
  g_autoptr (GBytes) maze_bytes = load_fixture ("maze-v1.draft");
  g_autoptr (MwDraft) level = mw_draft_read (level_bytes, NULL, NULL);
  g_autoptr (MwDraft) maze = mw_draft_read (maze_bytes, NULL, NULL);

  g_assert_cmpstr (level->uri, ==, "file:///maps/a.dqm");
  g_assert_true (g_bytes_equal (level->on_disk, level->source_file->bytes));
  g_assert_cmpstr (write_like (level->map, level->source_file), ==,
                   "{ x: \"y\" fogStrength: .5 }\r\n#w#\r\n###");

  g_assert_cmpstr (maze->title, ==, "Untitled Maze");
  g_assert_cmpstr (mw_options_get_text (maze->options, "wall"), ==, "██");
  g_assert_cmpstr (write_as (maze->map, maze->format->name, NULL), ==,
                   "# ###\ni   #\n### #\n#  E#\n#####\n");
}

static void
test_a_damaged_or_later_draft_is_refused (void)
{
  g_autoptr (GBytes) later = g_bytes_new_static ("Mazewright draft 3\nxyz", 22);
  g_autoptr (GBytes) whole = load_fixture ("level-v1.draft");
  g_autoptr (GError) error = NULL;

  g_assert_null (mw_draft_read (later, NULL, &error));
  assert_contains (error->message, "later version");

  for (gsize size = 0; size < g_bytes_get_size (whole); size++)
    {
      g_autoptr (GBytes) part = g_bytes_new_from_bytes (whole, 0, size);
      g_autoptr (MwDraft) draft = mw_draft_read (part, NULL, NULL);

      g_assert_true (draft == NULL || g_str_equal (rows_of (draft->map), "#w#\n###"));
    }
}

static const char *
find_in_drafts (const char *suffix)
{
  g_auto (GStrv) names =
      g_strsplit (list_folder (scratch_path ("state/mazewright/drafts")), " ", -1);

  for (int i = 0; names[i] != NULL; i++)
    if (g_str_has_suffix (names[i], suffix))
      return scratch_path (keep (g_build_filename ("state/mazewright/drafts", names[i], NULL)));

  return NULL;
}

static GStatBuf
get_status (const char *path)
{
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  return status;
}

static void
test_a_large_original_is_stored_once (void)
{
  g_autoptr (MwMap) maze = generate ("backtracker", "width=300;height=300", 1);
  g_autoptr (MwSourceFile) original = read_text (write_as (maze, "text", "wall=[]"), NULL);
  char title[] = "large.txt", uri[] = "file:///large.txt";
  const MwDraft draft = { maze, title, uri, original->bytes, original->format, NULL, original };
  MwDraftSlot *slot = mw_draft_slot_new ();

  g_assert_true (mw_draft_slot_write (slot, &draft, NULL));

  GStatBuf part = get_status (find_in_drafts (".draft.1"));

  mw_maze_swap_marks (maze);
  g_assert_true (mw_draft_slot_write (slot, &draft, NULL));
  g_assert_cmpuint (get_status (find_in_drafts (".draft.1")).st_ino, ==, part.st_ino);
  g_assert_null (find_in_drafts (".draft.2"));
  g_assert_cmpint (get_status (find_in_drafts (".draft")).st_size, <, 300 * 300 + 1000);

  g_autoptr (MwDraft) back = mw_draft_folder_load (find_in_drafts (".draft"), NULL);

  g_assert_true (mw_map_equal (back->map, maze));
  g_assert_true (g_bytes_equal (back->source_file->bytes, original->bytes));
  g_assert_true (g_bytes_equal (back->on_disk, original->bytes));

  mw_draft_slot_delete_draft (slot);
  mw_draft_slot_free (slot);
  g_assert_null (strstr (list_folder (scratch_path ("state/mazewright/drafts")), ".draft"));
}

static void
test_what_a_dead_process_left_is_removed (void)
{
  static const char *const kept[] = { "dead.0001.draft", "dead.0001.draft.1" };
  static const char *const removed[] = { "dead.0002.draft.1", "dead.0003.draft.Q7XK1A",
                                         ".mazewright-0.tmp", "dead.lock" };

  for (guint i = 0; i < G_N_ELEMENTS (kept); i++)
    put_file (keep (g_strconcat ("state/mazewright/drafts/", kept[i], NULL)), "");
  for (guint i = 0; i < G_N_ELEMENTS (removed); i++)
    put_file (keep (g_strconcat ("state/mazewright/drafts/", removed[i], NULL)), "");

  g_autoptr (GPtrArray) orphans = mw_draft_folder_list_orphans ();

  g_assert_cmpuint (orphans->len, ==, 1);
  g_assert_nonnull (find_in_drafts (kept[1]));
  for (guint i = 0; i < G_N_ELEMENTS (removed); i++)
    g_assert_null (find_in_drafts (removed[i]));

  mw_draft_folder_delete (orphans->pdata[0]);
  g_assert_null (strstr (list_folder (scratch_path ("state/mazewright/drafts")), "dead"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("XDG_STATE_HOME", scratch_path ("state"), TRUE);

  g_test_add_func ("/drafts/a-draft-holds-any-map", test_a_draft_holds_any_map);
  g_test_add_func ("/drafts/version-one-still-opens", test_version_one_still_opens);
  g_test_add_func ("/drafts/a-damaged-or-later-draft-is-refused",
                   test_a_damaged_or_later_draft_is_refused);
  g_test_add_func ("/drafts/a-large-original-is-stored-once", test_a_large_original_is_stored_once);
  g_test_add_func ("/drafts/what-a-dead-process-left-is-removed",
                   test_what_a_dead_process_left_is_removed);

  return g_test_run ();
}
