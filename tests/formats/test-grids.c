/* Grids with one character a tile. */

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
        g_string_append (text, style->foot == NULL         ? "\n"
                               : cell.y < maze->height - 1 ? "],\n"
                                                           : "]\n");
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
  assert_cli_fails ("info round.txt --input-format svg", 2, "can only be written");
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

  return g_test_run ();
}
