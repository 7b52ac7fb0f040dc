#pragma once

#include "mw-kind-tools.h"

#include <gtk/gtk.h>

/* A picture and a name for each ink, as buttons of the action win.ink. */
GtkWidget *mw_palette_new (const MwKindTools *kind_tools);

/* Data of a button whose tile can be chosen by a letter: a pointer to that byte. */
#define MW_PALETTE_LETTER_KEY "mw-letter"
