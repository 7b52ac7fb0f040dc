#pragma once

#include "mw-toolbox.h"

struct _MwToolbox
{
  GObject parent_instance;

  MwDocument *document;
  MwSelection *selection;
  MwCursor *cursor;
  gboolean blocked;

  const MwTool *tool;
  const MwTool *last_inking_tool;
  const MwInk *ink, *last_ink;
  gboolean asks_for_ink;
  int options[MW_N_TOOL_OPTIONS];
  guint32 mix;
  MwFloors floors;
  MwMirror mirror;
  MwPoint axis;
  MwPoint map_size;   /* to which that belongs */
  MwMapMotion motion; /* of the step that is being committed */
  MwClip *stamp;
  gboolean stamp_is_paste;
  MwClip *unturned_stamp; /* the stamp as it was taken in hand */
  GArray *stamp_turns;    /* of MwTurn: those that it has had since */

  /* While there is a stroke. */
  MwStroke *stroke;
  const MwTool *stroke_tool;
  gboolean stroke_follows_cursor;
  MwMap *before_blocks; /* see mw_locks_remember() */

  gboolean has_last_point;
  MwVector last_point;
};

void mw_toolbox_init_context (MwToolbox *self);
void mw_toolbox_clear_context (MwToolbox *self);
/* Applies the parts of @outcome that are not in the history, such as the next tool. */
void mw_toolbox_apply_outcome (MwToolbox *self, const MwOutcome *outcome);

/* Carries on a stroke that was begun with the keyboard. */
void mw_toolbox_follow_cursor (MwToolbox *self);

/* Commits the transaction of @stroke, and applies its outcome. */
void mw_toolbox_commit (MwToolbox *self, MwStroke *stroke);
