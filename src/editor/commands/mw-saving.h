#pragma once

#include "mw-window.h"

/* Called once, when the page's document has been saved or has not. May be NULL. */
typedef void (*MwSaveDone) (MwWindow *window, MwPage *page, gboolean saved);

/* Takes the user through a save: format, file, what would be lost, and any failure. */
void mw_save (MwWindow *window, MwPage *page, MwSaveDone done);
void mw_save_as (MwWindow *window, MwPage *page, MwSaveDone done);
