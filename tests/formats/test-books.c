#include "mw-book-making.h"
#include "mw-book-pages.h"
#include "mw-book-problems.h"
#include "mw-draft.h"
#include "test-command.h"

#define RED 0xe01b24

/* Returns a book with one section of @count mazes, which the generator's @recipe options describe.
 */
static MwMap *
make_book (const char *options, const char *recipe, int count)
{
  g_autoptr (MwOptions) parsed = parse_options (mw_new_book_options, options);
  MwMap *map = mw_book_new (parsed);
  MwBook *book = mw_map_edit_book (map);
  MwBookSection *section =
      mw_book_add_section (book, "", mw_options_get_integer (parsed, "per-page"));

  section->recipe = mw_recipe_new (&mw_generator_branch);
  mw_options_free (section->recipe->options);
  section->recipe->options = parse_options (mw_generator_branch.options, recipe);
  g_assert_true (mw_book_section_generate (section, count, 1, NULL, NULL));
  if (mw_options_get_flag (parsed, "graded"))
    mw_book_sort (book);
  return map;
}

static MwPages *
new_book (const char *options, int count)
{
  g_autoptr (MwMap) book = make_book (options, "width=9;height=9", count);
  MwPages *pages = mw_book_pages_new (book);

  g_assert_true (mw_pages_lay_out (pages, NULL, NULL));
  return pages;
}

static void
put_maze (MwMap *book, int number, MwMap *maze)
{
  mw_book_set_maze (mw_map_edit_book (book), number, mw_book_maze_new (maze, "", NULL, NULL));
  mw_map_free (maze);
}

static void
test_pages_are_counted (void)
{
  static const struct
  {
    const char *options;
    int mazes, pages;
  } cases[] = {
    { "per-page=1", 1, 2 },
    { "per-page=1", 7, 9 },
    { "per-page=2", 7, 6 },
    { "per-page=4", 12, 5 },
    { "per-page=6", 13, 6 },
    { "per-page=4;answers=full", 9, 6 },
    { "per-page=2;answers=none", 5, 3 },
    { "per-page=2;answers=none;even-pages", 5, 4 },
    { "per-page=2;answers=none;even-pages;title-page", 5, 4 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MwPages) book = new_book (cases[i].options, cases[i].mazes);

      g_assert_cmpint (book->count, ==, cases[i].pages);
    }
}

/* The page below its title, a character a pixel: # for black and o for the solution. */
static char *
dup_ink (const MwPages *book, int number)
{
  g_autoptr (cairo_surface_t) image = mw_pages_make_image (book, number, 1200, NULL, NULL);
  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  int width = cairo_image_surface_get_width (image);
  GString *ink = g_string_new (NULL);

  for (int i = 110 * width; i < 1200 * width; i++)
    g_string_append_c (ink, (pixels[i] & 0xffffff) == 0     ? '#'
                            : (pixels[i] & 0xffffff) == RED ? 'o'
                                                            : ' ');
  return g_string_free (ink, FALSE);
}

#define BARE "title=T;name-line=false;page-numbers=false;numbers=false;answers=full;"

static void
test_each_answer_belongs_to_its_maze (void)
{
  static const char *const options[] = { BARE "per-page=1", BARE "per-page=2;graded",
                                         BARE "per-page=6;graded" };

  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    {
      g_autoptr (MwPages) book = new_book (options[i], 7);

      for (int page = 0, half = book->count / 2; page < half; page++)
        {
          g_autofree char *puzzle = dup_ink (book, page),
                          *other = dup_ink (book, (page + 1) % half),
                          *answer = dup_ink (book, half + page);

          g_assert_true (strchr (puzzle, 'o') == NULL && strchr (answer, 'o') != NULL);
          g_strdelimit (answer, "o", ' ');
          g_assert_true (g_str_equal (answer, puzzle));
          g_assert_false (g_str_equal (answer, other));
        }
    }
}

static void
test_grading_puts_the_easy_first (void)
{
  g_autoptr (MwMap) map = make_book ("", "width=25;height=25", 3);

  put_maze (map, 2, generate ("branch", "width=4;height=4", 1));
  mw_book_sort (mw_map_edit_book (map));
  g_assert_cmpint (mw_book_get_maze (mw_map_get_book (map), 0)->maze->width, ==, 4);
}

