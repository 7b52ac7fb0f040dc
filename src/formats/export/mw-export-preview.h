/* Makes the preview of an export: an image if the format has one, or the start of its text. */

#pragma once

#include "mw-encode.h"

/* This is slow. @target must have options. It adds to @losses what a text cannot hold. */
gboolean mw_export_preview_make (MwExportPreview *preview, const MwMap *map, const MwTarget *target,
                                 GPtrArray *losses, MwProgress *progress, GError **error);
/* Gives @preview a white image, and returns a context in which that has @size, and a small rim. */
cairo_t *mw_export_preview_begin (MwExportPreview *preview, MwVector size);
void mw_export_preview_clear (MwExportPreview *preview);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwExportPreview, mw_export_preview_clear)
