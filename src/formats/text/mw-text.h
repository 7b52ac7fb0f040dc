/* Splits a text file into lines and finds the drawing among them, so that each format can judge
 * whether the file is its own. */

#pragma once

#include "mw-input.h"

typedef struct
{
  guint first, end;
  int indent; /* in characters */
} MwLineRange;

typedef struct
{
  MwInput whole;
  GArray *lines;         /* of MwLine, without a comment sign or a code fence on them */
  MwLineRange commented; /* the lines that had a comment sign; here the indent counts bytes */

  gboolean lines_up;   /* Some lines have the same characters in the same columns. */
  MwLineRange drawing; /* those lines, or all lines if none line up */
  GArray *rows;        /* of MwLine: the drawing without its indent; empty unless it is UTF-8 */
  guint other_drawing; /* the index of a line in a second drawing, or 0 */
} MwText;

gboolean mw_text_init (MwText *text, GBytes *bytes, GError **error);
void mw_text_clear (MwText *text);
/* Returns the lines from @first to before @end, with the indent that they share. */
MwLineRange mw_text_get_range (const MwText *text, guint first, guint end);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwText, mw_text_clear)
