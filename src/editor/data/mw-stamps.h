#pragma once

#include "mw-clip.h"

typedef void (*MwStampFound) (gpointer data, const char *name, MwClip *clip);

/* The user's stamps for maps of @kind, and then those that are built in. */
void mw_stamps_visit (MwKind kind, MwStampFound found, gpointer data);
void mw_stamps_visit_bundled (MwKind kind, MwStampFound found, gpointer data);
