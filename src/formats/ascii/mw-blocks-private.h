#pragma once

#include "mw-blocks.h"

#define BLANK 0 /* the id of the block of spaces */

typedef enum
{
  AT_POST,
  AT_CELL,
  AT_INNER_WALL,
  AT_OUTER_WALL,
  N_PLACES
} Place;

typedef struct
{
  char *text;
  guint count;
  guint counts[N_PLACES];
  MwPoint first[N_PLACES];
  MwPoint last;
  gboolean solid;
  gboolean doubtful; /* solid only because it is in no cell */
} Block;

struct _MwBlocks
{
  const GArray *lines;
  int block_width;
  MwPitch pitch;
  MwRect lattice;

  guint16 *ids; /* one for each spot */
  GArray *distinct;
  GHashTable *ids_by_text;
  guint16 ids_by_byte[128]; /* spares the hash table in the usual case */

  const Block *marks[MW_N_ROLES];
  gboolean guessed, has_floor;
};

static inline Block *
get_block (const MwBlocks *blocks, guint id)
{
  return &g_array_index (blocks->distinct, Block, id);
}

static inline MwLocation
locate (const MwBlocks *blocks, MwPoint spot)
{
  return (MwLocation){ mw_lines_get (blocks->lines, spot.y)->number,
                       mw_pitch_get_column (blocks->pitch, spot.x) };
}

static inline MwPoint
get_mark_spot (const Block *block)
{
  return block->first[block->counts[AT_CELL] > 0 ? AT_CELL : AT_OUTER_WALL];
}

/* The block that fills every cell without a mark, or NULL. */
const Block *mw_blocks_find_floor (const MwBlocks *blocks);
