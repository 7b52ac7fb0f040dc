/* Takes the text around a maze off before it is read, and puts it back when the maze is saved. Such
 * text is a title, a code fence, a caption or a prefix on each line. */

#pragma once

#include "mw-text.h"

typedef struct
{
  MwSpan head, indent, tail; /* These point into the whole text. */
  MwLocation shift;          /* the numbers of lines and columns that were taken off */
  gboolean has_text;         /* There is more than white space. */
} MwSurroundingText;

/* Sets @bare to the lines in @range, and @surrounding to the rest. */
void mw_surrounding_text_remove (MwSurroundingText *surrounding, const MwText *text,
                                 MwLineRange range, MwInput *bare);
/* Takes ownership of @text. */
GString *mw_surrounding_text_restore (const MwSurroundingText *surrounding, GString *text);
/* Changes the location of @error from one in the bare text to one in the file. */
void mw_surrounding_text_locate (const MwSurroundingText *surrounding, GError *error);
