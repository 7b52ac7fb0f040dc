#include "mw-png-label.h"

#include "mw-images.h"
#include "mw-points.h"

#include <glib/gi18n.h>
#include <png.h>
#include <zlib.h>

/* The label is a text chunk. We write it right after the signature and the header. */
#define CHUNK_OFFSET 33
#define SIGNATURE_SIZE 8
#define CHUNK_OVERHEAD 12
#define KEYWORD "Mazewright"
#define KEY "tEXt" KEYWORD
/* Deflate packs no more than this into a byte, and no shape takes more than this to list. */
#define MAX_COMPRESSION 1032
#define MAX_LABEL_SIZE (2 * MW_MAX_MAZE_SIDE * MW_MAX_MAZE_SIDE + 1024)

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
mw_png_add_label (GString *png, const MwMap *map, gboolean is_readable, int line_width, int margin,
                  MwColor ink)
{
  g_autoptr (GString) text = g_string_new (mw_map_get_info (map)->name),
                      chunk = g_string_new (NULL);

  if (is_readable)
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

static char *
inflate_text (const char *data, gsize size)
{
  uLongf length = MIN (size * MAX_COMPRESSION, MAX_LABEL_SIZE);
  g_autofree char *text = g_malloc (length + 1);

  return uncompress ((Bytef *) text, &length, (const Bytef *) data, size) == Z_OK
             ? g_strndup (text, length)
             : NULL;
}

/* A program that saves the picture again may move the chunk, compress it or make it international.
 * The last kind has a flag for compression, a method and two empty names before the text. */
static char *
find_text (GBytes *png)
{
  gsize size;
  const char *data = g_bytes_get_data (png, &size);
  guint32 length;

  if (size < SIGNATURE_SIZE || memcmp (data, "\x89PNG", 4) != 0)
    return NULL;

  for (gsize at = SIGNATURE_SIZE; at + CHUNK_OVERHEAD <= size;
       at += CHUNK_OVERHEAD + (gsize) length)
    {
      const char *type = data + at + sizeof length;

      memcpy (&length, data + at, sizeof length);
      length = GUINT32_FROM_BE (length);
      if (length > size - at - CHUNK_OVERHEAD)
        break;
      if (length < sizeof KEYWORD + 4 || memcmp (type + 4, KEYWORD, sizeof KEYWORD) != 0)
        continue;

      const char *text = type + 4 + sizeof KEYWORD;
      gsize rest = length - sizeof KEYWORD;

      if (memcmp (type, "tEXt", 4) == 0)
        return g_strndup (text, rest);
      if (memcmp (type, "zTXt", 4) == 0)
        return inflate_text (text + 1, rest - 1);
      if (memcmp (type, "iTXt", 4) == 0)
        return *text != 0 ? inflate_text (text + 4, rest - 4) : g_strndup (text + 4, rest - 4);
    }

  return NULL;
}

gboolean
mw_png_read_label (GBytes *png, MwPngLabel *label, GError **error)
{
  g_autofree char *text = find_text (png);
  char *at = text;

  if (text == NULL)
    return TRUE;

  /* Only a maze is described in numbers. Any other map's label is the name of its kind. */
  for (MwKind kind = 0; kind < MW_N_KINDS; kind++)
    if (g_str_equal (text, mw_kind_get_info (kind)->name))
      return mw_fail (error, MW_ERROR_INPUT,
                      _ ("This picture of %s is an export, which cannot be opened; open the map "
                         "that it was made from"),
                      _ (mw_kind_get_info (kind)->noun));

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

  return label->line_width > 0
         || mw_fail (
             error, MW_ERROR_INPUT,
             _ ("This export has walls in the colour of its background, so it cannot be opened"));
}

void
mw_png_label_clear (MwPngLabel *label)
{
  g_clear_pointer (&label->outside_runs, g_free);
}

/* Marks the cells that @label lists as outside. */
static void
cut_shape (const MwPngLabel *label, MwMap *maze)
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

/* A large export is sampled while it is decoded, since all its pixels would take most of a
 * gigabyte. */
typedef struct
{
  const MwPngLabel *label;
  const guint8 *data;
  gsize size;
  guint32 *row;
  MwPointGrid points; /* Each is a wall until a pixel shows that it is not. */
  MwProgress *progress;
} Scan;

static void
scan_clear (Scan *scan)
{
  g_free (scan->row);
  mw_points_clear (&scan->points);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scan, scan_clear)

static void
take_bytes (png_structp png, png_bytep data, size_t length)
{
  Scan *scan = png_get_io_ptr (png);

  if (length > scan->size)
    png_longjmp (png, 1);

  memcpy (data, scan->data, length);
  scan->data += length;
  scan->size -= length;
}

static void
on_png_error (png_structp png, png_const_charp message)
{
  png_longjmp (png, 1);
}

static void
on_png_warning (png_structp png, png_const_charp message)
{
}

/* A point is a wall if it has the walls' colour in its middle and towards each of its ends. */
static void
sample_row (Scan *scan, int y, int pitch, guint32 ink)
{
  int first = 2 * scan->label->margin + scan->label->line_width;
  int reach = (int) (0.3 * (pitch - scan->label->line_width - 1));
  int line = CLAMP ((4 * y + 1 - 2 * first + pitch) / (2 * pitch), 0, scan->points.height - 1);
  int offset = ABS (y - (first + line * pitch) / 2);

  if (offset != 0 && (line % 2 == 0 || offset != reach))
    return;

  guint8 *points = mw_points_get (&scan->points, MW_POINT (0, line));

  for (int x = 0; x < scan->points.width; x++)
    {
      const guint32 *middle = scan->row + (first + x * pitch) / 2;

      if (*middle != ink || (x % 2 == 1 && (middle[-reach] != ink || middle[reach] != ink)))
        points[x] = MW_LATTICE_OPEN;
    }
}

/* libpng reports errors by longjmp() to here, so nothing that this calls may need freeing. */
static gboolean
sample (Scan *scan, png_structp png, png_infop info)
{
  if (setjmp (png_jmpbuf (png)))
    return FALSE;

  png_set_read_fn (png, scan, take_bytes);
  png_set_keep_unknown_chunks (png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_read_info (png, info);

  const MwPngLabel *label = scan->label;
  MwPoint size = { (int) png_get_image_width (png, info), (int) png_get_image_height (png, info) };
  int extra = label->line_width + 2 * label->margin, pitch = (size.x - extra) / label->width;
  int passes = png_set_interlace_handling (png);
  guint32 ink = GUINT32_TO_BE (label->ink << 8 | 0xff);

  if (!mw_png_check_size (size, NULL) || pitch <= label->line_width
      || size.x != pitch * label->width + extra || size.y != (gint64) pitch * label->height + extra)
    return FALSE;

  png_set_expand (png);
  png_set_strip_16 (png);
  png_set_gray_to_rgb (png);
  png_set_add_alpha (png, 0xff, PNG_FILLER_AFTER);
  png_read_update_info (png, info);
  scan->row = g_new (guint32, size.x);
  scan->points = mw_points_new (2 * label->width + 1, 2 * label->height + 1);
  memset (scan->points.at, MW_LATTICE_WALL, (gsize) scan->points.width * scan->points.height);

  for (int i = 0; i < passes * size.y; i++)
    {
      /* A pass of an interlaced picture fills in only some pixels. */
      for (int x = 0; x < size.x && passes > 1; x++)
        scan->row[x] = ink;

      png_read_row (png, (png_bytep) scan->row, NULL);
      sample_row (scan, i % size.y, pitch, ink);
      if (!mw_progress_report (scan->progress, i, (gsize) passes * size.y, NULL))
        return FALSE;
    }

  /* A large maze without any wall means that its colours were changed. */
  return label->width * label->height <= 4
         || memchr (scan->points.at, MW_LATTICE_WALL,
                    (gsize) scan->points.width * scan->points.height)
                != NULL;
}

/* A mark may have the colour of the walls. */
static void
clear_marks (const MwPngLabel *label, gboolean guesses_shape, MwPointGrid *points)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (label->marks[role].type != MW_MARK_NONE)
      {
        MwPoint before = mw_point_step (label->marks[role].cell, label->marks[role].side);

        if (label->marks[role].type == MW_MARK_DOOR
            && mw_rect_contains (MW_RECT (0, 0, label->width, label->height), before))
          *mw_points_get (points, mw_lattice_from_cell (before)) = MW_LATTICE_OPEN;
        *mw_points_get (points, mw_lattice_from_cell (label->marks[role].cell)) = MW_LATTICE_OPEN;
        *mw_points_get (points, mw_lattice_from_mark (label->marks[role])) =
            guesses_shape ? MW_LATTICE_START + role : MW_LATTICE_OPEN;
      }
}

MwMap *
mw_png_label_read_maze (const MwPngLabel *label, GBytes *bytes, MwProgress *progress)
{
  if (label->width == 0 || label->height == 0)
    return NULL;

  g_auto (Scan) scan = { label, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                         .progress = progress };
  png_structp png =
      png_create_read_struct (PNG_LIBPNG_VER_STRING, NULL, on_png_error, on_png_warning);
  png_infop info = png_create_info_struct (png);
  gboolean is_sampled = sample (&scan, png, info);
  /* If a label does not list the outside cells, missing posts must show them. */
  gboolean guesses_shape = label->is_shaped && label->outside_runs == NULL;
  MwFlaw flaw;

  png_destroy_read_struct (&png, &info, NULL);
  if (!is_sampled)
    return NULL;

  clear_marks (label, guesses_shape, &scan.points);
  MW_FOR_EACH_CELL (post, MW_RECT (0, 0, guesses_shape ? 0 : label->width + 1, label->height + 1))
    *mw_points_get (&scan.points, MW_POINT (2 * post.x, 2 * post.y)) = MW_LATTICE_WALL;

  g_autoptr (MwMap) maze = mw_points_read_lattice (&scan.points, TRUE, &flaw);

  cut_shape (label, maze);
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = label->marks[role];

      if (mark.type == MW_MARK_CELL && mw_maze_is_open (maze, mark.cell))
        mw_maze_set_mark (maze, role, MW_CELL_MARK (mark.cell));
      else if (mark.type == MW_MARK_DOOR && mw_maze_faces_outside (maze, mark.cell, mark.side))
        mw_maze_set_mark (maze, role, mark);
    }

  return flaw.type < MW_FLAW_WALL_IN_CELL ? g_steal_pointer (&maze) : NULL;
}
