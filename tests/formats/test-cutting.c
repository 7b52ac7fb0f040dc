#include "mw-cut.h"
#include "mw-export-preview.h"
#include "test-command.h"

#include <math.h>

#define CELL 4
#define WALL 2

typedef struct
{
  GHashTable *steps; /* each unit of length that is cut */
  double area;       /* enclosed */
} Cuts;

static void
add_line (const MwVector *corners, guint count, gboolean is_closed, gpointer data)
{
  Cuts *cuts = data;

  for (guint i = 0; i < count - !is_closed; i++)
    {
      MwVector a = corners[i], b = corners[(i + 1) % count];
      int length = (int) (fabs (b.x - a.x) + fabs (b.y - a.y));

      g_assert_true ((a.x == b.x) != (a.y == b.y));
      cuts->area += (a.x * b.y - b.x * a.y) / 2;
      for (int step = 0; step < length; step++)
        g_assert_true (g_hash_table_add (
            cuts->steps, g_strdup_printf ("%g %g", a.x + (b.x - a.x) / length * (step + 0.5),
                                          a.y + (b.y - a.y) / length * (step + 0.5))));
    }
}

static Cuts
trace (const MwMap *maze, gboolean is_outline)
{
  Cuts cuts = { g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };

  g_assert_true (
      mw_cut_trace (&(MwCut){ is_outline, CELL, WALL }, maze, add_line, &cuts, NULL, NULL));
  return cuts;
}

/* With walls as thick as corridors, the text format is a picture of what is cut out, but for posts
 * that would fall off. */
static void
test_an_outline_encloses_the_walls_once (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 200; round++)
    {
      g_autoptr (MwMap) maze =
          round % 2 ? random_maze (random, 9) : random_shaped_maze (random, 9, MW_CELL_SOLID);
      Cuts cuts = trace (maze, TRUE);
      int blocks = 0;

      const char *text = write_as (maze, "text", NULL);
      int stride = 2 * maze->width + 2, length = (int) strlen (text);

      for (int i = 0; i < length; i++)
        blocks += text[i] == '#'
                  && (i < stride || i >= length - stride || i % stride == 0
                      || i % stride == stride - 2 || text[i - 1] == '#' || text[i + 1] == '#'
                      || text[i - stride] == '#' || text[i + stride] == '#');
      g_assert_cmpfloat (fabs (cuts.area), ==, blocks * WALL * WALL);
      g_hash_table_unref (cuts.steps);
    }
}

static void
test_centre_lines_follow_each_wall_once (void)
{
  for (guint64 seed = 0; seed < 50; seed++)
    {
      g_autoptr (MwMap) maze = generate ("prim", "width=8;height=5;braid=0.3", seed);
      g_autoptr (MwMap) heart = generate ("prim", "width=12;height=12;shape=heart", seed);
      Cuts cuts = trace (maze, FALSE);

      g_assert_cmpint (g_hash_table_size (cuts.steps), ==,
                       CELL * (count_inner_walls (maze) + 2 * (8 + 5) - 2));
      g_hash_table_unref (cuts.steps);
      g_hash_table_unref (trace (heart, FALSE).steps);
      g_hash_table_unref (trace (heart, TRUE).steps);
    }
}

static void
test_the_svg_is_in_millimetres (void)
{
  const char *svg =
      cli_output ("convert - -f svg -c cut=outline -c cell-mm=12.5 -c wall-mm=3", MAZE_M);

  assert_contains (svg, "width=\"28mm\" height=\"28mm\" viewBox=\"0 0 28 28\"");
  assert_contains (svg, "fill=\"none\"");
  assert_cli_fails ("-f svg -c cut=outline -c wall-mm=10", 2, "less than cell-mm");
}

static void
test_the_kit_is_in_the_order_of_work (void)
{
  const char *svg = cli_output ("convert - -f svg -c cut=outline -c kerf-mm=0.2 -c base", MAZE_M);
  const char *engraving = strstr (svg, "id=\"engrave\" fill=\"#000000\""),
             *cuts = strstr (svg, "stroke=\"#ff0000\" stroke-width=\"0.025\"");

  g_assert_true (engraving != NULL && cuts > engraving);
  /* The walls are 22 mm wide and the plate 26, each with the kerf, and 5 mm lie between them. */
  assert_contains (svg, "width=\"53.4mm\" height=\"26.2mm\"");
  assert_contains (strrchr (svg, 'M'), "53.4 26.2");
  assert_cli_fails ("-f svg -c cut=outline -c kerf-mm=8", 2, "kerf-mm");
}

