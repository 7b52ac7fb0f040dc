#pragma once

#include "mw-geometry.h"

#include <gtk/gtk.h>

/* Shows and sets a direction on the map.
 *
 * Signals:
 *   grabbed (): A drag or a key press begins.
 *   turned (const MwVector *): The user asks for this direction.
 */
#define MW_TYPE_DIAL (mw_dial_get_type ())
G_DECLARE_FINAL_TYPE (MwDial, mw_dial, MW, DIAL, GtkWidget)

/* The needle points to @intended; a fainter one shows @actual where that differs. */
void mw_dial_set_facings (MwDial *self, MwVector intended, MwVector actual);
