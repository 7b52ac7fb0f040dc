#include "mw-cli-io.h"

#include "mw-cli-progress.h"
#include "mw-file.h"
#include "mw-stream.h"
#include "mw-strings.h"
#include <glib/gi18n.h>
#include <stdio.h>

static gboolean
is_standard_stream (const char *path)
{
  return g_str_equal (path, "-");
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

static MwOriginal *
load (const char *path, MwMap **ascii_level, GError **error)
{
  gboolean piped = is_standard_stream (path);
  g_autoptr (MwCliProgress) progress = piped ? NULL : mw_cli_progress_begin (_ ("Reading"));
  g_autoptr (GFile) file = mw_cli_get_file (path);
  g_autoptr (GBytes) bytes =
      piped ? mw_descriptor_read (STDIN_FILENO, MW_MAX_STREAM_SECONDS, NULL, error)
            : mw_file_read (file, progress, error);

  if (bytes == NULL)
    return NULL;

  MwOriginal *original =
      mw_original_read_or_offer (bytes, piped ? NULL : path, ascii_level, progress, error);

  if (*ascii_level != NULL)
    {
      g_autofree char *cause = (*error)->message;

      (*error)->message = g_strdup_printf (
          _ ("%s. It is no maze, but “convert -f dqm” makes a level of it"), cause);
    }

  return original;
}

MwOriginal *
mw_cli_load_quietly (const char *path, GError **error)
{
  g_autoptr (MwMap) ascii_level = NULL;

  return load (path, &ascii_level, error);
}

MwOriginal *
mw_cli_load_or_ascii (const char *path, MwMap **ascii_level, GError **error)
{
  MwOriginal *original = load (path, ascii_level, error);

  if (original != NULL)
    mw_cli_warn (path, original->notes);

  return original;
}

MwOriginal *
mw_cli_load (const char *path, GError **error)
{
  g_autoptr (MwMap) ascii_level = NULL;

  return mw_cli_load_or_ascii (path, &ascii_level, error);
}

MwOriginal *
mw_cli_load_maze (const char *path, GError **error)
{
  g_autoptr (MwOriginal) original = mw_cli_load (path, error);

  if (original == NULL || original->map->kind == MW_KIND_MAZE)
    return g_steal_pointer (&original);

  mw_fail (error, MW_ERROR_INPUT, _ ("This is a level, and this command is for mazes"));
  return NULL;
}

gboolean
mw_cli_save (const char *path, GBytes *bytes, GError **error)
{
  gsize size = g_bytes_get_size (bytes);

  if (!is_standard_stream (path))
    {
      g_autoptr (GFile) file = mw_cli_get_file (path);

      return mw_file_save (file, bytes, error);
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

/* json-glib prints 17 digits, which makes 0.2 into 0.20000000000000001. Returns the number's end.
 */
static const char *
append_number (GString *out, const char *start)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  char text[G_ASCII_DTOSTR_BUF_SIZE], *end;
  double number = g_ascii_strtod (start, &end);

  if (start + strspn (start, "0123456789") == end)
    {
      g_string_append_len (out, start, end - start);
      return end;
    }

  /* Any shorter form that reads back is the one of 15 digits without its trailing zeros. */
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, formats[i], number), NULL) == number)
      break;

  g_string_append_printf (out, "%s%s", text, strpbrk (text, ".e") == NULL ? ".0" : "");
  return end;
}

/* json-glib lets some control characters through. Returns the string's end. */
static const char *
append_string (GString *out, const char *start)
{
  const char *end = start + 1;

  while (*end != '"')
    end += *end == '\\' ? 2 : 1;

  for (const char *at = start; at <= end; at = g_utf8_next_char (at))
    if (g_unichar_iscntrl (g_utf8_get_char (at)))
      g_string_append_printf (out, "\\u%04x", g_utf8_get_char (at));
    else
      g_string_append_unichar (out, g_utf8_get_char (at));

  return end + 1;
}

char *
mw_cli_format_json (JsonBuilder *builder)
{
  g_autoptr (JsonNode) root = json_builder_get_root (builder);
  g_autofree char *json = json_to_string (root, FALSE);
  GString *line = g_string_new (NULL);

  for (const char *at = json; *at != '\0';)
    if (*at == '"')
      at = append_string (line, at);
    else if (g_ascii_isdigit (*at))
      at = append_number (line, at);
    else
      g_string_append_c (line, *at++);

  return g_string_free (g_string_append_c (line, '\n'), FALSE);
}
