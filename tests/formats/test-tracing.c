/* Mazes are traced in made-up photographs: skewed, bent, unevenly lit, noisy and compressed. */

#include "mw-maze-route.h"
#include "mw-paint.h"
#include "mw-trace.h"
#include "test-command.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

#define WIDTH 640
#define HEIGHT 560

typedef struct
{
  double line; /* as a share of a cell */
  gboolean is_solved, is_inverted, is_on_table;
} Style;

/* Returns where a position in cells lies in the photograph. The page bulges in the middle. */
static MwVector
place (const MwTraceGrid *grid, double x, double y)
{
  return mw_trace_grid_to_pixel (grid, MW_VECTOR (x, y + 0.25 * sin (G_PI * x / grid->cells.x)));
}

static void
fill_box (cairo_t *cr, const MwTraceGrid *grid, MwVector from, MwVector to, double margin)
{
  for (int i = 0; i < 4; i++)
    {
      MwVector at = place (
          grid, i == 1 || i == 2 ? fmax (from.x, to.x) + margin : fmin (from.x, to.x) - margin,
          i >= 2 ? fmax (from.y, to.y) + margin : fmin (from.y, to.y) - margin);

      cairo_line_to (cr, at.x, at.y);
    }
  cairo_fill (cr);
}

static void
draw_page (cairo_t *cr, const MwMap *maze, const MwTraceGrid *grid, Style style)
{
  double paper = style.is_inverted ? 0.15 : 0.92, ink = style.is_inverted ? 0.9 : 0.2;
  g_autofree char *route = mw_maze_solve (maze);
  MwPoint start = mw_maze_get_mark (maze, MW_START).cell;
  MwVector at = AT (start.x, start.y);

  cairo_set_source_rgb (cr, 0.4, 0.3, 0.2);
  cairo_paint (cr);
  cairo_set_source_rgb (cr, paper, paper, 0.95 * paper);
  fill_box (cr, grid, MW_VECTOR (0, 0), MW_VECTOR (maze->width, maze->height), 2.5);
  cairo_paint_with_alpha (cr, !style.is_on_table);

  cairo_set_source_rgb (cr, ink, ink, ink);
  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      if (mw_maze_shows_wall (maze, cell, side))
        fill_box (cr, grid,
                  MW_VECTOR (cell.x + (side == MW_SIDE_RIGHT), cell.y + (side == MW_SIDE_BOTTOM)),
                  MW_VECTOR (cell.x + (side != MW_SIDE_LEFT), cell.y + (side != MW_SIDE_TOP)),
                  style.line / 2);

  cairo_set_source_rgb (cr, 0.8, 0.2, 0.2);
  for (const char *move = route; style.is_solved && *move != '\0'; move++)
    {
      MwVector from = at;

      at = MW_VECTOR (at.x + (*move == 'E') - (*move == 'W'),
                      at.y + (*move == 'S') - (*move == 'N'));
      fill_box (cr, grid, from, at, 0.05);
    }
}

static GBytes *
photograph (const MwMap *maze, const MwTraceGrid *grid, Style style, GRand *random)
{
  g_autoptr (cairo_surface_t) page = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (page);
  g_autoptr (GdkPixbuf) photo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, WIDTH, HEIGHT);
  const guint32 *in = (const guint32 *) cairo_image_surface_get_data (page);
  guint8 *out = gdk_pixbuf_get_pixels (photo);
  char *data;
  gsize size;

  draw_page (cr, maze, grid, style);
  cairo_surface_flush (page);
  MW_FOR_EACH_CELL (at, MW_RECT (0, 0, WIDTH, HEIGHT))
    {
      double shadow = CLAMP ((at.x + at.y - 700) / 60.0, 0, 1);
      double light = (1 - 0.4 * at.x / WIDTH) * (1 - 0.35 * shadow),
             noise = g_rand_double_range (random, -18, 18);

      for (int shift = 16; shift >= 0; shift -= 8)
        *out++ = (guint8) CLAMP ((*in >> shift & 0xff) * light + noise, 0, 255);
      in++;
    }

  g_assert_true (gdk_pixbuf_save_to_buffer (photo, &data, &size, "jpeg", NULL, NULL));
  return g_bytes_new_take (data, size);
}

static MwTraceGrid
shake (MwTraceGrid grid, double pixels, GRand *random)
{
  for (int i = 0; i < 4; i++)
    {
      grid.corners[i].x += g_rand_double_range (random, -pixels, pixels);
      grid.corners[i].y += g_rand_double_range (random, -pixels, pixels);
    }

  return grid;
}

static MwTraceGrid
skew (const MwMap *maze, GRand *random)
{
  return shake ((MwTraceGrid){ { { 95, 70 }, { 545, 70 }, { 545, 490 }, { 95, 490 } },
                               { maze->width, maze->height } },
                35, random);
}

static MwMap *
maze_with_doors (const char *size, int seed)
{
  MwMap *maze = generate (seed % 2 == 0 ? "backtracker" : "kruskal", size, seed);

  mw_maze_set_mark (maze, MW_START, mw_maze_door_at (maze, MW_SIDE_TOP, 0));
  mw_maze_set_mark (maze, MW_END, mw_maze_door_at (maze, MW_SIDE_BOTTOM, maze->width - 2));
  return maze;
}

