#include "mw-level.h"

#include "mw-clip.h"
#include "mw-error.h"
#include "mw-reshape.h"
#include "mw-strings.h"

#include <glib/gi18n.h>
#include <math.h>

/* The game takes a direction with an exact zero in it for "down". */
#define NEARLY_ZERO 0.001

/* These are the ways in which the file of a level can be read as a different level. */
enum
{
  MISREAD_LEADING_SPACE = 1 << 0, /* the game drops white space after the attribute block */
  MISREAD_BLANK_ROW = 1 << 1,     /* a first row of only white space is dropped here too */
  MISREAD_ONE_ROW = 1 << 2,       /* the last row never counts towards the width */
};

static void
init (MwMap *level)
{
  MwRect inside = mw_rect_grow (mw_map_bounds (level), -1);

  for (guint i = 0; i < mw_map_area (level); i++)
    level->cells[i] =
        mw_rect_contains (inside, mw_map_point (level, i)) ? MW_TILE_EMPTY : MW_TILE_WALL;

  mw_level_set_numbers (level, MW_START_DIRECTION, (const double[]){ 0, -1 }, 2);
  mw_level_set_numbers (level, MW_SKY_COLOR, (const double[]){ 0.36, 0.3, 0.48 }, 3);
  mw_level_set_numbers (level, MW_FOG_STRENGTH, (const double[]){ 1 }, 1);
}

static guint
find_misreadings (const MwMap *level)
{
  gboolean has_attributes = level->properties.attributes != NULL;
  guint misreadings = level->height == 1 ? MISREAD_ONE_ROW : 0;
  guint indent = 0;

  while (indent < mw_map_area (level) && g_ascii_isspace (level->cells[indent]))
    indent++;

  if (has_attributes && indent > 0)
    misreadings |= MISREAD_LEADING_SPACE;
  if (has_attributes && indent >= (guint) level->width)
    misreadings |= MISREAD_BLANK_ROW;

  return misreadings;
}

static const char *
avoid_misreadings (MwMap *level, guint misreadings)
{
  int above = misreadings != MISREAD_ONE_ROW;

  if (level->height == MW_MAX_LEVEL_SIDE)
    {
      mw_map_set (level, MW_POINT (0, 0), MW_TILE_VOID);
      return _ ("The top left tile became a pit: the game would shift a first row that starts with "
                "ground");
    }

  MwReshape taller = mw_reshape_to_bounds (MW_RECT (0, -above, level->width, level->height + 1));

  mw_reshape_apply (&taller, level);

  return above ? _ (
             "Added a row of pits on top: the game would shift a first row that starts with ground")
               : _ ("Added a row of pits below: the game reads a level of one row as empty");
}

const MwKindInfo mw_level_kind = {
  .name = "level",
  .noun = N_ ("a level"),
  .title = N_ ("Level"),
  .plural = N_ ("Levels"),
  .untitled = N_ ("Untitled Level"),
  .size_format = N_ ("A level of %d × %d tiles"),
  .max_side = MW_MAX_LEVEL_SIDE,
  .pitch = 1,
  .blank = MW_TILE_VOID,
  .cell_bits = G_MAXUINT8,
  .has_floors = TRUE,
  .clip_funcs = &mw_level_clip_funcs,
  .init = init,
  .find_misreadings = find_misreadings,
  .avoid_misreadings = avoid_misreadings,
};

static int
compare_by_column (gconstpointer first, gconstpointer second)
{
  const MwPoint *a = first, *b = second;

  return a->x != b->x ? a->x - b->x : a->y - b->y;
}

GArray *
mw_level_find (const MwMap *level, guint8 thing)
{
  GArray *found = mw_cell_list_new ();
  const guint8 *end = level->cells + mw_map_area (level);

  for (MwFloor floor = 0; floor < MW_N_FLOORS; floor++)
    for (const guint8 *at = level->cells;
         (at = memchr (at, mw_thing_on_floor (thing, floor), end - at)) != NULL; at++)
      {
        MwPoint cell = mw_map_point (level, at - level->cells);

        g_array_append_val (found, cell);
      }

  g_array_sort (found, compare_by_column);
  return found;
}

gboolean
mw_level_find_last (const MwMap *level, guint8 thing, MwPoint *cell)
{
  g_autoptr (GArray) found = mw_level_find (level, thing);

  if (found->len > 0)
    *cell = g_array_index (found, MwPoint, found->len - 1);

  return found->len > 0;
}

