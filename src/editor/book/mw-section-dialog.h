#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

/* Generates a section for the book of @session, with a preview of its first page. It replaces the
 * section of maze @number, or comes last if that is -1. */
void mw_section_dialog_show (GtkWindow *window, MwSession *session, int number,
                             GSettings *settings);
