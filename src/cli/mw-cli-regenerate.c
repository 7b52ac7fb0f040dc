#include "mw-cli-input.h"
#include "mw-cli-io.h"
#include "mw-cli-output.h"
#include "mw-cli-recipe.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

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
run (GOptionContext *context, GStrv *arguments)
{
  g_auto (MwCliRecipe) request = { 0 };
  g_auto (MwCliInput) input = { 0 };
  g_auto (MwOutput) output = { 0 };
  g_autoptr (GError) error = NULL;
  g_autofree char *area_text = NULL;
  const GOptionEntry entries[] = {
    { "area", 0, 0, G_OPTION_ARG_FILENAME, &area_text,
      N_ ("The part to make anew; otherwise all of it"), N_ ("X,Y,WxH") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  mw_cli_recipe_add_flags (&request, context, TRUE);
  mw_output_add_flags (&output, context);
  if (!mw_cli_input_parse (&input, context, arguments, 1, 1, &error))
    return mw_cli_fail (NULL, error);

  const char *path = (*arguments)[1];
  g_autoptr (MwOriginal) original = mw_cli_load (&input, path, &error);

  if (original == NULL)
    return mw_cli_fail (path, error);

  MwRect area = mw_map_bounds (original->map);

  if ((area_text != NULL && !parse_area (area_text, original->map, &area, &error))
      || !mw_output_resolve (&output,
                             original->format->is_export ? &mw_format_text : original->format,
                             original, &error)
      || !mw_output_check_input (&output, path, original, &error))
    return mw_cli_fail (path, error);

  MwExit status = mw_cli_recipe_resolve (&request, original->map);

  if (status != MW_EXIT_DONE)
    return status;

  request.recipe->area = MW_REGION (area);

  g_autoptr (MwMap) map = mw_cli_recipe_make (&request, request.seed, &error);

  return map != NULL ? mw_output_write (&output, output.path, map, original)
                     : mw_cli_fail (path, error);
}

const MwCliCommand mw_command_regenerate = {
  "regenerate", N_ ("FILE"), N_ ("Generate a part of a map anew, and keep the rest"), run
};
