#include "mw-cli.h"
#include "mw-process.h"

int
main (int argc, char **argv)
{
  mw_process_init ();
  mw_process_fail_without_memory ("mazewright-cli");
  return mw_cli_run (argc, argv);
}
