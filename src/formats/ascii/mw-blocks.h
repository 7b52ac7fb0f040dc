/* Reads and writes the formats that give every post, wall and cell a block of characters. */

#pragma once

#include "mw-ascii.h"

/* Cells may be up to this wide between walls that are one character thick. */
#define MW_MAX_UNEVEN_CELL 4

typedef enum
{
  MW_BLOCKS_WHOLE, /* A block is all of its characters. */
  MW_BLOCKS_PLAIN, /* A block is its most significant character, and walls fill their blocks. */
  MW_BLOCKS_RULED  /* It is the same, but a wall may be a dash among spaces. */
} MwBlockCut;

typedef struct
{
  const MwLine *lines;
  int count;
  int columns; /* blocks in a line */
  MwPitch pitch;
  MwBlockCut cut;
  gunichar post;      /* the character of a post, or 0; unused if blocks are whole */
  gboolean is_chosen; /* The user chose the format, so nothing is ambiguous. */
} MwBlockGrid;

/* This is a drawing that has been cut into blocks, with the meaning of each. */
typedef struct _MwBlocks MwBlocks;

/* Returns the role of a mark that starts with @letter, or MW_N_ROLES. */
MwRole mw_blocks_get_role (char letter);

/* Returns a grid over all the lines of @source, which mw_ascii_find_lines() has set. */
MwBlockGrid mw_block_grid_for (const MwSourceFile *source, int columns, MwPitch pitch,
                               MwBlockCut cut);
/* A missing last row of posts counts as wall here; mw_blocks_fill_source() refuses it. */
MwBlocks *mw_blocks_read (const MwBlockGrid *grid, MwProgress *progress, GError **error);
void mw_blocks_free (MwBlocks *blocks);

const char *mw_blocks_get_corner (const MwBlocks *blocks);

/* This says how well blocks of one width explain a drawing, from worst to best. */
typedef enum
{
  MW_BLOCKS_NO_FIT,
  MW_BLOCKS_HAS_GAPS,    /* It has solid cells or missing posts, as wider blocks would. */
  MW_BLOCKS_HAS_CLUTTER, /* What is in the passages may be parts of wider blocks. */
  MW_BLOCKS_CONVINCING
} MwBlocksFit;

MwBlocksFit mw_blocks_judge (const MwBlocks *blocks);
/* Returns whether the drawing has every post that touches the maze, and a letter in both doors. */
gboolean mw_blocks_are_complete (const MwBlocks *blocks);
/* Sets an option to text from a file, unless that has a control character or is refused. */
gboolean mw_blocks_set_text_option (MwOptions *options, const char *name, const char *text);
/* Sets the map, the warnings and, where the format has them, the options "in", "out", "floor" and
 * "links". Refuses a drawing that is not a lattice or is cut off. */
gboolean mw_blocks_fill_source (MwBlocks *blocks, MwSourceFile *source, GError **error);

/* Each text is repeated and cut to the width of its block. */
typedef struct
{
  MwPitch pitch;
  const char *post, *across, *upright, *solid;
  const char *floor; /* may be empty */
  const char *marks[MW_N_ROLES];
  gboolean links;         /* Passages are drawn as strokes. */
  gboolean centers_marks; /* A mark is one character among spaces. */
} MwBlockStyle;

/* A format that uses the next two functions has this as its @details. */
typedef struct
{
  MwBlockStyle (*get_style) (const MwFormat *format, const MwOptions *options);
  const char *post; /* the character of a post, if the format fixes it */
} MwBlockDetails;

gboolean mw_blocks_write (const MwWriting *writing, GString *out, GError **error);
gboolean mw_blocks_can_skip_read_back (const MwWriting *writing);

/* Checks the value of an option that holds a mark. */
gboolean mw_blocks_check_text (const char *text, GError **error);

#define MW_MARK_OPTION(name, label, default_value) \
  MW_TEXT_OPTION (name, label, N_ ("One character"), default_value, mw_blocks_check_text)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwBlocks, mw_blocks_free)
