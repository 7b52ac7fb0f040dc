/* Tiled's JSON map, with a tileset image beside it. */

#include "mw-glyphs.h"
#include "mw-images.h"
#include "mw-json-print.h"
#include "mw-lattice.h"
#include "mw-terrain-art.h"

#include <glib/gi18n.h>

/* Readers expect a map to name the release of Tiled that wrote it, so it names the one it follows.
 */
#define TILED_VERSION "1.8.0"
#define FORMAT_VERSION "1.8"
#define TILE_SIZE 32
#define MAX_TILES 100000000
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
begin_named (JsonBuilder *json, const char *name, const char *type)
{
  json_builder_begin_object (json);
  mw_json_put_text (json, "name", name);
  mw_json_put_text (json, "type", type);
}

static void
begin_layer (JsonBuilder *json, int id, const char *name, const char *type)
{
  begin_named (json, name, type);
  mw_json_put_integer (json, "id", id);
  mw_json_put_integer (json, "x", 0);
  mw_json_put_integer (json, "y", 0);
  mw_json_put_integer (json, "opacity", 1);
  mw_json_put_flag (json, "visible", TRUE);
}

static void
put_tileset (JsonBuilder *json, MwKind kind)
{
  mw_json_begin_list (json, "tilesets");
  begin_named (json, mw_kind_get_info (kind)->name, "tileset");
  mw_json_put_integer (json, "firstgid", 1);
  mw_json_put_text (json, "image", get_tileset_name (kind));
  mw_json_put_integer (json, "imagewidth", count_tiles (kind) * TILE_SIZE);
  mw_json_put_integer (json, "imageheight", TILE_SIZE);
  mw_json_put_integer (json, "tilewidth", TILE_SIZE);
  mw_json_put_integer (json, "tileheight", TILE_SIZE);
  mw_json_put_integer (json, "tilecount", count_tiles (kind));
  mw_json_put_integer (json, "columns", count_tiles (kind));
  mw_json_put_integer (json, "margin", 0);
  mw_json_put_integer (json, "spacing", 0);

  mw_json_begin_list (json, "tiles");
  for (int i = 0; i < count_tiles (kind); i++)
    {
      json_builder_begin_object (json);
      mw_json_put_integer (json, "id", i);
      mw_json_put_text (json, "type",
                        kind == MW_KIND_MAZE ? maze_tile_ids[i % MAZE_END] : mw_terrain[i].id);
      if (kind == MW_KIND_MAZE)
        {
          mw_json_begin_list (json, "properties");
          begin_named (json, "solid", "bool");
          mw_json_put_flag (json, "value", i + 1 == MAZE_WALL);
          json_builder_end_array (json_builder_end_object (json));
        }
      json_builder_end_object (json);
    }
  json_builder_end_array (json_builder_end_object (json_builder_end_array (json)));
}

static void
begin_point (JsonBuilder *json, int id, const char *name, MwPoint tile)
{
  begin_named (json, name, name);
  mw_json_put_integer (json, "id", id);
  mw_json_put_integer (json, "x", tile.x * TILE_SIZE + TILE_SIZE / 2);
  mw_json_put_integer (json, "y", tile.y * TILE_SIZE + TILE_SIZE / 2);
  mw_json_put_integer (json, "width", 0);
  mw_json_put_integer (json, "height", 0);
  mw_json_put_integer (json, "rotation", 0);
  mw_json_put_flag (json, "point", TRUE);
  mw_json_put_flag (json, "visible", TRUE);
}

/* Returns how many there are. */
static int
put_marks (JsonBuilder *json, const MwMap *maze, int corridor)
{
  int count = 0;

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (mw_maze_get_mark (maze, role).type != MW_MARK_NONE)
      {
        begin_point (json, ++count, role == MW_START ? "start" : "end",
                     mw_lattice_cell_to_tile (mw_maze_get_mark (maze, role).cell, corridor));
        json_builder_end_object (json);
      }

  return count;
}

/* Returns how many there are. */
static int
put_things (JsonBuilder *json, const MwMap *level)
{
  int count = 0;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (level))
    {
      const MwTile *thing = mw_thing_lookup (mw_map_get (level, cell));

      if (thing == NULL)
        continue;

      begin_point (json, ++count, thing->id, cell);
      mw_json_begin_list (json, "properties");
      begin_named (json, "floor", "int");
      mw_json_put_integer (json, "value", (int) mw_thing_get_floor (mw_map_get (level, cell)) + 1);
      json_builder_end_object (json_builder_end_array (json_builder_end_object (json)));
    }

  return count;
}

