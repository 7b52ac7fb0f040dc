/* The level chooser lists the other levels in the maps folder of a session's file. */

#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

/* Gives @button its popover, and borrows @session. Choosing a level activates the action
 * attribute.set-next-map with the level's path, in the form that nextMapName takes. */
void mw_level_chooser_attach (GtkMenuButton *button, MwSession *session);
