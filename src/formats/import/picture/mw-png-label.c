#include "mw-png-label.h"

#include <zlib.h>

/* The label is a text chunk right after the signature and the header. */
#define CHUNK_OFFSET 33
#define KEY "tEXtMazewright"

static void
append_word (GString *chunk, guint32 word)
{
  g_string_append_len (chunk, (const char *) &(guint32){ GUINT32_TO_BE (word) }, sizeof word);
}

/* Appends the lengths of the runs of inside and outside cells in turn, in reading order. */
static void
append_outside_runs (GString *text, const MwMap *maze)
{
  gboolean is_outside = FALSE;
  guint length = 0;

  for (gsize i = 0; i < mw_map_area (maze); i++, length++)
    if (((maze->cells[i] & MW_CELL_OUTSIDE) != 0) != is_outside)
      {
        g_string_append_printf (text, " %u", length);
        is_outside = !is_outside;
        length = 0;
      }

  g_string_append_printf (text, " %u", length);
}

static void
describe_maze (GString *text, const MwMap *maze, int line_width, int margin, MwColor ink)
{
  gboolean is_shaped = mw_maze_count_cells (maze, MW_CELL_OUTSIDE) > 0;

  g_string_printf (text, "%d %d %d %d", maze->width, maze->height, line_width, is_shaped);
  for (const MwMark *mark = maze->properties.marks; mark < maze->properties.marks + MW_N_ROLES;
       mark++)
    g_string_append_printf (text, " %d %d %d %d", mark->type, mark->cell.x, mark->cell.y,
                            mark->side);

  if (margin > 0 || ink != 0 || is_shaped)
    g_string_append_printf (text, " %d %u", margin, ink);
  if (is_shaped)
    append_outside_runs (text, maze);
}

void
mw_png_add_label (GString *png, const MwMap *map, int line_width, int margin, MwColor ink)
{
  g_autoptr (GString) text = g_string_new (mw_map_get_info (map)->name),
                      chunk = g_string_new (NULL);

  if (map->kind == MW_KIND_MAZE)
    describe_maze (text, map, line_width, margin, ink);

  g_string_prepend_len (text, KEY, sizeof KEY);
  append_word (chunk, text->len - 4);
  g_string_append_len (chunk, text->str, (gssize) text->len);
  append_word (chunk, crc32 (0, (const Bytef *) text->str, text->len));
  g_string_insert_len (png, CHUNK_OFFSET, chunk->str, (gssize) chunk->len);
}

/* A number that is out of range counts as 0. */
static int
take_number (char **text, int most)
{
  guint64 number = g_ascii_strtoull (*text, text, 10);

  return number <= (guint64) most ? (int) number : 0;
}

gboolean
mw_png_find_label (GBytes *png, MwPngLabel *label)
{
  gsize size, start = CHUNK_OFFSET + 4 + sizeof KEY;
  const char *data = g_bytes_get_data (png, &size);

  if (size < start || memcmp (data + CHUNK_OFFSET + 4, KEY, sizeof KEY) != 0)
    return FALSE;

  guint32 length;

  memcpy (&length, data + CHUNK_OFFSET, sizeof length);

  g_autofree char *text =
      g_strndup (data + start, MIN (size - start, GUINT32_FROM_BE (length) - (sizeof KEY - 4)));
  char *at = text;

  /* Only a maze is described in numbers. Any other map's label is the name of its kind. */
  for (MwKind kind = 0; kind < MW_N_KINDS; kind++)
    if (g_str_equal (text, mw_kind_get_info (kind)->name))
      label->other_kind = mw_kind_get_info (kind);

  label->width = take_number (&at, MW_MAX_MAZE_SIDE);
  label->height = take_number (&at, MW_MAX_MAZE_SIDE);
  label->line_width = take_number (&at, G_MAXINT16);
  label->is_shaped = take_number (&at, 1);
  for (MwMark *mark = label->marks; mark < label->marks + MW_N_ROLES; mark++)
    {
      mark->type = take_number (&at, MAX (MW_MARK_DOOR, MW_MARK_CELL));
      mark->cell.x = take_number (&at, MAX (label->width - 1, 0));
      mark->cell.y = take_number (&at, MAX (label->height - 1, 0));
      mark->side = take_number (&at, MW_N_SIDES - 1);
    }

  label->margin = take_number (&at, G_MAXINT16);
  label->ink = take_number (&at, 0xffffff);
  label->outside_runs = *at != '\0' ? g_strdup (at) : NULL;

  return TRUE;
}

void
mw_png_label_clear (MwPngLabel *label)
{
  g_clear_pointer (&label->outside_runs, g_free);
}

void
mw_png_label_cut_shape (const MwPngLabel *label, MwMap *maze)
{
  char *at = label->outside_runs;
  int first = 0, area = (int) mw_map_area (maze);

  for (gboolean is_outside = FALSE; at != NULL && *at == ' ' && g_ascii_isdigit (at[1]);
       is_outside = !is_outside)
    {
      int length = take_number (&at, area - first);

      if (is_outside)
        memset (maze->cells + first, MW_CELL_OUTSIDE | MW_ALL_WALLS, length);
      first += length;
    }

  mw_maze_normalize (maze);
}
