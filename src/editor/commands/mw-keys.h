#pragma once

#include "mw-commands.h"

/* The keys of commands, as the user has chosen them in the setting "keys". */

/* Accelerators, of which the first is the one to show. */
GStrv mw_keys_list (GSettings *settings, const MwCommand *command);
/* Of the first, for a person; or NULL. */
char *mw_keys_dup_label (GSettings *settings, const MwCommand *command);
gboolean mw_keys_are_changed (GSettings *settings, const MwCommand *command);

/* Another command that has @key and can be used at the same time as @command; or NULL. */
const MwCommand *mw_keys_find_conflict (GSettings *settings, const MwCommand *command,
                                        const char *key);
/* Whether the canvas or the toolkit needs it. */
gboolean mw_key_is_reserved (guint key, GdkModifierType modifiers);
/* Takes them from any command in conflict. @keys is empty for none, and NULL for the usual ones. */
void mw_keys_set (GSettings *settings, const MwCommand *command, const char *keys);
