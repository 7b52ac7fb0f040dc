#include "fuzz-check.h"

#include "mw-book-pages.h"
#include "mw-book-problems.h"
#include "mw-check-file.h"
#include "mw-draft.h"
#include "mw-format-tiles.h"
#include "mw-grid-maze.h"
#include "mw-level.h"
#include "mw-maze.h"
#include "mw-random.h"
#include "mw-reshape.h"
#include <cairo.h>

static void
check_message (const GError *error)
{
  g_assert_true (*error->message != '\0' && g_utf8_validate (error->message, -1, NULL));
  g_assert_null (strchr (error->message, '\033'));
}

/* No format has an excuse for losing one of these. */
static gboolean
is_ordinary (const MwMap *map)
{
  if (map->kind == MW_KIND_MAZE)
    return map->width > 2 && map->height > 2 && mw_maze_count_holes (map) == 0
           && mw_maze_count_cells (map, MW_CELL_OPEN) == mw_map_area (map);
  if (map->kind != MW_KIND_LEVEL)
    return TRUE;

  for (gsize i = 0; i < mw_map_area (map); i++)
    if (!mw_tile_is_known (map->cells[i]))
      return FALSE;
  for (guint i = 0; i < mw_attributes_count (map->properties.attributes); i++)
    {
      const MwAttribute *attribute = map->properties.attributes->pdata[i];
      g_autofree char *text = mw_attribute_dup_text (attribute);
      double number;

      if (text == NULL ? !mw_attribute_get_numbers (attribute, &number, 1) : !g_str_is_ascii (text))
        return FALSE;
      if (!mw_attribute_is_known (attribute->name))
        return FALSE;
    }

  return *map->cells != MW_TILE_EMPTY;
}

/* For a last message, so it is never freed. */
static char *
describe (const MwMap *map)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < mw_map_area (map); i++)
    g_string_append_printf (text, "%02x%c", map->cells[i], (i + 1) % map->width == 0 ? '\n' : ' ');
  for (const MwMark *mark = map->properties.marks; mark < map->properties.marks + MW_N_ROLES;
       mark++)
    g_string_append_printf (text, "mark %d at %d,%d, side %d\n", mark->type, mark->cell.x,
                            mark->cell.y, mark->side);

  return g_string_free (text, FALSE);
}

static void
check_writing (const MwMap *map, const MwTarget *target, gboolean must_hold)
{
  g_autoptr (GPtrArray) losses = mw_warnings_new ();
  g_autoptr (GError) error = NULL;
  const char *name = mw_target_get_extension (target);
  g_autoptr (GBytes) bytes =
      mw_encode (map, &(MwTarget){ target->format, target->options, target->source_file, name },
                 losses, NULL, &error);

  if (bytes == NULL)
    {
      g_assert_no_error (must_hold ? error : NULL);
      check_message (error);
      return;
    }

  /* A file that was only read on request need not be recognised while it is untouched. */
  gboolean is_untouched = target->source_file != NULL && bytes == target->source_file->bytes;
  g_autoptr (MwSourceFile) reread = is_untouched
                                        ? mw_source_file_read_as (bytes, target->format, NULL, NULL)
                                        : mw_source_file_read (bytes, name, NULL, NULL);

  if (losses->len == 0 || (must_hold && map->kind != MW_KIND_MAZE))
    {
      if (reread == NULL || !mw_map_equal (reread->map, map))
        g_error ("%s misreads\n%sas\n%s", target->format->name, describe (map),
                 reread != NULL ? describe (reread->map) : "nothing");
    }
  else if (must_hold)
    g_assert_cmpmem (reread->map->cells, mw_map_area (reread->map), map->cells, mw_map_area (map));
}

/* Whatever book is read can also be checked and drawn. */
static void
edit_book (MwMap *map, GRand *random)
{
  MwBook *book = mw_map_edit_book (map);
  int count = mw_book_count_mazes (book);

  if (count > 0)
    mw_book_move_maze (book, g_rand_int_range (random, 0, count), 0, FALSE);

  g_autoptr (MwProblems) problems = mw_problems_new ();
  g_autoptr (MwBookPages) pages = mw_book_pages_new_unchecked (map);

  mw_check_book (map, problems);
  cairo_surface_destroy (mw_pages_make_image (
      &pages->pages, g_rand_int_range (random, 0, pages->pages.count), 50, NULL, NULL));
}

