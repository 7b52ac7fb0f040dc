#pragma once

#include "mw-document.h"
#include "mw-edit.h"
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

/* Draws on a map that the stroke has not touched yet. It may run in a thread. */
typedef void (*MwStrokeDraw) (MwStroke *stroke);

/* One use of a tool, from press to release, inside one transaction. */
struct _MwStroke
{
  MwDocument *document; /* NULL in a preview and in an edit */
  MwMap *map;
  const MwKindTools *kind_tools;
  MwProgress *progress; /* while it is drawn in a thread */

  /* As they were at the press. */
  const MwInk *ink;
  MwFloors floors;
  MwMirror mirror;
  MwPoint axis; /* twice the position of the mirror */
  int options[MW_N_TOOL_OPTIONS];
  guint32 mix;             /* a bit for each further ink that is scattered */
  MwRegion selection;      /* nothing is painted outside it, unless it is empty */
  MwFloating *floating;    /* or NULL */
  MwClip *stamp;           /* or NULL */
  gboolean stamp_is_paste; /* it is put down once */

  MwPressFlags flags;
  MwVector start, previous, position; /* in cells */
  GArray *path;                       /* of MwVector: every position so far */
  gboolean released;
  gboolean is_exact; /* it writes the ink's own tile, whatever is there */

  gpointer state;               /* the tool's own */
  gboolean has_hit, has_missed; /* some spot was inside the selection; some was outside */
  guint8 *touched;              /* see mw_stroke_touch() */
  MwStrokeDraw deferred;        /* see mw_stroke_redraw() */
  MwRect deferred_cells;

  MwOutcome outcome;
};

void mw_stroke_free (MwStroke *stroke);
/* An edit that calls @draw with @stroke, which it takes, and has its outcome. */
MwEdit *mw_stroke_into_edit (MwStroke *stroke, MwStrokeDraw draw, const char *label, gsize cost);

/* Takes back all that the stroke has drawn. */
void mw_stroke_rewind (MwStroke *stroke);
/* Takes that back and calls @draw, which works through about @cost cells. If those are too many for
 * one frame, @cells are only outlined, and @draw becomes an edit at the release. */
void mw_stroke_redraw (MwStroke *stroke, MwStrokeDraw draw, MwRect cells, gsize cost);
/* TRUE the first time that the stroke asks about @cell. */
gboolean mw_stroke_touch (MwStroke *stroke, MwPoint cell);

/* Spots from one cell to the next: 1 in a level, 2 in a maze. */
static inline int
mw_stroke_get_pitch (const MwStroke *stroke)
{
  return stroke->map->kind == MW_KIND_MAZE ? 2 : 1;
}

/* Fills @images with @spot and its mirror images, as far as they are on the map and in the
 * selection. Returns how many. */
int mw_stroke_find_images (MwStroke *stroke, MwPoint spot, MwMirror mirror, MwPoint images[4]);
/* At @spot and at its mirror images. */
void mw_stroke_dab (MwStroke *stroke, MwPoint spot);
void mw_stroke_dab_with (MwStroke *stroke, const MwInk *ink, MwPoint spot);
/* Without gaps: tiles may touch at corners, but walls and corridors always join. */
void mw_stroke_line (MwStroke *stroke, MwPoint from, MwPoint to);
void mw_stroke_box (MwStroke *stroke, MwPoint from, MwPoint to, gboolean filled);

/* A square or a disc around @cell. */
MwRegion mw_brush_cover (MwPoint cell, int size, gboolean round);
/* The cells that the stroke's brush covers at @cell. */
MwRegion mw_stroke_cover (const MwStroke *stroke, MwPoint cell);
/* All of @shape: its tiles, or the walls between its cells. */
void mw_stroke_fill (MwStroke *stroke, const MwRegion *shape);
/* Its outermost tiles, or the walls around it. */
void mw_stroke_outline (MwStroke *stroke, const MwRegion *shape);
/* Fills what the brush covers on its way between two cells. */
void mw_stroke_sweep (MwStroke *stroke, MwPoint from, MwPoint to);
/* From the cell of the press to the present one. */
MwRect mw_stroke_get_band (const MwStroke *stroke);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwStroke, mw_stroke_free)
