#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

/* Asks whether a maze's solution is wanted, which goes on a second page, and shows the print
 * dialog. The pages are drawn as a long edit that changes nothing. */
void mw_print (GtkWindow *window, MwSession *session, const MwOptions *options);
