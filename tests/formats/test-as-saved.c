/* The examples, as people save and paste them. */

#include "test-command.h"

typedef const char *(*Change) (const char *text);

static const char *
replace (const char *text, const char *find, const char *with)
{
  GString *changed = g_string_new (text);

  g_string_replace (changed, find, with, 0);
  return keep (g_string_free (changed, FALSE));
}

static const char *
replace_pattern (const char *text, const char *pattern, const char *with)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);

  return keep (g_regex_replace (regex, text, -1, 0, with, 0, NULL));
}

/* A pattern and its replacement. The first few suit levels too. */
static const char *const changes[][2] = {
  { "\\A", "" },
  { "\\n\\z", "" },
  { "(?s)\\A.*\\z", "\n\n\\0\n\n" },
#define LEVEL_CHANGES 3
  { "(?s)\\A.*\\z", "  \n\\0 \t\n  \n" },
  { "\\A", "My maze\n" },
  { "\\A", "# Labyrinth 1\n\n" },
  { "\\A", "迷路\n" },
  { "\\A", "5x3\n" },
  { "\\A", "The Maze\n========\nby me, 2026\n\n" },
  { "(?s)\\A.*\\z", "```\n\\0```\n" },
  { "(?s)\\A.*\\z", "Try this:\n\n~~~ text\n\\0~~~\nGood luck!\n" },
  { "(?s)\\A(.*)\\n\\z", "```\\1```" },
  { "^(?=.)", " " },
  { "^(?=.)", "    " },
  { "^(?=.)", "\t" },
  { "\\n", "  \n" },
  { "\\n", "\t\n" },
  { " +$", "" },
  { " ", "\xc2\xa0" },
};

static GBytes *
map_file (const char *text, const char *newline, const char *charset, gboolean mark)
{
  const char *marked =
      keep (g_strconcat (mark ? "\xef\xbb\xbf" : "", replace (text, "\n", newline), NULL));
  gsize size;
  char *data = g_convert (marked, -1, charset, "UTF-8", NULL, &size, NULL);

  return g_bytes_new_take (data, size);
}

static void
assert_same_map (const char *text, const MwSourceFile *plain, guint variety)
{
  static const char *const newlines[] = { "\n", "\r\n", "\r" };
  static const char *const charsets[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };
  static const char *const names[] = { NULL, "A.TXT", "a b.JSON", "лабиринт.art", "迷路.png", "a" };

  for (guint i = 0; i < 9; i++)
    {
      gboolean mark = (i + variety) % 2 == 0 || (i >= 3 && strstr (text, "迷") != NULL);
      g_autoptr (GBytes) bytes = map_file (text, newlines[i % 3], charsets[i / 3], mark);
      g_autoptr (GError) error = NULL;
      g_autoptr (MwSourceFile) original =
          mw_source_file_read (bytes, names[(i + variety) % 6], NULL, &error);

      if (original == NULL || original->format != plain->format
          || !mw_map_equal (original->map, plain->map))
        g_error ("Form %u of this gives %s:\n%s", i, error != NULL ? error->message : "another map",
                 text);
    }
}

static void
test_levels (void)
{
  static const char *const names[] = { "first-steps.dqm", "old-aqueduct.dqm" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const char *text = get_file (example_path (names[i]));
      g_autoptr (MwSourceFile) plain = read_text (text, "A.DQM");

      for (guint k = 0; k < LEVEL_CHANGES; k++)
        assert_same_map (replace_pattern (text, changes[k][0], changes[k][1]), plain, k);
    }
}

static void
test_mazes (void)
{
  static const char *const styles[][2] = {
    { "json", NULL },       { "json", "pretty" },   { "text", NULL },
    { "text", "wall=██" },  { "art", NULL },        { "plus", NULL },
    { "micromouse", NULL }, { "underscore", NULL }, { "underscore", "corners=false" },
  };
  static const char *const names[] = { "courtyard.json", "winding.txt" };

  for (guint i = 0; i < G_N_ELEMENTS (names) * G_N_ELEMENTS (styles); i++)
    {
      g_autoptr (MwMap) example = maze_from_text (get_file (example_path (names[i % 2])));
      const char *text = write_as (example, styles[i / 2][0], styles[i / 2][1]);
      const char *from_a_page = replace (replace_pattern (text, "^(?=.)", "  "), "  ", "\xc2\xa0 ");
      g_autoptr (MwSourceFile) plain = read_text (text, NULL);

      for (guint k = 0; k < G_N_ELEMENTS (changes); k++)
        {
          assert_same_map (replace_pattern (text, changes[k][0], changes[k][1]), plain, k);
          assert_same_map (replace_pattern (from_a_page, changes[k][0], changes[k][1]), plain, k);
        }
    }
}

