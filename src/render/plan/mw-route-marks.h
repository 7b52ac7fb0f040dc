#pragma once

#include "mw-paint.h"
#include "mw-run.h"

/* What the overlays of a level draw, for them and for their legend. */
typedef enum
{
  MW_MARK_ON_FOOT, /* these four are an MwSkill */
  MW_MARK_JUMP,
  MW_MARK_BLAST,
  MW_MARK_CHAINED_BLASTS,
  MW_MARK_UPSTAIRS,
  MW_MARK_RISE,
  MW_MARK_DROP,
  MW_MARK_RUN,
  MW_MARK_SHOT,
  MW_MARK_OUT_OF_REACH, /* from here on, they shade a tile */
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
  double dashes[4]; /* in widths; a shade has so many strokes as the first */
} MwMarkStyle;

extern const MwMarkStyle mw_mark_styles[MW_N_ROUTE_MARKS];

/* Strokes the present path, with an outline. */
void mw_mark_stroke (cairo_t *cr, MwRouteMark mark, double cell);
/* A rise, a drop or a shot. */
void mw_mark_paint_sign (cairo_t *cr, MwRouteMark mark, MwVector middle, double cell);
void mw_mark_paint_sample (cairo_t *cr, MwRouteMark mark, double width, double height);
/* A bit for each mark that the overlay of @route has. */
guint mw_route_list_marks (const MwLevelRoute *route);

/* The path of @run, and where it fires. */
void mw_paint_run (cairo_t *cr, const MwViewport *view, const MwRun *run);
