#include "mw-import.h"

#include "mw-file.h"
#include "mw-map-file.h"
#include "mw-picture.h"
#include "mw-strings.h"
#include "mw-tile-grid.h"

#define EXCERPT_LINES 200
#define EXCERPT_COLUMNS 300

static char *
make_excerpt (GBytes *text)
{
  gsize size;
  const char *data = g_bytes_get_data (text, &size);
  g_autofree char *start = g_utf8_make_valid (size > 0 ? data : "", (gssize) MIN (size, 1 << 22));
  g_auto (GStrv) lines = g_strsplit_set (start, "\n", EXCERPT_LINES + 1);

  for (int i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *line = g_strchomp (g_strdelimit (lines[i], "\t", ' '));
      g_autofree char *cut =
          g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), EXCERPT_COLUMNS));

      lines[i] = i < EXCERPT_LINES ? mw_printable (cut, -1) : g_strdup ("…");
    }

  return g_strjoinv ("\n", lines);
}

static void
try_again (MwImport *import, const MwReading *reading, MwProgress *progress, GError **error)
{
  g_clear_pointer (&import->attempt, mw_source_file_unref);
  import->attempt = mw_source_file_try_read (import->bytes, reading, progress, error);
}

gboolean
mw_import_run (gpointer data, MwProgress *progress, GError **error)
{
  MwImport *import = data;
  g_autofree char *name = import->file != NULL ? g_file_get_basename (import->file) : NULL;

  import->real_file = import->file != NULL ? mw_map_file_resolve (import->file) : NULL;
  if (import->bytes == NULL
      && (import->bytes = mw_file_read (import->file, progress, error)) == NULL)
    return FALSE;

  import->is_picture = mw_picture_recognize (import->bytes);
  if (import->is_picture)
    return TRUE;

  if (import->format == NULL)
    {
      try_again (import, &(MwReading){ name }, progress, &import->ambiguity);
      import->format = import->attempt->format != NULL ? import->attempt->format : &mw_format_tiles;
      if (!mw_error_suggests_import (import->ambiguity))
        g_clear_error (&import->ambiguity);
    }

  gboolean is_grid = import->format->read_options == mw_format_tiles.read_options;
  g_autoptr (MwOptions) options = is_grid && import->options != NULL
                                      ? mw_options_copy (import->options)
                                      : mw_options_new (import->format->read_options);

  try_again (import, &(MwReading){ name, import->format, options }, progress, error);
  if (mw_error_suggests_import (*error) && import->attempt->legend != NULL)
    {
      g_clear_error (error);
      mw_legend_assign_all (import->attempt->legend, options);
      try_again (import, &(MwReading){ name, import->format, options }, progress, error);
    }

  if (is_grid && mw_error_suggests_import (*error) && mw_options_is (options, "pairs", "auto"))
    {
      g_clear_error (error);
      mw_options_set (options, "pairs", "x-y", NULL);
      try_again (import, &(MwReading){ name, import->format, options }, progress, error);
      import->guessed_pairs = *error == NULL;
    }

  if (import->attempt->whole_text != NULL)
    import->excerpt = make_excerpt (import->attempt->whole_text);
  if (import->attempt->map != NULL)
    import->map = mw_map_copy (import->attempt->map);

  return import->map != NULL;
}

void
mw_import_clear (gpointer data)
{
  MwImport *import = data;

  g_clear_object (&import->file);
  g_clear_object (&import->real_file);
  g_clear_pointer (&import->bytes, g_bytes_unref);
  g_clear_pointer (&import->options, mw_options_free);
  g_clear_pointer (&import->attempt, mw_source_file_unref);
  g_clear_error (&import->ambiguity);
  g_clear_pointer (&import->map, mw_map_free);
  g_free (import->excerpt);
}
