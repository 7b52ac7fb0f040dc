#pragma once

#include "mw-original.h"

#include <adwaita.h>

/* What the window shows while nothing is open. */
#define MW_TYPE_WELCOME (mw_welcome_get_type ())
G_DECLARE_FINAL_TYPE (MwWelcome, mw_welcome, MW, WELCOME, AdwBin)

/* One of the maps that come with the application, by file name; or NULL. */
MwOriginal *mw_example_read (const char *name);
