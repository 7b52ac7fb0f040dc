/* Tests that a read watch fires for other programs, and never for this one. */

#include "mw-read-watch.h"
#include "test-command.h"

#include <fcntl.h>
#include <glib/gstdio.h>

static gboolean
on_read (gpointer count)
{
  count_call (count);
  return G_SOURCE_REMOVE;
}

static void
test_only_other_programs_count (void)
{
  const char *path = put_file ("watched", "level");
  int earlier = g_open (path, O_RDONLY | O_CLOEXEC, 0), reads = 0;
  g_autoptr (GSource) watch = mw_read_watch_new (path);
  g_autoptr (GFile) link = g_file_new_for_path (scratch_path ("link"));

  g_source_set_callback (watch, on_read, &reads, NULL);
  g_source_attach (watch, NULL);
  g_assert_no_errno (symlink (path, scratch_path ("link")));

  close (earlier);
  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GBytes) bytes = mw_file_read (link, NULL, NULL);

      g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), "level", 5);
    }

  /* The kernel has queued any event by the time that close() returns. */
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_cmpint (reads, ==, 0);

  g_assert_cmpstr (shell ("cat watched").out, ==, "level");
  WAIT_UNTIL (reads == 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/read-watch/only-other-programs-count", test_only_other_programs_count);

  return g_test_run ();
}
