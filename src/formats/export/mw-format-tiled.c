/* Tiled's JSON map, with a tileset image beside it. */

#include "mw-images.h"
#include "mw-json-print.h"
#include "mw-lattice.h"
#include "mw-terrain-art.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#define TILE_SIZE 32
#define DATA_KEY "\"data\":["

/* Tiles are numbered from 1, and 0 is none. */
enum
{
  MAZE_FLOOR = 1,
  MAZE_WALL,
  MAZE_START,
  MAZE_END
};

static const char *const maze_tile_ids[] = { "floor", "wall", "start", "end" };

static int
count_tiles (MwKind kind)
{
  int count = 0;

  while (kind == MW_KIND_MAZE ? count < MAZE_END : mw_terrain[count].symbol != 0)
    count++;

  return count;
}

/* One name for each kind: the image never differs, so maps can share it. */
static const char *
get_tileset_name (MwKind kind)
{
  return kind == MW_KIND_MAZE ? "mazewright-maze-tiles.png" : "mazewright-level-tiles.png";
}

static void
draw_tile (cairo_t *cr, MwKind kind, int index)
{
  static const MwColor maze_colors[] = { MW_WHITE, 0x241f31, 0xff7f00, 0x00f7ff };

  if (kind == MW_KIND_MAZE)
    {
      mw_cairo_box (cr, 0, 0, 1, 1, maze_colors[index % MAZE_END], 1);
      return;
    }

  MwTileLook look = mw_tile_look_sample (mw_terrain[index].symbol);

  /* Without edges, so that it repeats. */
  look.lower = look.higher = 0;
  mw_tile_draw (cr, &look);
}

static gboolean
write_tileset (MwKind kind, GString *out, GError **error)
{
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, count_tiles (kind) * TILE_SIZE, TILE_SIZE);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  for (int i = 0; i < count_tiles (kind); i++)
    {
      mw_cairo_enter_square (cr, MW_VECTOR (i * TILE_SIZE, 0), TILE_SIZE);
      draw_tile (cr, kind, i);
      cairo_restore (cr);
    }

  return mw_png_write (surface, out, NULL, error);
}

static void
put_text (JsonBuilder *json, const char *key, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  json_builder_add_string_value (json_builder_set_member_name (json, key), valid);
}

static void
put_integer (JsonBuilder *json, const char *key, int number)
{
  json_builder_add_int_value (json_builder_set_member_name (json, key), number);
}

static void
put_flag (JsonBuilder *json, const char *key, gboolean flag)
{
  json_builder_add_boolean_value (json_builder_set_member_name (json, key), flag);
}

static void
begin_list (JsonBuilder *json, const char *key)
{
  json_builder_begin_array (json_builder_set_member_name (json, key));
}

static void
begin_named (JsonBuilder *json, const char *name, const char *type)
{
  json_builder_begin_object (json);
  put_text (json, "name", name);
  put_text (json, "type", type);
}

static void
begin_layer (JsonBuilder *json, int id, const char *name, const char *type)
{
  begin_named (json, name, type);
  put_integer (json, "id", id);
  put_integer (json, "x", 0);
  put_integer (json, "y", 0);
  put_integer (json, "opacity", 1);
  put_flag (json, "visible", TRUE);
}

static void
put_tileset (JsonBuilder *json, MwKind kind)
{
  begin_list (json, "tilesets");
  begin_named (json, mw_kind_get_info (kind)->name, "tileset");
  put_integer (json, "firstgid", 1);
  put_text (json, "image", get_tileset_name (kind));
  put_integer (json, "imagewidth", count_tiles (kind) * TILE_SIZE);
  put_integer (json, "imageheight", TILE_SIZE);
  put_integer (json, "tilewidth", TILE_SIZE);
  put_integer (json, "tileheight", TILE_SIZE);
  put_integer (json, "tilecount", count_tiles (kind));
  put_integer (json, "columns", count_tiles (kind));
  put_integer (json, "margin", 0);
  put_integer (json, "spacing", 0);

  begin_list (json, "tiles");
  for (int i = 0; i < count_tiles (kind); i++)
    {
      json_builder_begin_object (json);
      put_integer (json, "id", i);
      put_text (json, "type",
                kind == MW_KIND_MAZE ? maze_tile_ids[i % MAZE_END] : mw_terrain[i].id);
      json_builder_end_object (json);
    }
  json_builder_end_array (json_builder_end_object (json_builder_end_array (json)));
}

/* Returns how many there are. */
static int
put_things (JsonBuilder *json, const MwMap *level)
{
  int count = 0;

  begin_layer (json, 2, "things", "objectgroup");
  begin_list (json, "objects");

  MW_FOR_EACH_CELL (cell, mw_map_bounds (level))
    {
      const MwTile *thing = mw_thing_lookup (mw_map_get (level, cell));

      if (thing == NULL)
        continue;

      begin_named (json, thing->id, thing->id);
      put_integer (json, "id", ++count);
      put_integer (json, "x", cell.x * TILE_SIZE + TILE_SIZE / 2);
      put_integer (json, "y", cell.y * TILE_SIZE + TILE_SIZE / 2);
      put_flag (json, "point", TRUE);
      put_flag (json, "visible", TRUE);
      begin_list (json, "properties");
      begin_named (json, "floor", "int");
      put_integer (json, "value", (int) mw_thing_get_floor (mw_map_get (level, cell)) + 1);
      json_builder_end_object (json_builder_end_array (json_builder_end_object (json)));
    }

  json_builder_end_object (json_builder_end_array (json));
  return count;
}

