/* What the canvas shows, in three layers: the map; the marks, such as the selection; and the tool.
 * A move of the pointer renews only the last, and GTK then repaints only where that is. */

#include "mw-canvas-private.h"

#include "mw-drawing.h"
#include "mw-widgets.h"

#include <math.h>

typedef void (*Draw) (MwCanvas *self, const MwOverlay *overlay);

static MwStyle
get_style (MwCanvas *self)
{
  const MwFindings *findings = mw_analysis_get_findings (mw_session_get_analysis (self->session));
  MwStyle style = mw_style_for_theme ();

  style.grid = self->grid;
  style.letters = self->letters;
  style.overlays = self->editable ? self->overlays : 0;
  style.solution = findings != NULL ? findings->solution : NULL;
  style.route = findings != NULL ? findings->route : NULL;
  style.threats = self->threats;
  style.floors = mw_toolbox_get_floors (self->toolbox);
  return style;
}

static void
draw_marks (MwCanvas *self, const MwOverlay *overlay)
{
  g_signal_emit_by_name (self, "draw-overlay", overlay);
  if (self->editable)
    mw_toolbox_draw_marks (self->toolbox, overlay);
}

static void
draw_tool (MwCanvas *self, const MwOverlay *overlay)
{
  MwVector hover;
  MwRect frame;
  gboolean aims =
      mw_canvas_get_hover (self, &hover) && !self->space_held && !self->panning && !self->resizing;

  mw_toolbox_draw_tool (self->toolbox, overlay, aims ? &hover : NULL);
  if (mw_canvas_get_resize_frame (self, &frame))
    mw_overlay_show_frame (overlay, mw_toolbox_get_map (self->toolbox), frame);
}

/* A node no larger than what @draw draws, which it is first asked for. NULL if that is nothing. */
static GskRenderNode *
new_layer (MwCanvas *self, Draw draw, MwOverlay overlay)
{
  cairo_rectangle_t ink = { 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                            gtk_widget_get_height (GTK_WIDGET (self)) };
  g_autoptr (cairo_surface_t) trial =
      cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &ink);
  g_autoptr (cairo_t) trial_cr = cairo_create (trial);

  overlay.cr = trial_cr;
  draw (self, &overlay);
  cairo_recording_surface_ink_extents (trial, &ink.x, &ink.y, &ink.width, &ink.height);
  if (ink.width <= 0 || ink.height <= 0)
    return NULL;

  GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (
      floor (ink.x) - 1, floor (ink.y) - 1, ceil (ink.width) + 3, ceil (ink.height) + 3));
  g_autoptr (cairo_t) cr = gsk_cairo_node_get_draw_context (node);

  overlay.cr = cr;
  draw (self, &overlay);
  return node;
}

void
mw_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwCanvas *self = MW_CANVAS (widget);
  MwStyle style = get_style (self);
  MwViewport view = self->view;
  gboolean is_selecting = mw_toolbox_get_shown_selection (self->toolbox)
                          != mw_selection_get (mw_session_get_selection (self->session));

  if (self->textures == NULL)
    {
      self->textures = mw_map_textures_new (widget);
      self->cache = mw_paint_cache_new ();
    }

  const MwOverlay overlay = { NULL, &view, &style, self->cache };

  mw_widget_align_view (self, &view);
  mw_map_textures_snapshot (self->textures, snapshot, mw_toolbox_get_map (self->toolbox), &view,
                            &style);

  if (self->marks == NULL || self->was_selecting || is_selecting)
    {
      g_clear_pointer (&self->marks, gsk_render_node_unref);
      self->marks = new_layer (self, draw_marks, overlay);
    }
  self->was_selecting = is_selecting;
  if (self->marks != NULL)
    gtk_snapshot_append_node (snapshot, self->marks);

  if (self->editable && !self->resizing)
    mw_canvas_snapshot_grips (self, snapshot, style.ink);

  g_autoptr (GskRenderNode) tool = self->editable ? new_layer (self, draw_tool, overlay) : NULL;

  if (tool != NULL)
    gtk_snapshot_append_node (snapshot, tool);
}

void
mw_canvas_redraw_marks (MwCanvas *self)
{
  g_clear_pointer (&self->marks, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mw_canvas_redraw_cells (MwCanvas *self, const MwRect *cells)
{
  if (self->textures != NULL)
    mw_map_textures_touch (self->textures, cells);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mw_canvas_redraw_map (MwCanvas *self)
{
  mw_canvas_redraw_cells (self, NULL);
}

void
mw_canvas_drop_layers (MwCanvas *self)
{
  g_clear_pointer (&self->textures, mw_map_textures_free);
  g_clear_pointer (&self->cache, mw_paint_cache_free);
  mw_canvas_redraw_marks (self);
}