/* Tiled has no lists of numbers, so those are text. */
static void
put_attributes (JsonBuilder *json, const MwAttributes *attributes)
{
  mw_json_begin_list (json, "properties");

  for (guint i = 0; i < mw_attributes_count (attributes); i++)
    {
      const MwAttribute *attribute = attributes->pdata[i];
      g_autofree char *quoted = mw_attribute_dup_text (attribute);
      g_autofree char *joined = g_strjoinv (" ", attribute->values);
      double number = 0;
      gboolean is_number = mw_attribute_get_numbers (attribute, &number, 1);

      begin_named (json, attribute->name, is_number ? "float" : "string");
      if (is_number)
        mw_json_put_number (json, "value", number);
      else
        mw_json_put_text (json, "value", quoted != NULL ? quoted : joined);
      json_builder_end_object (json);
    }

  json_builder_end_array (json);
}

/* All but the numbers of the tile layer, which would be millions of JSON nodes. */
static char *
make_outline (const MwMap *map, MwRect tiles, int corridor)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();

  json_builder_begin_object (json);
  mw_json_put_text (json, "type", "map");
  mw_json_put_text (json, "version", FORMAT_VERSION);
  mw_json_put_text (json, "tiledversion", TILED_VERSION);
  mw_json_put_integer (json, "compressionlevel", -1);
  mw_json_put_text (json, "orientation", "orthogonal");
  mw_json_put_text (json, "renderorder", "right-down");
  mw_json_put_flag (json, "infinite", FALSE);
  mw_json_put_integer (json, "width", tiles.width);
  mw_json_put_integer (json, "height", tiles.height);
  mw_json_put_integer (json, "tilewidth", TILE_SIZE);
  mw_json_put_integer (json, "tileheight", TILE_SIZE);
  put_tileset (json, map->kind);

  mw_json_begin_list (json, "layers");
  begin_layer (json, 1, map->kind == MW_KIND_MAZE ? "maze" : "terrain", "tilelayer");
  mw_json_put_integer (json, "width", tiles.width);
  mw_json_put_integer (json, "height", tiles.height);
  mw_json_begin_list (json, "data");
  json_builder_end_object (json_builder_end_array (json));

  begin_layer (json, 2, "things", "objectgroup");
  mw_json_put_text (json, "draworder", "topdown");
  mw_json_begin_list (json, "objects");

  int things =
      map->kind == MW_KIND_LEVEL ? put_things (json, map) : put_marks (json, map, corridor);

  json_builder_end_array (json_builder_end_object (json_builder_end_array (json)));
  mw_json_put_integer (json, "nextlayerid", 3);
  mw_json_put_integer (json, "nextobjectid", things + 1);
  put_attributes (json, map->properties.attributes);

  return mw_json_print (json_builder_end_object (json));
}

