#include "mw-cli-io.h"

#include "mw-file.h"
#include "mw-json-print.h"
#include "mw-stream.h"
#include "mw-strings.h"

#include <glib/gi18n.h>
#include <stdio.h>

gboolean
mw_cli_is_stream (const char *path)
{
  return path == NULL || g_str_equal (path, "-");
}

/* Always UTF-8, like the maps themselves: g_printerr() would turn quotes into "?" under LANG=C. */
static void
report (const char *path, const char *severity, const GError *error)
{
  g_autofree char *name = mw_printable (path != NULL ? path : "mazewright-cli", -1);
  g_autofree char *message = mw_printable (error->message, -1);
  MwLocation location = mw_error_get_location (error);

  if (location.line > 0)
    fprintf (stderr, "%s:%d:%d: %s: %s\n", name, location.line, location.column, severity, message);
  else
    fprintf (stderr, "%s: %s: %s\n", name, severity, message);
}

MwExit
mw_cli_fail (const char *path, const GError *error)
{
  gboolean usage =
      error->domain == G_OPTION_ERROR || g_error_matches (error, MW_ERROR, MW_ERROR_OPTION);

  report (usage ? NULL : path, "error", error);
  return usage ? MW_EXIT_USAGE : MW_EXIT_FAILED;
}

void
mw_cli_warn (const char *path, const GPtrArray *notes)
{
  for (guint i = 0; i < notes->len; i++)
    report (path, "warning", notes->pdata[i]);
}

/* Paths are paths, never URIs; and the local file system spares a trip to the session bus. */
GFile *
mw_cli_get_file (const char *path)
{
  return g_vfs_get_file_for_path (g_vfs_get_local (), path);
}

GBytes *
mw_cli_read (const char *path, MwProgress *progress, GError **error)
{
  if (mw_cli_is_stream (path))
    return mw_descriptor_read (STDIN_FILENO, progress, error);

  g_autoptr (GFile) file = mw_cli_get_file (path);

  return mw_file_read (file, progress, error);
}

gboolean
mw_cli_check_spares_input (const char *input, const char *output, const MwFormat *format,
                           GError **error)
{
  if (mw_cli_is_stream (output) || !format->is_export)
    return TRUE;

  g_autoptr (GFile) from = mw_cli_get_file (mw_cli_is_stream (input) ? "/dev/stdin" : input);
  g_autoptr (GFile) to = mw_cli_get_file (output);

  return mw_file_is_special (to) || !mw_file_is_same (from, to)
         || mw_fail (error, MW_ERROR_INPUT,
                     _ ("The file would be lost, because %s is only an export; name another file"),
                     _ (format->label));
}

gboolean
mw_cli_check_spares_terminal (const char *output, const MwFormat *format, GError **error)
{
  return !format->is_binary || !mw_cli_is_stream (output) || !isatty (STDOUT_FILENO)
         || mw_fail (error, MW_ERROR_OPTION, _ ("%s is not for a terminal; name a file with -o"),
                     _ (format->label));
}

gboolean
mw_cli_save (const char *path, GBytes *bytes, GError **error)
{
  gsize size = g_bytes_get_size (bytes);

  if (!mw_cli_is_stream (path))
    {
      g_autoptr (GFile) file = mw_cli_get_file (path);

      return mw_file_write (file, MW_REPLACE_NAMED, &(MwContent){ bytes }, NULL, error);
    }

  if (size == 0
      || (fwrite (g_bytes_get_data (bytes, NULL), 1, size, stdout) == size && fflush (stdout) == 0))
    return TRUE;

  return mw_fail_with_errno (error);
}

MwExit
mw_cli_print (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;

  return mw_cli_save ("-", bytes, &error) ? MW_EXIT_DONE : mw_cli_fail ("-", error);
}

gboolean
mw_cli_assign (MwOptions *options, GStrv assignments, GError **error)
{
  for (GStrv at = assignments; at != NULL && *at != NULL; at++)
    if (!mw_options_parse (options, *at, error))
      return FALSE;

  return TRUE;
}

char *
mw_cli_format_json (JsonBuilder *builder)
{
  g_autofree char *json = mw_json_print (builder);

  return g_strconcat (json, "\n", NULL);
}
