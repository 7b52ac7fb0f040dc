#pragma once

#include "mw-session.h"

#include <adwaita.h>

/* A button that lists the levels in a document's maps folder.
 *
 * Signals:
 *   chosen (const char *): the path of one, as nextMapName wants it.
 */
#define MW_TYPE_LEVEL_CHOOSER (mw_level_chooser_get_type ())
G_DECLARE_FINAL_TYPE (MwLevelChooser, mw_level_chooser, MW, LEVEL_CHOOSER, AdwBin)

void mw_level_chooser_set_session (MwLevelChooser *self, MwSession *session);
