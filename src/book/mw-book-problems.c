#include "mw-book-problems.h"

#include "mw-book-making.h"
#include "mw-book-pages.h"
#include "mw-doors.h"

#include <glib/gi18n.h>

static void
reset_option (MwBook *book, const char *name)
{
  mw_options_set (book->options, name, mw_options_find (book->options, name)->default_value, NULL);
}

static void
reset_walls (MwMap *map, const MwProblem *problem)
{
  MwBook *book = mw_map_edit_book (map);

  reset_option (book, "wall-mm");
  if (mw_options_get_color (book->options, "wall-color") == MW_TRANSPARENT)
    reset_option (book, "wall-color");
}

static void
shrink_margins (MwMap *map, const MwProblem *problem)
{
  MwBook *book = mw_map_edit_book (map);

  mw_options_set (book->options, "margin", "10", NULL);
  reset_option (book, "gutter");
}

static void
put_fewer_on_a_page (MwMap *map, const MwProblem *problem)
{
  MwBookSection *section = mw_book_find_section (mw_map_edit_book (map), problem->cell.x, NULL);

  section->per_page = MAX (section->per_page - 2, 1);
}

static void
replace_by_smaller (MwMap *map, const MwProblem *problem)
{
  g_autoptr (MwBookPages) pages = mw_book_pages_new_unchecked (map);
  int index;
  const MwBookSlot *slot = mw_book_pages_find (pages, problem->cell.x, &index);
  double scale = 0.95 * slot->placement.passage / (pages->look->min_passage * MW_MILLIMETRE);

  mw_book_replace_maze (mw_map_edit_book (map), slot->number, scale, mw_seed_new (), NULL, NULL);
}

static void
replace (MwMap *map, const MwProblem *problem)
{
  mw_book_replace_maze (mw_map_edit_book (map), problem->cell.x, 1, mw_seed_new (), NULL, NULL);
}

static void
open_a_way (MwMap *map, const MwProblem *problem)
{
  MwBook *book = mw_map_edit_book (map);
  const MwBookMaze *old = mw_book_get_maze (book, problem->cell.x);
  g_autoptr (MwMap) maze = mw_map_copy (old->maze);

  mw_repair_connect (maze, NULL, NULL);
  if (mw_maze_count_marks (maze) < MW_N_ROLES)
    (mw_maze_count_marks (maze) == 0 ? mw_doors_at_corners
                                     : mw_repair_place_missing_mark) (maze, NULL, NULL);
  mw_book_set_maze (book, problem->cell.x, mw_book_maze_new (maze, old->title, NULL, NULL));
}

static const MwProblemKind no_room = { "no-room", MW_SEVERITY_ERROR, N_ ("Use Small Margins"),
                                       .fix = shrink_margins };
static const MwProblemKind thin_lines = { "thin-lines", MW_SEVERITY_WARNING,
                                          N_ ("Use Automatic Walls"), .fix = reset_walls };
static const MwProblemKind no_route = { "no-route", MW_SEVERITY_ERROR, N_ ("Open a Way"),
                                        .fix = open_a_way };
static const MwProblemKind same_maze = { "same-maze", MW_SEVERITY_WARNING, N_ ("Replace It"),
                                         .fix = replace };
/* The first index says whether the maze is too small to be printed at all, and the second whether
 * it is alone on its page. */
static const MwProblemKind small_cells[2][2] = {
  { { "small-cells", MW_SEVERITY_WARNING, N_ ("Put Fewer on a Page"), .fix = put_fewer_on_a_page },
    { "small-cells", MW_SEVERITY_WARNING, N_ ("Replace It by a Smaller One"),
      .fix = replace_by_smaller } },
  { { "small-cells", MW_SEVERITY_ERROR, N_ ("Put Fewer on a Page"), .fix = put_fewer_on_a_page },
    { "small-cells", MW_SEVERITY_ERROR, N_ ("Replace It by a Smaller One"),
      .fix = replace_by_smaller } },
};

static guint
hash_maze (gconstpointer data)
{
  const MwMap *maze = data;
  g_autoptr (GBytes) cells = g_bytes_new_static (maze->cells, mw_map_area (maze));

  return g_bytes_hash (cells);
}

/* @seen maps each earlier maze to the number of its page. */
static void
check_puzzle (const MwBookPages *pages, const MwBookSlot *slot, int page, GHashTable *seen,
              MwProblems *problems)
{
  const MwBookSection *section =
      mw_book_find_section (mw_map_get_book (pages->map), slot->number, NULL);
  int number = slot->number + 1,
      twin = GPOINTER_TO_INT (g_hash_table_lookup (seen, slot->maze->maze));
  double passage = slot->placement.passage / MW_MILLIMETRE;
  MwPoint place = { slot->number, -1 };

  if (!slot->maze->has_solution)
    mw_problems_add (problems, &no_route, place, _ ("Page %d: maze %d has no solution"), page,
                     number);
  if (passage < pages->look->min_passage)
    mw_problems_add (
        problems,
        &small_cells[slot->placement.passage < MW_MIN_PUZZLE_PASSAGE][section->per_page == 1],
        place, _ ("Page %d: the passages of maze %d are %.1f mm wide, and a pencil needs %g mm"),
        page, number, floor (passage * 10) / 10, pages->look->min_passage);
  if (twin > 0)
    mw_problems_add (problems, &same_maze, place, _ ("Page %d: maze %d is also on page %d"), page,
                     number, twin);
  else
    g_hash_table_insert (seen, slot->maze->maze, GINT_TO_POINTER (page));
}

void
mw_check_book (const MwMap *book, MwProblems *problems)
{
  g_autoptr (MwBookPages) pages = mw_book_pages_new_unchecked (book);
  g_autoptr (GHashTable) seen = g_hash_table_new (hash_maze, (GEqualFunc) mw_map_equal);
  double wall = pages->look->style.ink == MW_TRANSPARENT
                    ? 0
                    : mw_options_get_length (pages->pages.options, "wall-mm", 1);
  int first;

  if (!mw_pages_have_room (&pages->pages))
    {
      mw_problems_add (problems, &no_room, MW_NO_PLACE,
                       _ ("The margins leave no room on any page"));
      return;
    }

  if (wall < MW_MIN_LINE && (wall > 0 || pages->look->style.ink == MW_TRANSPARENT)
      && mw_book_pages_find (pages, 0, &first) != NULL)
    mw_problems_add (problems, &thin_lines, MW_POINT (0, -1),
                     _ ("From page %d on: walls under %.2f mm may not print"), first + 1,
                     MW_MIN_LINE / MW_MILLIMETRE);

  for (int i = 0; i < pages->pages.count; i++)
    {
      const MwBookPage *page = mw_book_pages_get (pages, i);

      for (int k = 0; k < page->count && page->type == MW_BOOK_PAGE_PUZZLES; k++)
        check_puzzle (pages, &page->slots[k], i + 1, seen, problems);
    }

  mw_problems_sort (problems);
}
