#pragma once

#include "mw-format.h"
#include "mw-maze.h"

/* What the formats that draw a maze with characters share. */

/* Sets the source's lines to those of the drawing, leaving out the lines around it that are empty
 * or, unless @spaces_count, blank. */
gboolean mw_picture_find_lines (MwSource *source, gboolean spaces_count, GError **error);

static inline gboolean
mw_picture_is_space (gunichar character)
{
  return character == ' ' || character == 0xa0;
}

/* In characters, without trailing spaces. */
int mw_picture_measure_line (const MwLine *line);

/* For a drawing without marks: its first two gaps become the start and the end, with a note. */
void mw_picture_guess_doors (MwSource *source);
/* Whether that guess would be right for @maze. */
gboolean mw_picture_doors_are_guessable (const MwMap *maze);

/* Carries an edit over to the source's own text. @before and @after are standard drawings of the
 * source's map and the edited one; where they agree, @block characters at a time, the source's
 * characters stay. A NULL @before, for a new size, keeps only what surrounds the drawing. */
void mw_picture_merge (const MwSource *source, const GString *before, const GString *after,
                       int block, GString *out);

static inline gboolean
mw_picture_keeps_size (const MwWriting *writing)
{
  return writing->map->width == writing->source->map->width
         && writing->map->height == writing->source->map->height;
}
