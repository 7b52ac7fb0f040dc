#pragma once

#include "mw-shape.h"

/* Reads the shape for a maze: the silhouette in a picture, or all but the spaces of a text. */
MwMap *mw_mask_read (GBytes *bytes, GError **error);
