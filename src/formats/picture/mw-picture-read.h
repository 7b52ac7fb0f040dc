#pragma once

#include "mw-format.h"

/* These are the import options "cells" and "crop". */
extern const MwOptionSpec *const mw_picture_read_options[];

/* Reads the maze in a picture of any type. */
gboolean mw_picture_read (MwSourceFile *source, MwProgress *progress, GError **error);
