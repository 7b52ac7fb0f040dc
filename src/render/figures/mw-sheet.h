#pragma once

#include "mw-options.h"
#include "mw-paint.h"

/* A map as it is exported and printed: whole, at a set size, without the editor's trimmings. */
typedef struct _MwSheet MwSheet;

#define MW_MAX_SHEET_COLORS 5

extern const MwOptionSpec *const mw_sheet_options[];

/* @map and @progress must outlive it. NULL only when cancelled. */
MwSheet *mw_sheet_new (const MwMap *map, const MwOptions *options, MwProgress *progress,
                       GError **error);
void mw_sheet_free (MwSheet *sheet);

/* Whether the options ask for the view from inside, which is pixels by nature. */
gboolean mw_sheet_is_photo (const MwSheet *sheet);
/* In pixels. */
MwPoint mw_sheet_get_size (const MwSheet *sheet);
/* All colours of a maze's sheet, the background first. Returns how many. */
int mw_sheet_list_colors (const MwSheet *sheet, MwColor colors[MW_MAX_SHEET_COLORS]);
/* Paints what the clip leaves. With a @cache it may paint pixels. */
void mw_sheet_paint (const MwSheet *sheet, cairo_t *cr, MwPaintCache *cache);
/* As large as fits, in the middle. */
void mw_sheet_paint_fitted (const MwSheet *sheet, cairo_t *cr, double width, double height);

/* An ARGB image that is at most @side pixels a side, however large the sheet. */
cairo_surface_t *mw_sheet_make_thumbnail (const MwSheet *sheet, int side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSheet, mw_sheet_free)
