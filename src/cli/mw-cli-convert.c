#include "mw-cli-io.h"
#include "mw-cli-output.h"

#include <glib/gi18n.h>

static MwExit
run (GOptionContext *context, GStrv *arguments)
{
  g_auto (MwOutput) output = { 0 };
  g_autoptr (GError) error = NULL;

  mw_output_add_flags (&output, context);
  if (!mw_cli_parse (context, arguments, 1, 1, &error))
    return mw_cli_fail (NULL, error);

  const char *path = (*arguments)[1];
  g_autoptr (MwSource) source = mw_cli_load (path, &error);

  if (source == NULL || !mw_output_resolve (&output, source->format, source, &error))
    return mw_cli_fail (path, error);

  return mw_output_write (&output, output.path, source->map, source);
}

const MwCliCommand mw_command_convert = { "convert", N_ ("FILE"),
                                          N_ ("Write a maze or a level in another format"), run };
