#pragma once

#include "mw-workspace.h"

#include <gtk/gtk.h>

/* This page of the import dialog finds the walls in a picture while the user places its corners.
 *
 * Signals:
 *   traced (const GError *): the walls are up to date, or there are none because of this error.
 */
#define MW_TYPE_TRACING_PAGE (mw_tracing_page_get_type ())
G_DECLARE_FINAL_TYPE (MwTracingPage, mw_tracing_page, MW, TRACING_PAGE, GtkBox)

/* Starts anew with the image file in @bytes, or stops if that is NULL. */
void mw_tracing_page_set_picture (MwTracingPage *self, GBytes *bytes);
/* Returns NULL while the walls are not up to date. */
const MwTracing *mw_tracing_page_get_tracing (MwTracingPage *self);
/* Opens those walls as an untitled maze, over the picture. @file is NULL if that was pasted. */
void mw_tracing_page_open (MwTracingPage *self, MwWorkspace *workspace, GFile *file);
