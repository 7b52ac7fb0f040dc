/* Grids with one character or field for each tile. */

#include "mw-draft.h"
#include "mw-reshape.h"
#include "test-command.h"

#define ROUND_WALLS "oooooo\no@##oo\noo#o%o\no####o\noooooo\n"

typedef struct
{
  const char *tiles[4]; /* floor, wall, start, end */
  const char *separator;
  const char *head; /* with the height and the width */
  const char *row[2], *foot;
} Style;

static const Style styles[] = {
  { { ".", "#", "S", "E" } },
  { { ".", "#", "S", "G" }, .head = "H W\n" },
  { { ".", "#", "A", "B" }, .head = "W H\n" },
  { { "0", "1", "S", "F" } },
  { { "0", "1", "S", "E" }, " " },
  { { "0", "1", "2", "3" }, " ", "H W\n" },
  { { "0", "1", "S", "E" }, "," },
  { { "0", "1", "s", "e" }, ", " },
  { { "O", "X", "S", "E" }, ";" },
  { { ".", "X", "S", "E" }, "\t" },
  { { "-", "%", "P", "." } },
  { { "·", "█", "S", "E" } },
  { { "0", "1", "2", "3" }, ",", "[", { "[", "]" }, "]" },
  { { "\".\"", "\"#\"", "\"S\"", "\"E\"" }, ", ", "{\"maze\": [\n", { "  [", "]" }, "]}\n" },
  { { "0", "1", "50", "99" }, "," },
  { { "0.0", "1.0", "2.0", "3.0" }, " " },
  { { "path", "wall", "start", "goal" }, ";" },
  { { "⬜", "🧱", "🐭", "🧀" } },
  { { "0", "1", "2", "3" }, ", ", "int maze[][99] = {\n", { "  {", "}" }, "};\n" },
};

/* One side is even, so it is no lattice. */
static MwMap *
make_grid (GRand *random, gboolean has_border)
{
  int even = 2 * g_rand_int_range (random, 3, 9), other = g_rand_int_range (random, 6, 16);
  gboolean is_wide = g_rand_boolean (random);
  MwMap *maze = mw_map_new (MW_KIND_MAZE, is_wide ? even : other, is_wide ? other : even);
  MwRect inside =
      MW_RECT (has_border, has_border, maze->width - 2 * has_border, maze->height - 2 * has_border);

  mw_maze_set_mark (maze, MW_START, MW_CELL_MARK (MW_POINT (inside.x, inside.y)));
  mw_maze_set_mark (
      maze, MW_END,
      MW_CELL_MARK (MW_POINT (inside.x + inside.width - 1, inside.y + inside.height - 1)));
  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    if (!mw_rect_contains (inside, cell)
        || (!mw_maze_is_marked (maze, cell) && g_rand_int_range (random, 0, 3) == 0))
      mw_maze_set_cell_type (maze, cell, MW_CELL_SOLID);

  return maze;
}

static const char *
draw (const MwMap *maze, const Style *style)
{
  GString *text = g_string_new (style->head);

  g_string_replace (text, "H", keep (g_strdup_printf ("%d", maze->height)), 1);
  g_string_replace (text, "W", keep (g_strdup_printf ("%d", maze->width)), 1);
  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    {
      const char *before = cell.x == 0 ? style->row[0] : style->separator;
      MwRole role;

      g_string_append (text, before != NULL ? before : "");
      g_string_append (text, style->tiles[mw_maze_find_mark (maze, MW_CELL_MARK (cell), &role)
                                              ? 2 + role
                                              : !mw_maze_is_open (maze, cell)]);
      if (cell.x == maze->width - 1)
        g_string_append_printf (text, "%s%s\n", style->foot != NULL ? style->row[1] : "",
                                style->foot != NULL && cell.y < maze->height - 1 ? "," : "");
    }

  return keep (
      g_string_free (g_string_append (text, style->foot != NULL ? style->foot : ""), FALSE));
}

