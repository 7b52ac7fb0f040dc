/* The palette has a button for each ink, with a picture and a name. They use the action win.ink. */

#pragma once

#include "mw-kind-tools.h"

#include <gtk/gtk.h>

GtkWidget *mw_palette_new (const MwKindTools *kind_tools);
