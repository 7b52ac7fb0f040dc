/* Keeps a table of tokens, and builds the maze once their meanings are known. */

#include "mw-token-table.h"

#include "mw-ascii.h"

#include <glib/gi18n.h>

static void
entry_clear (gpointer entry)
{
  g_free (((MwLegendEntry *) entry)->token);
}

gboolean
mw_token_table_init (MwTokenTable *table, int width, int height, GError **error)
{
  MwLegendEntry missing = { .meaning = MW_LATTICE_OPEN };

  *table = (MwTokenTable){ width, height };
  if (MIN (width, height) < 1 || MAX (width, height) > 2 * MW_MAX_MAZE_SIDE + 1)
    return mw_kind_check_size (MW_KIND_MAZE, width, height, error);

  missing.token = g_strdup ("");
  table->ids = g_malloc0 ((gsize) width * height);
  table->legend = g_array_new (FALSE, FALSE, sizeof (MwLegendEntry));
  g_array_set_clear_func (table->legend, entry_clear);
  g_array_append_val (table->legend, missing);
  return TRUE;
}

void
mw_token_table_clear (MwTokenTable *table)
{
  g_clear_pointer (&table->legend, g_array_unref);
  g_clear_pointer (&table->ids, g_free);
}

guint8
mw_token_table_intern (MwTokenTable *table, const char *token, gssize length, GError **error)
{
  MwSpan text = { token, token + (length < 0 ? strlen (token) : (gsize) length) };

  for (guint id = 1; id < table->legend->len; id++)
    if (mw_span_equal_text (text, mw_legend_get (table->legend, id)->token))
      return id;

  if (table->legend->len > MW_MAX_TOKENS)
    {
      mw_fail (error, MW_ERROR_UNKNOWN_FORMAT, _ ("There are too many different tiles for a maze"));
      return MW_MISSING_TOKEN;
    }

  MwLegendEntry entry = { mw_span_dup (text), MW_NO_MEANING };

  return g_array_append_val (table->legend, entry)->len - 1;
}

void
mw_token_table_declare (MwTokenTable *table, guint8 id, MwLatticeValue meaning)
{
  mw_legend_get (table->legend, id)->meaning = meaning;
}

MwLocation
mw_token_table_locate (const MwTokenTable *table, MwPoint tile)
{
  return table->locate != NULL ? table->locate (table, tile) : MW_NOWHERE;
}

MwPointGrid
mw_token_table_get_points (const MwTokenTable *table)
{
  MwPointGrid points = mw_points_new (table->width, table->height);
  guint8 meanings[MW_MAX_TOKENS + 1] = { 0 };

  for (guint id = 0; id < table->legend->len; id++)
    meanings[id] = mw_legend_get (table->legend, id)->meaning;
  for (gsize i = 0; i < (gsize) table->width * table->height; i++)
    points.at[i] = meanings[table->ids[i]];

  return points;
}

/* Draws the lattice of @maze over @points, and returns whether every wall and mark comes back.
 * Further goals may stand in cells. */
static gboolean
explains_points (const MwMap *maze, const MwPointGrid *points)
{
  g_autofree guint8 *drawn = g_malloc (points->width);

  for (int y = 0; y < points->height; y++)
    {
      const guint8 *row = mw_points_get (points, MW_POINT (0, y));

      mw_lattice_get_marked_row (maze, y, drawn);
      if (memcmp (row, drawn, points->width) == 0)
        continue;

      for (int x = 0; x < points->width; x++)
        if (row[x] != drawn[x] && row[x] != MW_LATTICE_OPEN && (x % 2 == 0 || y % 2 == 0))
          return FALSE;
    }

  return TRUE;
}

static gboolean
is_sealed (const MwMap *maze)
{
  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    if (mw_maze_can_step (maze, cell, MW_SIDE_RIGHT)
        || mw_maze_can_step (maze, cell, MW_SIDE_BOTTOM))
      return FALSE;

  return mw_maze_count_cells (maze, MW_CELL_OPEN) > 2;
}

/* Leaves the map NULL if the table is no lattice, which is an error only if one was asked for. */
static gboolean
read_lattice (const MwTokenTable *table, const MwPointGrid *points, gboolean is_chosen,
              MwSourceFile *source, GError **error)
{
  MwFlaw flaw;

  if (table->width % 2 == 0 || table->height % 2 == 0 || table->width < 3 || table->height < 3)
    return !is_chosen
           || mw_fail_at (error, mw_token_table_locate (table, MW_POINT (0, 0)),
                          _ ("Walls between cells need an odd number of rows and of columns, but "
                             "this grid is %d × %d"),
                          table->width, table->height);

  g_autoptr (MwMap) maze = mw_points_read_lattice (points, FALSE, &flaw);

  if (is_chosen && flaw.type >= MW_FLAW_STRAY_MARK)
    return mw_flaw_set_error (flaw, mw_token_table_locate (table, flaw.point), error);
  if (is_chosen
      || (flaw.type == MW_FLAW_NONE && mw_maze_count_cells (maze, MW_CELL_OPEN) > 0
          && explains_points (maze, points)))
    source->map = g_steal_pointer (&maze);

  return TRUE;
}

