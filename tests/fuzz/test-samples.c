/* Replays the fuzzer's seeds, and the inputs with which it once found a fault. */

#include "fuzz-check.h"
#include "test-support.h"

static void
replay (gconstpointer data)
{
  const char *folder = data, *name;
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  int read = 0;

  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
      g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);

      g_test_message ("%s", name);
      read += fuzz_check (strrchr (folder, '/') + 1, bytes);
    }

  g_assert_cmpint (read, >, 0);
}

/* Each beginning is a copy of its own size, so that the sanitizers see a read past its end. */
static void
test_samples_may_be_cut_off_anywhere (void)
{
  const char *folder =
      keep (g_build_filename (g_getenv ("MW_SOURCE_DIR"), "tests", "fuzz", "samples", "any", NULL));
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  int refused = 0;

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
      g_autoptr (GBytes) whole = g_file_load_bytes (file, NULL, NULL, NULL);

      for (gsize size = 1; size < MIN (g_bytes_get_size (whole), 400); size++)
        {
          g_autoptr (GBytes) beginning = g_bytes_new (g_bytes_get_data (whole, NULL), size);
          g_autoptr (GError) error = NULL;
          g_autoptr (MwSourceFile) source = mw_source_file_read (beginning, NULL, NULL, &error);

          g_assert_true ((source == NULL) == (error != NULL));
          refused += source == NULL;
        }
    }

  g_assert_cmpint (refused, >, 0);
}

static void
add_reader (const char *reader)
{
  g_test_add_data_func (keep (g_strconcat ("/fuzz/", reader, NULL)),
                        keep (g_build_filename (g_getenv ("MW_SOURCE_DIR"), "tests", "fuzz",
                                                "samples", reader, NULL)),
                        replay);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fuzz/samples-may-be-cut-off-anywhere", test_samples_may_be_cut_off_anywhere);
  add_reader ("any");
  add_reader ("draft");
  add_reader ("import");
  add_reader ("import-picture");
  for (const MwFormat *const *format = mw_formats; *format != NULL; format++)
    if ((*format)->read != NULL)
      add_reader ((*format)->name);

  return g_test_run ();
}
