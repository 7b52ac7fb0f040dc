/* Tests, through the command line, particular files that must open again as they were written. */

#include "test-command.h"

#define BOX_ART "╶───┐\n┌─╴ ╵\n└───╴\n"
#define TAB_SEPARATED "1\t1\t1\t1\n1\tS\t0\t1\n1\t1\tE\t1\n1\t1\t1\t1\n"

/* What an earlier release wrote for "--shape diamond -s 5x5 --seed 1 -c space=2 -c line-width=1".
 */
static const char earlier_png[] =
    "iVBORw0KGgoAAAANSUhEUgAAABAAAAAQBAMAAADt3eJSAAAAInRFWHRNYXpld3JpZ2h0ADUgNSAxIDEgMiAwIDIg"
    "MyAyIDQgMiAxznqf2AAAAA9QTFRF////AAAA/38AAPf/4BskdcKQ0AAAAEhJREFUCB0twUEBxCAQBLAwAq6sgvqX"
    "dQqW1gD9kARVCPZCHDGKmkLbTRypyTAqz2Xx3nHketT0+6eXXnbHEWoqYje9xBGMiQ88lxRDgCTFyQAAAABJRU5E"
    "rkJggg==";

static const char *
generate_json (const char *recipe)
{
  return cli_output (keep (g_strdup_printf ("%s -f json", recipe)), NULL);
}

static const char *
open_as_json (const char *name)
{
  return cli_output (keep (g_strdup_printf ("convert %s -f json", name)), NULL);
}

/* Returns the warnings. */
static const char *
write_file (const char *recipe, const char *style, const char *name)
{
  Outcome outcome = cli (keep (g_strdup_printf ("%s %s -o %s", recipe, style, name)), NULL);

  g_assert_cmpint (outcome.status, ==, 0);
  return outcome.err;
}

static void
assert_opens_the_same (const char *recipe, const char *style, const char *name)
{
  g_assert_cmpstr (write_file (recipe, style, name), ==, "");
  g_assert_cmpstr (open_as_json (name), ==, generate_json (recipe));
}

static void
test_text_takes_any_strings (void)
{
  static const char *const misread[] = { "-c 'in=#'", "-c in=E", "-c out=i", "-c 'floor=#'" };

  assert_opens_the_same ("-s 3x2 --seed 1", "-c 'wall=# '", "spaced.txt");
  assert_opens_the_same ("-s 3x2 --seed 1", "-c 'in= '", "gap.txt");
  assert_opens_the_same ("-s 3x2 --seed 1", "-c 'out=\t'", "tab.txt");
  assert_opens_the_same ("-s 3x2 --seed 1", "-f text -c out=ab", "ab.txt");
  g_assert_cmpstr (get_file (scratch_path ("ab.txt")), ==,
                   "#######\n#     #\n# #####\ni     a\n#######\n");

  for (guint i = 0; i < G_N_ELEMENTS (misread); i++)
    {
      const char *name = keep (g_strdup_printf ("odd-%u.txt", i));

      assert_contains (write_file ("-s 3x2 --seed 1", misread[i], name), "warning");
      g_assert_cmpuint (strlen (get_file (scratch_path (name))), >=, strlen ("#######\n") * 5);
    }
}

static void
test_shapes_open_again (void)
{
  assert_opens_the_same ("--shape heart --seed 1", "-c cell-width=2", "heart.txt");
  assert_opens_the_same ("--shape heart -s 150x150 --seed 1", "-c cell-width=3", "large.txt");
  assert_opens_the_same ("--shape ring -s 5x5 --seed 1", "", "ring.png");
  assert_opens_the_same ("--shape-text 'i i' -s 10x5 -a sidewinder --seed 73", "", "letters.csv");

  /* The letters depend on the font, so this mask pins their shape, which is open below. */
  put_file ("arch.txt", "xxxxxxxxxx\nxx      xx\nxx      xx\nxx      xx\nxx      xx\n");
  assert_opens_the_same ("--mask arch.txt --seed 73", "", "arch.csv");
}

static void
test_the_smallest_mazes_open_again (void)
{
  assert_opens_the_same ("-s 1x2 --seed 73", "-c cell-width=3", "narrow.txt");
  assert_opens_the_same ("-s 1x1 --seed 1", "-f hex", "one.txt");
  assert_opens_the_same ("-s 5x1 --seed 1", "-f hex", "row.txt");
  assert_opens_the_same ("-s 1x1 --seed 1", "", "one.lay");

  put_file ("marked.json", "{\"width\":1,\"height\":1,\"start\":[0,0],\"cells\":[\"0\"]}");
  assert_opens_the_same ("convert marked.json", "", "marked.lay");
}

