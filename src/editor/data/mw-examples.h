#pragma once

#include "mw-source-file.h"

/* Reads the example map with the file name @name from the resources, or returns NULL. */
MwSourceFile *mw_example_read (const char *name);
