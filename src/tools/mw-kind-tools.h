#pragma once

#include "mw-overlay.h"
#include "mw-wall-tracing.h"

/* All that the tools need to know about one kind of map. */
struct _MwKindTools
{
  /* NULL-terminated, in the palette's order; the first is the solid wall. */
  const MwInk *const *(*get_inks) (void);
  const MwInk *eraser;
  /* Optional: what erases instead at @position, while @ink, which may be NULL, is chosen. */
  const MwInk *(*choose_eraser) (const MwMap *map, const MwInk *ink, MwVector position);

  /* Where lines and rectangles start and end. It may be off the map. */
  MwPoint (*snap) (const MwMap *map, const MwInk *ink, MwVector position);
  /* The spot that a click with @ink means. */
  MwPoint (*aim) (const MwMap *map, const MwInk *ink, MwVector position);
  /* Carries a freehand stroke on to its present position. */
  void (*draw_freehand) (MwStroke *stroke, MwTrace *trace);
  void (*flood) (MwStroke *stroke, MwPoint cell);
  /* The ink that would make what is at @position, or NULL. */
  const MwInk *(*pick) (const MwMap *map, const MwFloors *floors, MwVector position);
  /* The same for one spot, leaving marks aside. */
  const MwInk *(*get_ink_at) (const MwMap *map, MwPoint spot);
  /* Optional: the ink of something at @position that the Brush drags instead of painting over. */
  const MwInk *(*grab) (const MwMap *map, MwVector position);

  /* Shift and an arrow key at @cell. Returns where the cursor goes. */
  MwPoint (*push) (MwStroke *stroke, MwPoint cell, MwSide side);
  /* A key of the Type tool at @cell. Returns whether the cursor moves on. */
  gboolean (*type) (MwStroke *stroke, MwPoint cell, gunichar character);

  /* Shows what @ink would do at @spot. */
  void (*preview) (const MwOverlay *overlay, const MwMap *map, const MwInk *ink, MwPoint spot,
                   gboolean toggles);
  /* Optional: why the ink of @stroke cannot go to @spot, or NULL. */
  const char *(*find_objection) (const MwStroke *stroke, MwPoint spot);
  /* The ink that @character stands for in a file or on the keyboard, or NULL. */
  const MwInk *(*find_by_key) (gunichar character);
  /* What is in @cell, for people. */
  char *(*describe) (const MwMap *map, MwPoint cell);
};

extern const MwKindTools mw_kind_tools_maze;
extern const MwKindTools mw_kind_tools_level;

/* Stands for a character that is no tile, so that it can be replaced. It has no name. */
const MwInk *mw_ink_for_unknown (guint8 symbol);
const char *mw_describe_no_such_tile (void);

const MwKindTools *mw_kind_tools_get (MwKind kind);
/* NULL if there is no such ink. */
const MwInk *mw_kind_tools_find_ink (const MwKindTools *kind_tools, const char *id);
