#pragma once

#include "mw-format.h"

#include <gtk/gtk.h>

typedef void (*MwFileChosen) (GFile *file, gpointer data);

/* Each starts in the folder of @beside; without one, beside the file last chosen in @parent, a
 * window. The chooser is cancelled if that goes. */

/* Calls @chosen once for each file. */
void mw_choose_files_to_open (gpointer parent, GFile *beside, MwFileChosen chosen, gpointer data);
/* These call @chosen unless the user cancels. */
void mw_choose_file (gpointer parent, const char *title, MwFileChosen chosen, gpointer data);
void mw_choose_folder (gpointer parent, const char *title, MwFileChosen chosen, gpointer data);
/* Suggests @name with @extension. Calls @chosen once, with NULL if cancelled. */
void mw_choose_file_to_save (gpointer parent, const char *title, GFile *beside, const char *name,
                             const char *extension, MwFileChosen chosen, gpointer data);
