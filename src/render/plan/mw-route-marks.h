/* Defines the lines, signs and shades of a level's overlays, which their legend shares. */

#pragma once

#include "mw-paint.h"
#include "mw-run.h"

typedef enum
{
  MW_MARK_ON_FOOT, /* The first four have the values of MwSkill. */
  MW_MARK_JUMP,
  MW_MARK_BLAST,
  MW_MARK_CHAINED_BLASTS,
  MW_MARK_UPSTAIRS,
  MW_MARK_RISE,
  MW_MARK_DROP,
  MW_MARK_RUN,
  MW_MARK_SHOT,
  MW_MARK_OUT_OF_REACH, /* This and the rest shade a tile. */
  MW_MARK_TRAP,
  MW_MARK_SEEN,
  MW_MARK_IN_RANGE,
  MW_MARK_HIT,
  MW_N_ROUTE_MARKS
} MwRouteMark;

#define MW_MARK_OUTLINE 0x14121c

typedef struct
{
  const char *label; /* untranslated */
  MwColor color;
  double weight;    /* the width of a line in tiles, or the alpha of a shade */
  double dashes[4]; /* in line widths; for a shade, the first is its number of strokes */
} MwMarkStyle;

extern const MwMarkStyle mw_mark_styles[MW_N_ROUTE_MARKS];

/* Strokes the current path, with an outline. */
void mw_mark_stroke (cairo_t *cr, MwRouteMark symbol, double cell);
/* Paints the sign for a rise, a drop or a shot. */
void mw_mark_paint_sign (cairo_t *cr, MwRouteMark symbol, MwVector middle, double cell);
void mw_mark_paint_sample (cairo_t *cr, MwRouteMark symbol, double width, double height);
/* Returns a bit for each symbol that the overlay of @route has. */
guint mw_route_list_marks (const MwLevelRoute *route);

/* Paints the path of @run, and where the player fires. */
void mw_paint_run (cairo_t *cr, const MwViewport *view, const MwRun *run);
