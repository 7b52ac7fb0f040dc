#include "fuzz-check.h"

#include <signal.h>

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

/* GLib traps at a critical, but the fuzzer keeps the input only of an abort. */
static void
on_trap (int number)
{
  abort ();
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  signal (SIGTRAP, on_trap);
  fuzz_check (g_getenv ("MW_READER"), bytes);
  return 0;
}
