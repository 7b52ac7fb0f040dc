#include "mw-source-file.h"

#include "mw-guess.h"
#include "mw-maze.h"
#include "mw-other-json.h"

#include <glib/gi18n.h>

static void
source_clear (gpointer data)
{
  MwSourceFile *source = data;

  g_clear_pointer (&source->map, mw_map_free);
  g_clear_pointer (&source->lines, g_array_unref);
  g_clear_pointer (&source->legend, g_array_unref);
  g_clear_pointer (&source->options, mw_options_free);
  g_clear_pointer (&source->import_options, mw_options_free);
  g_clear_pointer (&source->whole_text, g_bytes_unref);
  g_free (source->actual_extension);
  g_free (source->json_grid);
  g_ptr_array_unref (source->warnings);
  g_ptr_array_unref (source->extras);
  g_bytes_unref (source->bytes);
  mw_input_clear (&source->input);
}

MwSourceFile *
mw_source_file_ref (MwSourceFile *source)
{
  return g_atomic_rc_box_acquire (source);
}

void
mw_source_file_unref (MwSourceFile *source)
{
  g_atomic_rc_box_release_full (source, source_clear);
}

/* Returns the format that is sure of the text, or else the named one that fits, or the first. */
static const MwFormat *
recognize (const MwText *text, const MwFormat *named)
{
  const MwFormat *found = NULL;

  for (const MwFormat *const *format = mw_formats; *format != NULL; format++)
    {
      MwFit fit =
          (*format)->fits != NULL ? (*format)->fits (*format, text, *format == named) : MW_FIT_NONE;

      if (fit == MW_FIT_OWN)
        return *format;
      if (fit == MW_FIT_SHARED && (found == NULL || *format == named))
        found = *format;
    }

  return found;
}

static gboolean
refuse_unknown (const MwText *text, GError **error)
{
  MwLocation place = { mw_lines_get (text->lines, text->drawing.first)->number, 1 };

  if (text->rows->len == 0 && !mw_input_check_utf8 (&text->whole, error))
    return FALSE;
  if (mw_span_is_empty (mw_line_trim (mw_lines_get (text->rows, 0))))
    return mw_fail_at (error, place, _ ("The file is empty"));

  return mw_fail_full (error, MW_ERROR_UNKNOWN_FORMAT, place,
                       _ ("This text is no maze or level in a known format"));
}

/* Sets the input of @source, and its format unless it has one. */
static gboolean
open_text (MwSourceFile *source, const char *filename, GError **error)
{
  const MwFormat *named = mw_format_for_filename (filename);
  g_auto (MwText) text = { 0 };

  if (!mw_text_init (&text, source->bytes, error))
    return FALSE;
  if (source->format == NULL
      && mw_format_book.fits (&mw_format_book, &text, named == &mw_format_book) == MW_FIT_OWN)
    source->format = &mw_format_book;
  if ((source->format == NULL || source->format->is_tile_grid) && mw_text_is_other_json (&text))
    source->format = &mw_format_other_json;
  if (source->format == NULL && (source->format = recognize (&text, named)) == NULL)
    return refuse_unknown (&text, error);

  source->whole_text = g_bytes_ref (text.whole.bytes);

  /* Spaces are tiles in a level, so nothing is taken off one. Nobody pastes a book into a text. */
  if (source->format->is_game_level || source->format == &mw_format_book)
    {
      source->input = text.whole;
      g_bytes_ref (source->input.bytes);
      return TRUE;
    }

  MwLineRange range =
      source->format->find_lines != NULL ? source->format->find_lines (&text) : text.drawing;

  mw_surrounding_text_remove (&source->surrounding, &text, range, &source->input);
  if (text.other_drawing > 0
      && (text.other_drawing < range.first || text.other_drawing >= range.end))
    mw_warnings_add (source->warnings, (MwLocation){ (int) text.other_drawing + 1, 1 },
                     _ ("There is another drawing here, which is not read"));
  if (named != NULL && named->is_game_level)
    mw_warnings_add (source->warnings, MW_NOWHERE,
                     _ ("This file is named like a level, but holds a maze"));

  return TRUE;
}

