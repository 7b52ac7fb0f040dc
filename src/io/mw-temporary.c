#include "mw-temporary.h"

#include "mw-stream.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/xattr.h>

/* The names are numbered, so that they can be found without listing a folder, which may be huge. */
#define MAX_NUMBER 1000
/* Beyond this number, the search for abandoned files ends at the first name that is free. */
#define USUAL_NUMBERS 8

/* This is the limit of Linux, both for one value and for the list of names. */
#define MAX_ATTRIBUTE_SIZE 65536

static char *
get_path (const char *folder, int number)
{
  return g_strdup_printf ("%s/.mazewright-%d.tmp", folder, number);
}

static gboolean
has_path (int descriptor, const char *path)
{
  GStatBuf held, named;

  return fstat (descriptor, &held) == 0 && g_lstat (path, &named) == 0
         && held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

/* Returns whether there was a file. */
static gboolean
remove_if_abandoned (const char *path)
{
  int descriptor = g_open (path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0);

  if (descriptor < 0)
    return FALSE;

  if (flock (descriptor, LOCK_EX | LOCK_NB) == 0 && has_path (descriptor, path))
    g_unlink (path);
  close (descriptor);
  return TRUE;
}

void
mw_temporary_remove_abandoned (const char *folder)
{
  for (int number = 0; number < MAX_NUMBER; number++)
    {
      g_autofree char *path = get_path (folder, number);

      if (!remove_if_abandoned (path) && number >= USUAL_NUMBERS)
        break;
    }
}

gboolean
mw_temporary_create (MwTemporary *temporary, const char *folder, int mode, GError **error)
{
  mw_temporary_remove_abandoned (folder);

  for (int number = 0; number < MAX_NUMBER; number++)
    {
      g_autofree char *path = get_path (folder, number);
      int descriptor = g_open (path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);

      if (descriptor < 0 && errno != EEXIST)
        break;
      if (descriptor < 0)
        continue;

      /* Until the file is locked, another writer may delete it as abandoned. */
      flock (descriptor, LOCK_EX);
      if (has_path (descriptor, path))
        {
          *temporary = (MwTemporary){ g_steal_pointer (&path), descriptor };
          return TRUE;
        }

      close (descriptor);
    }

  return mw_fail_with_errno (error);
}

/* The extended attributes include the ACL. */
static void
copy_extended_attributes (const char *path, int descriptor)
{
  g_autofree char *names = g_malloc (MAX_ATTRIBUTE_SIZE);
  g_autofree char *value = g_malloc (MAX_ATTRIBUTE_SIZE);
  gssize length = listxattr (path, names, MAX_ATTRIBUTE_SIZE);

  /* A new file gets its folder's default ACL, which the old one may not have had. */
  fremovexattr (descriptor, "system.posix_acl_access");

  for (gssize at = 0; at < length; at += (gssize) strlen (names + at) + 1)
    {
      gssize size = getxattr (path, names + at, value, MAX_ATTRIBUTE_SIZE);

      if (size >= 0)
        fsetxattr (descriptor, names + at, value, size, 0);
    }
}

void
mw_temporary_copy_metadata (const MwTemporary *temporary, const char *path)
{
  GStatBuf old;

  if (g_stat (path, &old) != 0)
    return;

  if (fchown (temporary->descriptor, old.st_uid, old.st_gid) != 0
      && fchown (temporary->descriptor, (uid_t) -1, old.st_gid) != 0)
    g_debug ("Could not keep the owner of %s", path);
  copy_extended_attributes (path, temporary->descriptor);
  fchmod (temporary->descriptor, old.st_mode & 07777);
}

static gboolean
release (MwTemporary *temporary)
{
  close (temporary->descriptor);
  g_clear_pointer (&temporary->path, g_free);
  return TRUE;
}

gboolean
mw_temporary_rename (MwTemporary *temporary, const char *path, GError **error)
{
  return g_rename (temporary->path, path) == 0 ? release (temporary) : mw_fail_with_errno (error);
}

gboolean
mw_temporary_rename_exclusively (MwTemporary *temporary, const char *path, GError **error)
{
  if (renameat2 (AT_FDCWD, temporary->path, AT_FDCWD, path, RENAME_NOREPLACE) == 0)
    return release (temporary);
  if (errno != EINVAL)
    return mw_fail_with_errno (error);

  /* NFS and many FUSE file systems lack that flag. There an empty file reserves the name. */
  int reservation = g_open (path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);

  if (reservation < 0)
    return mw_fail_with_errno (error);

  close (reservation);
  if (mw_temporary_rename (temporary, path, error))
    return TRUE;

  g_unlink (path);
  return FALSE;
}

void
mw_temporary_clear (MwTemporary *temporary)
{
  if (temporary->path == NULL)
    return;

  g_unlink (temporary->path);
  release (temporary);
}
