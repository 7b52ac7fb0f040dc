/* Mazes as others keep them: in other styles, among other text, or cut off. */

#include "mw-maze-route.h"
#include "test-command.h"

/* A format, its options, and whether it can mark cells. */
static const struct
{
  const char *format, *options;
  gboolean has_marks;
} styles[] = {
  { "text", NULL, TRUE },
  { "text", "wall=██", TRUE },
  { "text", "floor=.;in=S", TRUE },
  { "text", "links;floor=*;in=S", TRUE },
  { "text", "cell-width=2", TRUE },
  { "plus", NULL, TRUE },
  { "plus", "cell-width=5", TRUE },
  { "star", NULL, TRUE },
  { "star", "cell-width=1", TRUE },
  { "micromouse", NULL, TRUE },
  { "art", NULL },
  { "art", "cell-width=3" },
  { "art", "cell-width=3;tall;in=A;out=B", TRUE },
  { "art", "cell-width=2;tall", TRUE },
  { "underscore", NULL },
  { "hex", NULL, TRUE },
  { "hex", "moves;lower-case", TRUE },
  { "tiles", "separator=,", TRUE },
  { "tiles", "separator= ", TRUE },
  { "tiles", "brackets", TRUE },
};

static const char *
describe_mark (const MwMap *maze, MwRole role)
{
  MwMark mark = mw_maze_get_mark (maze, role);

  return mark.type == MW_MARK_NONE ? "-"
                                   : keep (g_strdup_printf ("%d,%d", mark.cell.x, mark.cell.y));
}

static void
check_corpus_file (const char *folder, GStrv columns)
{
  g_autoptr (GFile) file = g_file_new_build_filename (corpus_path (folder), columns[0], NULL);
  g_autoptr (GBytes) bytes = mw_file_read (file, NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (MwSourceFile) original = mw_source_file_read (bytes, columns[0], NULL, &error);

  g_test_message ("%s", columns[0]);
  /* Nothing in this file shows which of its characters is the wall. */
  if (g_str_equal (columns[0], "tiles-o-walls.txt"))
    {
      g_assert_error (error, MW_ERROR, MW_ERROR_AMBIGUOUS);
      return;
    }

  g_assert_no_error (error);

  const MwMap *maze = original->map;
  g_autofree char *route = mw_maze_solve (maze);
  g_autoptr (GBytes) saved =
      mw_encode (maze, &(MwTarget){ original->format, NULL, original }, NULL, NULL, NULL);

  g_assert_true (original->format->is_export || g_bytes_equal (saved, bytes));
  g_assert_cmpstr (
      keep (g_strdup_printf ("%d %d %s %s %s", maze->width, maze->height,
                             describe_mark (maze, MW_START), describe_mark (maze, MW_END),
                             route != NULL ? keep (g_strdup_printf ("%zu", strlen (route))) : "-")),
      ==, keep (g_strjoin (" ", columns[2], columns[3], columns[4], columns[5], columns[6], NULL)));
}

static void
test_the_corpus (gconstpointer folder)
{
  const char *path = corpus_path (keep (g_build_filename (folder, "expected.tsv", NULL)));
  g_auto (GStrv) lines = path != NULL ? g_strsplit (get_file (path), "\n", -1) : NULL;

  for (int i = 1; lines != NULL && *lines[i] != '\0'; i++)
    {
      g_auto (GStrv) columns = g_strsplit (lines[i], "\t", -1);

      /* Pictures and JSON have tests of their own. */
      if (!g_regex_match_simple ("\\.(json|png|jpg|gif|bmp|svg)$", columns[0], 0, 0)
          || g_str_equal (folder, "wild"))
        check_corpus_file (folder, columns);
    }
}

static MwMap *
make_maze (GRand *random, guint style)
{
  MwMap *maze = random_shaped_maze (random, 9, MW_CELL_OPEN);

  for (MwRole role = 0; role < MW_N_ROLES && !styles[style].has_marks; role++)
    mw_maze_set_mark (maze, role, MW_NO_MARK);

  return maze;
}

static MwSourceFile *
read_as_maze (const char *text, const MwMap *maze)
{
  MwSourceFile *original = read_text (text, NULL);

  if (!mw_map_equal (original->map, maze))
    g_error ("This is misread as %s:\n%s", original->format->name, text);

  return original;
}

static void
test_each_style_is_read_and_saved_in_its_own_way (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint run = 0; run < 40 * G_N_ELEMENTS (styles); run++)
    {
      guint style = run % G_N_ELEMENTS (styles);
      g_autoptr (MwMap) before = make_maze (random, style);
      g_autoptr (MwMap) after = make_maze (random, style);
      g_autoptr (MwSourceFile) original =
          read_as_maze (write_as (before, styles[style].format, styles[style].options), before);

      g_assert_cmpstr (original->format->name, ==, styles[style].format);
      g_assert_cmpstr (write_like (after, original), ==,
                       write_as (after, styles[style].format, styles[style].options));
    }
}

static const char *
add_frame (const char *text, const char *const *frame)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  GString *framed = g_string_new (frame[0]);

  for (int i = 0; lines[i + 1] != NULL; i++)
    g_string_append_printf (framed, "%s%s\n", *lines[i] != '\0' || *frame[1] != '/' ? frame[1] : "",
                            lines[i]);

  return keep (g_string_free (g_string_append (framed, frame[2]), FALSE));
}

