#pragma once

#include "mw-generator.h"

#include <adwaita.h>

/* This button shows the chosen generator with a picture, and opens a popover with all of them.
 *
 * Signals:
 *   changed (): The user chose a generator.
 */
#define MW_TYPE_GENERATOR_PICKER (mw_generator_picker_get_type ())
G_DECLARE_FINAL_TYPE (MwGeneratorPicker, mw_generator_picker, MW, GENERATOR_PICKER, AdwBin)

/* This says which generators are offered. */
typedef enum
{
  MW_OFFER_ALL,
  MW_OFFER_THE_KIND, /* those that make the given kind of map */
  MW_OFFER_REGROWING /* those that can generate a part of such a map anew */
} MwOffer;

/* Fills the picker, and chooses the generator called @name, or else the first for @kind. A new map
 * always starts as one of @kind. Call this once. */
void mw_generator_picker_offer (MwGeneratorPicker *self, MwOffer offer, const char *name,
                                MwKind kind, MwRegrow how);
const MwGenerator *mw_generator_picker_get_chosen (MwGeneratorPicker *self);
