#include "mw-analysis-result.h"
#include "mw-first-person.h"
#include "mw-iso.h"
#include "mw-route-symbols.h"
#include "test-command.h"

#include <math.h>

#define SIZE 200
#define WITH(attributes) "{\n\t" attributes "\n}\n"

static cairo_surface_t *
see (const char *text)
{
  g_autoptr (MwMap) level = level_from_rows (text);
  g_autoptr (MwWorld) world = mw_world_new (level);
  MwBody body = mw_body_at_start (world);

  body.position.y = MW_FLOOR_ONE_Y + 2.25F;
  return mw_first_person_render (world, &body, MW_LIGHT_FOR_EDITING, SIZE, SIZE);
}

static MwColor
pixel (cairo_surface_t *image, int x, int y)
{
  return ((guint32 *) (cairo_image_surface_get_data (image)
                       + y * cairo_image_surface_get_stride (image)))[x]
         & 0xffffff;
}

static MwColor
seen_at (const char *text, int x, int y)
{
  g_autoptr (cairo_surface_t) image = see (text);

  return pixel (image, x, y);
}

static void
test_the_sky_shows_over_void (void)
{
  g_assert_cmphex (seen_at (WITH ("skyColor: 1 0.2 0") "s\n-\n-", 100, 60), ==, 0xff3300);
  g_assert_cmphex (seen_at ("s\n-\n-", 100, 60), ==, MW_BLACK);
  g_assert_cmphex (seen_at (WITH ("skyColor: 7 -3 1") "s\n-", 100, 60), ==, 0xff00ff);
  g_assert_cmphex (seen_at (WITH ("skyColor: 1 0.2 0") "s\n#", 100, 60), !=, 0xff3300);
}

static void
test_fog_follows_the_games_formula (void)
{
  MwColor clear = seen_at (WITH ("skyColor: 1 0 0") "s\n \n \n \n#", 100, 99);
  MwColor foggy = seen_at (WITH ("skyColor: 1 0 0 fogStrength: 3") "s\n \n \n \n#", 100, 99);
  MwColor expected = mw_color_mix (clear, 0xff0000, pow (0.03 * 3.5 * 3, 0.6));

  for (int shift = 0; shift < 24; shift += 8)
    g_assert_cmpfloat_with_epsilon ((double) (foggy >> shift & 0xff),
                                    (double) (expected >> shift & 0xff), 3);

  g_assert_cmphex (seen_at (WITH ("skyColor: 1 0 0 fogStrength: 1e30") "s\n#", 100, 99), ==,
                   0xff0000);
  g_assert_cmphex (seen_at (WITH ("skyColor: 1 0 0 fogStrength: -5") "s\n \n \n \n#", 100, 99), ==,
                   clear);
}

static void
test_facing_up_higher_columns_are_on_the_right (void)
{
  g_autoptr (cairo_surface_t) up = see (WITH ("startPlayerDir: 0.001 1") "--#\n---\n-s-");
  g_autoptr (cairo_surface_t) zero = see (WITH ("startPlayerDir: 0 1") "--#\n---\n-s-");
  g_autoptr (cairo_surface_t) mirrored = see (WITH ("startPlayerDir: -1 0.001") "#-s--\n-----");

  g_assert_cmphex (pixel (up, 150, 80), !=, MW_BLACK);
  g_assert_cmphex (pixel (up, 50, 80), ==, MW_BLACK);
  g_assert_cmphex (pixel (zero, 150, 80), ==, MW_BLACK);
  g_assert_cmphex (pixel (mirrored, 100, 80), !=, MW_BLACK);
}

static void
test_the_field_of_view_and_undersides (void)
{
  /* A bridge from 1.5 to 2.5 ahead: its underside, at height 2, ends 100 / tan 50° × 1.895 / 2.5
   * = 63.6 pixels above the horizon. */
  g_autoptr (cairo_surface_t) image = see ("s\n-\np");

  g_assert_cmphex (pixel (image, 100, 35), !=, MW_BLACK);
  g_assert_cmphex (pixel (image, 100, 37), ==, MW_BLACK);
}

