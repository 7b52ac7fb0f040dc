/* File choosers over the window that holds the widget @parent. Each starts in the folder of
 * @beside, or else beside the file that was last chosen in that window. The result is NULL or empty
 * if the user cancelled or the window was destroyed. */

#pragma once

#include "mw-file-write.h"

#include <gtk/gtk.h>

/* Lets the user choose several maps. */
void mw_choose_maps_async (gpointer parent, GFile *beside, GAsyncReadyCallback callback,
                           gpointer data);
/* Returns an array of GFile, which is empty if the user chose nothing. */
GPtrArray *mw_choose_maps_finish (GAsyncResult *result);

void mw_choose_file_async (gpointer parent, const char *title, GAsyncReadyCallback callback,
                           gpointer data);
void mw_choose_picture_async (gpointer parent, GAsyncReadyCallback callback, gpointer data);
void mw_choose_folder_async (gpointer parent, const char *title, GAsyncReadyCallback callback,
                             gpointer data);
/* Returns the file or the folder. */
GFile *mw_choose_file_finish (GAsyncResult *result);

typedef struct
{
  const char *label;     /* translated */
  const char *extension; /* with the dot */
} MwFileType;

/* Suggests @name with @extension, and adds @extension to a typed name that has none. */
void mw_choose_file_to_save_async (gpointer parent, const char *title, GFile *beside,
                                   const char *name, const char *extension,
                                   GAsyncReadyCallback callback, gpointer data);
/* Does the same with the extension of the type that the user chooses, which starts as the first. */
void mw_choose_file_and_type_async (gpointer parent, const char *title, GFile *beside,
                                    const char *name, const MwFileType *types, guint count,
                                    GAsyncReadyCallback callback, gpointer data);
/* Returns the index of that type. */
guint mw_choose_file_get_type_index (GAsyncResult *result);
/* The chooser asks only about replacing the name as it was typed, so @right is MW_RIGHT_NONE if an
 * extension was added or changed, and otherwise MW_RIGHT_NAMED. */
GFile *mw_choose_file_to_save_finish (GAsyncResult *result, MwOverwriteRight *right);
