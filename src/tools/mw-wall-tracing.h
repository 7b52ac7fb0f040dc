#pragma once

#include "mw-stroke.h"

/* How a hand that is never quite on the grid draws walls along it. */

MwPoint mw_nearest_post (MwVector position);
/* Carries @stroke on to its present position. FALSE, with nothing drawn, while it is a click. */
gboolean mw_trace_walls (MwStroke *stroke);
