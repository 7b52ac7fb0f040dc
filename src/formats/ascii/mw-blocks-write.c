/* Draws a maze in blocks, by looking each lattice point up in a palette of texts. */

#include "mw-blocks.h"

#include <glib/gi18n.h>

typedef struct
{
  char text[MW_MAX_BLOCK_WIDTH * 4];
  int size;
} Block;

/* A palette holds the text for each kind of lattice point in one row, by even and odd column. */
typedef struct
{
  Block blocks[2][MW_N_LATTICE_VALUES];
  int largest;
} Palette;

static Block
repeat (const char *text, int width)
{
  Block block = { .size = 0 };

  text = *text != '\0' ? text : " ";
  for (const char *at = text; width-- > 0;
       at = *g_utf8_next_char (at) != '\0' ? g_utf8_next_char (at) : text)
    block.size += g_unichar_to_utf8 (g_utf8_get_char (at), block.text + block.size);

  return block;
}

static Block
center (const char *text, int width)
{
  g_autofree char *padded = g_strdup_printf (
      "%*s%.*s%*s", (width - 1) / 2, "", (int) (g_utf8_next_char (text) - text), text, width, "");

  return repeat (padded, width);
}

static void
fill_palette (Palette *palette, const MwBlockStyle *style, gboolean posts, gboolean bare_doors)
{
  const char *const walls[2][2] = { { style->upright, style->solid },
                                    { style->post, style->across } };
  const char *const links[2] = { "-", "|" };

  for (int odd = 0; odd < 2; odd++)
    {
      int width = odd ? style->pitch.cell : style->pitch.post;
      Block *blocks = palette->blocks[odd];

      gboolean is_link = style->links && posts == odd;

      blocks[MW_LATTICE_OPEN] = repeat (is_link ? links[posts] : style->floor, width);
      blocks[MW_LATTICE_WALL] = repeat (walls[posts][odd], width);
      blocks[MW_LATTICE_OUTSIDE] = repeat (" ", width);
      for (MwRole role = 0; role < MW_N_ROLES; role++)
        blocks[MW_LATTICE_START + role] =
            bare_doors ? blocks[MW_LATTICE_OPEN]
                       : (style->centers_marks ? center : repeat) (style->marks[role], width);
      for (int look = 0; look < MW_N_LATTICE_VALUES; look++)
        palette->largest = MAX (palette->largest, blocks[look].size);
    }
}

/* This is the fast path for blocks of one byte. It uses no lookup table, so it vectorizes. */
static char *
write_bytes (char *restrict at, const Palette *palette, const guint8 *restrict row, gssize count)
{
  for (int look = 0; look < MW_N_LATTICE_VALUES; look++)
    {
      char even = *palette->blocks[0][look].text, odd = *palette->blocks[1][look].text;

      if (memchr (row, look, count) == NULL)
        continue;

      for (gssize x = 0; x + 1 < count; x += 2)
        {
          at[x] = (char) (row[x] == look ? even : at[x]);
          at[x + 1] = (char) (row[x + 1] == look ? odd : at[x + 1]);
        }
    }

  at[count - 1] = *palette->blocks[0][row[count - 1]].text;
  return at + count;
}

static void
append_row (GString *out, const Palette *palette, const guint8 *row, int count)
{
  gsize start = out->len;
  char *at = g_string_set_size (out, start + (gsize) count * palette->largest)->str + start;

  if (palette->largest == 1)
    at = write_bytes (at, palette, row, count);
  else
    for (int x = 0; x < count; x++)
      {
        const Block *block = &palette->blocks[x & 1][row[x]];

        memcpy (at, block->text, block->size);
        at += block->size;
      }

  g_string_append_c (g_string_truncate (out, at - out->str), '\n');
}

static gboolean
draw (const MwDrawing *drawing, GString *out, GError **error)
{
  const MwMap *maze = drawing->maze;
  MwRect lattice = mw_lattice_bounds (maze);
  Palette palettes[2] = { 0 };

  for (int odd = 0; odd < 2; odd++)
    fill_palette (&palettes[odd], drawing->style, !odd, drawing->bare_doors);

  gsize pair_size =
      palettes[0].blocks[0][MW_LATTICE_WALL].size + palettes[0].blocks[1][MW_LATTICE_WALL].size;
  gsize size = pair_size * (maze->width + 1) * lattice.height;

  if (!mw_ascii_check_file_size (size, error))
    return FALSE;

  g_autofree guint8 *row = g_malloc (lattice.width);

  mw_string_reserve (out, size);
  for (int y = 0; y < lattice.height; y++)
    {
      mw_lattice_get_marked_row (maze, y, row);
      append_row (out, &palettes[y % 2], row, lattice.width);
      if (!mw_progress_report (drawing->progress, y, lattice.height, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
mw_blocks_write (const MwWriting *writing, GString *out, GError **error)
{
  const MwBlockDetails *details = writing->format->details;
  MwBlockStyle style = details->get_style (writing->format, writing->options);

  return mw_ascii_write (writing, draw, &style, style.pitch, out, error);
}

gboolean
mw_blocks_check_text (const char *text, GError **error)
{
  if (*text == '\0')
    return mw_fail (error, MW_ERROR_OPTION, _ ("It cannot be empty"));

  return strpbrk (text, "\r\n") == NULL
         || mw_fail (error, MW_ERROR_OPTION, _ ("It cannot hold a line break"));
}

/* One block cannot show both marks. */
gboolean
mw_blocks_can_skip_read_back (const MwWriting *writing)
{
  const MwMark *marks = writing->map->properties.marks;

  return mw_writing_is_large_and_plain (writing) && !mw_mark_equal (marks[MW_START], marks[MW_END]);
}
