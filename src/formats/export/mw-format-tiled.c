/* Exports the JSON map format of the Tiled editor, with a tileset image beside it. */

#include "mw-glyphs.h"
#include "mw-images.h"
#include "mw-json-maze.h"
#include "mw-json-print.h"
#include "mw-lattice.h"
#include "mw-notes.h"
#include "mw-other-json.h"
#include "mw-terrain-art.h"
#include "mw-tiled.h"

#include <glib/gi18n.h>

/* Readers expect a map to name the release of Tiled that wrote it, so we name the one we follow. */
#define HEADER "{'type':'map','version':'1.8','tiledversion':'1.8.0','compressionlevel':-1"
#define LAYER "'x':0,'y':0,'opacity':1,'visible':true"
#define TILE_SIZE 32
#define MAX_TILES 100000000

static const MwTile maze_tiles[] = { { .symbol = '.', .id = "floor" },
                                     { .symbol = '#', .id = "wall" },
                                     { .symbol = 'S', .id = "start" },
                                     { .symbol = 'E', .id = "end" },
                                     { 0 } };

static void
draw_maze_tile (cairo_t *cr, int index)
{
  static const MwColor colors[] = { MW_WHITE, 0x241f31, 0xff7f00, 0x00f7ff };

  mw_cairo_box (cr, 0, 0, 1, 1, colors[index], 1);
}

static void
get_maze_row (const MwMap *maze, int corridor, int y, guint8 *row)
{
  static const guint8 tiles[MW_N_LATTICE_VALUES] = { [MW_LATTICE_OPEN] = MW_TILED_FLOOR,
                                                     [MW_LATTICE_WALL] = MW_TILED_WALL,
                                                     [MW_LATTICE_START] = MW_TILED_START,
                                                     [MW_LATTICE_END] = MW_TILED_END };

  mw_lattice_get_marked_row (maze, mw_lattice_from_tile (y, corridor), row);
  mw_lattice_open_rooms (maze, mw_lattice_from_tile (y, corridor), row);
  /* The row is widened from its end, so that nothing is overwritten before it is read. */
  for (int x = mw_lattice_count_tiles (maze, corridor).x; x-- > 0;)
    row[x] = tiles[row[mw_lattice_from_tile (x, corridor)]];
}

static void
draw_level_tile (cairo_t *cr, int index)
{
  MwTileLook look = mw_tile_look_sample (mw_terrain[index].symbol);

  /* The tile has no edges, so that it repeats without seams. */
  look.lower = look.higher = 0;
  mw_tile_draw (cr, &look);
}

static void
get_level_row (const MwMap *level, int corridor, int y, guint8 *row)
{
  for (int x = 0; x < level->width; x++)
    {
      const MwTile *terrain =
          mw_terrain_lookup (mw_tile_get_ground (mw_map_get (level, MW_POINT (x, y))));

      row[x] = terrain != NULL ? terrain - mw_terrain + 1 : 0;
    }
}

const MwTileset mw_tilesets[MW_N_KINDS] = {
  [MW_KIND_MAZE] = { "mazewright-maze-tiles.png", "maze", maze_tiles, MW_TILED_WALL, draw_maze_tile,
                     get_maze_row, mw_lattice_count_tiles },
  [MW_KIND_LEVEL] = { "mazewright-level-tiles.png", "terrain", mw_terrain, 0, draw_level_tile,
                      get_level_row },
};

static gboolean
check_kind (MwKind kind, GError **error)
{
  return mw_tilesets[kind].tiles != NULL
         || mw_fail (error, MW_ERROR_INPUT, _ ("The format “%s” cannot hold %s"),
                     mw_format_tiled.name, _ (mw_kind_get_info (kind)->noun));
}

static int
count_tiles (MwKind kind)
{
  int count = 0;

  while (mw_tilesets[kind].tiles[count].symbol != 0)
    count++;

  return count;
}

static const char *
get_tileset_name (MwKind kind)
{
  return mw_tilesets[kind].image_name;
}

static gboolean
write_tileset (MwKind kind, GString *out, GError **error)
{
  if (!check_kind (kind, error))
    return FALSE;

  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, count_tiles (kind) * TILE_SIZE, TILE_SIZE);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  for (int i = 0; i < count_tiles (kind); i++)
    {
      mw_cairo_enter_square (cr, MW_VECTOR (i * TILE_SIZE, 0), TILE_SIZE);
      mw_tilesets[kind].draw_tile (cr, i);
      cairo_restore (cr);
    }

  return mw_png_write (surface, out, NULL, error);
}

