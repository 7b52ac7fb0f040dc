#pragma once

#include "mw-paint.h"

/* A tool is a shape times an ink. Shapes are made of spots: the tiles of a level, or the lattice
 * of a maze. A kind tools is all that the tools need to know about one kind of map. */

typedef struct _MwInk MwInk;
typedef struct _MwStroke MwStroke;

struct _MwInk
{
  const char *id;
  const char *group;       /* untranslated: its heading in the palette */
  const char *name;        /* untranslated */
  const char *description; /* untranslated */
  guint8 symbol;           /* the tile that it writes or stands for, or the role of a mark */
  gboolean single;         /* it is placed, not painted: only the last spot counts */
  MwFloorRule rule;        /* of a floor-aware brush */

  void (*apply) (const MwInk *ink, MwStroke *stroke, MwPoint spot);
  /* Draws its picture in the unit square. */
  void (*draw_icon) (const MwInk *ink, cairo_t *cr, const MwStyle *style);
};

/* Where and how a preview is drawn. */
typedef struct
{
  cairo_t *cr;
  const MwViewport *view;
  const MwStyle *style;
  MwPaintCache *cache;
} MwOverlay;

typedef struct
{
  /* NULL-terminated, in the palette's order; the first is the solid wall. */
  const MwInk *const *(*get_inks) (void);
  const MwInk *eraser;
  int pitch; /* spots from one cell to the next */

  /* Where lines and rectangles start and end. It may be off the map. */
  MwPoint (*snap) (MwVector position);
  /* The spot that a click with @ink means. */
  MwPoint (*aim) (const MwMap *map, const MwInk *ink, MwVector position);
  /* Carries a freehand stroke on to its present position. */
  void (*draw_freehand) (MwStroke *stroke);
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
  /* What is in @cell, for people. */
  char *(*describe) (const MwMap *map, MwPoint cell);
} MwKindTools;

extern const MwKindTools mw_kind_tools_maze;
extern const MwKindTools mw_kind_tools_level;

const MwKindTools *mw_kind_tools_get (MwKind kind);
const MwInk *mw_kind_tools_find_ink (const MwKindTools *kind_tools, const char *id);

void mw_overlay_add_cells (const MwOverlay *overlay, MwRect cells);
/* Shows what a new @frame would add to @map and cut from it. */
void mw_overlay_show_frame (const MwOverlay *overlay, const MwMap *map, MwRect frame);
/* Frames @cells so that they show on any ground. */
void mw_overlay_outline (const MwOverlay *overlay, MwRect cells);

#define MW_ACCENT 0x3584e4
