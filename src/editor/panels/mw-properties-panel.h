/* The panel on the right shows a map's properties above its problems. For a kind of map that can be
 * played, the properties are two pages, and the choice between them is shared by all tabs. */

#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

#define MW_TYPE_PROPERTIES_PANEL (mw_properties_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwPropertiesPanel, mw_properties_panel, MW, PROPERTIES_PANEL, GtkBox)

/* Call this once, before adding any panel. It borrows @settings. */
void mw_properties_panel_attach (MwPropertiesPanel *self, MwSession *session, GSettings *settings);
void mw_properties_panel_add (MwPropertiesPanel *self, GtkWidget *panel, gboolean is_about_play);
void mw_properties_panel_show_play_page (MwPropertiesPanel *self);
