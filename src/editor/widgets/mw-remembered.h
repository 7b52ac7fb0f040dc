#pragma once

#include "mw-map.h"
#include "mw-options.h"

#include <gio/gio.h>

/* Options as they were last used. A @key is a list of NAME=VALUE, in which @prefix, which may be
 * empty, stands before each name. Only options for maps of @kind are read and written. */
MwOptions *mw_recall_options (GSettings *settings, const char *key, const char *prefix,
                              const MwOptionSpec *const *specs, MwKind kind);
/* What the list holds for other options stays. */
void mw_remember_options (GSettings *settings, const char *key, const char *prefix,
                          const MwOptions *options, MwKind kind);
