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
} MwDraft;

GBytes *mw_draft_write (const MwDraft *draft);
MwDraft *mw_draft_read (GBytes *bytes, GError **error);
void mw_draft_free (MwDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwDraft, mw_draft_free)
