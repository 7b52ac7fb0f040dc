#include "test-command.h"

#include "mw-reshape.h"

#define PLUS "+--+--+\n      |\n+--+  +\n      |\n+--+--+\n"
#define MOUSE "o---o---o\n| G   G |\no---o   o\n| S     |\no---o---o\n"
#define UNDERSCORES "_____\n _  |\n ___|\n"
#define CELL_MARKS                                                                                \
  "{\"width\":2,\"height\":2,\"in\":null,\"out\":null,\"cells\":[\"20\",\"00\"],\"start\":[0,1]," \
  "\"end\":[0,0]}\n"

static void
assert_style (const char *text, const char *format, const char *json)
{
  g_autoptr (MwSourceFile) original = read_text (text, "a.txt");

  g_assert_cmpstr (original->format->name, ==, format);
  g_assert_cmpstr (write_as (original->map, "json", NULL), ==, json);
}

static const char *
notes_of (const char *text)
{
  g_autoptr (MwSourceFile) original = read_text (text, NULL);

  return join_notes (original->warnings);
}

static const char *losses;

static void
move_wall (MwMap *maze)
{
  mw_maze_set_wall (maze, MW_POINT (0, 0), MW_SIDE_BOTTOM, FALSE);
  mw_maze_set_wall (maze, MW_POINT (0, 1), MW_SIDE_RIGHT, TRUE);
}

static void
widen (MwMap *maze)
{
  MwReshape wider = mw_reshape_to_bounds (MW_RECT (0, 0, 3, 2));

  mw_reshape_apply (&wider, maze);
}

static void
move_end (MwMap *maze)
{
  mw_maze_set_mark (maze, MW_END, MW_CELL_MARK (MW_POINT (1, 1)));
}

static void
test_each_style_is_told_apart (void)
{
  assert_style (PLUS, "plus", MAZE_M);
  assert_style ("+-+-+\nS   |\n+-+ +\nE   |\n+-+-+", "plus", MAZE_M);
  assert_style ("+-----+-----+\nA . . . . . |\n+-----+  .  +\nB . . . . . |\n+-----+-----+", "plus",
                MAZE_M);
  assert_style ("+---+---+\n* * * * |\n+---+ * +\n* * * * |\n+---+---+\n", "plus", MAZE_M);
  assert_style ("+-------+\n        |\n+---+   +\n        |\n+-------+\n", "plus", MAZE_M);
  assert_style ("+ - + - +\n>       |\n+ - +   +\n>       |\n+ - + - +\n", "plus", MAZE_M);
  assert_style ("+---+---+\n|End    |\n+---+   +\n|*S*    |\n+---+---+\n", "plus", CELL_MARKS);
  assert_style (MOUSE, "micromouse", CELL_MARKS);
  assert_style (UNDERSCORES, "underscore", MAZE_M);
  assert_style (" _ _\n _  |\n _ _|\n", "underscore", MAZE_M);
  assert_style ("_ _\n _  |\n _ _|\n", "underscore", MAZE_M);
  assert_style ("._._.\n._. |\n._._|\n", "underscore", MAZE_M);
  assert_style ("._._.\n    |\n._. .\n    |\n._._.\n", "text", MAZE_M);
  assert_style ("█████\n█B  █\n███ █\n█A  █\n█████\n", "text", CELL_MARKS);
  assert_style ("#####\n>   #\n### #\n>   #\n#####\n", "text", MAZE_M);
  assert_style ("11111\nS0001\n11101\nE0001\n11111\n", "text", MAZE_M);
  assert_style (
      "+--+--+\n|     |\n+--+  +\n|\n+--+--+\n", "plus",
      "{\"width\":2,\"height\":2,\"in\":[\"right\",1],\"out\":null,\"cells\":[\"20\",\"00\"]}\n");
}

