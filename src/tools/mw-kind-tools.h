#pragma once

#include "mw-flood.h"
#include "mw-overlay.h"
#include "mw-stroke.h"

/* This table holds everything that the shared tools do differently for each kind of map. */
struct _MwKindTools
{
  /* Returns the NULL-terminated inks in the order of the palette. The first is the solid wall. */
  const MwInk *const *(*get_inks) (void);
  const MwInk *eraser;
  /* Optional. Chooses the eraser for @position. @ink is the current ink, or NULL. */
  const MwInk *(*choose_eraser) (const MwMap *map, const MwInk *ink, MwVector position);

  /* Returns the point at which a line or a rectangle starts or ends. It may be off the map. */
  MwPoint (*snap) (const MwMap *map, const MwInk *ink, MwVector position);
  /* Returns the point that a click with @ink changes. */
  MwPoint (*get_target) (const MwMap *map, const MwInk *ink, MwVector position);
  /* Continues a freehand stroke to its current position. */
  void (*draw_freehand) (MwStroke *stroke);
  void (*flood) (MwStroke *stroke, MwPoint cell);
  /* Optional. The Scatter tool calls this instead of the ink's own function. */
  void (*scatter) (const MwInk *ink, MwStroke *stroke, MwPoint point);
  const MwCellPainter *cell_painter; /* for a kind whose cells are no lattice */
  /* These draw the Room, Corridor, Move and Carve tools for the stroke's current position. A kind
   * has only the functions that its tools need. */
  MwStrokeDraw update_room, update_corridor, update_move, update_carve;
  /* Returns the Move tool's pointer where @stroke starts, or NULL if there is nothing to drag. */
  const char *(*get_move_pointer) (const MwStroke *stroke);
  /* Optional. Highlights what the Move tool takes there, and returns whether it did. */
  gboolean (*show_move) (const MwStroke *stroke, const MwOverlay *overlay);

  /* The Wand floods with this function, whose data is the map. */
  MwFloodFunc is_connected;
  /* Writes a byte for each cell into @classes. Cells with the same byte are selected together. */
  void (*classify) (const MwMap *map, guint8 *classes);
  /* Returns the ink that would draw what is at @position, or NULL. */
  const MwInk *(*pick) (const MwMap *map, const MwFloors *floors, MwVector position);
  /* Returns the ink that would draw what is at @point, ignoring a maze's start and end. */
  const MwInk *(*get_ink_at) (const MwMap *map, MwPoint point);
  /* Optional. Returns the ink of what the Brush would drag from @position, or NULL. */
  const MwInk *(*grab) (const MwMap *map, MwVector position);

  /* Handles Shift with an arrow key at @cell, and returns the cursor's new cell. */
  MwPoint (*push_cursor) (MwStroke *stroke, MwPoint cell, MwSide side);
  /* Handles a key of the Type tool at @cell, and returns whether the cursor advances. */
  gboolean (*type) (MwStroke *stroke, MwPoint cell, gunichar character);

  /* Shows what @ink would do at @point. */
  void (*preview) (const MwOverlay *overlay, const MwMap *map, const MwInk *ink, MwPoint point,
                   gboolean toggles);
  gboolean previews_whole_cells; /* That preview also suits the Fill tool. */
  /* Optional. Returns the reason why the ink of @stroke cannot go on @point, or NULL if it can. */
  const char *(*explain_refusal) (const MwStroke *stroke, MwPoint point);
  /* Returns the ink that @character stands for in a file or on the keyboard, or NULL. */
  const MwInk *(*find_by_key) (gunichar character);
  /* Describes the content of @cell for the status bar and for screen readers. */
  char *(*describe) (const MwMap *map, MwPoint cell);
};

extern const MwKindTools mw_kind_tools_maze;
extern const MwKindTools mw_kind_tools_level;
extern const MwKindTools mw_kind_tools_grid_maze, mw_kind_tools_weave;

/* Returns a nameless ink for a character that is not a tile, so that it can be replaced. */
const MwInk *mw_ink_for_unknown (guint8 symbol);

const MwKindTools *mw_kind_tools_get (MwKind kind);
/* Returns those of its kind, except that a weave has one more ink. */
const MwKindTools *mw_kind_tools_for_map (const MwMap *map);
/* Returns NULL if there is no such ink. */
const MwInk *mw_kind_tools_find_ink (const MwKindTools *kind_tools, const char *id);
