#pragma once

#include "mw-format.h"

typedef enum
{
  MW_FIDELITY_NONE,        /* It reads as another map, or not at all. */
  MW_FIDELITY_IMPORT_ONLY, /* It reads as drawn only with import options. */
  MW_FIDELITY_WALLS,       /* Only a maze's marks, holes or cell types differ. */
  MW_FIDELITY_WHOLE
} MwFidelity;

/* Opens @bytes as a user would, by their name and their content. Unless the result is
 * MW_FIDELITY_WHOLE, it adds at least one warning to the losses of @writing. */
MwFidelity mw_read_back (const MwWriting *writing, GBytes *bytes);
