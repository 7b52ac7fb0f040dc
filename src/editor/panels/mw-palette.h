#pragma once

#include "mw-kind-tools.h"

#include <gtk/gtk.h>

/* A picture and a name for each ink, as buttons of the action win.ink. */
GtkWidget *mw_palette_new (const MwKindTools *kind_tools);