static gboolean
read_map (MwSourceFile *source, const char *filename, MwProgress *progress, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (source->bytes, &size);

  if ((source->format == NULL || source->format == &mw_format_tiles) && mw_read_cell_bytes (source))
    {
      source->format = &mw_format_tiles;
      source->options = mw_options_new (source->format->options);
      source->extension = source->format->extension;
      source->is_indirect = TRUE;
      return TRUE;
    }

  if (source->format == NULL)
    source->format = mw_format_for_signature (data, size);
  if (source->format != NULL && source->format->read == NULL)
    return mw_fail_at (
        error, (MwLocation){ 1, 1 },
        _ ("%s is an export, which cannot be opened; open the map that it was made from"),
        _ (source->format->label));
  if ((source->format == NULL || !source->format->is_binary)
      && !open_text (source, filename, error))
    return FALSE;

  guint located = source->warnings->len;

  source->options = mw_options_new (source->format->options);
  source->extension = source->format->extension;

  gboolean is_found = source->format->is_guessed || source->format == &mw_format_tiles;
  gboolean read = source->format->read (source, progress, error)
                  && (!is_found || mw_check_surrounding_text (source, error));

  if (!read && error != NULL)
    mw_surrounding_text_locate (&source->surrounding, *error);
  for (guint i = located; i < source->warnings->len; i++)
    mw_surrounding_text_locate (&source->surrounding, source->warnings->pdata[i]);

  return read;
}

/* Returns the extension with its dot, or NULL if there is none. */
static char *
dup_extension (const char *filename)
{
  g_autofree char *name = filename != NULL ? g_path_get_basename (filename) : NULL;

  return name != NULL ? g_strdup (strrchr (name, '.')) : NULL;
}

static MwSourceFile *
read_once (GBytes *bytes, const MwReading *reading, MwProgress *progress, GError **error)
{
  MwSourceFile *source = g_atomic_rc_box_new (MwSourceFile);

  *source = (MwSourceFile){
    .format = reading->format,
    .import_options = reading->options != NULL ? mw_options_copy (reading->options) : NULL,
    .actual_extension = dup_extension (reading->filename),
    .warnings = mw_warnings_new (),
    .extras = mw_warnings_new (),
    .bytes = g_bytes_ref (bytes),
  };

  if (!read_map (source, reading->filename, progress, error))
    g_clear_pointer (&source->map, mw_map_free);

  return source;
}

/* A style that does not explain a text was only a likeness. If tiles do not explain it either, the
 * first error is the more helpful one. */
MwSourceFile *
mw_source_file_try_read (GBytes *bytes, const MwReading *reading, MwProgress *progress,
                         GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (MwSourceFile) source = read_once (bytes, reading, progress, &failure);

  if (g_error_matches (failure, MW_ERROR, MW_ERROR_INPUT) && reading->format == NULL
      && source->format != NULL && source->format->is_guessed)
    {
      g_autoptr (MwSourceFile) tiles =
          read_once (bytes, &(MwReading){ reading->filename, &mw_format_tiles }, progress, NULL);

      /* A fragment of a drawing can pass for tiles, but it has no marks then. */
      if (tiles->map != NULL
          && (tiles->is_indirect || mw_maze_count_marks (tiles->map) == MW_N_ROLES))
        return g_steal_pointer (&tiles);
    }

  if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return g_steal_pointer (&source);
}

MwSourceFile *
mw_source_file_import (GBytes *bytes, const MwReading *reading, MwProgress *progress,
                       GError **error)
{
  g_autoptr (MwSourceFile) source = mw_source_file_try_read (bytes, reading, progress, error);

  return source->map != NULL ? g_steal_pointer (&source) : NULL;
}

MwSourceFile *
mw_source_file_read (GBytes *bytes, const char *filename, MwProgress *progress, GError **error)
{
  return mw_source_file_import (bytes, &(MwReading){ filename }, progress, error);
}

MwSourceFile *
mw_source_file_read_as (GBytes *bytes, const MwFormat *format, MwProgress *progress, GError **error)
{
  return mw_source_file_import (bytes, &(MwReading){ .format = format }, progress, error);
}

MwReading
mw_source_file_get_reading (const MwSourceFile *source, const char *filename)
{
  return source != NULL && source->import_options != NULL
             ? (MwReading){ filename, source->format, source->import_options }
             : (MwReading){ filename };
}
