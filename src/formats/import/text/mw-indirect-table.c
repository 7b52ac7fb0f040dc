/* Reads tables whose tokens are not tiles: numbers whose bits are walls, half blocks that hold two
 * tiles each, and strokes that run between posts at any distance. */

#include "mw-guess.h"
#include "mw-wall-bits.h"

#define ACROSS (MW_SIDE_BIT (MW_SIDE_LEFT) | MW_SIDE_BIT (MW_SIDE_RIGHT))
#define UPRIGHT (MW_SIDE_BIT (MW_SIDE_TOP) | MW_SIDE_BIT (MW_SIDE_BOTTOM))
/* The wall is the first token that is added to a derived table, so it has this id. */
#define WALL_TOKEN 1

/* The sides on which each box-drawing character from U+2500 has an arm, as a hex digit. */
static const char box_arms[] = "aa55aa55aa556666cccc3333999977777777ddddddddeeeeeeeebbbbbbbbffff"
                               "ffffffffffffaa55a5666ccc333999777dddeeebbbfff6c9300081248124a5a5";

static gboolean
read_wall_bits (const MwTokenTable *table, MwSourceFile *source)
{
  guint8 values[MW_MAX_TOKENS + 1] = { G_MAXUINT8 };
  gsize area = (gsize) table->width * table->height;

  for (guint id = 1; id < table->legend->len; id++)
    {
      const char *token = mw_legend_get (table->legend, id)->token;
      guint64 value;

      if (!g_ascii_string_to_unsigned (token, strlen (token) == 1 ? 16 : 10, 0, 15, &value, NULL))
        return FALSE;
      values[id] = value;
    }

  g_autofree guint8 *numbers = table->legend->len > 3 ? g_malloc (area) : NULL;

  for (gsize i = 0; numbers != NULL && i < area; i++)
    numbers[i] = values[table->ids[i]];

  if (numbers == NULL
      || (source->map = mw_wall_bits_read (numbers, table->width, table->height)) == NULL)
    return FALSE;

  if (!table->no_doors)
    mw_ascii_guess_doors (source);
  return TRUE;
}

/* Only a lattice with a whole outer wall shows that the table was understood. */
static gboolean
read_derived (MwTokenTable *derived, MwSourceFile *source)
{
  guint known = source->warnings->len;

  if (!mw_token_table_read (derived, source, NULL) || source->is_tile_a_cell
      || mw_maze_count_holes (source->map) > 0
      || (source->guessed_doors && mw_maze_get_mark (source->map, MW_START).side == MW_SIDE_BOTTOM))
    {
      g_clear_pointer (&source->map, mw_map_free);
      g_ptr_array_set_size (source->warnings, (int) known);
      source->guessed_doors = source->has_more_goals = FALSE;
    }

  g_clear_pointer (&source->legend, g_array_unref);
  return source->map != NULL;
}

static void
add_wall (MwTokenTable *derived)
{
  mw_token_table_intern (derived, "wall", -1, NULL);
  mw_token_table_declare (derived, WALL_TOKEN, MW_LATTICE_WALL);
}

static gboolean
read_half_blocks (const MwTokenTable *table, MwSourceFile *source)
{
  g_auto (MwTokenTable) derived = { 0 };
  gboolean has_halves = FALSE;

  for (guint id = 1; id < table->legend->len; id++)
    has_halves |= strstr ("▀▄", mw_legend_get (table->legend, id)->token) != NULL;
  if (!has_halves || !mw_token_table_init (&derived, table->width, 2 * table->height - 1, NULL))
    return FALSE;

  /* A lattice has an odd number of rows, so the first half row or the last one is blank. */
  int shift = g_str_equal (mw_token_table_get (table, MW_POINT (0, 0))->token, "▄");

  add_wall (&derived);
  for (MwPoint half = { 0, 0 }; half.y < 2 * table->height; half.y++)
    for (half.x = 0; half.x < table->width; half.x++)
      {
        const char *token = mw_token_table_get (table, MW_POINT (half.x, half.y / 2))->token;

        if (strstr (half.y % 2 == 0 ? " ▄" : " ▀", token) != NULL)
          continue;
        if (strstr ("█▀▄", token) == NULL || half.y < shift || half.y - shift == derived.height)
          return FALSE;
        mw_token_table_set (&derived, MW_POINT (half.x, half.y - shift), WALL_TOKEN);
      }

  return read_derived (&derived, source);
}

static guint8
get_arms (const MwTokenTable *table, MwPoint tile)
{
  gunichar character = g_utf8_get_char (mw_token_table_get (table, tile)->token);

  if (mw_is_box (character))
    return g_ascii_xdigit_value (box_arms[character - 0x2500]);

  return character == '+'                       ? MW_ALL_WALLS
         : character == '-' || character == '=' ? ACROSS
         : character == '|'                     ? UPRIGHT
                                                : 0;
}

