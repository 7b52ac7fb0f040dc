#pragma once

#include "mw-stroke.h"

/* How a hand that is never quite on the grid draws walls along it. */

/* Zeroed at the press. */
typedef struct
{
  gboolean under_way; /* it is no click */
  MwPoint post;       /* that the line has reached */
} MwTrace;

MwPoint mw_nearest_post (MwVector position);
/* Carries @stroke on to its present position. FALSE, with nothing drawn, while it is a click. */
gboolean mw_trace_walls (MwStroke *stroke, MwTrace *trace);
