/* A mark picture stands at a maze's start or end. As the value of an option, it is the name of a
 * built-in drawing, or a PNG in a data URI, so that whatever stores the options holds it too. */

#pragma once

#include "mw-cairo-helpers.h"

#define MW_MARK_PICTURE_PREFIX "data:image/png;base64,"
/* This is over 500 pixels an inch at the largest size that a mark has on paper. */
#define MW_MARK_PICTURE_SIDE 400

typedef struct _MwMarkPicture MwMarkPicture;

/* Returns NULL if @value is no picture. The result never changes, so threads can share it. */
MwMarkPicture *mw_mark_picture_new (const char *value);
void mw_mark_picture_free (MwMarkPicture *picture);
/* Paints it into the unit square. */
void mw_mark_picture_paint (const MwMarkPicture *picture, cairo_t *cr);

/* Returns the value for @image, which has at most MW_MARK_PICTURE_SIDE pixels a side. */
char *mw_mark_picture_encode (cairo_surface_t *image);
gboolean mw_mark_picture_check (const char *value, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwMarkPicture, mw_mark_picture_free)
