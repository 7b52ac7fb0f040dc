#include "mw-book.h"

#include "mw-cairo-text.h"
#include "mw-error.h"
#include "mw-maze-solution.h"

#include <glib/gi18n.h>
#include <math.h>

/* Puzzles are drawn in, so their cells must be larger than those of the answers. */
#define MIN_PUZZLE_CELL (1.5 * MW_MILLIMETRE)
#define MIN_ANSWER_CELL MW_MILLIMETRE
#define MAX_CELL (20 * MW_MILLIMETRE)
#define GAP (5 * MW_MILLIMETRE)
#define TEXT_SIZE 11
#define LINE_HEIGHT 20
#define NAME_LINE_HEIGHT 36
#define CELL_PIXELS 100

typedef struct
{
  MwMap *maze; /* NULL if the recipe makes it */
  MwRecipe *recipe;
  guint64 seed;
  char *name;
  MwVector size;  /* in cells */
  double passage; /* see MwGridInfo */
  double effort;
} Entry;

/* A part is either the pages of puzzles or the pages of answers. */
typedef struct
{
  gboolean has_solutions;
  int per_page, columns, page_count;
} Part;

typedef struct
{
  MwPages pages;
  GArray *entries;
  Part puzzles, answers;
} Book;

static const Entry *
get_entry (const Book *book, guint index)
{
  return &g_array_index (book->entries, Entry, index);
}

static gboolean
get_flag (const Book *book, const char *flag)
{
  return mw_options_get_flag (book->pages.options, flag);
}

static MwMap *
dup_maze (const Entry *entry, MwProgress *progress, GError **error)
{
  return entry->maze != NULL ? mw_map_copy (entry->maze)
                             : mw_recipe_make (entry->recipe, entry->seed, progress, error);
}

/* Only measures if @cr is NULL. Returns the area that is left for the mazes. */
static MwBox
paint_header_and_footer (const Book *book, const Part *part, int number, cairo_t *cr)
{
  MwBox area = mw_pages_get_area (&book->pages, number);
  g_autofree char *digits = g_strdup_printf ("%d", number + 1);

  mw_pages_put_title (cr, part->has_solutions ? _ ("Answers") : book->pages.title, &area);

  if (get_flag (book, "name-line") && !part->has_solutions)
    {
      MwVector label = mw_cairo_text (cr, _ ("Name:"), TEXT_SIZE, MW_TEXT_PLAIN,
                                      MW_VECTOR (area.x, area.y + TEXT_SIZE), area.width / 2);

      if (cr != NULL)
        mw_cairo_box (cr, area.x + label.x + 6, area.y + 2 * TEXT_SIZE, area.x + area.width * 0.7,
                      area.y + 2 * TEXT_SIZE + 0.6, MW_BLACK, 1);
      area.y += NAME_LINE_HEIGHT;
      area.height -= NAME_LINE_HEIGHT;
    }

  if (get_flag (book, "page-numbers"))
    {
      area.height -= LINE_HEIGHT;
      mw_cairo_text (cr, digits, TEXT_SIZE, MW_TEXT_CENTERED,
                     MW_VECTOR (area.x, area.y + area.height + 5), area.width);
    }

  return area;
}

static MwBox
get_slot (const Part *part, MwBox area, int place)
{
  int rows = part->per_page / part->columns, row = place / part->columns;
  double width = (area.width + GAP) / part->columns, height = (area.height + GAP) / rows;

  return (MwBox){ area.x + place % part->columns * width, area.y + row * height, width - GAP,
                  height - GAP };
}

static double
get_caption_height (const Book *book)
{
  return get_flag (book, "numbers") || get_flag (book, "stars") ? LINE_HEIGHT : 0;
}

/* Returns the cell size, leaving a cell on each side for the marks and some for the outer wall. */
static double
fit_cell (const Book *book, const Entry *entry, MwBox slot)
{
  return fmin (MAX_CELL, fmin (slot.width / (entry->size.x + 2.2),
                               (slot.height - get_caption_height (book)) / (entry->size.y + 2.2)));
}

