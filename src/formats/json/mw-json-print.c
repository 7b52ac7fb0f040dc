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
