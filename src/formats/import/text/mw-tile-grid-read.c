/* Reads a grid of tiles, and checks that it is one whole maze. */

#include "mw-guess.h"

#include <glib/gi18n.h>

static int
count_gaps (const MwPointGrid *points, MwRect area)
{
  int gaps = 0;

  MW_FOR_EACH_CELL (point, area)
    gaps += *mw_points_get (points, point) == MW_LATTICE_OPEN;

  return gaps;
}

static int
count_gaps_below (const MwPointGrid *points)
{
  return count_gaps (points, MW_RECT (0, points->height - 1, points->width, 1));
}

static int
count_other_gaps (const MwPointGrid *points)
{
  return count_gaps (points, MW_RECT (1, 0, points->width - 2, 1))
         + count_gaps (points, MW_RECT (0, 0, 1, points->height - 1))
         + count_gaps (points, MW_RECT (points->width - 1, 0, 1, points->height - 1));
}

static gboolean
is_short (const MwTileGrid *grid, int y)
{
  return grid->table.ids[(gsize) (y + 1) * grid->table.width - 1] == MW_MISSING_TOKEN;
}

/* Editors trim trailing spaces, so short rows are harmless if a space is floor. */
static gboolean
may_be_trimmed (const MwTileGrid *grid)
{
  for (guint id = 1; id < grid->table.legend->len; id++)
    if (mw_legend_get (grid->table.legend, id)->meaning == MW_LATTICE_OPEN
        && mw_legend_get (grid->table.legend, id)->token[0] == ' ')
      return !grid->is_array;

  return FALSE;
}

/* The size may be given in either order. Numbers that are not the size are kept but ignored. */
static gboolean
check_header (const MwTileGrid *grid, gboolean *is_whole, GError **error)
{
  int first = mw_span_get_number (grid->numbers[0]), second = mw_span_get_number (grid->numbers[1]);
  int rows = second == grid->table.width                                    ? first
             : first == grid->table.width && grid->header == MW_HEADER_SIZE ? second
                                                                            : 0;

  *is_whole = rows == grid->table.height;
  if (rows > grid->table.height || (grid->header == MW_HEADER_MOVINGAI && !*is_whole))
    return mw_fail_ambiguous (
        error, mw_token_table_locate (&grid->table, MW_POINT (0, grid->table.height - 1)),
        _ ("The size is given as %d and %d, but there are %d rows of %d tiles; the "
           "file may be cut off"),
        first, second, grid->table.height, grid->table.width);

  return TRUE;
}

/* Returns whether the grid is a lattice whose bottom gaps all lie beside outside cells. */
static gboolean
is_closed_shape (const MwPointGrid *points)
{
  if (points->width % 2 == 0 || points->height % 2 == 0
      || !mw_kind_check_size (MW_KIND_MAZE, points->width / 2, points->height / 2, NULL))
    return FALSE;

  MwFlaw flaw;
  g_autoptr (MwMap) maze = mw_points_read_lattice (points, FALSE, &flaw);

  return flaw.type == MW_FLAW_NONE && mw_maze_count_cells (maze, MW_CELL_OUTSIDE) > 0
         && mw_maze_count_holes (maze) == 0;
}

/* A grid that ends with a mark in its corner is whole, unless it looks like part of a lattice. */
static gboolean
ends_with_mark (const MwTileGrid *grid, const MwPointGrid *points)
{
  const guint8 *last = mw_points_get (points, MW_POINT (0, points->height - 1));
  gboolean has_posts = points->width % 2 == 1;

  for (MwPoint post = { 0, 0 }; has_posts && post.y < points->height; post.y += 2)
    for (post.x = 0; post.x < points->width; post.x += 2)
      has_posts &= *mw_points_get (points, post) == MW_LATTICE_WALL;

  return !has_posts && MAX (last[0], last[points->width - 1]) >= MW_LATTICE_START
         && mw_legend_find (grid->table.legend, MW_LATTICE_START) != NULL
         && mw_legend_find (grid->table.legend, MW_LATTICE_END) != NULL;
}

/* A row of spaces is a corridor if it has the full width and something leads into it. */
static gboolean
separates_mazes (const MwTileGrid *grid, const MwPointGrid *points, int y)
{
  MwSpan row = mw_tile_grid_get_row (grid, y);
  MwSpan rest = { row.start, mw_input_end (grid->input) };
  int above = count_gaps (points, MW_RECT (0, y - 1, points->width, 1));

  if (!mw_span_is_empty (row) || !may_be_trimmed (grid))
    return mw_span_is_empty (row);

  return above <= 1
         && (mw_span_skip_spaces (&rest) < points->width
             || (y > 1 && y + 2 < points->height
                 && above + count_gaps (points, MW_RECT (0, y + 1, points->width, 1)) <= 2));
}

/* Returns whether the nearest line of the text around the grid has nothing but its walls. */
static gboolean
has_walls_outside (const MwTileGrid *grid, const MwSurroundingText *around)
{
  const MwLegendEntry *wall = mw_legend_find (grid->table.legend, MW_LATTICE_WALL);
  g_autofree char *head = g_strchomp (mw_span_dup (around->head)),
                  *tail = g_strchug (mw_span_dup (around->tail));
  const char *last = strrchr (head, '\n') != NULL ? strrchr (head, '\n') + 1 : head;
  g_autofree char *tiles = g_strconcat (" ", wall != NULL ? wall->token : "", NULL);

  return (*last != '\0' && last[strspn (last, tiles)] == '\0')
         || (*tail != '\0' && strspn (tail, tiles) == strcspn (tail, "\r\n"));
}

