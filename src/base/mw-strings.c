#include "mw-strings.h"

#include <math.h>
#include <string.h>

#define EXCERPT_CHARACTERS 40

gboolean
mw_number_parse (const char *text, double *number)
{
  char *end;

  /* strtod alone would also take hexadecimal, "inf" and leading spaces. */
  if (*text == '\0' || text[strspn (text, "0123456789+-.eE")] != '\0')
    return FALSE;

  *number = g_ascii_strtod (text, &end);
  return *end == '\0' && isfinite (*number);
}

gboolean
mw_number_parse_typed (const char *text, double *number)
{
  g_autofree char *dotted = g_strdelimit (g_strdup (text), ",", '.');

  return mw_number_parse (g_strstrip (dotted), number);
}

char *
mw_number_format (double number)
{
  char text[DBL_MAX_10_EXP + 16];
  gsize length = strlen (g_ascii_formatd (text, sizeof text, "%.9f", number));

  while (text[length - 1] == '0' && text[length - 2] != '.')
    text[--length] = '\0';

  return g_strdup (g_str_equal (text, "-0.0") ? "0.0" : text);
}

gboolean
mw_pair_parse (const char *text, const char *separators, int *first, int *second)
{
  g_auto (GStrv) parts = g_strsplit_set (text, separators, 3);
  guint64 numbers[2];

  if (g_strv_length (parts) != 2)
    return FALSE;

  for (int i = 0; i < 2; i++)
    if (!g_ascii_string_to_unsigned (g_strstrip (parts[i]), 10, 0, G_MAXINT, &numbers[i], NULL))
      return FALSE;

  *first = (int) numbers[0];
  *second = (int) numbers[1];
  return TRUE;
}

/* Bidirectional controls are escaped too, because they reorder the text after them. */
static gboolean
is_control_or_bidi (gunichar character)
{
  return g_unichar_iscntrl (character) || (character >= 0x202a && character <= 0x202e)
         || (character >= 0x2066 && character <= 0x2069);
}

static char *
escape (const char *text, gssize length, gsize max_characters)
{
  const char *end = text + (length < 0 ? strlen (text) : (gsize) length);
  GString *result = g_string_new (NULL);

  for (gsize count = 0; text < end && count < max_characters; count++)
    {
      gunichar character = g_utf8_get_char_validated (text, end - text);

      if (g_unichar_validate (character) && !is_control_or_bidi (character))
        {
          g_string_append_unichar (result, character);
          text = g_utf8_next_char (text);
        }
      else
        g_string_append_printf (result, "\\x%02x", (guchar) *text++);
    }

  if (text < end)
    g_string_append (result, "…");

  return g_string_free (result, FALSE);
}

char *
mw_printable (const char *text, gssize length)
{
  return escape (text, length, G_MAXSIZE);
}

char *
mw_excerpt (const char *text, gssize length)
{
  return escape (text, length, EXCERPT_CHARACTERS);
}

gboolean
mw_has_extension (const char *filename, const char *extension)
{
  const char *dot = filename != NULL ? strrchr (filename, '.') : NULL;

  return dot != NULL && g_ascii_strcasecmp (dot, extension) == 0;
}
