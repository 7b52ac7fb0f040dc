/* Asks what an export is for, and then offers only the formats that serve this purpose.
 *
 * Signals:
 *   changed (): the user has chosen another purpose or format.
 */

#pragma once

#include "mw-format.h"

#include <gtk/gtk.h>

#define MW_TYPE_FORMAT_PICKER (mw_format_picker_get_type ())
G_DECLARE_FINAL_TYPE (MwFormatPicker, mw_format_picker, MW, FORMAT_PICKER, GtkBox)

/* Call this once. It starts with the choice that was last remembered in @settings. */
void mw_format_picker_begin (MwFormatPicker *self, MwKind kind, GSettings *settings);
void mw_format_picker_remember (MwFormatPicker *self, GSettings *settings);

const MwFormat *mw_format_picker_get_format (MwFormatPicker *self);
/* Some choices are a format with one option set, as CSV is a grid of tiles with commas. This sets
 * that option in @options. It returns the option's name if the user may not change it, or NULL. */
const char *mw_format_picker_adjust_options (MwFormatPicker *self, MwOptions *options);
