#include "mw-cli-output.h"

#include "mw-cli-progress.h"
#include "mw-companion.h"
#include "mw-level-caps.h"
#include "mw-level-from-maze.h"

#include <glib/gi18n.h>

void
mw_cli_output_describe_options (GString *text, const MwOptionSpec *const *specs,
                                const MwOptionSpec *const *known)
{
  g_autoptr (MwOptions) listed = mw_options_new (known);

  for (const MwOptionSpec *const *spec = specs; spec != NULL && *spec != NULL; spec++)
    {
      g_autofree char *usage =
          g_strconcat ((*spec)->name, (*spec)->type != MW_OPTION_FLAG ? "=" : NULL,
                       (*spec)->default_value, NULL);

      if (mw_options_find (listed, (*spec)->name) == NULL)
        g_string_append_printf (text, "      -c %-22s%s\n", usage, _ ((*spec)->help));
    }
}

char *
mw_cli_output_describe_formats (void)
{
  GString *text = g_string_new (_ ("Formats, with their extensions and options:\n"));

  for (int i = 0; mw_formats[i] != NULL; i++)
    {
      const MwFormat *format = mw_formats[i];

      if (format->write == NULL)
        continue;

      g_string_append_printf (text, "  %-11s %-6s %s\n", format->name, format->extension,
                              _ (format->label));
      if (format->extends != NULL)
        g_string_append_printf (text, "      %s\n", _ ("The options of png, and:"));
      mw_cli_output_describe_options (text, format->options,
                                      format->extends != NULL ? format->extends->options : NULL);
    }

  return g_string_free (text, FALSE);
}

void
mw_cli_output_add_flags (MwCliOutput *output, GArray *flags)
{
  const GOptionEntry entries[] = {
    { "format", 'f', 0, G_OPTION_ARG_FILENAME, &output->format_name,
      N_ ("The format to write; otherwise the extension of -o tells"), N_ ("FORMAT") },
    { "config", 'c', 0, G_OPTION_ARG_FILENAME_ARRAY, &output->assignments,
      N_ ("An option of the format"), N_ ("NAME=VALUE") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output->path,
      N_ ("The file to write; otherwise standard output"), N_ ("FILE") },
  };

  g_array_append_vals (flags, entries, G_N_ELEMENTS (entries));
}

static gboolean
suits_own_style (const MwCliOutput *output, MwSourceFile *source_file)
{
  return source_file->format->write != NULL
         && mw_target_suits_name (&(MwTarget){ source_file->format, NULL, source_file },
                                  output->path);
}

/* Returns whether every -c names an option of @format. */
static gboolean
has_options_of (const MwCliOutput *output, const MwFormat *format)
{
  g_autoptr (MwOptions) options = mw_options_new (format->options);

  for (GStrv at = output->assignments; at != NULL && *at != NULL; at++)
    {
      g_autofree char *name = g_strndup (*at, strcspn (*at, "="));

      if (mw_options_find (options, name) == NULL)
        return FALSE;
    }

  return TRUE;
}

static const MwFormat *
choose_format (const MwCliOutput *output, const MwFormat *fallback, MwSourceFile *source_file,
               GError **error)
{
  const MwFormat *named = mw_format_for_filename (output->path);

  if (output->format_name != NULL)
    return mw_format_find (output->format_name, error);
  if (source_file != NULL && suits_own_style (output, source_file)
      && (named == NULL || has_options_of (output, source_file->format)
          || !has_options_of (output, named)))
    return source_file->format;
  if (named != NULL)
    return named;

  g_autofree char *name = output->path != NULL ? g_path_get_basename (output->path) : NULL;

  if (name == NULL || strchr (name, '.') == NULL)
    return fallback;

  mw_fail (error, MW_ERROR_OPTION, _ ("The extension of “%s” names no format; choose one with -f"),
           name);
  return NULL;
}

const MwFormat *
mw_cli_get_own_format (const MwSourceFile *source_file)
{
  if (source_file->map != NULL && !source_file->format->is_export)
    return source_file->format;

  return source_file->map == NULL || mw_format_writes (&mw_format_text, source_file->map->kind)
             ? &mw_format_text
             : mw_format_for_kind (source_file->map->kind);
}

gboolean
mw_cli_output_resolve (MwCliOutput *output, const MwFormat *fallback, MwSourceFile *source_file,
                       GError **error)
{
  output->right = MW_RIGHT_NAMED;
  output->format = choose_format (output, fallback, source_file, error);
  if (output->format == NULL || !mw_cli_check_terminal (output->path, output->format, error))
    return FALSE;

  gboolean own_style =
      output->format_name == NULL && source_file != NULL && source_file->format == output->format;

  g_autofree char *extension = g_strconcat (".", output->format_name, NULL);

  /* An extension such as .csv implies certain options of its format, also as “-f csv”. */
  output->options = mw_format_get_options_for (output->format, extension);
  if (output->options == NULL && (!own_style || !suits_own_style (output, source_file)))
    output->options = mw_format_get_options_for (output->format, output->path);
  if (output->options == NULL && own_style && output->assignments == NULL)
    return TRUE;
  if (output->options == NULL)
    output->options = own_style ? mw_options_copy (source_file->options)
                                : mw_options_new (output->format->options);

  return mw_cli_set_options (output->options, output->assignments, error)
         && mw_format_check_options (output->format, output->options, error);
}