void
mw_level_remove_thing (MwMap *level, MwPoint cell)
{
  mw_map_set (level, cell, mw_tile_get_ground (mw_map_get (level, cell)));
}

void
mw_level_remove_all (MwMap *level, guint8 thing)
{
  g_autoptr (GArray) found = mw_level_find (level, thing);

  for (guint i = 0; i < found->len; i++)
    mw_level_remove_thing (level, g_array_index (found, MwPoint, i));
}

const MwAttribute *
mw_level_get_attribute (const MwMap *level, const char *name)
{
  return mw_attributes_find (level->properties.attributes, name);
}

char *
mw_level_dup_next_map (const MwMap *level)
{
  g_autofree char *name = mw_attribute_dup_text (mw_level_get_attribute (level, MW_NEXT_MAP));

  return name != NULL && *name != '\0' ? g_steal_pointer (&name) : NULL;
}

static void
set_values (MwMap *level, const char *name, GStrv values)
{
  MwAttributes *changed = mw_attributes_with (level->properties.attributes, name, values);

  mw_properties_clear (&level->properties);
  level->properties.attributes = changed;
}

void
mw_level_set_numbers (MwMap *level, const char *name, const double *numbers, guint count)
{
  const MwAttribute *old = mw_level_get_attribute (level, name);
  guint old_count = old != NULL ? g_strv_length (old->values) : 0;
  GStrv values = g_new0 (char *, count + 1);

  for (guint i = 0; i < count; i++)
    {
      double was;

      if (i < old_count && mw_attribute_parse_number (old->values[i], &was) && was == numbers[i])
        values[i] = g_strdup (old->values[i]);
      else
        values[i] = mw_number_format (numbers[i]);
    }

  set_values (level, name, values);
}

gboolean
mw_level_check_text (const char *text, GError **error)
{
  for (; *text != '\0'; text++)
    if (*text == '"' || g_ascii_iscntrl (*text))
      return mw_fail (error, MW_ERROR_OPTION,
                      _ ("A level cannot hold a double quote or a control character in a name"));

  return TRUE;
}

void
mw_level_set_text (MwMap *level, const char *name, const char *text)
{
  g_return_if_fail (mw_level_check_text (text, NULL));

  GStrv values = g_new0 (char *, 2);

  values[0] = g_strconcat ("\"", text, "\"", NULL);
  set_values (level, name, values);
}

void
mw_level_unset (MwMap *level, const char *name)
{
  if (mw_level_get_attribute (level, name) != NULL)
    set_values (level, name, NULL);
}

MwVector
mw_level_get_intended_facing (const MwMap *level)
{
  double numbers[2] = { 0, 0 };

  mw_attribute_get_numbers (mw_level_get_attribute (level, MW_START_DIRECTION), numbers, 2);

  double length = hypot (numbers[0], numbers[1]);

  if (length == 0 || !isfinite (length))
    return MW_VECTOR (0, 1);

  return MW_VECTOR (-numbers[0] / length, -numbers[1] / length);
}

MwVector
mw_level_get_facing (const MwMap *level)
{
  MwVector intended = mw_level_get_intended_facing (level);

  if (intended.x == 0 || intended.y == 0)
    return MW_VECTOR (0, 1);

  /* The game loses the sign of x. */
  return MW_VECTOR (-fabs (intended.x), intended.y);
}

gboolean
mw_level_facing_is_ignored (const MwMap *level)
{
  MwVector intended = mw_level_get_intended_facing (level), actual = mw_level_get_facing (level);

  return hypot (intended.x - actual.x, intended.y - actual.y) > 10 * NEARLY_ZERO;
}

void
mw_level_set_facing (MwMap *level, MwVector facing)
{
  double length = hypot (facing.x, facing.y);

  g_return_if_fail (length > 0);

  double numbers[2] = { round (-facing.x / length * 1000) / 1000,
                        round (-facing.y / length * 1000) / 1000 };
  gboolean down = numbers[0] == 0 && numbers[1] < 0;

  for (int i = 0; i < 2 && !down; i++)
    if (numbers[i] == 0)
      numbers[i] = NEARLY_ZERO;

  mw_level_set_numbers (level, MW_START_DIRECTION, numbers, 2);
}

void
mw_level_get_sky (const MwMap *level, double color[3])
{
  color[0] = color[1] = color[2] = 0;
  mw_attribute_get_numbers (mw_level_get_attribute (level, MW_SKY_COLOR), color, 3);
  for (int i = 0; i < 3; i++)
    color[i] = CLAMP (color[i], 0, 1);
}
