/* This simulates the game's loader, including its bugs. */

#include "mw-game-reading.h"

#include <math.h>

#define MAX_EXPONENT 308

typedef struct
{
  const guint8 *bytes;
  gsize size, at;
  MwGameReading *reading;
  float direction[2];
} Loader;

/* The game crashes if it reads past the end. The brace that is returned then ends every loop except
 * those that scan a word, which check is_running(). */
static guint8
peek (Loader *loader)
{
  if (loader->at < loader->size)
    return loader->bytes[loader->at];

  loader->reading->outcome = MW_GAME_CRASHES_AT_THE_END;
  return '}';
}

static gboolean
is_running (const Loader *loader)
{
  return loader->reading->outcome == MW_GAME_LOADS;
}

static gboolean
is_blank (guint8 byte)
{
  return (byte >= '\t' && byte <= '\r') || byte == ' ' || byte == 0x85 || byte == 0xa0;
}

static void
skip_blanks (Loader *loader)
{
  while (is_blank (peek (loader)))
    loader->at++;
}

static gboolean
take_name (Loader *loader, const char *name)
{
  gsize length = strlen (name);
  gboolean is_there =
      loader->at + length <= loader->size && memcmp (loader->bytes + loader->at, name, length) == 0;

  loader->at += is_there ? length : 0;
  return is_there;
}

static char *
take_text (Loader *loader)
{
  skip_blanks (loader);
  if (peek (loader) != '"')
    return NULL;

  gsize start = ++loader->at;

  while (peek (loader) != '"' && is_running (loader))
    loader->at++;

  gsize length = loader->at++ - start;

  return length > 0 && is_running (loader)
             ? g_strndup ((const char *) loader->bytes + start, length)
             : NULL;
}

/* A word always ends in a blank, so these functions cannot run past it. */
static int
take_sign (const guint8 **word)
{
  guint8 first = **word;

  if (first == '-' || first == '+')
    ++*word;
  return first == '-' ? -1 : 1;
}

/* Returns -1 if no digit follows. The game skips underscores in numbers. */
static int
take_digit (const guint8 **word)
{
  while (**word == '_')
    ++*word;

  return g_ascii_isdigit (**word) ? *(*word)++ - '0' : -1;
}

static float
parse_number (const guint8 *word)
{
  double sign = take_sign (&word), value = 0, place = 1;
  guint32 exponent = 0;

  for (int digit; (digit = take_digit (&word)) >= 0;)
    value = 10 * value + digit;

  word += *word == '.';
  for (int digit; (digit = take_digit (&word)) >= 0;)
    value += digit / (place *= 10);

  if (g_ascii_tolower ((char) *word++) != 'e')
    return (float) (sign * value);

  int direction = take_sign (&word);

  for (int digit; (digit = take_digit (&word)) >= 0;)
    exponent = 10 * exponent + digit;

  return (float) (sign * value * pow (10, direction * (double) MIN (exponent, MAX_EXPONENT)));
}

static void
take_numbers (Loader *loader, float *numbers, int count)
{
  for (int i = 0; i < count; i++)
    {
      skip_blanks (loader);

      gsize start = loader->at;

      while (!is_blank (peek (loader)) && is_running (loader))
        loader->at++;
      numbers[i] = is_running (loader) ? parse_number (loader->bytes + start) : 0;
      loader->at++;
    }
}

static void
take_direction (Loader *loader)
{
  float *direction = loader->direction;

  take_numbers (loader, direction, 2);

  float length = sqrtf (direction[0] * direction[0] + direction[1] * direction[1]);
  gboolean has_zero = direction[0] == 0 || direction[1] == 0;

  direction[0] = has_zero ? 0 : direction[0] / length;
  direction[1] = has_zero ? -1 : direction[1] / length;
}

static void
take_block (Loader *loader)
{
  MwGameReading *reading = loader->reading;

  while (peek (loader) != '}')
    {
      if (is_blank (peek (loader)))
        skip_blanks (loader);
      else
        loader->at++;

      if (take_name (loader, MW_NEXT_MAP ":"))
        {
          g_free (reading->next_map);
          reading->next_map = take_text (loader);
        }
      if (take_name (loader, MW_START_DIRECTION ":"))
        take_direction (loader);
      if (take_name (loader, MW_SKY_COLOR ":"))
        take_numbers (loader, reading->sky, 3);
      if (take_name (loader, MW_FOG_STRENGTH ":"))
        take_numbers (loader, &reading->fog, 1);
    }

  loader->at++;
  skip_blanks (loader);
}

static void
take_rows (Loader *loader)
{
  MwGameReading *reading = loader->reading;
  int x = 0, y = 0;

  for (guint8 byte; is_running (loader) && loader->at < loader->size
                    && (byte = loader->bytes[loader->at++]) != '\0';)
    if (byte == '\n')
      {
        if (loader->size - loader->at >= 2)
          {
            reading->width = MAX (reading->width, x);
            y++;
          }
        x = 0;
      }
    else if (byte == '{')
      take_block (loader);
    else if (byte != '\r' && MAX (x, y) >= MW_GAME_GRID_SIDE)
      reading->outcome = MW_GAME_CRASHES_ON_SIZE;
    else if (byte != '\r')
      reading->cells[y][x++] = byte;

  reading->height = y + 1;
  if (is_running (loader) && reading->height > MW_GAME_GRID_SIDE && reading->width > 0)
    reading->outcome = MW_GAME_CRASHES_ON_SIZE;
}

static MwVector
get_facing (const float direction[2])
{
  double dx = direction[0], dy = direction[1];
  double angle = isinf (dx) && isinf (dy) ? -G_PI_4 : -atan2 (-dx, -dy) * ((dx < 0) - (dx > 0));

  return isnan (angle) ? MW_VECTOR (0, 1) : MW_VECTOR (sin (angle), cos (angle));
}

MwGameReading *
mw_game_reading_new (GBytes *bytes)
{
  MwGameReading *reading = g_new0 (MwGameReading, 1);
  Loader loader = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), .reading = reading };

  memset (reading->cells, MW_TILE_VOID, sizeof reading->cells);
  peek (&loader); /* The game crashes on an empty file. */
  take_rows (&loader);
  reading->facing = get_facing (loader.direction);

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      reading->marks[role] = MW_POINT (-1, -1);
      for (int x = 0; x < reading->width && is_running (&loader); x++)
        for (int y = 0; y < reading->height; y++)
          if ((guint8) g_ascii_tolower ((char) reading->cells[y][x]) == mw_thing_for_role (role))
            reading->marks[role] = MW_POINT (x, y);
    }

  return reading;
}

void
mw_game_reading_free (MwGameReading *reading)
{
  g_free (reading->next_map);
  g_free (reading);
}
