#pragma once

#include "mw-stroke.h"

typedef struct
{
  const char *id;
  const char *name; /* untranslated */
  const char *hint; /* untranslated */
  const char *icon;
  const char *key;
  gboolean mazes_only;
  gboolean erases;      /* whatever ink is chosen */
  gboolean ignores_ink; /* so choosing an ink leaves this tool for the Brush */
  gboolean freehand;    /* Shift joins it up with the last stroke */

  gboolean spans;        /* it needs two points */
  gboolean moves_blocks; /* Ctrl does not pick, and a lock refuses the whole stroke */

  /* Called at the press, at every move and at the release. */
  void (*use) (MwStroke *stroke);
  /* Shows what a click at @position would do. */
  void (*preview) (const MwOverlay *overlay, const MwMap *map, const MwInk *ink, MwVector position);
} MwTool;

#define MW_TOOL(name) extern const MwTool name;
#include "mw-tool-list.h"
#undef MW_TOOL

/* NULL-terminated. */
extern const MwTool *const mw_tools[];

const MwTool *mw_tool_find (const char *id);
gboolean mw_tool_suits (const MwTool *tool, MwKind kind);
/* There is only one start, so with such an @ink every shape comes down to its last point. */
gboolean mw_tool_places (const MwTool *tool, const MwInk *ink);

/* Where @stamp lands if it is put down at @position. */
MwRect mw_stamp_get_area (const MwMap *stamp, const MwMap *map, MwVector position);

/* A preview for tools that act on the cell under the pointer. */
void mw_tool_outline_cell (const MwOverlay *overlay, const MwMap *map, const MwInk *ink,
                           MwVector position);
