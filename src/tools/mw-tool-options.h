#pragma once

#include <glib.h>

typedef enum
{
  MW_BRUSH_SIZE,
  MW_ROUND_BRUSH,
  MW_FILLED,
  MW_SCATTER_SIZE,
  MW_DENSITY,
  MW_CORRIDOR_WIDTH,
  MW_EVERYWHERE,
  MW_N_TOOL_OPTIONS
} MwToolOption;

/* An option is a number that some tools use. One that runs from 0 to 1 is shown as a switch. */
typedef struct
{
  const char *name;  /* the name of both the toolbox's property and the setting */
  const char *label; /* untranslated */
  int min, max, default_value;
  gboolean is_size; /* The bracket keys change it. */
} MwToolOptionInfo;

extern const MwToolOptionInfo mw_tool_options[MW_N_TOOL_OPTIONS];
