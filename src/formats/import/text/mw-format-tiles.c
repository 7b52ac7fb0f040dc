/* A tile grid has one character for each tile, which is either a cell or a lattice point. */

#include "mw-ascii.h"
#include "mw-tile-grid.h"

#include <glib/gi18n.h>

static MwFit
fits (const MwFormat *format, const MwText *text, gboolean is_named)
{
  if (mw_tile_grid_find_own_lines (text).end > 0)
    return MW_FIT_OWN;

  /* A grid of only a few rows may have no characters that line up, so accept the usual ones. */
  for (guint y = 0; y < text->rows->len && !text->lines_up; y++)
    if (!mw_span_has_only (mw_line_get_span (mw_lines_get (text->rows, y)),
                           "#XO.0123456789 ,;SEAB"))
      return MW_FIT_NONE;

  return text->rows->len > 1 ? MW_FIT_SHARED : MW_FIT_NONE;
}

static MwLineRange
find_lines (const MwText *text)
{
  MwLineRange own = mw_tile_grid_find_own_lines (text);
  int width = mw_ascii_measure_lines (text->rows);
  guint first = text->drawing.first;

  while (first > 0 && mw_tile_grid_is_size_line (mw_lines_get (text->lines, first - 1), width))
    first--;

  return own.end > 0 ? own : mw_text_get_range (text, first, text->drawing.end);
}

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
  return mw_tile_grid_get (grid, MW_POINT (grid->width - 1, y))->token[0] == 0;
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
  int rows = second == grid->width                                    ? first
             : first == grid->width && grid->header == MW_HEADER_SIZE ? second
                                                                      : 0;

  *is_whole = rows == grid->height;
  if (rows > grid->height || (grid->header == MW_HEADER_MOVINGAI && !*is_whole))
    return mw_fail_ambiguous (
        error, mw_tile_grid_locate (grid, MW_POINT (0, grid->height - 1)),
        _ ("The size is given as %d and %d, but there are %d rows of %d tiles; the "
           "file may be cut off"),
        first, second, grid->height, grid->width);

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

static gboolean
check_rows (const MwTileGrid *grid, const MwPointGrid *points, GPtrArray *warnings, GError **error)
{
  gboolean is_trimmed = may_be_trimmed (grid), is_whole = FALSE;
  gboolean is_walled =
      grid->width > 3 && grid->height > 1
      && count_other_gaps (points) <= MIN (2, (grid->width + 2 * grid->height) / 8);
  MwPoint last = { grid->width - 1, grid->height - 1 };
  int below = count_gaps_below (points);

  for (int y = 1; y < last.y; y++)
    if (mw_span_is_empty (mw_tile_grid_get_row (grid, y))
        && (!is_trimmed || count_gaps (points, MW_RECT (0, y - 1, grid->width, 1)) <= 1))
      return mw_fail_ambiguous (
          error, mw_tile_grid_locate (grid, MW_POINT (0, y)),
          _ ("This blank line seems to separate two mazes; give each a file of its own"));

  if (grid->header != MW_HEADER_NONE && !check_header (grid, &is_whole, error))
    return FALSE;
  if (is_short (grid, last.y)
      && (!is_trimmed || (is_walled && below + count_other_gaps (points) > 0)))
    return mw_fail_ambiguous (error, mw_tile_grid_locate (grid, last),
                              _ ("The last line is too short; the file may be cut off"));

  gboolean is_open_below = !is_whole && is_walled && below > 1 && !is_closed_shape (points);

  if (is_open_below && below + count_other_gaps (points) > MW_N_ROLES)
    return mw_fail_ambiguous (
        error, mw_tile_grid_locate (grid, MW_POINT (0, last.y)),
        _ ("The outer wall is missing below this line; the file may be cut off"));

  if (is_open_below)
    mw_warnings_add (warnings, mw_tile_grid_locate (grid, MW_POINT (0, last.y)),
                     _ ("The bottom wall has holes; the file may be cut off"));
  for (int y = 0; y < last.y && !is_trimmed; y++)
    if (is_short (grid, y))
      {
        mw_warnings_add (warnings, mw_tile_grid_locate (grid, MW_POINT (last.x, y)),
                         _ ("This row is shorter than others; the rest of it is taken as floor"));
        break;
      }

  return TRUE;
}

