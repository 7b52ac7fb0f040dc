#include "mw-encode.h"

#include "mw-grid.h"
#include "mw-json-grid.h"
#include "mw-notes.h"
#include "mw-read-back.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

typedef struct
{
  GBytes *bytes;
  GPtrArray *losses;
  MwOptions *import_options;
  MwFidelity fidelity;
} Attempt;

static void
attempt_clear (Attempt *attempt)
{
  g_clear_pointer (&attempt->bytes, g_bytes_unref);
  g_clear_pointer (&attempt->losses, g_ptr_array_unref);
  g_clear_pointer (&attempt->import_options, mw_options_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Attempt, attempt_clear)

static GBytes *
write_bytes (const MwWriting *writing, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  gboolean is_json_grid = writing->keep_style && writing->source->json_grid != NULL;

  if (!(is_json_grid ? mw_json_grid_write : writing->format->write) (writing, text, error))
    return NULL;

  if (writing->keep_style && !(writing->map->properties.file_fixes & MW_FIX_ENCODING))
    return mw_input_encode (
        &writing->source->input,
        mw_surrounding_text_restore (&writing->source->surrounding, g_steal_pointer (&text)));

  return g_string_free_to_bytes (g_steal_pointer (&text));
}

/* A picture of a level and a level made from a maze are not meant to open as the same map. */
static gboolean
needs_read_back (const MwWriting *writing)
{
  const MwFormat *format = writing->format;

  if (!mw_format_reads (format, writing->map->kind))
    return FALSE;

  /* Surrounding text can change how the file is read, and so does the name of a book. */
  return (writing->keep_style && writing->source->surrounding.has_text)
         || mw_has_extension (writing->filename, mw_format_book.extension)
         || format->can_skip_read_back == NULL || !format->can_skip_read_back (writing);
}

static gboolean
try_writing (Attempt *attempt, MwWriting writing, GError **error)
{
  attempt->import_options = writing.import_options = mw_options_new (writing.format->read_options);
  attempt->losses = writing.losses = mw_warnings_new ();
  attempt->bytes = write_bytes (&writing, error);
  if (attempt->bytes == NULL)
    return FALSE;

  attempt->fidelity =
      needs_read_back (&writing) ? mw_read_back (&writing, attempt->bytes) : MW_FIDELITY_WHOLE;
  return mw_progress_report (writing.progress, 1, 1, error);
}

static void
add_source_losses (const MwWriting *writing, const MwSourceFile *source, GPtrArray *losses)
{
  if (writing->source == NULL)
    mw_warnings_add_category (losses, source->extras, MW_LOST_IN_OTHER_FORMATS);
  if (!writing->keep_style)
    mw_warnings_add_category (losses, source->extras, MW_LOST_IN_STANDARD_FORM);
  if (!writing->keep_style && source->surrounding.has_text)
    mw_warnings_add (losses, MW_NOWHERE, _ ("The text around the maze is dropped"));
}

/* The source file's characters can change their meaning beside an edit, so if patching the file
 * loses something, this tries drawing it afresh and takes the better result. */
static GBytes *
write_best (MwWriting writing, gboolean must_open, GPtrArray *losses, MwOptions *import_options,
            GError **error)
{
  g_auto (Attempt) edited = { 0 };
  g_auto (Attempt) redrawn = { 0 };

  /* If patching fails, redrawing may still work, and it reports any error that remains. */
  if (!try_writing (&edited, writing, writing.keep_style ? NULL : error) && !writing.keep_style)
    return NULL;

  writing.redraw = TRUE;
  if (writing.keep_style && edited.fidelity != MW_FIDELITY_WHOLE
      && !try_writing (&redrawn, writing, error))
    return NULL;

  Attempt *best = redrawn.fidelity > edited.fidelity || edited.bytes == NULL ? &redrawn : &edited;

  if (must_open && best->fidelity < MW_FIDELITY_WALLS)
    {
      mw_fail (error, MW_ERROR_LOSSY, _ ("This maze would not open again from %s"),
               _ (writing.format->label));
      return NULL;
    }

  if (import_options != NULL)
    mw_options_merge (import_options, best->import_options);
  mw_warnings_add_all (losses, best->losses);
  return g_steal_pointer (&best->bytes);
}

gboolean
mw_target_keeps_style (const MwTarget *target)
{
  return target->options == NULL && target->source_file != NULL
         && target->source_file->format == target->format;
}

/* Without a name, a file in its own style keeps its extension, and a level or an export gets the
 * usual one. A maze may go down a pipe, so it must be recognised by its content alone. */
static const char *
get_filename (const MwTarget *target)
{
  if (target->filename != NULL)
    return target->filename;
  if (mw_target_keeps_style (target) && target->source_file->actual_extension != NULL)
    return target->source_file->actual_extension;

  return target->format->is_game_level || target->format->is_export
             ? mw_target_get_extension (target)
             : NULL;
}

/* The same bytes open as the same map, unless the old extension decided the format. */
static GBytes *
copy_source (MwWriting writing, GPtrArray *losses)
{
  const MwSourceFile *source = writing.source;

  writing.losses = losses;
  if (source->import_options == NULL
      && mw_format_for_filename (writing.filename)
             != mw_format_for_filename (source->actual_extension)
      && needs_read_back (&writing))
    mw_read_back (&writing, source->bytes);

  return g_bytes_ref (source->bytes);
}

GBytes *
mw_encode (const MwMap *map, const MwTarget *target, GPtrArray *losses, MwProgress *progress,
           GError **error)
{
  const MwFormat *format = target->format;
  g_autoptr (MwOptions) defaults = mw_options_new (format->options);
  g_autoptr (GPtrArray) warnings = losses != NULL ? g_ptr_array_ref (losses) : mw_warnings_new ();
  MwWriting writing = { .format = format,
                        .map = map,
                        .options = target->options != NULL ? target->options : defaults,
                        .progress = progress,
                        .filename = get_filename (target) };

  if (!mw_format_writes (format, map->kind))
    {
      mw_fail (error, MW_ERROR_INPUT, _ ("The format “%s” cannot hold %s"), format->name,
               _ (mw_map_get_noun (map)));
      return NULL;
    }
  if (target->options != NULL && !mw_format_check_options (format, target->options, error))
    return NULL;

  g_autoptr (MwMap) without_notes = NULL;

  if (mw_options_find (writing.options, mw_notes_option.name) != NULL
      && !mw_options_get_flag (writing.options, mw_notes_option.name))
    {
      writing.map = map = without_notes = mw_map_copy (map);
      mw_level_remove_notes (without_notes);
    }

  if (target->source_file != NULL && target->source_file->format == format && !format->is_export)
    {
      writing.source = target->source_file;
      writing.keep_style = target->options == NULL || format->has_no_standard_form;
    }
  if (writing.keep_style)
    writing.options = writing.source->options;
  if (writing.keep_style && mw_map_equal (map, writing.source->map))
    return target->filename != NULL ? copy_source (writing, warnings)
                                    : g_bytes_ref (writing.source->bytes);

  /* A caller that shows no warnings must get an error for a maze that would not open again. */
  gboolean must_open = losses == NULL && !format->is_export && !format->is_game_level;
  GBytes *bytes = write_best (writing, must_open, warnings, target->import_options, error);

  /* Nobody expects an image to keep a file's comments. */
  if (bytes != NULL && !format->is_export && target->source_file != NULL)
    add_source_losses (&writing, target->source_file, warnings);
  return bytes;
}

const char *
mw_target_get_extension (const MwTarget *target)
{
  return mw_target_keeps_style (target) ? target->source_file->extension
                                        : mw_format_get_extension (target->format, target->options);
}

/* A level's or a picture's extension always means that format, whatever the file held before. */
static gboolean
has_source_extension (const MwTarget *target, const char *filename)
{
  const MwSourceFile *source = target->source_file;
  const MwFormat *named = mw_format_for_filename (filename);

  return source != NULL && source->format == target->format && !source->format->is_export
         && source->actual_extension != NULL
         && mw_has_extension (filename, source->actual_extension)
         && (named == NULL || (!named->is_export && (named->kinds & source->format->kinds)));
}

gboolean
mw_target_suits_name (const MwTarget *target, const char *filename)
{
  return has_source_extension (target, filename)
         || mw_has_extension (filename, mw_target_get_extension (target))
         || mw_has_extension (filename, target->format->extension);
}