static void
test_a_wide_maze_shrinks_no_other (void)
{
  g_autoptr (MwMap) book = make_book ("paper=a4;per-page=4", "width=30;height=36", 12);
  g_autoptr (MwBookPages) before = mw_book_pages_new_unchecked (book);

  put_maze (book, 5, generate ("branch", "width=90;height=20", 1));

  g_autoptr (MwBookPages) after = mw_book_pages_new_unchecked (book);
  int index;

  g_assert_cmpfloat (mw_book_pages_find (after, 0, &index)->placement.cell, ==,
                     mw_book_pages_find (before, 0, &index)->placement.cell);
  g_assert_cmpfloat (
      mw_book_pages_get (after, after->pages.count - 1)->slots[0].placement.cell, >,
      0.9 * mw_book_pages_get (before, before->pages.count - 1)->slots[0].placement.cell);
  g_assert_true (mw_pages_lay_out (&after->pages, NULL, NULL));
}

static void
test_moves_keep_every_maze (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (MwMap) map = make_book ("", "width=4;height=4", 9);
  MwBook *book = mw_map_edit_book (map);
  g_autoptr (GPtrArray) order = g_ptr_array_new ();

  g_ptr_array_extend (order, mw_book_find_section (book, 0, NULL)->mazes, NULL, NULL);
  for (int round = 0; round < 500; round++)
    {
      int number = g_rand_int_range (random, 0, 9), target = g_rand_int_range (random, 0, 9);
      gboolean is_after = g_rand_boolean (random);
      gpointer neighbour = order->pdata[target];

      if (round % 7 == 0)
        mw_book_split_section (book, target);

      int moved = mw_book_move_maze (book, number, target, is_after);

      g_ptr_array_insert (order, moved, g_ptr_array_steal_index (order, number));
      g_assert_true (number == target || order->pdata[moved + (is_after ? -1 : 1)] == neighbour);
      for (int i = 0; i < 9; i++)
        g_assert_true (mw_book_get_maze (book, i) == order->pdata[i]);
    }
}

static void
assert_fixable (MwMap *book, const char *code, const char *message)
{
  g_autoptr (MwProblems) problems = mw_problems_new (), left = mw_problems_new ();

  mw_check_book (book, problems);
  g_assert_cmpint (problems->len, ==, 1);

  const MwProblem *problem = problems->pdata[0];

  g_assert_cmpstr (problem->kind->code, ==, code);
  assert_contains (problem->message, message);
  problem->kind->fix (book, problem);
  mw_check_book (book, left);
  g_assert_cmpint (left->len, ==, 0);
}

static void
test_each_problem_names_its_page_and_has_a_fix (void)
{
  g_autoptr (MwMap) book = make_book ("paper=a5;title-page;wall-mm=0.1", "width=9;height=9", 3);
  MwMap *sealed = generate ("branch", "width=9;height=9", 9);

  assert_fixable (book, "thin-lines", "page 2");
  put_maze (book, 2, mw_map_copy (mw_book_get_maze (mw_map_get_book (book), 0)->maze));
  assert_fixable (book, "same-maze", "Page 4: maze 3 is also on page 2");
  mw_maze_build_walls (sealed, mw_map_bounds (sealed));
  put_maze (book, 1, sealed);
  assert_fixable (book, "no-route", "Page 3");
  put_maze (book, 0, generate ("branch", "width=60;height=60", 1));
  assert_fixable (book, "small-cells", "Page 2");
  mw_options_set (mw_map_edit_book (book)->options, "margin", "100", NULL);
  assert_fixable (book, "no-room", "no room");
}

