#include "test-support.h"

#define RUNS 400

static void
assert_reads_as (const char *text, const char *name, const MwMap *map)
{
  g_autoptr (MwSourceFile) original = read_text (text, name);

  if (!mw_map_equal (original->map, map))
    g_error ("This reads as another map:\n%s", text);
}

static void
test_mazes (void)
{
  static const char *const styles[][2] = {
    { "json", NULL },
    { "json", "pretty" },
    { "text", NULL },
    { "text", "wall=██" },
    { "text", "wall=###" },
    { "text", "wall=@$%;in=();out=EXIT" },
    { "text", "wall=🧱;in=S;out=🏁" },
    { "text", "wall=[]" },
    { "text", "wall=//" },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int run = 0; run < RUNS; run++)
    {
      g_autoptr (MwMap) maze = random_maze (random, 7);

      for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
        {
          g_autoptr (MwOptions) options =
              parse_options (mw_format_find (styles[i][0], NULL)->options, styles[i][1]);
          g_autoptr (GPtrArray) losses = mw_warnings_new ();
          g_autoptr (GBytes) bytes =
              mw_encode (maze, &(MwTarget){ mw_format_find (styles[i][0], NULL), options }, losses,
                         NULL, NULL);

          g_assert_nonnull (bytes);

          /* An end without a start, under a mark that does not tell, is the one thing lost. */
          if (losses->len > 0)
            g_assert_true (g_str_equal (mw_options_get_text (options, "out"), "🏁")
                           && mw_maze_get_mark (maze, MW_START).type == MW_MARK_NONE);
          else
            assert_reads_as (write_as (maze, styles[i][0], styles[i][1]), NULL, maze);
        }
    }
}

static void
test_art_holds_a_maze_or_says_what_it_loses (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  int whole = 0;

  for (int run = 0; run < RUNS; run++)
    {
      g_autoptr (MwMap) maze = random_maze (random, 7);
      g_autoptr (MwMap) reread = maze_from_text (write_as (maze, "art", NULL));

      g_assert_cmpmem (reread->cells, mw_map_area (reread), maze->cells, mw_map_area (maze));
      g_assert_cmpint (mw_map_equal (reread, maze), ==, *losses_of (maze, "art", NULL) == '\0');
      whole += mw_map_equal (reread, maze);
    }

  g_assert_cmpint (whole, >, RUNS / 10);
}

static void
test_levels (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int run = 0; run < RUNS; run++)
    {
      g_autoptr (MwMap) level = random_level (random, 9);

      assert_reads_as (write_as (level, "dqm", NULL), NULL, level);
    }
}

static void
test_any_map_fits_the_style_of_any_file (void)
{
  static const char *const styles[][2] = {
    { "json", NULL }, { "json", "pretty" }, { "text", "wall=▓▓" }, { "dqm", NULL }
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (int run = 0; run < RUNS; run++)
    for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
      {
        MwMap *(*make) (GRand *, int) =
            g_str_equal (styles[i][0], "dqm") ? random_level : random_maze;
        g_autoptr (MwMap) before = make (random, 3);
        g_autoptr (MwMap) after = make (random, 3);
        g_autoptr (MwSourceFile) original =
            read_text (write_as (before, styles[i][0], styles[i][1]), NULL);

        assert_reads_as (write_like (after, original), NULL, after);
        if (after->kind == MW_KIND_MAZE && strstr (write_like (after, original), "\"end\"") == NULL)
          g_assert_cmpstr (write_like (after, original), ==,
                           write_as (after, styles[i][0], styles[i][1]));
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/round-trips/mazes", test_mazes);
  g_test_add_func ("/round-trips/art-holds-a-maze-or-says-what-it-loses",
                   test_art_holds_a_maze_or_says_what_it_loses);
  g_test_add_func ("/round-trips/levels", test_levels);
  g_test_add_func ("/round-trips/any-map-fits-the-style-of-any-file",
                   test_any_map_fits_the_style_of_any_file);

  return g_test_run ();
}
