#pragma once

#include "mw-format.h"

/* A level's link is its nextMapName attribute. Here a link is a path from the maps folder, in the
 * form that mw_maps_folder_list() gives, or NULL if the level leads back to the menu. Attributes
 * may be NULL, as they are in a level without an attribute block. */

char *mw_link_dup_path (const MwAttributes *attributes);
/* Returns the link in a file, which is read as a level whatever it holds, as the game does. If
 * @bytes is NULL, this returns NULL without an error. */
char *mw_link_read (GBytes *bytes, GError **error);
/* Sets the link to @path, which must have passed mw_level_check_text(). A link that means the same
 * keeps its spelling. */
void mw_link_set (MwProperties *properties, const char *path);
/* Makes the link exactly that of @source: the same spelling, or no attribute at all. */
void mw_link_copy (MwProperties *properties, const MwAttributes *source);
gboolean mw_link_is_spelled_alike (const MwAttributes *a, const MwAttributes *b);

/* Fails for a level that starts with ground, because the game would misread it once it has an
 * attribute block. */
gboolean mw_link_check_can_be_added (const MwMap *level, GError **error);
/* Returns the file of @source_file with the link @path. No other byte changes. */
GBytes *mw_link_rewrite (MwSourceFile *source_file, const char *path, GError **error);
/* Returns the file of @source_file with the link of @earlier, an earlier version of that file. */
GBytes *mw_link_restore (MwSourceFile *source_file, MwSourceFile *earlier, GError **error);
/* Returns whether saving the level of @source_file in the style of @style gives the same bytes. */
gboolean mw_link_matches_style (MwSourceFile *source_file, MwSourceFile *style);
