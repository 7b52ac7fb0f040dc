#include "mw-book-painter.h"

#include "mw-cairo-text.h"

#define TEXT_SIZE MW_BOOK_TEXT_SIZE
#define NAME_LINE_HEIGHT 36
#define STARS_WIDTH (MW_MAX_STARS * TEXT_SIZE)

static void
paint_name_line (cairo_t *cr, const char *label, MwBox area)
{
  double width = mw_cairo_text (cr, label, TEXT_SIZE, MW_TEXT_PLAIN,
                                MW_VECTOR (area.x, area.y + TEXT_SIZE), area.width / 2)
                     .x;

  mw_cairo_box (cr, area.x + width + 6, area.y + 2 * TEXT_SIZE, area.x + area.width * 0.7,
                area.y + 2 * TEXT_SIZE + MW_MIN_LINE, MW_BLACK, 1);
}

MwBox
mw_book_paint_frame (const MwBookPages *pages, const MwBookPage *page, int index, cairo_t *cr)
{
  const MwOptions *options = pages->pages.options;
  MwBox area = mw_pages_get_area (&pages->pages, index);
  g_autofree char *digits = g_strdup_printf ("%d", index + 1);

  mw_pages_put_title (cr, page->title, &area);
  mw_pages_put_title (cr, page->heading, &area);

  if (mw_options_get_flag (options, "name-line") && page->type == MW_BOOK_PAGE_PUZZLES)
    {
      if (cr != NULL)
        paint_name_line (cr, mw_options_get_text (options, "name-label"), area);
      area.y += NAME_LINE_HEIGHT;
      area.height -= NAME_LINE_HEIGHT;
    }

  if (mw_options_get_flag (options, "page-numbers"))
    {
      area.height -= MW_BOOK_LINE_HEIGHT;
      if (cr != NULL)
        mw_cairo_text (cr, digits, TEXT_SIZE, MW_TEXT_CENTERED,
                       MW_VECTOR (area.x, area.y + area.height + 5), area.width);
    }

  return area;
}

/* The caption is as wide as the maze, unless that is very narrow. */
static void
paint_caption (const MwOptions *options, const MwBookSlot *slot, cairo_t *cr)
{
  double width = CLAMP (slot->placement.cell * mw_map_get_extent (slot->maze->maze).x,
                        fmin (slot->box.width, (*slot->maze->title != '\0' ? 20 : 9) * TEXT_SIZE),
                        slot->box.width);
  MwVector corner = { slot->box.x + (slot->box.width - width) / 2,
                      slot->placement.box.y - MW_BOOK_LINE_HEIGHT };
  gboolean has_stars = mw_options_get_flag (options, "stars");
  g_autofree char *text = mw_options_get_flag (options, "numbers")
                              ? g_strdup_printf ("%d  %s", slot->number + 1, slot->maze->title)
                              : g_strdup (slot->maze->title);

  mw_cairo_color (cr, MW_BLACK, 1);
  mw_cairo_text (cr, g_strchomp (text), TEXT_SIZE + 2, MW_TEXT_BOLD, corner,
                 width - has_stars * STARS_WIDTH);

  for (int i = 0; i < MW_MAX_STARS && has_stars; i++)
    {
      mw_cairo_star (cr, corner.x + width - STARS_WIDTH + (i + 0.5) * TEXT_SIZE, corner.y + 9,
                     0.42 * TEXT_SIZE);
      if (i < mw_effort_to_stars (slot->maze->effort))
        cairo_fill_preserve (cr);
      mw_cairo_stroke (cr, MW_BLACK, 1, MW_MIN_LINE);
    }
}

/* The title page is decorated with the first maze. */
static gboolean
paint_title_page (const MwBookPages *pages, cairo_t *cr, MwProgress *progress, GError **error)
{
  const MwBook *book = mw_map_get_book (pages->map);
  const MwTextStyle style = MW_TEXT_CENTERED | MW_TEXT_TWO_LINES;
  MwBox area = mw_pages_get_area (&pages->pages, 0);
  double size = fmin (area.width, area.height) / 10;
  MwVector corner = { area.x, area.y + area.height / 8 };

  corner.y +=
      mw_cairo_text (cr, pages->pages.title, size, style | MW_TEXT_BOLD, corner, area.width).y
      + size / 2;
  mw_cairo_text (cr, mw_options_get_text (book->options, "subtitle"), size / 2, style, corner,
                 area.width);
  if (mw_book_count_mazes (book) == 0)
    return TRUE;

  const MwMap *maze = mw_book_get_maze (book, 0)->maze;
  MwBox room = { area.x + area.width / 8, area.y + area.height * 0.53, area.width * 0.75,
                 area.height * 0.42 };
  MwPrintedMaze placed = mw_place_maze (maze, pages->look, 0, room, G_MAXDOUBLE);

  return mw_paint_placed_maze (cr, maze, pages->look, &placed, FALSE, progress, error);
}

gboolean
mw_book_paint_page (const MwPages *pages, int index, cairo_t *cr, MwProgress *progress,
                    GError **error)
{
  const MwBookPages *self = (const MwBookPages *) pages;
  const MwBookPage *page = mw_book_pages_get (self, index);

  mw_cairo_color (cr, MW_BLACK, 1);
  if (page->type == MW_BOOK_PAGE_TITLE)
    return paint_title_page (self, cr, progress, error);
  if (page->type != MW_BOOK_PAGE_BLANK)
    mw_book_paint_frame (self, page, index, cr);

  for (const MwBookSlot *slot = page->slots; slot < page->slots + page->count; slot++)
    {
      paint_caption (pages->options, slot, cr);
      if (!mw_paint_placed_maze (cr, slot->maze->maze, self->look, &slot->placement,
                                 page->type == MW_BOOK_PAGE_ANSWERS, progress, error))
        return FALSE;
    }

  return TRUE;
}