static void
test_an_edit_is_drawn_in_the_files_style (void)
{
  g_assert_cmpstr (edited (PLUS, move_wall, &losses), ==,
                   "+--+--+\n      |\n+  +  +\n   |  |\n+--+--+\n");
  g_assert_cmpstr (edited (MOUSE, move_wall, &losses), ==,
                   "o---o---o\n| G   G |\no   o   o\n| S |   |\no---o---o\n");
  g_assert_cmpstr (losses, ==, "");
  g_assert_cmpstr (edited (UNDERSCORES, move_wall, &losses), ==, "_____\n    |\n _|_|\n");
  g_assert_cmpstr (edited ("#####\n#S..#\n###.#\n#E..#\n#####\n", move_wall, &losses), ==,
                   "#####\n#S..#\n#.#.#\n#E#.#\n#####\n");
  g_assert_cmpstr (edited ("+--+--+\n|\n+--+  +\n|\n+--+--+\n", move_wall, &losses), ==,
                   "+--+--+\n|\n+  +  +\n|  |\n+--+--+\n");
}

static void
test_a_new_size_keeps_the_style (void)
{
  g_assert_true (g_str_has_prefix (edited (PLUS, widen, &losses), "+--+--+--+\n   "));
  g_assert_true (g_str_has_prefix (edited (" _ _\n _  |\n _ _|\n", widen, &losses), " _ _ _ \n"));
  g_assert_null (strchr (edited ("#####\n#S..#\n###.#\n#E..#\n#####\n", widen, &losses), ' '));
  g_assert_cmpstr (losses, ==, "");

  edited ("#####\nS+  #\n#+# #\nE+  #\n#####\n", widen, &losses);
  assert_contains (losses, "drawn in the passages");
}

static void
test_further_goals_go_with_the_end (void)
{
  g_autoptr (MwSourceFile) original = read_text (MOUSE, NULL);

  assert_contains (join_notes (original->warnings), "several goal cells");
  assert_contains (losses_of (original->map, "json", original), "goal cells");
  g_assert_cmpstr (edited (MOUSE, move_end, &losses), ==,
                   "o---o---o\n|       |\no---o   o\n| S   G |\no---o---o\n");
  assert_contains (losses, "goal cells");
}

static void
cover_the_trail (MwMap *maze)
{
  mw_maze_set_mark (maze, MW_END, MW_CELL_MARK (MW_POINT (1, 0)));
}

static void
test_a_trail_that_would_turn_into_walls_is_dropped (void)
{
  g_assert_cmpstr (edited ("#########\n#S+++E  #\n#########\n", cover_the_trail, &losses), ==,
                   "#########\n#S E    #\n#########\n");
  assert_contains (losses, "drawn in the passages");
}

