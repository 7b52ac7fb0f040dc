#include "mw-memory.h"

#include <sys/mman.h>

#define HUGE_PAGE ((gsize) 2 << 20)

static void
prefer_huge_pages (char *memory, gsize size)
{
#ifdef MADV_HUGEPAGE
  gsize skipped = -(guintptr) memory % HUGE_PAGE;

  if (size >= skipped + HUGE_PAGE)
    madvise (memory + skipped, (size - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif
}

gpointer
mw_malloc_cells (gsize size)
{
  char *memory = g_malloc (size);

  prefer_huge_pages (memory, size);
  return memory;
}

void
mw_string_reserve (GString *text, gsize more)
{
  gsize length = text->len;

  g_string_truncate (g_string_set_size (text, length + more), length);
  prefer_huge_pages (text->str, text->allocated_len);
}