static void
edit (MwMap *map, GRand *random)
{
  MwPoint cell = mw_map_point (map, g_rand_int_range (random, 0, (int) mw_map_area (map)));
  MwSide side = g_rand_int_range (random, 0, MW_N_SIDES);
  int choice = g_rand_int_range (random, 0, 6);
  MwReshape larger = mw_reshape_to_bounds (
      MW_RECT (-(int) side % 2, -(int) side / 2, map->width + 1, map->height + 1));

  if (map->kind == MW_KIND_BOOK)
    edit_book (map, random);
  else if (map->kind == MW_KIND_GRID_MAZE)
    mw_grid_set_all_walls (map, choice % 2);
  else if (choice == 0 && mw_kind_check_size (map->kind, map->width + 1, map->height + 1, NULL))
    mw_reshape_apply (&larger, map);
  else if (map->kind == MW_KIND_LEVEL && choice == 1)
    mw_level_set_numbers (map, MW_FOG_STRENGTH, (const double[]){ side }, 1);
  else if (map->kind == MW_KIND_LEVEL && choice == 2)
    mw_level_unset (map, side < 2 ? MW_SKY_COLOR : MW_NEXT_MAP);
  else if (map->kind == MW_KIND_LEVEL)
    mw_map_set (map, cell, " #-s"[side]);
  else if (choice == 3)
    mw_maze_set_cell_type (map, cell, side % 3 * MW_CELL_SOLID);
  else if (choice == 1 && mw_maze_is_open (map, cell))
    mw_maze_set_mark (map, side % 2,
                      mw_maze_faces_outside (map, cell, side) ? MW_DOOR_MARK (cell, side)
                                                              : MW_CELL_MARK (cell));
  else if (choice == 2)
    mw_maze_swap_marks (map);
  else
    mw_maze_set_wall (map, cell, side, !mw_maze_has_wall (map, cell, side));
}

static const MwFormat *
get_own_format (const MwSourceFile *original)
{
  return mw_format_reads (original->format, original->map->kind)
             ? original->format
             : mw_format_for_kind (original->map->kind);
}

