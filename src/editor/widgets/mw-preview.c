#include "mw-preview.h"

#include "mw-drawing.h"
#include "mw-overlay.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwPreview
{
  GtkWidget parent_instance;

  const MwMap *map;
  MwMap *own_map;
  const MwAnalysisResult *result;
  MwRect new_bounds;
  MwRegion focus;
  MwPaintCache *cache;
};

G_DEFINE_FINAL_TYPE (MwPreview, mw_preview, GTK_TYPE_WIDGET)

static MwRect
get_shown_cells (MwPreview *self)
{
  MwRect all = mw_map_get_footprint (self->map);
  MwRect focus = mw_map_get_footprint_of (self->map, self->focus.bounds);

  return mw_rect_is_empty (focus)
             ? mw_rect_union (all, self->new_bounds)
             : mw_rect_intersect (all,
                                  mw_rect_grow (focus, 3 + MAX (focus.width, focus.height) / 5));
}

static void
mw_preview_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwPreview *self = MW_PREVIEW (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);

  if (self->map == NULL)
    return;

  g_autoptr (cairo_t) cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  MwViewport view =
      mw_viewport_fit (get_shown_cells (self), width, height, MAX (4, MIN (width, height) / 24), 40,
                       mw_widget_get_scale (widget));
  MwStyle style = mw_style_for_theme ();

  if (self->result != NULL)
    {
      style.overlays = MW_OVERLAY_ROUTE | MW_OVERLAY_LEVEL_ROUTE;
      style.solution = self->result->solution;
      style.route = self->result->route;
    }

  mw_widget_align_view (widget, &view);
  mw_paint_map (cr, self->map, &view, &style, self->cache);
  if (!mw_rect_equal (self->focus.bounds, mw_map_bounds (self->map)) || self->focus.mask != NULL)
    mw_overlay_outline_region (&(MwOverlay){ cr, &view, &style, .map = self->map }, &self->focus);
  if (!mw_rect_is_empty (self->new_bounds))
    mw_overlay_show_bounds (&(MwOverlay){ cr, &view, &style }, self->map, self->new_bounds);
}

static void
mw_preview_finalize (GObject *object)
{
  MwPreview *self = MW_PREVIEW (object);

  g_clear_pointer (&self->own_map, mw_map_free);
  mw_region_clear (&self->focus);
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
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  mw_widget_set_accessible_name (self, _ ("Preview"));
  mw_widget_redraw_with_theme (self);
}

void
mw_preview_set_map (MwPreview *self, MwMap *map)
{
  mw_preview_borrow_map (self, map, NULL);
  self->own_map = map;
}

void
mw_preview_borrow_map (MwPreview *self, const MwMap *map, const MwAnalysisResult *result)
{
  g_clear_pointer (&self->own_map, mw_map_free);
  self->map = map;
  self->result = result;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mw_preview_set_new_bounds (MwPreview *self, MwRect bounds)
{
  self->new_bounds = bounds;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mw_preview_set_focus (MwPreview *self, const MwRegion *area)
{
  mw_region_take (&self->focus, mw_region_copy (area));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
