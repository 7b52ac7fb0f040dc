#pragma once

#include "mw-canvas.h"

/* Shows the notes of a level on @canvas, with their texts as tooltips, and opens the dialog when
 * the Note tool asks for it. @session must outlive the canvas. */
void mw_note_marks_attach (MwCanvas *canvas, MwSession *session);
