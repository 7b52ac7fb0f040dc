#include "test-support.h"

#define SIZE 200
#define OUTSIDE 0x00ff00

static cairo_surface_t *
paint (const MwMap *map, MwViewport view, const MwStyle *style, double scale)
{
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) (SIZE * MAX (scale, 1)), (int) (SIZE * MAX (scale, 1)));
  g_autoptr (MwPaintCache) cache = mw_paint_cache_new ();

  cairo_surface_set_device_scale (surface, MAX (scale, 1), MAX (scale, 1));
  view.scale = scale;

  g_autoptr (cairo_t) cr = cairo_create (surface);

  mw_cairo_box (cr, 0, 0, SIZE, SIZE, OUTSIDE, 1);
  mw_paint_map (cr, map, &view, style, scale > 0 ? cache : NULL);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);
  return surface;
}

static MwColor
pixel (cairo_surface_t *surface, int x, int y)
{
  return ((guint32 *) (cairo_image_surface_get_data (surface)
                       + y * cairo_image_surface_get_stride (surface)))[x]
         & 0xffffff;
}

/* The mean difference of a channel, over a square. */
static int
difference (cairo_surface_t *a, cairo_surface_t *b, int size)
{
  int sum = 0;

  for (int i = 0; i < size * size; i++)
    for (int shift = 0; shift < 24; shift += 8)
      sum += ABS ((int) (pixel (a, i % size, i / size) >> shift & 0xff)
                  - (int) (pixel (b, i % size, i / size) >> shift & 0xff));

  return sum / (3 * size * size);
}

static void
test_walls_are_where_the_maze_has_them (void)
{
  g_autoptr (MwMap) maze = maze_from_text ("#####\n# # #\n# ###\n#   #\n#####\n");
  MwStyle style = mw_style_default (FALSE);

  for (int cell = 2; cell <= 40; cell++)
    for (int scale = 1; scale <= 2; scale++)
      {
        g_autoptr (cairo_surface_t) surface =
            paint (maze, (MwViewport){ cell, { 20, 20 } }, &style, scale);
        int first = (20 + cell / 2) * scale, line = (20 + cell) * scale,
            second = first + cell * scale;

        g_assert_cmphex (pixel (surface, line, first), ==, style.ink);
        g_assert_cmphex (pixel (surface, second, line), ==, style.ink);
        g_assert_cmphex (pixel (surface, line + cell * scale, second), ==, style.ink);
        g_assert_cmphex (pixel (surface, first, line), ==, style.paper);
        g_assert_cmphex (pixel (surface, line, second), ==, style.paper);
        g_assert_cmphex (pixel (surface, 5, 5), ==, OUTSIDE);
      }
}

static void
test_sprites_and_paths_give_one_picture (void)
{
  g_autoptr (MwMap) level = level_from_rows (get_file (example_path ("old-aqueduct.dqm")));
  MwStyle style = mw_style_default (FALSE);

  for (style.floors.active = 0; style.floors.active <= MW_FLOOR_BOTH; style.floors.active++)
    {
      g_autoptr (cairo_surface_t) sprites =
          paint (level, (MwViewport){ 24, { -37, -11 } }, &style, 1);
      g_autoptr (cairo_surface_t) paths =
          paint (level, (MwViewport){ 24, { -37, -11 } }, &style, 0);

      g_assert_cmpint (difference (sprites, paths, SIZE), ==, 0);
    }
}

