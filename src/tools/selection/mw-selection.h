#pragma once

#include "mw-document.h"
#include "mw-floating.h"

/* The selected cells of a document. They are always on its map, because the toolbox moves and crops
 * them when the map is resized. The property "region" points to the MwRegion. */
#define MW_TYPE_SELECTION (mw_selection_get_type ())
G_DECLARE_FINAL_TYPE (MwSelection, mw_selection, MW, SELECTION, GObject)

MwSelection *mw_selection_new (MwDocument *document);
/* The region is empty if nothing is selected. It is valid until the selection changes. */
const MwRegion *mw_selection_get (MwSelection *self);
gboolean mw_selection_is_empty (MwSelection *self);
/* Returns the cells that a command acts on: the selection, or the whole map if there is none. */
MwRegion mw_selection_dup_scope (MwSelection *self);
/* Selects the part of @region that is on the map, or nothing if it is NULL. */
void mw_selection_set (MwSelection *self, const MwRegion *region);

/* Selects the cells of @floating, which must just have been committed. The selection floats until
 * the next step or the next selection. */
void mw_selection_float (MwSelection *self, MwFloating *floating);
/* Returns NULL unless the selection floats. */
MwFloating *mw_selection_get_floating (MwSelection *self);
