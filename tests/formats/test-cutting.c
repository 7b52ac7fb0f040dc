#include "mw-cut.h"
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cutting/an-outline-encloses-the-walls-once",
                   test_an_outline_encloses_the_walls_once);
  g_test_add_func ("/cutting/centre-lines-follow-each-wall-once",
                   test_centre_lines_follow_each_wall_once);
  g_test_add_func ("/cutting/the-svg-is-in-millimetres", test_the_svg_is_in_millimetres);

  return g_test_run ();
}
