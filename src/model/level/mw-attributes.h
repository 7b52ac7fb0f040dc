#pragma once

#include <glib.h>

/* A level file can begin with a block of attributes, such as its sky colour and the next level. */

#define MW_NEXT_MAP "nextMapName"
#define MW_START_DIRECTION "startPlayerDir"
#define MW_SKY_COLOR "skyColor"
#define MW_FOG_STRENGTH "fogStrength"

#define MW_MAX_ATTRIBUTE_NUMBERS 3
/* A file may hold this many names and values in total. */
#define MW_MAX_ATTRIBUTE_WORDS 4096

/* Values stay as they were spelled, quotes included, so that saving can keep them. */
typedef struct
{
  char *name;
  GStrv values;
} MwAttribute;

/* This is an array of MwAttribute with unique names. Once a map holds it, it is shared and never
 * changed. A level without an attribute block has NULL. */
typedef GPtrArray MwAttributes;

MwAttributes *mw_attributes_new (void);
/* Takes ownership of @values. */
MwAttribute *mw_attributes_append (MwAttributes *attributes, const char *name, GStrv values);

guint mw_attributes_count (const MwAttributes *attributes);
const MwAttribute *mw_attributes_find (const MwAttributes *attributes, const char *name);
gboolean mw_attributes_equal (const MwAttributes *a, const MwAttributes *b);

/* Returns a copy in which @name has @values, which it takes. NULL removes the attribute. */
MwAttributes *mw_attributes_with (const MwAttributes *attributes, const char *name, GStrv values);

gboolean mw_attribute_is_known (const char *name);
/* Parses one value as the game does, which reads NaN as 0. */
gboolean mw_attribute_parse_number (const char *value, double *number);
/* Returns FALSE and leaves @numbers alone if @attribute is NULL or is not @count numbers. */
gboolean mw_attribute_get_numbers (const MwAttribute *attribute, double *numbers, guint count);
/* Returns NULL unless @attribute exists and is one quoted string. */
char *mw_attribute_dup_text (const MwAttribute *attribute);
/* Returns the values as they are spelled in the file, escaped and shortened for a message. */
char *mw_attribute_describe (const MwAttribute *attribute);
