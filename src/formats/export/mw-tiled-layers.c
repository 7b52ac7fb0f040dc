/* Merges the layers of a map that Tiled has saved into one grid of tiles and a list of objects. */

#include "mw-strings.h"
#include "mw-tiled.h"

#include <glib/gi18n.h>
#include <math.h>
#define ZLIB_CONST
#include <zlib.h>

/* The upper bits of a tile's number say how it is flipped and turned, which changes nothing. */
#define NUMBER_MASK 0x0fffffff
#define MAX_TILES 25000000
#define MAX_COORDINATE 1e7
#define MAX_NOTES 8
#define ZLIB_OR_GZIP (MAX_WBITS + 32)

/* A piece is a layer of tiles, or one chunk of such a layer in an infinite map. */
typedef struct
{
  JsonNode *layer, *data;
  MwRect area;
} Piece;

typedef struct
{
  MwTiledMap map;
  MwKind kind;
  int first_number, n_tiles; /* of Mazewright's tileset */
  MwVector tile_size;
  GArray *pieces;
} Reader;

static void
reader_clear (Reader *reader)
{
  g_array_unref (reader->pieces);
  g_array_unref (reader->map.objects);
  g_free (reader->map.tiles);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

static const char *
get_text (JsonNode *object, const char *key)
{
  return mw_json_to_text (mw_json_get (object, key));
}

static double
get_number (JsonNode *object, const char *key)
{
  double number = mw_json_to_number (mw_json_get (object, key), 0);

  return CLAMP (number, -MAX_COORDINATE, MAX_COORDINATE);
}

/* Tiled 1.9 calls the type a class. An object that has neither goes by its name. */
static const char *
get_type (JsonNode *object)
{
  const char *type =
      *get_text (object, "type") != '\0' ? get_text (object, "type") : get_text (object, "class");

  return *type != '\0' ? type : get_text (object, "name");
}

static gboolean
has_layer (JsonNode *root, const char *name)
{
  JsonNode *layer;

  for (int i = 0; (layer = mw_json_at (mw_json_get (root, "layers"), i)) != NULL; i++)
    if (g_str_equal (get_text (layer, "name"), name))
      return TRUE;

  return FALSE;
}

/* A tileset in a file of its own cannot be looked into, so its name and a layer's must tell. */
static gboolean
is_tileset_of (JsonNode *root, JsonNode *tileset, MwKind kind)
{
  const MwTileset *ours = &mw_tilesets[kind];
  g_autofree char *file = g_path_get_basename (get_text (tileset, "source"));
  gboolean has_types = TRUE;

  for (int i = 0; ours->tiles[i].symbol != 0; i++)
    has_types &=
        g_str_equal (get_type (mw_json_at (mw_json_get (tileset, "tiles"), i)), ours->tiles[i].id);

  return has_types || g_str_has_suffix (get_text (tileset, "image"), ours->image_name)
         || (strstr (file, mw_kind_get_info (kind)->name) != NULL
             && has_layer (root, ours->layer_name) && has_layer (root, "things"));
}

static gboolean
find_tileset (Reader *reader, GError **error)
{
  const MwJsonTree *tree = reader->map.tree;
  JsonNode *tilesets = mw_json_get (tree->root, "tilesets"), *tileset, *external = NULL;

  for (int i = 0; (tileset = mw_json_at (tilesets, i)) != NULL; i++)
    for (reader->kind = 0; reader->kind < MW_N_KINDS; reader->kind++)
      {
        external = mw_json_get (tileset, "source") != NULL ? tileset : external;
        if (!mw_format_writes (&mw_format_tiled, reader->kind)
            || !is_tileset_of (tree->root, tileset, reader->kind))
          continue;

        reader->first_number = (int) get_number (tileset, "firstgid");
        while (mw_tilesets[reader->kind].tiles[reader->n_tiles].symbol != 0)
          reader->n_tiles++;
        if (external == tileset)
          mw_warnings_add (reader->map.warnings, MW_NOWHERE,
                           _ ("The tileset is in another file, and is taken to be Mazewright’s"));
        return TRUE;
      }

  return external != NULL
             ? mw_json_fail (error, tree, external,
                             _ ("This tileset is in another file, so its tiles are not known; "
                                "embed it in Tiled"))
             : mw_json_fail (error, tree, tilesets,
                             _ ("This Tiled map does not use a tileset that Mazewright exported"));
}

/* A point is where it stands, and any other object is where its middle is. */
static void
add_object (Reader *reader, JsonNode *node, MwVector offset)
{
  double angle = get_number (node, "rotation") * G_PI / 180;
  double across = get_number (node, "width") / 2;
  double down = get_number (node, "height") / (mw_json_get (node, "gid") != NULL ? -2 : 2);
  MwVector at = { offset.x + get_number (node, "x") + across * cos (angle) - down * sin (angle),
                  offset.y + get_number (node, "y") + across * sin (angle) + down * cos (angle) };

  at = MW_VECTOR (at.x / reader->tile_size.x, at.y / reader->tile_size.y);

  MwTiledObject object = { node, get_type (node), mw_vector_to_cell (at) };

  object.is_centred = at.x == object.tile.x + 0.5 && at.y == object.tile.y + 0.5;
  g_array_append_val (reader->map.objects, object);
}

static void
add_piece (Reader *reader, JsonNode *layer, JsonNode *node, MwVector offset)
{
  Piece piece = { layer,
                  mw_json_get (node, "data"),
                  { (int) (get_number (node, "x") + round (offset.x / reader->tile_size.x)),
                    (int) (get_number (node, "y") + round (offset.y / reader->tile_size.y)),
                    (int) get_number (node, "width"), (int) get_number (node, "height") } };

  g_array_append_val (reader->pieces, piece);
}

static void
ignore_layer (const Reader *reader, JsonNode *layer)
{
  g_autofree char *name = mw_excerpt (get_text (layer, "name"), -1);

  if (reader->map.warnings->len < MAX_NOTES)
    mw_warnings_add (reader->map.warnings, MW_NOWHERE, _ ("The hidden layer “%s” is left out"),
                     name);
}

/* The exported layers count even if they are hidden. The nesting of JSON limits the recursion. */
static void
list_layers (Reader *reader, JsonNode *group, MwVector outer) /* NOLINT(misc-no-recursion) */
{
  JsonNode *layer, *part;

  for (int i = 0; (layer = mw_json_at (mw_json_get (group, "layers"), i)) != NULL; i++)
    {
      MwVector offset = { outer.x + get_number (layer, "offsetx"),
                          outer.y + get_number (layer, "offsety") };

      if (mw_json_to_flag (mw_json_get (layer, "visible")) == 0
          && !g_str_equal (get_text (layer, "name"), mw_tilesets[reader->kind].layer_name)
          && !g_str_equal (get_text (layer, "name"), "things"))
        {
          ignore_layer (reader, layer);
          continue;
        }

      if (mw_json_get (layer, "data") != NULL)
        add_piece (reader, layer, layer, offset);
      for (int k = 0; (part = mw_json_at (mw_json_get (layer, "chunks"), k)) != NULL; k++)
        add_piece (reader, layer, part, offset);
      for (int k = 0; (part = mw_json_at (mw_json_get (layer, "objects"), k)) != NULL; k++)
        add_object (reader, part, offset);
      list_layers (reader, layer, offset);
    }
}

/* Returns whether @packed unpacks to exactly @size bytes. */
static gboolean
unpack (const guint8 *packed, gsize length, guint32 *numbers, gsize size)
{
  z_stream stream = { packed, length, .next_out = (guint8 *) numbers, .avail_out = size };
  gboolean is_whole = inflateInit2 (&stream, ZLIB_OR_GZIP) == Z_OK
                      && inflate (&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;

  inflateEnd (&stream);
  return is_whole;
}

/* Fills @numbers in little-endian order. Returns whether the data has one number for each tile. */
static gboolean
decode (const Piece *piece, guint32 *numbers, gsize count)
{
  gsize length, size = count * sizeof *numbers;

  if (mw_json_is (piece->data, JSON_NODE_ARRAY))
    {
      for (gsize i = 0; i < count; i++)
        {
          double number = mw_json_to_number (mw_json_at (piece->data, (int) i), -1);

          if (number < 0 || number > G_MAXUINT32 || number != floor (number))
            return FALSE;
          numbers[i] = GUINT32_TO_LE ((guint32) number);
        }
      return (gsize) mw_json_count (piece->data) == count;
    }

  g_autofree guint8 *bytes = g_base64_decode (mw_json_to_text (piece->data), &length);

  if (*get_text (piece->layer, "compression") != '\0')
    return unpack (bytes, length, numbers, size);

  memcpy (numbers, bytes, MIN (length, size));
  return length == size;
}

static gboolean
draw_piece (Reader *reader, const Piece *piece, GError **error)
{
  MwTiledMap *map = &reader->map;
  g_autofree guint32 *numbers = g_new0 (guint32, mw_rect_area (piece->area) + 1);
  const guint32 *next = numbers;

  if (g_str_equal (get_text (piece->layer, "compression"), "zstd"))
    return mw_json_fail (error, map->tree, piece->data,
                         _ ("Zstandard cannot be read; choose another tile layer format in Tiled"));
  if (!decode (piece, numbers, mw_rect_area (piece->area)))
    return mw_json_fail (error, map->tree, piece->data, _ ("This is not the data of %d × %d tiles"),
                         piece->area.width, piece->area.height);

  MW_FOR_EACH_CELL (tile, piece->area)
    {
      int number = (int) (GUINT32_FROM_LE (*next) & NUMBER_MASK);

      next++;
      if (number == 0)
        continue;
      if (number < reader->first_number || number >= reader->first_number + reader->n_tiles)
        return mw_json_fail (error, map->tree, piece->data,
                             _ ("The tile at %d, %d is not from Mazewright’s tileset"), tile.x,
                             tile.y);

      map->tiles[(gsize) (tile.y - map->area.y) * map->area.width + tile.x - map->area.x] =
          number - reader->first_number + 1;
    }

  return TRUE;
}

static gboolean
draw_pieces (Reader *reader, MwProgress *progress, GError **error)
{
  MwTiledMap *map = &reader->map;
  const Piece *pieces = (const Piece *) reader->pieces->data;
  gsize total = 0;

  for (guint i = 0; i < reader->pieces->len; i++)
    {
      map->area = mw_rect_union (map->area, pieces[i].area);
      total += mw_rect_area (pieces[i].area);
      if (MAX (total, mw_rect_area (map->area)) > MAX_TILES)
        return mw_fail_full (error, MW_ERROR_LIMIT,
                             mw_json_tree_locate (map->tree, pieces[i].layer),
                             _ ("There are more than the limit of %d tiles"), MAX_TILES);
    }

  map->tiles = g_malloc0 (mw_rect_area (map->area) + 1);
  for (guint i = 0; i < reader->pieces->len; i++)
    if (!draw_piece (reader, &pieces[i], error)
        || !mw_progress_report (progress, i, reader->pieces->len, error))
      return FALSE;

  return TRUE;
}

/* An infinite map is stored in whole chunks, but it ends where its tiles end. */
static void
crop (MwTiledMap *map, MwRect area)
{
  guint8 *next = map->tiles;

  MW_FOR_EACH_CELL (tile, area)
    *next++ = mw_tiled_get (map, tile);
  map->area = area;
}

MwRect
mw_tiled_find (const MwTiledMap *map, int first, int last)
{
  const guint8 *next = map->tiles;
  MwRect bounds = { 0 };

  MW_FOR_EACH_CELL (tile, map->area)
    {
      if (*next >= first && *next <= last && !mw_rect_contains (bounds, tile))
        bounds = mw_rect_union (bounds, MW_RECT (tile.x, tile.y, 1, 1));
      next++;
    }

  return bounds;
}

void
mw_tiled_ignore (const MwTiledMap *map, const MwTiledObject *object)
{
  g_autofree char *type = mw_excerpt (object->type, -1);

  if (map->warnings->len < MAX_NOTES)
    mw_warnings_add (map->warnings, MW_NOWHERE,
                     _ ("The object at %d, %d is left out, because its type “%s” is not known"),
                     object->tile.x, object->tile.y, type);
}

gboolean
mw_tiled_read (const MwJsonTree *tree, MwSourceFile *source, MwProgress *progress, GError **error)
{
  JsonNode *root = tree->root;
  g_auto (Reader) reader = {
    { tree, source->warnings, .objects = g_array_new (FALSE, FALSE, sizeof (MwTiledObject)) },
    .tile_size = { MAX (get_number (root, "tilewidth"), 1),
                   MAX (get_number (root, "tileheight"), 1) },
    .pieces = g_array_new (FALSE, FALSE, sizeof (Piece)),
  };

  if (!g_str_equal (get_text (root, "orientation"), "orthogonal"))
    return mw_json_fail (error, tree, mw_json_get (root, "orientation"),
                         _ ("Only a Tiled map whose orientation is orthogonal can be opened"));
  if (!find_tileset (&reader, error))
    return FALSE;

  list_layers (&reader, root, MW_VECTOR (0, 0));
  if (!draw_pieces (&reader, progress, error) || reader.map.tiles == NULL)
    return FALSE;

  MwRect drawn = mw_tiled_find (&reader.map, 1, G_MAXUINT8);

  if (mw_rect_is_empty (drawn))
    return mw_json_fail (error, tree, NULL, _ ("This Tiled map has no tiles"));
  if (mw_json_to_flag (mw_json_get (root, "infinite")) == 1)
    crop (&reader.map, drawn);

  source->map =
      (reader.kind == MW_KIND_MAZE ? mw_tiled_read_maze : mw_tiled_read_level) (&reader.map, error);
  return source->map != NULL;
}
