#pragma once

#include "mw-input.h"

/* What people put around a maze: a title, a code fence, a caption, indentation. It is taken off
 * before any reader sees the text, and put back when the maze is saved. */
typedef struct
{
  MwSpan head, indent, tail; /* in the text that was unwrapped */
  MwLocation shift;          /* the lines and columns that were taken off */
  gboolean has_text;         /* more than white space */
} MwFrame;

/* Sets @bare to the text inside, or returns FALSE if there is nothing to take off. */
gboolean mw_frame_remove (MwFrame *frame, const MwInput *whole, MwInput *bare);
/* Takes @text. */
GString *mw_frame_restore (const MwFrame *frame, GString *text);
/* Turns a place in the bare text into one in the file. */
void mw_frame_locate (const MwFrame *frame, GError *error);
