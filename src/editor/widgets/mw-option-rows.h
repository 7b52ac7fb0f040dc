#pragma once

#include "mw-map.h"
#include "mw-options.h"

#include <adwaita.h>

/* Shows a row with a control for each option, and an error message above the rows.
 *
 * Signals:
 *   changed (): The user changed a control. The rows may now be invalid.
 */
#define MW_TYPE_OPTION_ROWS (mw_option_rows_get_type ())
G_DECLARE_FINAL_TYPE (MwOptionRows, mw_option_rows, MW, OPTION_ROWS, AdwBin)

/* Returns rows for a question. Without a @width they would be measured as if they wrapped at every
 * letter. */
MwOptionRows *mw_option_rows_new (const MwOptions *options, int width);
/* Shows a copy of @options. */
void mw_option_rows_set_options (MwOptionRows *self, const MwOptions *options);
/* These hide rows until other options are set. */
void mw_option_rows_hide (MwOptionRows *self, const char *name);
void mw_option_rows_limit_to_kind (MwOptionRows *self, MwKind kind);
/* Puts @row below that of the option @name, if there is one. */
void mw_option_rows_insert (MwOptionRows *self, const char *name, GtkWidget *row);
/* Sets the value as if the user had typed it. */
void mw_option_rows_set_integer (MwOptionRows *self, const char *name, int value);

/* An option whose row is invalid keeps its last valid value. */
const MwOptions *mw_option_rows_get_options (MwOptionRows *self);
gboolean mw_option_rows_are_valid (MwOptionRows *self);
/* Shows an error that belongs to no single row, until the next change. */
void mw_option_rows_show_error (MwOptionRows *self, const GError *error);
