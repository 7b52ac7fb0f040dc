#pragma once

#include "mw-floating.h"
#include "mw-ink.h"
#include "mw-map-motion.h"

/* An edit of at most this many cells finishes within one frame. */
#define MW_QUICK_CELLS (1 << 16)
/* An edit with this cost runs in a thread, however few cells its map has. */
#define MW_SLOW_EDIT G_MAXSIZE

/* The effects of a stroke or an edit on the toolbox. Each of them is optional. */
typedef struct
{
  const char *notification; /* a message, such as why something was not drawn */
  const MwInk *picked;
  const char *next_tool;  /* the id of a tool */
  gboolean asks_for_note; /* The user wants to write the note at the cursor. */
  MwClip *stamp;
  gboolean transforms_stamp; /* The stamp is the current one after @transform. */
  MwTransform transform;
  gboolean selects;
  MwRegion selection;
  MwFloating *floating; /* the content of that selection, if it floats */
  MwMapMotion motion;   /* how the whole map was transformed or spliced */
} MwOutcome;

/* Takes @selection. */
void mw_outcome_select (MwOutcome *outcome, MwRegion selection);
/* Takes @floating, and selects its cells. */
void mw_outcome_float (MwOutcome *outcome, MwFloating *floating);
void mw_outcome_clear (MwOutcome *outcome);

/* An edit is work on a map that may take long. It may therefore run in a thread on a copy of the
 * map, and must own all the data it needs. Each type of edit is a struct that starts with this
 * one. */
typedef struct _MwEdit MwEdit;
typedef gboolean (*MwEditFunc) (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error);

struct _MwEdit
{
  const char *label;            /* shown beside its progress bar */
  gsize cost;                   /* roughly the number of cells that it visits */
  MwEditFunc run;               /* If it fails, the caller discards its changes. */
  void (*clear) (MwEdit *edit); /* optional */

  MwFloors floors;          /* The whole edit fails if it would change a protected floor. */
  const char *if_unchanged; /* optional: the notification if nothing changes */

  MwOutcome outcome; /* run() sets this. */
};

/* Copies @value, a struct that starts with an MwEdit, to the heap. */
#define MW_EDIT_NEW(value) ((MwEdit *) g_memdup2 (&(value), sizeof (value)))

gboolean mw_edit_run (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error);
void mw_edit_free (MwEdit *edit);

/* Returns a copy of @map for mw_locks_check(), or NULL if no floor is locked or hidden. */
MwMap *mw_locks_snapshot (const MwFloors *floors, const MwMap *map);
/* @shift says how far the content has moved, if the map has grown. */
gboolean mw_locks_check (const MwFloors *floors, const MwMap *before, const MwMap *after,
                         MwPoint shift, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwEdit, mw_edit_free)
