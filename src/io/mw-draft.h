#pragma once

#include "mw-encode.h"

/* All that is needed to bring an unsaved document back. No file format could hold every map, so a
 * draft has a format of its own; see docs/formats.md. */
typedef struct
{
  MwMap *map;
  char *title;
  char *uri;       /* of the real file, or NULL */
  GBytes *on_disk; /* what that file held, or NULL */

  const MwFormat *format;
  MwOptions *options;   /* or NULL */
  MwOriginal *original; /* or NULL */

  GVariant *tab_state; /* an a{sv}, or NULL */
} MwDraft;

/* Where the bytes of a large file are kept, so that they need not be in each draft. */
typedef struct
{
  /* Returns the name under which @bytes are kept, or NULL to have them in the draft. */
  const char *(*put) (GBytes *bytes, gpointer data);
  /* NULL if there is nothing under @name. */
  GBytes *(*get) (const char *name, gpointer data);
  gpointer data;
} MwDraftParts;

/* @parts may be NULL for both. */
GBytes *mw_draft_write (const MwDraft *draft, const MwDraftParts *parts);
/* The error is MW_ERROR_INPUT for a damaged draft, and G_IO_ERROR_NOT_SUPPORTED for one that a
 * later release has written. */
MwDraft *mw_draft_read (GBytes *bytes, const MwDraftParts *parts, GError **error);
void mw_draft_free (MwDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwDraft, mw_draft_free)
