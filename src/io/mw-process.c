#include "mw-process.h"

#include "mw-config.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

void
mw_process_init (void)
{
  /* A program that is not installed has its catalogues in the build folder. */
  const char *catalogues = g_getenv ("MAZEWRIGHT_LOCALEDIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, catalogues != NULL ? catalogues : MW_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* A file size limit must fail the save, not end the program. */
  signal (SIGXFSZ, SIG_IGN);
}
