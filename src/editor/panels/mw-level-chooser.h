/* This button lists the other levels in the maps folder of a session's file.
 *
 * Signals:
 *   chosen (const char *): the user has chosen a level. The path has the form of nextMapName.
 */

#pragma once

#include "mw-session.h"

#include <adwaita.h>

#define MW_TYPE_LEVEL_CHOOSER (mw_level_chooser_get_type ())
G_DECLARE_FINAL_TYPE (MwLevelChooser, mw_level_chooser, MW, LEVEL_CHOOSER, AdwBin)

void mw_level_chooser_set_session (MwLevelChooser *self, MwSession *session);