/* Chooses the columns that make the smallest cell largest. Returns its size, and sets its entry. */
static double
choose_columns (const Book *book, Part *part, const Entry **tightest)
{
  MwBox area = paint_header_and_footer (book, part, 0, NULL);
  double best = -G_MAXDOUBLE;

  for (Part trial = { .per_page = part->per_page, .columns = 1 }; trial.columns <= trial.per_page;
       trial.columns++)
    {
      MwBox slot = get_slot (&trial, area, 0);
      const Entry *least = get_entry (book, 0);

      for (guint i = 1; i < book->entries->len; i++)
        if (fit_cell (book, get_entry (book, i), slot) < fit_cell (book, least, slot))
          least = get_entry (book, i);

      if (trial.per_page % trial.columns == 0 && fit_cell (book, least, slot) > best)
        {
          best = fit_cell (book, least, slot);
          part->columns = trial.columns;
          *tightest = least;
        }
    }

  part->page_count = ((int) book->entries->len + part->per_page - 1) / part->per_page;
  return best;
}

static gboolean
measure (const Book *book, Entry *entry, MwProgress *progress, GError **error)
{
  g_autoptr (MwMap) maze = dup_maze (entry, progress, error);

  if (maze != NULL && !mw_kind_is_in (maze->kind, MW_ANY_MAZE))
    /* Translators: the name of a file, then its kind, such as “a level”. */
    return mw_fail (error, MW_ERROR_INPUT, _ ("A book holds mazes, and %s is %s"), entry->name,
                    _ (mw_map_get_info (maze)->noun));

  g_autoptr (MwMazeSolution) solution =
      maze != NULL ? mw_maze_solution_new (maze, progress, error) : NULL;

  if (solution == NULL)
    return FALSE;

  entry->size = mw_map_get_extent (maze);
  entry->passage = mw_map_get_grid (maze)->passage;
  entry->effort = solution->effort;
  return solution->stats.solution_length != MW_NO_SOLUTION
         || mw_options_is (book->pages.options, "answers", "none")
         || mw_fail (error, MW_ERROR_INPUT,
                     _ ("There is no answer for %s: it has no way from a start to an end"),
                     entry->name);
}

static int
compare_effort (gconstpointer first, gconstpointer second)
{
  const Entry *a = first, *b = second;

  return (a->effort > b->effort) - (a->effort < b->effort);
}

static gboolean
lay_out (MwPages *pages, MwProgress *progress, GError **error)
{
  Book *book = (Book *) pages;
  MwProgress within_maze = { progress != NULL ? progress->cancellable : NULL };

  if (!mw_book_check_count (book->entries->len, error))
    return FALSE;

  book->puzzles = (Part){ FALSE, mw_options_get_integer (pages->options, "per-page") };

  for (guint i = 0; i < book->entries->len; i++)
    {
      Entry *entry = &g_array_index (book->entries, Entry, i);

      if (!measure (book, entry, &within_maze, error)
          || !mw_progress_report (progress, i, book->entries->len, error))
        return FALSE;
      /* The book will be refused below, and measuring a thousand more such mazes would be slow. */
      if (fit_cell (book, entry, mw_pages_get_area (pages, 0)) < MIN_PUZZLE_CELL)
        break;
    }

  if (get_flag (book, "graded"))
    g_array_sort (book->entries, compare_effort);

  const Entry *tightest = get_entry (book, 0);
  double cell = choose_columns (book, &book->puzzles, &tightest);

  if (!mw_pages_check_cell (&book->pages, tightest->name, cell * tightest->passage, MIN_PUZZLE_CELL,
                            error))
    return FALSE;

  book->answers =
      (Part){ TRUE, mw_options_is (pages->options, "answers", "small") && book->entries->len > 1
                        ? 6
                        : book->puzzles.per_page };
  while (choose_columns (book, &book->answers, &tightest) < MIN_ANSWER_CELL
         && book->answers.per_page > book->puzzles.per_page)
    book->answers.per_page = MAX (1, book->answers.per_page - 2);

  pages->count =
      book->puzzles.page_count
      + (mw_options_is (pages->options, "answers", "none") ? 0 : book->answers.page_count);
  return TRUE;
}

static void
paint_caption (const Book *book, guint index, cairo_t *cr, MwBox line)
{
  g_autofree char *digits = g_strdup_printf ("%u", index + 1);
  int stars = mw_effort_to_stars (get_entry (book, index)->effort);

  mw_cairo_color (cr, MW_BLACK, 1);
  if (get_flag (book, "numbers"))
    mw_cairo_text (cr, digits, TEXT_SIZE + 3, MW_TEXT_BOLD, MW_VECTOR (line.x, line.y), line.width);

  for (int i = 0; i < MW_MAX_STARS && get_flag (book, "stars"); i++)
    {
      mw_cairo_star (cr, line.x + line.width - (MW_MAX_STARS - i - 0.5) * TEXT_SIZE, line.y + 9,
                     0.42 * TEXT_SIZE);
      if (i < stars)
        cairo_fill_preserve (cr);
      mw_cairo_stroke (cr, MW_BLACK, 1, 0.5);
    }
}

