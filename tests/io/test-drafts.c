#include "mw-draft.h"
#include "test-support.h"

static void
test_a_draft_holds_any_map (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  char title[] = "Untitled";

  for (int run = 0; run < 200; run++)
    {
      g_autoptr (MwMap) map = (run % 2 ? random_maze : random_level) (random, 6);

      if (map->kind == MW_KIND_MAZE)
        mw_maze_set_wall (map, MW_POINT (0, 0), MW_SIDE_TOP, FALSE);

      g_autoptr (GBytes) bytes =
          mw_draft_write (&(MwDraft){ map, title, .format = mw_format_for_kind (map->kind) });
      g_autoptr (MwDraft) draft = mw_draft_read (bytes, NULL);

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
  g_autoptr (MwDraft) level = mw_draft_read (level_bytes, NULL);
  g_autoptr (MwDraft) maze = mw_draft_read (maze_bytes, NULL);

  g_assert_cmpstr (level->uri, ==, "file:///maps/a.dqm");
  g_assert_true (g_bytes_equal (level->on_disk, level->original->bytes));
  g_assert_cmpstr (write_like (level->map, level->original), ==,
                   "{ x: \"y\" fogStrength: .5 }\r\n#w#\r\n###");

  g_assert_cmpstr (maze->title, ==, "Untitled Maze");
  g_assert_cmpstr (mw_options_get_text (maze->options, "wall"), ==, "██");
  g_assert_cmpstr (write_as (maze->map, maze->format->name, NULL), ==,
                   "# ###\ni   #\n### #\n#  E#\n#####\n");
}

static void
test_a_damaged_or_later_draft_is_refused (void)
{
  g_autoptr (GBytes) later = g_bytes_new_static ("Mazewright draft 2\nxyz", 22);
  g_autoptr (GBytes) whole = load_fixture ("level-v1.draft");
  g_autoptr (GError) error = NULL;

  g_assert_null (mw_draft_read (later, &error));
  assert_contains (error->message, "later version");

  for (gsize size = 0; size < g_bytes_get_size (whole); size++)
    {
      g_autoptr (GBytes) part = g_bytes_new_from_bytes (whole, 0, size);
      g_autoptr (MwDraft) draft = mw_draft_read (part, NULL);

      g_assert_true (draft == NULL || g_str_equal (rows_of (draft->map), "#w#\n###"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/drafts/a-draft-holds-any-map", test_a_draft_holds_any_map);
  g_test_add_func ("/drafts/version-one-still-opens", test_version_one_still_opens);
  g_test_add_func ("/drafts/a-damaged-or-later-draft-is-refused",
                   test_a_damaged_or_later_draft_is_refused);

  return g_test_run ();
}
