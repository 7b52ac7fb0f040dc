#pragma once

#include "mw-kind-tools.h"

typedef struct
{
  const char *id;
  const char *name; /* untranslated */
  const char *hint; /* untranslated */
  const char *icon;
  const char *key;
  MwKinds kinds;
  MwKinds in_toolbar; /* the kinds for which it has a button */
  const char *group;  /* the id of the tool whose button it shares, or NULL */
  guint options;      /* a bit for each MwToolOption that it uses */

  gboolean erases;       /* It erases, whichever ink is chosen. */
  gboolean ignores_ink;  /* Choosing an ink switches to the last tool that uses one. */
  gboolean freehand;     /* Shift joins it to the end of the last stroke. */
  gboolean spans;        /* It needs two points. */
  gboolean grabs;        /* It drags a maze's start or end instead of drawing over it. */
  gboolean builds;       /* A locked floor refuses the whole stroke. */
  gboolean moves_pieces; /* Ctrl does not pick, and a locked floor refuses the whole stroke. */
  gboolean revises;      /* In a level, it takes rooms and their parts. */
  gboolean only_informs; /* The notification of its stroke is an answer, and no refusal. */
  gboolean types;        /* Keys write tiles, and the cursor is always shown. */
  gboolean mixes;        /* It uses several inks at once. */
  gboolean has_menu;     /* The secondary button opens the context menu instead of erasing. */
  gboolean uses_stamp;   /* Flipping and rotating act on the stamp, not the map. */

  /* The stroke gets a zeroed state of this size, which must hold nothing that needs freeing. */
  gsize state_size;
  /* Each of these is optional. The press calls begin and update, a motion calls update, and the
   * release calls update and end. */
  void (*begin) (MwStroke *stroke);
  void (*update) (MwStroke *stroke);
  void (*end) (MwStroke *stroke);

  /* Optional. Draws over the map during a stroke. */
  void (*show) (const MwStroke *stroke, const MwOverlay *overlay);

  /* These two optional functions get the stroke that a press would begin, and must not change its
   * map. Without a preview, the cell under the pointer is outlined. */
  void (*preview) (const MwStroke *stroke, const MwOverlay *overlay);
  /* Returns the name of a pointer shape, or NULL for the default. */
  const char *(*get_pointer) (const MwStroke *stroke);
} MwTool;

#define MW_TOOL(name) extern const MwTool name;
#include "mw-tool-list.h"
#undef MW_TOOL

/* The list ends with NULL. */
extern const MwTool *const mw_tools[];

/* Returns NULL if there is no such tool. */
const MwTool *mw_tool_find (const char *id);
/* Returns whether @tool only places @ink at the last point, as it does with the start. */
gboolean mw_tool_places (const MwTool *tool, const MwInk *ink);

/* These previews outline the cell under the pointer, and show what the ink would do there. */
void mw_tool_outline_cell (const MwStroke *stroke, const MwOverlay *overlay);
void mw_tool_preview_ink (const MwStroke *stroke, const MwOverlay *overlay);
