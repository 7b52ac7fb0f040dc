/* The palette has a button for each ink, with a picture and a name. They use the action win.ink. */

#pragma once

#include "mw-kind-tools.h"

#include <gtk/gtk.h>

GtkWidget *mw_palette_new (const MwKindTools *kind_tools);

/* If a letter chooses a button's ink, this object data points to it, for the tooltip's key hint. */
#define MW_PALETTE_LETTER_KEY "mw-letter"
