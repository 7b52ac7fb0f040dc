#pragma once

#include "mw-format.h"
#include "mw-recipe.h"

/* This table holds what the command line must know about each kind of map. */
typedef struct
{
  const char *plural;             /* untranslated, for the end of a sentence */
  const MwFormat *default_format; /* what gen writes unless another format is chosen */
  const MwGenerator *regenerator; /* the default of regenerate, or NULL for that of gen */
  gboolean has_shape;             /* Its generators take an outline, as from --mask. */
} MwCliKind;

extern const MwCliKind mw_cli_kinds[MW_N_KINDS];