static void
check_original (MwSourceFile *original, guint seed)
{
  const MwFormat *format = get_own_format (original);
  const MwTarget own = { format, NULL, original };
  g_autoptr (GBytes) untouched = mw_encode (original->map, &own, NULL, NULL, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (MwMap) map = mw_map_copy (original->map);

  g_assert_true (original->format->is_export || g_bytes_equal (untouched, original->bytes));
  for (guint i = 0; i < original->warnings->len; i++)
    check_message (original->warnings->pdata[i]);

  check_writing (map, &(MwTarget){ format }, is_ordinary (map));
  check_writing (map, &(MwTarget){ mw_format_for_kind (map->kind) }, is_ordinary (map));

  for (int i = 0; i < 2; i++)
    {
      edit (map, random);
      check_writing (map, &own, map->kind == MW_KIND_LEVEL && is_ordinary (map));
    }

  if (map->kind == MW_KIND_LEVEL)
    {
      g_autoptr (MwProblems) problems = mw_problems_new ();

      mw_check_misreadings (map, original, problems);
    }
}

static gboolean
check_draft (GBytes *bytes)
{
  g_autoptr (MwDraft) draft = mw_draft_read (bytes, NULL, NULL);

  if (draft == NULL)
    return FALSE;

  g_autoptr (GBytes) written = mw_draft_write (draft, NULL);
  g_autoptr (MwDraft) reread = mw_draft_read (written, NULL, NULL);
  g_autoptr (GBytes) saved =
      mw_encode (draft->map, &(MwTarget){ draft->format, draft->options, draft->source_file }, NULL,
                 NULL, NULL);

  g_assert_true (mw_map_equal (reread->map, draft->map));
  g_assert_true (saved != NULL || draft->map->kind == MW_KIND_MAZE);
  return TRUE;
}

static cairo_status_t
append_bytes (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Checksums stop nearly every changed PNG. Any other input is therefore pixels, after a byte for
 * the width. */
static GBytes *
make_png (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (size < 2 || data[0] == 0 || data[0] >= MIN (size, 128))
    return g_bytes_ref (bytes);

  int width = data[0], height = (int) (size - 1) / width;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  guint32 *pixels = (void *) cairo_image_surface_get_data (image);
  GByteArray *png = g_byte_array_new ();

  for (int i = 0; i < width * height; i++)
    pixels[i] = (data[i + 1] & 3) * 0x550000 + (data[i + 1] >> 2 & 3) * 0x5500
                + (data[i + 1] >> 4 & 3) * 0x55;
  cairo_surface_mark_dirty (image);
  cairo_surface_write_to_png_stream (image, append_bytes, png);
  cairo_surface_destroy (image);
  return g_byte_array_free_to_bytes (png);
}

/* A map that needed the user's choices is saved in its own style, and opens again with them. */
static void
check_imported (MwSourceFile *original, guint seed)
{
  const MwFormat *format = get_own_format (original);
  const MwTarget own = { format, NULL, original };
  g_autoptr (GBytes) untouched = mw_encode (original->map, &own, NULL, NULL, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (MwMap) map = mw_map_copy (original->map);
  g_autoptr (GError) error = NULL;

  g_assert_true (untouched != NULL && g_bytes_equal (untouched, original->bytes));
  edit (map, random);

  g_autoptr (GBytes) edited = mw_encode (map, &own, NULL, NULL, &error);

  if (edited == NULL)
    check_message (error);
}

/* The first line holds a format's name and its import options, with tabs between them. The rest is
 * the file. */
static gboolean
check_import (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *line_end = size > 0 ? memchr (data, '\n', size) : NULL;

  if (line_end == NULL || line_end == data || !g_utf8_validate (data, line_end - data, NULL))
    return FALSE;

  gsize length = line_end - data;
  g_autofree char *line = g_strndup (data, length);
  g_auto (GStrv) words = g_strsplit (line, "\t", -1);
  const MwFormat *format = mw_format_find (words[0], NULL);

  if (format == NULL || format->read == NULL || format->read_options == NULL)
    return FALSE;

  g_autoptr (MwOptions) options = mw_options_new (format->read_options);
  g_autoptr (GBytes) rest = g_bytes_new_from_bytes (bytes, length + 1, size - length - 1);
  g_autoptr (GBytes) input = format == &mw_format_png ? make_png (rest) : g_bytes_ref (rest);
  g_autoptr (GError) error = NULL;

  mw_options_merge_strv (options, (const char *const *) words + 1);

  g_autoptr (MwSourceFile) original =
      mw_source_file_import (input, &(MwReading){ NULL, format, options }, NULL, &error);

  if (original == NULL)
    check_message (error);
  else if (!original->format->is_export)
    check_imported (original, g_bytes_hash (bytes));
  return original != NULL;
}

gboolean
fuzz_check (const char *reader, GBytes *bytes)
{
  static const char *const names[] = { NULL, "a.txt", "a.dqm", "a.json", "a.csv" };

  if (g_str_equal (reader, "draft"))
    return check_draft (bytes);
  /* Pictures have their own samples, since they are slow and would starve the texts. */
  if (g_str_equal (reader, "import") || g_str_equal (reader, "import-picture"))
    return check_import (bytes);

  guint seed = g_bytes_hash (bytes);
  const MwFormat *format = mw_format_find (reader, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) input = format == &mw_format_png ? make_png (bytes) : g_bytes_ref (bytes);
  g_autoptr (MwSourceFile) original = mw_source_file_try_read (
      input, &(MwReading){ format == NULL ? names[seed % G_N_ELEMENTS (names)] : NULL, format },
      NULL, &error);
  g_autoptr (MwMap) level = mw_level_from_tile_grid (original, NULL);

  if (level != NULL)
    check_writing (level, &(MwTarget){ &mw_format_dqm }, TRUE);
  if (original->map != NULL)
    {
      check_original (original, seed);
      return TRUE;
    }

  check_message (error);
  g_assert_true (mw_error_get_location (error).line > 0 || original->format->is_binary);
  return FALSE;
}
