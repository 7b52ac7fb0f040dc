#pragma once

#include "mw-ink.h"

/* What can be painted in a maze. */

extern const MwInk mw_ink_wall, mw_ink_passage;
extern const MwInk mw_ink_marks[MW_N_ROLES];
extern const MwInk mw_ink_floor, mw_ink_solid, mw_ink_outside;
/* In no palette: it opens solid cells, and leaves outside ones. */
extern const MwInk mw_ink_tunnel;

const MwInk *mw_ink_for_cell (MwCellType type);
