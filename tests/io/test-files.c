#include "mock-remote.h"
#include "mw-temporary.h"
#include "test-support.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/xattr.h>

#define NOBODY 65534

static gboolean
save (const char *path, const char *text, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return mw_file_write (file, MW_REPLACE_NAMED, &(MwContent){ bytes }, NULL, error);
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
  g_assert_cmpstr (list_folder (scratch_path ("limit")), ==, "a.dqm");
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

static gboolean
save_work (GFile *file, const char *text, const char *expected, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GBytes) old = expected != NULL ? g_bytes_new (expected, strlen (expected)) : NULL;

  return mw_file_write (file, old != NULL ? MW_REPLACE_IF_HOLDS (old) : MW_REPLACE_NOTHING,
                        &(MwContent){ bytes, .is_durable = TRUE }, NULL, error);
}

/* The linker sends the library's flushes through here. */
int watch_fsync (int descriptor) __asm__("__wrap_fsync");
int real_fsync (int descriptor) __asm__("__real_fsync");

static void (*on_flush) (void);
static const char *seen_at_flushes;

int
watch_fsync (int descriptor)
{
  if (on_flush != NULL)
    on_flush ();

  return real_fsync (descriptor);
}

static void
note_folder (void)
{
  seen_at_flushes =
      keep (g_strconcat (seen_at_flushes, list_folder (scratch_path ("flush")), ";", NULL));
}

static void
test_new_work_is_flushed_before_and_after_its_rename (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (scratch_path ("flush/new.dqm"));

  g_assert_no_errno (g_mkdir (scratch_path ("flush"), 0755));
  seen_at_flushes = "";
  on_flush = note_folder;
  g_assert_true (save_work (file, "new", NULL, NULL));
  on_flush = NULL;
  g_assert_cmpstr (seen_at_flushes, ==, ".mazewright-0.tmp;new.dqm;");
}

static void
write_as_another_program (void)
{
  on_flush = NULL;
  put_file ("race/a.dqm", "theirs");
}

