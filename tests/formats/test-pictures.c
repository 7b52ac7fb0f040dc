#include "test-command.h"

#include "mw-mask.h"
#include "mw-maze-route.h"
#include "mw-paint.h"
#include "mw-png-label.h"

#include <cairo.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <zlib.h>

typedef struct
{
  double pitch, line, margin;
  gboolean is_solved, is_inverted;
  const MwColor *marks; /* or NULL */
} Drawing;

static cairo_status_t
append_bytes (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_t *
begin_picture (double width, double height, double gray)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) (width + 0.99), (int) (height + 0.99));
  cairo_t *cr = cairo_create (image);

  cairo_surface_destroy (image);
  cairo_set_source_rgb (cr, gray, gray, gray);
  cairo_paint (cr);
  cairo_set_source_rgb (cr, 1 - gray, 1 - gray, 1 - gray);
  return cr;
}

static GBytes *
finish_picture (cairo_t *cr)
{
  GByteArray *png = g_byte_array_new ();

  cairo_surface_write_to_png_stream (cairo_get_target (cr), append_bytes, png);
  cairo_destroy (cr);
  return g_byte_array_free_to_bytes (png);
}

/* As another program would, without any of ours. */
static GBytes *
draw (const MwMap *maze, Drawing how)
{
  double rim = 2 * how.margin + how.line;
  cairo_t *cr = begin_picture (maze->width * how.pitch + rim, maze->height * how.pitch + rim,
                               !how.is_inverted);
  g_autofree char *route = mw_maze_solve (maze);
  MwPoint at = mw_maze_get_mark (maze, MW_START).cell;

  cairo_translate (cr, rim / 2, rim / 2);
  cairo_scale (cr, how.pitch, how.pitch);
  cairo_set_line_width (cr, how.line / how.pitch);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      if (mw_maze_shows_wall (maze, cell, side))
        {
          cairo_move_to (cr, cell.x + (side == MW_SIDE_RIGHT), cell.y + (side == MW_SIDE_BOTTOM));
          cairo_line_to (cr, cell.x + (side != MW_SIDE_LEFT), cell.y + (side != MW_SIDE_TOP));
        }
  cairo_stroke (cr);

  for (MwRole role = 0; role < MW_N_ROLES && how.marks != NULL; role++)
    {
      MwPoint cell = mw_maze_get_mark (maze, role).cell;

      mw_cairo_color (cr, how.marks[role], 1);
      cairo_rectangle (cr, cell.x + 0.1, cell.y + 0.1, 0.8, 0.8);
      cairo_fill (cr);
    }

  cairo_set_source_rgb (cr, 0.9, 0.1, 0.1);
  cairo_set_line_width (cr, (1 - how.line / how.pitch) / 4);
  cairo_move_to (cr, at.x + 0.5, at.y + 0.5);
  for (const char *move = route; how.is_solved && *move != '\0'; move++)
    cairo_rel_line_to (cr, (*move == 'E') - (*move == 'W'), (*move == 'S') - (*move == 'N'));
  cairo_stroke (cr);
  return finish_picture (cr);
}

static void
assert_reads_as (GBytes *png, const MwMap *maze, const char *how)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MwSourceFile) original = mw_source_file_read (png, NULL, NULL, &error);

  if (original == NULL || !mw_map_equal (original->map, maze))
    g_error ("%s:\n%sgives\n%s", how, write_as (maze, "plus", NULL),
             original != NULL ? write_as (original->map, "plus", NULL) : error->message);
}

static void
test_walls_on_any_even_grid (void)
{
  static const Drawing drawings[] = {
    { 2, 1 },
    { 2, 1, 3 },
    { 8, 4, 4 },
    { 3, 1 },
    { 5, 4 },
    { 10, 1 },
    { 16, 2, 1 },
    { 10, 1, 5.5 },
    { 12.4, 1.5, 7.3 },
    { 7.7, 2.2, 20 },
    { 31, 9.5, 0.25 },
    { 20, 2, 10, TRUE },
    { 13.3, 1.7, 4.4, TRUE },
    { 12, 6, 0, TRUE },
    { 14, 2, 6, FALSE, TRUE },
    { 8, 4, 4, FALSE, TRUE },
    { 9.5, 2.5, 6, TRUE, TRUE },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint run = 0; run < 20 * G_N_ELEMENTS (drawings); run++)
    {
      g_autoptr (MwMap) maze = random_shaped_maze (random, 16, MW_CELL_OPEN);

      mw_maze_set_mark (maze, MW_START, mw_maze_door_at (maze, MW_SIDE_TOP, 0));
      mw_maze_set_mark (maze, MW_END, mw_maze_door_at (maze, MW_SIDE_BOTTOM, maze->width - 2));

      g_autoptr (GBytes) png = draw (maze, drawings[run % G_N_ELEMENTS (drawings)]);

      assert_reads_as (
          png, maze, keep (g_strdup_printf ("Drawing %u", run % (guint) G_N_ELEMENTS (drawings))));
    }
}