static void
remember_style (MwSourceFile *source, const MwTileGrid *grid)
{
  static const char *const names[MW_N_LATTICE_VALUES] = { [MW_LATTICE_OPEN] = "floor",
                                                          [MW_LATTICE_WALL] = "wall",
                                                          [MW_LATTICE_START] = "in",
                                                          [MW_LATTICE_END] = "out" };
  static const char *const headers[] = { "none", "size", "movingai" };
  g_autofree char *separator = g_strdup_printf ("%.1s%*s", &grid->delimiter, grid->gap, "");
  const MwLegendEntry *usual[MW_N_LATTICE_VALUES] = { NULL };
  gboolean has_extras = FALSE;

  for (guint id = 1; id < grid->table.legend->len; id++)
    {
      const MwLegendEntry *entry = mw_legend_get (grid->table.legend, id);

      has_extras |= usual[entry->meaning] != NULL;
      if ((usual[entry->meaning] == NULL || entry->count > usual[entry->meaning]->count)
          && mw_options_set (source->options, names[entry->meaning], entry->token, NULL))
        usual[entry->meaning] = entry;
    }

  if (usual[MW_LATTICE_WALL] == NULL
      && (usual[MW_LATTICE_OPEN] == NULL || usual[MW_LATTICE_OPEN]->token[0] != '0'))
    mw_options_set (source->options, "wall", grid->header == MW_HEADER_MOVINGAI ? "@" : "#", NULL);
  if (usual[MW_LATTICE_OPEN] == NULL
      && !g_str_equal (mw_options_get_text (source->options, "wall"), "1"))
    mw_options_set (source->options, "floor", ".", NULL);
  if (usual[MW_LATTICE_END] != NULL && usual[MW_LATTICE_END]->count > 1)
    mw_ascii_warn_more_goals (source, mw_tile_grid_locate (grid, usual[MW_LATTICE_END]->first));
  if (has_extras)
    mw_warnings_add_in (source->extras, MW_LOST_IN_STANDARD_FORM,
                        _ ("Each kind of wall or floor becomes the most frequent one"));

  mw_options_set (source->options, "separator", separator, NULL);
  mw_options_set (source->options, "header", headers[grid->header], NULL);
  if (grid->is_array)
    mw_options_set (source->options, "brackets", NULL, NULL);

  source->extension = grid->is_array                                     ? ".json"
                      : grid->header == MW_HEADER_MOVINGAI               ? ".map"
                      : grid->delimiter == ',' || grid->delimiter == ';' ? ".csv"
                      : usual[MW_LATTICE_WALL] != NULL && usual[MW_LATTICE_WALL]->token[0] == '%'
                          ? ".lay"
                          : ".txt";
}

static gboolean
read_tiles (MwSourceFile *source, MwProgress *progress, GError **error)
{
  const MwOptions *import_options = source->import_options;
  g_auto (MwTileGrid) grid = { 0 };

  if (!mw_tile_grid_init (&grid, source, progress, error))
    return FALSE;

  for (guint id = 1; id < grid.table.legend->len && grid.header == MW_HEADER_MOVINGAI; id++)
    mw_token_table_declare (&grid.table, id,
                            strchr ("@OTW", *mw_legend_get (grid.table.legend, id)->token) != NULL
                                ? MW_LATTICE_WALL
                                : MW_LATTICE_OPEN);
  grid.table.no_doors = grid.header == MW_HEADER_MOVINGAI;
  grid.table.form = grid.header == MW_HEADER_MOVINGAI ? MW_TABLE_TILES : MW_TABLE_ANY;
  if (!mw_token_table_interpret (&grid.table, source, error))
    return FALSE;

  g_auto (MwPointGrid) points = mw_token_table_get_points (&grid.table);
  g_autoptr (GError) warning = NULL;

  /* A user who imports the file has looked at it, so an error in the rows is only a warning. */
  if (!check_rows (&grid, &points, source->warnings, import_options != NULL ? &warning : error)
      && import_options == NULL)
    return FALSE;
  if (warning != NULL)
    g_ptr_array_add (source->warnings, g_steal_pointer (&warning));

  if (!mw_token_table_build (&grid.table, source, error))
    return FALSE;

  remember_style (source, &grid);
  return TRUE;
}

static gboolean
check_tile (const char *text, GError **error)
{
  return (g_utf8_strlen (text, -1) == 1 && !g_unichar_iscntrl (g_utf8_get_char (text)))
         || mw_fail (error, MW_ERROR_OPTION, _ ("It must be one character"));
}

static gboolean
check_separator (const char *text, GError **error)
{
  const char *spaces = text + (g_ascii_ispunct (*text) || *text == '\t');

  return (strlen (text) < MW_MAX_BLOCK_WIDTH && spaces[strspn (spaces, " ")] == '\0')
         || mw_fail (error, MW_ERROR_OPTION,
                     _ ("It must be a comma or other punctuation, spaces, or nothing"));
}