static void
test_a_change_just_before_the_rename_is_a_conflict (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (put_file ("race/a.dqm", "old"));
  g_autoptr (GError) error = NULL;

  on_flush = write_as_another_program;
  g_assert_false (save_work (file, "mine", "old", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_cmpstr (get_file (scratch_path ("race/a.dqm")), ==, "theirs");
  g_assert_cmpstr (list_folder (scratch_path ("race")), ==, "a.dqm");
}

/* The linker sends the library's exclusive renames through here. */
int watch_rename (int from_folder, const char *from, int to_folder, const char *to,
                  guint flags) __asm__("__wrap_renameat2");
int real_rename (int from_folder, const char *from, int to_folder, const char *to,
                 guint flags) __asm__("__real_renameat2");

static gboolean is_like_nfs;

int
watch_rename (int from_folder, const char *from, int to_folder, const char *to, guint flags)
{
  if (!is_like_nfs)
    return real_rename (from_folder, from, to_folder, to, flags);

  errno = EINVAL;
  return -1;
}

static void
test_a_file_that_appears_meanwhile_is_kept (void)
{
  const char *path = put_file ("race/a.dqm", "");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  for (int round = 0; round < 2; round++)
    {
      g_autoptr (GError) error = NULL;

      is_like_nfs = round == 1;
      g_assert_no_errno (g_unlink (path));
      on_flush = write_as_another_program;
      g_assert_false (save_work (file, "mine", NULL, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS);
      g_assert_cmpstr (get_file (path), ==, "theirs");

      g_assert_no_errno (g_unlink (path));
      g_assert_true (save_work (file, "mine", NULL, NULL));
      g_assert_cmpstr (get_file (path), ==, "mine");
      g_assert_cmpstr (list_folder (scratch_path ("race")), ==, "a.dqm");
    }

  is_like_nfs = FALSE;
}

static void
test_a_dangling_link_takes_its_name (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (scratch_path ("dangling"));
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (symlink ("nowhere", scratch_path ("dangling")));
  g_assert_false (save_work (file, "mine", NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS);
  g_assert_false (g_file_test (scratch_path ("nowhere"), G_FILE_TEST_EXISTS));
}

static void
test_a_checksum_stands_for_the_content (void)
{
  const char *path = put_file ("summed", "edited");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) old = g_bytes_new_static ("old", 3);
  g_autoptr (GBytes) new = g_bytes_new_static ("new", 3);
  const MwReplace replace = { MW_RIGHT_UNCHANGED,
                              .checksum = keep (mw_file_compute_checksum (old)) };
  g_autoptr (GError) error = NULL;

  g_assert_false (mw_file_write (file, replace, &(MwContent){ new }, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_cmpstr (get_file (path), ==, "edited");

  put_file ("summed", "old");
  g_assert_true (mw_file_write (file, replace, &(MwContent){ new }, NULL, NULL));
  g_assert_cmpstr (get_file (path), ==, "new");
}

static void
test_a_remote_file_is_created_exclusively (void)
{
  MockServer server = { NULL };
  g_autoptr (GFile) file = mock_remote_new (&server);
  g_autoptr (GError) error = NULL;

  server.content_after_a_read = "theirs";
  g_assert_false (save_work (file, "mine", NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS);
  g_assert_cmpint (server.writes, ==, 0);

  server.content = NULL;
  g_assert_true (save_work (file, "mine", NULL, NULL));
  g_assert_cmpint (server.writes, ==, 1);
}

static void
test_a_file_that_cannot_be_read_is_a_conflict (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (put_file ("grown.dqm", "old"));
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (truncate (scratch_path ("grown.dqm"), MW_MAX_FILE_SIZE + 1));
  g_assert_false (save_work (file, "mine", "old", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);

  g_assert_no_errno (g_unlink (scratch_path ("grown.dqm")));
  g_assert_true (save_work (file, "mine", "old", NULL));
}

static void
test_a_remote_file_is_guarded_by_its_etag (void)
{
  MockServer server = { "old" };
  g_autoptr (GFile) file = mock_remote_new (&server);
  g_autoptr (GError) error = NULL;

  server.content_after_a_read = "theirs";
  g_assert_false (save_work (file, "mine", "old", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_false (save_work (file, "mine", "old", NULL));
  g_assert_cmpint (server.writes, ==, 0);

  g_assert_true (save_work (file, "mine", "theirs", NULL));
  g_assert_cmpint (server.writes, ==, 1);
}

static void
test_attributes_and_the_acl_are_kept (void)
{
  /* Version 2, then tag, permissions and id: the owner, user 12345, the group, the mask, others. */
  static const char acl[] = "\2\0\0\0"
                            "\1\0\6\0\377\377\377\377"
                            "\2\0\6\0\71\60\0\0"
                            "\4\0\4\0\377\377\377\377"
                            "\20\0\6\0\377\377\377\377"
                            "\40\0\0\0\377\377\377\377";
  const char *path = put_file ("attributes.dqm", "old");
  char value[sizeof acl];

  if (setxattr (path, "user.rating", "a\0b", 3, 0) != 0
      || setxattr (path, "system.posix_acl_access", acl, sizeof acl - 1, 0) != 0)
    {
      g_assert_cmpint (errno, ==, ENOTSUP);
      g_test_skip ("The file system has no extended attributes");
      return;
    }

  g_assert_true (save (path, "new", NULL));

  gssize size = getxattr (path, "user.rating", value, sizeof value);

  g_assert_cmpmem (value, size, "a\0b", 3);
  size = getxattr (path, "system.posix_acl_access", value, sizeof value);
  g_assert_cmpmem (value, size, acl, sizeof acl - 1);
}

static void
test_the_longest_name_saves (void)
{
  const char *path = scratch_path (keep (g_strnfill (255, 'n')));

  g_assert_true (save (path, "first", NULL) && save (path, "second", NULL));
  g_assert_cmpstr (get_file (path), ==, "second");
}

static void
test_a_save_removes_only_abandoned_temporaries (void)
{
  const char *path = put_file ("killed/a.dqm", "old");
  g_auto (MwTemporary) in_use = { NULL };

  g_assert_true (mw_temporary_create (&in_use, scratch_path ("killed"), 0600, NULL));
  put_file ("killed/.mazewright-1.tmp", "half");
  put_file ("killed/.mazewright-5.tmp", "half");

  g_assert_true (save (path, "new", NULL));
  g_assert_cmpstr (list_folder (scratch_path ("killed")), ==, ".mazewright-0.tmp a.dqm");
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
  g_test_add_func ("/files/new-work-is-flushed-before-and-after-its-rename",
                   test_new_work_is_flushed_before_and_after_its_rename);
  g_test_add_func ("/files/a-change-just-before-the-rename-is-a-conflict",
                   test_a_change_just_before_the_rename_is_a_conflict);
  g_test_add_func ("/files/a-file-that-cannot-be-read-is-a-conflict",
                   test_a_file_that_cannot_be_read_is_a_conflict);
  g_test_add_func ("/files/a-remote-file-is-guarded-by-its-etag",
                   test_a_remote_file_is_guarded_by_its_etag);
  g_test_add_func ("/files/attributes-and-the-acl-are-kept", test_attributes_and_the_acl_are_kept);
  g_test_add_func ("/files/the-longest-name-saves", test_the_longest_name_saves);
  g_test_add_func ("/files/a-save-removes-only-abandoned-temporaries",
                   test_a_save_removes_only_abandoned_temporaries);
  g_test_add_func ("/files/a-file-that-appears-meanwhile-is-kept",
                   test_a_file_that_appears_meanwhile_is_kept);
  g_test_add_func ("/files/a-dangling-link-takes-its-name", test_a_dangling_link_takes_its_name);
  g_test_add_func ("/files/a-checksum-stands-for-the-content",
                   test_a_checksum_stands_for_the_content);
  g_test_add_func ("/files/a-remote-file-is-created-exclusively",
                   test_a_remote_file_is_created_exclusively);

  return g_test_run ();
}
