#include "mw-book.h"

#include "mw-printed-maze.h"

#include <glib/gi18n.h>

static const MwChoice counts[] = {
  { "1", "1" }, { "2", "2" }, { "4", "4" }, { "6", "6" }, { NULL }
};
static const MwChoice answer_sizes[] = {
  { "small", N_ ("Small") }, { "full", N_ ("Full Size") }, { "none", N_ ("None") }, { NULL }
};
static const MwChoice mark_styles[] = { { "arrows", N_ ("Arrows") },
                                        { "letters", N_ ("Letters") },
                                        { "fill", N_ ("Coloured Cells") },
                                        { NULL } };

const MwOptionSpec mw_option_per_page = {
  "per-page", N_ ("Mazes a Page"), N_ ("1, 2, 4 or 6"), MW_OPTION_CHOICE, "1", .choices = counts
};
const MwOptionSpec mw_option_heading = {
  "heading", N_ ("Heading"), N_ ("Of the section"),    MW_OPTION_TEXT,
  "",        .max = 16,      .when_empty = N_ ("None")
};
const MwOptionSpec mw_option_graded = { "graded", N_ ("Graded"), N_ ("Sort from easy to hard"),
                                        MW_OPTION_FLAG, "false" };

/* A book's own options are the rest of this list. */
const MwOptionSpec *const mw_new_book_options[] = {
  &mw_option_per_page,
  &mw_option_graded,
  &(const MwOptionSpec){ "title", N_ ("Title"), N_ ("Of the book"), MW_OPTION_TEXT, "", .max = 20,
                         .when_empty = N_ ("None") },
  &(const MwOptionSpec){ "paper", N_ ("Paper"),
                         N_ ("a4, letter, a5, a3, local for the locale’s, or a size such as 6x9in"),
                         MW_OPTION_CHOICE, "local", .check = mw_check_paper,
                         .choices = mw_papers + 1 },
  &mw_option_look,
  &(const MwOptionSpec){ "title-page", N_ ("Title Page"), N_ ("Begin with one"), MW_OPTION_FLAG,
                         "false" },
  &(const MwOptionSpec){ "subtitle", N_ ("Subtitle"), N_ ("Such as the author"), MW_OPTION_TEXT, "",
                         .max = 20, .when_empty = N_ ("None"), .only_with = "title-page=true" },
  &(const MwOptionSpec){ "answers", N_ ("Answers at the Back"),
                         N_ ("small (up to six a page), full or none"), MW_OPTION_CHOICE, "small",
                         .choices = answer_sizes },
  &(const MwOptionSpec){ "answers-heading", N_ ("Their Heading"), N_ ("Above the answers"),
                         MW_OPTION_TEXT, "", .max = 20, .when_empty = N_ ("None"),
                         .only_with = "answers=small|full" },
  &mw_option_solution_style,
  &mw_option_style,
  &mw_option_printed_wall,
  &mw_option_wall_color,
  &(const MwOptionSpec){ "marks", N_ ("Start and End"), N_ ("arrows, letters or fill"),
                         MW_OPTION_CHOICE, "arrows", .choices = mark_styles },
  &mw_option_start_picture,
  &mw_option_end_picture,
  &(const MwOptionSpec){ "name-line", N_ ("Name Line"), N_ ("For a pupil to write on"),
                         MW_OPTION_FLAG, "true" },
  &(const MwOptionSpec){ "name-label", N_ ("Its Label"), N_ ("Before the name line"),
                         MW_OPTION_TEXT, "", .max = 20, .when_empty = N_ ("None"),
                         .only_with = "name-line=true" },
  &(const MwOptionSpec){ "numbers", N_ ("Numbers"), N_ ("Above each maze"), MW_OPTION_FLAG,
                         "true" },
  &(const MwOptionSpec){ "stars", N_ ("Stars"), N_ ("One to five, by difficulty"), MW_OPTION_FLAG,
                         "true" },
  &(const MwOptionSpec){ "page-numbers", N_ ("Page Numbers"), N_ ("At the foot of each page"),
                         MW_OPTION_FLAG, "true" },
  &mw_option_landscape,
  &(const MwOptionSpec){ "margin", N_ ("Margin"), N_ ("In millimetres"), MW_OPTION_NUMBER, "15", 0,
                         200 },
  &(const MwOptionSpec){ "gutter", N_ ("Binding Gutter"), N_ ("Millimetres more on the inner side"),
                         MW_OPTION_NUMBER, "0", 0, 200 },
  &(const MwOptionSpec){ "even-pages", N_ ("Even Page Count"),
                         N_ ("End with a blank page if need be"), MW_OPTION_FLAG, "false" },
  NULL,
};

const MwOptionSpec *const *const mw_book_options = mw_new_book_options + 2;