static void
test_walls_hide_sprites (void)
{
  g_assert_cmphex (seen_at ("s\n \nh\n#", 100, 98), !=, seen_at ("s\n \n \n#", 100, 98));
  g_assert_cmphex (seen_at ("s\no\nh\n#", 100, 98), ==, seen_at ("s\no\n \n#", 100, 98));
}

static void
test_any_level_draws_from_anywhere (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int run = 0; run < 200; run++)
    {
      g_autoptr (MwMap) level =
          run == 0 ? mw_map_new_filled (MW_KIND_LEVEL, 2, 2, 'J') : random_level (random, 8);
      g_autoptr (MwWorld) world = mw_world_new (level);
      MwBody body = mw_body_at_start (world);

      body.position = mw_vec3_scale (MW_VEC3 (g_rand_int_range (random, -8, 40),
                                              g_rand_int_range (random, -20, 24),
                                              g_rand_int_range (random, -8, 40)),
                                     7.5F);
      body.position.y -= 0.9F;
      body.controls = (MwControls){ 0, run * 45, g_rand_double_range (random, -90, 90) };

      g_autoptr (cairo_surface_t) image =
          mw_first_person_render (world, &body, MW_LIGHT_FOR_EDITING, 41, 31);

      g_assert_cmphex (((guint32 *) cairo_image_surface_get_data (image))[41 * 31 - 1] >> 24, ==,
                       0xff);
    }
}

static void
test_a_click_finds_the_top_that_is_seen (void)
{
  g_autoptr (MwMap) level = level_from_rows ("     \n  w  \n     \n    o");
  MwFloors floors = MW_FLOORS_DEFAULT;
  MwPoint cell;

  for (int turns = 0; turns < 4; turns++)
    {
      MwIsoView view = mw_iso_center (turns, 20, SIZE, SIZE);
      MwVector top = mw_iso_project (level, &view, AT (2, 1), 3);
      g_autoptr (cairo_surface_t) image =
          cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIZE, SIZE);
      g_autoptr (cairo_t) cr = cairo_create (image);

      mw_iso_paint (cr, level, &view, &(MwStyle){ .floors = floors });
      cairo_surface_flush (image);
      g_assert_cmpint (pixel (image, (int) top.x, (int) top.y) >> 16, >, 200);
      g_assert_true (mw_iso_pick (level, &view, &floors, top, &cell)
                     && mw_point_equal (cell, MW_POINT (2, 1)));

      MwFloors lower = { .hidden = { FALSE, TRUE } };

      g_assert_false (mw_iso_pick (level, &view, &lower, top, &cell)
                      && mw_point_equal (cell, MW_POINT (2, 1)));
    }
}

static void
test_exporting_both_views (void)
{
  put_file ("a.dqm", WITH ("skyColor: 0 0 1") "s\n-\n");
  cli_output ("convert a.dqm -o eye.png -c view=eye", NULL);

  g_autoptr (cairo_surface_t) eye = cairo_image_surface_create_from_png (scratch_path ("eye.png"));

  g_assert_cmpint (cairo_image_surface_get_width (eye), ==, 1280);
  g_assert_cmphex (pixel (eye, 640, 300), ==, 0x0000ff);
  /* Cairo 1.16 leaks half a kilobyte for any picture that an SVG refers to. */
  assert_contains (
      shell ("ASAN_OPTIONS=detect_leaks=0 \"$MW_CLI\" convert a.dqm -f svg -c view=iso").out,
      "<path");
  assert_cli_fails ("convert a.dqm -o eye.pdf -c view=eye", 2, "PNG");
}

/* The floor ends half a tile ahead, so the height of its edge in the picture gives the eye's. */
static void
test_the_eye_view_is_as_in_the_game (void)
{
  put_file ("a.dqm", WITH ("skyColor: 0 0 1") "s\n-\n");
  cli_output ("convert a.dqm -o eye.png -c view=eye", NULL);

  g_autoptr (cairo_surface_t) eye = cairo_image_surface_create_from_png (scratch_path ("eye.png"));
  int edge = 360;

  while (pixel (eye, 640, edge) == 0x0000ff)
    edge++;
  g_assert_cmpfloat_with_epsilon (0.5 * (edge - 360) / 360 * tan (50 * G_PI / 180), 0.105, 0.004);

  for (int y = edge; y < 720; y++)
    for (int shift = 0; shift <= 16; shift += 8)
      {
        g_assert_cmpint (pixel (eye, 640, y) >> shift & 0xff, >=, 255 * 6 / 100);
        g_assert_cmpint (pixel (eye, 640, y) >> shift & 0xff, <=, 255 * 15 / 100);
      }
}

