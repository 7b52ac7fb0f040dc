#pragma once

#include "mw-campaign.h"

#include <gtk/gtk.h>

/* Asks how and where @campaign is to be packed for players, does that, and shows its ratings. */
void mw_export_campaign (GtkWindow *window, const MwCampaign *campaign);
