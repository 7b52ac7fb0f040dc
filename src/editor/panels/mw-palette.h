#pragma once

#include "mw-medium.h"

#include <gtk/gtk.h>

/* A picture and a name for each ink, as buttons of the action win.ink. */
GtkWidget *mw_palette_new (const MwMedium *medium);
