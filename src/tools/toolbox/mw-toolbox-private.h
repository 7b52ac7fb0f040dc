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
  guint32 mix; /* see mw_toolbox_set_mixed() */
  MwFloors floors;
  MwMirror mirror;
  MwPoint axis;
  MwPoint map_size;   /* the size of the map that the axis belongs to */
  MwMapMotion motion; /* the motion of the step that is being committed */
  MwClip *stamp;
  gboolean stamp_is_paste;
  MwClip *chosen_stamp;     /* the stamp as it was chosen */
  GArray *stamp_transforms; /* the MwTransforms that were applied to it since */
  MwSite *site;             /* the last one that a stroke needed, or NULL */

  /* These are set during a stroke. */
  MwStroke *stroke;
  const MwTool *stroke_tool;
  gboolean stroke_follows_cursor;
  MwMap *lock_snapshot; /* see mw_locks_snapshot() */

  gboolean has_last_point;
  MwVector last_point; /* where the last stroke ended */
};

void mw_toolbox_init_context (MwToolbox *self);
void mw_toolbox_clear_context (MwToolbox *self);
/* @transform is what made @clip from the current stamp, or NULL if @clip is a new stamp. */
void mw_toolbox_set_stamp (MwToolbox *self, MwClip *clip, const MwTransform *transform);

/* Continues a stroke that was begun with the keyboard. */
void mw_toolbox_follow_cursor (MwToolbox *self);

/* Commits the transaction of @stroke, and applies its outcome. */
void mw_toolbox_commit_stroke (MwToolbox *self, MwStroke *stroke);
