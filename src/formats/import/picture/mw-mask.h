#pragma once

#include "mw-shape.h"

/* Reads the shape for a maze: the dark pixels of a PNG, or all but the spaces of a text. */
MwMap *mw_mask_read (GBytes *bytes, GError **error);
