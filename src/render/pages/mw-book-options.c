#include "mw-book.h"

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

const MwOptionSpec *const mw_book_options[] = {
  &(const MwOptionSpec){ "title", N_ ("Title"), N_ ("At the top of each page"), MW_OPTION_TEXT, "",
                         .max = 20, .when_empty = N_ ("None") },
  &(const MwOptionSpec){ "per-page", N_ ("Mazes a Page"), N_ ("1, 2, 4 or 6"), MW_OPTION_CHOICE,
                         "1", .choices = counts },
  &(const MwOptionSpec){ "graded", N_ ("Graded"), N_ ("Sort from easy to hard"), MW_OPTION_FLAG,
                         "false" },
  &(const MwOptionSpec){ "answers", N_ ("Answers at the Back"),
                         N_ ("small (up to six a page), full or none"), MW_OPTION_CHOICE, "small",
                         .choices = answer_sizes },
  &(const MwOptionSpec){ "paper", N_ ("Paper"),
                         N_ ("a4, letter, a5, a3, or local for the locale’s"), MW_OPTION_CHOICE,
                         "local", .choices = mw_papers + 1 },
  &mw_option_landscape,
  &(const MwOptionSpec){ "name-line", N_ ("Name Line"), N_ ("For a pupil to write on"),
                         MW_OPTION_FLAG, "true" },
  &(const MwOptionSpec){ "numbers", N_ ("Numbers"), N_ ("Above each maze"), MW_OPTION_FLAG,
                         "true" },
  &(const MwOptionSpec){ "stars", N_ ("Stars"), N_ ("One to five, by difficulty"), MW_OPTION_FLAG,
                         "true" },
  &(const MwOptionSpec){ "page-numbers", N_ ("Page Numbers"), N_ ("At the foot of each page"),
                         MW_OPTION_FLAG, "true" },
  &(const MwOptionSpec){ "marks", N_ ("Start and End"), N_ ("arrows, letters or fill"),
                         MW_OPTION_CHOICE, "arrows", .choices = mark_styles },
  &mw_option_wall_color,
  &(const MwOptionSpec){ "margin", N_ ("Margin"), N_ ("In millimetres"), MW_OPTION_NUMBER, "15", 0,
                         200 },
  &(const MwOptionSpec){ "gutter", N_ ("Binding Gutter"), N_ ("Millimetres more on the inner side"),
                         MW_OPTION_NUMBER, "0", 0, 200 },
  NULL,
};
