#include "mw-cli-input.h"

#include "mw-cli-io.h"
#include "mw-cli-progress.h"

#include <glib/gi18n.h>

static gboolean
resolve (MwCliInput *input, GError **error)
{
  if (input->format_name == NULL && input->assignments == NULL)
    return TRUE;

  input->format =
      input->format_name != NULL ? mw_format_find (input->format_name, error) : &mw_format_tiles;
  if (input->format == NULL)
    return FALSE;
  if (input->format->read == NULL)
    return mw_fail (error, MW_ERROR_OPTION, _ ("%s can only be written"), _ (input->format->label));

  input->options = mw_options_new (input->format->read_options);
  if (input->format_name != NULL && input->format->is_tile_grid)
    mw_options_set (input->options, "grid", "tiles", NULL);
  return mw_cli_assign (input->options, input->assignments, error);
}

gboolean
mw_cli_input_parse (MwCliInput *input, GOptionContext *context, GStrv *arguments, guint min_others,
                    guint max_others, GError **error)
{
  const GOptionEntry entries[] = {
    { "input-format", 0, 0, G_OPTION_ARG_FILENAME, &input->format_name,
      N_ ("The format to read; otherwise it is recognised"), N_ ("FORMAT") },
    { "input-config", 'I', 0, G_OPTION_ARG_FILENAME_ARRAY, &input->assignments,
      N_ ("How to read tiles: wall, floor, start, end, separator or grid"), N_ ("NAME=VALUE") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  return mw_cli_parse (context, arguments, min_others, max_others, error) && resolve (input, error);
}

void
mw_cli_input_clear (MwCliInput *input)
{
  g_free (input->format_name);
  g_strfreev (input->assignments);
  g_clear_pointer (&input->options, mw_options_free);
}

MwOriginal *
mw_cli_attempt (const MwCliInput *input, const char *path, GError **error)
{
  gboolean piped = mw_cli_is_stream (path);
  g_autoptr (MwCliProgress) progress = piped ? NULL : mw_cli_progress_begin (_ ("Reading"));
  g_autoptr (GBytes) bytes = mw_cli_read (path, progress, error);

  if (bytes == NULL)
    return NULL;

  MwOriginal *original = mw_original_attempt (
      bytes, &(MwReading){ piped ? NULL : path, input->format, input->options }, progress, error);

  if (mw_is_open_question (*error))
    {
      g_autofree char *cause = (*error)->message;

      (*error)->message = g_strdup_printf (
          _ ("%s. Say how to read it with --input-format, or with -I, as in -I wall=X"), cause);
    }

  return original;
}

MwOriginal *
mw_cli_load_quietly (const MwCliInput *input, const char *path, GError **error)
{
  g_autoptr (MwOriginal) original = mw_cli_attempt (input, path, error);

  return original != NULL && original->map != NULL ? g_steal_pointer (&original) : NULL;
}

MwOriginal *
mw_cli_load (const MwCliInput *input, const char *path, GError **error)
{
  MwOriginal *original = mw_cli_load_quietly (input, path, error);

  if (original != NULL)
    mw_cli_warn (path, original->notes);

  return original;
}

MwOriginal *
mw_cli_load_maze (const MwCliInput *input, const char *path, GError **error)
{
  g_autoptr (MwOriginal) original = mw_cli_load (input, path, error);

  if (original == NULL || original->map->kind == MW_KIND_MAZE)
    return g_steal_pointer (&original);

  mw_fail (error, MW_ERROR_INPUT, _ ("This is a level, and this command is for mazes"));
  return NULL;
}