static void
test_a_file_and_a_draft_hold_the_whole_book (void)
{
  cli_output ("-s 3x3 --seed 1 -o own.png", NULL);
  cli_output ("--shape heart -s 20x20 --seed 1 -o heart.png", NULL);
  cli_output ("book --count 3 --sizes 3..5 --grid round --heading 'A \"b\"\n' --seed 1 -c "
              "start-picture=own.png -c margin=12.5 -o a.mazebook",
              NULL);
  cli_output ("book --count 2 --mask heart.png -s 20x20 --seed 1 -o b.mazebook", NULL);
  cli_output ("book a.mazebook b.mazebook -o a.mazebook", NULL);
  shell ("rm own.png heart.png");

  g_autoptr (GBytes) bytes = g_bytes_new (get_file (scratch_path ("a.mazebook")),
                                          strlen (get_file (scratch_path ("a.mazebook"))));
  g_autoptr (MwSourceFile) source = mw_source_file_read (bytes, NULL, NULL, NULL);
  g_autoptr (MwMap) book = mw_map_copy (source->map);
  MwMap *holed = generate ("branch", "width=5;height=5", 1);

  g_assert_cmpint (mw_book_count_mazes (mw_map_get_book (book)), ==, 5);
  g_assert_cmpint (mw_book_get_maze (mw_map_get_book (book), 2)->maze->height, ==, 5 + 1);
  g_assert_nonnull (mw_book_find_section (mw_map_get_book (book), 4, NULL)->recipe->mask);
  g_assert_true (g_str_has_prefix (
      mw_options_get_text (mw_map_get_book (book)->options, "start-picture"), "data:image/png"));
  mw_maze_set_wall (holed, MW_POINT (2, 0), MW_SIDE_TOP, FALSE);
  put_maze (book, 1, holed);
  mw_book_set_title (mw_map_edit_book (book), 1, "</text> \\ \"Ω\"");

  g_autoptr (GBytes) saved =
      mw_encode (book, &(MwTarget){ &mw_format_book, NULL, source }, NULL, NULL, NULL);
  g_autoptr (MwSourceFile) reread = mw_source_file_read (saved, "x.mazebook", NULL, NULL);
  g_autoptr (GBytes) drafted = mw_draft_write (
      &(MwDraft){ .map = book, .title = (char[]){ "t" }, .format = &mw_format_book }, NULL);
  g_autoptr (MwDraft) draft = mw_draft_read (drafted, NULL, NULL);

  g_assert_true (mw_map_equal (reread->map, book) && mw_map_equal (draft->map, book));
  g_assert_false (mw_map_equal (source->map, book));
}

static void
test_the_same_file_gives_the_same_pages (void)
{
  if (!has_program ("pdftoppm"))
    return;

  cli_output ("book --count 3 --grid hexagon -s 6x7 -c look=young -c paper=6x9in -c title-page "
              "--title T -o same.mazebook",
              NULL);
  cli_output ("book same.mazebook -o first.pdf", NULL);
  shell ("LANGUAGE=de LC_ALL=de_DE.UTF-8 LOCPATH=\"$MW_LOCALE_DIR\" \"$MW_CLI\" book same.mazebook "
         "-o second.pdf");
  assert_contains (shell ("pdfinfo first.pdf").out, "432 x 648");
  g_assert_cmpstr (shell ("pdftoppm -r 40 first.pdf | cksum").out, ==,
                   shell ("pdftoppm -r 40 second.pdf | cksum").out);
}

