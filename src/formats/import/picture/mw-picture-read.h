#pragma once

#include "mw-format.h"

/* These are the import options "cells" and "crop". */
extern const MwOptionSpec *const mw_picture_read_options[];

/* Reads the maze in a picture of any type. It fails with MW_ERROR_AMBIGUOUS if tracing may help. */
gboolean mw_picture_read (MwSourceFile *source, MwProgress *progress, GError **error);
