#pragma once

#include "mw-file-write.h"

#include <gtk/gtk.h>

typedef void (*MwFileChosen) (GFile *file, gpointer data);

/* Each starts in the folder of @beside; without one, beside the file last chosen in @parent, a
 * window. The chooser is cancelled if that goes. */

/* Calls @chosen once for each file. */
void mw_choose_files_to_open (gpointer parent, GFile *beside, MwFileChosen chosen, gpointer data);
/* These call @chosen unless the user cancels. */
void mw_choose_file (gpointer parent, const char *title, MwFileChosen chosen, gpointer data);
void mw_choose_folder (gpointer parent, const char *title, MwFileChosen chosen, gpointer data);

/* Suggests @name with @extension, and adds that to a typed name that has none. */
void mw_choose_file_to_save_async (GtkWindow *parent, const char *title, GFile *beside,
                                   const char *name, const char *extension,
                                   GAsyncReadyCallback callback, gpointer data);
/* Returns NULL if the user cancelled. The chooser asks only about replacing the name as typed, so
 * @right is MW_RIGHT_NONE if an extension was added, and otherwise MW_RIGHT_NAMED. */
GFile *mw_choose_file_to_save_finish (GAsyncResult *result, MwRight *right);

void mw_choose_folder_to_save_async (GtkWindow *parent, const char *title,
                                     GAsyncReadyCallback callback, gpointer data);
/* Returns NULL if the user cancelled. */
GFile *mw_choose_folder_to_save_finish (GAsyncResult *result);
