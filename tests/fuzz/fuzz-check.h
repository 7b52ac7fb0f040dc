#pragma once

#include <glib.h>

/* Aborts unless @bytes are refused with a cause, or give a map that survives being edited, written
 * and read again. @reader is a format's name, "any", "draft", "import" or "import-picture".
 * Returns whether they were read. */
gboolean fuzz_check (const char *reader, GBytes *bytes);
