#include "mw-lattice.h"
#include "mw-mask.h"
#include "mw-maze-solution.h"
#include "test-command.h"
#include "test-support.h"

#include <math.h>

#define FOR_EACH_MAZE_GENERATOR(generator)                    \
  for (const MwGenerator *const *(generator) = mw_generators; \
       (*(generator))->kind == MW_KIND_MAZE; (generator)++)

static MwMap *
read_mask (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return mw_mask_read (bytes, NULL);
}

static MwMazeSolution *
solve (const MwMap *maze)
{
  return mw_maze_solution_new (maze, NULL, NULL);
}

static void
assert_perfect_with_doors (const MwMap *maze)
{
  g_autoptr (MwMazeSolution) solution = solve (maze);
  MwMark start = mw_maze_get_mark (maze, MW_START), end = mw_maze_get_mark (maze, MW_END);

  g_assert_true (solution->stats.perfect);
  g_assert_cmpint (mw_maze_count_holes (maze), ==, 0);
  g_assert_true (start.type == MW_MARK_DOOR && end.type == MW_MARK_DOOR);

  /* No two cells are twice as far apart as the doors. */
  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    if (mw_maze_is_open (maze, cell))
      g_assert_cmpfloat (hypot (cell.x - start.cell.x, cell.y - start.cell.y), <=,
                         hypot (end.cell.x - start.cell.x, end.cell.y - start.cell.y) + 2);
}

static void
test_every_algorithm_in_awkward_masks (void)
{
  static const char *const masks[] = {
    "#######\n#\n# #####\n# #   #\n# ### #\n#     #\n#######",
    "#########\n# # # # #\n# # # # #",
    "# # # #\n # # #\n# # # #",
    "#\n #\n  #\n   #\n    #",
    "#####",
    "#\n#\n#\n#",
    "##       ##\n\n\n     #",
    "#######\n#     #\n#  #  #\n#     #\n#######",
  };

  FOR_EACH_MAZE_GENERATOR (generator)
  for (guint run = 0; run < 6 * G_N_ELEMENTS (masks); run++)
    {
      g_autoptr (MwMap) mask = read_mask (masks[run % G_N_ELEMENTS (masks)]);
      g_autoptr (MwOptions) options = parse_options ((*generator)->options, "shape=mask");
      int scale = 1 + (int) (run / G_N_ELEMENTS (masks)) % 3;

      g_assert_true (
          mw_shape_choose_size (options, mask, NULL, MW_POINT (mask->width * scale, 0), NULL));

      g_autoptr (MwMap) maze = mw_generate (*generator, options, mask, run, NULL, NULL);

      assert_perfect_with_doors (maze);
      MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
        if (*generator != &mw_generator_random
            && mw_maze_is_open (mask, MW_POINT (cell.x / scale, cell.y / scale)))
          g_assert_true (mw_maze_is_open (maze, cell));
    }
}

static void
test_every_algorithm_in_every_figure (void)
{
  static const char *const figures[] = { "circle",  "heart", "star",
                                         "diamond", "ring",  "letters;shape-text=Hi! ä" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  FOR_EACH_MAZE_GENERATOR (generator)
  for (guint run = 0; run < 3 * G_N_ELEMENTS (figures); run++)
    {
      int width = g_rand_int_range (random, 12, 40), height = g_rand_int_range (random, 6, 30);
      g_autofree char *size = g_strdup_printf (";width=%d;height=%d", width, height);
      g_autofree char *options = g_strconcat ("shape=", figures[run % G_N_ELEMENTS (figures)],
                                              *generator != &mw_generator_random ? size : "", NULL);
      g_autoptr (MwMap) maze = generate ((*generator)->name, options, run);

      assert_perfect_with_doors (maze);
      g_assert_false (mw_maze_is_all_open (maze));
    }
}

static void
test_bridges_are_short (void)
{
  put_file ("apart.txt", "###   ###\n###   ###\n###   ###\n");
  assert_contains (cli_output ("info --json -", cli_output ("--mask apart.txt -f json", NULL)),
                   "\"perfect\":true,\"open_cells\":21");
}

static void
test_painted_cells_stay (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (MwOptions) options = parse_options (mw_generator_prim.options, "shape=mask");

  for (int run = 0; run < 100; run++)
    {
      g_autoptr (MwMap) drawn = random_shaped_maze (random, 14, MW_CELL_TYPES);

      mw_shape_choose_size (options, drawn, NULL, MW_POINT (0, 0), NULL);

      g_autoptr (MwMap) maze = mw_generate (&mw_generator_prim, options, drawn, run, NULL, NULL);
      g_autoptr (MwMazeSolution) solution = solve (maze);

      g_assert_true (solution->stats.perfect && solution->stats.solution_length > 0);
      MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
        g_assert_cmpint (mw_maze_get_cell_type (maze, cell), ==,
                         mw_maze_get_cell_type (drawn, cell));
    }
}

static void
test_masks_as_people_save_them (void)
{
  static const char *const same[] = { "\xef\xbb\xbf██      █\r\n █      █\r\n\r\n",
                                      "ab\tc  \n\u00a0d\te\u0301", "##      #\r #      #\r" };
  g_autoptr (MwMap) clean = read_mask ("##      #\n #      #\n");

  for (guint i = 0; i < G_N_ELEMENTS (same); i++)
    {
      g_autoptr (MwMap) mask = read_mask (same[i]);

      g_assert_true (mw_map_equal (mask, clean));
    }
}

static void
test_a_picture_as_the_mask (void)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 200, 100);
  cairo_t *cr = cairo_create (image);

  cairo_surface_write_to_png (image, scratch_path ("clear.png"));
  cairo_set_source_rgb (cr, 0.6, 0, 0);
  cairo_rectangle (cr, 0, 0, 100, 100);
  cairo_fill (cr);
  cairo_surface_write_to_png (image, scratch_path ("half.png"));
  cairo_destroy (cr);
  cairo_surface_destroy (image);

  const char *facts =
      cli_output ("info --json -", cli_output ("--mask half.png -W 20 -f json", NULL));

  assert_contains (facts, "\"width\":20,\"height\":10");
  assert_contains (facts, "\"perfect\":true,\"open_cells\":100");
  assert_cli_fails ("--mask clear.png", 1, "clear.png: error: The mask is empty");
}