static void
append_tileset (GString *json, MwKind kind)
{
  const MwTileset *tileset = &mw_tilesets[kind];
  int count = count_tiles (kind);

  mw_json_append (json, "'tilesets':[{'name':'%s','type':'tileset','firstgid':1,'image':'%s'",
                  mw_kind_get_info (kind)->name, tileset->image_name);
  mw_json_append (json, "'imagewidth':%d,'imageheight':%d,'tilewidth':%d,'tileheight':%d",
                  count * TILE_SIZE, TILE_SIZE, TILE_SIZE, TILE_SIZE);
  mw_json_append (json, "'tilecount':%d,'columns':%d,'margin':0,'spacing':0,'tiles':[", count,
                  count);
  for (int i = 0; i < count; i++)
    {
      mw_json_append (json, "{'id':%d,'type':'%s'", i, tileset->tiles[i].id);
      if (tileset->solid_tile != 0)
        mw_json_append (json, "'properties':[{'name':'solid','type':'bool','value':%s}]",
                        i + 1 == tileset->solid_tile ? "true" : "false");
      mw_json_append (json, "}");
    }
  mw_json_append (json, "]}]");
}

/* A @floor of 0 is left out. */
static void
append_object (GString *json, int id, const char *name, MwPoint tile, int floor)
{
  mw_json_append (json, "{'name':'%s','type':'%s','id':%d,'x':%d,'y':%d", name, name, id,
                  tile.x * TILE_SIZE + TILE_SIZE / 2, tile.y * TILE_SIZE + TILE_SIZE / 2);
  mw_json_append (json, "'width':0,'height':0,'rotation':0,'point':true,'visible':true");
  if (floor > 0)
    mw_json_append (json, "'properties':[{'name':'floor','type':'int','value':%d}]", floor);
  mw_json_append (json, "}");
}

/* Appends a point for each mark and each thing, and returns how many there are. */
static int
append_objects (GString *json, const MwMap *map, int corridor)
{
  const MwMark *marks = map->properties.marks;
  int count = 0;

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (marks[role].type != MW_MARK_NONE)
      append_object (json, ++count, role == MW_START ? "start" : "end",
                     mw_lattice_cell_to_tile (marks[role].cell, corridor), 0);

  if (mw_map_get_info (map)->has_floors)
    MW_FOR_EACH_CELL (cell, mw_map_bounds (map))
      {
        const MwTile *thing = mw_thing_lookup (mw_map_get (map, cell));

        if (thing != NULL)
          append_object (json, ++count, thing->id, cell,
                         (int) mw_thing_get_floor (mw_map_get (map, cell)) + 1);
      }

  return count;
}

/* Tiled has no lists of numbers, so those are written as text. */
static void
append_attribute (GString *json, const MwAttribute *attribute)
{
  double number = 0;
  gboolean is_number = mw_attribute_get_numbers (attribute, &number, 1);

  mw_json_append (json, "{'name':");
  mw_json_append_text (json, attribute->name);
  mw_json_append (json, "'type':'%s','value':", is_number ? "float" : "string");
  if (is_number)
    mw_json_append_number (json, number);
  else
    mw_json_append_attribute_text (json, attribute);
  mw_json_append (json, "}");
}

static gboolean
measure (const MwWriting *writing, int corridor, MwRect *tiles, GError **error)
{
  const MwMap *map = writing->map;
  const MwTileset *tileset = &mw_tilesets[map->kind];
  MwPoint size = tileset->get_size != NULL ? tileset->get_size (map, corridor)
                                           : MW_POINT (map->width, map->height);

  *tiles = MW_RECT (0, 0, size.x, size.y);
  return mw_rect_area (*tiles) <= MAX_TILES
         || mw_fail (error, MW_ERROR_LIMIT,
                     _ ("%s: %d × %d tiles are past the limit of %d million"),
                     mw_options_get_title (writing->options, "corridor"), size.x, size.y,
                     MAX_TILES / 1000000);
}

