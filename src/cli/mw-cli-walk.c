#include "mw-cli.h"
#include "mw-strings.h"
#include "mw-walk.h"

#include <glib/gi18n.h>

static char *from;

static const GOptionEntry flags[] = {
  { "from", 0, 0, G_OPTION_ARG_FILENAME, &from, N_ ("Where to begin; otherwise at the start"),
    "X,Y" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
find_origin (const MwMap *maze, MwPoint *origin, GError **error)
{
  *origin = mw_maze_get_mark (maze, MW_START).cell;

  if (from == NULL)
    return mw_maze_get_mark (maze, MW_START).type != MW_MARK_NONE
           || mw_fail (error, MW_ERROR_INPUT, _ ("The maze has no start; give one with --from"));

  return (mw_pair_parse (from, ",", &origin->x, &origin->y) && mw_maze_is_open (maze, *origin))
         || mw_fail (error, MW_ERROR_OPTION,
                     _ ("from: “%s” is not an open cell of a maze of %d × %d"), from, maze->width,
                     maze->height);
}

static MwExit
run (MwCli *cli)
{
  g_autoptr (GError) error = NULL;
  g_auto (MwWalk) walk = { 0 };
  MwPoint origin;

  if (!find_origin (cli->source->map, &origin, &error)
      || !mw_walk_init (&walk, cli->source->map, origin, cli->arguments[1], &error))
    return mw_cli_fail (cli->arguments[0], error);

  return mw_cli_print ("%d,%d\n", walk.cell.x, walk.cell.y);
}

const MwCliCommand mw_command_walk = {
  .name = "walk",
  .usage = N_ ("FILE MOVES"),
  .summary = N_ ("Print the cell that moves such as SSEE lead to"),
  .run = run,
  .n_arguments = { 2, 2 },
  .kinds = MW_MAZES,
  .features = MW_CLI_LOADS,
  .flags = flags,
};
