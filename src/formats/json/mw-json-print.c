#include "mw-json-print.h"

static void
separate (GString *out)
{
  if (out->len > 0 && strchr ("{[:,", out->str[out->len - 1]) == NULL)
    g_string_append_c (out, ',');
}

void
mw_json_append (GString *out, const char *format, ...)
{
  va_list arguments;

  if (*format != ']' && *format != '}')
    separate (out);

  gsize start = out->len;

  va_start (arguments, format);
  g_string_append_vprintf (out, format, arguments);
  va_end (arguments);
  g_strdelimit (out->str + start, "'", '"');
}

void
mw_json_append_text (GString *out, const char *text)
{
  static const char escaped[] = "\"\\\b\f\n\r\t", letters[] = "\"\\bfnrt";

  if (text == NULL)
    {
      mw_json_append (out, "null");
      return;
    }

  g_autofree char *valid = g_utf8_make_valid (text, -1);

  separate (out);
  g_string_append_c (out, '"');
  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    if (strchr (escaped, *at) != NULL)
      g_string_append_printf (out, "\\%c", letters[strchr (escaped, *at) - escaped]);
    else if (g_unichar_iscntrl (g_utf8_get_char (at)))
      g_string_append_printf (out, "\\u%04x", g_utf8_get_char (at));
    else
      g_string_append_unichar (out, g_utf8_get_char (at));
  g_string_append_c (out, '"');
}

GString *
mw_json_append_key (GString *out, const char *key)
{
  mw_json_append_text (out, key);
  return g_string_append_c (out, ':');
}

void
mw_json_append_number (GString *out, double number)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  /* Use the fewest digits that read back as the same number; %g drops trailing zeros. */
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, formats[i], number), NULL) == number)
      break;

  mw_json_append (out, "%s%s", text, strpbrk (text, ".e") == NULL ? ".0" : "");
}

void
mw_json_append_numbers (GString *out, const double *numbers, int count)
{
  mw_json_append (out, "[");
  for (int i = 0; i < count; i++)
    mw_json_append_number (out, numbers[i]);
  mw_json_append (out, "]");
}

void
mw_json_append_attribute_text (GString *out, const MwAttribute *attribute)
{
  g_autofree char *quoted = mw_attribute_dup_text (attribute);
  g_autofree char *joined = g_strjoinv (" ", attribute->values);

  mw_json_append_text (out, quoted != NULL ? quoted : joined);
}

static void
append_attribute_value (GString *out, const MwAttribute *attribute)
{
  guint count = g_strv_length (attribute->values), parsed = 0;
  g_autofree double *numbers = g_new (double, count + 1);

  while (parsed < count && mw_attribute_parse_number (attribute->values[parsed], &numbers[parsed]))
    parsed++;

  if (count == 0 || parsed < count)
    mw_json_append_attribute_text (out, attribute);
  else if (count == 1)
    mw_json_append_number (out, numbers[0]);
  else
    mw_json_append_numbers (out, numbers, (int) count);
}

void
mw_json_append_attributes (GString *out, const MwAttributes *attributes)
{
  g_autoptr (GHashTable) by_key = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);

  /* Names that differ only in invalid UTF-8 become the same key, which gets the last value. */
  for (guint i = 0; i < mw_attributes_count (attributes); i++)
    {
      MwAttribute *attribute = attributes->pdata[i];
      char *key = g_utf8_make_valid (attribute->name, -1);

      if (g_hash_table_insert (by_key, key, attribute))
        g_ptr_array_add (keys, key);
      else
        g_free (key);
    }

  mw_json_append (out, "{");
  for (guint i = 0; i < keys->len; i++)
    append_attribute_value (mw_json_append_key (out, keys->pdata[i]),
                            g_hash_table_lookup (by_key, keys->pdata[i]));
  mw_json_append (out, "}");
}