/* Lines are bolder round small cells and finer round large ones than scaling would make them. */
static MwOptions *
new_figure_options (const Book *book, const Part *part, double cell, double passage)
{
  MwOptions *options = mw_options_new (mw_figure_options);
  int line =
      (int) (CELL_PIXELS * CLAMP (0.09 * cell * passage, 0.18 * MW_MILLIMETRE, 0.9 * MW_MILLIMETRE)
             / cell);

  mw_options_set (options, "marks", mw_options_get_text (book->pages.options, "marks"), NULL);
  mw_options_set (options, "wall-color", mw_options_get_text (book->pages.options, "wall-color"),
                  NULL);
  mw_options_set (options, "background", "transparent", NULL);
  mw_options_set (options, "solution", part->has_solutions ? "true" : "false", NULL);
  mw_options_set_integer (options, "line-width", line);
  mw_options_set_integer (options, "space", CELL_PIXELS - line);
  return options;
}

static gboolean
paint_entry (const Book *book, const Part *part, guint index, MwBox slot, cairo_t *cr,
             MwProgress *progress, GError **error)
{
  const Entry *entry = get_entry (book, index);
  double cell = fit_cell (book, entry, slot), scale = cell / CELL_PIXELS,
         caption = get_caption_height (book);
  g_autoptr (MwOptions) options = new_figure_options (book, part, cell, entry->passage);
  g_autoptr (MwMap) maze = dup_maze (entry, progress, error);
  g_autoptr (MwFigure) figure =
      maze != NULL ? mw_figure_new (maze, options, progress, error) : NULL;

  if (figure == NULL)
    return FALSE;

  MwPoint size = figure->size;
  MwVector corner = { slot.x + (slot.width - scale * size.x) / 2,
                      slot.y + (slot.height + caption - scale * size.y) / 2 };
  double width = CLAMP (cell * entry->size.x, fmin (slot.width, 9 * TEXT_SIZE), slot.width);

  paint_caption (book, index, cr,
                 (MwBox){ slot.x + (slot.width - width) / 2, corner.y - caption, width });
  mw_cairo_enter_square (cr, corner, scale);
  mw_figure_paint (figure, cr, NULL);
  cairo_restore (cr);
  return TRUE;
}

static gboolean
paint (const MwPages *pages, int number, cairo_t *cr, MwProgress *progress, GError **error)
{
  const Book *book = (const Book *) pages;
  const Part *part = number < book->puzzles.page_count ? &book->puzzles : &book->answers;
  guint first = (number - (part->has_solutions ? book->puzzles.page_count : 0)) * part->per_page;

  mw_cairo_color (cr, MW_BLACK, 1);

  MwBox area = paint_header_and_footer (book, part, number, cr);

  for (int place = 0; place < part->per_page && first + place < book->entries->len; place++)
    if (!paint_entry (book, part, first + place, get_slot (part, area, place), cr, progress, error))
      return FALSE;

  return TRUE;
}

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  g_clear_pointer (&entry->maze, mw_map_free);
  g_clear_pointer (&entry->recipe, mw_recipe_unref);
  g_free (entry->name);
}

static void
clear (MwPages *pages)
{
  g_array_unref (((Book *) pages)->entries);
}

MwPages *
mw_book_new (const MwOptions *options)
{
  static const MwPagesKind kind = { sizeof (Book), lay_out, paint, clear };
  Book *book = mw_pages_new (&kind, options);

  book->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (book->entries, entry_clear);
  return &book->pages;
}

void
mw_book_add_maze (MwPages *book, MwMap *maze, const char *name)
{
  g_array_append_vals (((Book *) book)->entries,
                       &(Entry){ maze, .name = g_strdup_printf (_ ("“%s”"), name), .passage = 1 },
                       1);
}

void
mw_book_add_seeds (MwPages *book, MwRecipe *recipe, guint64 first_seed, int count)
{
  for (int i = 0; i < count; i++)
    g_array_append_vals (((Book *) book)->entries,
                         &(Entry){ NULL, mw_recipe_ref (recipe), first_seed + i,
                                   g_strdup_printf (_ ("maze %d"), i + 1), .passage = 1 },
                         1);
}

gboolean
mw_book_check_count (gint64 count, GError **error)
{
  return (count >= 1 && count <= MW_MAX_BOOK_MAZES)
         || mw_fail (error, MW_ERROR_OPTION, _ ("count: A book holds from 1 to %d mazes"),
                     MW_MAX_BOOK_MAZES);
}
