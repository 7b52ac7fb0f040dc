#pragma once

#include "mw-input.h"

/* The lines that a reader takes for its own. */
typedef struct
{
  guint first, end;
  int indent; /* in characters */
} MwClaim;

/* A file's lines, as they are put before the formats. */
typedef struct
{
  MwInput whole;
  GArray *lines;     /* of MwLine, without a comment sign or a code fence on them */
  MwClaim commented; /* the lines that had such a sign; its indent is the sign's bytes */

  MwClaim drawing; /* the lines that line up with one another, if any do; else all */
  gboolean lines_up;
  GArray *rows;        /* of MwLine: those without their indent; empty unless they are UTF-8 */
  guint other_drawing; /* a line of a second one, or 0 */
} MwText;

/* All that a reader did not claim: a title, a code fence, a caption, a prefix on each line. It is
 * put back when the maze is saved. */
typedef struct
{
  MwSpan head, indent, tail; /* in the whole text */
  MwLocation shift;          /* the lines and columns that were taken off */
  gboolean has_text;         /* more than white space */
} MwFrame;

gboolean mw_text_init (MwText *text, GBytes *bytes, GError **error);
void mw_text_clear (MwText *text);
/* From @first to before @end, with the indent that they share. */
MwClaim mw_text_claim (const MwText *text, guint first, guint end);

/* Sets @bare to the text of @claim, and @frame to the rest. */
void mw_frame_remove (MwFrame *frame, const MwText *text, MwClaim claim, MwInput *bare);
/* Takes @text. */
GString *mw_frame_restore (const MwFrame *frame, GString *text);
/* Turns a place in the bare text into one in the file. */
void mw_frame_locate (const MwFrame *frame, GError *error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwText, mw_text_clear)
