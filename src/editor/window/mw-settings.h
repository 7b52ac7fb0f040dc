#pragma once

#include <gio/gio.h>

/* Opens the application's settings, wherever their schema is installed. */
GSettings *mw_settings_open (void);
