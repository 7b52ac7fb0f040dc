#include "mw-cli.h"
#include "mw-format-tiles.h"

#include <glib/gi18n.h>

static MwExit
write_tiles_as_level (const MwCliOutput *output, const char *path, const MwMap *level)
{
  g_autoptr (GPtrArray) warnings = mw_warnings_new ();
  g_autoptr (GError) error = NULL;

  if (!mw_cli_check_output (output->path, MW_RIGHT_NAMED, &error))
    return mw_cli_fail (path, error);

  mw_warnings_add (warnings, MW_NOWHERE, _ ("Each tile of the grid becomes one tile of the level"));
  mw_cli_warn (path, warnings);
  return mw_cli_output_write (output, output->path, level, NULL);
}

static MwExit
run (MwCli *cli)
{
  const char *path = cli->arguments[0];
  MwCliOutput *output = &cli->output;
  g_autoptr (GError) error = NULL;
  g_autoptr (MwSourceFile) source_file = mw_cli_try_load (&cli->input, path, &error);

  if (source_file == NULL)
    return mw_cli_fail (path, error);

  /* A grid of tiles that is no maze fails to open, but it may still become a level. */
  const MwFormat *own = mw_cli_get_own_format (source_file);
  gboolean is_resolved = mw_cli_output_resolve (
      output, own, source_file->map != NULL ? source_file : NULL, error == NULL ? &error : NULL);
  g_autoptr (MwMap) level =
      is_resolved && output->format->is_game_level && output->assignments == NULL
          ? mw_level_from_tile_grid (source_file, NULL)
          : NULL;

  if (level != NULL)
    return write_tiles_as_level (output, path, level);
  if (error != NULL || !mw_cli_check_kind (&cli->input, source_file->map, &error)
      || !mw_cli_output_check_input (output, path, source_file, &error))
    return mw_cli_fail (path, error);

  mw_cli_warn (path, source_file->warnings);

  return mw_cli_output_write (output, output->path, source_file->map, source_file);
}

const MwCliCommand mw_command_convert = {
  .name = "convert",
  .usage = N_ ("FILE"),
  .summary = N_ ("Write a maze or a level in another format"),
  .run = run,
  .n_arguments = { 1, 1 },
  .kinds = MW_ANY_MAP,
  .features = MW_CLI_WRITES,
  .describe = mw_cli_output_describe_formats,
};
