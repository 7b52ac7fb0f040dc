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
  const char *group; /* the id of the tool whose place in the tool bar it shares, or NULL */
  guint options;     /* a bit for each MwToolOption that it follows */

  gboolean erases;       /* whatever ink is chosen */
  gboolean ignores_ink;  /* so choosing an ink leaves this tool for the last that uses one */
  gboolean freehand;     /* Shift joins it up with the last stroke */
  gboolean spans;        /* it needs two points */
  gboolean grabs;        /* it drags a maze's start or end instead of drawing over it */
  gboolean builds;       /* a lock refuses the whole stroke */
  gboolean moves_blocks; /* Ctrl does not pick, and a lock refuses the whole stroke */
  gboolean types;        /* keys write tiles, and the cursor always shows */
  gboolean mixes;        /* it uses several inks at once */
  gboolean has_menu;     /* the secondary button opens the context menu instead of erasing */
  gboolean uses_stamp;   /* flipping and rotating turn the stamp, not the map */

  /* Of the stroke's state, which starts zeroed and holds nothing that must be freed. */
  gsize state_size;
  /* Each is optional. The press calls the first two, a move the second, and the release the last
   * two. */
  void (*begin) (MwStroke *stroke);
  void (*update) (MwStroke *stroke);
  void (*end) (MwStroke *stroke);

  /* Optional: draws over the map while the stroke lasts. */
  void (*show) (const MwStroke *stroke, const MwOverlay *overlay);

  /* These get the stroke that a press would begin, and must not change its map. */
  void (*preview) (const MwStroke *stroke, const MwOverlay *overlay);
  /* Optional: the name of a pointer shape, or NULL for the usual one. */
  const char *(*get_pointer) (const MwStroke *stroke);
} MwTool;

#define MW_TOOL(name) extern const MwTool name;
#include "mw-tool-list.h"
#undef MW_TOOL

/* NULL-terminated. */
extern const MwTool *const mw_tools[];

/* NULL if there is no such tool. */
const MwTool *mw_tool_find (const char *id);
/* There is only one start, so with such an @ink every shape comes down to its last point. */
gboolean mw_tool_places (const MwTool *tool, const MwInk *ink);

/* Previews that several tools use: a frame around the cell, and what the ink would do there. */
void mw_tool_outline_cell (const MwStroke *stroke, const MwOverlay *overlay);
void mw_tool_preview_ink (const MwStroke *stroke, const MwOverlay *overlay);
/* The cells under a brush of more than one cell; else what @usual shows. */
void mw_tool_preview_brush (const MwStroke *stroke, const MwOverlay *overlay,
                            void (*usual) (const MwStroke *, const MwOverlay *));
