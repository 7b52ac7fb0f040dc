#pragma once

#include "mw-spots.h"

#define MW_MAX_INKS 4

/* A decoded picture, with at most 256 colours. */
typedef struct
{
  int width, height;
  guint8 *pixels;
  guint8 colors[256][4]; /* as they look on white, and then their opacity */
  gsize counts[256];

  guint8 paper; /* these follow from the choice of a wall colour */
  gboolean is_wall[256];
} MwPicture;

/* Grid lines along one axis, in pixels. */
typedef struct
{
  int cells;
  double first; /* the middle of the first line */
  double pitch, line;
  int from, to;      /* what the maze covers */
  gboolean is_exact; /* no line can be a pixel off */
} MwAxis;

gboolean mw_picture_init (MwPicture *picture, GBytes *png, GError **error);
void mw_picture_clear (MwPicture *picture);

/* The colours that could be the walls, the likeliest first. Returns how many there are. */
int mw_picture_list_inks (const MwPicture *picture, guint8 inks[MW_MAX_INKS]);
void mw_picture_choose_ink (MwPicture *picture, guint8 ink);
/* From 0 to 255. */
int mw_picture_compare (const MwPicture *picture, guint8 a, guint8 b);

/* Around all walls or, if @only_long, around the longest. Empty if there are none. */
MwRect mw_picture_find_walls (const MwPicture *picture, gboolean only_long);

#define MW_MAX_AXES 3

/* For x and for y: the coarsest grids that the edges of the walls in @area lie on. A list that is
 * not full ends with one of no cells. */
void mw_picture_find_grids (const MwPicture *picture, MwRect area, MwAxis axes[2][MW_MAX_AXES]);
/* The side of the largest squares that @area is made of. */
int mw_picture_find_block (const MwPicture *picture, MwRect area);

static inline guint8
mw_picture_get (const MwPicture *picture, int x, int y)
{
  return picture->pixels[(gsize) y * picture->width + x];
}

static inline gboolean
mw_picture_is_wall (const MwPicture *picture, int x, int y)
{
  return picture->is_wall[mw_picture_get (picture, x, y)];
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwPicture, mw_picture_clear)
