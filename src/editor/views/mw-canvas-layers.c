#include "mw-canvas-layers.h"

#include "mw-drawing.h"

#include <math.h>

typedef void (*DrawFunc) (MwCanvasLayers *self, const MwOverlay *overlay);

static MwStyle
get_style (MwCanvasLayers *self)
{
  const MwAnalysisResult *analysis_result =
      mw_analysis_get_result (mw_session_get_analysis (self->input->session));
  MwStyle style = mw_style_for_theme ();

  style.grid = self->grid;
  style.letters = self->letters;
  style.overlays = self->input->is_editable ? self->overlays : 0;
  style.solution = analysis_result != NULL ? analysis_result->solution : NULL;
  style.route = analysis_result != NULL ? analysis_result->route : NULL;
  style.floors = mw_toolbox_get_floors (self->input->toolbox);
  return style;
}

static void
draw_marks (MwCanvasLayers *self, const MwOverlay *overlay)
{
  self->draw_overlay (self->widget, overlay);
  if (self->input->is_editable)
    mw_toolbox_draw_selection_and_axes (self->input->toolbox, overlay);
}

static void
draw_tool (MwCanvasLayers *self, const MwOverlay *overlay)
{
  const MwCanvasInput *input = self->input;
  MwVector position = mw_canvas_input_get_position (input);
  gboolean is_aiming = input->is_hovering && !input->is_space_held && !input->is_panning
                       && !input->grips.is_resizing;
  MwRect bounds;

  mw_toolbox_draw_tool (input->toolbox, overlay, is_aiming ? &position : NULL);
  if (mw_canvas_grips_get_resize_bounds (&input->grips, input->pointer, &bounds))
    mw_overlay_show_bounds (overlay, mw_toolbox_get_map (input->toolbox), bounds);
}

/* Returns a node that is no larger than what @draw draws, or NULL if it draws nothing. @draw runs
 * twice, first on a recording surface that measures it. */
static GskRenderNode *
new_layer (MwCanvasLayers *self, DrawFunc draw, MwOverlay overlay)
{
  cairo_rectangle_t extents = { 0, 0, gtk_widget_get_width (self->widget),
                                gtk_widget_get_height (self->widget) };
  g_autoptr (cairo_surface_t) recording =
      cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &extents);
  g_autoptr (cairo_t) recording_cr = cairo_create (recording);

  overlay.cr = recording_cr;
  draw (self, &overlay);
  cairo_recording_surface_ink_extents (recording, &extents.x, &extents.y, &extents.width,
                                       &extents.height);
  if (extents.width <= 0 || extents.height <= 0)
    return NULL;

  GskRenderNode *node = gsk_cairo_node_new (
      &GRAPHENE_RECT_INIT (floor (extents.x) - 1, floor (extents.y) - 1, ceil (extents.width) + 3,
                           ceil (extents.height) + 3));
  g_autoptr (cairo_t) cr = gsk_cairo_node_get_draw_context (node);

  overlay.cr = cr;
  draw (self, &overlay);
  return node;
}

void
mw_canvas_layers_snapshot (MwCanvasLayers *self, GtkSnapshot *snapshot)
{
  const MwCanvasInput *input = self->input;
  MwStyle style = get_style (self);
  MwViewport view = *mw_camera_get_view (input->camera);
  gboolean is_selecting = mw_toolbox_get_shown_selection (input->toolbox)
                          != mw_selection_get (mw_session_get_selection (input->session));

  if (self->textures == NULL)
    {
      self->textures = mw_map_textures_new (self->widget);
      self->cache = mw_paint_cache_new ();
    }

  const MwOverlay overlay = { NULL,
                              &view,
                              &style,
                              self->cache,
                              MW_VECTOR (gtk_widget_get_width (self->widget),
                                         gtk_widget_get_height (self->widget)),
                              mw_toolbox_get_map (input->toolbox) };

  mw_widget_align_view (self->widget, &view);
  mw_map_textures_snapshot (self->textures, snapshot, mw_toolbox_get_map (input->toolbox), &view,
                            &style,
                            input->is_editable ? mw_session_get_underlay (input->session) : NULL);

  /* A selection that is being dragged changes without a signal. */
  if (self->marks == NULL || self->was_selecting || is_selecting)
    {
      g_clear_pointer (&self->marks, gsk_render_node_unref);
      self->marks = new_layer (self, draw_marks, overlay);
    }
  self->was_selecting = is_selecting;
  if (self->marks != NULL)
    gtk_snapshot_append_node (snapshot, self->marks);

  if (input->is_editable && !input->grips.is_resizing)
    mw_canvas_grips_snapshot (&input->grips, snapshot, style.ink);

  g_autoptr (GskRenderNode) tool = input->is_editable ? new_layer (self, draw_tool, overlay) : NULL;

  if (tool != NULL)
    gtk_snapshot_append_node (snapshot, tool);
}

void
mw_canvas_layers_invalidate_marks (MwCanvasLayers *self)
{
  g_clear_pointer (&self->marks, gsk_render_node_unref);
  gtk_widget_queue_draw (self->widget);
}

void
mw_canvas_layers_invalidate_cells (MwCanvasLayers *self, const MwRect *cells)
{
  if (self->textures != NULL)
    mw_map_textures_invalidate (self->textures, cells);
  gtk_widget_queue_draw (self->widget);
}

void
mw_canvas_layers_clear (MwCanvasLayers *self)
{
  g_clear_pointer (&self->textures, mw_map_textures_free);
  g_clear_pointer (&self->cache, mw_paint_cache_free);
  mw_canvas_layers_invalidate_marks (self);
}
