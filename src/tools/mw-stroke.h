#pragma once

#include "mw-document.h"
#include "mw-edit.h"
#include "mw-site.h"
#include "mw-tool-options.h"

typedef enum
{
  MW_PRESS_SHIFT = 1 << 0,
  MW_PRESS_ERASE = 1 << 1, /* the secondary button */
  MW_PRESS_PICK = 1 << 2,  /* Ctrl or Alt */
  MW_PRESS_ALT = 1 << 3,
} MwPressFlags;

typedef enum
{
  MW_MIRROR_ACROSS = 1 << 0,
  MW_MIRROR_DOWN = 1 << 1
} MwMirror;

typedef struct _MwKindTools MwKindTools;

/* Draws a stroke. If mw_stroke_redraw() calls it, it may run in a thread. */
typedef void (*MwStrokeDraw) (MwStroke *stroke);

/* Where cells are no lattice, these functions paint in place of the ink's own. */
typedef struct
{
  void (*dab) (MwStroke *stroke, const MwInk *ink, MwPoint point);
  /* Paints the cells of @region, or the walls between them. */
  void (*paint_region) (MwStroke *stroke, const MwRegion *region);
} MwCellPainter;

/* A stroke is one use of a tool, from press to release, inside one transaction. */
struct _MwStroke
{
  MwDocument *document; /* NULL in a preview and in an edit */
  MwMap *map;
  const MwKindTools *kind_tools;
  const MwCellPainter *cell_painter; /* NULL on a lattice */
  int pitch;                         /* that of the kind of map */
  MwProgress *progress;              /* set while the stroke is drawn in a thread */

  /* These are copied from the toolbox at the press. */
  const MwInk *ink;
  MwFloors floors;
  MwMirror mirror;
  MwPoint axis; /* twice the position of the mirror */
  int options[MW_N_TOOL_OPTIONS];
  guint32 mix;             /* a bit for each additional ink of the Scatter tool */
  MwRegion selection;      /* If it is not empty, nothing is painted outside it. */
  MwFloating *floating;    /* or NULL */
  MwClip *stamp;           /* or NULL */
  gboolean stamp_is_paste; /* The stamp is placed only once. */
  MwSite *site;            /* the level around the press, if the tool revises rooms */

  MwPressFlags flags;
  MwVector start, previous, position; /* in cells */
  GArray *path;                       /* of MwVector: every position so far */
  gboolean released;
  gboolean is_exact; /* The ink's own tile is written, whatever is there. */

  gpointer state, kind_state;     /* private to the tool, and to its MwKindTools */
  GDestroyNotify free_kind_state; /* if g_free() is not enough */
  gboolean has_hit, has_missed;   /* whether any point was inside the selection, and outside it */
  guint8 *touched;                /* see mw_stroke_touch() */
  MwStrokeDraw deferred;          /* see mw_stroke_redraw() */
  MwRect deferred_cells;
  MwRect obstacle; /* a cell that refuses the stroke and is crossed out, or empty */

  const char *name; /* of its step in the history, if the name of the tool says too little */
  MwOutcome outcome;
};

void mw_stroke_free (MwStroke *stroke);
/* Returns an edit that takes over @stroke and calls @draw with it. */
MwEdit *mw_stroke_into_edit (MwStroke *stroke, MwStrokeDraw draw, const char *label, gsize cost);

/* Reverts everything that the stroke has drawn. */
void mw_stroke_rewind (MwStroke *stroke);
/* Rewinds the stroke and calls @draw, which visits about @cost cells. If that is too slow for one
 * frame, @cells are only outlined, and @draw becomes an edit at the release. */
void mw_stroke_redraw (MwStroke *stroke, MwStrokeDraw draw, MwRect cells, gsize cost);
/* Returns TRUE the first time that the stroke asks about @cell. */
gboolean mw_stroke_touch (MwStroke *stroke, MwPoint cell);

/* Returns the lattice point in the middle of @cell. */
static inline MwPoint
mw_stroke_cell_to_point (const MwStroke *stroke, MwPoint cell)
{
  return MW_POINT ((cell.x + 1) * stroke->pitch - 1, (cell.y + 1) * stroke->pitch - 1);
}

/* Returns whether @cell is in the selection or, if there is none, on the map. */
static inline gboolean
mw_stroke_may_paint (const MwStroke *stroke, MwPoint cell)
{
  return mw_region_is_empty (&stroke->selection) ? mw_map_contains (stroke->map, cell)
                                                 : mw_region_contains (&stroke->selection, cell);
}

/* Fills @images with @point and its mirror images, leaving out those that are off the map or
 * outside the selection. Returns their number. */
int mw_stroke_mirror_point (MwStroke *stroke, MwPoint point, MwMirror mirror, MwPoint images[4]);
/* These apply an ink at @point and at its mirror images. */
void mw_stroke_dab (MwStroke *stroke, MwPoint point);
void mw_stroke_dab_with (MwStroke *stroke, const MwInk *ink, MwPoint point);
/* Tiles of a line may touch only at their corners, but walls and corridors always join. */
void mw_stroke_line (MwStroke *stroke, MwPoint from, MwPoint to);
void mw_stroke_box (MwStroke *stroke, MwPoint from, MwPoint to, gboolean filled);

/* Returns a square or a disc around @cell. */
MwRegion mw_brush_new_region (MwPoint cell, int size, gboolean round);
/* Paints all tiles of @shape or only the outermost. An ink for walls paints the walls between its
 * cells, or those around it. */
void mw_stroke_shape (MwStroke *stroke, const MwRegion *shape, gboolean filled);
/* Returns the cells that the brush covers at @position. */
MwRegion mw_stroke_get_cover (const MwStroke *stroke, MwVector position);
/* Fills all that the brush covers on its way from the previous position to the current one. */
void mw_stroke_sweep (MwStroke *stroke);
/* Returns the part of the map between the cell of the press and the current cell. */
MwRect mw_stroke_get_drag_rect (const MwStroke *stroke);
/* Returns the cell of the map that is nearest to @position. */
MwPoint mw_stroke_clamp_to_cell (const MwStroke *stroke, MwVector position);
gboolean mw_stroke_starts_in_selection (const MwStroke *stroke);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwStroke, mw_stroke_free)
