#pragma once

#include "mw-original.h"

/* Reads the example map with the file name @name from the resources, or returns NULL. */
MwOriginal *mw_example_read (const char *name);
