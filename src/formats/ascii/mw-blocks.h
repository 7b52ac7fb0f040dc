#pragma once

#include "mw-ascii.h"

/* What the formats share that give every post, wall and cell a block of characters. */

typedef enum
{
  MW_BLOCKS_WHOLE, /* a block is all its characters */
  MW_BLOCKS_PLAIN, /* it is its most telling one, and walls fill theirs */
  MW_BLOCKS_RULED  /* the same, but a wall may be a dash among spaces */
} MwBlockCut;

typedef struct
{
  const MwLine *lines;
  int count;   /* of lines */
  int columns; /* blocks in a line */
  MwPitch pitch;
  MwBlockCut cut;
  gunichar post;     /* unless blocks are whole: the character of a post, or 0 */
  gboolean is_asked; /* a person chose the format, so there is no doubt */
} MwBlockGrid;

/* A drawing cut into blocks, with what each of them means. */
typedef struct _MwBlocks MwBlocks;

/* The role that a mark starting with @letter has, or MW_N_ROLES. */
MwRole mw_blocks_get_role (char letter);

/* Of the whole of an original, whose lines have been found. */
MwBlockGrid mw_block_grid_for (const MwOriginal *original, int columns, MwPitch pitch,
                               MwBlockCut cut);
/* A last row of posts that is missing counts as wall until the original is filled. */
MwBlocks *mw_blocks_read (const MwBlockGrid *grid, MwProgress *progress, GError **error);
void mw_blocks_free (MwBlocks *blocks);

const char *mw_blocks_get_corner (const MwBlocks *blocks);

/* How well blocks of one width explain a drawing. */
typedef enum
{
  MW_BLOCKS_MISFIT,
  MW_BLOCKS_GAPPY,    /* with solid cells or missing posts, as wider blocks would look */
  MW_BLOCKS_DRAWN_IN, /* what is in the passages may be parts of wider blocks */
  MW_BLOCKS_CONVINCING
} MwBlocksFit;

MwBlocksFit mw_blocks_judge (const MwBlocks *blocks);
/* Whether the drawing has every post that touches the maze, and a letter in each of two doors. */
gboolean mw_blocks_are_complete (const MwBlocks *blocks);
/* Sets an option to text from a file, unless that has a control character or is refused. */
gboolean mw_blocks_remember_text (MwOptions *options, const char *name, const char *text);
/* Sets the map, the notes, and those of the options "in", "out", "floor" and "links" that there
 * are. Refuses a drawing that is no lattice, or is cut off. */
gboolean mw_blocks_fill_original (MwBlocks *blocks, MwOriginal *original, GError **error);

/* Each text is repeated and cut to the width of its block. */
typedef struct
{
  MwPitch pitch;
  const char *post, *across, *upright, *solid;
  const char *floor; /* may be empty */
  const char *marks[MW_N_ROLES];
  gboolean links;         /* passages are drawn as strokes */
  gboolean centers_marks; /* one character among spaces instead */
} MwBlockStyle;

/* The details of a format that uses the next two functions. */
typedef struct
{
  MwBlockStyle (*get_style) (const MwFormat *format, const MwOptions *options);
  const char *post; /* if it is fixed */
} MwBlockDetails;

gboolean mw_blocks_write (const MwWriting *writing, GString *out, GError **error);
gboolean mw_blocks_can_skip_read_back (const MwWriting *writing);

/* For an option that holds a mark. */
gboolean mw_blocks_check_text (const char *text, GError **error);

#define MW_MARK_OPTION(name, label, default_value)                    \
  &(const MwOptionSpec)                                               \
  {                                                                   \
    name, label, N_ ("One character"), MW_OPTION_TEXT, default_value, \
        .check = mw_blocks_check_text                                 \
  }

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwBlocks, mw_blocks_free)
