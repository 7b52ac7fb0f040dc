#pragma once

#include "mw-format.h"

typedef enum
{
  MW_FIDELITY_NONE,        /* it reads as another map, or not at all */
  MW_FIDELITY_IMPORT_ONLY, /* it reads as drawn only if the reader is told how */
  MW_FIDELITY_WALLS,       /* only a maze's marks, holes or types of cell differ */
  MW_FIDELITY_WHOLE
} MwFidelity;

/* Opens @bytes as a user would, by their name and their content. Unless the result is
 * MW_FIDELITY_WHOLE, it adds at least one note to the losses of @writing. */
MwFidelity mw_read_back (const MwWriting *writing, GBytes *bytes);