gboolean
mw_cli_output_check_input (MwCliOutput *output, const char *input, const MwSourceFile *source_file,
                           GError **error)
{
  output->replaces_input = !mw_cli_check_output (output->path, MW_RIGHT_NAMED, NULL);
  if (output->format == source_file->format && !output->format->is_export)
    mw_cli_allow_overwriting_input (input);

  return mw_cli_check_output (output->path, MW_RIGHT_NAMED, error);
}

static gboolean
save_companion (const MwFormat *format, const char *path, MwKind kind, GPtrArray *losses,
                GError **error)
{
  if (!mw_cli_is_stream (path))
    {
      g_autoptr (GFile) file = mw_path_get_file (path);

      return mw_companion_write (file, format, kind, losses, error);
    }

  if (format->get_companion_name != NULL)
    mw_warnings_add (losses, MW_NOWHERE,
                     _ ("“%s” belongs beside this, and is written only with -o"),
                     format->get_companion_name (kind));

  return TRUE;
}

static void
warn_of_unused_options (const MwCliOutput *output, MwKind kind, GPtrArray *warnings)
{
  for (GStrv at = output->assignments; at != NULL && *at != NULL; at++)
    {
      g_autofree char *name = g_strndup (*at, strcspn (*at, "="));
      const MwOptionSpec *spec = mw_options_find (output->options, name);

      if (spec->only_for != 0 && !mw_kind_is_in (kind, spec->only_for))
        mw_warnings_add (warnings, MW_NOWHERE, _ ("The option “%s” does not apply to %s"), name,
                         _ (mw_kind_get_info (kind)->noun));
      else if (!mw_options_applies (output->options, spec))
        mw_warnings_add (warnings, MW_NOWHERE, _ ("The option “%s” only applies with %s"), name,
                         spec->only_with);
    }
}

static void
warn_of_level_size (const MwCliOutput *output, const MwMap *map, GPtrArray *warnings)
{
  if (!output->format->is_game_level || !mw_kind_is_in (map->kind, output->format->also_writes))
    return;

  MwPoint size = mw_level_from_maze_get_size (map, output->options);

  if (MAX (size.x, size.y) > MW_GAME_MAX_SIDE)
    mw_warnings_add (
        warnings, MW_NOWHERE,
        _ ("A level of %d × %d tiles is too large for the game, whose limit is %d a side"), size.x,
        size.y, MW_GAME_MAX_SIDE);
}

void
mw_cli_output_encode (const MwCliOutput *output, const char *path, const MwMap *map,
                      MwSourceFile *source_file, MwProgress *progress, MwCliEncoded *encoded)
{
  const MwTarget target = { output->format, output->options, source_file,
                            mw_cli_is_stream (path) ? NULL : path };

  *encoded = (MwCliEncoded){ map->kind, mw_warnings_new () };
  encoded->bytes = mw_encode (map, &target, encoded->losses, progress, &encoded->error);

  /* A warning is not enough if the only copy of the maze would no longer open. */
  if (encoded->bytes != NULL && output->replaces_input && encoded->losses->len > 0)
    {
      g_bytes_unref (encoded->bytes);
      encoded->bytes = mw_encode (map, &target, NULL, progress, &encoded->error);
    }

  warn_of_unused_options (output, map->kind, encoded->losses);
  warn_of_level_size (output, map, encoded->losses);
}

MwExit
mw_cli_output_save (const MwCliOutput *output, const char *path, MwCliEncoded *encoded)
{
  if (encoded->bytes == NULL
      || !save_companion (output->format, path, encoded->kind, encoded->losses, &encoded->error))
    return mw_cli_fail (path, encoded->error);

  mw_cli_warn (path, encoded->losses);
  return mw_cli_write (path, output->right, &(MwContent){ encoded->bytes }, NULL, &encoded->error)
             ? MW_EXIT_DONE
             : mw_cli_fail (path, encoded->error);
}

void
mw_cli_encoded_clear (MwCliEncoded *encoded)
{
  g_clear_pointer (&encoded->losses, g_ptr_array_unref);
  g_clear_pointer (&encoded->bytes, g_bytes_unref);
  g_clear_error (&encoded->error);
}

MwExit
mw_cli_output_write (const MwCliOutput *output, const char *path, const MwMap *map,
                     MwSourceFile *source_file)
{
  MwProgress *progress = mw_cli_progress_begin (_ ("Writing"));
  g_auto (MwCliEncoded) encoded = { 0 };

  mw_cli_output_encode (output, path, map, source_file, progress, &encoded);
  g_clear_pointer (&progress, mw_cli_progress_end);
  return mw_cli_output_save (output, path, &encoded);
}
