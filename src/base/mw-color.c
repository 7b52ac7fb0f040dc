#include "mw-color.h"

#include <math.h>
#include <string.h>

static gboolean
parse_hex (const char *digits, MwColor *color)
{
  gsize length = strlen (digits);

  *color = 0;
  if ((length != 3 && length != 6) || strspn (digits, "0123456789abcdef") != length)
    return FALSE;

  for (gsize i = 0; i < 6; i++)
    *color = *color << 4 | g_ascii_xdigit_value (digits[i * length / 6]);

  return TRUE;
}

static gboolean
parse_channels (char *list, MwColor *color)
{
  g_auto (GStrv) channels = g_strsplit (list, ",", -1);
  guint64 value;

  *color = 0;
  for (int i = 0; channels[i] != NULL; i++)
    {
      if (!g_ascii_string_to_unsigned (g_strstrip (channels[i]), 10, 0, 255, &value, NULL))
        return FALSE;
      *color = *color << 8 | value;
    }

  return g_strv_length (channels) == 3;
}

gboolean
mw_color_parse (const char *text, MwColor *color)
{
  static const struct
  {
    const char *name;
    MwColor color;
  } names[] = { { "white", MW_WHITE }, { "black", MW_BLACK }, { "transparent", MW_TRANSPARENT } };
  g_autofree char *plain = g_strstrip (g_ascii_strdown (text, -1));

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      *color = names[i].color;
      if (g_str_equal (plain, names[i].name))
        return TRUE;
    }

  if (!g_str_has_prefix (plain, "rgb(") || !g_str_has_suffix (plain, ")"))
    return parse_hex (plain + (*plain == '#'), color);

  plain[strlen (plain) - 1] = '\0';
  return parse_channels (plain + strlen ("rgb("), color);
}

MwColor
mw_color_mix (MwColor from, MwColor to, double share)
{
  MwColor mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (MwColor) lround ((from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share)
             << shift;

  return mixed;
}
