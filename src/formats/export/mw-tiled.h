/* Declares what the export to Tiled shares with the code that opens such a map again. */

#pragma once

#include "mw-format.h"
#include "mw-json-tree.h"
#include "mw-tiles.h"

/* Describes how one kind of map becomes tiles. Tiles are numbered from 1, and 0 is no tile. */
typedef struct
{
  const char *image_name; /* The image never differs, so all maps of a kind share it. */
  const char *layer_name;
  const MwTile *tiles;
  int solid_tile; /* If it is not 0, each tile has the property "solid". */
  void (*draw_tile) (cairo_t *cr, int index);
  void (*get_row) (const MwMap *map, int corridor, int y, guint8 *row);
  MwPoint (*get_size) (const MwMap *map, int corridor); /* NULL if each cell is one tile */
} MwTileset;

extern const MwTileset mw_tilesets[MW_N_KINDS];

/* These are the tiles of a maze. */
enum
{
  MW_TILED_NONE,
  MW_TILED_FLOOR,
  MW_TILED_WALL,
  MW_TILED_START,
  MW_TILED_END
};

typedef struct
{
  JsonNode *node;
  const char *type;
  MwPoint tile;
  gboolean is_centred; /* It is exactly in the middle of its tile, where the export puts it. */
} MwTiledObject;

/* This is a map from Tiled with its layers merged. Coordinates are those that Tiled shows. */
typedef struct
{
  const MwJsonTree *tree;
  GPtrArray *warnings;
  MwRect area;
  guint8 *tiles;
  GArray *objects; /* of MwTiledObject */
} MwTiledMap;

static inline guint8
mw_tiled_get (const MwTiledMap *map, MwPoint tile)
{
  return mw_rect_contains (map->area, tile)
             ? map->tiles[(gsize) (tile.y - map->area.y) * map->area.width + tile.x - map->area.x]
             : MW_TILED_NONE;
}

/* Returns the bounds of the tiles from @first to @last. */
MwRect mw_tiled_find (const MwTiledMap *map, int first, int last);
/* Warns that an object means nothing in this kind of map. */
void mw_tiled_ignore (const MwTiledMap *map, const MwTiledObject *object);

MwMap *mw_tiled_read_maze (const MwTiledMap *map, GError **error);
MwMap *mw_tiled_read_level (const MwTiledMap *map, GError **error);
gboolean mw_tiled_read (const MwJsonTree *tree, MwSourceFile *source, MwProgress *progress,
                        GError **error);
