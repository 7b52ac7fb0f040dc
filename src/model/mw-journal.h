#pragma once

#include "mw-map.h"

/* A journal holds what one transaction overwrote. Undo and redo both swap it with the map. */

/* Describes what an edit, an undo or a redo touched. */
typedef struct
{
  MwRect area;         /* the cells that may differ */
  gboolean properties; /* whether the map's properties differ */
  gboolean regridded;  /* whether the grid was exchanged, perhaps for one of another size */
  MwPoint shift;       /* how far that moved the content */
} MwChange;

MwJournal *mw_journal_new (const MwMap *map);
void mw_journal_free (MwJournal *journal);

/* Call these before the change. The second takes the map's cells. */
void mw_journal_record_cell (MwJournal *journal, const MwMap *map, MwPoint cell);
void mw_journal_record_grid (MwJournal *journal, MwMap *map, MwPoint shift);

/* Returns the properties that the next swap gives the map. */
MwProperties *mw_journal_get_properties (MwJournal *journal);

void mw_journal_swap (MwJournal *journal, MwMap *map);
/* Puts the map back as it was and forgets the records. */
void mw_journal_rewind (MwJournal *journal, MwMap *map);
/* Returns whether the changes cancel out. */
gboolean mw_journal_is_no_op (MwJournal *journal, MwMap *map);

/* Returns what was touched since the last call. */
MwChange mw_journal_take_change (MwJournal *journal, const MwMap *map);
gsize mw_journal_get_size (const MwJournal *journal);