static void
get_maze_row (const MwMap *maze, int corridor, int y, guint8 *row)
{
  static const guint8 tiles[MW_N_SPOTS] = { MAZE_FLOOR, MAZE_WALL, 0, MAZE_START, MAZE_END };

  mw_lattice_get_marked_row (maze, mw_lattice_from_tile (y, corridor), row);
  mw_lattice_open_rooms (maze, mw_lattice_from_tile (y, corridor), row);
  /* From the end, where widening overwrites nothing that is still needed. */
  for (int x = mw_lattice_count_tiles (maze, corridor).x; x-- > 0;)
    row[x] = tiles[row[mw_lattice_from_tile (x, corridor)]];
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

static void
get_row (const MwWriting *writing, int y, guint8 *row)
{
  if (writing->map->kind == MW_KIND_MAZE)
    get_maze_row (writing->map, mw_options_get_integer (writing->options, "corridor"), y, row);
  else
    get_level_row (writing->map, y, row);
}

static gboolean
measure (const MwWriting *writing, MwRect *tiles, GError **error)
{
  MwPoint size =
      mw_lattice_count_tiles (writing->map, mw_options_get_integer (writing->options, "corridor"));

  *tiles = writing->map->kind == MW_KIND_MAZE ? MW_RECT (0, 0, size.x, size.y)
                                              : mw_map_bounds (writing->map);
  return mw_rect_area (*tiles) <= MAX_TILES
         || mw_fail (error, MW_ERROR_LIMIT,
                     _ ("%s: %d × %d tiles are past the limit of %d million"),
                     mw_options_get_title (writing->options, "corridor"), size.x, size.y,
                     MAX_TILES / 1000000);
}

/* Of a huge map, the top left. */
static gboolean
glimpse_tiled (const MwWriting *writing, MwGlimpse *glimpse, GError **error)
{
  const MwMap *map = writing->map;
  MwRect tiles;

  if (!measure (writing, &tiles, error))
    return FALSE;

  int side = CLAMP (MW_GLIMPSE_SIDE / MAX (tiles.width, tiles.height), 4, TILE_SIZE);
  MwRect shown =
      mw_rect_intersect (tiles, MW_RECT (0, 0, MW_GLIMPSE_SIDE / side, MW_GLIMPSE_SIDE / side));
  g_autofree guint8 *row = g_malloc0 (tiles.width);

  glimpse->summary = g_strdup_printf (_ ("%d × %d tiles"), tiles.width, tiles.height);
  glimpse->image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, shown.width * side, shown.height * side);

  g_autoptr (cairo_t) cr = cairo_create (glimpse->image);

  MW_FOR_EACH_CELL (tile, shown)
    {
      if (tile.x == 0)
        get_row (writing, tile.y, row);

      mw_cairo_enter_square (cr, MW_VECTOR (tile.x * side, tile.y * side), side);
      if (row[tile.x] > 0)
        draw_tile (cr, map->kind, row[tile.x] - 1);
      if (map->kind == MW_KIND_LEVEL && mw_thing_lookup (mw_map_get (map, tile)) != NULL)
        mw_glyph_draw (cr, mw_map_get (map, tile), 0);
      cairo_restore (cr);
    }

  return TRUE;
}

static gboolean
write_tiled (const MwWriting *writing, GString *out, GError **error)
{
  const MwMap *map = writing->map;
  int corridor = mw_options_get_integer (writing->options, "corridor");
  MwRect tiles;

  if (!measure (writing, &tiles, error))
    return FALSE;

  g_autofree char *outline = make_outline (map, tiles, corridor);
  g_autofree guint8 *row = g_malloc0 (tiles.width);
  const char *gap = strstr (outline, DATA_KEY) + strlen (DATA_KEY);
  gboolean has_unknown = FALSE;

  g_string_append_len (out, outline, gap - outline);

  for (int y = 0; y < tiles.height; y++)
    {
      get_row (writing, y, row);
      g_string_append_c (out, '\n');

      for (int x = 0; x < tiles.width; x++)
        {
          if (row[x] >= 10)
            g_string_append_c (out, '0' + row[x] / 10);
          g_string_append_c (g_string_append_c (out, '0' + row[x] % 10), ',');
          has_unknown |= row[x] == 0 && map->kind == MW_KIND_LEVEL;
        }

      if (!mw_progress_report (writing->progress, y, tiles.height, error))
        return FALSE;
    }

  g_string_append_c (g_string_append (g_string_truncate (out, out->len - 1), gap), '\n');
  if (has_unknown)
    mw_notes_add (writing->losses, MW_NOWHERE, _ ("Unknown tiles are left empty"));

  return TRUE;
}

static const MwOptionSpec corridor_option = {
  "corridor", N_ ("Corridor Width"), N_ ("In tiles"), MW_OPTION_INTEGER, "1", 1,
  100,        .only_for = MW_MAZES
};
static const MwOptionSpec *const options[] = { &corridor_option, NULL };

const MwFormat mw_format_tiled = {
  .name = "tiled",
  .label = N_ ("Tiled"),
  .extension = ".tmj",
  .also_writes = MW_MAZES | MW_LEVELS,
  .signature = "{\"type\":\"map\",\"version\":",
  .is_export = TRUE,
  .about = N_ ("For the Tiled editor and game engines, with a tileset image beside it."),
  .options = options,
  .write = write_tiled,
  .glimpse = glimpse_tiled,
  .get_companion_name = get_tileset_name,
  .write_companion = write_tileset,
};
