#pragma once

#include "mw-sample.h"

#include <adwaita.h>

/* Maps of several seeds side by side, made one at a time in the background. Scrolling to the end
 * brings more.
 *
 * Properties:
 *   enlarged: the first chosen map fills it, with its solution.
 * Signals:
 *   changed (): others are chosen, or none.
 *   activated (): one was double-clicked.
 */
#define MW_TYPE_GALLERY (mw_gallery_get_type ())
G_DECLARE_FINAL_TYPE (MwGallery, mw_gallery, MW, GALLERY, AdwBin)

/* Starts anew from @first_seed. In any @order but by seed, each page is the best of so many @tries.
 * A NULL @recipe only empties the gallery. */
void mw_gallery_fill (MwGallery *self, MwRecipe *recipe, guint64 first_seed, MwSampleOrder order,
                      guint tries);
/* What is there stays. */
void mw_gallery_stop (MwGallery *self);
/* Of MwSample, in the order shown. */
GPtrArray *mw_gallery_list_chosen (MwGallery *self);

/* Why there is nothing to see. */
void mw_gallery_show_failure (MwGallery *self, const char *text);
