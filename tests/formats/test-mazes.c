#include "test-support.h"

#define COMMENTED                                                            \
  "/* M */ {\"cells\":[\"20\",// a\n\"00\"],\"w\\u0069dth\":2,\"height\":2," \
  "\"in\":[\"left\",0],\"out\":[\"left\",1]}"

static const char *
as_json (const char *text)
{
  g_autoptr (MwMap) maze = maze_from_text (text);

  return write_as (maze, "json", NULL);
}

static void
add_wall (MwMap *maze)
{
  mw_maze_set_wall (maze, MW_POINT (0, 1), MW_SIDE_RIGHT, TRUE);
}

static void
start_in_a_cell (MwMap *maze)
{
  mw_maze_set_mark (maze, MW_START, MW_CELL_MARK (MW_POINT (1, 0)));
}

static void
test_one_maze_in_every_form (void)
{
  static const char *const forms[] = {
    "#####\ni   #\n### #\nE   #\n#####\n",
    "\xef\xbb\xbf#####\r\ni   #\r\n### #\r\nE   #\r\n#####\r\n",
    ("\xef\xbb\xbf" MAZE_M "\r\n"),
    "\n\n#####\nS   #  \n### #\nG   #\n#####",
    "+-+-+\nA   |\n+-+ +\nB   |\n+-+-+\n",
    "#####\nS+++#\n###+#\nE+++#\n#####\n",
    "[][][][][]\n->      []\n[][][]  []\nEX      []\n[][][][][]\n",
    "╶───┐\n╶─╴ │\n╶───┘\n",
    (COMMENTED),
  };

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    g_assert_cmpstr (as_json (forms[i]), ==, MAZE_M);
}

static void
test_marks_in_cells (void)
{
  g_assert_cmpstr (as_json ("#####\n#S..#\n###.#\n#E..#\n#####\n"), ==,
                   "{\"width\":2,\"height\":2,\"in\":null,\"out\":null,\"cells\":[\"20\",\"00\"],"
                   "\"start\":[0,0],\"end\":[0,1]}\n");
}

static void
test_bare_gaps_are_doors_then_holes (void)
{
  g_autoptr (MwSourceFile) original = read_text ("### #\n#\n### #\n#   #\n# ###\n", NULL);

  assert_contains (write_as (original->map, "json", NULL),
                   "\"in\":[\"top\",1],\"out\":[\"right\",0]");
  assert_contains (join_notes (original->warnings), "not marked");
  g_assert_cmpstr (losses_of (original->map, "json", original), ==,
                   "1 hole in the outer wall is closed\n");
}

static void
test_a_marked_outer_wall_is_a_warning (void)
{
  g_autoptr (MwSourceFile) original =
      read_text ("{\"width\":2,\"height\":1,\n\"cells\":[\"01\"]}", NULL);

  assert_contains (join_notes (original->warnings), "outer wall");
  g_assert_cmpint (mw_error_get_location (original->warnings->pdata[0]).column, ==, 12);
}

static void
test_an_edit_keeps_the_style (void)
{
  g_assert_cmpstr (edited ("\n+-+-+\r\nA...|\r\n+-+.+\r\nB...|\r\n+-+-+", add_wall, NULL), ==,
                   "\n+-+-+\r\nA...|\r\n+-+.+\r\nB.|.|\r\n+-+-+");
  g_assert_cmpstr (
      edited ("{ \"by\": {\"a\":[1.50]}, \"width\":2, \"height\":2, \"cells\":[\"20\", // top\n "
              "\"00\"] }",
              add_wall, NULL),
      ==,
      "{ \"by\": {\"a\":[1.50]}, \"width\":2, \"height\":2, \"cells\":[\"20\", // top\n \"10\"] }");
  g_assert_cmpstr (edited (MAZE_M, start_in_a_cell, NULL), ==,
                   "{\"width\":2,\"height\":2,\"in\":null,\"out\":[\"left\",1],\"cells\":[\"20\","
                   "\"00\"],\"start\":[1,0]}\n");
}

static void
test_swapping_bare_gaps_writes_marks (void)
{
  g_assert_cmpstr (edited ("#####\n    #\n### #\n    #\n#####\n", mw_maze_swap_marks, NULL), ==,
                   "#####\nE   #\n### #\ni   #\n#####\n");
}

static void
test_losses_are_named (void)
{
  g_autoptr (MwSourceFile) original =
      read_text ("{\"by\":\"me\", // hi\n\"width\":2,\"height\":1,\"cells\":[\"00\"]}", NULL);
  g_autoptr (MwMap) maze = maze_from_text (MAZE_M);

  g_assert_cmpstr (losses_of (original->map, "text", original), ==,
                   "The key “by” is dropped\nThe comments are dropped\n");
  g_assert_cmpstr (losses_of (maze, "art", NULL), ==, "");

  mw_maze_swap_marks (maze);
  assert_contains (losses_of (maze, "art", NULL), "change places");
  start_in_a_cell (maze);
  assert_contains (losses_of (maze, "art", NULL), "The start is lost");
}

static void
test_the_standard_form_keeps_unknown_keys (void)
{
  g_autoptr (MwSourceFile) original = read_text (
      "{\"by\": {\"a\": [], \"b\": 1e400},\"width\":1,\"height\":1,\"cells\":[\"0\"]}", NULL);
  g_autoptr (MwOptions) options = parse_options (mw_format_json.options, "pretty");
  g_autoptr (GBytes) bytes = mw_encode (
      original->map, &(MwTarget){ &mw_format_json, options, original }, NULL, NULL, NULL);

  assert_contains (keep (g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))),
                   "    ],\n    \"by\": {\n        \"a\": [],\n        \"b\": 1e400\n    }\n}\n");
}

static void
test_strings_that_cannot_be_drawn (void)
{
  static const char *const refused[] = { "wall=",  "wall= ", "wall=a\nb",
                                         "out=\r", "in=",    "wall=\xff" };

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (MwOptions) options = mw_options_new (mw_format_text.options);
      g_autoptr (GError) error = NULL;

      g_assert_false (mw_options_parse (options, refused[i], &error));
      g_assert_error (error, MW_ERROR, MW_ERROR_OPTION);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mazes/one-maze-in-every-form", test_one_maze_in_every_form);
  g_test_add_func ("/mazes/marks-in-cells", test_marks_in_cells);
  g_test_add_func ("/mazes/bare-gaps-are-doors-then-holes", test_bare_gaps_are_doors_then_holes);
  g_test_add_func ("/mazes/a-marked-outer-wall-is-a-warning",
                   test_a_marked_outer_wall_is_a_warning);
  g_test_add_func ("/mazes/an-edit-keeps-the-style", test_an_edit_keeps_the_style);
  g_test_add_func ("/mazes/swapping-bare-gaps-writes-marks", test_swapping_bare_gaps_writes_marks);
  g_test_add_func ("/mazes/losses-are-named", test_losses_are_named);
  g_test_add_func ("/mazes/the-standard-form-keeps-unknown-keys",
                   test_the_standard_form_keeps_unknown_keys);
  g_test_add_func ("/mazes/strings-that-cannot-be-drawn", test_strings_that_cannot_be_drawn);

  return g_test_run ();
}
