/* The palette has a button for each ink, with a picture and a name. They use the action win.ink. */

#pragma once

#include "mw-kind-tools.h"

#include <gtk/gtk.h>

#define MW_TYPE_PALETTE (mw_palette_get_type ())
G_DECLARE_FINAL_TYPE (MwPalette, mw_palette, MW, PALETTE, GtkBox)

GtkWidget *mw_palette_new (const MwKindTools *kind_tools);
const MwKindTools *mw_palette_get_kind_tools (MwPalette *self);
