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

  add_reader ("any");
  add_reader ("draft");
  add_reader ("import");
  add_reader ("import-picture");
  for (const MwFormat *const *format = mw_formats; *format != NULL; format++)
    if ((*format)->read != NULL)
      add_reader ((*format)->name);

  return g_test_run ();
}
