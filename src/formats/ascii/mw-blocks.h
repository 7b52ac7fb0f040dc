#pragma once

#include "mw-ascii.h"

/* What the formats share that give every post, wall and cell a block of characters. */

typedef struct
{
  const GArray *lines; /* of MwLine */
  int columns;         /* blocks in a line */
  int block_width;
  MwPitch pitch; /* in the file, from which @lines may have been squeezed */
} MwBlockGrid;

/* A drawing cut into blocks, with what each of them means. */
typedef struct _MwBlocks MwBlocks;

/* Refuses lines that are not the rows of a maze of @width characters. */
gboolean mw_blocks_check_outline (const GArray *lines, int width, GError **error);
/* The role that a mark starting with @letter has, or MW_N_ROLES. */
MwRole mw_blocks_get_role (char letter);

MwBlocks *mw_blocks_read (const MwBlockGrid *grid, MwProgress *progress, GError **error);
void mw_blocks_free (MwBlocks *blocks);

const char *mw_blocks_get_corner (const MwBlocks *blocks);
/* FALSE if what looks drawn in the passages may be parts of wider blocks. */
gboolean mw_blocks_are_convincing (const MwBlocks *blocks);
/* Sets the map, the notes, and the options "in", "out" and, if there is one, "floor". */
void mw_blocks_fill_original (const MwBlocks *blocks, MwOriginal *original);

/* Each text is repeated and cut to the width of its block. */
typedef struct
{
  MwPitch pitch;
  const char *post, *across, *upright;
  const char *floor; /* may be empty */
  const char *marks[MW_N_ROLES];
  gboolean centers_marks; /* one character among spaces instead */
} MwBlockStyle;

/* The details of a format that uses the next three functions. */
typedef struct
{
  MwBlockStyle (*get_style) (const MwFormat *format, const MwOptions *options);
  const char *post; /* if it is fixed */
} MwBlockDetails;

gboolean mw_blocks_write (const MwWriting *writing, GString *out, GError **error);
/* Refuses a style whose mazes could not be read back. */
gboolean mw_blocks_check_options (const MwFormat *format, const MwOptions *options, GError **error);
gboolean mw_blocks_are_lossless_for (const MwWriting *writing);

/* For an option that holds a mark. */
gboolean mw_blocks_check_text (const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwBlocks, mw_blocks_free)
