#pragma once

#include "mw-figure.h"

/* Lengths on paper are in points. */
#define MW_MILLIMETRE (72 / 25.4)

/* These are the values of the option "paper". The first, "picture", means no paper at all. */
extern const MwChoice mw_papers[];
/* Returns "a4" or "letter". */
const char *mw_get_local_paper (void);
/* These check the other values of that option, and a length that may be empty. */
gboolean mw_check_paper (const char *text, GError **error);
gboolean mw_check_millimetres (const char *text, GError **error);
/* Returns such a length in points, or else that of @millimetres. */
double mw_options_get_length (const MwOptions *options, const char *name, double millimetres);

typedef struct
{
  MwVector size;
  double margin;
  double gutter; /* an extra margin where the pages are bound */
} MwPaper;

/* This is the base of what can be printed or written as PDF: a sheet and a book each have it as
 * their first member. Once it is laid out it never changes, so threads can share it. */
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
  int count; /* mw_pages_lay_out() sets this and the warnings. */
  GPtrArray *warnings;
};

/* A sheet or a book calls this to allocate itself. It reads the paper and title from @options. */
gpointer mw_pages_new (const MwPagesKind *kind, const MwOptions *options);
MwPages *mw_pages_ref (MwPages *pages);
void mw_pages_unref (gpointer pages);

/* This is slow the first time, and does nothing after that. It refuses paper that is too small. */
gboolean mw_pages_lay_out (MwPages *pages, MwProgress *progress, GError **error);
gboolean mw_pages_have_room (const MwPages *pages);
/* Returns the area inside the margins of page @number, counted from 0. */
MwBox mw_pages_get_area (const MwPages *pages, int number);
/* Paints @title at the top of @area, unless @cr is NULL, and shrinks @area by its height. */
void mw_pages_put_title (cairo_t *cr, const char *title, MwBox *area);
/* Fails if cells of @size are smaller than @least. The message calls the map @name. */
gboolean mw_pages_check_cell (const MwPages *pages, const char *name, double size, double least,
                              GError **error);

/* Writes one page at a time, so that memory does not grow. @is_wanted may be NULL for all. */
gboolean mw_pages_write_pdf (const MwPages *pages, const gboolean *is_wanted, GOutputStream *out,
                             MwProgress *progress, GError **error);
GBytes *mw_pages_make_pdf (const MwPages *pages, const gboolean *is_wanted, MwProgress *progress,
                           GError **error);
/* Returns an ARGB image of page @number whose longer side is @side. */
cairo_surface_t *mw_pages_make_image (const MwPages *pages, int number, int side,
                                      MwProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPages, mw_pages_unref)