static void
test_any_maze_in_any_style (void)
{
  static const char *const styles[][2] = {
    { "plus", NULL },       { "plus", "cell-width=1" }, { "plus", "cell-width=7;in=A;out=B" },
    { "micromouse", NULL }, { "text", "floor=." },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (int run = 0; run < 300; run++)
    for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
      {
        g_autoptr (MwMap) before = random_maze (random, 4);
        g_autoptr (MwMap) after = random_maze (random, 4);
        /* A dot shows that it is floor only in a cell without a mark. */
        if (g_str_equal (styles[i][0], "text")
            && MIN (mw_map_area (before), mw_map_area (after)) <= 2)
          continue;

        g_autoptr (MwSourceFile) original =
            read_text (write_as (before, styles[i][0], styles[i][1]), "a.txt");
        g_autoptr (MwMap) reread = maze_from_text (write_like (after, original));

        g_assert_cmpstr (original->format->name, ==, styles[i][0]);
        g_assert_true (mw_map_equal (original->map, before));
        g_assert_true (mw_map_equal (reread, after));
      }
}

static void
test_underscores_hold_any_walls (void)
{
  static const char *const styles[] = { NULL, "joined=false;corners=false", "cell-width=2" };

  for (guint seed = 0; seed < 90; seed++)
    {
      g_autoptr (MwMap) maze = generate ("kruskal", "width=6;height=5", seed);
      g_autoptr (MwMap) reread = maze_from_text (write_as (maze, "underscore", styles[seed % 3]));

      g_assert_cmpmem (reread->cells, mw_map_area (reread), maze->cells, mw_map_area (maze));
    }
}

static void
test_a_grid_off_the_lattice_becomes_a_level (void)
{
  const char *picture = "██████\n█S █ █\n█   E█\n██████\n";
  const char *doubled = "Cave\n\n########\n##S   ##\n##  EE##\n########\n";

  put_file ("cave.txt", picture);
  assert_contains (cli_output ("info cave.txt --json", NULL), "\"width\":6,\"height\":4");
  g_assert_true (g_str_has_suffix (cli_output ("convert - -f dqm", picture),
                                   "######\n#s # #\n#   f#\n######\n"));
  g_assert_true (
      g_str_has_suffix (cli_output ("convert - -f dqm", doubled), "\n####\n#s #\n# f#\n####\n"));
  g_assert_cmpint (cli ("convert - -f dqm", "Dear diary,\nnothing.\nBye\n").status, ==, 1);
}

static void
test_a_doubtful_reading_says_so (void)
{
  assert_contains (doubt_of ("+---+---+\n| S * E |\n+---+---+\n"), "“*” stands only between");
  g_assert_cmpstr (notes_of ("+-+-+\n|S|E|\n+ + +\n|   |\n+-+-+\n"), ==, "");

  assert_contains (doubt_of (PLUS "\n" PLUS), "two mazes");
  assert_contains (doubt_of (" _ _\n|_ _|\n\n _ _\n|_ _|\n"), "two mazes");
  assert_contains (doubt_of ("┌───┐\n└───┘\n\n┌───┐\n└───┘\n"), "two mazes");

  assert_contains (notes_of ("┌───────┬───┐\n├───╴   ╵   │\n└───────────┘\n"), "wider");
  assert_contains (notes_of (" ___ ___ ___\n|___        |\n|___ ___|___|\n"), "wider");
  g_assert_cmpstr (notes_of ("┌───────────┐\n│           │\n└───────────┘\n"), ==, "");
}

static void
test_a_quoted_maze_stays_quoted (void)
{
  const char *quoted = "> #####\n> i   #\n> ### #\n> E   #\n> #####\n";
  g_autoptr (MwMap) with_holes = maze_from_text ("> # # #\n> i   #\n> ### #\n> E   #\n> #####\n");

  g_assert_cmpint (with_holes->width, ==, 2);
  assert_style (quoted, "text", MAZE_M);
  g_assert_cmpstr (edited (quoted, move_wall, &losses), ==,
                   "> #####\n> i   #\n> # # #\n> E # #\n> #####\n");
}

static void
test_a_piped_maze_warns_if_it_would_open_as_a_level (void)
{
  put_file ("m.json", MAZE_M);
  assert_contains (cli ("convert m.json -f text -c in=P -c out=o", NULL).err, "say how to read it");
  assert_contains (cli ("convert m.json -f text -c in=% -c out=start", NULL).err, "change places");
}

static void
test_narrow_cells_may_have_lines_of_their_own (void)
{
  g_autoptr (MwMap) maze = generate ("kruskal", "width=6;height=5", 1);
  g_autoptr (MwMap) reread = NULL;

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    mw_maze_set_mark (maze, role, MW_NO_MARK);

  reread = maze_from_text (write_as (maze, "art", "tall"));
  g_assert_true (mw_map_equal (reread, maze));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/styles/each-style-is-told-apart", test_each_style_is_told_apart);
  g_test_add_func ("/styles/an-edit-is-drawn-in-the-files-style",
                   test_an_edit_is_drawn_in_the_files_style);
  g_test_add_func ("/styles/a-new-size-keeps-the-style", test_a_new_size_keeps_the_style);
  g_test_add_func ("/styles/further-goals-go-with-the-end", test_further_goals_go_with_the_end);
  g_test_add_func ("/styles/a-trail-that-would-turn-into-walls-is-dropped",
                   test_a_trail_that_would_turn_into_walls_is_dropped);
  g_test_add_func ("/styles/any-maze-in-any-style", test_any_maze_in_any_style);
  g_test_add_func ("/styles/underscores-hold-any-walls", test_underscores_hold_any_walls);
  g_test_add_func ("/styles/a-grid-off-the-lattice-becomes-a-level",
                   test_a_grid_off_the_lattice_becomes_a_level);
  g_test_add_func ("/styles/a-doubtful-reading-says-so", test_a_doubtful_reading_says_so);
  g_test_add_func ("/styles/a-quoted-maze-stays-quoted", test_a_quoted_maze_stays_quoted);
  g_test_add_func ("/styles/a-piped-maze-warns-if-it-would-open-as-a-level",
                   test_a_piped_maze_warns_if_it_would_open_as_a_level);
  g_test_add_func ("/styles/narrow-cells-may-have-lines-of-their-own",
                   test_narrow_cells_may_have_lines_of_their_own);

  return g_test_run ();
}
