#pragma once

#include "mw-commands.h"

/* Looks up and changes the keys of commands, which the setting "keys" can override. */

/* Returns the command's accelerators. The first is the one to show. */
GStrv mw_keys_list (GSettings *settings, const MwCommand *command);
/* Returns the first accelerator in the form that a person reads, or NULL. */
char *mw_keys_dup_label (GSettings *settings, const MwCommand *command);
/* Does the same for the two keys that choose @ink, one after the other. */
char *mw_keys_dup_ink_label (GSettings *settings, const MwKindTools *tools, const MwInk *ink);
gboolean mw_keys_are_changed (GSettings *settings, const MwCommand *command);

/* Returns another command that has @key and can be used at the same time as @command, or NULL. */
const MwCommand *mw_keys_find_conflict (GSettings *settings, const MwCommand *command,
                                        const char *key);
/* Returns whether the canvas or the toolkit needs this key for itself. */
gboolean mw_key_is_reserved (guint key, GdkModifierType modifiers);
/* Takes @keys from any conflicting command. An empty string means none, and NULL the defaults. */
void mw_keys_set (GSettings *settings, const MwCommand *command, const char *keys);
