#pragma once

#include "mw-session.h"

#include <adwaita.h>

/* A level's attributes. What is typed takes effect at once; one visit to a field is one step. */
#define MW_TYPE_ATTRIBUTES_PANEL (mw_attributes_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwAttributesPanel, mw_attributes_panel, MW, ATTRIBUTES_PANEL, AdwBin)

GtkWidget *mw_attributes_panel_new (MwSession *session);