static void
check_growth (const MwVector *corners, guint count, gboolean is_closed, gpointer last)
{
  g_assert_cmpfloat (fabs (mw_outline_get_area (corners, count)), >=, *(double *) last);
  *(double *) last = fabs (mw_outline_get_area (corners, count));
}

static void
test_inner_outlines_come_first (void)
{
  g_autoptr (MwMap) square = generate ("prim", "braid=0.5", 1),
                    round = generate ("prim", "grid=round;braid=0.5", 1);
  g_autoptr (MwMap) perfect = generate ("prim", "", 1);
  g_autoptr (MwOptions) options = parse_options (mw_format_svg.options, "cut=outline;base");
  g_auto (MwExportPreview) preview = { 0 };

  g_assert_true (
      mw_cut_trace (&(MwCut){ TRUE, 10, 2 }, square, check_growth, &(double){ 0 }, NULL, NULL));
  g_assert_true (
      mw_cut_trace (&(MwCut){ TRUE, 10, 2 }, round, check_growth, &(double){ 0 }, NULL, NULL));
  g_assert_true (mw_export_preview_make (&preview, perfect, &(MwTarget){ &mw_format_svg, options },
                                         NULL, NULL, NULL));
  assert_contains (preview.summary, "2 loose pieces");
}

/* Returns the volume. */
static double
assert_closed_solid (void)
{
  const char *report = shell ("admesh --exact --normal-directions solid.stl | tr -s ' '").out;

  assert_contains (report, "Total disconnected facets : 0 0\n");
  assert_contains (report, "Number of parts : 1 ");
  assert_contains (report, "Degenerate facets : 0\n");
  assert_contains (report, "Facets reversed : 0\n");
  assert_contains (report, "Backwards edges : 0\n");
  assert_contains (report, "Min Z = 0.000000");
  return g_ascii_strtod (strstr (report, "Volume : ") + strlen ("Volume : "), NULL);
}

static void
test_an_stl_is_one_closed_solid (void)
{
  static const char *const mazes[] = { "-s 9x7",
                                       "--grid hexagon -s 7x7",
                                       "--grid triangle -s 12x7",
                                       "--rings 4",
                                       "--shape-text O -H 16",
                                       "--grid hexagon --shape heart -s 10x10",
                                       "--grid triangle --shape-text O -H 16" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  assert_cli_fails ("--grid weave -o solid.stl", 1, "passages cross");
  assert_cli_fails ("-s 500x500 -o solid.stl", 1, "20000 cells");
  if (!has_program ("admesh"))
    return;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (mazes); i++)
    {
      cli_output (keep (g_strdup_printf ("%s --seed %u --braid 0.%u -c wall-mm=%u -o solid.stl",
                                         mazes[i / 2], i, i % 2 * 9, 1 + i % 3)),
                  NULL);
      g_assert_cmpfloat (assert_closed_solid (), >, 0);
    }

  for (int round = 0; round < 10; round++)
    {
      g_autoptr (MwMap) maze = random_shaped_maze (random, 7, MW_CELL_SOLID);

      cli_output ("convert - -c cell-mm=4 -o solid.stl", write_as (maze, "json", NULL));
      assert_closed_solid ();
    }

  /* One closed cell has walls of 12² − 8² mm², on a base that reaches 1.874 mm beyond the cell. */
  cli_output ("convert - -c height-mm=5 -c base-mm=1 -o solid.stl",
              "{\"width\":1,\"height\":1,\"cells\":[\"0\"]}");
  g_assert_cmpfloat_with_epsilon (assert_closed_solid (), 80 * 5 + 13.748 * 13.748, 0.01);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cutting/an-outline-encloses-the-walls-once",
                   test_an_outline_encloses_the_walls_once);
  g_test_add_func ("/cutting/centre-lines-follow-each-wall-once",
                   test_centre_lines_follow_each_wall_once);
  g_test_add_func ("/cutting/the-svg-is-in-millimetres", test_the_svg_is_in_millimetres);

  g_test_add_func ("/cutting/the-kit-is-in-the-order-of-work",
                   test_the_kit_is_in_the_order_of_work);
  g_test_add_func ("/cutting/inner-outlines-come-first", test_inner_outlines_come_first);
  g_test_add_func ("/cutting/an-stl-is-one-closed-solid", test_an_stl_is_one_closed_solid);

  return g_test_run ();
}