static gboolean
check_separator_or_auto (const char *text, GError **error)
{
  return g_str_equal (text, "auto") || check_separator (text, error);
}

static gboolean
check_options (const MwOptions *options, GError **error)
{
  static const char *const names[] = { "wall", "floor", "in", "out", "separator" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    for (guint j = 0; j < i; j++)
      if (g_str_equal (mw_options_get_text (options, names[i]),
                       mw_options_get_text (options, names[j]))
          && (i < 4 || *mw_options_get_text (options, names[i]) != ' '))
        return mw_fail (error, MW_ERROR_OPTION,
                        _ ("Wall, floor, marks and separator must all differ"));

  return TRUE;
}

#define TILE_OPTION(name, label, default_value) \
  MW_TEXT_OPTION (name, label, N_ ("One character"), default_value, check_tile)
#define SET_OPTION(name, label, help) MW_TEXT_OPTION (name, label, help, "", NULL)

static const MwChoice header_choices[] = { { "none", N_ ("None") },
                                           { "size", N_ ("Rows and Columns") },
                                           { "movingai", N_ ("MovingAI") },
                                           { NULL } };
static const MwChoice pair_choices[] = { { "auto", N_ ("Automatic") },
                                         { "x-y", N_ ("X and Y") },
                                         { "row-column", N_ ("Row and Column") },
                                         { NULL } };
static const MwChoice grid_choices[] = { { "auto", N_ ("Automatic") },
                                         { "tiles", N_ ("Cells") },
                                         { "lattice", N_ ("Cells and Walls") },
                                         { NULL } };

static const MwOptionSpec *const options[] = {
  TILE_OPTION ("wall", N_ ("Wall"), "1"),
  TILE_OPTION ("floor", N_ ("Passage"), "0"),
  TILE_OPTION ("in", N_ ("Start Mark"), "S"),
  TILE_OPTION ("out", N_ ("End Mark"), "E"),
  &(const MwOptionSpec){ "separator", N_ ("Separator"), N_ ("Between two tiles"), MW_OPTION_TEXT,
                         "", .check = check_separator, .when_empty = N_ ("None") },
  &(const MwOptionSpec){ "header", N_ ("Header"), N_ ("none, size or movingai"), MW_OPTION_CHOICE,
                         "none", .choices = header_choices },
  &(const MwOptionSpec){ "brackets", N_ ("Brackets"), N_ ("As a JSON array of arrays"),
                         MW_OPTION_FLAG, "false" },
  NULL,
};

const MwOptionSpec *const mw_tile_grid_read_options[] = {
  SET_OPTION ("wall", N_ ("Wall"), N_ ("The characters that are walls")),
  SET_OPTION ("floor", N_ ("Passage"), N_ ("The characters that are floor")),
  SET_OPTION ("start", N_ ("Start"), N_ ("The characters that mark the start")),
  SET_OPTION ("end", N_ ("End"), N_ ("The characters that mark the end")),
  MW_TEXT_OPTION ("separator", N_ ("Separator"), N_ ("Between two tiles"), "auto",
                  check_separator_or_auto),
  &(const MwOptionSpec){ "grid", N_ ("Tiles Are"),
                         N_ ("tiles for a cell each, lattice for cells and walls"),
                         MW_OPTION_CHOICE, "auto", .choices = grid_choices },
  &(const MwOptionSpec){ "pairs", N_ ("Pairs Are"),
                         N_ ("x-y or row-column, for two numbers that name a place in JSON"),
                         MW_OPTION_CHOICE, "auto", .choices = pair_choices },
  NULL,
};

static const MwVariant variants[] = {
  { ".csv", { "separator=," } },
  { ".lay", { "wall=%", "floor= ", "in=P", "out=." } },
  { ".map", { "header=movingai", "wall=@", "floor=." } },
  { NULL },
};

const MwFormat mw_format_tiles = {
  .name = "tiles",
  .label = N_ ("Tile Grid"),
  .extension = ".txt",
  .kinds = MW_MAZES,
  .is_tile_grid = TRUE,
  .may_be_tile_grid = TRUE,
  .variants = variants,
  .options = options,
  .read_options = mw_tile_grid_read_options,
  .fits = fits,
  .find_lines = find_lines,
  .read = read_tiles,
  .write = mw_tile_grid_write,
  .check_options = check_options,
};
