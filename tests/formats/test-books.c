#include "mw-book.h"
#include "test-command.h"

#define RED 0xe01b24

static MwPages *
new_book (const char *options, int count)
{
  g_autoptr (MwOptions) parsed = parse_options (mw_book_options, options);
  g_autoptr (MwRecipe) recipe = mw_recipe_new (&mw_generator_branch);
  MwPages *book = mw_book_new (parsed);

  mw_options_set (recipe->options, "width", "9", NULL);
  mw_options_set (recipe->options, "height", "9", NULL);
  mw_book_add_seeds (book, recipe, 1, count);
  g_assert_true (mw_pages_lay_out (book, NULL, NULL));
  return book;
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
  const char *inks[2];

  for (int is_graded = 0; is_graded < 2; is_graded++)
    {
      g_autoptr (MwOptions) options =
          parse_options (mw_book_options, is_graded ? "per-page=2;graded" : "per-page=2");
      g_autoptr (MwPages) book = mw_book_new (options);

      for (int i = 0; i < 2; i++)
        mw_book_add_maze (
            book,
            generate ("branch", i == is_graded ? "width=4;height=4" : "width=25;height=25", 1),
            "maze");
      g_assert_true (mw_pages_lay_out (book, NULL, NULL));
      inks[is_graded] = keep (dup_ink (book, 0));
    }

  g_assert_true (g_str_equal (inks[0], inks[1]));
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
    { "book -s 200x200 --per-page 6", 2, "too small for maze 1" },
    { "book -c paper=b7", 2, "paper" },
    { "book --count 1001", 2, "from 1 to 1000" },
    { "book --per-page 3", 2, "per-page" },
    { "book -c margin=100", 2, "no room" },
    { "book -a caves", 2, "makes levels" },
    { "book sealed.json", 1, "no answer for “sealed.json”" },
    { "gen -s 400x400 -c paper=a5", 2, "too small" },
  };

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
  g_test_add_func ("/books/the-gutter-is-on-the-inner-side", test_the_gutter_is_on_the_inner_side);
  g_test_add_func ("/books/another-program-reads-the-pdf", test_another_program_reads_the_pdf);
  g_test_add_func ("/books/a-refusal-leaves-the-file", test_a_refusal_leaves_the_file);

  return g_test_run ();
}