static void
test_every_export (void)
{
  static const char *const options[] = {
    "",
    "solution",
    "space=1;line-width=1",
    "space=2;line-width=9;solution",
    "space=5;line-width=1;background=transparent",
    "space=12;start-color=black;end-color=#000;background=#203040;solution",
    "view=plan;space=40;line-width=7;legend"
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint run = 0; run < 30 * G_N_ELEMENTS (options); run++)
    {
      const char *chosen = options[run % G_N_ELEMENTS (options)];
      g_autoptr (MwMap) maze =
          run % 2 == 0 ? random_maze (random, 7) : random_shaped_maze (random, 7, MW_CELL_TYPES);
      g_autoptr (MwOptions) parsed = parse_options (mw_format_png.options, chosen);
      g_autoptr (GBytes) png =
          mw_encode (maze, &(MwTarget){ &mw_format_png, parsed }, NULL, NULL, NULL);

      assert_reads_as (png, maze, chosen);
    }
}

static void
assert_refused (GBytes *png, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (mw_source_file_read (png, NULL, NULL, &error));
  assert_contains (error->message, cause);
  g_bytes_unref (png);
}

static void
test_a_picture_without_a_grid_is_refused (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  cairo_t *rings = begin_picture (200, 200, 1), *noise = begin_picture (41, 41, 1),
          *slanted = begin_picture (200, 200, 1);

  for (int i = 1; i < 9; i++)
    {
      cairo_new_sub_path (rings);
      cairo_arc (rings, 100, 100, 11 * i, i, i + 5.8);
      cairo_move_to (slanted, 20 * i, 5);
      cairo_line_to (slanted, 20 * i + 30, 195);
    }
  for (int i = 0; i < 900; i++)
    cairo_rectangle (noise, g_rand_int_range (random, 0, 41), g_rand_int_range (random, 0, 41), 1,
                     1);
  cairo_stroke (rings);
  cairo_stroke (slanted);
  cairo_fill (noise);

  assert_refused (finish_picture (rings), "No grid");
  assert_refused (finish_picture (slanted), "No grid");
  assert_refused (finish_picture (noise), "No grid");
  assert_refused (finish_picture (begin_picture (30, 30, 0)), "No grid");
}

static void
test_a_cut_off_picture_is_an_error (void)
{
  g_autoptr (MwMap) maze = generate ("kruskal", "width=9;height=9", 1);
  g_autoptr (GBytes) png = draw (maze, (Drawing){ 10, 2 });

  for (gsize size = 8; size + 24 < g_bytes_get_size (png); size += 13)
    assert_refused (g_bytes_new_from_bytes (png, 0, size), "cut off");
}

static void
test_a_picture_is_never_saved_over (void)
{
  g_autoptr (MwWorkspace) workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (scratch_path ("m.png"));

  cli_output ("convert - -o m.png", MAZE_M);
  g_assert_cmpstr (cli_output ("convert m.png", NULL), ==, "#####\ni   #\n### #\nE   #\n#####\n");
  assert_cli_fails ("convert m.png -o m.png", 1, "would be lost");

  mw_workspace_open (workspace, file);
  WAIT_UNTIL (!mw_workspace_is_opening (workspace));

  MwSession *session = mw_workspace_get_sessions (workspace)->pdata[0];

  g_assert_null (mw_session_get_file (session));
  g_assert_true (mw_session_get_map_file (session)->target.format == &mw_format_json);
}

