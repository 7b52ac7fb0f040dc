/* Decodes a PNG into 256 colours, and finds the “ink” of its walls and the “paper” behind. */

#pragma once

#include "mw-points.h"

#define MW_MAX_INKS 4

typedef struct
{
  int width, height;
  guint8 *pixels;
  guint8 colors[256][4]; /* as they look on white, and then their opacity */
  gsize counts[256];

  guint8 paper; /* mw_bitmap_choose_ink() sets these two. */
  gboolean is_wall[256];
} MwBitmap;

/* An axis describes the grid lines in one direction, in pixels. */
typedef struct
{
  int cells;
  double first; /* the middle of the first line */
  double pitch, line;
  int from, to;      /* what the maze covers */
  gboolean is_exact; /* No line can be a pixel off. */
} MwAxis;

gboolean mw_bitmap_init (MwBitmap *bitmap, GBytes *png, GError **error);
void mw_bitmap_clear (MwBitmap *bitmap);

/* Lists the colours that could be the walls, the likeliest first, and returns their number. */
int mw_bitmap_list_inks (const MwBitmap *bitmap, guint8 inks[MW_MAX_INKS]);
void mw_bitmap_choose_ink (MwBitmap *bitmap, guint8 ink);
/* Returns the difference between two colours, from 0 to 255. */
int mw_bitmap_compare (const MwBitmap *bitmap, guint8 a, guint8 b);

/* Returns the bounds of all walls or, if @only_long, of the longest. They may be empty. */
MwRect mw_bitmap_find_walls (const MwBitmap *bitmap, gboolean only_long);

#define MW_MAX_AXES 3

/* Finds, for x and for y, the coarsest grids that the edges of the walls in @area lie on. A list
 * that is not full ends with an axis of no cells. */
void mw_bitmap_find_grids (const MwBitmap *bitmap, MwRect area, MwAxis axes[2][MW_MAX_AXES]);
/* Returns the side of the largest squares that @area is made of. */
int mw_bitmap_find_block (const MwBitmap *bitmap, MwRect area);

static inline guint8
mw_bitmap_get (const MwBitmap *bitmap, int x, int y)
{
  return bitmap->pixels[(gsize) y * bitmap->width + x];
}

static inline gboolean
mw_bitmap_is_wall (const MwBitmap *bitmap, int x, int y)
{
  return bitmap->is_wall[mw_bitmap_get (bitmap, x, y)];
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwBitmap, mw_bitmap_clear)
