/* The files of hexagon, triangle, round and weave mazes. */

#include "mw-cut.h"
#include "mw-error.h"
#include "test-command.h"
#include "test-grid-support.h"

#define HEXAGONS(rest) "{\"grid\":\"hexagon\",\"width\":2,\"height\":1," rest "}"

static void
test_files_read_back_the_same (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  FOR_EACH_OTHER_GRID (grid)
    for (int run = 0; run < 100; run++)
      {
        g_autoptr (MwMap) maze = random_grid_maze (random, *grid);
        const char *text = write_as (maze, "json", run % 2 ? "pretty=true" : NULL);
        g_autoptr (MwSourceFile) file = read_text (text, "m.json");

        g_assert_true (mw_map_equal (file->map, maze));
        g_assert_cmpstr (write_like (maze, file), ==, text);
        /* Earlier releases take any JSON with this key for a square maze. */
        g_assert_null (strstr (text, "\"cells\""));
      }
}

static void
test_a_bad_file_gets_a_place_and_a_cause (void)
{
  static const struct
  {
    const char *text, *message;
  } cases[] = {
    { "{\"grid\":\"octagon\",\"sides\":[]}", "-:1:9: error: The grid must be hexagon" },
    { "{\"grid\":\"round\",\"rings\":257,\"sides\":[]}", "256" },
    { "{\"grid\":\"weave\",\"width\":513,\"height\":1,\"sides\":[]}", "512" },
    { HEXAGONS ("\"x\":1"), "sides" },
    { HEXAGONS ("\"sides\":[]"), "an array of 1 row" },
    { HEXAGONS ("\"sides\":[\"3f\"]"), "needs 4 digits" },
    { HEXAGONS ("\"sides\":[\"3fxx\"]"), ":1:52: error: A row of" },
    { HEXAGONS ("\"sides\":[\"3f00\"]"), ":1:52: error: Cell 1,0 cannot be 00" },
    { HEXAGONS ("\"start\":[2,0],\"sides\":[\"3f3f\"]"), "start" },
    { HEXAGONS ("\"start\":[0,0],\"start_side\":1,\"sides\":[\"3f3f\"]"), "face the outside" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Outcome outcome = cli ("info -", cases[i].text);

      g_assert_cmpint (outcome.status, ==, 1);
      assert_contains (outcome.err, cases[i].message);
    }
}

static void
test_the_graph_lists_each_wall_once (void)
{
  g_autoptr (MwMap) maze = mw_grid_maze_new (&mw_grid_hexagon, MW_POINT (2, 1));

  mw_grid_set_wall (maze, MW_POINT (0, 0),
                    mw_grid_hexagon.get_side_for_arrow (MW_POINT (0, 0), MW_SIDE_RIGHT), FALSE);
  mw_grid_set_mark (maze, MW_START, MW_CELL_MARK (MW_POINT (0, 0)));
  mw_grid_set_mark (maze, MW_END, MW_CELL_MARK (MW_POINT (1, 0)));

  const char *text = write_as (maze, "graph", NULL);
  g_autoptr (JsonNode) root = json_from_string (text, NULL);

  assert_contains (text, "{\"grid\":\"hexagon\",\"cells\":[[0.5,0.577");
  assert_contains (text, "\"passages\":[[0,1]]");
  assert_contains (text, "\"start\":0,\"end\":1}");
  g_assert_cmpuint (
      json_array_get_length (json_object_get_array_member (json_node_get_object (root), "walls")),
      ==, 10);
  assert_contains (cli ("info -", text).err, "Graph is an export");
}

static void
count_outline (const MwVector *corners, guint count, gboolean is_closed, gpointer total)
{
  g_assert_true (is_closed);
  (*(int *) total)++;
}

/* Two doors part the walls of a perfect maze into two pieces, which have no holes. */
static void
test_a_cutter_gets_two_pieces (void)
{
  FOR_EACH_OTHER_GRID (grid)
    {
      g_autoptr (MwMap) maze = generate_on (*grid, "wilson", 9, 6, "doors=top-bottom", 1);
      int outlines = 0;

      if ((*grid)->has_crossings)
        continue;

      g_assert_true (
          mw_cut_trace (&(MwCut){ TRUE, 10, 2 }, maze, count_outline, &outlines, NULL, NULL));
      g_assert_cmpint (outlines, ==, 2);
    }

  assert_cli_fails ("--grid weave -f svg -c cut=outline", 2, "a weave maze");
}

static void
test_pictures_and_books_take_every_grid (void)
{
  FOR_EACH_OTHER_GRID (grid)
    {
      cli_output (keep (g_strconcat ("--seed 1 -o m.json --grid ", (*grid)->name, NULL)), NULL);
      assert_contains (cli_output ("convert m.json -f svg -c solution", NULL), "</svg>");
      cli_output ("convert m.json -o m.pdf", NULL);
      g_assert_true (g_str_has_prefix (get_file (scratch_path ("m.pdf")), "%PDF"));
      cli_output ("convert m.json -o m.png", NULL);
      g_assert_true (g_str_has_prefix (get_file (scratch_path ("m.png")), "\x89PNG"));
      cli_output ("book m.json m.json -o b.pdf", NULL);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/grid-files/read-back", test_files_read_back_the_same);
  g_test_add_func ("/grid-files/bad", test_a_bad_file_gets_a_place_and_a_cause);
  g_test_add_func ("/grid-files/graph", test_the_graph_lists_each_wall_once);
  g_test_add_func ("/grid-files/cutter", test_a_cutter_gets_two_pieces);
  g_test_add_func ("/grid-files/pictures", test_pictures_and_books_take_every_grid);

  return g_test_run ();
}
