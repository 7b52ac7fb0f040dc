#pragma once

#include "mw-encode.h"

#include <gtk/gtk.h>

/* @format is NULL if the user cancelled; @options is NULL if there was nothing to ask. */
typedef void (*MwFormatChosen) (const MwFormat *format, const MwOptions *options, gpointer data);

/* Asks for a format and its options, starting from @present. With one format it asks nothing. */
void mw_save_dialog_run (GtkWindow *parent, MwKind kind, const MwTarget *present,
                         MwFormatChosen chosen, gpointer data);