static void
test_what_is_around_a_maze_is_kept (void)
{
  /* Above, before each line, below. */
  static const char *const frames[][3] = {
    { "## Map ##\n", "", "" },
    { "### Level 2 ###\n", "", "Solved in 14 steps\n" },
    { "", "", "--------------------------------------------------------------\n" },
    { "=====\n", "", "=====\nSeed: 4\n" },
    { "", "", "Figure 1: a maze\n" },
    { "", "// ", "" },
    { "", "# ", "" },
    { "", "-- ", "" },
    { "", "; ", "" },
    { "/*\n", " * ", " */\nint main;\n" },
    { "maze = \"\"\"\n", "    ", "\"\"\"\n" },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint run = 0; run < 4 * G_N_ELEMENTS (styles); run++)
    for (guint i = 0; i < G_N_ELEMENTS (frames); i++)
      {
        guint style = run % G_N_ELEMENTS (styles);
        g_autoptr (MwMap) maze = make_maze (random, style);
        g_autoptr (MwSourceFile) original = read_as_maze (
            add_frame (write_as (maze, styles[style].format, styles[style].options), frames[i]),
            maze);

        for (MwSide side = 0; side < MW_N_SIDES; side++)
          mw_maze_set_wall (maze, MW_POINT (1, 1), side, FALSE);

        const char *saved = write_like (maze, original);

        mw_source_file_unref (read_as_maze (saved, maze));
        g_assert_true (
            g_str_has_prefix (saved, keep (g_strconcat (frames[i][0], frames[i][1], NULL))));
        g_assert_true (g_str_has_suffix (saved, frames[i][2]));
      }
}

static void
test_words_are_no_map (void)
{
  static const char *const texts[] = {
    "apple\nbread\ncheese\n",
    "cat\ndog\nfox\n",
    "box\nsox\nfox\n",
    "face\nbead\ndeaf\ncafe\n",
    "wall\nwell\nwill\nwool\nwood\n",
    "aaron\nabbey\nabide\nabout\nabove\n",
    "the\nshe\nfog\n",
    "name,age\nAda,36\nBob,41\n",
    "- milk\n- eggs\n- flour\n",
    "1\n2\n3\n",
    "2024\n2025\n2026\n",
    "# Title\n\nSome text.\n",
    "a\n",
    "- Start at S.\n##########\n    }\n##########\n\n- Start at S.\n",
    "- Start at S.\n# Usage\n\n# Usage\n",
    ("# Set-up\n\nPut this, in full, into your project's settings (they're in `app.js`):\n\n{\n  "
     "port: 80\n}\n\nThen run it by hand, by typing: `node app.js`; you'll very likely want "
     "`--debug`.\n"),
  };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (MwSourceFile) original =
          try_read (texts[i / 2], i % 2 == 0 ? NULL : "a.txt", &error);

      if (original != NULL || strstr (error->message, "cut off") != NULL)
        g_error ("%s:\n%s", original != NULL ? original->format->name : error->message,
                 texts[i / 2]);
    }
}

/* What ends where a smaller maze would is one, with a warning about its open bottom. */
static void
test_a_cut_off_maze_never_opens_without_a_word (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint run = 0; run < 3 * G_N_ELEMENTS (styles); run++)
    {
      guint style = run % G_N_ELEMENTS (styles);
      g_autoptr (MwMap) maze = make_maze (random, style);
      const char *whole = write_as (maze, styles[style].format, styles[style].options);

      for (gsize length = 0; whole[length] != '\0'; length++)
        {
          g_autofree char *cut = g_strndup (whole, length);
          g_autoptr (MwSourceFile) original = try_read (cut, NULL, NULL);
          gboolean is_whole =
              original != NULL && original->map->height == maze->height
              && original->map->width == maze->width
              && memcmp (original->map->cells, maze->cells, mw_map_area (maze)) == 0;

          if (original != NULL && !is_whole
              && strstr (join_notes (original->warnings), "cut off") == NULL)
            g_error ("This opens as %s:\n%s", original->format->name, cut);
        }
    }
}

static void
test_an_export_is_refused_as_one (void)
{
  put_file ("m.json", MAZE_M);
  cli_output ("convert m.json -o export -f pdf", NULL);
  assert_cli_fails ("info export", 1, "is an export");

  cli_output ("convert m.json -o black.png -c background=black", NULL);
  assert_cli_fails ("info black.png", 1, "This export has walls in the colour of its background");
  cli_output ("--level -o level.png", NULL);
  assert_cli_fails ("info level.png", 1, "is an export");
}

static void
test_a_caption_may_name_an_export (void)
{
  assert_contains (cli_output ("solve -", "For %PDF-1.4 and <svg >\n\n#####\n#S E#\n#####\n"), "E");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/wild/the-corpus", "wild", test_the_corpus);
  g_test_add_data_func ("/wild/the-larger-corpus", "wild-more", test_the_corpus);
  g_test_add_func ("/wild/each-style-is-read-and-saved-in-its-own-way",
                   test_each_style_is_read_and_saved_in_its_own_way);
  g_test_add_func ("/wild/what-is-around-a-maze-is-kept", test_what_is_around_a_maze_is_kept);
  g_test_add_func ("/wild/words-are-no-map", test_words_are_no_map);
  g_test_add_func ("/wild/a-cut-off-maze-never-opens-without-a-word",
                   test_a_cut_off_maze_never_opens_without_a_word);
  g_test_add_func ("/wild/an-export-is-refused-as-one", test_an_export_is_refused_as_one);
  g_test_add_func ("/wild/a-caption-may-name-an-export", test_a_caption_may_name_an_export);

  return g_test_run ();
}
