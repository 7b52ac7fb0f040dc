/* Every file is written by mw_file_write(), whose caller states which file it may replace. */

#pragma once

#include "mw-pages.h"

typedef enum
{
  MW_RIGHT_NONE,      /* Nothing may have the name, not even a dangling symbolic link. */
  MW_RIGHT_UNCHANGED, /* The file must hold what Mazewright last read or wrote there, or be gone. */
  MW_RIGHT_NAMED,     /* The user named the file for this very write, or agreed to replace it. */
  MW_RIGHT_PRIVATE    /* The file is Mazewright's own, in its state or cache folder. */
} MwOverwriteRight;

/* This states a writer's right to replace a file. The macros below make one. */
typedef struct
{
  MwOverwriteRight right;
  /* With MW_RIGHT_UNCHANGED, one of these two says what the file must hold. */
  GBytes *content;
  const char *checksum;
  /* This lists the GFiles that the content was made from, or is NULL. They are never replaced. */
  const GPtrArray *inputs;
} MwReplace;

#define MW_REPLACE_NOTHING ((MwReplace){ MW_RIGHT_NONE })
#define MW_REPLACE_IF_HOLDS(bytes) ((MwReplace){ MW_RIGHT_UNCHANGED, .content = (bytes) })
#define MW_REPLACE_NAMED ((MwReplace){ MW_RIGHT_NAMED })
#define MW_REPLACE_PRIVATE ((MwReplace){ MW_RIGHT_PRIVATE })

/* This says what to write, and how. */
typedef struct
{
  GBytes *bytes;
  /* In place of the bytes, these are laid out and written as PDF, one page at a time. */
  MwPages *pages;
  /* Set this for the only copy of someone's work. Even a new file is then flushed to the disk. */
  gboolean is_durable;
  /* Writes into the existing file, for a program that already has it open. A failure may then
   * leave it incomplete. This applies only with MW_RIGHT_NAMED. */
  gboolean is_in_place;
} MwContent;

/* Afterwards @file holds all of @content or, on failure, all that it held before. Symbolic links
 * are followed, and the owner, permissions and extended attributes are kept. A device, a pipe or a
 * name such as /dev/stdout is written to directly. This blocks, and its messages do not name the
 * file.
 *
 * Where @replace does not allow the write, even because a file appears meanwhile, the error is:
 *   G_IO_ERROR_EXISTS with MW_RIGHT_NONE;
 *   G_IO_ERROR_WRONG_ETAG with MW_RIGHT_UNCHANGED, also if the file cannot be read;
 *   G_IO_ERROR_WOULD_RECURSE if the file is one of the inputs, under any name. */
gboolean mw_file_write (GFile *file, MwReplace replace, const MwContent *content,
                        MwProgress *progress, GError **error);

/* Writes to a stream that is open already, such as standard output, and so replaces nothing. */
gboolean mw_descriptor_write (int descriptor, const MwContent *content, MwProgress *progress,
                              GError **error);

/* Fails as mw_file_write() would for an input or a name that is taken, so that a caller can refuse
 * or ask before long work. It does not compare content. */
gboolean mw_file_check_name (GFile *file, MwReplace replace, GError **error);

/* Returns whether @error says that a file was kept which the user could agree to replace. */
gboolean mw_is_replace_refused (const GError *error);

/* Returns the checksum for an MwReplace, which is SHA-256 in hexadecimal. */
char *mw_file_compute_checksum (GBytes *bytes);
