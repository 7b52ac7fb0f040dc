#include "mw-cli-input.h"
#include "mw-cli-io.h"
#include "mw-maze-route.h"

#include <glib/gi18n.h>

static MwExit
run (GOptionContext *context, GStrv *arguments)
{
  g_auto (MwCliInput) input = { 0 };
  g_autoptr (GError) error = NULL;

  if (!mw_cli_input_parse (&input, context, arguments, 1, 1, &error))
    return mw_cli_fail (NULL, error);

  const char *path = (*arguments)[1];
  g_autoptr (MwOriginal) original = mw_cli_load_maze (&input, path, &error);

  if (original == NULL)
    return mw_cli_fail (path, error);

  g_autofree char *route = mw_maze_solve (original->map);
  g_autofree char *line = g_strconcat (route, "\n", NULL);

  if (route != NULL)
    return mw_cli_print (line);

  if (mw_maze_get_mark (original->map, MW_START).type == MW_MARK_NONE)
    mw_fail (&error, MW_ERROR_INPUT, _ ("The maze has no start"));
  else if (mw_maze_get_mark (original->map, MW_END).type == MW_MARK_NONE)
    mw_fail (&error, MW_ERROR_INPUT, _ ("The maze has no end"));
  else
    mw_fail (&error, MW_ERROR_INPUT, _ ("There is no way from the start to the end"));

  return mw_cli_fail (path, error);
}

const MwCliCommand mw_command_solve = { "solve", N_ ("FILE"),
                                        N_ ("Print a shortest route through a maze, such as SEENE"),
                                        run };
