/* The welcome page offers examples and recent files while nothing is open. */

#pragma once

#include <adwaita.h>

#define MW_TYPE_WELCOME (mw_welcome_get_type ())
G_DECLARE_FINAL_TYPE (MwWelcome, mw_welcome, MW, WELCOME, AdwBin)