static void
test_a_damaged_file_gets_a_place_and_a_cause (void)
{
  static const char *const cases[][2] = {
    { "{\"mazebook\":2,\"new\":1}", ":1:13: error: This book is from a later version" },
    { "{\"mazebook\":1,\n\"sections\":[{\"mazes\":[", ":2:22: error: This “[” is never closed" },
    { "{\"mazebook\":1,\"cover\":1,\"sections\":[]}", ":1:15: error: A book has no key “cover”" },
    { "{\"mazebook\":1,\"options\":{\"paper\":\"b7\"}}", ":1:34: error: paper" },
    { "{\"mazebook\":1,\"options\":{\"end-picture\":\"/etc/passwd\"}}",
      ":1:40: error: end-picture" },
    { "{\"mazebook\":1,\"sections\":[{\"mazes\":[]}]}", ":1:36: error: A section needs" },
    { "{\"mazebook\":1,\"sections\":[{\"mazes\":[\n{\"maze\":{\"width\":1,\"height\":1,\"cells\":["
      "\"7\"]}}]}]}",
      ":2:41: error: A cell must be" },
    { MAZE_M, ":1:1: error: The key “mazebook” is missing" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *path = put_file ("bad.mazebook", cases[i][0]);

      assert_cli_fails ("book bad.mazebook -o bad.mazebook", 1, cases[i][1]);
      g_assert_cmpstr (get_file (path), ==, cases[i][0]);
    }
}

static void
test_the_gutter_is_on_the_inner_side (void)
{
  g_autoptr (MwPages) book = new_book ("paper=a4;margin=10;gutter=20", 2);

  for (int page = 0; page < 2; page++)
    {
      MwBox area = mw_pages_get_area (book, page);

      g_assert_cmpfloat_with_epsilon (area.x / MW_MILLIMETRE, page == 0 ? 30 : 10, 0.01);
      g_assert_cmpfloat_with_epsilon (area.width / MW_MILLIMETRE, 170, 0.01);
    }
}

static void
test_another_program_reads_the_pdf (void)
{
  if (!has_program ("pdfinfo"))
    return;

  cli_output ("book --count 5 --per-page 4 --title '<b>Äb & Ωμ</b> %s' -c paper=letter -o book.pdf",
              NULL);
  assert_contains (shell ("pdfinfo book.pdf | tr -s ' '").out, "Pages: 3\n");
  assert_contains (shell ("pdfinfo book.pdf").out, "612 x 792");
  assert_contains (shell ("pdftotext -l 1 book.pdf -").out, "<b>Äb & Ωμ</b> %s");
  assert_contains (shell ("pdftotext -f 3 book.pdf -").out, "Answers");
  g_assert_cmpstr (shell ("pdffonts book.pdf | awk 'NR > 2 { print $(NF - 4) }' | sort -u").out, ==,
                   "yes\n");

  put_file ("one.json", MAZE_M);
  cli_output ("book one.json one.json --no-answers -c paper=a5 -c landscape -o book.pdf", NULL);
  assert_contains (shell ("pdfinfo book.pdf | tr -s ' '").out, "Pages: 2\n");
  assert_contains (shell ("pdfinfo book.pdf").out, "595.276 x 419.528");

  cli_output ("convert one.json -c paper=a3 -c title=Alone -o sheet.pdf", NULL);
  assert_contains (shell ("pdfinfo sheet.pdf").out, "(A3)");
  assert_contains (shell ("pdftotext sheet.pdf -").out, "Alone");
}

static void
test_a_refusal_leaves_the_file (void)
{
  static const struct
  {
    const char *arguments;
    int status;
    const char *cause;
  } cases[] = {
    { "book -s 80x80 --per-page 6", 2, "too small for maze 1" },
    { "book -s 500x500 --count 1000 --difficulty hard", 2, "too small for a maze of 500 × 500" },
    { "book -s 2000x2000 --count 2 --difficulty hard", 2, "too small" },
    { "book --sizes 8x10", 2, "a first and a last size" },
    { "book --sizes 8x10..9x11 -W 5", 2, "not both" },
    { "convert empty.mazebook", 1, "This is a book" },
    { "thumbnail empty.mazebook", 1, "This is a book" },
    { "book -c paper=b7", 2, "paper" },
    { "book --count 1001", 2, "from 1 to 1000" },
    { "book --per-page 3", 2, "per-page" },
    { "book -c margin=100", 2, "no room" },
    { "book -a caves", 2, "makes levels" },
    { "book sealed.json", 1, "sealed.json: error: There is no answer" },
    { "gen -s 400x400 -c paper=a5", 2, "too small" },
  };

  put_file ("empty.mazebook", "{\"mazebook\":1,\"sections\":[]}");
  put_file (
      "sealed.json",
      "{\"width\":2,\"height\":1,\"in\":[\"left\",0],\"out\":[\"right\",0],\"cells\":[\"10\"]}");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *path = put_file ("kept.pdf", "kept");

      assert_cli_fails (keep (g_strconcat (cases[i].arguments, " -o kept.pdf", NULL)),
                        cases[i].status, cases[i].cause);
      g_assert_cmpstr (get_file (path), ==, "kept");
    }

  assert_cli_fails ("book -o sealed.json", 2, "ends in .pdf");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/books/pages-are-counted", test_pages_are_counted);
  g_test_add_func ("/books/each-answer-belongs-to-its-maze", test_each_answer_belongs_to_its_maze);
  g_test_add_func ("/books/grading-puts-the-easy-first", test_grading_puts_the_easy_first);
  g_test_add_func ("/books/a-wide-maze-shrinks-no-other", test_a_wide_maze_shrinks_no_other);
  g_test_add_func ("/books/moves-keep-every-maze", test_moves_keep_every_maze);
  g_test_add_func ("/books/each-problem-names-its-page-and-has-a-fix",
                   test_each_problem_names_its_page_and_has_a_fix);
  g_test_add_func ("/books/a-file-and-a-draft-hold-the-whole-book",
                   test_a_file_and_a_draft_hold_the_whole_book);
  g_test_add_func ("/books/the-same-file-gives-the-same-pages",
                   test_the_same_file_gives_the_same_pages);
  g_test_add_func ("/books/a-damaged-file-gets-a-place-and-a-cause",
                   test_a_damaged_file_gets_a_place_and_a_cause);
  g_test_add_func ("/books/the-gutter-is-on-the-inner-side", test_the_gutter_is_on_the_inner_side);
  g_test_add_func ("/books/another-program-reads-the-pdf", test_another_program_reads_the_pdf);
  g_test_add_func ("/books/a-refusal-leaves-the-file", test_a_refusal_leaves_the_file);

  return g_test_run ();
}