static void
test_overlays_look_alike_as_pixels_and_as_paths (void)
{
  g_autoptr (MwMap) maze = generate ("kruskal", "width=20;height=20;start=0,0;end=4,4", 1);
  g_autoptr (MwMap) level =
      level_from_rows ("#######\n#  #  #\n#  #s #\n#  #w #\n####f #\n#######");

  mw_maze_build_walls (maze, MW_RECT (5, 1, 3, 3));

  g_autoptr (MwMazeSolution) solution = mw_maze_solution_new (maze, NULL, NULL);
  g_autoptr (MwLevelRoute) route = mw_level_route_new (level, NULL, NULL);
  MwStyle bare = mw_style_default (FALSE), style = bare;

  style.overlays = MW_OVERLAY_ROUTE | MW_OVERLAY_CUT_OFF | MW_OVERLAY_HEAT | MW_OVERLAY_LEVEL_ROUTE;
  style.solution = solution;
  style.route = route;

  for (int i = 0; i < 4; i++)
    {
      const MwMap *map = i < 2 ? maze : level;
      MwViewport view = { i % 2 == 0 ? 20 : 40, { -7, -3 } };
      g_autoptr (cairo_surface_t) paths = paint (map, view, &style, 0);
      g_autoptr (cairo_surface_t) pixels = paint (map, view, &style, 1);
      g_autoptr (cairo_surface_t) without = paint (map, view, &bare, 1);

      g_assert_cmpint (difference (paths, pixels, 90), <=, 1);
      g_assert_cmpint (difference (paths, without, 90), >, 2);
    }
}

static void
test_the_main_tiles_look_unlike_each_other (void)
{
  static const char tiles[] = "# -wpc";
  MwStyle style = mw_style_default (FALSE);

  for (const char *a = tiles; *a != '\0'; a++)
    for (const char *b = a + 1; *b != '\0'; b++)
      {
        g_autoptr (MwMap) first = mw_map_new_filled (MW_KIND_LEVEL, 3, 3, *a);
        g_autoptr (MwMap) second = mw_map_new_filled (MW_KIND_LEVEL, 3, 3, *b);
        g_autoptr (cairo_surface_t) one = paint (first, (MwViewport){ 16 }, &style, 1);
        g_autoptr (cairo_surface_t) other = paint (second, (MwViewport){ 16 }, &style, 1);

        g_assert_cmpint (difference (one, other, 48), >, 30);
      }
}

static void
test_a_hidden_floor_leaves_no_trace (void)
{
  g_autoptr (MwMap) both = level_from_rows ("wpcG\ng###");
  g_autoptr (MwMap) first_only = level_from_rows ("#  #\ng###");
  MwStyle style = mw_style_default (FALSE);

  style.floors.hidden[MW_FLOOR_TWO] = TRUE;

  g_autoptr (cairo_surface_t) hidden = paint (both, (MwViewport){ 20 }, &style, 1);
  g_autoptr (cairo_surface_t) absent = paint (first_only, (MwViewport){ 20 }, &style, 1);

  g_assert_cmpmem (cairo_image_surface_get_data (hidden), SIZE * SIZE * 4,
                   cairo_image_surface_get_data (absent), SIZE * SIZE * 4);
}

static void
test_the_far_corner_at_every_zoom (void)
{
  g_autoptr (MwMap) maze = mw_map_new (MW_KIND_MAZE, 4096, 4096);
  g_autoptr (MwMap) level = mw_map_new (MW_KIND_LEVEL, 1024, 1024);
  const MwMap *maps[] = { maze, level };
  MwStyle style = mw_style_default (TRUE);

  for (int i = 0; i < 2; i++)
    for (double cell = MW_MIN_CELL_SIZE; cell < MW_MAX_CELL_SIZE;)
      {
        cell = mw_viewport_step_cell (&(MwViewport){ cell }, TRUE);

        double corner = 100 - maps[i]->width * cell;
        g_autoptr (cairo_surface_t) surface =
            paint (maps[i], (MwViewport){ cell, { corner, corner } }, &style, 1);

        g_assert_cmphex (pixel (surface, 99, 99), !=, OUTSIDE);
        g_assert_cmphex (pixel (surface, 130, 130), ==, OUTSIDE);
      }
}

