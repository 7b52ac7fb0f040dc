#include "mw-cli.h"
#include "mw-process.h"

int
main (int argc, char **argv)
{
  mw_process_init ();
  return mw_cli_run (argc, argv);
}