static void
test_an_edit_keeps_what_is_around_the_maze (void)
{
  g_autoptr (MwSourceFile) original =
      read_text ("Ours\r\n```\r\n  #####\r\n  i   #\r\n  #####\r\n```\r\nBye", NULL);
  g_autoptr (MwMap) maze = mw_map_copy (original->map);

  mw_maze_set_wall (maze, MW_POINT (0, 0), MW_SIDE_RIGHT, TRUE);
  g_assert_cmpstr (write_like (maze, original), ==,
                   "Ours\r\n```\r\n  #####\r\n  i # #\r\n  #####\r\n```\r\nBye");
  g_assert_cmpstr (losses_of (maze, "text", original), ==, "");
  assert_contains (losses_of (maze, "json", original), "text around the maze");
}

static void
test_a_fault_has_its_place_in_the_file (void)
{
  put_file ("titled.txt", "Title\n\n    #####\n    i   S\n    #####\n");
  assert_cli_fails ("info titled.txt", 1, "titled.txt:4:9: error");
}

static void
test_walls_of_letters_are_no_title (void)
{
  static const char *const walls[] = { "wall=wall", "wall=X",  "wall=~",
                                       "wall=`",    "wall=墙", "wall==" };
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int run = 0; run < 600; run++)
    {
      g_autoptr (MwMap) maze = random_maze (random, 4);
      const char *text = write_as (maze, "text", walls[run % G_N_ELEMENTS (walls)]);
      g_autoptr (MwMap) bare = maze_from_text (text);
      g_autoptr (MwMap) titled =
          maze_from_text (keep (g_strconcat ("Title\n\n", text, "\nThe end\n", NULL)));

      g_assert_true (mw_map_equal (bare, maze));
      g_assert_true (mw_map_equal (titled, maze));
    }
}

static void
assert_opens_as (const char *text, const char *name, MwKind kind, const char *note)
{
  g_autoptr (MwSourceFile) original = read_text (text, name);

  g_assert_cmpint (original->map->kind, ==, kind);
  assert_contains (join_notes (original->warnings), note);
}

static void
test_doubts_are_named (void)
{
  put_file ("maps/maze.dqm", MAZE_M);
  assert_contains (cli ("check maps", NULL).err, "error: This file is named like a level");
  assert_contains (cli ("check maps", NULL).out, "[game-crashes]");

  assert_opens_as (MAZE_M, "a.dqm", MW_KIND_MAZE, "named like a level");
  assert_opens_as ("+--+\nS  E\n+--+\n", "a.dqm", MW_KIND_MAZE, "named like a level");
  assert_opens_as ("#####\ni   E\n#####\n", "a.dqm", MW_KIND_LEVEL, "unknown to the game");
  assert_opens_as ("#####\n#s f#\n#####\n", "a.txt", MW_KIND_MAZE, "");
  assert_opens_as ("####\n#s #\n#hf#\n####\n", "a.txt", MW_KIND_LEVEL, "");
  assert_opens_as ("  ╶───╴\n  ╶─╴  \n  ╶───╴\n", NULL, MW_KIND_MAZE, "only a margin");
}

static void
test_what_the_game_would_misread_is_a_problem (void)
{
  static const char *const forms[][2] = { { "\n", "UTF-16LE" },
                                          { "\n", "UTF-8" },
                                          { "\r", "UTF-8" } };

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (GBytes) bytes = map_file ("####\n#sf#\n####\n", forms[i][0], forms[i][1], i == 1);

      g_file_set_contents (scratch_path ("a.dqm"), g_bytes_get_data (bytes, NULL),
                           (gssize) g_bytes_get_size (bytes), NULL);
      assert_contains (cli_output ("check a.dqm --json", NULL), "game-misreads");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/as-saved/levels", test_levels);
  g_test_add_func ("/as-saved/mazes", test_mazes);
  g_test_add_func ("/as-saved/an-edit-keeps-what-is-around-the-maze",
                   test_an_edit_keeps_what_is_around_the_maze);
  g_test_add_func ("/as-saved/a-fault-has-its-place-in-the-file",
                   test_a_fault_has_its_place_in_the_file);
  g_test_add_func ("/as-saved/walls-of-letters-are-no-title", test_walls_of_letters_are_no_title);
  g_test_add_func ("/as-saved/doubts-are-named", test_doubts_are_named);
  g_test_add_func ("/as-saved/what-the-game-would-misread-is-a-problem",
                   test_what_the_game_would_misread_is_a_problem);

  return g_test_run ();
}
