#pragma once

#include "mw-paint.h"

/* A tool is a shape times an ink. Shapes are made of spots: the tiles of a level, or the lattice
 * of a maze. An ink is what happens at each spot. */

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

  gboolean fills_cells; /* in a maze: it goes on cells, not on walls */
};
