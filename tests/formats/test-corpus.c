#include "mw-maps-folder.h"
#include "test-support.h"

static MwSourceFile *
load (const char *folder, const char *name)
{
  return read_text (get_file (keep (g_build_filename (folder, name, NULL))), name);
}

/* Each entry is the manifest's columns: file, json, format, wall, in, out. */
static GPtrArray *
read_manifest (const char *folder)
{
  g_auto (GStrv) lines =
      g_strsplit (get_file (keep (g_build_filename (folder, "manifest.tsv", NULL))), "\n", -1);
  GPtrArray *entries = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  for (int i = 1; lines[i] != NULL && *lines[i] != '\0'; i++)
    g_ptr_array_add (entries, g_strsplit (lines[i], "\t", -1));

  g_assert_cmpuint (entries->len, >, 50);
  return entries;
}

static void
test_reference_mazes_match_byte_for_byte (void)
{
  const char *folder = corpus_path ("maze/maze-php");

  if (folder == NULL)
    return;

  g_autoptr (GPtrArray) entries = read_manifest (folder);

  for (guint i = 0; i < entries->len; i++)
    {
      GStrv entry = entries->pdata[i];
      g_autoptr (MwSourceFile) file = load (folder, entry[0]);
      g_autoptr (MwSourceFile) json = load (folder, entry[1]);
      const char *expected = get_file (keep (g_build_filename (folder, entry[0], NULL)));
      gboolean text = g_str_equal (entry[2], "text");
      const char *options =
          text ? keep (g_strdup_printf ("wall=%s;in=%s;out=%s", entry[3], entry[4], entry[5]))
          : g_str_equal (entry[2], "json") ? NULL
                                           : "pretty";

      g_assert_cmpstr (write_as (json->map, text ? "text" : "json", options), ==, expected);
      g_assert_cmpstr (write_like (file->map, file), ==, expected);

      /* Arrows do not say which end is the start, and a note owns up to it. */
      if (file->warnings->len == 0)
        g_assert_true (mw_map_equal (file->map, json->map));
      else
        g_assert_cmpmem (file->map->cells, mw_map_area (file->map), json->map->cells,
                         mw_map_area (json->map));
      g_assert_cmpuint (file->warnings->len, ==, text && g_str_equal (entry[4], "<"));

      g_autoptr (GBytes) restyled =
          mw_encode (file->map, &(MwTarget){ file->format, file->options }, NULL, NULL, NULL);

      g_assert_true (g_bytes_equal (restyled, file->bytes));
    }
}

static void
test_the_specification_examples (void)
{
  static const char *const names[] = { "5x3.json", "5x3.txt", "5x3.art", "5x3.commented.json" };
  const char *folder = corpus_path ("maze/spec");

  if (folder == NULL)
    return;

  g_autoptr (MwSourceFile) json = load (folder, names[0]);
  g_autoptr (MwSourceFile) custom = load (folder, "1x1.custom.txt");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (MwSourceFile) original = load (folder, names[i]);
      const char *bytes = get_file (keep (g_build_filename (folder, names[i], NULL)));

      g_assert_true (mw_map_equal (original->map, json->map));
      g_assert_cmpstr (write_like (original->map, original), ==, bytes);
      if (i < 3)
        g_assert_cmpstr (write_as (json->map, original->format->name, NULL), ==, bytes);
    }

  g_assert_cmpstr (
      write_as (custom->map, "json", NULL), ==,
      "{\"width\":1,\"height\":1,\"in\":[\"left\",0],\"out\":[\"bottom\",0],\"cells\":[\"0\"]}\n");
}

static int
count_differences (const char *a, const char *b)
{
  int count = 0;

  g_assert_cmpuint (strlen (a), ==, strlen (b));
  for (; *a != '\0'; a++, b++)
    count += *a != *b;

  return count;
}

static void
test_painting_one_tile_changes_one_byte (void)
{
  const char *folder = corpus_path ("dqm");

  if (folder == NULL)
    return;

  g_autoptr (GFile) root = g_file_new_for_path (folder);
  g_autoptr (GPtrArray) names = mw_maps_folder_list (root, NULL, NULL, NULL);

  g_assert_cmpuint (names->len, ==, 17);

  for (guint i = 0; i < names->len; i++)
    {
      const char *bytes = get_file (keep (g_build_filename (folder, names->pdata[i], NULL)));
      g_autoptr (MwSourceFile) original = read_text (bytes, names->pdata[i]);

      g_assert_true (original->format == &mw_format_dqm);
      g_assert_cmpstr (write_like (original->map, original), ==, bytes);

      for (guint k = 0; k < mw_map_area (original->map); k += 7)
        {
          g_autoptr (MwMap) level = mw_map_copy (original->map);

          /* Past the end of a short row there is no byte yet. */
          if (level->cells[k] == MW_TILE_VOID)
            continue;

          level->cells[k] = level->cells[k] == 'P' ? 'p' : 'P';
          g_assert_cmpint (count_differences (write_like (level, original), bytes), ==, 1);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/corpus/reference-mazes-match-byte-for-byte",
                   test_reference_mazes_match_byte_for_byte);
  g_test_add_func ("/corpus/the-specification-examples", test_the_specification_examples);
  g_test_add_func ("/corpus/painting-one-tile-changes-one-byte",
                   test_painting_one_tile_changes_one_byte);

  return g_test_run ();
}
