#include "mw-book.h"

#include "mw-error.h"
#include "mw-maze-solution.h"
#include "mw-pages.h"

#include <glib/gi18n.h>

#define MAX_MAZE_SIDE 1024
#define MAX_MAZE_AREA (512 * 512)

gboolean
mw_book_check_maze_size (MwPoint size, GError **error)
{
  return (MAX (size.x, size.y) <= MAX_MAZE_SIDE && size.x * size.y <= MAX_MAZE_AREA)
         || mw_fail (error, MW_ERROR_OPTION,
                     _ ("Every page is too small for a maze of %d × %d; the limit in a book is %d "
                        "cells, and %d a side"),
                     size.x, size.y, MAX_MAZE_AREA, MAX_MAZE_SIDE);
}

gboolean
mw_book_check_count (gint64 count, GError **error)
{
  return (count >= 1 && count <= MW_MAX_BOOK_MAZES)
         || mw_fail (error, MW_ERROR_OPTION, _ ("A book holds from 1 to %d mazes"),
                     MW_MAX_BOOK_MAZES);
}

MwBookMaze *
mw_book_maze_new (const MwMap *maze, const char *title, MwProgress *progress, GError **error)
{
  if (!mw_kind_is_in (maze->kind, MW_ANY_MAZE))
    {
      mw_fail (error, MW_ERROR_INPUT, _ ("This is %s, not a maze"), _ (mw_map_get_noun (maze)));
      return NULL;
    }

  gboolean fits = maze->kind == MW_KIND_GRID_MAZE
                  || mw_book_check_maze_size (MW_POINT (maze->width, maze->height), error);
  g_autoptr (MwMazeSolution) solution = fits ? mw_maze_solution_new (maze, progress, error) : NULL;

  if (solution == NULL)
    return NULL;

  MwBookMaze entry = { mw_map_copy (maze), g_strdup (title), solution->effort,
                       solution->stats.solution_length != MW_NO_SOLUTION };

  return g_atomic_rc_box_dup (sizeof entry, &entry);
}

MwBookMaze *
mw_book_maze_ref (MwBookMaze *maze)
{
  return g_atomic_rc_box_acquire (maze);
}

static void
clear_maze (gpointer maze)
{
  mw_map_free (((MwBookMaze *) maze)->maze);
  g_free (((MwBookMaze *) maze)->title);
}

void
mw_book_maze_unref (gpointer maze)
{
  g_atomic_rc_box_release_full (maze, clear_maze);
}

static void
free_section (gpointer data)
{
  MwBookSection *section = data;

  g_free (section->heading);
  g_ptr_array_unref (section->mazes);
  g_clear_pointer (&section->recipe, mw_recipe_unref);
  g_free (section);
}

static gpointer
share_maze (gconstpointer maze, gpointer unused)
{
  return mw_book_maze_ref ((MwBookMaze *) maze);
}

static gpointer
copy_section (gconstpointer data, gpointer unused)
{
  const MwBookSection *section = data;
  MwBookSection *copy = g_memdup2 (section, sizeof *section);

  copy->heading = g_strdup (section->heading);
  copy->mazes = g_ptr_array_copy (section->mazes, share_maze, NULL);
  if (copy->recipe != NULL)
    mw_recipe_ref (copy->recipe);
  return copy;
}

static gboolean
are_masks_equal (const MwMap *a, const MwMap *b)
{
  return a == b || (a != NULL && b != NULL && mw_map_equal (a, b));
}

static gboolean
are_recipes_equal (const MwRecipe *a, const MwRecipe *b)
{
  return a == b
         || (a != NULL && b != NULL && a->generator == b->generator
             && mw_options_equal (a->options, b->options) && are_masks_equal (a->mask, b->mask)
             && are_masks_equal (a->picture, b->picture));
}

static gboolean
are_sections_equal (const MwBookSection *a, const MwBookSection *b)
{
  if (!g_str_equal (a->heading, b->heading) || a->per_page != b->per_page
      || a->mazes->len != b->mazes->len || !mw_point_equal (a->last_size, b->last_size)
      || !are_recipes_equal (a->recipe, b->recipe))
    return FALSE;

  for (guint i = 0; i < a->mazes->len; i++)
    {
      const MwBookMaze *first = a->mazes->pdata[i], *second = b->mazes->pdata[i];

      if (first != second
          && !(g_str_equal (first->title, second->title)
               && mw_map_equal (first->maze, second->maze)))
        return FALSE;
    }

  return TRUE;
}

static gboolean
are_books_equal (gconstpointer first, gconstpointer second)
{
  const MwBook *a = first, *b = second;

  if (a->sections->len != b->sections->len || !mw_options_equal (a->options, b->options))
    return FALSE;

  for (guint i = 0; i < a->sections->len; i++)
    if (!are_sections_equal (a->sections->pdata[i], b->sections->pdata[i]))
      return FALSE;

  return TRUE;
}

static void
clear_book (gpointer book)
{
  mw_options_free (((MwBook *) book)->options);
  g_ptr_array_unref (((MwBook *) book)->sections);
}

