#pragma once

#include "mw-format.h"

typedef enum
{
  MW_FIDELITY_NONE,  /* it reads as another map, or not at all */
  MW_FIDELITY_WALLS, /* only a maze's marks, holes or types of cell differ */
  MW_FIDELITY_WHOLE
} MwFidelity;

/* Reading a file back tells what it loses more surely than any rule could. Adds to the losses of
 * @writing. */
MwFidelity mw_read_back (const MwWriting *writing, GBytes *bytes);
