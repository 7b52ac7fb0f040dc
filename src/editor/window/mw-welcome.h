#pragma once

#include <adwaita.h>

/* What the window shows while nothing is open. */
#define MW_TYPE_WELCOME (mw_welcome_get_type ())
G_DECLARE_FINAL_TYPE (MwWelcome, mw_welcome, MW, WELCOME, AdwBin)