/* Takes @options and @sections. */
static MwBook *
set_book (MwMap *map, MwOptions *options, GPtrArray *sections)
{
  MwBook *book = g_atomic_rc_box_new (MwBook);

  *book = (MwBook){ { are_books_equal, clear_book }, options, sections };
  mw_properties_clear (&map->properties);
  map->properties.book = &book->base;
  return book;
}

MwMap *
mw_book_new (const MwOptions *options)
{
  const char *const defaults[][3] = { { "paper", "local", mw_get_local_paper () },
                                      { "answers-heading", "", _ ("Answers") },
                                      { "name-label", "", _ ("Name:") } };
  MwMap *map = mw_map_new_filled (MW_KIND_BOOK, 1, 1, 0);
  MwBook *book = set_book (map, mw_options_new (mw_book_options),
                           g_ptr_array_new_with_free_func (free_section));

  if (options != NULL)
    mw_options_merge (book->options, options);
  for (guint i = 0; i < G_N_ELEMENTS (defaults); i++)
    if (mw_options_is (book->options, defaults[i][0], defaults[i][1]))
      mw_options_set (book->options, defaults[i][0], defaults[i][2], NULL);

  return map;
}

MwBook *
mw_map_edit_book (MwMap *map)
{
  const MwBook *old = mw_map_get_book (map);

  return set_book (map, mw_options_copy (old->options),
                   g_ptr_array_copy (old->sections, copy_section, NULL));
}

int
mw_book_count_mazes (const MwBook *book)
{
  guint count = 0;

  for (guint i = 0; i < book->sections->len; i++)
    count += ((MwBookSection *) book->sections->pdata[i])->mazes->len;
  return (int) count;
}

MwBookSection *
mw_book_find_section (const MwBook *book, int number, guint *index)
{
  MwBookSection **section = (MwBookSection **) book->sections->pdata;

  for (; number >= (int) (*section)->mazes->len; section++)
    number -= (int) (*section)->mazes->len;
  if (index != NULL)
    *index = number;
  return *section;
}

MwBookMaze *
mw_book_get_maze (const MwBook *book, int number)
{
  guint index;
  const MwBookSection *section = mw_book_find_section (book, number, &index);

  return section->mazes->pdata[index];
}

MwBookSection *
mw_book_add_section (MwBook *book, const char *heading, int per_page)
{
  MwBookSection *section = g_new (MwBookSection, 1);

  *section = (MwBookSection){ g_strdup (heading), per_page,
                              g_ptr_array_new_with_free_func (mw_book_maze_unref) };
  g_ptr_array_add (book->sections, section);
  return section;
}

void
mw_book_add_sections_of (MwBook *book, const MwBook *other)
{
  g_ptr_array_extend (book->sections, other->sections, copy_section, NULL);
}

void
mw_book_set_maze (MwBook *book, int number, MwBookMaze *maze)
{
  guint index;
  const MwBookSection *section = mw_book_find_section (book, number, &index);

  mw_book_maze_unref (section->mazes->pdata[index]);
  section->mazes->pdata[index] = maze;
}

void
mw_book_set_title (MwBook *book, int number, const char *title)
{
  MwBookMaze entry = *mw_book_get_maze (book, number);

  entry.maze = mw_map_copy (entry.maze);
  entry.title = g_strdup (title);
  mw_book_set_maze (book, number, g_atomic_rc_box_dup (sizeof entry, &entry));
}

void
mw_book_remove_maze (MwBook *book, int number)
{
  guint index;
  MwBookSection *section = mw_book_find_section (book, number, &index);

  g_ptr_array_remove_index (section->mazes, index);
  if (section->mazes->len == 0)
    g_ptr_array_remove (book->sections, section);
}

int
mw_book_move_maze (MwBook *book, int number, int target, gboolean is_after)
{
  guint index;
  const MwBookSection *section = mw_book_find_section (book, target, &index);

  if (number == target)
    return number;

  g_ptr_array_insert (section->mazes, (int) index + is_after,
                      mw_book_maze_ref (mw_book_get_maze (book, number)));
  /* Whichever of the two places comes first shifts the other by one. */
  mw_book_remove_maze (book, number + (target < number));
  return target + is_after - (number < target);
}

void
mw_book_split_section (MwBook *book, int number)
{
  guint index, position;
  MwBookSection *section = mw_book_find_section (book, number, &index);

  if (index == 0)
    return;

  MwBookSection *rest = copy_section (section, NULL);

  *rest->heading = '\0';
  g_ptr_array_remove_range (rest->mazes, 0, index);
  g_ptr_array_set_size (section->mazes, (int) index);
  g_ptr_array_find (book->sections, section, &position);
  g_ptr_array_insert (book->sections, (int) position + 1, rest);
}

static int
compare_efforts (gconstpointer first, gconstpointer second)
{
  const MwBookMaze *a = *(MwBookMaze *const *) first, *b = *(MwBookMaze *const *) second;

  return (a->effort > b->effort) - (a->effort < b->effort);
}

void
mw_book_sort (MwBook *book)
{
  for (guint i = 0; i < book->sections->len; i++)
    g_ptr_array_sort (((MwBookSection *) book->sections->pdata[i])->mazes, compare_efforts);
}