static void
test_any_grid_is_read_and_saved_in_its_style (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint run = 0; run < 60 * G_N_ELEMENTS (styles); run++)
    {
      const Style *style = &styles[run % G_N_ELEMENTS (styles)];
      g_autoptr (MwMap) maze = make_grid (random, g_rand_boolean (random));
      g_autoptr (MwSourceFile) original = read_text (draw (maze, style), NULL);
      MwReshape larger = mw_reshape_to_bounds (MW_RECT (0, 0, maze->width + 2, maze->height + 2));

      if (!mw_map_equal (original->map, maze))
        g_error ("This is misread as %s:\n%s", original->format->name, draw (maze, style));

      mw_maze_set_cell_type (maze, MW_POINT (2, 2), MW_CELL_SOLID);
      mw_maze_dig (maze, MW_POINT (3, 2));
      g_assert_cmpstr (write_like (maze, original), ==, draw (maze, style));

      mw_reshape_apply (&larger, maze);
      if (!mw_maze_has_thin_walls (maze))
        g_assert_cmpstr (write_like (maze, original), ==, draw (maze, style));
    }
}

static void
close_a_cell (MwMap *maze)
{
  mw_maze_set_cell_type (maze, MW_POINT (2, 1), MW_CELL_SOLID);
}

static void
test_games_keep_their_other_tiles (void)
{
  g_assert_cmpstr (edited ("%%%%%%\n%.  G%\n% %% %\n%o  P%\n%%%%%%\n", close_a_cell, NULL), ==,
                   "%%%%%%\n%.% G%\n% %% %\n%o  P%\n%%%%%%\n");
  g_assert_cmpstr (
      edited ("type octile\nheight 3\nwidth 4\nmap\n.@@T\n.@..\nG..S\n", close_a_cell, NULL), ==,
      "type octile\nheight 3\nwidth 4\nmap\n.@@T\n.@@.\nG..S\n");
}

static void
test_a_grid_is_solved_like_any_maze (void)
{
  g_assert_cmpstr (cli_output ("solve -", "S.#.\n#..#\n.#.E\n"), ==, "ESESE\n");
  g_assert_cmpstr (
      cli_output ("solve -",
                  "{\"size\": [3, 4],\n\"rows\": [[\"S\",0,1,0],[1,0,0,1],[0,1,0,\"E\"]]}"),
      ==, "ESESE\n");
  g_assert_cmpstr (cli_output ("solve -", "[[\"S\",0,1,0],[1,0,0,1],[0,1,0,\"E\"]]"), ==,
                   "ESESE\n");
}

static void
test_a_lattice_is_one_unless_tiles_are_asked_for (void)
{
  const char *lattice = "1,1,1,1,1\n1,S,0,0,1\n1,1,1,0,1\n1,E,0,0,1\n1,1,1,1,1\n";

  g_assert_cmpstr (cli_output ("solve -", lattice), ==, "ESW\n");
  g_assert_cmpstr (cli_output ("solve - --input-format tiles", lattice), ==, "EESSWW\n");
}

static void
test_a_cut_off_grid_is_an_error (void)
{
  assert_contains (doubt_of ("4 4\nS.#.\n#..#\n.#.E\n"), "cut off");
  assert_contains (doubt_of ("S.#.\n#..#\n.#.E\n.#"), "cut off");
  assert_contains (doubt_of ("########\n#S.#...#\n#..#.#.#\n#....#E#\n"), "cut off");
  assert_contains (doubt_of ("type octile\nheight 3\nwidth 4\nmap\n..@T\n.@..\n"), "cut off");
  put_file ("cut.json", "[[1,0,1,0],\n[1,0,0,1],\n[0,1,0,0]");
  assert_cli_fails ("info cut.json", 1, "cut off");
}

static void
test_a_doubt_names_the_flags_that_end_it (void)
{
  put_file ("round.txt", ROUND_WALLS);
  assert_cli_fails ("solve round.txt", 1, "round.txt:1:1: error: It is not clear");
  assert_cli_fails ("solve round.txt", 1, "best guess, add -I wall=o -I start=@ -I end=%");
  g_assert_cmpstr (cli_output ("solve round.txt -I wall=o -I start=@ -I end=%", NULL), ==,
                   "ESSEEN\n");
  g_assert_cmpstr (cli_output ("solve - -I 'separator=|' -I wall=ab", "S|.|a\nb|.|E\n"), ==,
                   "ESE\n");

  assert_cli_fails ("info round.txt --input-format maze", 2, "no format “maze”");
  assert_cli_fails ("-s 3x2 -f jpg", 2, "nesw, graph, mazebook, png, svg");
  assert_cli_fails ("info round.txt --input-format pdf", 2, "can only be written");
  assert_cli_fails ("info round.txt -I walls=o", 2, "walls");
  assert_cli_fails ("info round.txt --input-format json", 1, "round.txt:1:1");
}