static void
test_a_warning_says_how_the_file_will_open (void)
{
  /* This is also the drawing of a maze that is two cells wide. */
  assert_contains (write_file ("-s 1x1", "-c cell-width=3", "wide.txt"), "will not open again");
  assert_contains (write_file ("-s 3x3", "-c wall-color=white", "white.png"),
                   "will not open again");

  assert_contains (write_file ("-s 2x1", "-f underscore", "flat.txt"), "--input-format");
  g_assert_cmpstr (open_as_json ("flat.txt --input-format underscore"), ==,
                   generate_json ("-s 2x1"));
}

static void
test_the_name_of_the_file_counts (void)
{
  assert_opens_the_same ("-s 40x40 --seed 1", "-f text -c in=S", "maze.txt");
  assert_contains (write_file ("-s 40x40 --seed 1", "-f text -c in=S", "maze.dqm"), "warning");
}

static void
test_a_caller_without_warnings_gets_an_error (void)
{
  g_autoptr (MwMap) maze = generate ("branch", "width=1;height=1", 1);
  g_autoptr (MwOptions) options = parse_options (mw_format_text.options, "cell-width=3");
  g_autoptr (GError) error = NULL;

  g_assert_null (mw_encode (maze, &(MwTarget){ &mw_format_text, options }, NULL, NULL, &error));
  g_assert_error (error, MW_ERROR, MW_ERROR_LOSSY);
}

static void
test_a_shaped_png_of_an_earlier_release_opens (void)
{
  gsize size;
  g_autofree guchar *png = g_base64_decode (earlier_png, &size);

  g_assert_true (
      g_file_set_contents (scratch_path ("earlier.png"), (char *) png, (gssize) size, NULL));
  g_assert_cmpstr (open_as_json ("earlier.png"), ==,
                   generate_json ("--shape diamond -s 5x5 --seed 1"));
}

static const char *
convert (const char *text, const char *from, const char *style, const char *to)
{
  put_file (from, text);
  write_file (keep (g_strconcat ("convert ", from, NULL)), style, to);
  return get_file (scratch_path (to));
}

static void
test_the_same_extension_keeps_the_bytes (void)
{
  g_assert_cmpstr (convert (TAB_SEPARATED, "tabs.csv", "", "copy.csv"), ==, TAB_SEPARATED);
  g_assert_cmpstr (convert (TAB_SEPARATED, "tabs.csv", "", "tabs.csv"), ==, TAB_SEPARATED);
  g_assert_cmpstr (convert (BOX_ART, "art.txt", "", "copy.TXT"), ==, BOX_ART);
  g_assert_cmpstr (convert (BOX_ART, "art.maze", "", "copy.maze"), ==, BOX_ART);
  g_assert_cmpstr (convert (MAZE_M, "json.txt", "", "json-copy.txt"), ==, MAZE_M);
}

static void
test_another_extension_or_option_converts (void)
{
  assert_contains (convert (TAB_SEPARATED, "tabs.txt", "", "commas.csv"), "1,S,0,1");
  assert_contains (convert (TAB_SEPARATED, "tabs.csv", "-c in=A", "marked.csv"), "1\tA\t0\t1");
  assert_contains (convert (BOX_ART, "art.art", "", "blocks.txt"), "#####");
  assert_contains (convert (BOX_ART, "art.txt", "-f text", "asked.txt"), "#####");
  assert_contains (convert (BOX_ART, "art.txt", "-c wall=X", "walled.txt"), "XXXXX");
  assert_contains (convert (BOX_ART, "art.dqm", "", "level.dqm"), "skyColor");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/written-files/text-takes-any-strings", test_text_takes_any_strings);
  g_test_add_func ("/written-files/shapes-open-again", test_shapes_open_again);
  g_test_add_func ("/written-files/the-smallest-mazes-open-again",
                   test_the_smallest_mazes_open_again);
  g_test_add_func ("/written-files/a-warning-says-how-the-file-will-open",
                   test_a_warning_says_how_the_file_will_open);
  g_test_add_func ("/written-files/the-name-of-the-file-counts", test_the_name_of_the_file_counts);
  g_test_add_func ("/written-files/a-caller-without-warnings-gets-an-error",
                   test_a_caller_without_warnings_gets_an_error);
  g_test_add_func ("/written-files/a-shaped-png-of-an-earlier-release-opens",
                   test_a_shaped_png_of_an_earlier_release_opens);
  g_test_add_func ("/written-files/the-same-extension-keeps-the-bytes",
                   test_the_same_extension_keeps_the_bytes);
  g_test_add_func ("/written-files/another-extension-or-option-converts",
                   test_another_extension_or_option_converts);

  return g_test_run ();
}
