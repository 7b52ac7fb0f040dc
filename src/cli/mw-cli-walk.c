#include "mw-cli-input.h"
#include "mw-cli-io.h"
#include "mw-strings.h"
#include "mw-walk.h"

#include <glib/gi18n.h>

static gboolean
find_origin (const MwMap *maze, const char *from, MwPoint *origin, GError **error)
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
run (GOptionContext *context, GStrv *arguments)
{
  g_auto (MwCliInput) input = { 0 };
  g_autoptr (GError) error = NULL;
  g_autofree char *from = NULL;
  g_auto (MwWalk) walk = { 0 };
  MwPoint origin;
  const GOptionEntry entries[] = {
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &from, N_ ("Where to begin; otherwise at the start"),
      "X,Y" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!mw_cli_input_parse (&input, context, arguments, 2, 2, &error))
    return mw_cli_fail (NULL, error);

  const char *path = (*arguments)[1];
  g_autoptr (MwOriginal) original = mw_cli_load_maze (&input, path, &error);

  if (original == NULL || !find_origin (original->map, from, &origin, &error)
      || !mw_walk_init (&walk, original->map, origin, (*arguments)[2], &error))
    return mw_cli_fail (path, error);

  g_autofree char *line = g_strdup_printf ("%d,%d\n", walk.cell.x, walk.cell.y);

  return mw_cli_print (line);
}

const MwCliCommand mw_command_walk = { "walk", N_ ("FILE MOVES"),
                                       N_ ("Print the cell that moves such as SSEE lead to"), run };