static void
test_refusals (void)
{
  put_file ("blank.txt", "  \n \n");
  put_file ("dot.txt", " #\n");
  assert_cli_fails ("--mask blank.txt", 1, "empty");
  assert_cli_fails ("--mask dot.txt", 1, "too small");
  assert_cli_fails ("--mask absent.txt", 1, "absent.txt");
  assert_cli_fails ("--shape star -s 2x2", 1, "too small");
  assert_cli_fails ("--shape-text ' '", 2, "empty");
  assert_cli_fails ("--shape blob", 2, "heart");
  assert_cli_fails ("--shape ring --shape-text A", 2, "not both");
  assert_cli_fails ("--mask dot.txt --shape-text A", 2, "not both");
  assert_cli_fails ("--mask dot.txt -a caves", 2, "--mask does not go");
  assert_cli_fails ("--shape circle --start 0,0", 2, "outside the shape");
  assert_cli_fails ("--rooms 5 -s 6x6", 2, "only space for");
  assert_cli_fails ("--difficulty hard -s 1x9", 2, "too much alike");
}

/* Tabs are wide enough for this only in a monospace font. */
static void
test_letters_too_wide_to_draw_are_refused (void)
{
  put_file ("fonts.conf", "<fontconfig><include>/etc/fonts/fonts.conf</include><match>"
                          "<edit name='family' mode='assign_replace' binding='strong'>"
                          "<string>DejaVu Sans Mono</string></edit></match></fontconfig>");
  if (*shell ("fc-list 'DejaVu Sans Mono'").out == '\0')
    {
      g_test_skip ("The font DejaVu Sans Mono is not installed");
      return;
    }

  Outcome outcome = shell (
      keep (g_strdup_printf ("FONTCONFIG_FILE=\"$PWD/fonts.conf\" \"$MW_CLI\" --shape-text 'A%sA'",
                             keep (g_strnfill (98, '\t')))));

  g_assert_cmpint (outcome.status, ==, 2);
  assert_contains (outcome.err, "past the limit of 32767");
}

static void
test_a_named_door_moves_to_the_outline (void)
{
  g_autoptr (MwMap) maze = generate ("wilson", "shape=diamond;width=11;height=11;start=top,2", 1);

  g_assert_true (mw_mark_equal (mw_maze_get_mark (maze, MW_START),
                                MW_DOOR_MARK (MW_POINT (2, 3), MW_SIDE_TOP)));
}

