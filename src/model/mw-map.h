#pragma once

#include "mw-attributes.h"
#include "mw-geometry.h"
#include "mw-memory.h"

#define MW_MAX_MAZE_SIDE 4096
#define MW_MAX_LEVEL_SIDE 1024
#define MW_MAX_GRID_MAZE_SIDE 512
#define MW_MAX_RINGS 256

typedef enum
{
  MW_KIND_MAZE,
  MW_KIND_LEVEL,
  MW_KIND_GRID_MAZE, /* a maze on any grid but the square one */
  MW_KIND_BOOK,      /* It has one unused cell, and all its content is a property. */
  MW_N_KINDS
} MwKind;

/* A tool, a command, a check, a format or an option uses this mask to say which maps it is for. */
typedef enum
{
  MW_MAZES = 1 << MW_KIND_MAZE,
  MW_LEVELS = 1 << MW_KIND_LEVEL,
  MW_GRID_MAZES = 1 << MW_KIND_GRID_MAZE,
  MW_ANY_MAZE = MW_MAZES | MW_GRID_MAZES,
  MW_SQUARE_MAPS = MW_MAZES | MW_LEVELS,
  MW_ANY_MAP = MW_ANY_MAZE | MW_LEVELS,
  MW_BOOKS = 1 << MW_KIND_BOOK,
  MW_ANY_DOCUMENT = MW_ANY_MAP | MW_BOOKS
} MwKinds;

static inline gboolean
mw_kind_is_in (MwKind kind, MwKinds kinds)
{
  return (kinds >> kind & 1) != 0;
}

typedef enum
{
  MW_START,
  MW_END,
  MW_N_ROLES
} MwRole;

typedef enum
{
  MW_MARK_NONE,
  MW_MARK_CELL,
  MW_MARK_DOOR
} MwMarkType;

/* A mark is a maze's start or end. A door is in the outer wall on @side of @cell. */
typedef struct
{
  MwMarkType type;
  MwPoint cell;
  int side; /* an MwSide in a square maze */
} MwMark;

/* These say what to fix in the text of a level's file when it is saved. They are a property of the
 * map, so that such a fix is undone like any other edit. */
typedef enum
{
  MW_FIX_ENCODING = 1 << 0,
  MW_FIX_LINE_ENDS = 1 << 1,
  MW_FIX_ROWS = 1 << 2,
  MW_FIX_BLOCK = 1 << 3,
  MW_FIX_LAYOUT = 1 << 4 /* all of it, as in a new file */
} MwFileFixes;

typedef struct _MwGridInfo MwGridInfo;

/* A book is made in a later layer. It is a reference-counted box that starts with this. */
typedef struct
{
  GEqualFunc equal;
  GDestroyNotify clear;
} MwBookBase;

typedef struct
{
  const MwGridInfo *grid;   /* NULL if it is the square one */
  MwMark marks[MW_N_ROLES]; /* of a maze */
  MwAttributes *attributes; /* of a level */
  MwFileFixes file_fixes;
  MwBookBase *book;
} MwProperties;

typedef enum
{
  MW_FLIP_HORIZONTAL,
  MW_FLIP_VERTICAL,
  MW_ROTATE_RIGHT,
  MW_ROTATE_LEFT
} MwTransform;

typedef struct _MwClipFuncs MwClipFuncs;
typedef struct _MwJournal MwJournal;
typedef struct _MwReshape MwReshape;

/* A map of any kind is a rectangle of bytes and a few properties. */
typedef struct
{
  MwKind kind;
  int width, height;
  guint8 *cells;
  MwProperties properties;
  MwJournal *journal; /* while a transaction is open, records what is overwritten */
} MwMap;

/* Each kind of map describes itself in one of these tables. The texts for people are untranslated,
 * so pass them through gettext. */
typedef struct
{
  const char *name;        /* the name that scripts and stored files use */
  const char *noun;        /* "a maze", for the end of a sentence */
  const char *title;       /* "Maze", for a heading */
  const char *plural;      /* "Mazes", for a heading */
  const char *untitled;    /* the title of a map that has no file */
  const char *size_format; /* "A maze of %d × %d cells" */

  int max_side;
  /* The lattice points per cell along an axis: 2 where walls lie between cells, and 0 for a kind
   * whose cells are no lattice. */
  int pitch;
  guint8 blank;     /* the value that fills new space */
  guint8 cell_bits; /* the bits that a stored cell may have set */

  gboolean has_marks;  /* The start and end are MwMarks among the map's properties. */
  gboolean has_floors; /* The cells are the game's tiles, with two floors and things on them. */

  /* A kind without these cannot be copied, moved in parts, flipped or resized. */
  const MwClipFuncs *clip_funcs;

  /* Draws what a new map starts with. */
  void (*init) (MwMap *map);
  /* Optional. Restores the kind's invariants after the cells were written directly. */
  void (*normalize) (MwMap *map);
  /* Optional. Returns a bit for each way in which a file of this map would be misread. */
  guint (*find_misreadings) (const MwMap *map);
  /* Removes @misreadings, and returns a sentence that says how. */
  const char *(*avoid_misreadings) (MwMap *map, guint misreadings);
} MwKindInfo;

const MwKindInfo *mw_kind_get_info (MwKind kind) G_GNUC_CONST;
gboolean mw_kind_check_size (MwKind kind, gint64 width, gint64 height, GError **error);

/* The size must have passed mw_kind_check_size(). */
MwMap *mw_map_new_filled (MwKind kind, int width, int height, guint8 value);
/* Returns an empty room with a wall around it. @kind must be among MW_SQUARE_MAPS. */
MwMap *mw_map_new (MwKind kind, int width, int height);
MwMap *mw_map_copy (const MwMap *map);
void mw_map_free (MwMap *map);
gboolean mw_map_equal (const MwMap *a, const MwMap *b);

static inline const MwKindInfo *
mw_map_get_info (const MwMap *map)
{
  return mw_kind_get_info (map->kind);
}

static inline MwRect
mw_map_bounds (const MwMap *map)
{
  return MW_RECT (0, 0, map->width, map->height);
}

static inline gsize
mw_map_area (const MwMap *map)
{
  return (gsize) map->width * map->height;
}

static inline gboolean
mw_map_contains (const MwMap *map, MwPoint cell)
{
  return mw_rect_contains (mw_map_bounds (map), cell);
}

static inline guint
mw_map_index (const MwMap *map, MwPoint cell)
{
  return cell.y * map->width + cell.x;
}

static inline MwPoint
mw_map_point (const MwMap *map, guint index)
{
  return MW_POINT (index % map->width, index / map->width);
}

static inline guint8
mw_map_get (const MwMap *map, MwPoint cell)
{
  return map->cells[mw_map_index (map, cell)];
}

void mw_map_set (MwMap *map, MwPoint cell, guint8 value);

/* Moves the content of @other into @map and frees @other. The old content has moved by @shift. */
void mw_map_replace (MwMap *map, MwMap *other, MwPoint shift);

void mw_map_copy_attributes (MwMap *map, const MwMap *from);

gboolean mw_mark_equal (MwMark a, MwMark b);
MwProperties mw_properties_copy (const MwProperties *properties);
gboolean mw_properties_equal (const MwProperties *a, const MwProperties *b);
void mw_properties_clear (MwProperties *properties);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwMap, mw_map_free)
