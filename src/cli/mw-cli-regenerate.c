#include "mw-cli.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

static char *area_text;

static const GOptionEntry flags[] = {
  { "area", 0, 0, G_OPTION_ARG_FILENAME, &area_text,
    N_ ("The part to make anew; otherwise all of it"), N_ ("X,Y,WxH") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
parse_area (const char *text, const MwMap *map, MwRect *area, GError **error)
{
  const char *size = strrchr (text, ',');
  g_autofree char *corner = g_strndup (text, size != NULL ? size - text : 0);

  if (size == NULL || !mw_pair_parse (corner, ",", &area->x, &area->y)
      || !mw_pair_parse (size + 1, "xX", &area->width, &area->height) || mw_rect_is_empty (*area))
    return mw_fail (error, MW_ERROR_OPTION,
                    _ ("area: “%s” is not a corner and a size such as 4,2,12x8"), text);

  return (area->width <= map->width - area->x && area->height <= map->height - area->y)
         || mw_fail (error, MW_ERROR_OPTION,
                     _ ("area: %s reaches beyond this map of %d × %d; counting starts at 0"), text,
                     map->width, map->height);
}

static MwExit
run (MwCli *cli)
{
  const char *path = cli->arguments[0];
  MwSourceFile *source_file = cli->source;
  g_autoptr (GError) error = NULL;
  MwRect area = mw_map_bounds (source_file->map);

  if ((area_text != NULL && !parse_area (area_text, source_file->map, &area, &error))
      || !mw_cli_output_resolve (&cli->output, mw_cli_get_own_format (source_file), source_file,
                                 &error)
      || !mw_cli_output_check_input (&cli->output, path, source_file, &error))
    return mw_cli_fail (path, error);

  MwExit status = mw_cli_recipe_resolve (&cli->request, source_file->map);

  if (status != MW_EXIT_DONE)
    return status;

  cli->request.recipe->area = MW_REGION (area);

  g_autoptr (MwMap) map = mw_cli_recipe_make (&cli->request, cli->request.seed, &error);

  return map != NULL ? mw_cli_output_write (&cli->output, cli->output.path, map, source_file)
                     : mw_cli_fail (path, error);
}

const MwCliCommand mw_command_regenerate = {
  .name = "regenerate",
  .usage = N_ ("FILE"),
  .summary = N_ ("Generate a part of a map anew, and keep the rest"),
  .run = run,
  .n_arguments = { 1, 1 },
  .kinds = MW_ANY_MAP,
  .features = MW_CLI_REGENERATES | MW_CLI_WRITES | MW_CLI_LOADS,
  .flags = flags,
  .describe = mw_cli_output_describe_formats,
};
