#include "mw-preview.h"

#include "mw-overlay.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwPreview
{
  GtkWidget parent_instance;

  MwMap *map;
  MwRect frame, highlight;
  MwPaintCache *cache;
};

G_DEFINE_FINAL_TYPE (MwPreview, mw_preview, GTK_TYPE_WIDGET)

static void
mw_preview_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwPreview *self = MW_PREVIEW (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);

  if (self->map == NULL)
    return;

  g_autoptr (cairo_t) cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  MwViewport view = mw_viewport_fit (mw_rect_union (mw_map_bounds (self->map), self->frame), width,
                                     height, MAX (8, MIN (width, height) / 24), 40);
  MwStyle style = mw_style_for_theme ();

  mw_paint_cache_set_scale (self->cache, gtk_widget_get_scale_factor (widget));
  mw_paint_map (cr, self->map, &view, &style, self->cache);
  if (!mw_rect_is_empty (self->highlight))
    {
      mw_overlay_add_cells (&(MwOverlay){ cr, &view }, self->highlight);
      mw_cairo_fill (cr, MW_ACCENT, 0.2);
    }
  if (!mw_rect_is_empty (self->frame))
    mw_overlay_show_frame (&(MwOverlay){ cr, &view, &style }, self->map, self->frame);
}

static void
mw_preview_finalize (GObject *object)
{
  MwPreview *self = MW_PREVIEW (object);

  g_clear_pointer (&self->map, mw_map_free);
  mw_paint_cache_free (self->cache);

  G_OBJECT_CLASS (mw_preview_parent_class)->finalize (object);
}

static void
mw_preview_class_init (MwPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_preview_finalize;
  widget_class->snapshot = mw_preview_snapshot;
  gtk_widget_class_set_css_name (widget_class, "preview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mw_preview_init (MwPreview *self)
{
  self->cache = mw_paint_cache_new ();
  mw_widget_set_accessible_name (self, _ ("Preview"));
  mw_widget_redraw_with_theme (self);
}

void
mw_preview_set_map (MwPreview *self, MwMap *map)
{
  g_clear_pointer (&self->map, mw_map_free);
  self->map = map;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const MwMap *
mw_preview_get_map (MwPreview *self)
{
  return self->map;
}

void
mw_preview_set_frame (MwPreview *self, MwRect frame)
{
  self->frame = frame;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mw_preview_set_highlight (MwPreview *self, MwRect cells)
{
  self->highlight = cells;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