static void
test_colours_tell_the_start_from_the_end (void)
{
  static const MwColor pairs[][MW_N_ROLES] = { { 0xff7f00, 0x00f7ff },
                                               { 0x00c000, 0xff0000 },
                                               { 0xa0e0a0, 0xff8000 },
                                               { 0x20a040, 0x2060ff },
                                               { 0x0000ff, 0xff0000 } };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (MwMap) maze = generate (
          "backtracker",
          i % 2 ? "width=6;height=6;start=0,0;end=5,5" : "width=6;height=6;start=5,5;end=0,0", 1);
      g_autoptr (GBytes) png = draw (maze, (Drawing){ 16, 2, 4, .marks = pairs[i / 2] });
      g_autoptr (MwSourceFile) source = mw_source_file_read (png, NULL, NULL, NULL);

      assert_reads_as (png, maze, keep (g_strdup_printf ("%06x", pairs[i / 2][MW_START])));
      /* Blue and red follow no convention. */
      g_assert_cmpuint (source->warnings->len, ==, pairs[i / 2][MW_START] == 0x0000ff);
    }
}

static GdkPixbuf *
decode (GBytes *png)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (png);

  return gdk_pixbuf_new_from_stream (stream, NULL, NULL);
}

static GBytes *
encode (GdkPixbuf *pixbuf, const char *type)
{
  char *data;
  gsize size;

  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, type, NULL, NULL));
  return g_bytes_new_take (data, size);
}

static GBytes *
bytes_of (const char *text)
{
  return g_bytes_new (text, strlen (text));
}

