#include "mw-cli-input.h"
#include "mw-cli-io.h"
#include "mw-cli-output.h"
#include "mw-level-from-grid.h"

#include <glib/gi18n.h>

static MwExit
write_tiles_as_level (const MwOutput *output, const char *path, const MwMap *level)
{
  g_autoptr (GPtrArray) notes = mw_notes_new ();
  g_autoptr (GError) error = NULL;

  if (!mw_cli_check_output (output->path, MW_RIGHT_NAMED, &error))
    return mw_cli_fail (path, error);

  mw_notes_add (notes, MW_NOWHERE, _ ("Each tile of the grid becomes one tile of the level"));
  mw_cli_warn (path, notes);
  return mw_output_write (output, output->path, level, NULL);
}

static MwExit
run (GOptionContext *context, GStrv *arguments)
{
  g_auto (MwCliInput) input = { 0 };
  g_auto (MwOutput) output = { 0 };
  g_autoptr (GError) error = NULL;

  mw_output_add_flags (&output, context);
  if (!mw_cli_input_parse (&input, context, arguments, 1, 1, &error))
    return mw_cli_fail (NULL, error);

  const char *path = (*arguments)[1];
  g_autoptr (MwOriginal) original = mw_cli_attempt (&input, path, &error);

  if (original == NULL)
    return mw_cli_fail (path, error);

  const MwFormat *own =
      original->map != NULL && !original->format->is_export ? original->format : &mw_format_text;
  gboolean is_resolved = mw_output_resolve (&output, own, original->map != NULL ? original : NULL,
                                            error == NULL ? &error : NULL);
  g_autoptr (MwMap) level =
      is_resolved && output.format->is_game_level && output.assignments == NULL
          ? mw_level_from_grid (original, NULL)
          : NULL;

  if (level != NULL)
    return write_tiles_as_level (&output, path, level);
  if (error != NULL || !mw_output_check_input (&output, path, original, &error))
    return mw_cli_fail (path, error);

  mw_cli_warn (path, original->notes);

  return mw_output_write (&output, output.path, original->map, original);
}

const MwCliCommand mw_command_convert = { "convert", N_ ("FILE"),
                                          N_ ("Write a maze or a level in another format"), run };
