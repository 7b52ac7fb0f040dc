/* Keeps the options of dialogs in the settings, as they were last used.
 *
 * A @key holds a list of NAME=VALUE. Several sets of options can share it, if each puts a different
 * @prefix before its names. Only the options that apply to maps of @kind are read and written. */

#pragma once

#include "mw-map.h"
#include "mw-options.h"

#include <gio/gio.h>

#define MW_BOOK_OPTIONS_KEY "worksheet-options"

MwOptions *mw_recall_options (GSettings *settings, const char *key, const char *prefix,
                              const MwOptionSpec *const *specs, MwKind kind);
/* The entries for other options stay in the list. The user's own pictures are too large for it. */
void mw_remember_options (GSettings *settings, const char *key, const char *prefix,
                          const MwOptions *options, MwKind kind);
