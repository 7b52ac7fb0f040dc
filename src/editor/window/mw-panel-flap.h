/* Ties a side panel's flap to the setting that says whether the user wants it shown. A narrow
 * window folds the panel away without changing that setting. */

#pragma once

#include <adwaita.h>

typedef struct
{
  AdwFlap *flap;
  GSettings *settings;
  const char *key;
} MwPanelFlap;

/* Call this before @flap is first laid out. It borrows all of its arguments. */
void mw_panel_flap_init (MwPanelFlap *self, AdwFlap *flap, GSettings *settings, const char *key);
