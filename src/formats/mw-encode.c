#include "mw-encode.h"

#include "mw-read-back.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

/* One way of writing a map, and how well that went. */
typedef struct
{
  GBytes *bytes;
  GPtrArray *losses;
  MwFidelity fidelity;
} Attempt;

static void
attempt_clear (Attempt *attempt)
{
  g_clear_pointer (&attempt->bytes, g_bytes_unref);
  g_clear_pointer (&attempt->losses, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Attempt, attempt_clear)

static GBytes *
write_bytes (const MwWriting *writing, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (!writing->format->write (writing, text, error))
    return NULL;

  if (writing->keep_style && !(writing->map->properties.file_fixes & MW_FIX_ENCODING))
    return mw_input_encode (&writing->original->input,
                            mw_frame_restore (&writing->original->frame, g_steal_pointer (&text)));

  return g_string_free_to_bytes (g_steal_pointer (&text));
}

/* A picture of a level and a level made from a maze are not meant to open as the same map. */
static gboolean
needs_read_back (const MwWriting *writing)
{
  const MwFormat *format = writing->format;

  if (!mw_format_reads (format, writing->map->kind))
    return FALSE;

  /* Surrounding text can change how the file is read. */
  return (writing->keep_style && writing->original->frame.has_text)
         || format->can_skip_read_back == NULL || !format->can_skip_read_back (writing);
}

static gboolean
try_writing (Attempt *attempt, MwWriting writing, GError **error)
{
  g_autoptr (MwOptions) rereading = mw_options_new (writing.format->read_options);

  writing.rereading = rereading;
  attempt->losses = writing.losses = mw_notes_new ();
  attempt->bytes = write_bytes (&writing, error);
  if (attempt->bytes == NULL)
    return FALSE;

  attempt->fidelity =
      needs_read_back (&writing) ? mw_read_back (&writing, attempt->bytes) : MW_FIDELITY_WHOLE;
  return mw_progress_report (writing.progress, 1, 1, error);
}

static void
note_original_losses (const MwWriting *writing, const MwOriginal *original, GPtrArray *losses)
{
  if (writing->original == NULL)
    mw_notes_add_category (losses, original->losable, MW_LOST_IN_OTHER_FORMATS);
  if (!writing->keep_style)
    mw_notes_add_category (losses, original->losable, MW_LOST_IN_STANDARD_FORM);
  if (!writing->keep_style && original->frame.has_text)
    mw_notes_add (losses, MW_NOWHERE, _ ("The text around the maze is dropped"));
}

/* An original's own characters can take on another meaning beside an edit. A fresh drawing cannot.
 */
static GBytes *
write_best (MwWriting writing, gboolean must_open, GPtrArray *losses, GError **error)
{
  g_auto (Attempt) edited = { 0 };
  g_auto (Attempt) redrawn = { 0 };

  /* In an original's style a failure is not final, and one that lasts shows again below. */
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

  mw_notes_add_all (losses, best->losses);
  return g_steal_pointer (&best->bytes);
}

/* A nameless file in its own style keeps its extension, and any other has the usual one. */
static const char *
get_filename (const MwTarget *target)
{
  const MwOriginal *original = target->original;

  if (target->filename != NULL)
    return target->filename;

  return target->options == NULL && original != NULL && original->format == target->format
                 && original->actual_extension != NULL
             ? original->actual_extension
             : mw_target_get_extension (target);
}

/* The same bytes open as the same map, unless an extension settled a doubt and is now another. */
static GBytes *
copy_original (MwWriting writing, GPtrArray *losses)
{
  const MwOriginal *original = writing.original;

  writing.losses = losses;
  if (original->asked == NULL
      && mw_format_for_filename (writing.filename)
             != mw_format_for_filename (original->actual_extension)
      && needs_read_back (&writing))
    mw_read_back (&writing, original->bytes);

  return g_bytes_ref (original->bytes);
}

GBytes *
mw_encode (const MwMap *map, const MwTarget *target, GPtrArray *losses, MwProgress *progress,
           GError **error)
{
  const MwFormat *format = target->format;
  g_autoptr (MwOptions) defaults = mw_options_new (format->options);
  g_autoptr (GPtrArray) notes = losses != NULL ? g_ptr_array_ref (losses) : mw_notes_new ();
  MwWriting writing = { .format = format,
                        .map = map,
                        .options = target->options != NULL ? target->options : defaults,
                        .progress = progress,
                        .filename = get_filename (target) };

  if (!mw_format_takes (format, map->kind))
    {
      mw_fail (error, MW_ERROR_INPUT, _ ("The format “%s” cannot hold %s"), format->name,
               _ (mw_kind_get_info (map->kind)->noun));
      return NULL;
    }
  if (target->options != NULL && !mw_format_check_options (format, target->options, error))
    return NULL;

  if (target->original != NULL && target->original->format == format && !format->is_export)
    {
      writing.original = target->original;
      writing.keep_style = target->options == NULL || format->has_no_standard_form;
    }
  if (writing.keep_style)
    writing.options = writing.original->options;
  if (writing.keep_style && mw_map_equal (map, writing.original->map))
    return target->filename != NULL ? copy_original (writing, notes)
                                    : g_bytes_ref (writing.original->bytes);

  /* A caller that shows no warnings must not get a maze that is lost without one. */
  gboolean must_open = losses == NULL && !format->is_export && !format->is_game_level;
  GBytes *bytes = write_best (writing, must_open, notes, error);

  /* Nobody expects an image to keep a file's comments. */
  if (bytes != NULL && !format->is_export && target->original != NULL)
    note_original_losses (&writing, target->original, notes);
  return bytes;
}

const char *
mw_target_get_extension (const MwTarget *target)
{
  return target->options == NULL && target->original != NULL
                 && target->original->format == target->format
             ? target->original->extension
             : mw_format_get_extension (target->format, target->options);
}

/* The extension of a level or a picture asks for one, even if the file held something else. */
static gboolean
has_extension_of_original (const MwTarget *target, const char *filename)
{
  const MwOriginal *original = target->original;
  const MwFormat *named = mw_format_for_filename (filename);

  return original != NULL && original->format == target->format && !original->format->is_export
         && original->actual_extension != NULL
         && mw_has_extension (filename, original->actual_extension)
         && (named == NULL || (!named->is_export && named->kinds == original->format->kinds));
}

gboolean
mw_target_suits_name (const MwTarget *target, const char *filename)
{
  return has_extension_of_original (target, filename)
         || mw_has_extension (filename, mw_target_get_extension (target))
         || mw_has_extension (filename, target->format->extension);
}
