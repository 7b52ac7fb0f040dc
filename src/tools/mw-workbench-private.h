#pragma once

#include "mw-workbench.h"

struct _MwWorkbench
{
  GObject parent_instance;

  MwDocument *document;

  const MwTool *tool;
  const MwTool *last_inking_tool;
  const MwInk *ink;
  MwFloors floors;
  MwMirror mirror;

  MwRect selection;
  MwMap *stamp;
  gboolean stamp_floats; /* it is a paste, and is put down once */

  MwPoint cursor;
  gboolean cursor_shown;
  int line_start;   /* the column to which Enter returns while typing */
  gboolean wrapped; /* typing has just gone on to the next row by itself */

  const MwTool *stroke_tool; /* NULL between strokes */
  MwStroke stroke;
  gboolean stroke_follows_cursor;
  gboolean has_last_point;
  MwVector last_point;

  MwMap *before_blocks; /* the map before whole blocks are moved under a lock */
};

void mw_workbench_announce (MwWorkbench *self);
void mw_workbench_give_notice (MwWorkbench *self, const char *text);

/* A stroke that is not the pointer's, in a transaction of its own. */
MwStroke mw_workbench_begin_stroke (MwWorkbench *self, const MwInk *ink);
void mw_workbench_commit_stroke (MwWorkbench *self, MwStroke *stroke);

/* Blocks move whole or not at all: call the first before, and commit with the second, which
 * returns FALSE if a locked floor would have changed. */
void mw_workbench_guard_locks (MwWorkbench *self);
gboolean mw_workbench_commit_blocks (MwWorkbench *self);
