/* A remembered tab is a file and its tab's state, as kept from one run to the next. */

#pragma once

#include "mw-tab-state.h"

#include <gio/gio.h>

typedef struct
{
  GFile *file;
  MwTabState *state;
  gint64 missing_since; /* in seconds since 1970, while its file cannot be read; else 0 */
} MwRememberedTab;

/* Keeps a reference to @file, and takes @state. */
MwRememberedTab *mw_remembered_tab_new (GFile *file, MwTabState *state);
void mw_remembered_tab_free (MwRememberedTab *tab);

/* Returns a floating a{sv}. */
GVariant *mw_remembered_tab_to_variant (const MwRememberedTab *tab);
/* Takes that a{sv}, or the (sdddu) of the setting "open-tabs", which earlier releases wrote.
 * Returns NULL if @value names no file. */
MwRememberedTab *mw_remembered_tab_new_from_variant (GVariant *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRememberedTab, mw_remembered_tab_free)
