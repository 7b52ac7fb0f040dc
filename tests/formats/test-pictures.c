#include "test-command.h"

#include "mw-maze-route.h"
#include "mw-paint.h"

#include <cairo.h>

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

      assert_reads_as (png, maze, keep (g_strdup_printf ("%06x", pairs[i / 2][MW_START])));
    }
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

  return g_test_run ();
}
