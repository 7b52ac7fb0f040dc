#pragma once

#include <adwaita.h>

/* Returns the page of the preferences that lists the keys and lets the user change them. */
AdwPreferencesPage *mw_keys_page_new (GSettings *settings);
