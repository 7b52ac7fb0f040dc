#pragma once

#include <glib.h>

/* A temporary file is written beside the file that it will replace. It is locked while its writer
 * lives, so one that a crash left behind can be told from one in use. Its name does not contain
 * that of the other file, which may already be as long as a name can be. */
typedef struct
{
  char *path; /* NULL before the file is created, and after it is renamed or deleted */
  int descriptor;
} MwTemporary;

/* This also removes the temporary files that earlier writers abandoned in @folder. */
gboolean mw_temporary_create (MwTemporary *temporary, const char *folder, int mode, GError **error);
/* Copies the owner, permissions, ACL and extended attributes of @path, as far as allowed. */
void mw_temporary_copy_metadata (const MwTemporary *temporary, const char *path);
gboolean mw_temporary_rename (MwTemporary *temporary, const char *path, GError **error);
/* This fails with G_IO_ERROR_EXISTS if anything has that name. */
gboolean mw_temporary_rename_exclusively (MwTemporary *temporary, const char *path, GError **error);
/* Deletes the file, unless it was renamed. */
void mw_temporary_clear (MwTemporary *temporary);

void mw_temporary_remove_abandoned (const char *folder);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwTemporary, mw_temporary_clear)
