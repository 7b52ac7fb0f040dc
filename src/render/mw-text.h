#pragma once

#include "mw-cairo-helpers.h"

/* Plain text in any script, in the system's sans-serif face and cairo's present colour. */
typedef enum
{
  MW_TEXT_PLAIN = 0,
  MW_TEXT_BOLD = 1 << 0,
  MW_TEXT_CENTERED = 1 << 1,
  MW_TEXT_TWO_LINES = 1 << 2
} MwTextStyle;

/* What does not fit @width ends in an ellipsis. Returns the room that it takes. With a NULL @cr it
 * only measures. */
MwVector mw_text_paint (cairo_t *cr, const char *text, double size, MwTextStyle style,
                        MwVector corner, double width);
/* Whether the installed fonts have all its characters. */
gboolean mw_text_can_be_shown (const char *text);
