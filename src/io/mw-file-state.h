#pragma once

#include <gio/gio.h>

/* A file state is a snapshot of what lies at one path: a file with its content and metadata, a
 * symbolic link with its target, or a folder. It is a GVariant, so that it can be stored directly.
 * NULL means that nothing is there. The functions that take a GFile block, and never follow a
 * symbolic link. */
typedef GVariant MwFileState;

#define MW_FILE_STATE_TYPE "(uaya{sv})"

/* A file that is created from this gets the default permissions. */
MwFileState *mw_file_state_new_regular (GBytes *content);
MwFileState *mw_file_state_new_symlink (const char *target);
MwFileState *mw_file_state_new_folder (void);
/* The state includes the owner, the permissions, the times and the extended attributes. */
MwFileState *mw_file_state_read (GFile *file, GError **error);

/* Returns G_FILE_TYPE_UNKNOWN for NULL. */
GFileType mw_file_state_get_file_type (MwFileState *state);
/* Returns the content of a file, or the target of a symbolic link. */
GBytes *mw_file_state_dup_content (MwFileState *state);
/* Compares the type and the content, but not the metadata. @state may be NULL. */
gboolean mw_file_state_matches (MwFileState *state, GFile *file);
/* @file must not exist. A failure may leave an incomplete file, so use a temporary name. */
gboolean mw_file_state_create (MwFileState *state, GFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwFileState, g_variant_unref)
