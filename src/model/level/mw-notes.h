/* A note is a text that is pinned to a tile of a level. It is stored as an attribute, such as
 * note1: 12 7 "Too dark%3A add a torch". The game passes over attributes that it does not know, but
 * it obeys a brace or a name with a colon even between quotes. So the text is percent-encoded. */

#pragma once

#include "mw-map.h"
#include "mw-options.h"

#define MW_MAX_NOTES 1000
#define MW_MAX_NOTE_LENGTH 1000 /* in characters */

typedef struct
{
  MwPoint cell;
  char *text;
} MwNote;

/* Each format that can hold notes has this option. */
extern const MwOptionSpec mw_notes_option;

/* Returns whether @attribute is a note. If it is, and @cell is not NULL, this gets its tile. */
gboolean mw_attribute_is_note (const MwAttribute *attribute, MwPoint *cell);

/* Returns whether @attribute means nothing to the game, and nothing to Mazewright either. */
static inline gboolean
mw_attribute_is_foreign (const MwAttribute *attribute)
{
  return !mw_attribute_is_known (attribute->name) && !mw_attribute_is_note (attribute, NULL);
}

/* Returns an MwNote for each note, in the order of the file. */
GArray *mw_level_list_notes (const MwMap *level);
/* Returns the text of the first note on @cell, or NULL. */
char *mw_level_dup_note (const MwMap *level, MwPoint cell);
/* Adds or changes the first note on @cell. An empty @text removes it. */
gboolean mw_level_set_note (MwMap *level, MwPoint cell, const char *text, GError **error);
void mw_level_remove_notes (MwMap *level);

/* Moves each note to the cell that @func returns for it, or else to the nearest one on the map.
 * Without @func, only the notes outside the map move. */
typedef MwPoint (*MwNoteMoveFunc) (MwPoint cell, gconstpointer data);
void mw_level_move_notes (MwMap *level, MwNoteMoveFunc func, gconstpointer data);