/* Takes @bytes. */
static void
put_bytes (const char *name, GBytes *bytes)
{
  g_assert_true (g_file_set_contents (scratch_path (name), g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  g_bytes_unref (bytes);
}

static MwMap *
maze_with_doors (int seed)
{
  MwMap *maze = generate ("kruskal", "width=11;height=8", seed);

  mw_maze_set_mark (maze, MW_START, mw_maze_door_at (maze, MW_SIDE_TOP, 0));
  mw_maze_set_mark (maze, MW_END, mw_maze_door_at (maze, MW_SIDE_BOTTOM, 9));
  return maze;
}

static GdkPixbuf *
draw_pixbuf (const MwMap *maze, Drawing how)
{
  g_autoptr (GBytes) png = draw (maze, how);

  return decode (png);
}

static void
test_other_types_and_uneven_scaling (void)
{
  static const char *const types[] = { "jpeg", "bmp", "tiff", "png" };

  for (int run = 0; run < 12; run++)
    {
      g_autoptr (MwMap) maze = maze_with_doors (run);
      g_autoptr (GdkPixbuf) drawn =
          draw_pixbuf (maze, (Drawing){ 16, run % 3 == 0 ? 8 : 2, 6, run % 2 });
      g_autoptr (GdkPixbuf) scaled =
          gdk_pixbuf_scale_simple (drawn, 190 + 17 * run, 230 - 7 * run, GDK_INTERP_BILINEAR);
      g_autoptr (GBytes) bytes = encode (scaled, types[run % 4]);

      assert_reads_as (bytes, maze, types[run % 4]);
      assert_refused (g_bytes_new_from_bytes (bytes, 0, g_bytes_get_size (bytes) / 2), "cut off");
    }
}

static void
test_info_names_the_type_of_picture (void)
{
  cli_output ("-s 6x4 --seed 1 -o drawn.svg", NULL);
  cli_output ("-s 6x4 --seed 1 -o drawn.png", NULL);
  assert_contains (cli_output ("info drawn.png", NULL), "Format: png");
  assert_contains (cli_output ("info drawn.svg --input-format svg", NULL), "Format: svg");
}

static void
test_a_photograph_is_turned_upright (void)
{
  static const char exif[] = "\xff\xd8\xff\xe1\0\x22"
                             "Exif\0\0MM\0*\0\0\0\x08\0\x01"
                             "\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
  g_autoptr (MwMap) maze = maze_with_doors (1);
  g_autoptr (GdkPixbuf) drawn = draw_pixbuf (maze, (Drawing){ 16, 2, 6 });
  g_autoptr (GdkPixbuf) turned =
      gdk_pixbuf_rotate_simple (drawn, GDK_PIXBUF_ROTATE_COUNTERCLOCKWISE);
  g_autoptr (GBytes) jpeg = encode (turned, "jpeg");
  GString *tagged = g_string_new_len (exif, sizeof exif - 1);

  g_string_append_len (tagged, (const char *) g_bytes_get_data (jpeg, NULL) + 2,
                       (gssize) g_bytes_get_size (jpeg) - 2);

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (tagged);

  assert_reads_as (bytes, maze, "EXIF");
}

static void
append_chunk (GString *png, const char *type, const void *data, guint32 length)
{
  g_string_append_len (png, (const char *) &(guint32){ GUINT32_TO_BE (length) }, 4);
  g_string_append_len (g_string_append (png, type), data, length);

  guint32 sum = crc32 (0, (const Bytef *) png->str + png->len - length - 4, length + 4);

  g_string_append_len (png, (const char *) &(guint32){ GUINT32_TO_BE (sum) }, 4);
}

/* Makes a PNG of 16 bits of grey, with no gamma. @rows have a byte for the filter before each. */
static GBytes *
make_deep_png (guint32 width, guint32 height, const GString *rows)
{
  GString *png = g_string_new ("\x89PNG\r\n\x1a\n");
  guint32 header[4] = { GUINT32_TO_BE (width), GUINT32_TO_BE (height), GUINT32_TO_BE (16 << 24) };
  Bytef packed[4096];
  uLongf length = sizeof packed;

  g_assert_cmpint (compress (packed, &length, (const Bytef *) rows->str, rows->len), ==, Z_OK);
  append_chunk (png, "IHDR", header, 13);
  append_chunk (png, "IDAT", packed, length);
  append_chunk (png, "IEND", "", 0);
  return g_string_free_to_bytes (png);
}

static void
test_sixteen_bits_of_grey (void)
{
  g_autoptr (MwMap) maze = maze_with_doors (2);
  g_autoptr (GdkPixbuf) drawn = draw_pixbuf (maze, (Drawing){ 8, 2 });
  g_autoptr (GString) rows = g_string_new (NULL);

  MW_FOR_EACH_CELL (at, MW_RECT (0, 0, 90, 66))
    {
      guint8 red =
          gdk_pixbuf_read_pixels (drawn)[at.y * gdk_pixbuf_get_rowstride (drawn) + 3 * at.x];

      g_string_append_len (rows, "", at.x == 0);
      g_string_append (rows, red == 0 ? "\x99\x99" : "\xff\xff");
    }

  g_autoptr (GBytes) png = make_deep_png (90, 66, rows);

  assert_reads_as (png, maze, "16 bits");
  assert_refused (make_deep_png (30000, 30000, rows), "30000 × 30000 pixels is past the limit");
  assert_refused (bytes_of ("<svg xmlns='http://www.w3.org/2000/svg' width='40000' height='9'/>"),
                  "40000 × 9 pixels is past the limit");
}

/* Puts the maze in a window with a frame, a title bar and a panel, or in a plot with ticks. */
static GBytes *
draw_surroundings (const MwMap *maze, gboolean is_plot)
{
  g_autoptr (GdkPixbuf) drawn = draw_pixbuf (maze, (Drawing){ 16, 2 });
  cairo_t *cr = begin_picture (300, 220, 1);

  cairo_rectangle (cr, 2.5, 2.5, 295, 215);
  for (int i = 0; i < 5; i++)
    cairo_rectangle (cr, is_plot ? 95 : 20, 65 + 27 * i, is_plot ? 5 : 50, is_plot ? 0 : 15);
  cairo_stroke (cr);
  cairo_set_source_rgb (cr, 0.2, 0.3, 0.6);
  cairo_rectangle (cr, 4, 4, 292, is_plot ? 0 : 30);
  cairo_fill (cr);

  g_autoptr (GBytes) png = finish_picture (cr);
  g_autoptr (GdkPixbuf) screen = decode (png);

  gdk_pixbuf_copy_area (drawn, 0, 0, 178, 130, screen, 100, 60);
  return encode (screen, "png");
}

static void
test_a_maze_among_other_things (void)
{
  for (int run = 0; run < 6; run++)
    {
      g_autoptr (MwMap) maze = maze_with_doors (run);
      g_autoptr (GBytes) png = draw_surroundings (maze, run % 2);

      assert_reads_as (png, maze, run % 2 ? "plot" : "window");
    }
}

static void
test_two_mazes_need_a_crop (void)
{
  g_autoptr (MwMap) left = maze_with_doors (1), right = maze_with_doors (2);
  g_autoptr (GdkPixbuf) page = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 400, 152);

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GdkPixbuf) drawn = draw_pixbuf (i == 0 ? left : right, (Drawing){ 16, 2, 11 });

      gdk_pixbuf_copy_area (drawn, 0, 0, 200, 152, page, 200 * i, 0);
    }

  put_bytes ("two.png", encode (page, "png"));
  assert_cli_fails ("info two.png", 1, "No grid");
  g_assert_cmpstr (cli_output ("convert two.png -f plus -I crop=200,0,200x152 -I cells=11x8", NULL),
                   ==, write_as (right, "plus", NULL));
  assert_cli_fails ("info two.png -I crop=0,0,200x152 -I cells=7x5", 1, "No maze of 7 × 5 cells");
  assert_cli_fails ("info two.png -I crop=300,0,200x152", 2, "beyond the picture of 400 × 152");
  assert_cli_fails ("info two.png -I crop=200x152", 2, "as in 10,40,600x400");
  assert_cli_fails ("info two.png -I cells=0x3", 2, "as in 30x20");
}

