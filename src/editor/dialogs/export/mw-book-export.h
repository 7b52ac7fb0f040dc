/* Saves worksheets as a PDF file. */

#pragma once

#include "mw-flow.h"
#include "mw-pages.h"
#include "mw-workspace.h"

/* Asks for a file, suggesting @title, and writes @book there unless it is one of the GFiles in
 * @inputs. @dialog is hidden while the book is written, and shown again if that fails, so that its
 * mazes are not lost. */
void mw_book_export_async (GtkWindow *dialog, MwWorkspace *workspace, MwPages *book,
                           const char *title, GPtrArray *inputs, GAsyncReadyCallback callback,
                           gpointer data);