static void
test_an_extension_stands_for_a_style (void)
{
  put_file ("grid.txt", "S.#.\n#..#\n.#.E\n");
  cli_output ("convert grid.txt -o grid.csv", NULL);
  cli_output ("convert grid.csv -o grid.map", NULL);
  g_assert_cmpstr (get_file (scratch_path ("grid.csv")), ==, "S,0,1,0\n1,0,0,1\n0,1,0,E\n");
  g_assert_cmpstr (get_file (scratch_path ("grid.map")), ==,
                   "type octile\nheight 3\nwidth 4\nmap\n..@.\n@..@\n.@..\n");
}

static void
test_a_draft_remembers_what_was_chosen (void)
{
  char title[] = "round.txt";
  g_autoptr (GBytes) text = g_bytes_new_static (ROUND_WALLS, strlen (ROUND_WALLS));
  g_autoptr (MwOptions) chosen =
      parse_options (mw_format_tiles.read_options, "wall=o;start=@;end=%");
  g_autoptr (MwSourceFile) original =
      mw_source_file_import (text, &(MwReading){ NULL, &mw_format_tiles, chosen }, NULL, NULL);
  g_autoptr (GBytes) bytes = mw_draft_write (
      &(MwDraft){ original->map, title, .format = original->format, .source_file = original },
      NULL);
  g_autoptr (MwDraft) draft = mw_draft_read (bytes, NULL, NULL);

  close_a_cell (draft->map);
  g_assert_cmpstr (write_like (draft->map, draft->source_file), ==,
                   "oooooo\no@o#oo\noo#o%o\no####o\noooooo\n");
}

static void
test_what_spreadsheets_add (void)
{
  g_assert_cmpstr (cli_output ("solve -", "S,0,1,0\r\r\n1,0,0,1\r\r\n0,1,0,E\r\r\n"), ==,
                   "ESESE\n");
  g_assert_cmpstr (cli_output ("solve -", "S;0;1;0\n1;0;0;1\n0;1;0;E\n;;;\n;;;\n"), ==, "ESESE\n");
  g_assert_cmpstr (cli_output ("solve -", "one,two,three,four\nS,0,1,0\n1,0,0,1\n0,1,0,E\n"), ==,
                   "ESESE\n");
  put_file ("dirty.csv", "0,NaN,1,0\nS,0,1,0\n1,0,0,1\n0,1,0,E\n");
  assert_cli_fails ("info dirty.csv", 1,
                    "dirty.csv:1:3: error: It is not clear what “NaN” stands for");
}

static void
assert_blocks (const char *text, const char *flags, const char *blocks)
{
  g_assert_cmpstr (
      cli_output (keep (g_strconcat ("convert - -f tiles -c wall=# -c floor=. ", flags, NULL)),
                  text),
      ==, blocks);
}

#define ROOM "######\n#S.#.#\n#...E#\n######\n"

