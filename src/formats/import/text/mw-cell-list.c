/* Reads a list that gives each cell's place and its four sides, as micromouse simulators and
 * pyamaze write it. Which way the coordinates run follows from the neighbours, which must agree. */

#include "mw-guess.h"
#include "mw-wall-bits.h"

#define N_FIELDS (2 + MW_N_SIDES)
#define MOUSE_SIDE 16

typedef struct
{
  MwPoint place;
  guint8 sides; /* These are either the walls or the openings. */
} Cell;

static MwMap *
arrange (const Cell *cells, guint count, MwRect bounds, gboolean is_turned, gboolean is_flipped)
{
  MwPoint size =
      is_turned ? MW_POINT (bounds.height, bounds.width) : MW_POINT (bounds.width, bounds.height);
  g_autofree guint8 *numbers = mw_malloc_cells_filled (count, G_MAXUINT8);

  for (const Cell *cell = cells; cell < cells + count; cell++)
    {
      MwPoint at = { cell->place.x - bounds.x, cell->place.y - bounds.y };

      at = is_turned ? MW_POINT (at.y, at.x) : at;
      numbers[(is_flipped ? size.y - 1 - at.y : at.y) * size.x + at.x] = cell->sides;
    }

  g_autoptr (MwMap) maze = mw_wall_bits_read (numbers, size.x, size.y);

  /* The sides are named, so no other order of the bits will do. */
  for (guint i = 0; maze != NULL && i < count; i++)
    if (maze->cells[i] != numbers[i] && maze->cells[i] != (numbers[i] ^ MW_ALL_WALLS))
      return NULL;

  return g_steal_pointer (&maze);
}

static gboolean
read_cells (const Cell *cells, guint count, MwSourceFile *source)
{
  MwRect bounds = { 0 };

  for (guint i = 0; i < count; i++)
    bounds = mw_rect_union (bounds, MW_RECT (cells[i].place.x, cells[i].place.y, 1, 1));
  if (count <= 4 || (guint) bounds.width * bounds.height != count)
    return FALSE;

  for (int way = 0; way < 4 && source->map == NULL; way++)
    source->map = arrange (cells, count, bounds, way / 2, way % 2);
  if (source->map != NULL)
    mw_ascii_guess_doors (source);

  return source->map != NULL;
}

/* Takes the next number or word off @rest, which is empty if there is none. */
static MwSpan
take_word (MwSpan *rest)
{
  while (!mw_span_is_empty (*rest) && !g_ascii_isalnum (*rest->start))
    rest->start++;

  const char *start = rest->start;

  while (!mw_span_is_empty (*rest) && g_ascii_isalnum (*rest->start))
    rest->start++;

  return (MwSpan){ start, rest->start };
}

/* The last four words of a heading may name the sides. */
static void
read_heading (MwSpan line, MwSide *sides)
{
  static const char initials[] = "nesw"
                                 "trbl"
                                 "urdl";

  for (MwSpan word; !mw_span_is_empty ((word = take_word (&line)));)
    {
      const char *initial = strchr (initials, g_ascii_tolower (*word.start));

      memmove (sides, sides + 1, (MW_N_SIDES - 1) * sizeof *sides);
      sides[MW_N_SIDES - 1] = initial != NULL ? (initial - initials) % MW_N_SIDES : MW_SIDE_TOP;
    }
}

static gboolean
read_cell (MwSpan line, const MwSide *sides, Cell *cell)
{
  for (int i = 0; i < N_FIELDS; i++)
    {
      MwSpan word = take_word (&line), digits[2];
      int number = mw_span_find_numbers (word, digits) == 1 ? mw_span_get_number (digits[0]) : -1;

      if (number < 0 || (i >= 2 && number > 1))
        return FALSE;
      if (i < 2)
        *(i == 0 ? &cell->place.x : &cell->place.y) = number;
      else
        cell->sides |= number << sides[i - 2];
    }

  return mw_span_is_empty (take_word (&line));
}

gboolean
mw_read_cell_lines (MwSourceFile *source)
{
  MwSide sides[] = { MW_SIDE_TOP, MW_SIDE_RIGHT, MW_SIDE_BOTTOM, MW_SIDE_LEFT };
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (Cell));
  MwInput whole = { 0 };

  whole.text = g_bytes_get_data (source->whole_text, &whole.length);
  for (MwLine line = { 0 }; mw_input_next_line (&whole, &line);)
    {
      Cell cell = { 0 };

      if (read_cell (mw_line_get_span (&line), sides, &cell))
        g_array_append_val (cells, cell);
      else if (line.number == 1)
        read_heading (mw_line_get_span (&line), sides);
      else if (!mw_line_is_blank (&line))
        return FALSE;
    }

  return read_cells ((const Cell *) (gpointer) cells->data, cells->len, source);
}

/* A micromouse file has a byte for each cell, column by column. */
gboolean
mw_read_cell_bytes (MwSourceFile *source)
{
  Cell cells[MOUSE_SIDE * MOUSE_SIDE];
  gsize size;
  const guint8 *bytes = g_bytes_get_data (source->bytes, &size);

  if (size != G_N_ELEMENTS (cells))
    return FALSE;

  for (int i = 0; i < (int) size; i++)
    cells[i] = (Cell){ { i / MOUSE_SIDE, i % MOUSE_SIDE }, bytes[i] };

  return read_cells (cells, size, source);
}
