#pragma once

#include "mw-document.h"
#include "mw-floating.h"

/* The selected cells of a document. They are always on its map: the toolbox moves and crops them
 * when the map is resized.
 *
 * Properties:
 *   region: an MwRegion.
 */
#define MW_TYPE_SELECTION (mw_selection_get_type ())
G_DECLARE_FINAL_TYPE (MwSelection, mw_selection, MW, SELECTION, GObject)

MwSelection *mw_selection_new (MwDocument *document);
/* Empty when nothing is selected. It lasts until the selection changes. */
const MwRegion *mw_selection_get (MwSelection *self);
gboolean mw_selection_is_empty (MwSelection *self);
/* What a command acts on: the selection, or else the whole map. */
MwRegion mw_selection_dup_scope (MwSelection *self);
/* To the part of @region that is on the map; to nothing for NULL. */
void mw_selection_set (MwSelection *self, const MwRegion *region);

/* To the cells of @floating, which must just have been committed. It floats until another step, or
 * another selection, puts it down. */
void mw_selection_float (MwSelection *self, MwFloating *floating);
/* NULL unless it floats. */
MwFloating *mw_selection_get_floating (MwSelection *self);
