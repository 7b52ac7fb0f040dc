#include "mw-pages.h"

#include <math.h>

/* More cells than this would take the printer minutes as paths. */
#define MAX_PRINTED_AS_PATHS (512 * 512)

typedef struct
{
  MwFigure *figure;
  cairo_surface_t *pixels; /* printed in its place, or NULL */
} Page;

struct _MwPages
{
  GArray *list;
};

static void
page_clear (gpointer data)
{
  Page *page = data;

  mw_figure_free (page->figure);
  g_clear_pointer (&page->pixels, cairo_surface_destroy);
}

MwPages *
mw_pages_new (void)
{
  MwPages *pages = g_new (MwPages, 1);

  pages->list = g_array_new (FALSE, FALSE, sizeof (Page));
  g_array_set_clear_func (pages->list, page_clear);
  return pages;
}

void
mw_pages_free (MwPages *pages)
{
  g_array_unref (pages->list);
  g_free (pages);
}

void
mw_pages_add (MwPages *pages, MwFigure *figure)
{
  g_array_append_vals (pages->list, &(Page){ figure }, 1);
}

int
mw_pages_count (const MwPages *pages)
{
  return (int) pages->list->len;
}

gboolean
mw_pages_prepare_for_printer (MwPages *pages, MwProgress *progress, GError **error)
{
  for (guint i = 0; i < pages->list->len; i++)
    {
      Page *page = &g_array_index (pages->list, Page, i);

      if (!mw_progress_report (progress, i, pages->list->len, error))
        return FALSE;
      if (mw_map_area (mw_figure_get_map (page->figure)) > MAX_PRINTED_AS_PATHS)
        page->pixels = mw_figure_make_thumbnail (page->figure, MW_MAX_MAZE_SIDE);
    }

  return TRUE;
}

void
mw_pages_paint (const MwPages *pages, int number, cairo_t *cr, double width, double height)
{
  const Page *page = &g_array_index (pages->list, Page, number);
  MwPoint size = mw_figure_get_size (page->figure);

  if (page->pixels != NULL)
    size = MW_POINT (cairo_image_surface_get_width (page->pixels),
                     cairo_image_surface_get_height (page->pixels));

  double scale = fmin (width / size.x, height / size.y);

  mw_cairo_enter_square (
      cr, MW_VECTOR ((width - scale * size.x) / 2, (height - scale * size.y) / 2), scale);
  if (page->pixels != NULL)
    {
      cairo_set_source_surface (cr, page->pixels, 0, 0);
      cairo_paint (cr);
    }
  else
    mw_figure_paint (page->figure, cr, NULL);
  cairo_restore (cr);
}
