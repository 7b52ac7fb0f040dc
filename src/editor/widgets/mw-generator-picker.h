#pragma once

#include "mw-generator.h"

#include <adwaita.h>

/* A button that shows a generator by picture, and opens the pictures of the others.
 *
 * Signals:
 *   changed (): another is chosen.
 */
#define MW_TYPE_GENERATOR_PICKER (mw_generator_picker_get_type ())
G_DECLARE_FINAL_TYPE (MwGeneratorPicker, mw_generator_picker, MW, GENERATOR_PICKER, AdwBin)

typedef enum
{
  MW_OFFER_ALL,
  MW_OFFER_THE_KIND,
  MW_OFFER_REGROWING /* those that can regrow a part of a map of the kind */
} MwOffer;

/* The one called @name is chosen, else the first for @kind. Call it once. */
void mw_generator_picker_offer (MwGeneratorPicker *self, MwOffer offer, const char *name,
                                MwKind kind);
const MwGenerator *mw_generator_picker_get_chosen (MwGeneratorPicker *self);
