/* Tests which files the command line may replace, and which file a name stands for. */

#include "test-command.h"

#include <glib/gstdio.h>

#define LOST "The file would be lost"
#define MASK "xxx\nx x\n"

static const char *
get (const char *name)
{
  return get_file (scratch_path (name));
}

static void
test_a_repainted_companion_is_kept (void)
{
  put_file ("tiled/m.json", MAZE_M);
  g_assert_cmpstr (cli ("convert tiled/m.json -o tiled/a.tmj", NULL).err, ==, "");
  g_assert_true (g_str_has_prefix (get ("tiled/mazewright-maze-tiles.png"), "\x89PNG"));
  g_assert_cmpstr (cli ("convert tiled/m.json -o tiled/b.tmj", NULL).err, ==, "");

  put_file ("tiled/mazewright-maze-tiles.png", "my art");

  Outcome outcome = cli ("convert tiled/m.json -o tiled/c.tmj", NULL);

  g_assert_cmpint (outcome.status, ==, 0);
  assert_contains (outcome.err, "warning: “mazewright-maze-tiles.png” was kept");
  g_assert_cmpstr (get ("tiled/mazewright-maze-tiles.png"), ==, "my art");
  g_assert_cmpstr (get ("tiled/c.tmj"), ==, get ("tiled/a.tmj"));
}

static void
test_a_mask_is_never_replaced (void)
{
  cli_output ("-s 4x4 --seed 1 -o logo.png -c line-width=20", NULL);
  shell ("cp logo.png logo.copy");
  assert_cli_fails ("--mask logo.png -s 30x30 -o logo.png", 1, LOST);
  assert_cli_fails ("book --mask logo.png -s 30x30 --count 1 -o logo.png", 1, LOST);
  g_assert_cmpint (shell ("cmp logo.png logo.copy").status, ==, 0);

  /* The mask has the name of the second of three maps. */
  put_file ("masked/2.txt", MASK);
  assert_cli_fails ("--mask masked/2.txt --seed 1 --count 3 -o 'masked/{}.txt'", 1, LOST);
  assert_contains (shell ("\"$MW_CLI\" --mask - -o masked/2.txt <masked/2.txt").err, LOST);
  g_assert_cmpstr (get ("masked/2.txt"), ==, MASK);
  g_assert_cmpstr (list_folder (scratch_path ("masked")), ==, "1.txt 2.txt 3.txt");
}

static void
test_an_input_is_not_replaced_by_a_file_that_would_not_open (void)
{
  cli_output ("-s 4x4 --seed 1 -o only.txt", NULL);

  const char *before = get ("only.txt");

  assert_cli_fails ("convert only.txt -o only.txt -c floor=#", 1, "would not open again");
  g_assert_cmpstr (get ("only.txt"), ==, before);
  g_assert_cmpint (cli ("convert only.txt -o other.txt -c floor=#", NULL).status, ==, 0);
}

static void
test_no_command_replaces_its_input_under_any_name (void)
{
  static const char *const commands[] = {
    "convert -f text",    "convert -f dqm", "convert -f svg",
    "regenerate -f plus", "thumbnail",      "book other",
  };
  static const char *const inputs[] = { "map", "soft", "- <map", "/dev/stdin <map" };
  static const char *const outputs[] = { "map", "soft", "hard", "folder/../map" };

  put_file ("other", MAZE_M);
  put_file ("map", MAZE_M);
  g_assert_cmpint (shell ("ln -s map soft && ln map hard && mkdir folder").status, ==, 0);

  for (guint c = 0; c < G_N_ELEMENTS (commands); c++)
    for (guint i = 0; i < G_N_ELEMENTS (inputs); i++)
      for (guint o = 0; o < G_N_ELEMENTS (outputs); o++)
        {
          Outcome outcome = shell (keep (
              g_strdup_printf ("\"$MW_CLI\" %s -o %s %s", commands[c], outputs[o], inputs[i])));

          assert_contains (outcome.err, LOST);
          g_assert_cmpint (outcome.status, ==, 1);
          g_assert_cmpstr (get ("map"), ==, MAZE_M);
        }
}

static void
test_a_grid_is_not_replaced_by_its_level (void)
{
  static const char grid[] = "1,1,1,1\n1,0,0,1\n1,0,0,1\n1,1,1,1\n";

  put_file ("grid.csv", grid);
  assert_contains (cli ("convert grid.csv -f dqm", NULL).err, "becomes one tile");
  assert_cli_fails ("convert grid.csv -f dqm -o grid.csv", 1, LOST);
  g_assert_cmpstr (get ("grid.csv"), ==, grid);
}

