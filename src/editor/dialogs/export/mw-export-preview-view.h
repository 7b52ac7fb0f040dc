#pragma once

#include <adwaita.h>

/* Shows what an exported file will look like, as a picture or as text, or why it cannot be made. */
#define MW_TYPE_EXPORT_PREVIEW_VIEW (mw_export_preview_view_get_type ())
G_DECLARE_FINAL_TYPE (MwExportPreviewView, mw_export_preview_view, MW, EXPORT_PREVIEW_VIEW, AdwBin)

/* Takes @image. */
void mw_export_preview_view_show_image (MwExportPreviewView *self, cairo_surface_t *image);
void mw_export_preview_view_show_text (MwExportPreviewView *self, const char *text);
void mw_export_preview_view_show_error (MwExportPreviewView *self, const GError *error);
/* Lists @warnings, which may be empty, below the preview until something else is shown. */
void mw_export_preview_view_add_warnings (MwExportPreviewView *self, GPtrArray *warnings);
/* Dims the preview until something else is shown. */
void mw_export_preview_view_dim (MwExportPreviewView *self);
