#pragma once

#include "mw-map.h"
#include "mw-options.h"

#include <adwaita.h>

/* A row for each of some options, and above them what is wrong.
 *
 * Signals:
 *   changed (): the user typed or switched something, rightly or wrongly.
 */
#define MW_TYPE_OPTION_ROWS (mw_option_rows_get_type ())
G_DECLARE_FINAL_TYPE (MwOptionRows, mw_option_rows, MW, OPTION_ROWS, AdwBin)

/* Shows a copy of @options. */
void mw_option_rows_set_options (MwOptionRows *self, const MwOptions *options);
/* These last until other options are set. */
void mw_option_rows_hide (MwOptionRows *self, const char *name);
void mw_option_rows_limit_to_kind (MwOptionRows *self, MwKind kind);
/* Puts @row below that of the option @name, if there is one. */
void mw_option_rows_insert (MwOptionRows *self, const char *name, GtkWidget *row);
/* As if the user had typed it. */
void mw_option_rows_set_integer (MwOptionRows *self, const char *name, int value);

/* A row that is wrong counts with its last right value. */
const MwOptions *mw_option_rows_get_options (MwOptionRows *self);
gboolean mw_option_rows_are_valid (MwOptionRows *self);
/* For a fault that no single row has. It goes at the next change. */
void mw_option_rows_show_error (MwOptionRows *self, const GError *error);
