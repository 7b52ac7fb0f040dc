/* Makes a level from the tiles, the objects and the properties of a Tiled map. */

#include "mw-dqm.h"
#include "mw-level.h"
#include "mw-notes.h"
#include "mw-strings.h"
#include "mw-tiled.h"

#include <glib/gi18n.h>
#include <math.h>

/* A thing's character implies its ground, so the ground decides the floor, whatever the object's
 * property says. Thus a thing that is dragged onto a terrace goes up to Floor 2. */
static gboolean
place_thing (const MwTiledMap *map, const MwTiledObject *object, MwMap *level, GError **error)
{
  MwPoint cell = mw_point_subtract (object->tile, mw_rect_corner (map->area));
  guint8 ground = mw_level_get (level, cell);
  const MwTile *thing = mw_things;

  while (thing->symbol != 0 && g_ascii_strcasecmp (thing->id, object->type) != 0)
    thing++;

  if (thing->symbol == 0)
    mw_tiled_ignore (map, object);
  else if (mw_thing_lookup (ground) != NULL)
    return mw_json_fail (error, map->tree, object->node,
                         _ ("The tile at %d, %d has two things, but can hold only one"),
                         object->tile.x, object->tile.y);
  else if (ground != MW_TILE_EMPTY && ground != MW_TILE_TERRACE)
    return mw_json_fail (error, map->tree, object->node,
                         _ ("The object “%s” at %d, %d stands neither on ground nor on a terrace"),
                         thing->id, object->tile.x, object->tile.y);
  else
    mw_map_set (
        level, cell,
        mw_thing_on_floor (thing->symbol, ground == MW_TILE_TERRACE ? MW_FLOOR_TWO : MW_FLOOR_ONE));

  return TRUE;
}

/* The export writes several numbers as one text. Returns NULL if a level cannot hold @value. */
static GStrv
parse_values (const char *name, JsonNode *value)
{
  const char *text = mw_json_to_text (value);
  g_auto (GStrv) words = g_regex_split_simple ("\\s+", text, 0, 0);
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();
  double number = mw_json_to_number (value, NAN);
  g_auto (GStrv) parts_of_note = g_strsplit (text, " ", 3);
  guint count = 0;

  if (mw_attribute_is_note (&(MwAttribute){ (char *) name, parts_of_note }, NULL))
    return g_steal_pointer (&parts_of_note);
  if (isfinite (number))
    {
      g_autofree char *spelled = mw_number_format (number);

      g_strv_builder_add (values, spelled);
      return g_strv_builder_end (values);
    }
  if (!mw_json_is (value, JSON_NODE_VALUE) || json_node_get_value_type (value) != G_TYPE_STRING
      || !mw_level_check_text (text, NULL))
    return NULL;

  while (words[count] != NULL && mw_attribute_parse_number (words[count], &number))
    count++;
  if (words[count] == NULL && !g_str_equal (name, MW_NEXT_MAP)
      && (count > 1 || mw_attribute_is_known (name)))
    return g_steal_pointer (&words);

  g_autofree char *quoted = g_strconcat ("\"", text, "\"", NULL);

  g_strv_builder_add (values, quoted);
  return g_strv_builder_end (values);
}

static gboolean
read_attributes (const MwTiledMap *map, MwMap *level, GError **error)
{
  JsonNode *properties = mw_json_get (map->tree->root, "properties"), *property;
  guint words = 1;

  for (int i = 0; (property = mw_json_at (properties, i)) != NULL; i++)
    {
      const char *name = mw_json_to_text (mw_json_get (property, "name"));
      g_autofree char *shown = mw_excerpt (name, -1);
      g_auto (GStrv) values = parse_values (name, mw_json_get (property, "value"));

      words += 1 + (values != NULL ? g_strv_length (values) : 0);
      if (words > MW_MAX_ATTRIBUTE_WORDS)
        return mw_fail_full (error, MW_ERROR_LIMIT, mw_json_tree_locate (map->tree, property),
                             _ ("The properties have more than the limit of %d names and values"),
                             MW_MAX_ATTRIBUTE_WORDS);

      if (values == NULL || *name == '\0' || strpbrk (name, " :{}") != NULL
          || !mw_level_check_text (name, NULL)
          || mw_attributes_find (level->properties.attributes, name) != NULL)
        {
          mw_warnings_add (map->warnings, MW_NOWHERE,
                           _ ("The property “%s” is left out, because a level cannot hold it"),
                           shown);
          continue;
        }

      if (level->properties.attributes == NULL)
        level->properties.attributes = mw_attributes_new ();
      mw_attributes_append (level->properties.attributes, name, g_steal_pointer (&values));
    }

  return TRUE;
}

MwMap *
mw_tiled_read_level (const MwTiledMap *map, GError **error)
{
  if (!mw_kind_check_size (MW_KIND_LEVEL, map->area.width, map->area.height, error))
    return NULL;

  g_autoptr (MwMap) level =
      mw_map_new_filled (MW_KIND_LEVEL, map->area.width, map->area.height, MW_TILE_VOID);

  for (gsize i = 0; i < mw_map_area (level); i++)
    if (map->tiles[i] != MW_TILED_NONE)
      level->cells[i] = mw_terrain[map->tiles[i] - 1].symbol;
  if (memchr (map->tiles, MW_TILED_NONE, mw_map_area (level)) != NULL)
    mw_warnings_add (map->warnings, MW_NOWHERE, _ ("Places without a tile become pits"));

  for (guint i = 0; i < map->objects->len; i++)
    if (!place_thing (map, &g_array_index (map->objects, MwTiledObject, i), level, error))
      return NULL;
  if (!read_attributes (map, level, error))
    return NULL;

  mw_dqm_warn_unknown (level, map->warnings);
  return g_steal_pointer (&level);
}
