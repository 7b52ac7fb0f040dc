#include "mw-attributes.h"

#include "mw-strings.h"

#include <string.h>

static void
attribute_free (gpointer data)
{
  MwAttribute *attribute = data;

  g_free (attribute->name);
  g_strfreev (attribute->values);
  g_free (attribute);
}

MwAttributes *
mw_attributes_new (void)
{
  return g_ptr_array_new_with_free_func (attribute_free);
}

MwAttribute *
mw_attributes_append (MwAttributes *attributes, const char *name, GStrv values)
{
  MwAttribute *attribute = g_new (MwAttribute, 1);

  *attribute = (MwAttribute){ g_strdup (name), values };
  g_ptr_array_add (attributes, attribute);
  return attribute;
}

guint
mw_attributes_count (const MwAttributes *attributes)
{
  return attributes != NULL ? attributes->len : 0;
}

const MwAttribute *
mw_attributes_find (const MwAttributes *attributes, const char *name)
{
  for (guint i = 0; i < mw_attributes_count (attributes); i++)
    {
      const MwAttribute *attribute = attributes->pdata[i];

      if (g_str_equal (attribute->name, name))
        return attribute;
    }

  return NULL;
}

gboolean
mw_attributes_equal (const MwAttributes *a, const MwAttributes *b)
{
  if (a == b)
    return TRUE;
  if (mw_attributes_count (a) != mw_attributes_count (b))
    return FALSE;

  for (guint i = 0; i < mw_attributes_count (a); i++)
    {
      const MwAttribute *mine = a->pdata[i];
      const MwAttribute *theirs = mw_attributes_find (b, mine->name);

      if (theirs == NULL
          || !g_strv_equal ((const char *const *) mine->values,
                            (const char *const *) theirs->values))
        return FALSE;
    }

  return TRUE;
}

MwAttributes *
mw_attributes_with (const MwAttributes *attributes, const char *name, GStrv values)
{
  MwAttributes *result = mw_attributes_new ();

  for (guint i = 0; i < mw_attributes_count (attributes); i++)
    {
      const MwAttribute *attribute = attributes->pdata[i];

      if (!g_str_equal (attribute->name, name))
        mw_attributes_append (result, attribute->name, g_strdupv (attribute->values));
      else if (values != NULL)
        mw_attributes_append (result, name, g_steal_pointer (&values));
    }

  if (values != NULL)
    mw_attributes_append (result, name, values);

  return result;
}

gboolean
mw_attribute_is_known (const char *name)
{
  static const char *const known[] = { MW_NEXT_MAP, MW_START_DIRECTION, MW_SKY_COLOR,
                                       MW_FOG_STRENGTH, NULL };

  return g_strv_contains (known, name);
}

gboolean
mw_attribute_parse_number (const char *value, double *number)
{
  if (g_ascii_strcasecmp (value + (*value == '+' || *value == '-'), "nan") != 0)
    return mw_number_parse (value, number);

  *number = 0;
  return TRUE;
}

gboolean
mw_attribute_get_numbers (const MwAttribute *attribute, double *numbers, guint count)
{
  double parsed[MW_MAX_ATTRIBUTE_NUMBERS];

  g_return_val_if_fail (count <= MW_MAX_ATTRIBUTE_NUMBERS, FALSE);

  if (attribute == NULL || g_strv_length (attribute->values) != count)
    return FALSE;

  for (guint i = 0; i < count; i++)
    if (!mw_attribute_parse_number (attribute->values[i], &parsed[i]))
      return FALSE;

  memcpy (numbers, parsed, count * sizeof *numbers);
  return TRUE;
}

char *
mw_attribute_dup_text (const MwAttribute *attribute)
{
  if (attribute == NULL || g_strv_length (attribute->values) != 1 || *attribute->values[0] != '"'
      || attribute->values[0][1] == '\0')
    return NULL;

  return g_strndup (attribute->values[0] + 1, strlen (attribute->values[0]) - 2);
}

char *
mw_attribute_describe (const MwAttribute *attribute)
{
  g_autofree char *joined = g_strjoinv (" ", attribute->values);

  return mw_excerpt (joined, -1);
}
