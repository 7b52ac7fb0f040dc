#include "mw-cli.h"
#include "mw-maze-route.h"

#include <glib/gi18n.h>

static MwExit
run (MwCli *cli)
{
  const MwMap *maze = cli->source->map;
  const char *path = cli->arguments[0];
  g_autofree char *route = mw_maze_solve (maze);

  if (route != NULL)
    return mw_cli_print ("%s\n", route);
  if (mw_maze_get_mark (maze, MW_START).type == MW_MARK_NONE)
    return mw_cli_fail_with (path, MW_ERROR_INPUT, _ ("The maze has no start"));
  if (mw_maze_get_mark (maze, MW_END).type == MW_MARK_NONE)
    return mw_cli_fail_with (path, MW_ERROR_INPUT, _ ("The maze has no end"));

  return mw_cli_fail_with (path, MW_ERROR_INPUT, _ ("There is no way from the start to the end"));
}

const MwCliCommand mw_command_solve = {
  .name = "solve",
  .usage = N_ ("FILE"),
  .summary = N_ ("Print a shortest route through a maze, such as SEENE"),
  .run = run,
  .n_arguments = { 1, 1 },
  .kinds = MW_MAZES,
  .features = MW_CLI_LOADS,
};
