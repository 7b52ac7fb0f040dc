#pragma once

#include <glib.h>

#define MW_NEXT_MAP "nextMapName"
#define MW_START_DIRECTION "startPlayerDir"
#define MW_SKY_COLOR "skyColor"
#define MW_FOG_STRENGTH "fogStrength"

#define MW_MAX_ATTRIBUTE_NUMBERS 3
/* Names and values in one file. */
#define MW_MAX_ATTRIBUTE_WORDS 4096

/* Values stay as they were spelled, quotes included, so that saving can keep them. */
typedef struct
{
  char *name;
  GStrv values;
} MwAttribute;

/* An array of MwAttribute with unique names. Once a map holds it, it is shared and never changed.
 * NULL stands for a level without an attribute block. */
typedef GPtrArray MwAttributes;

MwAttributes *mw_attributes_new (void);
/* Takes @values. */
MwAttribute *mw_attributes_append (MwAttributes *attributes, const char *name, GStrv values);

guint mw_attributes_count (const MwAttributes *attributes);
const MwAttribute *mw_attributes_find (const MwAttributes *attributes, const char *name);
gboolean mw_attributes_equal (const MwAttributes *a, const MwAttributes *b);

/* A copy in which @name has @values, which it takes; NULL unsets it. */
MwAttributes *mw_attributes_with (const MwAttributes *attributes, const char *name, GStrv values);

gboolean mw_attribute_is_known (const char *name);
/* One value as the game reads it, to which NaN is 0. */
gboolean mw_attribute_parse_number (const char *value, double *number);
/* FALSE, leaving @numbers alone, unless @attribute is there and is exactly @count numbers. */
gboolean mw_attribute_get_numbers (const MwAttribute *attribute, double *numbers, guint count);
/* NULL unless @attribute is there and is one quoted text. */
char *mw_attribute_dup_text (const MwAttribute *attribute);
/* The values as they stand in the file, safe to show. */
char *mw_attribute_describe (const MwAttribute *attribute);