/* The legend is made from the same table of colours. */
static void
test_the_route_has_the_colours_of_the_plan (void)
{
  g_autoptr (MwMap) level = level_from_rows ("-s  ewwwF");
  g_autoptr (MwAnalysisResult) result = mw_analysis_result_new (level, NULL, NULL);
  g_autoptr (cairo_surface_t) iso = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 600, 600);
  g_autoptr (cairo_t) cr = cairo_create (iso);
  MwIsoView view = mw_iso_center (0, 50, 600, 600);
  int counts[MW_N_ROUTE_SYMBOLS] = { 0 };

  mw_iso_paint (cr, level, &view,
                &(MwStyle){ .overlays = MW_OVERLAY_LEVEL_ROUTE, .route = result->route });
  cairo_surface_flush (iso);
  MW_FOR_EACH_CELL (at, MW_RECT (0, 0, 600, 600))
    for (MwRouteSymbol symbol = 0; symbol < MW_N_ROUTE_SYMBOLS; symbol++)
      counts[symbol] += pixel (iso, at.x, at.y) == mw_symbol_styles[symbol].color;

  g_assert_cmpint (counts[MW_SYMBOL_ON_FOOT], >, 100);
  g_assert_cmpint (counts[MW_SYMBOL_UPSTAIRS], >, 100);
}

static void
test_looking_down_turns_the_view (void)
{
  g_autoptr (MwMap) level = level_from_rows ("---\n-s-\n---");
  g_autoptr (MwWorld) world = mw_world_new (level);
  MwBody body = mw_body_at_start (world);

  /* From two tiles up, the one tile of ground is 100 / tan 50° / 2 = 42 pixels wide. */
  body.position.y = MW_FLOOR_ONE_Y + 60 - 0.9F;
  body.controls.pitch = MW_MAX_PITCH;

  g_autoptr (cairo_surface_t) image =
      mw_first_person_render (world, &body, MW_LIGHT_FOR_EDITING, SIZE, SIZE);

  for (int side = -1; side <= 1; side += 2)
    {
      g_assert_true (pixel (image, 100 + side * 19, 106) != MW_BLACK
                     && pixel (image, 100, 106 + side * 19) != MW_BLACK);
      g_assert_true (pixel (image, 100 + side * 23, 106) == MW_BLACK
                     && pixel (image, 100, 106 + side * 24) == MW_BLACK);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/3d/the-sky-shows-over-void", test_the_sky_shows_over_void);
  g_test_add_func ("/3d/fog-follows-the-games-formula", test_fog_follows_the_games_formula);
  g_test_add_func ("/3d/facing-up-higher-columns-are-on-the-right",
                   test_facing_up_higher_columns_are_on_the_right);
  g_test_add_func ("/3d/the-field-of-view-and-undersides", test_the_field_of_view_and_undersides);
  g_test_add_func ("/3d/the-eye-view-is-as-in-the-game", test_the_eye_view_is_as_in_the_game);
  g_test_add_func ("/3d/the-route-has-the-colours-of-the-plan",
                   test_the_route_has_the_colours_of_the_plan);
  g_test_add_func ("/3d/walls-hide-sprites", test_walls_hide_sprites);
  g_test_add_func ("/3d/any-level-draws-from-anywhere", test_any_level_draws_from_anywhere);
  g_test_add_func ("/3d/a-click-finds-the-top-that-is-seen",
                   test_a_click_finds_the_top_that_is_seen);
  g_test_add_func ("/3d/exporting-both-views", test_exporting_both_views);
  g_test_add_func ("/3d/looking-down-turns-the-view", test_looking_down_turns_the_view);

  return g_test_run ();
}
