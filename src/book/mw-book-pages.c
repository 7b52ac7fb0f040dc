#include "mw-book-pages.h"

#include "mw-book-painter.h"
#include "mw-error.h"

#include <glib/gi18n.h>

/* Puzzles are drawn in, so their cells must be larger than those of the answers. */
#define MIN_ANSWER_PASSAGE MW_MILLIMETRE
#define MAX_CELL (20 * MW_MILLIMETRE)
#define GAP (5 * MW_MILLIMETRE)
/* A wide maze takes a whole row of slots, and a page gets more columns, only if that makes the
 * cells so many times larger. */
#define ROW_GAIN 1.8
#define COLUMN_GAIN 1.12

/* A part is a run of mazes whose pages look alike: a section, or the answers. */
typedef struct
{
  MwBookPage blank; /* a page of the part without its mazes */
  int first, count, per_page;
  int columns;
  MwBox area; /* for the mazes; its x follows the gutter of the page being filled */
} Part;

static const MwBook *
get_book (const MwBookPages *self)
{
  return mw_map_get_book (self->map);
}

/* @places are the columns and rows of the page that the maze takes. */
static MwBookSlot
fill_slot (const MwBookPages *self, const Part *part, int number, MwRect places)
{
  const MwOptions *options = self->pages.options;
  const MwBookMaze *maze = mw_book_get_maze (get_book (self), number);
  double width = (part->area.width + GAP) / part->columns;
  double height = (part->area.height + GAP) * part->columns / part->per_page;
  MwBox box = { part->area.x + places.x * width, part->area.y + places.y * height,
                places.width * width - GAP, places.height * height - GAP };
  gboolean has_caption = mw_options_get_flag (options, "numbers")
                         || mw_options_get_flag (options, "stars") || *maze->title != '\0';
  double caption = has_caption ? MW_BOOK_LINE_HEIGHT : 0;
  double wall = mw_options_get_length (options, "wall-mm", 0);
  MwBox room = { box.x, box.y + caption, box.width, box.height - caption };

  /* A width that was chosen for the puzzles would choke their small answers. */
  if (part->blank.type == MW_BOOK_PAGE_ANSWERS && mw_options_is (options, "answers", "small"))
    wall = 0;

  return (MwBookSlot){ number, maze, box,
                       mw_place_maze (maze->maze, self->look, wall, room, MAX_CELL) };
}

/* The columns suit most of the mazes, so that an odd one does not shrink the others. */
static void
choose_columns (const MwBookPages *self, Part *part)
{
  double best = -G_MAXDOUBLE;
  Part trial = *part;

  for (trial.columns = 1; trial.columns <= part->per_page; trial.columns++)
    {
      double score = 0;

      if (part->per_page % trial.columns != 0)
        continue;

      for (int i = 0; i < part->count && part->per_page > 1; i++)
        score += log (fill_slot (self, &trial, part->first + i, MW_RECT (0, 0, 1, 1)).placement.cell
                      + 0.01);
      if (score > best + part->count * log (COLUMN_GAIN))
        {
          best = score;
          part->columns = trial.columns;
        }
    }
}

/* Returns how many columns and rows maze @number takes. */
static MwPoint
choose_span (const MwBookPages *self, const Part *part, int number)
{
  double alone = fill_slot (self, part, number, MW_RECT (0, 0, 1, 1)).placement.passage;
  double in_row =
      fill_slot (self, part, number, MW_RECT (0, 0, part->columns, 1)).placement.passage;
  MwVector extent = mw_map_get_extent (mw_book_get_maze (get_book (self), number)->maze);
  gboolean is_answer = part->blank.type == MW_BOOK_PAGE_ANSWERS;
  gboolean is_wide = extent.x > 1.5 * extent.y && in_row > ROW_GAIN * alone;

  if (is_answer && in_row < MIN_ANSWER_PASSAGE)
    return MW_POINT (part->columns, part->per_page / part->columns);

  return MW_POINT (is_wide || (is_answer && alone < MIN_ANSWER_PASSAGE) ? part->columns : 1, 1);
}

static void
add_part (MwBookPages *self, Part part)
{
  /* The next free place starts below the last row, so that the first maze begins a page. */
  MwPoint next = { 0, part.per_page };

  part.columns = 1;
  part.area = mw_book_paint_frame (self, &part.blank, 0, NULL);
  choose_columns (self, &part);

  for (int number = part.first; number < part.first + part.count; number++)
    {
      MwPoint span = choose_span (self, &part, number);

      if (next.x + span.x > part.columns)
        next = MW_POINT (0, next.y + 1);
      if (next.y + span.y > part.per_page / part.columns)
        {
          part.area.x = mw_pages_get_area (&self->pages, (int) self->list->len).x;
          g_array_append_val (self->list, part.blank);
          next = MW_POINT (0, 0);
        }

      MwBookPage *page = &g_array_index (self->list, MwBookPage, self->list->len - 1);

      page->slots[page->count++] =
          fill_slot (self, &part, number, MW_RECT (next.x, next.y, span.x, span.y));
      next = MW_POINT (next.x + span.x, next.y + span.y - 1);
    }
}