static void
test_what_is_around_the_fields_is_no_tile (void)
{
  static const char *const texts[] = {
    "1,1,1,1,1,1,\n1,S,0,1,0,1,\n1,0,0,0,E,1,\n1,1,1,1,1,1\n",
    "1,1,1,1,1,1,\n1,S,0,1,0,1,\n1,0,0,0,E,1,\n1,1,1,1,1,1,\n",
    "Plan,,,,,\n,,,,,\n1,1,1,1,1,1\n1,S,0,1,0,1\n1,0,0,0,E,1\n1,1,1,1,1,1\n",
    "0,1,2,3,4,5\n1,1,1,1,1,1\n1,S,0,1,0,1\n1,0,0,0,E,1\n1,1,1,1,1,1\n",
    ",A,B,C,D,E,F\n1,1,1,1,1,1,1\n2,1,S,0,1,0,1\n3,1,0,0,0,E,1\n4,1,1,1,1,1,1\n",
    "#\t#\t#\t#\t#\t#\n#\tS\t\t#\t\t#\n#\t\t\t\tE\t#\n#\t#\t#\t#\t#\t#\n",
    "-1 -1 -1 -1 -1 -1\n-1  S  0 -1  0 -1\n-1  0  0  0  E -1\n-1 -1 -1 -1 -1 -1\n",
    "1|1|1|1|1|1\n1|S|0|1|0|1\n1|0|0|0|E|1\n1|1|1|1|1|1\n",
    ("int m[4][6] =\n{\n {1,1,1,1,1,1}, // It's (0).\n {1,'S',0,1,0,1},\n {1,0,0,0,'E',1},\n "
     "{1,1,1,1,1,1}};\n"),
    "  012345\n0 ######\n1 #S # #\n2 #   E#\n3 ######\n",
    "1,1,1,1,1,1E+00\n\n1,S,0,1.0,0,1\n1,0,0,0,E,1\n1,1,1,1,1,1\n",
    "* * * * * *\n* S - * - *\n* - - - E *\n* * * * * *\n",
    ";0;1;2;3;4;5\n0;x;x;x;x;x;x\n1;x;start;;x;;x\n2;x;;;;E;x\n3;x;x;x;x;x;x\n",
    "maze = ((1,1,1,1,1,1),\n  (1,'S',0,1,0,1),\n  (1,0,0,0,'E',1),\n  (1,1,1,1,1,1))\n",
    ("🌲🌲🌲🌲🌲🌲\n🌲🐭  🌲  🌲\n🌲      "
     "🧀🌲\n🌲🌲🌲🌲🌲🌲\n"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_blocks (texts[i], "", ROOM);
}

static void
test_two_letters_in_the_first_row_are_no_title (void)
{
  assert_blocks ("Sk  ###\n    ###\n#     #\n# #k  #\n##### E\n", "",
                 "S...###\n....###\n#.....#\n#.#...#\n#####.E\n");
  assert_blocks ("# Map#\n" ROOM, "", ROOM);
}

static void
test_options_name_whole_fields (void)
{
  const char *tiled = "12,-1,-1,2\n1,12,-1,12\n-1,-1,-1,13\n";

  assert_blocks (tiled, "-I wall=12", "#...\n.#.#\n....\n");
  assert_blocks (tiled, "-I wall=12,13 -I start=2 -I end=1", "#..S\nE#.#\n...#\n");
  assert_contains (cli ("info - -I wall=7", tiled).err, "No tile is what was chosen");
}

static void
open_a_wall (MwMap *maze)
{
  mw_maze_set_wall (maze, MW_POINT (0, 0), MW_SIDE_BOTTOM, FALSE);
}

static void
test_an_edit_keeps_the_other_fields (void)
{
  g_assert_cmpstr (edited ("Bits\n\n2,14, 8\n2,15, 8\n2,11, 8\n", open_a_wall, NULL), ==,
                   "Bits\n\n6,14, 8\n3,15, 8\n2,11, 8\n");
  g_assert_cmpstr (
      edited (",0,1,2,3\n0,12,12,12,12\n1,12,  -1, -1,12\n2,12,-1,\"-1\",12\n3,12,12,12,12\n",
              close_a_cell, NULL),
      ==, ",0,1,2,3\n0,12,12,12,12\n1,12,  -1, 12,12\n2,12,-1,\"-1\",12\n3,12,12,12,12\n");
}

static void
test_other_tiles_are_floor_unless_they_may_be_walls (void)
{
  const char *items = "########\n#Sk.#$.#\n#.#.k.$#\n#....#E#\n########\n";

  assert_contains (cli ("info -", items).err, "These tiles are taken as floor: k $");
  assert_contains (doubt_of ("11111111\n10000001\n10220001\n10020001\n10000001\n11111111\n"),
                   "“2” is wall or floor");
  assert_contains (doubt_of ("########\n#S..#..#\n#.#..S.#\n#....#E#\n########\n"), "“S”");
  /* The way is made of ones here. */
  assert_contains (doubt_of ("1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1\n"), "“1” is wall or floor");
  assert_contains (doubt_of ("1,0,1,0\n0,1,0,1\n1,0,1,0\n0,1,0,1\n"), "no cell leads to another");
}

static void
test_a_floor_on_a_post_is_no_wall (void)
{
  assert_blocks ("1111111\n1S00001\n1000101\n1000001\n1110111\n10000E1\n1111111\n", "",
                 "#######\n#S....#\n#.#.#.#\n#.....#\n###.###\n#....E#\n#######\n");
  assert_blocks ("#####\n#S--#\n###-#\n#E--#\n#####\n", "", "#####\n#S..#\n###.#\n#E..#\n#####\n");
}

static void
test_tokens_may_stand_for_more_than_tiles (void)
{
  static const char *const texts[] = {
    "13,1,7\n13,0,7\n13,4,7\n",
    "2,14,8\n2,15,8\n2,11,8\n",
    ("cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 1)\",1,0,0,0\n\"(3, 1)\",1,0,0,0\n"
     "\"(1, 2)\",1,1,0,1\n\"(2, 2)\",1,1,1,1\n\"(3, 2)\",1,1,1,0\n"
     "\"(1, 3)\",0,1,0,0\n\"(2, 3)\",0,1,0,0\n\"(3, 3)\",0,1,0,0\n"),
    "█▀▀▀▀▀█\n█▀▀ ▀▀█\n█▀▀ ▀▀█\n▀▀▀▀▀▀▀\n",
    "┏━━━━━┓\n┣━╸ ╺━┫\n┣━╸ ╺━┫\n┗━━━━━┛\n",
    ("+--+--+--+\n|        |\n|        |\n+--+  +--+\n|        |\n|        |\n"
     "+--+  +--+\n|        |\n|        |\n+--+--+--+\n"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      const char *losses;

      assert_blocks (texts[i], "",
                     "#######\n#.....#\n###.###\n#.....#\n###.###\n#.....#\n#######\n");
      edited (texts[i], close_a_cell, &losses);
      if (!g_ascii_isdigit (*texts[i]))
        assert_contains (losses, "can only be read");
    }

  g_assert_cmpint (cli ("info -", "13,1,7\n13,2,7\n13,4,7\n").status, ==, 1);
}

static void
test_no_mark_is_dropped_without_a_word (void)
{
  assert_contains (cli ("info -", "4 6\n1 1\n2 4\n######\n#..#.#\n#....#\n######\n").err,
                   "not read");
  assert_contains (cli ("info -", "#####\n#...#\n#####\nStart: (1, 1)\n").err, "not read");
  g_assert_cmpstr (cli_output ("solve -", "#####\nS   #\n### #\n    #\n#####\n"), ==, "ESW\n");
  g_assert_cmpstr (cli_output ("solve -", "###B#\n#   #\n# ###\n    #\nA####\n"), ==, "NENNEEN\n");
}

static void
test_no_row_is_taken_for_a_title (void)
{
  assert_blocks ("maze = [\n  [$, 0, 1, 0],\n  [1, 0, 0, 1],\n  [0, 1, 0, @],\n]\n", "",
                 "E.#.\n#..#\n.#.S\n");
  assert_blocks (" \t \t \t#\t \n#\tS\t \t#\t \n#\t#\t \t \t#\n#\t#\t#\t \tE\n", "",
                 "...#.\n#S.#.\n##..#\n###.E\n");
}

static void
test_unlike_blocks_are_not_one_wall (void)
{
  assert_blocks ("█▀█▀▀▀▀▀█\n█ ▀ █ ▀ █\n█ ▀▀█ █ █\n█ ▀▀█ █ █\n▀▀▀▀▀▀▀▀▀\n", "",
                 "#########\n#.#.....#\n#.#.#.#.#\n#...#...#\n#.###.#.#\n#...#.#.#\n#.###.#.#\n#..."
                 "#.#.#\n#########\n");
  assert_contains (cli_output ("info -", "┏━━━┳━━━━━━━┳━━━┓\n┃   ╹   ╻   ╹   ┃\n┣━━━━━━━┻━━━┓   "
                                         "┃\n┃   ╺━━━━━━━┛   ┃\n┗━━━━━━━━━━━━━━━┛\n"),
                   "Width: 4\nHeight: 4\n");
}

static void
test_a_damaged_field_of_the_outer_wall_is_no_floor (void)
{
  assert_contains (doubt_of ("1,n/a,1,1,1,1\n1,S,0,1,0,1\n1,0,0,0,E,1\n1,1,1,1,1,1\n"), "“n/a”");
  assert_blocks ("1,１,1,1,1,1\n1,S,0,1,0,1\n1,0,0,0,E,1\n1,1,1,1,1,1\n", "", ROOM);
}

static void
test_only_flags_that_work_are_suggested (void)
{
  g_assert_null (strstr (cli ("info -", "Dear diary,\nnothing.\nBye\n").err, "-I"));
  g_assert_null (strstr (cli ("info -", "+--+--+\n|     |\n+--+--+\n|  |\n").err, "add -"));
  assert_contains (cli ("info -", "+---+---+\n| S * E |\n+---+---+\n").err,
                   "add --input-format plus");
}

static void
test_an_extension_names_its_format (void)
{
  g_assert_cmpstr (cli_output ("convert - -f csv", "S.#.\n#..#\n.#.E\n"), ==,
                   "S,0,1,0\n1,0,0,1\n0,1,0,E\n");
  assert_cli_fails ("-f jpg", 2, "choose from: dqm, json, text");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/grids/any-grid-is-read-and-saved-in-its-style",
                   test_any_grid_is_read_and_saved_in_its_style);
  g_test_add_func ("/grids/games-keep-their-other-tiles", test_games_keep_their_other_tiles);
  g_test_add_func ("/grids/a-grid-is-solved-like-any-maze", test_a_grid_is_solved_like_any_maze);
  g_test_add_func ("/grids/a-lattice-is-one-unless-tiles-are-asked-for",
                   test_a_lattice_is_one_unless_tiles_are_asked_for);
  g_test_add_func ("/grids/a-cut-off-grid-is-an-error", test_a_cut_off_grid_is_an_error);
  g_test_add_func ("/grids/a-doubt-names-the-flags-that-end-it",
                   test_a_doubt_names_the_flags_that_end_it);
  g_test_add_func ("/grids/an-extension-stands-for-a-style", test_an_extension_stands_for_a_style);
  g_test_add_func ("/grids/a-draft-remembers-what-was-chosen",
                   test_a_draft_remembers_what_was_chosen);
  g_test_add_func ("/grids/what-spreadsheets-add", test_what_spreadsheets_add);
  g_test_add_func ("/grids/what-is-around-the-fields-is-no-tile",
                   test_what_is_around_the_fields_is_no_tile);
  g_test_add_func ("/grids/two-letters-in-the-first-row-are-no-title",
                   test_two_letters_in_the_first_row_are_no_title);
  g_test_add_func ("/grids/options-name-whole-fields", test_options_name_whole_fields);
  g_test_add_func ("/grids/an-edit-keeps-the-other-fields", test_an_edit_keeps_the_other_fields);
  g_test_add_func ("/grids/other-tiles-are-floor-unless-they-may-be-walls",
                   test_other_tiles_are_floor_unless_they_may_be_walls);
  g_test_add_func ("/grids/a-floor-on-a-post-is-no-wall", test_a_floor_on_a_post_is_no_wall);
  g_test_add_func ("/grids/tokens-may-stand-for-more-than-tiles",
                   test_tokens_may_stand_for_more_than_tiles);
  g_test_add_func ("/grids/only-flags-that-work-are-suggested",
                   test_only_flags_that_work_are_suggested);
  g_test_add_func ("/grids/an-extension-names-its-format", test_an_extension_names_its_format);
  g_test_add_func ("/grids/no-mark-is-dropped-without-a-word",
                   test_no_mark_is_dropped_without_a_word);
  g_test_add_func ("/grids/no-row-is-taken-for-a-title", test_no_row_is_taken_for_a_title);
  g_test_add_func ("/grids/unlike-blocks-are-not-one-wall", test_unlike_blocks_are_not_one_wall);
  g_test_add_func ("/grids/a-damaged-field-of-the-outer-wall-is-no-floor",
                   test_a_damaged_field_of_the_outer_wall_is_no_floor);

  return g_test_run ();
}
