#pragma once

#include <glib.h>
#include <string.h>

/* Works like g_malloc(), for an array with an entry per cell. A large array gets huge pages where
 * the system has them, which makes filling it and random access several times faster. */
gpointer mw_malloc_cells (gsize size) G_GNUC_MALLOC G_GNUC_ALLOC_SIZE (1);

/* Makes room for @more bytes in the same way, which also spares copying them. */
void mw_string_reserve (GString *text, gsize more);

static inline gpointer
mw_malloc_cells_filled (gsize size, guint8 byte)
{
  return memset (mw_malloc_cells (size), byte, size);
}
