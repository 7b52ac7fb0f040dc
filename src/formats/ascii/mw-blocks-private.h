/* Declares what the files that cut, interpret and report blocks share. */

#pragma once

#include "mw-blocks.h"
#include "mw-points.h"

#define BLANK 0 /* the id of the block of spaces */

typedef enum
{
  AT_POST,
  AT_CELL,
  AT_INNER_WALL,
  AT_OUTER_WALL,
  N_PLACES
} Place;

/* There is one Block for each distinct text, with where and how often it occurs. */
typedef struct
{
  char *text;
  guint count;
  guint counts[N_PLACES];
  MwPoint first[N_PLACES];
  MwPoint last;
  guint uprights; /* how often it stands left or right of a cell */
  guint links;    /* how often it is a stroke that leads from one cell to the next */
  gboolean solid;
} Block;

struct _MwBlocks
{
  MwBlockGrid grid;
  MwRect lattice;

  guint16 *ids; /* an index into @distinct for each lattice point */
  GArray *distinct;
  GHashTable *ids_by_text;
  guint16 ids_by_byte[128]; /* a cache that saves most lookups in the hash table */

  const Block *corner; /* the first post */
  const Block *marks[MW_N_ROLES];
  gboolean guessed, has_floor, has_links;

  MwMap *maze;
  MwFlaw flaw;
  GError *second_mark; /* a delayed error, which does not mean that the pitch is wrong */
};

static inline Block *
get_block (const MwBlocks *blocks, guint id)
{
  return &g_array_index (blocks->distinct, Block, id);
}

static inline MwLocation
locate (const MwBlocks *blocks, MwPoint point)
{
  return (MwLocation){ blocks->grid.lines[MIN (point.y, blocks->grid.count - 1)].number,
                       mw_pitch_get_column (blocks->grid.pitch, point.x) };
}

static inline MwPoint
get_mark_point (const Block *block)
{
  return block->first[block->counts[AT_CELL] > 0         ? AT_CELL
                      : block->counts[AT_OUTER_WALL] > 0 ? AT_OUTER_WALL
                                                         : AT_INNER_WALL];
}

/* Returns the first byte that is neither a space nor a dot, or NUL. */
static inline char
get_letter (const Block *block)
{
  return block->text[strspn (block->text, " .")];
}

static inline gboolean
is_floor_dot (const Block *block)
{
  return get_letter (block) == '\0';
}

/* Returns the mark that the letter of @block stands for, or MW_N_ROLES. */
MwRole mw_block_get_role (const MwBlocks *blocks, const Block *block);
/* Takes the blocks that are left as floor, or as the marks that no letter has provided. */
void mw_blocks_guess_others (MwBlocks *blocks);
/* Gives the blocks their meanings, and builds the maze. */
gboolean mw_blocks_interpret (MwBlocks *blocks, GError **error);
/* Returns the block that fills every cell without a mark, or NULL. */
const Block *mw_blocks_find_floor (const MwBlocks *blocks);