static void
assert_traces_as (const MwPicture *picture, MwTraceGrid grid, const MwMap *maze)
{
  g_autoptr (MwTracing) tracing = mw_trace (picture, &grid, NULL, NULL);

  g_assert_cmpstr (write_as (tracing->maze, "plus", NULL), ==, write_as (maze, "plus", NULL));
  g_assert_cmpuint (tracing->doubtful->len, <=, mw_map_area (maze) / 20);
}

static void
test_photographs (void)
{
  static const Style styles[] = {
    { 0.12 },
    { 0.5 },
    { 0.15, .is_solved = TRUE },
    { 0.2, .is_on_table = TRUE },
    { 0.5, .is_on_table = TRUE },
    { 0.15, .is_inverted = TRUE },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint run = 0; run < G_N_ELEMENTS (styles) * (g_test_thorough () ? 20 : 1); run++)
    {
      g_autoptr (MwMap) maze =
          maze_with_doors (run % 5 == 3 ? "width=14;height=9" : "width=30;height=30", (int) run);
      MwTraceGrid grid = skew (maze, random);
      g_autoptr (GBytes) jpeg =
          photograph (maze, &grid, styles[run % G_N_ELEMENTS (styles)], random);
      g_autoptr (MwPicture) picture = mw_picture_decode (jpeg, NULL, NULL);
      MwTraceGrid rough = shake (grid, 5, random), guess = mw_trace_guess_grid (picture);

      g_test_message ("Photograph %u", run);
      assert_traces_as (picture, rough, maze);
      assert_traces_as (picture, guess, maze);
      g_assert_true (mw_point_equal (mw_trace_guess_cells (picture, rough.corners), grid.cells));
    }
}

static void
test_a_faint_wall_is_doubtful (void)
{
  g_autoptr (MwMap) maze =
      maze_from_text ("+--+--+--+\n|     |  |\n+  +--+  +\n|        |\n+--+--+--+\n");
  g_autoptr (GString) svg =
      g_string_new ("<svg xmlns='http://www.w3.org/2000/svg' width='800' height='600'><g "
                    "fill='none' stroke='black' "
                    "stroke-width='20'><path d='M100 100H700V500H100ZM500 100V300H300'/>"
                    "<path d='M300 310V490' opacity='0.42'/></g></svg>");
  g_autoptr (GBytes) bytes = g_bytes_new (svg->str, svg->len);
  g_autoptr (MwPicture) picture = mw_picture_decode (bytes, NULL, NULL);
  MwTraceGrid grid = { { { 100, 100 }, { 700, 100 }, { 700, 500 }, { 100, 500 } }, { 3, 2 } };
  g_autoptr (MwTracing) tracing = mw_trace (picture, &grid, NULL, NULL);

  g_assert_true (mw_map_equal (tracing->maze, maze));
  g_assert_cmpuint (tracing->doubtful->len, ==, 1);
  g_assert_true (mw_point_equal (g_array_index (tracing->doubtful, MwPoint, 0), MW_POINT (2, 3)));
}

static void
test_corners_must_be_convex (void)
{
  MwTraceGrid grid = { { { 10, 20 }, { 90, 5 }, { 120, 80 }, { 0, 60 } }, { 4, 3 } };
  MwVector far = mw_trace_grid_to_pixel (&grid, MW_VECTOR (4, 3));

  g_assert_true (mw_trace_grid_is_valid (&grid));
  g_assert_cmpfloat (hypot (far.x - 120, far.y - 80), <, 1e-6);
  grid.corners[2] = MW_VECTOR (30, 30);
  g_assert_false (mw_trace_grid_is_valid (&grid));
}

static void
test_the_command_line_traces_given_the_cells (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (MwMap) maze = maze_with_doors ("width=20;height=16", 1);
  MwTraceGrid grid = skew (maze, random);
  g_autoptr (GBytes) jpeg = photograph (maze, &grid, (Style){ 0.12 }, random);

  g_file_set_contents (scratch_path ("page.jpg"), g_bytes_get_data (jpeg, NULL),
                       (gssize) g_bytes_get_size (jpeg), NULL);
  assert_cli_fails ("info page.jpg", 1, "No grid");
  assert_cli_fails ("info page.jpg -I cells=19x16", 1, "No maze of 19 × 16 cells");

  Outcome traced = cli ("convert page.jpg -I cells=20x16 -f plus", NULL);

  g_assert_cmpstr (traced.out, ==, write_as (maze, "plus", NULL));
  assert_contains (traced.err, "The walls were traced");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tracing/photographs", test_photographs);
  g_test_add_func ("/tracing/a-faint-wall-is-doubtful", test_a_faint_wall_is_doubtful);
  g_test_add_func ("/tracing/corners-must-be-convex", test_corners_must_be_convex);
  g_test_add_func ("/tracing/the-command-line-traces-given-the-cells",
                   test_the_command_line_traces_given_the_cells);

  return g_test_run ();
}
