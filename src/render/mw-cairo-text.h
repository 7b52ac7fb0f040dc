/* Paints text in any script with Pango, in the system's sans-serif face and the current colour. */

#pragma once

#include "mw-cairo-helpers.h"

typedef enum
{
  MW_TEXT_PLAIN = 0,
  MW_TEXT_BOLD = 1 << 0,
  MW_TEXT_CENTERED = 1 << 1,
  MW_TEXT_TWO_LINES = 1 << 2
} MwTextStyle;

/* Text that does not fit @width ends in an ellipsis. Returns the size that it takes. If @cr is
 * NULL, it only measures. */
MwVector mw_cairo_text (cairo_t *cr, const char *text, double size, MwTextStyle style,
                        MwVector corner, double width);
/* Returns whether the installed fonts have all the characters of @text. */
gboolean mw_cairo_can_show_text (const char *text);
