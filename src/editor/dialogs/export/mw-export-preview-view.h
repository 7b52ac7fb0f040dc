#pragma once

#include "mw-format.h"

#include <adwaita.h>

/* Shows what an exported file will look like, as a picture or as text, or why it cannot be made. */
#define MW_TYPE_EXPORT_PREVIEW_VIEW (mw_export_preview_view_get_type ())
G_DECLARE_FINAL_TYPE (MwExportPreviewView, mw_export_preview_view, MW, EXPORT_PREVIEW_VIEW, AdwBin)

/* Shows the image of @preview, which it takes, or else its text, and any @warnings below that. If
 * @error is set, it is shown in place of @preview. @warnings may be NULL. */
void mw_export_preview_view_show (MwExportPreviewView *self, MwExportPreview *preview,
                                  GPtrArray *warnings, const GError *error);
/* Dims the preview until something else is shown. */
void mw_export_preview_view_dim (MwExportPreviewView *self);
