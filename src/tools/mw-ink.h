#pragma once

#include "mw-paint.h"

/* A tool chooses points, and an ink decides what happens at each of them. A point is a tile in a
 * level. In a square maze it is a lattice point, which is a cell, a wall or a post. On other grids
 * it is a cell or one of its sides. */

typedef struct _MwInk MwInk;
typedef struct _MwStroke MwStroke;

struct _MwInk
{
  const char *id;
  const char *group;       /* untranslated heading in the palette */
  const char *name;        /* untranslated */
  const char *description; /* untranslated */
  guint8 symbol;           /* the tile that it writes or stands for, or the role of a mark */
  gboolean single;         /* A map has only one, so only the last point of a stroke counts. */
  MwFloorRule rule;        /* set for an ink that changes only the active floor */

  void (*apply) (const MwInk *ink, MwStroke *stroke, MwPoint point);
  /* Draws the ink's icon in the unit square. */
  void (*draw_icon) (const MwInk *ink, cairo_t *cr, const MwStyle *style);

  gboolean on_walls;    /* The ink goes on the walls between cells. */
  gboolean fills_cells; /* In a maze, the ink changes the type of cells. */
};
