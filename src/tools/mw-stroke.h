#pragma once

#include "mw-document.h"
#include "mw-edit.h"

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
  MwRegion selection;
  MwClip *stamp;           /* or NULL */
  gboolean stamp_is_paste; /* it is put down once */

  MwPressFlags flags;
  MwVector start, previous, position; /* in cells */
  gboolean released;

  gpointer state;        /* the tool's own */
  guint8 *touched;       /* see mw_stroke_touch() */
  MwStrokeDraw deferred; /* see mw_stroke_redraw() */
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

/* At @spot and at its mirror images. Spots off the map are left out. */
void mw_stroke_dab (MwStroke *stroke, MwPoint spot);
void mw_stroke_dab_with (MwStroke *stroke, const MwInk *ink, MwPoint spot);
/* Without gaps: tiles may touch at corners, but walls and corridors always join. */
void mw_stroke_line (MwStroke *stroke, MwPoint from, MwPoint to);
void mw_stroke_box (MwStroke *stroke, MwPoint from, MwPoint to, gboolean filled);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwStroke, mw_stroke_free)
