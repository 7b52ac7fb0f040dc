#include "mw-cli-io.h"
#include "mw-cli-output.h"

#include <glib/gi18n.h>

static MwExit
write_ascii_level (const MwOutput *output, const char *path, const MwMap *level)
{
  g_autoptr (GPtrArray) notes = mw_notes_new ();

  mw_notes_add (notes, MW_NOWHERE, _ ("This is no maze, so each of its blocks becomes one tile"));
  mw_cli_warn (path, notes);
  return mw_output_write (output, output->path, level, NULL);
}

static MwExit
run (GOptionContext *context, GStrv *arguments)
{
  g_auto (MwOutput) output = { 0 };
  g_autoptr (GError) error = NULL;

  mw_output_add_flags (&output, context);
  if (!mw_cli_parse (context, arguments, 1, 1, &error))
    return mw_cli_fail (NULL, error);

  const char *path = (*arguments)[1];
  g_autoptr (MwMap) ascii_level = NULL;
  g_autoptr (MwOriginal) original = mw_cli_load_or_ascii (path, &ascii_level, &error);

  if (ascii_level != NULL && mw_output_resolve (&output, &mw_format_text, NULL, NULL)
      && output.format == &mw_format_dqm)
    return write_ascii_level (&output, path, ascii_level);

  if (original == NULL || !mw_output_resolve (&output, original->format, original, &error)
      || !mw_cli_check_spares_input (path, output.path, output.format, &error))
    return mw_cli_fail (path, error);

  return mw_output_write (&output, output.path, original->map, original);
}

const MwCliCommand mw_command_convert = { "convert", N_ ("FILE"),
                                          N_ ("Write a maze or a level in another format"), run };
