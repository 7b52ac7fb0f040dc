#pragma once

#include "mw-page.h"
#include "mw-reshape.h"

/* Asks for a size and an anchor, with a preview. */
void mw_resize_dialog_run (MwPage *page);
/* Asks first if a start or an end would be cut off, and explains an impossible size. */
void mw_reshape_with_consent (MwPage *page, MwReshape reshape);
