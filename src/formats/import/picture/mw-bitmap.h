/* A bitmap holds the ink of a picture, which is the pixels that have the colour of the walls. */

#pragma once

#include "mw-pixels.h"

#define MW_MAX_INKS 6

typedef struct
{
  MwPoint size;
  guint8 *at; /* 1 for ink, row by row */
  const MwPicture *picture;
  MwPixel color, paper;
  int n_shades; /* roughly how many colours the picture has */
} MwBitmap;

/* A blot is a connected piece of ink. */
typedef struct
{
  MwRect bounds;
  MwPoint corners[4]; /* the pixels farthest along each diagonal, clockwise from the top left */
  gint64 outline;     /* its length in pixels */
  gboolean has_rival; /* Another blot is nearly as intricate. */
} MwBlot;

/* Lists the most frequent colours that are unlike each other, in order, and returns how many. */
int mw_bitmap_list_colors (const MwPicture *picture, MwPixel colors[MW_MAX_INKS]);
/* The ink includes the mixtures of @paper and @color that have enough of @color. */
MwBitmap mw_bitmap_new (const MwPicture *picture, MwPixel color, MwPixel paper);
void mw_bitmap_clear (MwBitmap *ink);

/* Cuts rows and columns off @area until each edge has more than @share of the fullest one's ink. */
MwRect mw_bitmap_trim (const MwBitmap *ink, MwRect area, double share);
/* Returns how often ink begins or ends in @area, on a selection of the rows. */
gsize mw_bitmap_count_edges (const MwBitmap *ink, MwRect area);
/* Returns the most intricate blot, together with those that belong to the same maze. */
MwBlot mw_bitmap_find_maze (const MwBitmap *ink);

static inline gboolean
mw_bitmap_get (const MwBitmap *ink, int x, int y)
{
  return ink->at[(gsize) y * ink->size.x + x];
}

static inline gboolean
mw_bitmap_contains (const MwBitmap *ink, MwPoint pixel)
{
  return mw_rect_contains (MW_RECT (0, 0, ink->size.x, ink->size.y), pixel);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwBitmap, mw_bitmap_clear)
