#pragma once

#include "mw-clip.h"

typedef void (*MwStampFunc) (gpointer data, const char *name, MwClip *clip);

/* The user's stamps for maps of @kind, and then those that are built in. */
void mw_stamps_visit (MwKind kind, MwStampFunc found, gpointer data);
void mw_stamps_visit_bundled (MwKind kind, MwStampFunc found, gpointer data);
