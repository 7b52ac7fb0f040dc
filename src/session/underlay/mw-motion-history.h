/* Records the steps of a document that moved the whole map, so that a placement can follow them in
 * either direction. That includes steps from before the underlay was added. */

#pragma once

#include "mw-document.h"
#include "mw-placement.h"

typedef struct _MwMotionHistory MwMotionHistory;

MwMotionHistory *mw_motion_history_new (void);
void mw_motion_history_free (MwMotionHistory *self);

/* Records a new step, which ends in @state and replaces those that are undone. */
void mw_motion_history_add_step (MwMotionHistory *self, MwState state, const MwMapMotion *motion);
/* Goes to @state, and takes the reference at @placement along, unless that is NULL. */
void mw_motion_history_go_to (MwMotionHistory *self, MwState state, MwPlacement **placement);
/* Call this when the placement is replaced by an unrelated one. */
void mw_motion_history_forget_placements (MwMotionHistory *self);
