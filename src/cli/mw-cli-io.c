#include "mw-cli-io.h"

#include "mw-picture.h"
#include "mw-stream.h"
#include "mw-strings.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

/* This lists the GFiles that the command has read. It is NULL before the first. */
static GPtrArray *inputs;

gboolean
mw_cli_is_stream (const char *path)
{
  return path == NULL || g_str_equal (path, "-");
}

/* Messages are UTF-8, like the maps. g_printerr() would turn quotes into "?" under LANG=C. */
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

MwExit
mw_cli_fail_with (const char *path, MwError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autoptr (GError) error = g_error_new_valist (MW_ERROR, code, format, arguments);
  va_end (arguments);

  return mw_cli_fail (path, error);
}

void
mw_cli_warn (const char *path, const GPtrArray *warnings)
{
  for (guint i = 0; i < warnings->len; i++)
    report (path, "warning", warnings->pdata[i]);
}

static GFile *
get_input_file (const char *path)
{
  return mw_path_get_file (mw_cli_is_stream (path) ? "/dev/stdin" : path);
}

GBytes *
mw_cli_read (const char *path, MwProgress *progress, GError **error)
{
  GFile *file = get_input_file (path);
  int descriptor = mw_cli_is_stream (path) ? STDIN_FILENO : mw_path_find_descriptor (path);

  if (inputs == NULL)
    inputs = g_ptr_array_new_with_free_func (g_object_unref);
  g_ptr_array_add (inputs, file);

  /* A socket, which ssh may give as standard input, cannot be opened again by its name. */
  return descriptor >= 0 ? mw_descriptor_read (descriptor, progress, error)
                         : mw_file_read (file, progress, error);
}

void
mw_cli_allow_overwriting_input (const char *path)
{
  g_autoptr (GFile) file = get_input_file (path);
  guint index;

  if (g_ptr_array_find_with_equal_func (inputs, file, (GEqualFunc) g_file_equal, &index))
    g_ptr_array_remove_index (inputs, index);
}

gboolean
mw_cli_check_output (const char *path, MwOverwriteRight right, GError **error)
{
  g_autoptr (GFile) file = mw_cli_is_stream (path) ? NULL : mw_path_get_file (path);

  return file == NULL || mw_file_check_name (file, (MwReplace){ right, .inputs = inputs }, error);
}

gboolean
mw_cli_check_terminal (const char *output, const MwFormat *format, GError **error)
{
  return !format->is_binary || !mw_cli_is_stream (output) || !isatty (STDOUT_FILENO)
         || mw_fail (error, MW_ERROR_OPTION, _ ("%s is not for a terminal; name a file with -o"),
                     _ (format->label));
}

gboolean
mw_cli_write (const char *path, MwOverwriteRight right, const MwContent *content,
              MwProgress *progress, GError **error)
{
  if (mw_cli_is_stream (path))
    return mw_descriptor_write (STDOUT_FILENO, content, progress, error);

  g_autoptr (GFile) file = mw_path_get_file (path);

  return mw_file_write (file, (MwReplace){ right, .inputs = inputs }, content, progress, error);
}

MwExit
mw_cli_print (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  gboolean printed = vprintf (format, arguments) >= 0 && fflush (stdout) == 0;
  va_end (arguments);

  return printed ? MW_EXIT_DONE : mw_cli_fail_with ("-", MW_ERROR_INPUT, "%s", g_strerror (errno));
}

/* A picture that is not built in names a file. */
static gboolean
set_option (MwOptions *options, const char *assignment, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (assignment, "=", 2);
  const MwOptionSpec *spec = parts[0] != NULL ? mw_options_find (options, parts[0]) : NULL;

  if (spec == NULL || !spec->is_picture || parts[1] == NULL)
    return mw_options_parse (options, assignment, error);
  if (mw_options_parse (options, assignment, NULL))
    return TRUE;

  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = mw_cli_read (parts[1], NULL, &cause);
  g_autofree char *value = bytes != NULL ? mw_picture_read_mark (bytes, NULL, &cause) : NULL;

  return value != NULL ? mw_options_set (options, spec->name, value, error)
                       : mw_options_fail (options, spec->name, error,
                                          _ ("“%s” is no built-in picture, and cannot be read: %s"),
                                          parts[1], cause->message);
}

gboolean
mw_cli_set_options (MwOptions *options, GStrv assignments, GError **error)
{
  for (GStrv at = assignments; at != NULL && *at != NULL; at++)
    if (!set_option (options, *at, error))
      return FALSE;

  return TRUE;
}