static gboolean
check_rows (const MwTileGrid *grid, const MwPointGrid *points, MwSourceFile *source, GError **error)
{
  GPtrArray *warnings = source->warnings;
  gboolean is_trimmed = may_be_trimmed (grid), is_whole = FALSE;
  int rim = grid->table.width + 2 * grid->table.height;
  gboolean is_walled = grid->table.width > 3 && grid->table.height > 1
                       && count_other_gaps (points) <= MAX (MIN (MW_N_ROLES, rim / 8), rim / 16);
  MwPoint last = { grid->table.width - 1, grid->table.height - 1 };
  int below = count_gaps_below (points);

  for (int y = 1; y < last.y; y++)
    if (separates_mazes (grid, points, y))
      return mw_fail_ambiguous (
          error, mw_token_table_locate (&grid->table, MW_POINT (0, y)),
          _ ("This blank line seems to separate two mazes; give each a file of its own"));

  if (!is_walled && grid->header == MW_HEADER_NONE
      && has_walls_outside (grid, &source->surrounding))
    return mw_fail_ambiguous (error, mw_token_table_locate (&grid->table, MW_POINT (0, 0)),
                              _ ("It is not clear where the grid begins and ends"));
  if (grid->header != MW_HEADER_NONE && !check_header (grid, &is_whole, error))
    return FALSE;
  if (is_short (grid, last.y)
      && (!is_trimmed || (is_walled && below + count_other_gaps (points) > 0)))
    return mw_fail_ambiguous (error, mw_token_table_locate (&grid->table, last),
                              _ ("The last line is too short; the file may be cut off"));

  gboolean is_open_below = !is_whole && is_walled && below > 1 && !is_closed_shape (points);

  if (is_open_below && ends_with_mark (grid, points))
    {
      mw_warnings_add (warnings, mw_token_table_locate (&grid->table, MW_POINT (0, last.y)),
                       _ ("The outer wall is open in the last row"));
      return TRUE;
    }
  if (is_open_below && below + count_other_gaps (points) > MW_N_ROLES)
    return mw_fail_ambiguous (
        error, mw_token_table_locate (&grid->table, MW_POINT (0, last.y)),
        _ ("The outer wall is missing below this line; the file may be cut off"));

  if (is_trimmed && grid->delimiter != 0
      && *mw_legend_find (grid->table.legend, MW_LATTICE_OPEN)->token != ' ')
    mw_warnings_add (warnings, MW_NOWHERE, _ ("Empty fields are taken as floor"));
  if (is_open_below)
    mw_warnings_add (warnings, mw_token_table_locate (&grid->table, MW_POINT (0, last.y)),
                     _ ("The bottom wall has holes; the file may be cut off"));
  for (int y = 0; y < last.y && !is_trimmed; y++)
    if (is_short (grid, y))
      {
        mw_warnings_add (warnings, mw_token_table_locate (&grid->table, MW_POINT (last.x, y)),
                         _ ("This row is shorter than others; the rest of it is taken as floor"));
        break;
      }

  return TRUE;
}

static void
declare_movingai (MwTokenTable *table)
{
  table->form = MW_TABLE_TILES;
  table->no_doors = TRUE;

  for (guint id = 1; id < table->legend->len; id++)
    {
      gunichar character = g_utf8_get_char (mw_legend_get (table->legend, id)->token);

      if (mw_is_one_of (character, "@OTW.GS"))
        mw_token_table_declare (
            table, id, mw_is_one_of (character, ".GS") ? MW_LATTICE_OPEN : MW_LATTICE_WALL);
    }
}

gboolean
mw_tile_grid_read (MwTileGrid *grid, MwSourceFile *source, MwProgress *progress, GError **error)
{
  const MwOptions *options = source->import_options;
  gboolean may_guess =
      options == NULL
      || (mw_options_is (options, "wall", "") && mw_options_is (options, "grid", "auto"));

  if (may_guess && (source->is_indirect = mw_read_cell_lines (source)))
    return TRUE;
  if (!mw_tile_grid_init (grid, source, progress, error))
    return FALSE;
  if (may_guess && (source->is_indirect = mw_read_indirect_table (&grid->table, source)))
    return TRUE;

  if (grid->header == MW_HEADER_MOVINGAI)
    declare_movingai (&grid->table);
  if (!mw_token_table_interpret (&grid->table, source, error))
    return FALSE;

  g_auto (MwPointGrid) points = mw_token_table_get_points (&grid->table);
  GError *warning = NULL;

  /* A user who imports the file has looked at it, so an error in the rows is only a warning. */
  if (!check_rows (grid, &points, source, options != NULL ? &warning : error) && options == NULL)
    return FALSE;
  if (warning != NULL)
    g_ptr_array_add (source->warnings, warning);

  return mw_token_table_build (&grid->table, source, error);
}
