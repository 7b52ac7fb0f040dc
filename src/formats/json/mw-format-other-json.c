/* Parses other programs' JSON, and opens it in the format that can write it again, if one can. */

#include "mw-other-json.h"
#include "mw-tile-grid.h"
#include "mw-tiled.h"

#include <glib/gi18n.h>

gboolean
mw_other_json_read (MwSourceFile *source, MwProgress *progress, GError **error)
{
  g_auto (MwJsonTree) tree = { 0 };

  if (!mw_json_tree_init (&tree, &source->input, error))
    return FALSE;

  gboolean is_tiled =
      mw_json_get (tree.root, "tilesets") != NULL && mw_json_get (tree.root, "layers") != NULL;

  if (*mw_json_to_text (mw_json_get (tree.root, "grid")) != '\0'
      && mw_json_get (tree.root, "passages") != NULL && mw_json_get (tree.root, "walls") != NULL)
    return mw_json_fail (
        error, &tree, tree.root,
        _ ("%s is an export, which cannot be opened; open the map that it was made from"),
        _ (mw_format_graph.label));
  if (is_tiled)
    {
      source->format = &mw_format_tiled;
      return mw_tiled_read (&tree, source, progress, error);
    }

  if (!mw_json_find_maze (&tree, source, progress, error))
    return FALSE;

  g_clear_pointer (&source->options, mw_options_free);
  source->options = mw_options_new (source->format->options);
  if (source->format == &mw_format_nesw && tree.is_pretty)
    mw_options_set (source->options, "pretty", NULL, NULL);
  if (source->format == &mw_format_nesw && mw_json_get (tree.root, "0") != NULL)
    mw_options_set (source->options, "layout", "package", NULL);
  if (source->format == &mw_format_tiles)
    mw_options_set (source->options, "brackets", NULL, NULL);
  if (tree.has_comments)
    mw_warnings_add_in (source->extras, MW_LOST_IN_STANDARD_FORM, _ ("The comments are dropped"));

  return TRUE;
}

/* Mazewright cannot write these layouts, so such a file opens as an untitled maze. */
const MwFormat mw_format_other_json = {
  .name = "other-json",
  .label = N_ ("Other JSON"),
  .extension = ".json",
  .is_export = TRUE,
  .read_options = mw_tile_grid_read_options,
  .find_lines = mw_other_json_find_lines,
  .read = mw_other_json_read,
};
