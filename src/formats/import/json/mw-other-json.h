/* Reads a maze from another program's JSON, by what its keys say and how its lists are shaped. */

#pragma once

#include "mw-json-grid.h"
#include "mw-json-tree.h"
#include "mw-maze.h"

/* A key is split into words, so that "hasNorthWall" and "wall_top" mean the same. The first four
 * bits are those of the sides. */
typedef enum
{
  MW_WORD_SIDES = MW_ALL_WALLS,
  MW_WORD_START = 1 << 4,
  MW_WORD_END = 1 << 5,
  MW_WORD_X = 1 << 6,
  MW_WORD_Y = 1 << 7,
  MW_WORD_WIDTH = 1 << 8,
  MW_WORD_HEIGHT = 1 << 9,
  MW_WORD_HORIZONTAL = 1 << 10,
  MW_WORD_VERTICAL = 1 << 11,
  MW_WORD_WALL = 1 << 12,
  MW_WORD_FLOOR = 1 << 13,
  MW_WORD_LINKS = 1 << 14, /* A cell's neighbours, or pairs of cells that are joined. */
  MW_WORD_GRID = 1 << 15,
  MW_WORD_PLACE = 1 << 16,
  MW_WORD_ID = 1 << 17,
  MW_WORD_TYPE = 1 << 18,
  MW_WORD_ROUTE = 1 << 19,
  MW_WORD_OTHER = 1 << 20
} MwWord;

typedef struct
{
  guint words;
  const char *key;
  JsonNode *node;
} MwJsonEntry;

typedef struct
{
  MwJsonTree tree;
  MwSourceFile *source;
  MwProgress *progress;
  GArray *entries; /* of MwJsonEntry: the root, and the members of objects that are in no list */
  MwPoint size;    /* as the file states it, or -1 */
  JsonNode *size_nodes[2];
  gboolean is_row_first; /* how to read a pair of numbers */

  /* Each attempt at reading sets these. */
  int doubt;           /* how far-fetched the reading of the start and the end is */
  int indices_per_row; /* if the cells are in one list, so that a number can name one; else 0 */
  GHashTable *ids;     /* from a cell's id to its MwPoint */
} MwOtherJson;

typedef struct
{
  MwPoint at;
  JsonNode *x, *y; /* NULL unless each is a value of its own */
} MwJsonPlace;

/* These are the values of the cells, row by row as the file has them. A missing one is NULL. */
typedef struct
{
  MwPoint size;
  JsonNode **nodes;
  gboolean is_nested;     /* The outer list may be of rows or of columns. */
  gboolean is_by_columns; /* It has turned out to be of columns. */
} MwJsonCells;

/* Returns whether @words are all of @needed, and otherwise only some of @allowed. */
static inline gboolean
mw_words_are (guint words, guint needed, guint allowed)
{
  return (words & ~(allowed & ~needed)) == needed;
}

guint mw_json_get_words (const char *key);
/* Returns the first member of @object with such words, or NULL. */
JsonNode *mw_json_find (JsonNode *object, guint needed, guint allowed);
gboolean mw_json_parse_place (MwOtherJson *json, const char *text, MwJsonPlace *place);
/* A place is a pair, an object with coordinates, a text such as "3,4", an id or an index. */
gboolean mw_json_get_place (MwOtherJson *json, JsonNode *node, MwJsonPlace *place);
/* Returns whether the stated size is @size, as far as there is one. */
gboolean mw_json_allows_size (const MwOtherJson *json, MwPoint size);

/* Each of these sets the map of the source file, or fails. */
gboolean mw_json_read_cells (MwOtherJson *json, const MwJsonEntry *entry, GError **error);
gboolean mw_json_read_tiles (MwOtherJson *json, JsonNode *list, const MwJsonCells *cells,
                             GError **error);
gboolean mw_json_read_sides (MwOtherJson *json, const MwJsonEntry *entry, const MwJsonCells *cells,
                             GError **error);
gboolean mw_json_read_wall_arrays (MwOtherJson *json, const MwJsonEntry *vertical,
                                   const MwJsonEntry *horizontal, GError **error);
gboolean mw_json_read_links (MwOtherJson *json, const MwJsonCells *cells, GError **error);
gboolean mw_json_read_place_list (MwOtherJson *json, const MwJsonEntry *entry, GError **error);

/* Returns the sides that @cell describes in the upper four bits, and its walls in the lower. */
guint8 mw_json_get_sides (JsonNode *cell);
gboolean mw_json_has_marks (MwOtherJson *json);
/* Places the start and the end that stand beside the maze, or that @cells flag. @tiles is the other
 * reading of a lattice, with a cell for each tile. Both may be NULL. */
gboolean mw_json_place_marks (MwOtherJson *json, const MwJsonCells *cells, MwMap *tiles,
                              GError **error);

/* Returns whether @text is JSON that is neither the Maze Project's nor a bare grid in brackets. */
gboolean mw_text_is_other_json (const MwText *text);
MwLineRange mw_other_json_find_lines (const MwText *text);
/* These change the format of @source if the file turns out to be one that can be written. */
gboolean mw_json_find_maze (const MwJsonTree *tree, MwSourceFile *source, MwProgress *progress,
                            GError **error);
gboolean mw_other_json_read (MwSourceFile *source, MwProgress *progress, GError **error);
