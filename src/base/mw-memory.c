#include "mw-memory.h"

#include <sys/mman.h>

#define HUGE_PAGE ((gsize) 2 << 20)

gpointer
mw_malloc_cells (gsize size)
{
  char *memory = g_malloc (size);

#ifdef MADV_HUGEPAGE
  gsize skipped = -(guintptr) memory % HUGE_PAGE;

  if (size >= skipped + HUGE_PAGE)
    madvise (memory + skipped, (size - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif

  return memory;
}