/* @page is for the puzzles or for the answers at full size. */
static void
add_sections (MwBookPages *self, MwBookPage page)
{
  const GPtrArray *sections = get_book (self)->sections;

  for (guint i = 0, first = 0; i < sections->len; i++)
    {
      const MwBookSection *section = sections->pdata[i];

      page.heading = section->heading;
      add_part (self, (Part){ page, (int) first, (int) section->mazes->len, section->per_page });
      first += section->mazes->len;
    }
}

static void
arrange (MwBookPages *self)
{
  const MwOptions *options = self->pages.options;
  gboolean has_title_page = mw_options_get_flag (options, "title-page");
  const MwBookPage answers = { MW_BOOK_PAGE_ANSWERS,
                               mw_options_get_text (options, "answers-heading"), "" };
  int count = mw_book_count_mazes (get_book (self));

  if (has_title_page)
    g_array_append_vals (self->list, &(MwBookPage){ MW_BOOK_PAGE_TITLE, "", "" }, 1);
  add_sections (self,
                (MwBookPage){ MW_BOOK_PAGE_PUZZLES, has_title_page ? "" : self->pages.title });

  if (mw_options_is (options, "answers", "small") && count > 1)
    add_part (self, (Part){ answers, 0, count, MW_MAX_PER_PAGE });
  else if (!mw_options_is (options, "answers", "none"))
    add_sections (self, answers);

  while (self->list->len == 0
         || (mw_options_get_flag (options, "even-pages") && self->list->len % 2 == 1))
    g_array_append_vals (self->list, &(MwBookPage){ MW_BOOK_PAGE_BLANK, "", "" }, 1);
}

static gboolean
check_puzzle (const MwBookPages *self, const MwBookSlot *slot, GError **error)
{
  g_autofree char *name = g_strdup_printf (_ ("maze %d"), slot->number + 1);

  if (!slot->maze->has_solution && !mw_options_is (self->pages.options, "answers", "none"))
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("There is no answer for %s: it has no way from a start to an end"), name);

  return mw_pages_check_cell (&self->pages, name, slot->placement.passage, MW_MIN_PUZZLE_PASSAGE,
                              error);
}

static gboolean
lay_out (MwPages *pages, MwProgress *progress, GError **error)
{
  MwBookPages *self = (MwBookPages *) pages;

  if (!mw_book_check_count (mw_book_count_mazes (get_book (self)), error))
    return FALSE;
  if (self->look->style.ink == MW_TRANSPARENT)
    return mw_options_fail (pages->options, "wall-color", error, _ ("Walls cannot be transparent"));

  g_array_set_size (self->list, 0);
  arrange (self);
  for (guint i = 0; i < self->list->len; i++)
    {
      const MwBookPage *page = mw_book_pages_get (self, (int) i);

      for (int k = 0; k < page->count && page->type == MW_BOOK_PAGE_PUZZLES; k++)
        if (!check_puzzle (self, &page->slots[k], error))
          return FALSE;
    }

  pages->count = (int) self->list->len;
  return TRUE;
}

static void
clear (MwPages *pages)
{
  MwBookPages *self = (MwBookPages *) pages;

  mw_map_free (self->map);
  mw_look_free (self->look);
  g_array_unref (self->list);
}

MwPages *
mw_book_pages_new (const MwMap *book)
{
  static const MwPagesKind kind = { sizeof (MwBookPages), lay_out, mw_book_paint_page, clear };
  MwBookPages *self = mw_pages_new (&kind, mw_map_get_book (book)->options);

  self->map = mw_map_copy (book);
  self->look = mw_look_new (self->pages.options, MW_MARKS_ARROWS);
  self->list = g_array_new (FALSE, FALSE, sizeof (MwBookPage));
  return &self->pages;
}

MwBookPages *
mw_book_pages_new_unchecked (const MwMap *book)
{
  MwBookPages *self = (MwBookPages *) mw_book_pages_new (book);

  arrange (self);
  self->pages.count = (int) self->list->len;
  return self;
}

const MwBookSlot *
mw_book_pages_find (const MwBookPages *pages, int number, int *index)
{
  for (*index = 0; *index < pages->pages.count; (*index)++)
    {
      const MwBookPage *page = mw_book_pages_get (pages, *index);

      for (int i = 0; i < page->count; i++)
        if (page->slots[i].number == number)
          return &page->slots[i];
    }

  return NULL;
}

gboolean
mw_book_pages_agree (const MwBookPages *a, const MwBookPages *b, int index)
{
  if (index >= MIN (a->pages.count, b->pages.count)
      || !mw_options_equal (a->pages.options, b->pages.options))
    return FALSE;

  const MwBookPage *first = mw_book_pages_get (a, index), *second = mw_book_pages_get (b, index);
  /* The title page shows the first maze. */
  gboolean agree = first->type == second->type && first->type != MW_BOOK_PAGE_TITLE
                   && first->count == second->count
                   && g_str_equal (first->heading, second->heading);

  for (int i = 0; i < first->count && agree; i++)
    agree =
        first->slots[i].number == second->slots[i].number
        && first->slots[i].maze == second->slots[i].maze
        && first->slots[i].placement.cell == second->slots[i].placement.cell
        && mw_vector_distance (first->slots[i].placement.origin, second->slots[i].placement.origin)
               == 0;

  return agree;
}
