#include "mw-journal.h"

/* The largest map has 2^24 cells, so an index and a value fit one word. */
G_STATIC_ASSERT (MW_MAX_MAZE_SIDE *MW_MAX_MAZE_SIDE <= 1 << 24);
#define PACK(index, value) ((guint32) (index) << 8 | (value))

/* A record holds either a list of single cells or a whole grid. */
typedef struct
{
  GArray *cells;
  guint8 *grid;
  int width, height;
  MwPoint shift; /* what swapping this in does to the content */
} Record;

struct _MwJournal
{
  GArray *records;
  MwProperties properties; /* those that the next swap gives the map */
  gboolean undone;

  MwChange pending;      /* what was touched since mw_journal_take_change() */
  MwProperties reported; /* those that the map had at that call */
};

static void
record_clear (gpointer data)
{
  Record *record = data;

  g_clear_pointer (&record->cells, g_array_unref);
  g_free (record->grid);
}

MwJournal *
mw_journal_new (const MwMap *map)
{
  MwJournal *journal = g_new0 (MwJournal, 1);

  journal->records = g_array_new (FALSE, FALSE, sizeof (Record));
  g_array_set_clear_func (journal->records, record_clear);
  journal->properties = mw_properties_copy (&map->properties);
  journal->reported = mw_properties_copy (&map->properties);
  return journal;
}

void
mw_journal_free (MwJournal *journal)
{
  g_array_unref (journal->records);
  mw_properties_clear (&journal->properties);
  mw_properties_clear (&journal->reported);
  g_free (journal);
}

static Record *
record_at (const MwJournal *journal, guint index)
{
  return &g_array_index (journal->records, Record, index);
}

static void
touch_cell (MwJournal *journal, MwPoint cell)
{
  if (!mw_rect_contains (journal->pending.area, cell))
    journal->pending.area = mw_rect_union (journal->pending.area, mw_rect_between (cell, cell));
}

static void
touch_grid (MwJournal *journal, MwPoint shift)
{
  journal->pending.regridded = TRUE;
  journal->pending.shift = mw_point_add (journal->pending.shift, shift);
}

void
mw_journal_record_cell (MwJournal *journal, const MwMap *map, MwPoint cell)
{
  guint32 packed = PACK (mw_map_index (map, cell), mw_map_get (map, cell));

  if (journal->records->len == 0 || record_at (journal, journal->records->len - 1)->cells == NULL)
    {
      Record record = { .cells = g_array_new (FALSE, FALSE, sizeof packed) };

      g_array_append_val (journal->records, record);
    }

  g_array_append_val (record_at (journal, journal->records->len - 1)->cells, packed);
  touch_cell (journal, cell);
}

void
mw_journal_record_grid (MwJournal *journal, MwMap *map, MwPoint shift)
{
  Record record = {
    NULL, g_steal_pointer (&map->cells), map->width, map->height, { -shift.x, -shift.y }
  };

  g_array_append_val (journal->records, record);
  touch_grid (journal, shift);
}

static void
swap_cells (MwJournal *journal, GArray *cells, MwMap *map)
{
  for (guint i = 0; i < cells->len; i++)
    {
      guint32 *packed = &g_array_index (cells, guint32, journal->undone ? i : cells->len - 1 - i);
      guint index = *packed >> 8;
      guint8 current = map->cells[index];

      map->cells[index] = *packed & 0xff;
      *packed = PACK (index, current);
      touch_cell (journal, mw_map_point (map, index));
    }
}

static void
swap_grid (MwJournal *journal, Record *record, MwMap *map)
{
  Record current = {
    NULL, map->cells, map->width, map->height, { -record->shift.x, -record->shift.y }
  };

  map->cells = record->grid;
  map->width = record->width;
  map->height = record->height;
  touch_grid (journal, record->shift);
  *record = current;
}

MwProperties *
mw_journal_get_properties (MwJournal *journal)
{
  return &journal->properties;
}

void
mw_journal_swap (MwJournal *journal, MwMap *map)
{
  MwProperties current = map->properties;
  guint count = journal->records->len;

  for (guint i = 0; i < count; i++)
    {
      Record *record = record_at (journal, journal->undone ? i : count - 1 - i);

      if (record->cells != NULL)
        swap_cells (journal, record->cells, map);
      else
        swap_grid (journal, record, map);
    }

  map->properties = journal->properties;
  journal->properties = current;
  journal->undone = !journal->undone;
}

void
mw_journal_rewind (MwJournal *journal, MwMap *map)
{
  mw_journal_swap (journal, map);
  journal->undone = FALSE;
  g_array_set_size (journal->records, 0);
  mw_properties_clear (&journal->properties);
  journal->properties = mw_properties_copy (&map->properties);
}

/* Each cell's first record holds its value from before the transaction. */
static gboolean
cells_cancel_out (const GArray *cells, const MwMap *map)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < cells->len; i++)
    {
      guint32 packed = g_array_index (cells, guint32, i);

      if (g_hash_table_add (seen, GUINT_TO_POINTER (packed >> 8))
          && map->cells[packed >> 8] != (packed & 0xff))
        return FALSE;
    }

  return TRUE;
}

gboolean
mw_journal_is_no_op (MwJournal *journal, MwMap *map)
{
  if (!mw_properties_equal (&journal->properties, &map->properties))
    return FALSE;
  if (journal->records->len == 0)
    return TRUE;

  const Record *first = record_at (journal, 0);

  if (journal->records->len == 1 && first->cells != NULL)
    return cells_cancel_out (first->cells, map);
  if (first->cells == NULL)
    return first->width == map->width && first->height == map->height
           && memcmp (first->grid, map->cells, mw_map_area (map)) == 0;

  g_autoptr (MwMap) after = mw_map_copy (map);

  mw_journal_swap (journal, map);
  gboolean unchanged = mw_map_equal (map, after);
  mw_journal_swap (journal, map);

  return unchanged;
}

MwChange
mw_journal_take_change (MwJournal *journal, const MwMap *map)
{
  MwChange change = journal->pending;

  if (change.regridded)
    change.area = mw_map_bounds (map);
  change.properties = !mw_properties_equal (&journal->reported, &map->properties);

  journal->pending = (MwChange){ 0 };
  mw_properties_clear (&journal->reported);
  journal->reported = mw_properties_copy (&map->properties);
  return change;
}

gsize
mw_journal_get_size (const MwJournal *journal)
{
  gsize size = sizeof *journal;

  for (guint i = 0; i < journal->records->len; i++)
    {
      const Record *record = record_at (journal, i);

      size += record->cells != NULL ? record->cells->len * sizeof (guint32)
                                    : (gsize) record->width * record->height;
    }

  return size;
}
