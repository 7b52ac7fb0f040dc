#include "test-support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#define NOBODY 65534

static gboolean
save (const char *path, const char *text, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return mw_file_save (file, bytes, error);
}

static int
count_entries (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  int count = 0;

  while (g_dir_read_name (dir) != NULL)
    count++;

  return count;
}

static void
test_saving_keeps_permissions_and_links (void)
{
  const char *real = put_file ("links/real.dqm", "old");
  const char *link = scratch_path ("links/link.dqm");
  GStatBuf status;

  g_assert_no_errno (g_chmod (real, 0666));
  g_assert_no_errno (symlink ("real.dqm", link));
  g_assert_true (save (link, "new", NULL));

  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_cmpstr (get_file (real), ==, "new");
  g_assert_no_errno (g_stat (real, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0666);
}

static void
test_a_size_limit_leaves_the_old_file (void)
{
  const char *path = put_file ("limit/a.dqm", "old");
  g_autoptr (GError) error = NULL;
  struct rlimit before;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &before);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 8, before.rlim_max });
  gboolean saved = save (path, "far more than eight bytes", &error);
  setrlimit (RLIMIT_FSIZE, &before);

  g_assert_false (saved);
  g_assert_cmpstr (error->message, ==, "File too large");
  g_assert_cmpstr (get_file (path), ==, "old");
  g_assert_cmpint (count_entries (scratch_path ("limit")), ==, 1);
}

static void
test_a_read_only_folder_leaves_the_old_file (void)
{
  const char *path = put_file ("locked/a.dqm", "old");
  gboolean root = geteuid () == 0;
  g_autoptr (GError) error = NULL;

  g_chmod (scratch_path (""), 0755);
  g_chmod (scratch_path ("locked"), 0555);
  g_chmod (path, 0666);

  /* Nothing is read-only to root. */
  g_assert_no_errno (root ? seteuid (NOBODY) : 0);
  gboolean saved = save (path, "new", &error);
  g_assert_no_errno (root ? seteuid (0) : 0);
  g_chmod (scratch_path ("locked"), 0755);

  g_assert_false (saved);
  g_assert_cmpstr (error->message, ==, "Permission denied");
  g_assert_cmpstr (get_file (path), ==, "old");
}

/* Drafts are such files, and so may be what another program puts in a map's place. */
static void
test_a_binary_file_is_read_whole (void)
{
  const char *path = put_file ("zeros", "");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_assert_no_errno (truncate (path, 3000000));

  g_autoptr (GBytes) bytes = mw_file_read (file, NULL, NULL);

  g_assert_cmpuint (g_bytes_get_size (bytes), ==, 3000000);
}

static void
test_an_oversized_file_is_not_read (void)
{
  const char *path = put_file ("huge.txt", "");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (truncate (path, MW_MAX_FILE_SIZE + 1));
  g_assert_null (mw_file_read (file, NULL, &error));
  assert_contains (error->message, "512 MiB");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/files/saving-keeps-permissions-and-links",
                   test_saving_keeps_permissions_and_links);
  g_test_add_func ("/files/a-size-limit-leaves-the-old-file",
                   test_a_size_limit_leaves_the_old_file);
  g_test_add_func ("/files/a-read-only-folder-leaves-the-old-file",
                   test_a_read_only_folder_leaves_the_old_file);
  g_test_add_func ("/files/a-binary-file-is-read-whole", test_a_binary_file_is_read_whole);
  g_test_add_func ("/files/an-oversized-file-is-not-read", test_an_oversized_file_is_not_read);

  return g_test_run ();
}
