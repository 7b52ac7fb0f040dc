/* A picture is a decoded image file. It never changes, so threads can share it. */

#pragma once

#include "mw-geometry.h"
#include "mw-progress.h"

#include <cairo.h>

typedef struct _MwPicture MwPicture;

/* Returns whether @bytes start like an image file. */
gboolean mw_picture_recognize (GBytes *bytes);
/* Returns a name such as "jpeg", or NULL if @bytes are no image file. */
const char *mw_picture_get_type_name (GBytes *bytes);
/* A picture past the size limit is refused before it is decoded. */
MwPicture *mw_picture_decode (GBytes *bytes, MwProgress *progress, GError **error);
/* Returns the part of @picture in @area, or NULL if @area is not inside it. For an SVG, @area is in
 * the units of its width and height. */
MwPicture *mw_picture_crop (const MwPicture *picture, MwRect area, GError **error);
MwPicture *mw_picture_ref (MwPicture *picture);
void mw_picture_unref (MwPicture *picture);

MwPoint mw_picture_get_size (const MwPicture *picture);
/* Returns the picture as it looks on white, scaled down to at most @max_side pixels a side. */
cairo_surface_t *mw_picture_make_surface (const MwPicture *picture, int max_side);
/* Returns an image file as the value of an option for a maze's start or end picture. */
char *mw_picture_read_mark (GBytes *bytes, MwProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPicture, mw_picture_unref)
