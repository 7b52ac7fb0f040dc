#pragma once

#include "mw-sample.h"

#include <adwaita.h>

/* Shows the maps of consecutive seeds side by side. They are generated one at a time in the
 * background, and scrolling to the end generates another page of them. A double click on a map
 * activates the default widget of the window.
 *
 * Signals:
 *   changed (): The set of chosen maps changed.
 */
#define MW_TYPE_GALLERY (mw_gallery_get_type ())
G_DECLARE_FINAL_TYPE (MwGallery, mw_gallery, MW, GALLERY, AdwBin)

/* Starts anew from @first_seed. Unless @order is MW_BY_SEED, each page shows the best of @tries
 * seeds. A NULL @recipe only empties the gallery. */
void mw_gallery_fill (MwGallery *self, MwRecipe *recipe, guint64 first_seed, MwSampleOrder order,
                      guint tries);
/* Stops generating, and keeps the maps that are already shown. */
void mw_gallery_stop (MwGallery *self);
/* While it is enlarged, the first chosen map fills the gallery and shows its solution. */
void mw_gallery_set_enlarged (MwGallery *self, gboolean enlarged);
/* Returns an array of MwSample, in the order in which they are shown. */
GPtrArray *mw_gallery_list_chosen (MwGallery *self);

/* Explains why the gallery is empty. */
void mw_gallery_show_failure (MwGallery *self, const char *text);