/* If the border is wall except for one gap for each missing mark, the gaps become those marks. */
static void
guess_tile_doors (MwSourceFile *source)
{
  MwMap *maze = source->map;
  MwPoint gaps[MW_N_ROLES + 1] = { 0 };
  int count = 0, missing = MW_N_ROLES - mw_maze_count_marks (maze);

  for (int i = 0; i < mw_maze_count_outer_walls (maze) && count <= missing; i++)
    {
      MwPoint cell = mw_maze_get_outer_wall (maze, i).cell;

      /* A corner has two outer walls. */
      if (mw_maze_is_open (maze, cell) && !mw_maze_is_marked (maze, cell)
          && !(count > 0 && mw_point_equal (cell, gaps[0]))
          && !(count > 1 && mw_point_equal (cell, gaps[1])))
        gaps[count++] = cell;
    }

  if (MIN (maze->width, maze->height) < 3 || count != missing || missing == 0)
    return;

  for (int role = MW_END; role >= MW_START; role--)
    if (mw_maze_get_mark (maze, role).type == MW_MARK_NONE)
      mw_maze_set_mark (maze, role, MW_CELL_MARK (gaps[--count]));

  if (missing == MW_N_ROLES)
    mw_ascii_warn_guessed_doors (source);
  else
    mw_warnings_add (source->warnings, MW_NOWHERE,
                     _ ("The only gap in the outer wall is taken as the missing mark"));
}

void
mw_guess_missing_marks (MwSourceFile *source)
{
  if (source->is_tile_a_cell)
    guess_tile_doors (source);
  else if (mw_maze_count_marks (source->map) == 0)
    mw_ascii_guess_doors (source);
  else
    mw_ascii_guess_other_door (source);
}

static MwTableForm
get_form (const MwTokenTable *table, const MwOptions *options)
{
  if (options != NULL && mw_options_is (options, "grid", "tiles"))
    return MW_TABLE_TILES;

  return options != NULL && mw_options_is (options, "grid", "lattice") ? MW_TABLE_LATTICE
                                                                       : table->form;
}

gboolean
mw_token_table_build (const MwTokenTable *table, MwSourceFile *source, GError **error)
{
  g_auto (MwPointGrid) points = mw_token_table_get_points (table);
  MwTableForm form = get_form (table, source->import_options);

  if (form != MW_TABLE_TILES
      && !read_lattice (table, &points, form == MW_TABLE_LATTICE, source, error))
    return FALSE;

  source->is_tile_a_cell = source->map == NULL;
  if (source->is_tile_a_cell
      && !mw_kind_check_size (MW_KIND_MAZE, table->width, table->height, error))
    return mw_error_locate (error, mw_token_table_locate (table, MW_POINT (0, 0)));
  if (source->is_tile_a_cell)
    source->map = mw_points_read_tiles (&points);

  if (source->import_options == NULL && is_sealed (source->map))
    {
      g_clear_pointer (&source->map, mw_map_free);
      return mw_fail_ambiguous (error, mw_token_table_locate (table, MW_POINT (0, 0)),
                                _ ("Read in the usual way, no cell leads to another"));
    }

  const MwLegendEntry *start = mw_legend_find (table->legend, MW_LATTICE_START),
                      *end = mw_legend_find (table->legend, MW_LATTICE_END);

  if (start != NULL && start->count > 1)
    mw_warnings_add (source->warnings, mw_token_table_locate (table, start->first),
                     _ ("There are several starts: the first is taken"));
  if (end != NULL && end->count > 1)
    mw_ascii_warn_more_goals (source, mw_token_table_locate (table, end->first));
  if (!table->no_doors)
    mw_guess_missing_marks (source);

  /* A lattice that is cut off after a row of posts can have just one gap there. */
  if (start != NULL && end == NULL && mw_maze_get_mark (source->map, MW_END).type == MW_MARK_DOOR
      && mw_maze_get_mark (source->map, MW_END).side == MW_SIDE_BOTTOM)
    mw_warnings_add (source->warnings, MW_NOWHERE,
                     _ ("The bottom wall has holes; the file may be cut off"));

  return TRUE;
}

gboolean
mw_token_table_read (MwTokenTable *table, MwSourceFile *source, GError **error)
{
  return mw_token_table_interpret (table, source, error)
         && mw_token_table_build (table, source, error);
}
