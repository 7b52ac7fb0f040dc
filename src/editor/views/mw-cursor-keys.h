/* The keys that move the keyboard cursor, and use a tool or type at it. */

#pragma once

#include "mw-toolbox.h"

#include <gtk/gtk.h>

/* Returns whether @key was one of them. */
gboolean mw_cursor_keys_handle (MwToolbox *toolbox, guint key, GdkModifierType state);