static void
test_zoom_keeps_the_point_under_the_pointer (void)
{
  const MwViewport view = { 20, { 13, -40 } };
  MwViewport zoomed = mw_viewport_zoom (&view, 48, MW_VECTOR (213, 160));

  g_assert_cmpfloat (mw_viewport_to_map (&zoomed, MW_VECTOR (213, 160)).x, ==, 10);
  g_assert_cmpfloat (mw_viewport_to_map (&zoomed, MW_VECTOR (213, 160)).y, ==, 10);
}

/* One column of solid cells darkens a row of pixels by as much wherever it is. */
static void
test_no_thin_wall_is_lost (void)
{
  static const double cells[] = { 0.3, 0.5, 0.77, 1.3, 1.9 };
  MwStyle style = mw_style_default (FALSE);

  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    for (int column = 40; column < 60; column++)
      {
        g_autoptr (MwMap) maze = mw_map_new (MW_KIND_MAZE, 100, 100);
        double dark = 0;

        memset (maze->cells, 0, mw_map_area (maze));
        for (int y = 0; y < maze->height; y++)
          maze->cells[y * maze->width + column] = MW_CELL_SOLID | MW_ALL_WALLS;

        g_autoptr (cairo_surface_t) surface = paint (maze, (MwViewport){ cells[i] }, &style, 1);

        for (int x = 0; x < 90 * cells[i]; x++)
          dark += (255.0 - (pixel (surface, x, 9) & 0xff)) / (255 - (style.ink & 0xff));
        g_assert_cmpfloat_with_epsilon (dark, cells[i], 0.26);
      }
}

static void
test_walls_are_even_at_any_scale (void)
{
  g_autoptr (MwMap) maze = mw_map_new_filled (MW_KIND_MAZE, 4, 4, MW_ALL_WALLS);
  MwStyle style = mw_style_default (FALSE);

  for (int quarters = 4; quarters <= 8; quarters++)
    for (int pitch = (quarters + 1) / 2; pitch <= 40; pitch++)
      {
        double scale = quarters / 4.0;
        g_autoptr (cairo_surface_t) surface =
            paint (maze, (MwViewport){ pitch / scale, { 20, 20 } }, &style, scale);
        int y = 5 * quarters + pitch / 2, first = 0, width = 0;

        while (pixel (surface, first, y) == OUTSIDE)
          first++;
        while (pixel (surface, first + width, y) == style.ink)
          width++;

        g_assert_cmpint (width, >, 0);
        for (int x = 0; x < 4 * pitch + width; x++)
          g_assert_cmphex (pixel (surface, first + x, y), ==,
                           x % pitch < width ? style.ink : style.paper);
        g_assert_cmphex (pixel (surface, first + 4 * pitch + width, y), ==, OUTSIDE);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/paint/walls-are-where-the-maze-has-them",
                   test_walls_are_where_the_maze_has_them);
  g_test_add_func ("/paint/sprites-and-paths-give-one-picture",
                   test_sprites_and_paths_give_one_picture);
  g_test_add_func ("/paint/overlays-look-alike-as-pixels-and-as-paths",
                   test_overlays_look_alike_as_pixels_and_as_paths);
  g_test_add_func ("/paint/the-main-tiles-look-unlike-each-other",
                   test_the_main_tiles_look_unlike_each_other);
  g_test_add_func ("/paint/a-hidden-floor-leaves-no-trace", test_a_hidden_floor_leaves_no_trace);
  g_test_add_func ("/paint/the-far-corner-at-every-zoom", test_the_far_corner_at_every_zoom);
  g_test_add_func ("/paint/zoom-keeps-the-point-under-the-pointer",
                   test_zoom_keeps_the_point_under_the_pointer);
  g_test_add_func ("/paint/no-thin-wall-is-lost", test_no_thin_wall_is_lost);
  g_test_add_func ("/paint/walls-are-even-at-any-scale", test_walls_are_even_at_any_scale);

  return g_test_run ();
}