/* Returns the characters of column or row @index of the lattice, as a start and a length. */
static MwPoint
get_extent (int index, int pitch)
{
  return MW_POINT (index / 2 * pitch + index % 2, index % 2 == 0 ? 1 : pitch - 1);
}

/* Sets the token of a wall or a cell, and fails if its characters contradict each other. Where
 * posts stand side by side, their arms are the wall, and must meet. */
static gboolean
derive_point (const MwTokenTable *table, MwPoint pitch, MwTokenTable *derived, MwPoint point)
{
  MwPoint columns = get_extent (point.x, pitch.x), rows = get_extent (point.y, pitch.y);
  MwRect area = { columns.x, rows.x, columns.y, rows.y };
  MwSide side = point.x % 2 == 1 ? MW_SIDE_LEFT : MW_SIDE_TOP;
  const char *mark = NULL;
  int strokes = 0;

  if (area.width * area.height == 0 && mw_lattice_is_wall (point))
    {
      MwPoint post = { area.x, area.y };

      strokes = get_arms (table, post) >> side & 1;
      if (strokes != (get_arms (table, mw_point_step (post, side)) >> (side + 2) % MW_N_SIDES & 1))
        return FALSE;
    }

  MW_FOR_EACH_CELL (tile, area)
    if (get_arms (table, tile) == ACROSS || get_arms (table, tile) == UPRIGHT)
      strokes++;
    else if (strstr (" .", mw_token_table_get (table, tile)->token) == NULL && mark == NULL)
      mark = mw_token_table_get (table, tile)->token;

  if (point.x % 2 == 0 && point.y % 2 == 0)
    {
      mw_token_table_set (derived, point, WALL_TOKEN);
      return mark == NULL || mw_ascii_get_role (g_utf8_get_char (mark)) == MW_N_ROLES;
    }

  mw_token_table_set (derived, point,
                      mark != NULL  ? mw_token_table_intern (derived, mark, -1, NULL)
                      : strokes > 0 ? WALL_TOKEN
                                    : MW_MISSING_TOKEN);

  /* A wall fills its place, or is a dash between two spaces. */
  return (strokes == 0 && (mark == NULL || !mw_is_box (g_utf8_get_char (mark))))
         || (mark == NULL
             && (strokes >= area.width * area.height
                 || (strokes == area.width - 2 && get_arms (table, MW_POINT (area.x, area.y)) == 0
                     && get_arms (table, MW_POINT (area.x + area.width - 1, area.y)) == 0)));
}

static gboolean
read_with_pitch (const MwTokenTable *table, MwPoint pitch, MwSourceFile *source)
{
  g_auto (MwTokenTable) derived = { 0 };
  MwPoint cells = { (table->width - 1) / pitch.x, (table->height - 1) / pitch.y };

  if (MIN (cells.x, cells.y) < 2
      || !mw_token_table_init (&derived, 2 * cells.x + 1, 2 * cells.y + 1, NULL))
    return FALSE;

  add_wall (&derived);
  MW_FOR_EACH_CELL (point, MW_RECT (0, 0, derived.width, derived.height))
    if (!derive_point (table, pitch, &derived, point))
      return FALSE;

  return read_derived (&derived, source);
}

static gboolean
read_strokes (const MwTokenTable *table, MwSourceFile *source)
{
  MwPoint pitch = { table->width - 1, table->height - 1 };
  gboolean has_uprights = FALSE;
  gboolean lacks_corner = *mw_token_table_get (table, MW_POINT (0, 0))->token == ' ';

  for (guint id = 1; id < table->legend->len; id++)
    has_uprights |= mw_is_vertical (g_utf8_get_char (mw_legend_get (table->legend, id)->token));
  if (!has_uprights || MIN (pitch.x, pitch.y) < 2
      || table->ids[(gsize) table->width * table->height - 1 - lacks_corner] == MW_MISSING_TOKEN)
    return FALSE;

  MW_FOR_EACH_CELL (tile, MW_RECT (0, 0, table->width, table->height))
    {
      guint8 arms = get_arms (table, tile);

      pitch.x = arms & UPRIGHT ? mw_find_common_divisor (pitch.x, tile.x) : pitch.x;
      pitch.y = arms & ACROSS ? mw_find_common_divisor (pitch.y, tile.y) : pitch.y;
    }

  /* If no wall stands between some columns, the dashes show that the cells are narrower. */
  for (int width = MIN (pitch.x, MW_MAX_BLOCK_WIDTH); width > 0; width--)
    if (pitch.x % width == 0 && read_with_pitch (table, MW_POINT (width, pitch.y), source))
      return TRUE;

  return FALSE;
}

gboolean
mw_read_indirect_table (const MwTokenTable *table, MwSourceFile *source)
{
  return read_wall_bits (table, source) || read_half_blocks (table, source)
         || read_strokes (table, source);
}
