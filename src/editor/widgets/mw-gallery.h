#pragma once

#include "mw-regrow.h"

#include <adwaita.h>

/* Maps of several seeds side by side, made one at a time in the background.
 *
 * Signals:
 *   changed (): another map is chosen, or none.
 *   activated (): the chosen one was double-clicked.
 *   failed (const GError *): the recipe is impossible.
 */
#define MW_TYPE_GALLERY (mw_gallery_get_type ())
G_DECLARE_FINAL_TYPE (MwGallery, mw_gallery, MW, GALLERY, AdwBin)

#define MW_GALLERY_SIZE 6

/* How to make a map of a seed. Shared with threads, so never changed once it is in use. */
typedef struct
{
  const MwGenerator *generator;
  MwOptions *options;

  MwMap *base; /* to grow into, or NULL */
  MwRegion area;
  MwRegrow how;
} MwRecipe;

MwRecipe *mw_recipe_new (const MwGenerator *generator, const MwOptions *options);

/* Tries @count seeds from @first_seed on, and keeps those with the longest solutions. Takes
 * @recipe; NULL only empties the gallery. */
void mw_gallery_fill (MwGallery *self, MwRecipe *recipe, guint64 first_seed, guint count);
/* What is there stays. */
void mw_gallery_stop (MwGallery *self);
void mw_gallery_sort_by_difficulty (MwGallery *self, gboolean sorted);
/* Or NULL. */
const MwMap *mw_gallery_get_chosen (MwGallery *self);
