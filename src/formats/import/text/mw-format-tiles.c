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
  return mw_tile_grid_get (grid, MW_POINT (grid->width - 1, y))->character == 0;
}

/* Editors trim trailing spaces, so short rows are harmless if a space is floor. */
static gboolean
may_be_trimmed (const MwTileGrid *grid)
{
  for (guint id = 1; id < grid->legend->len; id++)
    if (mw_legend_get (grid->legend, id)->meaning == MW_LATTICE_OPEN
        && mw_legend_get (grid->legend, id)->character == ' ')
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

/* Leaves the map NULL if the grid is no lattice, which is an error only if one was asked for. */
static gboolean
read_lattice (MwSourceFile *source, const MwTileGrid *grid, const MwPointGrid *points,
              gboolean is_chosen, GError **error)
{
  MwFlaw flaw;

  if (grid->width % 2 == 0 || grid->height % 2 == 0 || grid->width < 3 || grid->height < 3)
    return !is_chosen
           || mw_fail_at (error, mw_tile_grid_locate (grid, MW_POINT (0, 0)),
                          _ ("Walls between cells need an odd number of rows and of columns, but "
                             "this grid is %d × %d"),
                          grid->width, grid->height);

  g_autoptr (MwMap) maze = mw_points_read_lattice (points, FALSE, &flaw);

  if (is_chosen && flaw.type >= MW_FLAW_STRAY_MARK)
    return mw_flaw_set_error (flaw, mw_tile_grid_locate (grid, flaw.point), error);
  if (is_chosen || (flaw.type == MW_FLAW_NONE && mw_maze_count_cells (maze, MW_CELL_OPEN) > 0))
    source->map = g_steal_pointer (&maze);

  return TRUE;
}

/* If the border is wall except for two gaps, they become the start and the end. */
static void
guess_tile_doors (MwSourceFile *source, const MwPointGrid *points)
{
  if (points->width < 3 || points->height < 3
      || count_gaps_below (points) + count_other_gaps (points) != MW_N_ROLES)
    return;

  MwMap *maze = source->map;
  MwRole role = MW_START;

  for (int i = 0; i < mw_maze_count_outer_walls (maze) && role < MW_N_ROLES; i++)
    {
      MwPoint cell = mw_maze_get_outer_wall (maze, i).cell;

      if (mw_maze_is_open (maze, cell) && !mw_maze_is_marked (maze, cell))
        mw_maze_set_mark (maze, role++, MW_CELL_MARK (cell));
    }

  mw_ascii_warn_guessed_doors (source);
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

  for (guint id = 1; id < grid->legend->len; id++)
    {
      const MwLegendEntry *entry = mw_legend_get (grid->legend, id);
      char text[7] = { 0 };

      has_extras |= usual[entry->meaning] != NULL;
      g_unichar_to_utf8 (entry->character, text);
      if ((usual[entry->meaning] == NULL || entry->count > usual[entry->meaning]->count)
          && mw_options_set (source->options, names[entry->meaning], text, NULL))
        usual[entry->meaning] = entry;
    }

  if (usual[MW_LATTICE_WALL] == NULL
      && (usual[MW_LATTICE_OPEN] == NULL || usual[MW_LATTICE_OPEN]->character != '0'))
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
                      : usual[MW_LATTICE_WALL] != NULL && usual[MW_LATTICE_WALL]->character == '%'
                          ? ".lay"
                          : ".txt";
}

static gboolean
read_tiles (MwSourceFile *source, MwProgress *progress, GError **error)
{
  const MwOptions *import_options = source->import_options;
  const char *form = import_options != NULL ? mw_options_get_text (import_options, "grid") : "auto";
  g_auto (MwTileGrid) grid = { 0 };

  if (!mw_tile_grid_init (&grid, source, progress, error))
    return FALSE;

  source->legend = g_array_ref (grid.legend);
  if (!mw_tile_grid_interpret (&grid, import_options, source->warnings, error))
    return FALSE;

  g_auto (MwPointGrid) points = mw_points_new (grid.width, grid.height);

  for (gsize i = 0; i < (gsize) grid.width * grid.height; i++)
    points.at[i] = mw_legend_get (grid.legend, grid.ids[i])->meaning;

  g_autoptr (GError) warning = NULL;

  /* A user who imports the file has looked at it, so an error in the rows is only a warning. */
  if (!check_rows (&grid, &points, source->warnings, import_options != NULL ? &warning : error)
      && import_options == NULL)
    return FALSE;
  if (warning != NULL)
    g_ptr_array_add (source->warnings, g_steal_pointer (&warning));

  gboolean is_lattice = g_str_equal (form, "lattice");

  if ((is_lattice || (g_str_equal (form, "auto") && grid.header != MW_HEADER_MOVINGAI))
      && !read_lattice (source, &grid, &points, is_lattice, error))
    return FALSE;

  source->is_tile_a_cell = source->map == NULL;
  if (source->is_tile_a_cell && !mw_kind_check_size (MW_KIND_MAZE, grid.width, grid.height, error))
    return mw_error_locate (error, mw_tile_grid_locate (&grid, MW_POINT (0, 0)));
  if (source->is_tile_a_cell)
    source->map = mw_points_read_tiles (&points);

  gboolean has_marks = mw_maze_count_marks (source->map) > 0;

  if (!has_marks && !source->is_tile_a_cell)
    mw_ascii_guess_doors (source);
  else if (!has_marks && grid.header != MW_HEADER_MOVINGAI)
    guess_tile_doors (source, &points);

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

static const MwOptionSpec *const read_options[] = {
  SET_OPTION ("wall", N_ ("Wall"), N_ ("The characters that are walls")),
  SET_OPTION ("floor", N_ ("Passage"), N_ ("The characters that are floor")),
  SET_OPTION ("start", N_ ("Start"), N_ ("The characters that mark the start")),
  SET_OPTION ("end", N_ ("End"), N_ ("The characters that mark the end")),
  MW_TEXT_OPTION ("separator", N_ ("Separator"), N_ ("Between two tiles"), "auto",
                  check_separator_or_auto),
  &(const MwOptionSpec){ "grid", N_ ("Tiles Are"),
                         N_ ("tiles for a cell each, lattice for cells and walls"),
                         MW_OPTION_CHOICE, "auto", .choices = grid_choices },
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
  .read_options = read_options,
  .fits = fits,
  .find_lines = find_lines,
  .read = read_tiles,
  .write = mw_tile_grid_write,
  .check_options = check_options,
};
