/* A token table is what every guessing reader cuts its file into: a rectangle of strings, such as
 * characters, CSV fields, JSON values or the names of colours. The table finds out which tokens are
 * wall, floor, start and end, and builds the maze. */

#pragma once

#include "mw-points.h"

/* This is the meaning of a token that has not been interpreted. */
#define MW_NO_MEANING MW_N_LATTICE_VALUES
/* This token stands for the tiles that short rows lack. It is empty, and means floor. */
#define MW_MISSING_TOKEN 0
#define MW_MAX_TOKENS 255

/* A legend is an array with one entry for each distinct token. The index is the token's id. */
typedef struct
{
  char *token;
  MwLatticeValue meaning; /* or MW_NO_MEANING */
  guint count, count_on_border;
  MwPoint first;
  MwSpan spelling; /* as a text has it, with any quotes; empty for other sources */
} MwLegendEntry;

typedef enum
{
  MW_TABLE_ANY,    /* It is a lattice if that explains the table, and else tiles. */
  MW_TABLE_TILES,  /* Each token is a cell. */
  MW_TABLE_LATTICE /* Posts, walls and cells take turns. */
} MwTableForm;

typedef struct _MwTokenTable MwTokenTable;

struct _MwTokenTable
{
  int width, height;
  guint8 *ids; /* the id of each token, row by row */
  GArray *legend;

  /* The caller may set the remaining fields. */
  MwTableForm form;  /* The import option "grid" overrides it. */
  gboolean no_doors; /* Gaps in the outer wall are not to be taken as the start and the end. */
  MwLocation (*locate) (const MwTokenTable *table, MwPoint tile);
};

/* Makes a table of missing tokens. It fails if no maze is that large or small. */
gboolean mw_token_table_init (MwTokenTable *table, int width, int height, GError **error);
void mw_token_table_clear (MwTokenTable *table);

/* Returns the id of @token, which is added if it is new. @length may be -1. It returns
 * MW_MISSING_TOKEN and sets @error if there are too many. Keep the id if you need it often. */
guint8 mw_token_table_intern (MwTokenTable *table, const char *token, gssize length,
                              GError **error);
/* Says that a token certainly has @meaning. Only the user's import options can override that. */
void mw_token_table_declare (MwTokenTable *table, guint8 id, MwLatticeValue meaning);

/* Interprets the table, following the import options of @source, and builds a maze that is checked
 * against the table. It sets the map, the legend and the warnings of @source, and says there what a
 * tile is. If it fails with MW_ERROR_AMBIGUOUS, the legend has the best guess. */
gboolean mw_token_table_read (MwTokenTable *table, MwSourceFile *source, GError **error);
/* These are its two halves, for a caller that has checks to make in between. */
gboolean mw_token_table_interpret (MwTokenTable *table, MwSourceFile *source, GError **error);
gboolean mw_token_table_build (const MwTokenTable *table, MwSourceFile *source, GError **error);

/* Interpreting starts with this. It counts the tokens, gives @source the legend and applies the
 * import options. Returns whether they name the wall. */
gboolean mw_token_table_prepare (MwTokenTable *table, MwSourceFile *source);
/* Returns whether two marks, in reading order, are more likely the end and the start. */
gboolean mw_tokens_are_end_and_start (const char *first, const char *second);

/* Takes gaps in the outer wall as the marks that the map of @source lacks, with a warning. */
void mw_guess_missing_marks (MwSourceFile *source);

/* Returns the meaning of each tile of an interpreted table. */
MwPointGrid mw_token_table_get_points (const MwTokenTable *table);
MwLocation mw_token_table_locate (const MwTokenTable *table, MwPoint tile);

/* Returns the most frequent token with @meaning, or NULL. */
MwLegendEntry *mw_legend_find (const GArray *legend, MwLatticeValue meaning);
/* These add to @options, which have "wall", "floor", "start" and "end". The first adds @token,
 * which need not be in @legend. The second adds every meaning that @legend knows. */
void mw_legend_assign (const GArray *legend, MwOptions *options, const char *token,
                       MwLatticeValue meaning);
void mw_legend_assign_all (const GArray *legend, MwOptions *options);

static inline MwLegendEntry *
mw_legend_get (const GArray *legend, guint id)
{
  return &g_array_index (legend, MwLegendEntry, id);
}

static inline void
mw_token_table_set (MwTokenTable *table, MwPoint tile, guint8 id)
{
  table->ids[(gsize) tile.y * table->width + tile.x] = id;
}

static inline MwLegendEntry *
mw_token_table_get (const MwTokenTable *table, MwPoint tile)
{
  return mw_legend_get (table->legend, table->ids[(gsize) tile.y * table->width + tile.x]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwTokenTable, mw_token_table_clear)
