#pragma once

#include "mw-figure.h"

/* Lengths on paper are in points. */
#define MW_MILLIMETRE (72 / 25.4)

/* The values of the option "paper": "picture", which is no paper, and then the real ones. */
extern const MwChoice mw_papers[];

typedef struct
{
  MwVector size;
  double margin;
  double gutter; /* more of it where the pages are bound */
} MwPaper;

typedef struct
{
  double x, y, width, height;
} MwBox;

/* Something to print or to write as PDF. Each kind has this as its first member. Once it is laid
 * out it never changes, so threads can share it. */
typedef struct _MwPages MwPages;

typedef struct
{
  gsize size;
  gboolean (*lay_out) (MwPages *pages, MwProgress *progress, GError **error);
  gboolean (*paint) (const MwPages *pages, int number, cairo_t *cr, MwProgress *progress,
                     GError **error);
  void (*clear) (MwPages *pages);
} MwPagesKind;

struct _MwPages
{
  const MwPagesKind *kind;
  MwOptions *options;
  MwPaper paper;
  const char *title;
  int count;        /* once it is laid out */
  GPtrArray *notes; /* the same */
};

/* For the kinds. Reads the paper and the title from @options. */
gpointer mw_pages_new (const MwPagesKind *kind, const MwOptions *options);
MwPages *mw_pages_ref (MwPages *pages);
void mw_pages_unref (gpointer pages);

/* Long work, unless it is done already. Refuses paper that is too small. */
gboolean mw_pages_lay_out (MwPages *pages, MwProgress *progress, GError **error);
/* Inside the margins of page @number, from 0. */
MwBox mw_pages_get_area (const MwPages *pages, int number);
/* Paints @title at the top of @area, unless @cr is NULL, and takes its room from that. */
void mw_pages_put_title (cairo_t *cr, const char *title, MwBox *area);
/* Refuses cells of @size if that is under @least. @name is the map's. */
gboolean mw_pages_check_cell (const MwPages *pages, const char *name, double size, double least,
                              GError **error);

/* One page at a time, so that memory does not grow. @is_wanted may be NULL for all. */
gboolean mw_pages_write_pdf (const MwPages *pages, const gboolean *is_wanted, GOutputStream *out,
                             MwProgress *progress, GError **error);
GBytes *mw_pages_make_pdf (const MwPages *pages, const gboolean *is_wanted, MwProgress *progress,
                           GError **error);
/* An ARGB image of page @number whose longer side is @side. */
cairo_surface_t *mw_pages_make_image (const MwPages *pages, int number, int side,
                                      MwProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPages, mw_pages_unref)
