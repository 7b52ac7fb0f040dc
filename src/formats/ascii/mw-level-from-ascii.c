#include "mw-level-from-ascii.h"

#include "mw-blocks.h"
#include "mw-level.h"

/* Prose has more different characters than this. */
#define MAX_DISTINCT 8

typedef struct
{
  gunichar characters[MAX_DISTINCT];
  int count;
} Alphabet;

static gboolean
learn (Alphabet *alphabet, gunichar character)
{
  for (int i = 0; i < alphabet->count; i++)
    if (alphabet->characters[i] == character)
      return TRUE;

  if (alphabet->count == MAX_DISTINCT)
    return FALSE;

  alphabet->characters[alphabet->count++] = character;
  return TRUE;
}

/* The wall is what fills most of the first line. */
static gunichar
find_wall (const MwLine *line)
{
  gunichar leader = 0;
  int lead = 0, total = 0;

  for (const char *at = line->text; at < mw_line_end (line); at = g_utf8_next_char (at))
    {
      leader = lead == 0 ? g_utf8_get_char (at) : leader;
      lead += mw_is_space (g_utf8_get_char (at)) ? 0 : g_utf8_get_char (at) == leader ? 1 : -1;
    }
  for (const char *at = line->text; at < mw_line_end (line); at = g_utf8_next_char (at))
    total += mw_is_space (g_utf8_get_char (at)) ? 0 : g_utf8_get_char (at) == leader ? 1 : -1;

  return total > 0 && g_unichar_isgraph (leader) && strchr ("-_.", (int) MIN (leader, 127)) == NULL
             ? leader
             : 0;
}

static guint8
get_tile (gunichar character, gunichar wall)
{
  static const guint8 by_role[] = { MW_THING_START, MW_THING_FINISH, MW_TILE_EMPTY };

  if (character == wall || character == '#')
    return MW_TILE_WALL;

  return by_role[character < 128 ? mw_blocks_get_role ((char) character) : MW_N_ROLES];
}

/* ASCII drawings often double each character to look square. Takes @level. */
static MwMap *
halve_if_doubled (MwMap *level)
{
  gboolean doubled = level->width % 2 == 0 && level->width >= 6;

  for (gsize i = 0; doubled && i < mw_map_area (level); i += 2)
    doubled = (level->cells[i] == MW_TILE_WALL) == (level->cells[i + 1] == MW_TILE_WALL);

  if (!doubled)
    return level;

  level->width /= 2;
  for (gsize i = 0; i < mw_map_area (level); i++)
    level->cells[i] = MAX (level->cells[2 * i], level->cells[2 * i + 1]);

  return level;
}

MwMap *
mw_level_from_ascii (const MwInput *input)
{
  MwLine line = { 0 };
  Alphabet alphabet = { 0 };
  int width = 0;

  if (input->length > (gsize) 4 * MW_MAX_LEVEL_SIDE * MW_MAX_LEVEL_SIDE
      || !mw_input_check_utf8 (input, NULL))
    return NULL;

  while (mw_input_next_line (input, &line))
    width = MAX (width, mw_ascii_measure_line (&line));

  MwLine first = mw_ascii_get_first_line (input);
  gunichar wall = find_wall (&first);

  if (wall == 0 || width < 3 || line.number < 3
      || !mw_kind_check_size (MW_KIND_LEVEL, width, line.number, NULL))
    return NULL;

  g_autoptr (MwMap) level = mw_map_new (MW_KIND_LEVEL, width, line.number);

  for (line = (MwLine){ 0 }; mw_input_next_line (input, &line);)
    {
      MwSpan rest = mw_line_get_span (&line);

      for (int x = 0; x < width; x++)
        {
          gunichar character =
              rest.start < rest.end ? g_utf8_get_char (mw_span_take (&rest, 1).start) : ' ';

          if (!learn (&alphabet, character))
            return NULL;
          level->cells[mw_map_index (level, MW_POINT (x, line.number - 1))] =
              get_tile (character, wall);
        }
    }

  level = halve_if_doubled (g_steal_pointer (&level));

  /* The game would drop ground at the very start. */
  if (level->cells[0] == MW_TILE_EMPTY)
    level->cells[0] = MW_TILE_VOID;

  return g_steal_pointer (&level);
}
