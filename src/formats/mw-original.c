#include "mw-original.h"

#include <glib/gi18n.h>

static void
original_clear (gpointer data)
{
  MwOriginal *original = data;

  g_clear_pointer (&original->map, mw_map_free);
  g_clear_pointer (&original->lines, g_array_unref);
  g_clear_pointer (&original->legend, g_array_unref);
  g_clear_pointer (&original->options, mw_options_free);
  g_clear_pointer (&original->asked, mw_options_free);
  g_clear_pointer (&original->whole_text, g_bytes_unref);
  g_free (original->actual_extension);
  g_ptr_array_unref (original->notes);
  g_ptr_array_unref (original->losable);
  g_bytes_unref (original->bytes);
  mw_input_clear (&original->input);
}

MwOriginal *
mw_original_ref (MwOriginal *original)
{
  return g_atomic_rc_box_acquire (original);
}

void
mw_original_unref (MwOriginal *original)
{
  g_atomic_rc_box_release_full (original, original_clear);
}

/* The first whose structure fits, the one that the extension names going first. */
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

  mw_fail (error, MW_ERROR_UNKNOWN_FORMAT, _ ("This text is no maze or level in a known format"));
  return mw_error_locate (error, place);
}

/* Sets the original's format, unless it has one, and its input. */
static gboolean
open_text (MwOriginal *original, const char *filename, GError **error)
{
  const MwFormat *named = mw_format_for_filename (filename);
  g_auto (MwText) text = { 0 };

  if (!mw_text_init (&text, original->bytes, error))
    return FALSE;
  if (original->format == NULL && (original->format = recognize (&text, named)) == NULL)
    return refuse_unknown (&text, error);

  original->whole_text = g_bytes_ref (text.whole.bytes);

  /* Spaces are tiles in a level, so nothing is taken off one. */
  if (original->format->is_game_level)
    {
      original->input = text.whole;
      g_bytes_ref (original->input.bytes);
      return TRUE;
    }

  MwClaim claim = original->format->claim != NULL ? original->format->claim (&text) : text.drawing;

  mw_frame_remove (&original->frame, &text, claim, &original->input);
  if (text.other_drawing > 0
      && (text.other_drawing < claim.first || text.other_drawing >= claim.end))
    mw_notes_add (original->notes, (MwLocation){ (int) text.other_drawing + 1, 1 },
                  _ ("There is another drawing here, which is not read"));
  if (named != NULL && named->is_game_level)
    mw_notes_add (original->notes, MW_NOWHERE,
                  _ ("This file is named like a level, but holds a maze"));

  return TRUE;
}

static gboolean
read_map (MwOriginal *original, const char *filename, MwProgress *progress, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (original->bytes, &size);

  if (original->format == NULL)
    original->format = mw_format_for_signature (data, size);
  if (original->format != NULL && original->format->read == NULL)
    return mw_fail_at (
        error, (MwLocation){ 1, 1 },
        _ ("%s is an export, which cannot be opened; open the map that it was made from"),
        _ (original->format->label));
  if ((original->format == NULL || !original->format->is_binary)
      && !open_text (original, filename, error))
    return FALSE;

  guint located = original->notes->len;

  original->options = mw_options_new (original->format->options);
  original->extension = original->format->extension;

  gboolean read = original->format->read (original, progress, error);

  if (!read && error != NULL)
    mw_frame_locate (&original->frame, *error);
  for (guint i = located; i < original->notes->len; i++)
    mw_frame_locate (&original->frame, original->notes->pdata[i]);

  return read;
}

/* Returns the extension with its dot, or NULL if there is none. */
static char *
dup_extension (const char *filename)
{
  g_autofree char *name = filename != NULL ? g_path_get_basename (filename) : NULL;

  return name != NULL ? g_strdup (strrchr (name, '.')) : NULL;
}

MwOriginal *
mw_original_attempt (GBytes *bytes, const MwReading *reading, MwProgress *progress, GError **error)
{
  MwOriginal *original = g_atomic_rc_box_new (MwOriginal);

  *original = (MwOriginal){
    .format = reading->format,
    .asked = reading->options != NULL ? mw_options_copy (reading->options) : NULL,
    .actual_extension = dup_extension (reading->filename),
    .notes = mw_notes_new (),
    .losable = mw_notes_new (),
    .bytes = g_bytes_ref (bytes),
  };

  if (!read_map (original, reading->filename, progress, error))
    g_clear_pointer (&original->map, mw_map_free);

  return original;
}

MwOriginal *
mw_original_import (GBytes *bytes, const MwReading *reading, MwProgress *progress, GError **error)
{
  g_autoptr (MwOriginal) original = mw_original_attempt (bytes, reading, progress, error);

  return original->map != NULL ? g_steal_pointer (&original) : NULL;
}

MwOriginal *
mw_original_read (GBytes *bytes, const char *filename, MwProgress *progress, GError **error)
{
  return mw_original_import (bytes, &(MwReading){ filename }, progress, error);
}

MwOriginal *
mw_original_read_as (GBytes *bytes, const MwFormat *format, MwProgress *progress, GError **error)
{
  return mw_original_import (bytes, &(MwReading){ .format = format }, progress, error);
}

MwReading
mw_original_get_reading (const MwOriginal *original, const char *filename)
{
  return original != NULL && original->asked != NULL
             ? (MwReading){ filename, original->format, original->asked }
             : (MwReading){ filename };
}
