/* Arranges a book on its pages. Each maze is fitted into its slot by itself. */

#pragma once

#include "mw-book.h"
#include "mw-printed-maze.h"

/* A maze with narrower passages than this is not printed. */
#define MW_MIN_PUZZLE_PASSAGE (1.5 * MW_MILLIMETRE)
#define MW_BOOK_TEXT_SIZE 11
#define MW_BOOK_LINE_HEIGHT 20

typedef enum
{
  MW_BOOK_PAGE_BLANK,
  MW_BOOK_PAGE_TITLE,
  MW_BOOK_PAGE_PUZZLES,
  MW_BOOK_PAGE_ANSWERS
} MwBookPageType;

typedef struct
{
  int number;
  const MwBookMaze *maze;
  MwBox box; /* includes the caption */
  MwPrintedMaze placement;
} MwBookSlot;

typedef struct
{
  MwBookPageType type;
  const char *title, *heading; /* at the top; either may be empty */
  int count;
  MwBookSlot slots[MW_MAX_PER_PAGE];
} MwBookPage;

typedef struct
{
  MwPages pages;
  MwMap *map; /* holds the book */
  MwLook *look;
  GArray *list; /* of MwBookPage */
} MwBookPages;

/* mw_pages_lay_out() refuses a book that has errors. */
MwPages *mw_book_pages_new (const MwMap *book);
/* Returns pages that are laid out whatever errors they have. That takes a few milliseconds. */
MwBookPages *mw_book_pages_new_unchecked (const MwMap *book);

static inline const MwBookPage *
mw_book_pages_get (const MwBookPages *pages, int index)
{
  return &g_array_index (pages->list, MwBookPage, index);
}

/* Returns the slot of the puzzle of maze @number, or NULL, and sets @index to that of its page. */
const MwBookSlot *mw_book_pages_find (const MwBookPages *pages, int number, int *index);
/* Returns whether page @index exists in both, and looks the same. */
gboolean mw_book_pages_agree (const MwBookPages *a, const MwBookPages *b, int index);

static inline void
mw_book_pages_unref (MwBookPages *pages)
{
  mw_pages_unref (pages);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwBookPages, mw_book_pages_unref)
