#pragma once

#include "mw-clip.h"

/* A stamp is a named piece of a map that can be placed again and again. */
typedef void (*MwStampFunc) (gpointer data, const char *name, MwClip *clip);

/* Calls @found for each of the user's stamps for maps of @kind, and then for the bundled ones. */
void mw_stamps_visit (MwKind kind, MwStampFunc found, gpointer data);
void mw_stamps_visit_bundled (MwKind kind, MwStampFunc found, gpointer data);
