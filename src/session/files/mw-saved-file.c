/* Works out how a file that has just been saved is read and written from now on. */

#include "mw-map-file.h"

static gboolean
keeps_style (const MwTarget *target)
{
  return target->original != NULL && target->original->format == target->format
         && target->options == NULL;
}

/* Only the writer knows which character it gave to each meaning, so it is run once more. */
static MwOptions *
ask_writer_for_choices (const MwMap *map, const MwTarget *target)
{
  MwOptions *choices = mw_options_new (target->format->read_options);
  g_autoptr (MwOptions) defaults = mw_options_new (target->format->options);
  g_autoptr (GPtrArray) losses = mw_notes_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  MwWriting writing = { .format = target->format,
                        .map = map,
                        .options = target->options != NULL ? target->options : defaults,
                        .losses = losses,
                        .rereading = choices };

  if (keeps_style (target))
    {
      writing.original = target->original;
      writing.options = target->original->options;
      writing.keep_style = TRUE;
    }
  if (target->format->read_options != NULL)
    target->format->write (&writing, text, NULL);

  return choices;
}

/* Returns the file as it was meant, or NULL if the tab's current import choices give that too. */
static MwOriginal *
read_with_new_choices (const MwMapFile *wanted, const MwMap *map, GBytes *bytes)
{
  const MwTarget *target = &wanted->target;
  g_autofree char *name = g_file_get_basename (wanted->file);
  MwReading reading =
      mw_original_get_reading (keeps_style (target) ? target->original : NULL, name);
  g_autoptr (MwOriginal) usual = mw_original_import (bytes, &reading, NULL, NULL);

  if (usual != NULL && mw_map_equal (usual->map, map))
    return NULL;

  g_autoptr (MwOptions) choices = ask_writer_for_choices (map, target);
  g_autoptr (MwOriginal) meant =
      mw_original_import (bytes, &(MwReading){ name, target->format, choices }, NULL, NULL);

  if (meant == NULL || (usual != NULL && mw_map_equal (usual->map, meant->map)))
    return NULL;

  return g_steal_pointer (&meant);
}

MwMapFile *
mw_map_file_new_saved (const MwMapFile *wanted, const MwMap *map, GBytes *bytes,
                       gboolean had_losses)
{
  MwTarget target = wanted->target;
  /* Any other file is known to open as the same map again. */
  gboolean is_in_doubt = had_losses || (target.original != NULL && target.original->asked != NULL);
  g_autoptr (MwOriginal) reread = is_in_doubt ? read_with_new_choices (wanted, map, bytes) : NULL;

  /* If the style is kept, so is the first source file, whose bytes undoing everything gives
   * back. */
  if (reread != NULL)
    target.original = reread;
  else if (target.original != NULL && !keeps_style (&target))
    target.original = reread = mw_original_read_as (bytes, target.format, NULL, NULL);

  g_autoptr (GFile) real_file = mw_map_file_resolve (wanted->file);

  return mw_map_file_new (wanted->file, real_file, bytes, &target);
}
