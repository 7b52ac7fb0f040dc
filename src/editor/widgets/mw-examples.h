#pragma once

#include "mw-original.h"

/* One of the maps that come with the application, by file name; or NULL. */
MwOriginal *mw_example_read (const char *name);