static void
test_a_file_is_rewritten_in_its_own_format (void)
{
  cli_output ("-s 9x9 --seed 1 -o own.json", NULL);

  const char *first = get ("own.json");

  cli_output ("regenerate own.json --seed 2 -o own.json", NULL);
  g_assert_cmpstr (get ("own.json"), !=, first);
  g_assert_cmpint (shell ("\"$MW_CLI\" convert - -f json -c pretty -o own.json <own.json").status,
                   ==, 0);
  assert_contains (get ("own.json"), "\n ");
}

static void
test_only_a_given_seed_names_files (void)
{
  put_file ("seeded/7.txt", "old");
  cli_output ("--seed 7 --count 2 -o 'seeded/{}.txt'", NULL);
  g_assert_cmpstr (get ("seeded/7.txt"), ==, cli_output ("--seed 7 -f text", NULL));

  /* Every seed leads to the same file here, so that a random one meets a file that exists. */
  put_file ("random/taken.txt", "mine");
  assert_cli_fails ("-o 'random/{}/../taken.txt'", 1, "exists and was kept");
  g_assert_cmpstr (get ("random/taken.txt"), ==, "mine");
  cli_output ("-o 'random/{}/../free.txt'", NULL);
  g_assert_cmpstr (list_folder (scratch_path ("random")), !=, "taken.txt");

  cli_output ("-o random/taken.txt", NULL);
  g_assert_cmpstr (get ("random/taken.txt"), !=, "mine");
}

/* Tumbler opens the output, runs the thumbnailer, and reads from what it has opened. */
static void
test_a_thumbnail_is_written_in_place (void)
{
  put_file ("small.json", MAZE_M);
  put_file ("opened.png", keep (g_strnfill (100000, 'x')));
  cli_output ("thumbnail small.json -o fresh.png", NULL);
  g_assert_cmpint (
      shell ("exec 3<opened.png && \"$MW_CLI\" thumbnail --size 256 --output opened.png "
             "-- small.json && cmp fresh.png - <&3")
          .status,
      ==, 0);
}

static void
test_a_name_means_what_it_does_to_the_shell (void)
{
  put_file ("run-12:30.json", MAZE_M);
  cli_output ("convert run-12:30.json -o copy:1.json", NULL);
  g_assert_cmpstr (get ("copy:1.json"), ==, MAZE_M);
  g_assert_cmpstr (shell ("cat copy:1.json | \"$MW_CLI\" convert /dev/stdin").out, ==, MAZE_M);

  /* Opening this pipe again would wait for a writer that has gone. */
  g_assert_cmpstr (shell ("mkfifo ended; cat copy:1.json >ended & exec <ended; wait; "
                          "\"$MW_CLI\" convert /dev/stdin")
                       .out,
                   ==, MAZE_M);

  /* Above a linked folder lies the parent of its target, and not that of the link. */
  put_file ("real/inner/m.json", MAZE_M);
  put_file ("up.json", "mine");
  g_assert_no_errno (symlink ("real/inner", scratch_path ("shortcut")));
  shell ("cd shortcut && \"$MW_CLI\" convert m.json -o ../up.json");
  g_assert_cmpstr (get ("up.json"), ==, "mine");
  g_assert_cmpstr (cli_output ("convert shortcut/../up.json", NULL), ==, MAZE_M);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/writing/a-repainted-companion-is-kept", test_a_repainted_companion_is_kept);
  g_test_add_func ("/writing/a-mask-is-never-replaced", test_a_mask_is_never_replaced);
  g_test_add_func ("/writing/an-input-is-not-replaced-by-a-file-that-would-not-open",
                   test_an_input_is_not_replaced_by_a_file_that_would_not_open);
  g_test_add_func ("/writing/no-command-replaces-its-input-under-any-name",
                   test_no_command_replaces_its_input_under_any_name);
  g_test_add_func ("/writing/a-grid-is-not-replaced-by-its-level",
                   test_a_grid_is_not_replaced_by_its_level);
  g_test_add_func ("/writing/a-file-is-rewritten-in-its-own-format",
                   test_a_file_is_rewritten_in_its_own_format);
  g_test_add_func ("/writing/only-a-given-seed-names-files", test_only_a_given_seed_names_files);
  g_test_add_func ("/writing/a-thumbnail-is-written-in-place",
                   test_a_thumbnail_is_written_in_place);
  g_test_add_func ("/writing/a-name-means-what-it-does-to-the-shell",
                   test_a_name_means_what_it_does_to_the_shell);

  return g_test_run ();
}
