#pragma once

#include "mw-encode.h"

/* A draft holds all that is needed to recover an unsaved document. No file format could hold every
 * map, so drafts have their own, which docs/formats.md describes. */
typedef struct
{
  MwMap *map;
  char *title;
  char *uri;       /* the URI of the document's file, or NULL */
  GBytes *on_disk; /* what that file held, or NULL */

  const MwFormat *format;
  MwOptions *options;        /* or NULL */
  MwSourceFile *source_file; /* or NULL */

  GVariant *tab_state; /* an a{sv}, or NULL */
  GBytes *underlay;    /* a pasted picture that the state of the tab refers to, or NULL */

  /* These are not stored. Whoever recovers the draft sets them. */
  char *path;       /* of the draft itself */
  GFile *real_file; /* the map's file with its links resolved, or NULL */
} MwDraft;

/* Large files are stored outside the draft, as parts, so that they are not rewritten each time. */
typedef struct
{
  /* Returns the name under which @bytes are stored, or NULL if they should go into the draft. */
  const char *(*put) (GBytes *bytes, gpointer data);
  /* Returns NULL if there is no part called @name. */
  GBytes *(*get) (const char *name, gpointer data);
  gpointer data;
} MwDraftParts;

/* In both functions, @parts may be NULL. */
GBytes *mw_draft_write (const MwDraft *draft, const MwDraftParts *parts);
/* The error is MW_ERROR_INPUT for a damaged draft, and G_IO_ERROR_NOT_SUPPORTED for one that a
 * later release has written. */
MwDraft *mw_draft_read (GBytes *bytes, const MwDraftParts *parts, GError **error);
void mw_draft_free (MwDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwDraft, mw_draft_free)