/* If the map is huge, the preview shows only its top left corner. */
static gboolean
preview_tiled (const MwWriting *writing, MwExportPreview *preview, GError **error)
{
  const MwMap *map = writing->map;
  int corridor = mw_options_get_integer (writing->options, "corridor");
  MwRect tiles;

  if (!check_kind (map->kind, error) || !measure (writing, corridor, &tiles, error))
    return FALSE;

  int side = CLAMP (MW_PREVIEW_SIDE / MAX (tiles.width, tiles.height), 4, TILE_SIZE);
  MwRect shown =
      mw_rect_intersect (tiles, MW_RECT (0, 0, MW_PREVIEW_SIDE / side, MW_PREVIEW_SIDE / side));
  g_autofree guint8 *row = g_malloc0 (tiles.width);

  preview->summary = g_strdup_printf (_ ("%d × %d tiles"), tiles.width, tiles.height);
  preview->image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, shown.width * side, shown.height * side);

  g_autoptr (cairo_t) cr = cairo_create (preview->image);

  MW_FOR_EACH_CELL (tile, shown)
    {
      if (tile.x == 0)
        mw_tilesets[map->kind].get_row (map, corridor, tile.y, row);

      mw_cairo_enter_square (cr, MW_VECTOR (tile.x * side, tile.y * side), side);
      if (row[tile.x] > 0)
        mw_tilesets[map->kind].draw_tile (cr, row[tile.x] - 1);
      if (mw_map_get_info (map)->has_floors && mw_thing_lookup (mw_map_get (map, tile)) != NULL)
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

  if (!check_kind (map->kind, error) || !measure (writing, corridor, &tiles, error))
    return FALSE;

  g_autofree guint8 *row = g_malloc0 (tiles.width);
  gboolean has_gaps = FALSE;

  mw_json_append (out, HEADER ",'orientation':'orthogonal','renderorder':'right-down'");
  mw_json_append (out, "'infinite':false,'width':%d,'height':%d,'tilewidth':%d,'tileheight':%d",
                  tiles.width, tiles.height, TILE_SIZE, TILE_SIZE);
  append_tileset (out, map->kind);
  mw_json_append (out, "'layers':[{'name':'%s','type':'tilelayer','id':1," LAYER,
                  mw_tilesets[map->kind].layer_name);
  mw_json_append (out, "'width':%d,'height':%d,'data':[", tiles.width, tiles.height);

  for (int y = 0; y < tiles.height; y++)
    {
      mw_tilesets[map->kind].get_row (map, corridor, y, row);
      g_string_append_c (out, '\n');

      for (int x = 0; x < tiles.width; x++)
        {
          if (row[x] >= 10)
            g_string_append_c (out, '0' + row[x] / 10);
          g_string_append_c (g_string_append_c (out, '0' + row[x] % 10), ',');
          has_gaps |= row[x] == 0;
        }

      if (!mw_progress_report (writing->progress, y, tiles.height, error))
        return FALSE;
    }

  g_string_truncate (out, out->len - 1);
  mw_json_append (out, "]},{'name':'things','type':'objectgroup','id':2," LAYER);
  mw_json_append (out, "'draworder':'topdown','objects':[");

  int objects = append_objects (out, map, corridor);

  mw_json_append (out, "]}],'nextlayerid':3,'nextobjectid':%d,'properties':[", objects + 1);
  for (guint i = 0; i < mw_attributes_count (map->properties.attributes); i++)
    append_attribute (out, map->properties.attributes->pdata[i]);
  mw_json_append (out, "]}\n");

  if (has_gaps && mw_map_get_info (map)->has_floors)
    mw_warnings_add (writing->losses, MW_NOWHERE, _ ("Unknown tiles are left empty"));

  return TRUE;
}

static const MwOptionSpec corridor_option = {
  "corridor", N_ ("Corridor Width"), N_ ("In tiles"), MW_OPTION_INTEGER, "1", 1,
  100,        .only_for = MW_MAZES
};
static const MwOptionSpec *const options[] = { &corridor_option, &mw_notes_option, NULL };

const MwFormat mw_format_tiled = {
  .name = "tiled",
  .label = N_ ("Tiled"),
  .extension = ".tmj",
  .also_writes = MW_MAZES | MW_LEVELS,
  .is_export = TRUE,
  .about = N_ ("For the Tiled editor and game engines, with a tileset image beside it."),
  .options = options,
  .find_lines = mw_json_find_lines,
  .read = mw_other_json_read,
  .write = write_tiled,
  .preview = preview_tiled,
  .get_companion_name = get_tileset_name,
  .write_companion = write_tileset,
};
