/* Ties a side panel's flap to the settings that say whether the user wants it shown. A narrow
 * window folds the panel away without changing those settings. */

#pragma once

#include <adwaita.h>

typedef struct
{
  AdwFlap *flap;
  GSettings *settings;
  const char *key;
  const char *second_key; /* of a second panel in the same flap, or NULL */
  gboolean had_second;    /* The second panel was shown when the user last closed the flap. */
} MwPanelFlap;

/* Call this before @flap is first laid out. It borrows all of its arguments. */
void mw_panel_flap_init (MwPanelFlap *self, AdwFlap *flap, GSettings *settings, const char *key,
                         const char *second_key);
