#include "mw-cli-input.h"

#include "mw-cli-kinds.h"
#include "mw-cli-progress.h"
#include "mw-grid.h"
#include "mw-strings.h"
#include "mw-token-table.h"

#include <glib/gi18n.h>

/* Without a format, the first option says whether the file is a picture or a grid of tiles. */
static const MwFormat *
find_format_for_options (char **assignments)
{
  for (const MwOptionSpec *const *spec = mw_format_png.read_options; *spec != NULL; spec++)
    if (g_str_has_prefix (assignments[0], (*spec)->name))
      return &mw_format_png;

  return &mw_format_tiles;
}

gboolean
mw_cli_input_resolve (MwCliInput *input, MwKinds kinds, GError **error)
{
  input->kinds = kinds;
  if (input->format_name == NULL && input->assignments == NULL)
    return TRUE;

  input->format = input->format_name != NULL ? mw_format_find (input->format_name, error)
                                             : find_format_for_options (input->assignments);
  if (input->format == NULL)
    return FALSE;
  /* One format reads all pictures. */
  if (input->format == &mw_format_svg)
    input->format = &mw_format_png;
  if (input->format->read == NULL)
    return mw_fail (error, MW_ERROR_OPTION, _ ("%s can only be written"), _ (input->format->label));

  input->options = mw_options_new (input->format->read_options);
  if (input->format_name != NULL && input->format->is_tile_grid)
    mw_options_set (input->options, "grid", "tiles", NULL);
  return mw_cli_set_options (input->options, input->assignments, error);
}

void
mw_cli_input_add_flags (MwCliInput *input, GArray *flags)
{
  const GOptionEntry entries[] = {
    { "input-format", 0, 0, G_OPTION_ARG_FILENAME, &input->format_name,
      N_ ("The format to read; otherwise it is recognised"), N_ ("FORMAT") },
    { "input-config", 'I', 0, G_OPTION_ARG_FILENAME_ARRAY, &input->assignments,
      N_ ("How to read tiles (wall, floor, start, end, separator, grid) or a picture (cells, "
          "crop)"),
      N_ ("NAME=VALUE") },
  };

  g_array_append_vals (flags, entries, G_N_ELEMENTS (entries));
}

static void
append_flag (GString *flags, const char *assignment)
{
  g_autofree char *quoted = g_shell_quote (assignment);
  gboolean is_plain = g_regex_match_simple ("^[a-zA-Z0-9=,.%@+-]*\\z", assignment, 0, 0);
  g_autofree char *shown = mw_printable (is_plain ? assignment : quoted, -1);

  g_string_append_printf (flags, " -I %s", shown);
}

/* Returns the flags that read @attempt as the reader's best guess, or NULL if the file does not
 * open with them. */
static char *
find_working_flags (const MwCliInput *input, const MwSourceFile *attempt, MwProgress *progress)
{
  g_autoptr (GString) flags = g_string_new (NULL);
  const MwFormat *format = input->format != NULL     ? input->format
                           : attempt->legend != NULL ? &mw_format_tiles
                                                     : attempt->format;

  if (format == NULL || (attempt->legend == NULL && input->format != NULL))
    return NULL;

  g_autoptr (MwOptions) options = input->options != NULL ? mw_options_copy (input->options)
                                                         : mw_options_new (format->read_options);

  if (attempt->legend == NULL)
    {
      mw_options_set (options, "grid", "tiles", NULL);
      g_string_append_printf (flags, " --input-format %s", format->name);
    }
  else if (mw_options_find (options, "wall") != NULL)
    {
      g_autoptr (MwOptions) guess = mw_options_new (format->read_options);

      mw_legend_assign_all (attempt->legend, guess);
      mw_options_set (guess, "floor", "", NULL);
      mw_options_merge (options, guess);

      g_auto (GStrv) changes = mw_options_list_changes (guess);

      for (int i = 0; changes[i] != NULL; i++)
        append_flag (flags, changes[i]);
    }

  g_autoptr (MwSourceFile) source =
      mw_source_file_import (attempt->bytes, &(MwReading){ NULL, format, options }, progress, NULL);

  return source != NULL && flags->len > 0 ? g_strdup (flags->str + 1) : NULL;
}

MwSourceFile *
mw_cli_try_load (const MwCliInput *input, const char *path, GError **error)
{
  gboolean piped = mw_cli_is_stream (path);
  g_autoptr (MwCliProgress) progress = piped ? NULL : mw_cli_progress_begin (_ ("Reading"));
  g_autoptr (GBytes) bytes = mw_cli_read (path, progress, error);

  if (bytes == NULL)
    return NULL;

  MwSourceFile *source_file = mw_source_file_try_read (
      bytes, &(MwReading){ piped ? NULL : path, input->format, input->options }, progress, error);

  g_autofree char *flags = g_error_matches (*error, MW_ERROR, MW_ERROR_AMBIGUOUS)
                               ? find_working_flags (input, source_file, progress)
                               : NULL;

  if (flags != NULL)
    {
      g_autofree char *cause = (*error)->message;

      (*error)->message =
          g_strdup_printf (_ ("%s. To read it as the best guess, add %s"), cause, flags);
    }

  return source_file;
}

gboolean
mw_cli_check_kind (const MwCliInput *input, const MwMap *map, GError **error)
{
  return mw_kind_is_in (map->kind, input->kinds)
         || mw_fail (error, MW_ERROR_INPUT, _ ("This is %s, and this command is for %s"),
                     _ (mw_map_get_noun (map)),
                     input->kinds == MW_MAZES && map->kind == MW_KIND_GRID_MAZE ? _ ("square mazes")
                     : input->kinds == MW_ANY_MAP
                         ? _ ("mazes and levels")
                         : _ (mw_cli_kinds[g_bit_nth_lsf (input->kinds, -1)].plural));
}

MwSourceFile *
mw_cli_load (const MwCliInput *input, const char *path, GError **error)
{
  g_autoptr (MwSourceFile) source_file = mw_cli_try_load (input, path, error);

  if (source_file == NULL || source_file->map == NULL)
    return NULL;

  mw_cli_warn (path, source_file->warnings);
  return mw_cli_check_kind (input, source_file->map, error) ? g_steal_pointer (&source_file) : NULL;
}
