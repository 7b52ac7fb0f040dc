#include "mw-json-print.h"

/* json-glib prints 17 digits, which makes 0.2 into 0.20000000000000001. Returns the number's end.
 */
static const char *
append_number (GString *out, const char *start)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  char text[G_ASCII_DTOSTR_BUF_SIZE], *end;
  double number = g_ascii_strtod (start, &end);

  if (start + strspn (start, "0123456789") == end)
    {
      g_string_append_len (out, start, end - start);
      return end;
    }

  /* Any shorter form that reads back is the one of 15 digits without its trailing zeros. */
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, formats[i], number), NULL) == number)
      break;

  g_string_append_printf (out, "%s%s", text, strpbrk (text, ".e") == NULL ? ".0" : "");

  /* It also puts ".0" after a number without a dot, even after an exponent. */
  return g_str_has_prefix (end, ".0") ? end + 2 : end;
}

/* json-glib lets some control characters through. Returns the string's end. */
static const char *
append_string (GString *out, const char *start)
{
  const char *end = start + 1;

  while (*end != '"')
    end += *end == '\\' ? 2 : 1;

  for (const char *at = start; at <= end; at = g_utf8_next_char (at))
    if (g_unichar_iscntrl (g_utf8_get_char (at)))
      g_string_append_printf (out, "\\u%04x", g_utf8_get_char (at));
    else
      g_string_append_unichar (out, g_utf8_get_char (at));

  return end + 1;
}

char *
mw_json_print (JsonBuilder *builder)
{
  g_autoptr (JsonNode) root = json_builder_get_root (builder);
  g_autofree char *json = json_to_string (root, FALSE);
  GString *line = g_string_new (NULL);

  for (const char *at = json; *at != '\0';)
    if (*at == '"')
      at = append_string (line, at);
    else if (g_ascii_isdigit (*at))
      at = append_number (line, at);
    else
      g_string_append_c (line, *at++);

  return g_string_free (line, FALSE);
}

void
mw_json_put_text (JsonBuilder *json, const char *key, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  json_builder_add_string_value (json_builder_set_member_name (json, key), valid);
}

void
mw_json_put_integer (JsonBuilder *json, const char *key, gint64 number)
{
  json_builder_add_int_value (json_builder_set_member_name (json, key), number);
}

void
mw_json_put_number (JsonBuilder *json, const char *key, double number)
{
  json_builder_add_double_value (json_builder_set_member_name (json, key), number);
}

void
mw_json_put_numbers (JsonBuilder *json, const char *key, const double *numbers, int count)
{
  mw_json_begin_list (json, key);
  for (int i = 0; i < count; i++)
    json_builder_add_double_value (json, numbers[i]);
  json_builder_end_array (json);
}

void
mw_json_put_flag (JsonBuilder *json, const char *key, gboolean flag)
{
  json_builder_add_boolean_value (json_builder_set_member_name (json, key), flag);
}

void
mw_json_begin_list (JsonBuilder *json, const char *key)
{
  json_builder_begin_array (json_builder_set_member_name (json, key));
}

void
mw_json_begin_object (JsonBuilder *json, const char *key)
{
  json_builder_begin_object (json_builder_set_member_name (json, key));
}

void
mw_json_add_attribute (JsonBuilder *json, const MwAttribute *attribute)
{
  guint count = g_strv_length (attribute->values), parsed = 0;
  g_autofree double *numbers = g_new (double, count + 1);

  while (parsed < count && mw_attribute_parse_number (attribute->values[parsed], &numbers[parsed]))
    parsed++;

  if (count == 0 || parsed < count)
    {
      g_autofree char *quoted = mw_attribute_dup_text (attribute);
      g_autofree char *joined = g_strjoinv (" ", attribute->values);
      g_autofree char *text = g_utf8_make_valid (quoted != NULL ? quoted : joined, -1);

      json_builder_add_string_value (json, text);
    }
  else if (count == 1)
    json_builder_add_double_value (json, numbers[0]);
  else
    {
      json_builder_begin_array (json);
      for (guint i = 0; i < count; i++)
        json_builder_add_double_value (json, numbers[i]);
      json_builder_end_array (json);
    }
}