/* Tiled has no lists of numbers, so those are text. */
static void
put_attributes (JsonBuilder *json, const MwAttributes *attributes)
{
  begin_list (json, "properties");

  for (guint i = 0; i < mw_attributes_count (attributes); i++)
    {
      const MwAttribute *attribute = attributes->pdata[i];
      g_autofree char *quoted = mw_attribute_dup_text (attribute);
      g_autofree char *joined = g_strjoinv (" ", attribute->values);
      double number = 0;
      gboolean is_number = mw_attribute_get_numbers (attribute, &number, 1);

      begin_named (json, attribute->name, is_number ? "float" : "string");
      if (is_number)
        json_builder_add_double_value (json_builder_set_member_name (json, "value"), number);
      else
        put_text (json, "value", quoted != NULL ? quoted : joined);
      json_builder_end_object (json);
    }

  json_builder_end_array (json);
}

/* All but the numbers of the tile layer, which would be millions of JSON nodes. */
static char *
make_outline (const MwMap *map, MwRect tiles)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();

  json_builder_begin_object (json);
  put_text (json, "type", "map");
  put_text (json, "version", "1.8");
  put_text (json, "orientation", "orthogonal");
  put_text (json, "renderorder", "right-down");
  put_flag (json, "infinite", FALSE);
  put_integer (json, "width", tiles.width);
  put_integer (json, "height", tiles.height);
  put_integer (json, "tilewidth", TILE_SIZE);
  put_integer (json, "tileheight", TILE_SIZE);
  put_tileset (json, map->kind);

  begin_list (json, "layers");
  begin_layer (json, 1, map->kind == MW_KIND_MAZE ? "maze" : "terrain", "tilelayer");
  put_integer (json, "width", tiles.width);
  put_integer (json, "height", tiles.height);
  begin_list (json, "data");
  json_builder_end_object (json_builder_end_array (json));

  int things = map->kind == MW_KIND_LEVEL ? put_things (json, map) : 0;

  json_builder_end_array (json);
  put_integer (json, "nextlayerid", 3);
  put_integer (json, "nextobjectid", things + 1);
  put_attributes (json, map->properties.attributes);

  return mw_json_print (json_builder_end_object (json));
}

static void
get_maze_row (const MwMap *maze, int y, guint8 *row)
{
  static const guint8 tiles[MW_N_SPOTS] = { MAZE_FLOOR, MAZE_WALL, 0, MAZE_START, MAZE_END };

  mw_lattice_get_marked_row (maze, y, row);
  for (int x = 0; x < mw_lattice_bounds (maze).width; x++)
    row[x] = tiles[row[x]];
}

static void
get_level_row (const MwMap *level, int y, guint8 *row)
{
  for (int x = 0; x < level->width; x++)
    {
      const MwTile *terrain =
          mw_terrain_lookup (mw_tile_get_ground (mw_map_get (level, MW_POINT (x, y))));

      row[x] = terrain != NULL ? terrain - mw_terrain + 1 : 0;
    }
}

static gboolean
write_tiled (const MwWriting *writing, GString *out, GError **error)
{
  const MwMap *map = writing->map;
  MwRect tiles = map->kind == MW_KIND_MAZE ? mw_lattice_bounds (map) : mw_map_bounds (map);
  g_autofree char *outline = make_outline (map, tiles);
  g_autofree guint8 *row = g_malloc0 (tiles.width);
  const char *gap = strstr (outline, DATA_KEY) + strlen (DATA_KEY);
  gboolean has_unknown = FALSE;

  g_string_append_len (out, outline, gap - outline);

  for (int y = 0; y < tiles.height; y++)
    {
      (map->kind == MW_KIND_MAZE ? get_maze_row : get_level_row) (map, y, row);
      g_string_append_c (out, '\n');

      for (int x = 0; x < tiles.width; x++)
        {
          if (row[x] >= 10)
            g_string_append_c (out, '0' + row[x] / 10);
          g_string_append_c (g_string_append_c (out, '0' + row[x] % 10), ',');
          has_unknown |= row[x] == 0;
        }

      if (!mw_progress_report (writing->progress, y, tiles.height, error))
        return FALSE;
    }

  g_string_append_c (g_string_append (g_string_truncate (out, out->len - 1), gap), '\n');
  if (has_unknown)
    mw_notes_add (writing->losses, MW_NOWHERE, _ ("Unknown tiles are left empty"));

  return TRUE;
}

const MwFormat mw_format_tiled = {
  .name = "tiled",
  .label = N_ ("Tiled"),
  .extension = ".tmj",
  .also_writes = MW_ANY_MAP,
  .signature = "{\"type\":\"map\",\"version\":",
  .is_export = TRUE,
  .write = write_tiled,
  .get_companion_name = get_tileset_name,
  .write_companion = write_tileset,
};
