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

/* A number that some tools follow. One from 0 to 1 is a switch. */
typedef struct
{
  const char *name;  /* of the toolbox's property, and of the setting that remembers it */
  const char *label; /* untranslated */
  int min, max, default_value;
  gboolean is_size; /* the bracket keys change it */
} MwToolOptionInfo;

extern const MwToolOptionInfo mw_tool_options[MW_N_TOOL_OPTIONS];
