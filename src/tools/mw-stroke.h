#pragma once

#include "mw-document.h"
#include "mw-kind-tools.h"

typedef enum
{
  MW_PRESS_SHIFT = 1 << 0,
  MW_PRESS_ERASE = 1 << 1, /* the secondary button */
  MW_PRESS_PICK = 1 << 2,  /* Ctrl or Alt */
} MwPressFlags;

typedef enum
{
  MW_MIRROR_ACROSS = 1 << 0,
  MW_MIRROR_DOWN = 1 << 1
} MwMirror;

/* One use of a tool, from press to release, inside one transaction. */
struct _MwStroke
{
  MwDocument *document;
  MwMap *map;
  const MwKindTools *kind_tools;
  const MwInk *ink;
  MwFloors floors;
  MwMirror mirror;
  MwPressFlags flags;
  const MwMap *stamp; /* or NULL */
  MwRect old_selection;

  MwVector start, previous, position; /* in cells */
  gboolean released;
  guint8 *touched; /* see mw_stroke_touch() */

  /* For a tool or a kind tools that follows the pointer. */
  gboolean under_way;
  MwPoint spot;

  /* Results. */
  const char *refusal; /* why something was not drawn */
  const MwInk *picked;
  MwRect selection;
};

/* Takes back all that the stroke has drawn. */
void mw_stroke_rewind (MwStroke *stroke);
/* TRUE the first time that the stroke asks about @cell. */
gboolean mw_stroke_touch (MwStroke *stroke, MwPoint cell);

/* At @spot and at its mirror images. Spots off the map are left out. */
void mw_stroke_dab (MwStroke *stroke, MwPoint spot);
void mw_stroke_dab_with (MwStroke *stroke, const MwInk *ink, MwPoint spot);
/* Without gaps: tiles may touch at corners, but walls and corridors always join. */
void mw_stroke_line (MwStroke *stroke, MwPoint from, MwPoint to);
void mw_stroke_box (MwStroke *stroke, MwPoint from, MwPoint to, gboolean filled);

/* Whether a flood goes on from @from to its neighbour on @side. */
typedef gboolean (*MwSpreads) (const MwStroke *stroke, MwPoint from, MwSide side);

/* A byte for each cell: TRUE where a flood from @cell reaches. Nothing is changed meanwhile. */
guint8 *mw_stroke_find_region (const MwStroke *stroke, MwPoint cell, MwSpreads spreads);
