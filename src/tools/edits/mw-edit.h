#pragma once

#include "mw-floating.h"
#include "mw-ink.h"
#include "mw-map-motion.h"

/* An edit of no more cells than this is over before the next frame. */
#define MW_QUICK_CELLS (1 << 16)

/* What a stroke or an edit brings about besides changing the map. Each part is optional. */
typedef struct
{
  const char *remark; /* for the user, such as why something was not drawn */
  const MwInk *picked;
  const char *next_tool; /* its id */
  MwClip *stamp;
  gboolean turns_stamp; /* that stamp is the one in hand after @turn */
  MwTurn turn;
  gboolean selects;
  MwRegion selection;
  MwFloating *floating; /* what that selection holds, if it floats */
  MwMapMotion motion;   /* how it has turned or spliced the whole map; the shift is the edit's */
} MwOutcome;

/* Takes @selection. */
void mw_outcome_select (MwOutcome *outcome, MwRegion selection);
/* Takes @floating, and selects its cells. */
void mw_outcome_float (MwOutcome *outcome, MwFloating *floating);
void mw_outcome_clear (MwOutcome *outcome);

/* Work on a map that may be long, and so may run in a thread, on a copy. It must hold all that it
 * needs. Each kind of edit is a struct that starts with this one. */
typedef struct _MwEdit MwEdit;

struct _MwEdit
{
  const char *label; /* beside its progress bar */
  gsize cost;        /* about how many cells it works through */
  /* A failure takes back all that it has changed. */
  gboolean (*run) (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error);
  void (*clear) (MwEdit *edit); /* optional */

  MwFloors floors;          /* it is refused whole if it would change one that is protected here */
  const char *if_unchanged; /* optional: a remark for when it changes nothing */

  /* Set by run(). */
  MwOutcome outcome;
  MwPoint shift; /* how far it has moved the map's content */
};

/* A copy on the heap of @value, a struct that starts with an MwEdit. */
#define MW_EDIT_NEW(value) ((MwEdit *) g_memdup2 (&(value), sizeof (value)))

gboolean mw_edit_run (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error);
void mw_edit_free (MwEdit *edit);

/* A copy of @map for mw_locks_check(), or NULL if no floor is locked or hidden. */
MwMap *mw_locks_remember (const MwFloors *floors, const MwMap *map);
gboolean mw_locks_check (const MwFloors *floors, const MwMap *before, const MwMap *after,
                         GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwEdit, mw_edit_free)
