#include "mw-page-textures.h"

#include "mw-drawing.h"
#include "mw-job.h"
#include "mw-object.h"

typedef struct
{
  GdkTexture *texture;
  int side; /* 0 if the page has changed since */
} Picture;

struct _MwPageTextures
{
  GObject parent_instance;

  MwBookPages *pages;
  GArray *pictures; /* a Picture for each page */
  int first, last, side;
  MwJob *job;
};

G_DEFINE_FINAL_TYPE (MwPageTextures, mw_page_textures, G_TYPE_OBJECT)

typedef struct
{
  MwBookPages *pages;
  int index, side;
  cairo_surface_t *image;
} Drawing;

static void draw_next (MwPageTextures *self);

static void
picture_clear (gpointer picture)
{
  g_clear_object (&((Picture *) picture)->texture);
  ((Picture *) picture)->side = 0;
}

static Picture *
get_picture (MwPageTextures *self, int index)
{
  return &g_array_index (self->pictures, Picture, index);
}

static void
drawing_clear (gpointer data)
{
  Drawing *drawing = data;

  mw_book_pages_unref (drawing->pages);
  g_clear_pointer (&drawing->image, cairo_surface_destroy);
}

static gboolean
draw (gpointer data, MwProgress *progress, GError **error)
{
  Drawing *drawing = data;

  drawing->image =
      mw_pages_make_image (&drawing->pages->pages, drawing->index, drawing->side, progress, error);
  return drawing->image != NULL;
}

static void
on_drawn (gpointer owner, gpointer data, const GError *error)
{
  MwPageTextures *self = owner;
  Drawing *drawing = data;
  Picture *picture = get_picture (self, drawing->index);

  picture_clear (picture);
  *picture =
      (Picture){ error == NULL ? mw_texture_from_image (g_steal_pointer (&drawing->image)) : NULL,
                 drawing->side };
  draw_next (self);
  g_signal_emit_by_name (self, "changed");
}

/* The pages in sight come first, and then as many after them. */
static void
draw_next (MwPageTextures *self)
{
  int end = MIN (2 * self->last - self->first + 2, (int) self->pictures->len);

  for (int index = self->first; index < end && self->job == NULL && self->side > 0; index++)
    if (get_picture (self, index)->side != self->side)
      {
        Drawing drawing = { (MwBookPages *) mw_pages_ref (&self->pages->pages), index, self->side };

        mw_job_start (self, &(MwJobSpec){ draw, on_drawn, drawing_clear, &drawing, sizeof drawing,
                                          .slot = &self->job });
      }
}

static void
mw_page_textures_finalize (GObject *object)
{
  MwPageTextures *self = MW_PAGE_TEXTURES (object);

  g_clear_pointer (&self->pages, mw_book_pages_unref);
  g_array_unref (self->pictures);

  G_OBJECT_CLASS (mw_page_textures_parent_class)->finalize (object);
}

static void
mw_page_textures_class_init (MwPageTexturesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_page_textures_finalize;
  mw_class_add_signal (klass, "changed", G_TYPE_NONE);
}

static void
mw_page_textures_init (MwPageTextures *self)
{
  self->pictures = g_array_new (FALSE, TRUE, sizeof (Picture));
  g_array_set_clear_func (self->pictures, picture_clear);
}

void
mw_page_textures_set_pages (MwPageTextures *self, MwBookPages *pages)
{
  g_autoptr (MwBookPages) old = self->pages;

  g_clear_pointer (&self->job, mw_job_drop);
  self->pages = (MwBookPages *) mw_pages_ref (&pages->pages);
  g_array_set_size (self->pictures, pages->pages.count);
  for (int index = 0; index < pages->pages.count; index++)
    if (get_picture (self, index)->side > 0 && !mw_book_pages_agree (old, pages, index))
      get_picture (self, index)->side = 0;
}

void
mw_page_textures_request (MwPageTextures *self, int first, int last, int side)
{
  int reach = last - first + 1;

  self->first = first;
  self->last = last;
  self->side = side;
  for (int index = 0; index < (int) self->pictures->len; index++)
    if (index < first - reach || index > last + reach)
      picture_clear (get_picture (self, index));
  draw_next (self);
}

GdkTexture *
mw_page_textures_get (MwPageTextures *self, int index)
{
  return get_picture (self, index)->texture;
}
