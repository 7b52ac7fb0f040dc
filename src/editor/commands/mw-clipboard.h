#pragma once

#include "mw-window.h"

/* The clipboard holds plain text in the page's own format. Within the application the clip itself
 * travels too, because a format may not hold all of it. */
void mw_clipboard_copy (MwWindow *window, MwPage *page);
/* Into the present page if it is of the same kind, else into a new one. */
void mw_clipboard_paste (MwWindow *window);
