/* This is the part of a tab's state that describes its underlay. */

#pragma once

#include "mw-placement.h"
#include "mw-trace.h"

/* A tracing with more doubtful walls than this is not worth correcting by hand. */
#define MW_MAX_DOUBTS 10000

/* A doubt is a wall that tracing was not sure of. */
typedef struct
{
  MwPoint point;  /* on the lattice of the picture's cells */
  gint32 is_wall; /* what tracing made of it */
} MwDoubt;

typedef struct
{
  /* Exactly one of these is set. A pasted picture has no file, and gets a name for its copy. */
  GFile *file;
  char *copy_name;
  GBytes *pasted;      /* the pasted picture, once it is in memory; it is stored separately */
  gboolean is_missing; /* The user has been told that the picture cannot be read. */

  MwPoint picture_size;
  MwVector corners[4]; /* as in MwTraceGrid */
  MwPlacement *placement;
  GBytes *doubts;  /* an array of MwDoubt */
  double strength; /* from 0 for only the map, to 1 for only the picture */
} MwUnderlayState;

/* @bytes are the contents of @file, or a pasted picture if @file is NULL. @tracing may be NULL. */
MwUnderlayState *mw_underlay_state_new (GFile *file, GBytes *bytes, const MwPicture *picture,
                                        const MwTraceGrid *grid, const MwTracing *tracing);
MwUnderlayState *mw_underlay_state_copy (const MwUnderlayState *self);
void mw_underlay_state_free (MwUnderlayState *self);

MwTraceGrid mw_underlay_state_get_grid (const MwUnderlayState *self);
/* Returns the contents of the picture's file or copy. This blocks, so a job calls it. */
GBytes *mw_underlay_state_read (const MwUnderlayState *self, MwProgress *progress, GError **error);

/* Returns a floating a{sv}, whose keys are listed in docs/formats.md. */
GVariant *mw_underlay_state_to_variant (const MwUnderlayState *self);
/* Returns NULL if @dict does not describe an underlay. */
MwUnderlayState *mw_underlay_state_new_from_variant (GVariant *dict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwUnderlayState, mw_underlay_state_free)
