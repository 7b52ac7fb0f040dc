/* Works out how a file that has just been saved is read and written from now on. */

#include "mw-map-file.h"

/* Returns the file as it was meant, or NULL if the tab's current import choices give that too. */
static MwSourceFile *
read_with_new_choices (const MwMapFile *wanted, const MwMap *map, GBytes *bytes,
                       const MwOptions *choices)
{
  const MwTarget *target = &wanted->target;
  g_autofree char *name = g_file_get_basename (wanted->file);
  MwReading reading = mw_source_file_get_reading (
      mw_target_keeps_style (target) ? target->source_file : NULL, name);
  g_autoptr (MwSourceFile) usual = mw_source_file_import (bytes, &reading, NULL, NULL);

  if (usual != NULL && mw_map_equal (usual->map, map))
    return NULL;

  g_autoptr (MwSourceFile) meant =
      mw_source_file_import (bytes, &(MwReading){ name, target->format, choices }, NULL, NULL);

  if (meant == NULL || (usual != NULL && mw_map_equal (usual->map, meant->map)))
    return NULL;

  return g_steal_pointer (&meant);
}

MwMapFile *
mw_map_file_new_saved (const MwMapFile *wanted, const MwMap *map, GBytes *bytes,
                       const MwOptions *choices, gboolean had_losses)
{
  MwTarget target = wanted->target;
  /* Any other file is known to open as the same map again. */
  gboolean may_be_misread =
      had_losses || (target.source_file != NULL && target.source_file->import_options != NULL);
  g_autoptr (MwSourceFile) reread =
      may_be_misread ? read_with_new_choices (wanted, map, bytes, choices) : NULL;

  /* If the style is kept, so is the first source file, whose bytes undoing everything gives
   * back. */
  if (reread != NULL)
    target.source_file = reread;
  else if (target.source_file != NULL && !mw_target_keeps_style (&target))
    target.source_file = reread = mw_source_file_read_as (bytes, target.format, NULL, NULL);

  g_autoptr (GFile) real_file = mw_map_file_resolve (wanted->file);

  return mw_map_file_new (wanted->file, real_file, bytes, &target);
}
