/* A tile grid has one character or field for each tile, which is a cell or a lattice point. */

#include "mw-format-tiles.h"
#include "mw-guess.h"

#include <glib/gi18n.h>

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
  g_auto (MwTileGrid) grid = { 0 };

  if (!mw_tile_grid_read (&grid, source, progress, error))
    return FALSE;

  if (!source->is_indirect)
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
static const MwChoice pair_choices[] = { { "auto", N_ ("Automatic") },
                                         { "x-y", N_ ("X and Y") },
                                         { "row-column", N_ ("Row and Column") },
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
  SET_OPTION ("wall", N_ ("Wall"), N_ ("The characters or fields that are walls")),
  SET_OPTION ("floor", N_ ("Passage"), N_ ("The characters or fields that are floor")),
  SET_OPTION ("start", N_ ("Start"), N_ ("The characters or fields that mark the start")),
  SET_OPTION ("end", N_ ("End"), N_ ("The characters or fields that mark the end")),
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
  .fits = mw_tile_grid_fits,
  .find_lines = mw_tile_grid_find_lines,
  .read = read_tiles,
  .write = mw_tile_grid_write,
  .check_options = check_options,
};