/* Every loop is round a post that stands free, and so lies within a room. */
static void
test_rooms (void)
{
  FOR_EACH_MAZE_GENERATOR (generator)
  for (int seed = 0; seed < 8 && *generator != &mw_generator_random; seed++)
    {
      g_autoptr (MwMap) maze =
          generate ((*generator)->name,
                    seed % 2 ? "width=25;height=25;rooms=4;shape=heart" : "rooms=4", seed);
      g_autoptr (MwMazeSolution) solution = solve (maze);
      int posts = 0, top_left_posts = 0;

      MW_FOR_EACH_CELL (spot, mw_lattice_bounds (maze))
        if (mw_lattice_is_lone_post (maze, spot))
          {
            posts++;
            top_left_posts += !mw_lattice_is_lone_post (maze, MW_POINT (spot.x - 2, spot.y))
                              && !mw_lattice_is_lone_post (maze, MW_POINT (spot.x, spot.y - 2));
          }

      g_assert_cmpint (solution->stats.regions, ==, 1);
      g_assert_cmpint (solution->stats.loops, ==, posts);
      g_assert_cmpint (top_left_posts, ==, 4);
    }
}

static double
rate (const char *algorithm, const char *options, guint64 seed)
{
  g_autoptr (MwMap) maze = generate (algorithm, options, seed);
  g_autoptr (MwMazeSolution) solution = solve (maze);

  return solution->difficulty;
}

/* The solution's hallways count 0 and 2 × 1/2, and its one branch 2 × 1/2. */
static void
test_difficulty_by_hand (void)
{
  g_autoptr (MwMap) maze = maze_from_text ("#######\n#i    #\n### # #\n#   #E#\n#######\n");
  g_autoptr (MwMazeSolution) solution = solve (maze);

  g_assert_cmpint (solution->decisions, ==, 1);
  g_assert_cmpfloat_with_epsilon (solution->difficulty, log10 (1) + log10 (1 + 1), 0.005);
  g_assert_cmpfloat (rate ("prim", "width=9;height=1", 1), ==, 0);
  assert_contains (cli_output ("info --json -", "#####\n#i#E#\n#####\n"),
                   "\"decisions\":null,\"difficulty\":null");
}

static void
test_difficulty_matches_other_implementations (void)
{
  static const struct
  {
    const char *algorithm;
    double mean;
  } known[] = {
    { "kruskal", 33.8 },       { "prim", 24.9 },        { "wilson", 34.7 },
    { "hunt-and-kill", 32.2 }, { "backtracker", 25.7 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (known); i++)
    {
      double mean = 0;

      for (int seed = 0; seed < 60; seed++)
        mean += rate (known[i].algorithm, "width=40;height=40;start=0,0;end=39,39", seed) / 60;

      g_test_message ("%s: %.1f", known[i].algorithm, mean);
      g_assert_cmpfloat_with_epsilon (mean, known[i].mean, 0.05);
    }
}

static void
test_the_bands_do_not_overlap (void)
{
  static const char *const bands[] = { "easy", "medium", "hard" };
  static const char *const sizes[] = { "width=6;height=6", "width=20;height=12;braid=0.3",
                                       "width=15;height=15;shape=ring" };

  FOR_EACH_MAZE_GENERATOR (generator)
  for (guint size = 0; size < G_N_ELEMENTS (sizes); size++)
    {
      double below = -1, most = -1;

      for (guint band = 0; band < G_N_ELEMENTS (bands); band++, below = most)
        for (int seed = 0; seed < 8; seed++)
          {
            g_autofree char *options =
                g_strdup_printf ("difficulty=%s;%s", bands[band],
                                 *generator != &mw_generator_random ? sizes[size] : "max-size=12");
            double difficulty = rate ((*generator)->name, options, seed);

            g_assert_cmpfloat (difficulty, >, below);
            most = MAX (most, difficulty);
          }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/shapes/every-algorithm-in-awkward-masks",
                   test_every_algorithm_in_awkward_masks);
  g_test_add_func ("/shapes/every-algorithm-in-every-figure", test_every_algorithm_in_every_figure);
  g_test_add_func ("/shapes/bridges-are-short", test_bridges_are_short);
  g_test_add_func ("/shapes/painted-cells-stay", test_painted_cells_stay);
  g_test_add_func ("/shapes/masks-as-people-save-them", test_masks_as_people_save_them);
  g_test_add_func ("/shapes/a-picture-as-the-mask", test_a_picture_as_the_mask);
  g_test_add_func ("/shapes/refusals", test_refusals);
  g_test_add_func ("/shapes/letters-too-wide-to-draw-are-refused",
                   test_letters_too_wide_to_draw_are_refused);
  g_test_add_func ("/shapes/a-named-door-moves-to-the-outline",
                   test_a_named_door_moves_to_the_outline);
  g_test_add_func ("/shapes/rooms", test_rooms);
  g_test_add_func ("/shapes/difficulty-by-hand", test_difficulty_by_hand);
  g_test_add_func ("/shapes/difficulty-matches-other-implementations",
                   test_difficulty_matches_other_implementations);
  g_test_add_func ("/shapes/the-bands-do-not-overlap", test_the_bands_do_not_overlap);

  return g_test_run ();
}
