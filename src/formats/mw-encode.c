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

static gboolean
try_writing (Attempt *attempt, MwWriting writing, GError **error)
{
  g_autoptr (MwOptions) rereading = mw_options_new (writing.format->read_options);

  writing.rereading = rereading;
  attempt->losses = writing.losses = mw_notes_new ();
  attempt->bytes = write_bytes (&writing, error);
  if (attempt->bytes == NULL)
    return FALSE;

  /* No format answers for the text around its map. */
  gboolean framed = writing.keep_style && writing.original->frame.has_text;

  attempt->fidelity = !framed
                              && (writing.format->is_lossless_for == NULL
                                  || writing.format->is_lossless_for (&writing))
                          ? MW_FIDELITY_WHOLE
                          : mw_read_back (&writing, attempt->bytes);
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
write_best (MwWriting writing, GPtrArray *losses, GError **error)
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

  /* A maze has other formats to go to. */
  if (best->fidelity == MW_FIDELITY_NONE && writing.map->kind == MW_KIND_MAZE)
    {
      mw_fail (error, MW_ERROR_INPUT,
               _ ("This maze could not be read back from %s; close more of its outer wall, or "
                  "choose another format"),
               _ (writing.format->label));
      return NULL;
    }

  mw_notes_add_all (losses, best->losses);
  return g_steal_pointer (&best->bytes);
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
                        .progress = progress };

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
  if (writing.keep_style && mw_map_equal (map, writing.original->map))
    return g_bytes_ref (writing.original->bytes);
  if (writing.keep_style)
    writing.options = writing.original->options;

  GBytes *bytes = write_best (writing, notes, error);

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

gboolean
mw_target_suits_name (const MwTarget *target, const char *filename)
{
  return mw_has_extension (filename, mw_target_get_extension (target))
         || mw_has_extension (filename, target->format->extension);
}
