#include "mw-book-edits.h"

#include "mw-book-making.h"
#include "mw-file.h"

#include <glib/gi18n.h>

typedef struct
{
  MwEdit edit;
  GPtrArray *items;
  int number; /* of the maze to replace, or -1 */
} BookEdit;

static void
clear_items (MwEdit *edit)
{
  g_ptr_array_unref (((BookEdit *) edit)->items);
}

/* No maze is added to a generated section, because generating that again would drop it. */
static MwBookSection *
find_open_section (MwBook *book)
{
  MwBookSection *last =
      book->sections->len > 0 ? book->sections->pdata[book->sections->len - 1] : NULL;

  return last != NULL && last->recipe == NULL ? last : mw_book_add_section (book, "", 1);
}

static gboolean
add_maze (MwBook *book, const MwMap *map, int replaced, MwProgress *progress, GError **error)
{
  const char *title = replaced >= 0 ? mw_book_get_maze (book, replaced)->title : "";
  MwBookMaze *maze = mw_book_maze_new (map, title, progress, error);

  if (maze == NULL)
    return FALSE;

  if (replaced >= 0)
    mw_book_set_maze (book, replaced, maze);
  else
    g_ptr_array_add (find_open_section (book)->mazes, maze);
  return TRUE;
}

static gboolean
add_map (MwBook *book, const MwMap *map, int replaced, MwProgress *progress, GError **error)
{
  if (map->kind == MW_KIND_BOOK && replaced < 0)
    mw_book_add_sections_of (book, mw_map_get_book (map));
  else if (!add_maze (book, map, replaced, progress, error))
    return FALSE;

  /* Adding an empty book to an empty one is no error. */
  return mw_book_check_count (MAX (mw_book_count_mazes (book), 1), error);
}

static gboolean
add_file (MwBook *book, GFile *file, int replaced, MwProgress *progress, GError **error)
{
  g_autofree char *name = g_file_get_basename (file), *shown = mw_file_get_display_name (file);
  g_autoptr (GBytes) bytes = mw_file_read (file, progress, error);
  g_autoptr (MwSourceFile) source =
      bytes != NULL ? mw_source_file_read (bytes, name, progress, error) : NULL;

  if (source != NULL && add_map (book, source->map, replaced, progress, error))
    return TRUE;

  MwLocation place = mw_error_get_location (*error);

  if (place.line > 0)
    g_prefix_error (error, "%s:%d:%d: ", shown, place.line, place.column);
  else
    g_prefix_error (error, "%s: ", shown);
  return FALSE;
}

static gboolean
add_files (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  const BookEdit *self = (BookEdit *) edit;
  MwBook *book = mw_map_edit_book (map);

  for (guint i = 0; i < self->items->len; i++)
    if (!add_file (book, self->items->pdata[i], i == 0 ? self->number : -1, progress, error))
      return FALSE;

  return TRUE;
}

static gboolean
add_mazes (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  const BookEdit *self = (BookEdit *) edit;
  MwBook *book = mw_map_edit_book (map);

  for (guint i = 0; i < self->items->len; i++)
    if (!add_map (book, self->items->pdata[i], -1, progress, error))
      return FALSE;

  return TRUE;
}

static gboolean
replace_maze (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  return mw_book_replace_maze (mw_map_edit_book (map), ((BookEdit *) edit)->number, 1,
                               mw_seed_new (), progress, error);
}

MwEdit *
mw_edit_new_add_files (GPtrArray *files, int replaced)
{
  const BookEdit self = { { replaced >= 0 ? _ ("Replace a Maze") : _ ("Add Mazes"), MW_SLOW_EDIT,
                            add_files, clear_items },
                          g_ptr_array_ref (files),
                          replaced };

  return MW_EDIT_NEW (self);
}

MwEdit *
mw_edit_new_add_mazes (GPtrArray *mazes)
{
  const BookEdit self = { { _ ("Add Mazes"), MW_SLOW_EDIT, add_mazes, clear_items },
                          g_ptr_array_ref (mazes),
                          -1 };

  return MW_EDIT_NEW (self);
}

MwEdit *
mw_edit_new_replace_maze (int number)
{
  const BookEdit self = { { _ ("Replace a Maze"), MW_SLOW_EDIT, replace_maze }, .number = number };

  return MW_EDIT_NEW (self);
}
