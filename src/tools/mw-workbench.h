#pragma once

#include "mw-tool.h"

/* A document with the tool, ink and floors chosen for it. It turns presses and drags, in map
 * coordinates, into edits.
 *
 * Signals:
 *   changed (): a choice differs.
 *   notice (const char *): something that the user should be told.
 */
#define MW_TYPE_WORKBENCH (mw_workbench_get_type ())
G_DECLARE_FINAL_TYPE (MwWorkbench, mw_workbench, MW, WORKBENCH, GObject)

MwWorkbench *mw_workbench_new (MwDocument *document);

MwDocument *mw_workbench_get_document (MwWorkbench *self);
const MwMap *mw_workbench_get_map (MwWorkbench *self);
const MwKindTools *mw_workbench_get_kind_tools (MwWorkbench *self);

const MwTool *mw_workbench_get_tool (MwWorkbench *self);
void mw_workbench_set_tool (MwWorkbench *self, const MwTool *tool);
const MwInk *mw_workbench_get_ink (MwWorkbench *self);
/* Also leaves a tool that would not use @ink. */
void mw_workbench_set_ink (MwWorkbench *self, const MwInk *ink);
MwFloors mw_workbench_get_floors (MwWorkbench *self);
void mw_workbench_set_floors (MwWorkbench *self, MwFloors floors);

MwMirror mw_workbench_get_mirror (MwWorkbench *self);
void mw_workbench_set_mirror (MwWorkbench *self, MwMirror mirror);

void mw_workbench_press (MwWorkbench *self, MwVector position, MwPressFlags flags);
/* Only Shift counts in @flags; the rest was settled by the press. */
void mw_workbench_drag (MwWorkbench *self, MwVector position, MwPressFlags flags);
void mw_workbench_release (MwWorkbench *self);
/* Returns whether there was a stroke to take back. */
gboolean mw_workbench_cancel (MwWorkbench *self);
/* Opens a transaction for a command, after finishing any stroke. */
MwMap *mw_workbench_begin (MwWorkbench *self);
/* The stroke in progress, or NULL. */
const MwStroke *mw_workbench_get_stroke (MwWorkbench *self);

/* Whether a press at @position would drag something. */
gboolean mw_workbench_can_grab (MwWorkbench *self, MwVector position);
void mw_workbench_preview (MwWorkbench *self, const MwOverlay *overlay, MwVector position);
/* That preview, the selection, the cursor and the rest. @pointer may be NULL. */
void mw_workbench_draw_overlay (MwWorkbench *self, const MwOverlay *overlay,
                                const MwVector *pointer);