static void
test_a_mark_is_never_dropped (void)
{
  g_autoptr (MwMap) maze = generate ("kruskal", "width=9;height=9;start=0,0;end=8,8", 1);
  g_autoptr (GBytes) png = draw (maze, (Drawing){ 16, 2, 4, .marks = (MwColor[]){ 0xff, 0xff } });
  g_autoptr (GError) error = NULL;

  g_assert_null (mw_source_file_read (png, NULL, NULL, &error));
  g_assert_error (error, MW_ERROR, MW_ERROR_AMBIGUOUS);
  assert_contains (error->message, "start and end");
}

static void
test_two_letters_are_the_marks (void)
{
  g_autoptr (MwMap) maze = maze_from_text ("+-+-+-+-+\n|S  |   |\n+-+ + + +\n|   | | |\n+ +-+ + "
                                           "+\n|     | |\n+-+-+-+ +\n|E      |\n+-+-+-+-+\n");
  g_autoptr (GBytes) svg = bytes_of (
      "<svg xmlns='http://www.w3.org/2000/svg' width='180' height='180'><path fill='none' "
      "stroke='black' stroke-width='2' d='M10 10H170V170H10ZM10 50H50M90 10V90H50M10 130H130V50"
      "M34 24H26V30H34V36H26M34 144H26V156H34M26 150H32'/></svg>");
  g_autoptr (MwSourceFile) source = mw_source_file_read (svg, NULL, NULL, NULL);

  assert_reads_as (svg, maze, "letters");
  assert_contains (join_notes (source->warnings), "may be swapped");
}

static void
test_an_export_that_another_program_saved (void)
{
  static const char *const shapes[] = { "shape=heart;width=15;height=15",
                                        "shape=circle;width=12;height=12", "width=9;height=7" };

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autoptr (MwMap) maze = generate ("backtracker", shapes[i], 1);
      g_autoptr (GBytes) png = mw_encode (maze, &(MwTarget){ &mw_format_png }, NULL, NULL, NULL);
      g_autoptr (GdkPixbuf) pixbuf = decode (png);
      g_autoptr (GBytes) bare = encode (pixbuf, "png");
      const char *text = gdk_pixbuf_get_option (pixbuf, "tEXt::Mazewright");
      GString *moved =
          g_string_new_len (g_bytes_get_data (bare, NULL), (gssize) g_bytes_get_size (bare) - 12);
      Bytef chunk[1024] = "Mazewright";
      uLongf length = sizeof chunk - 12;

      assert_reads_as (bare, maze, "without its label");

      compress (chunk + 12, &length, (const Bytef *) text, strlen (text));
      append_chunk (moved, "zTXt", chunk, 12 + length);
      append_chunk (moved, "IEND", "", 0);

      g_autoptr (GBytes) labelled = g_string_free_to_bytes (moved);
      g_auto (MwPngLabel) label = { 0 };

      g_assert_true (mw_png_read_label (labelled, &label, NULL));
      g_assert_cmpint (label.width, ==, maze->width);
      assert_reads_as (labelled, maze, "with its label at the end");
    }
}

static GBytes *
make_svg (const char *content)
{
  return bytes_of (keep (g_strdup_printf (
      "<svg\n xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
      "width='600' height='500'>%s</svg>",
      content)));
}

static void
test_an_svg_reads_no_other_file (void)
{
  g_autoptr (MwMap) maze = maze_with_doors (1);

  put_bytes ("linked.png", draw (maze, (Drawing){ 16, 2, 6 }));
  for (int i = 0; i < 2; i++)
    {
      put_bytes (
          "link.svg",
          make_svg (keep (g_strdup_printf (
              "<image width='190' height='142' xlink:href='%s'/>",
              i == 0 ? "linked.png"
                     : keep (g_filename_to_uri (scratch_path ("linked.png"), NULL, NULL))))));
      assert_cli_fails ("--mask link.svg", 1, "The mask is empty");
    }
}

/* Takes @bytes, and returns the share of the mask that is open. */
static double
measure_mask (GBytes *bytes)
{
  g_autoptr (MwMap) mask = mw_mask_read (bytes, NULL);

  g_bytes_unref (bytes);
  return (double) mw_maze_count_cells (mask, MW_CELL_OPEN) / (double) mw_map_area (mask);
}

/* The disc covers half of the picture. It is a ring if @line is not zero. */
static GBytes *
draw_disc (MwColor color, MwColor background, double line)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 100, 100);
  cairo_t *cr = cairo_create (image);

  mw_cairo_color (cr, background & MW_WHITE, background != MW_TRANSPARENT);
  cairo_paint (cr);
  mw_cairo_color (cr, color, 1);
  cairo_arc (cr, 50, 50, 39.9 - line / 2, 0, 2 * G_PI);
  cairo_set_line_width (cr, line);
  (line > 0 ? cairo_stroke : cairo_fill) (cr);
  return finish_picture (cr);
}

static void
test_a_mask_is_a_silhouette (void)
{
  g_autoptr (GBytes) pink = draw_disc (0xffc0cb, MW_WHITE, 0);
  g_autoptr (GdkPixbuf) pixbuf = decode (pink);

  g_assert_cmpfloat_with_epsilon (measure_mask (g_bytes_ref (pink)), 0.5, 0.01);
  g_assert_cmpfloat_with_epsilon (measure_mask (encode (pixbuf, "jpeg")), 0.5, 0.02);
  g_assert_cmpfloat_with_epsilon (measure_mask (draw_disc (0xffd700, MW_TRANSPARENT, 0)), 0.5,
                                  0.01);
  g_assert_cmpfloat_with_epsilon (measure_mask (draw_disc (MW_WHITE, MW_TRANSPARENT, 0)), 0.5,
                                  0.01);
  g_assert_cmpfloat_with_epsilon (measure_mask (draw_disc (MW_WHITE, 0x203060, 0)), 0.5, 0.01);
  g_assert_cmpfloat_with_epsilon (measure_mask (draw_disc (MW_BLACK, MW_WHITE, 3)), 0.5, 0.01);
  /* A thick ring is no outline, and keeps its hole. */
  g_assert_cmpfloat_with_epsilon (measure_mask (draw_disc (MW_BLACK, MW_WHITE, 20)), 0.375, 0.01);

  put_bytes ("half.svg", make_svg ("<rect width='300' height='500' fill='gold'/>"));

  const char *facts = cli_output ("info --json -", cli_output ("--mask half.svg -f json", NULL));

  assert_contains (facts, "\"width\":60,\"height\":50");
  assert_contains (facts, "\"open_cells\":1500");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/pictures/walls-on-any-even-grid", test_walls_on_any_even_grid);
  g_test_add_func ("/pictures/every-export", test_every_export);
  g_test_add_func ("/pictures/a-picture-without-a-grid-is-refused",
                   test_a_picture_without_a_grid_is_refused);
  g_test_add_func ("/pictures/a-cut-off-picture-is-an-error", test_a_cut_off_picture_is_an_error);
  g_test_add_func ("/pictures/a-picture-is-never-saved-over", test_a_picture_is_never_saved_over);
  g_test_add_func ("/pictures/colours-tell-the-start-from-the-end",
                   test_colours_tell_the_start_from_the_end);
  g_test_add_func ("/pictures/other-types-and-uneven-scaling", test_other_types_and_uneven_scaling);
  g_test_add_func ("/pictures/a-photograph-is-turned-upright", test_a_photograph_is_turned_upright);
  g_test_add_func ("/pictures/sixteen-bits-of-grey", test_sixteen_bits_of_grey);
  g_test_add_func ("/pictures/a-maze-among-other-things", test_a_maze_among_other_things);
  g_test_add_func ("/pictures/two-mazes-need-a-crop", test_two_mazes_need_a_crop);
  g_test_add_func ("/pictures/a-mark-is-never-dropped", test_a_mark_is_never_dropped);
  g_test_add_func ("/pictures/two-letters-are-the-marks", test_two_letters_are_the_marks);
  g_test_add_func ("/pictures/a-mask-is-a-silhouette", test_a_mask_is_a_silhouette);
  g_test_add_func ("/pictures/an-svg-reads-no-other-file", test_an_svg_reads_no_other_file);
  g_test_add_func ("/pictures/an-export-that-another-program-saved",
                   test_an_export_that_another_program_saved);
  g_test_add_func ("/pictures/info-names-the-type-of-picture", test_info_names_the_type_of_picture);

  return g_test_run ();
}
