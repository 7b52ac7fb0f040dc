#include "mw-canvas.h"

#include "mw-canvas-layers.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwCanvas
{
  GtkWidget parent_instance;

  MwSession *session;
  MwCamera *camera;
  MwCanvasInput input;
  MwCanvasLayers layers;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (MwCanvas, mw_canvas, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_GRID = 1,
  PROP_LETTERS,
  PROP_HADJUSTMENT,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

static guint hover_changed_signal, draw_overlay_signal;

static const struct
{
  const char *key;
  MwOverlays overlay;
  MwKinds kinds;
} overlay_settings[] = {
  { "show-solution", MW_OVERLAY_ROUTE, MW_ANY_MAZE },
  { "show-cut-off", MW_OVERLAY_CUT_OFF, MW_ANY_MAZE },
  { "show-distances", MW_OVERLAY_HEAT, MW_ANY_MAZE },
  { "show-route", MW_OVERLAY_LEVEL_ROUTE, MW_LEVELS },
};

/* A screen reader speaks each new name of the focused widget, so the name describes the cursor. */
static void
update_accessible_name (MwCanvas *self)
{
  MwToolbox *toolbox = mw_session_get_toolbox (self->session);
  MwPoint cursor = mw_cursor_get_cell (mw_toolbox_get_cursor (toolbox));
  g_autofree char *content =
      mw_toolbox_get_kind_tools (toolbox)->describe (mw_toolbox_get_map (toolbox), cursor);
  g_autofree char *name =
      g_strdup_printf (_ ("Map, column %d, row %d: %s"), cursor.x, cursor.y, content);

  mw_widget_set_accessible_name (self, name);
}

static void
on_hover_changed (gpointer canvas)
{
  gtk_widget_queue_draw (canvas);
  update_accessible_name (canvas);
  g_signal_emit (canvas, hover_changed_signal, 0);
}

static void
emit_draw_overlay (gpointer canvas, const MwOverlay *overlay)
{
  g_signal_emit (canvas, draw_overlay_signal, 0, overlay);
}

static void
redraw_map (MwCanvas *self)
{
  mw_canvas_layers_invalidate_cells (&self->layers, NULL);
}

static void
clear_layers (MwCanvas *self)
{
  mw_canvas_layers_clear (&self->layers);
}

static void
on_camera_moved (MwCanvas *self)
{
  mw_canvas_input_continue_stroke (&self->input);
  on_hover_changed (self);
}

static void
on_document_changed (MwCanvas *self, const MwChange *change)
{
  MwRect squares = mw_map_get_footprint_of (mw_session_get_map (self->session), change->area);

  mw_canvas_layers_invalidate_cells (&self->layers,
                                     change->regridded || change->properties ? NULL : &squares);
  on_hover_changed (self);
}

static void
on_analysis_changed (MwCanvas *self)
{
  if (self->layers.overlays != 0)
    redraw_map (self);
}

static void
on_marks_changed (MwCanvas *self)
{
  mw_canvas_redraw_marks (self);
  on_hover_changed (self);
}

static void
on_editing_changed (MwCanvas *self)
{
  mw_canvas_input_update_pointer_shape (&self->input);
}

static void
update_overlays (MwCanvas *self, const char *unused, GSettings *settings)
{
  MwOverlays overlays = 0;

  for (guint i = 0; i < G_N_ELEMENTS (overlay_settings); i++)
    if (mw_kind_is_in (mw_session_get_map (self->session)->kind, overlay_settings[i].kinds)
        && g_settings_get_boolean (settings, overlay_settings[i].key))
      overlays |= overlay_settings[i].overlay;

  if (self->layers.overlays != overlays)
    redraw_map (self);
  self->layers.overlays = overlays;
}

static void
follow_scale (GtkWidget *widget)
{
  mw_follow (gtk_native_get_surface (gtk_widget_get_native (widget)), "notify::scale",
             gtk_widget_queue_allocate, widget);
  mw_follow (widget, "notify::scale-factor", gtk_widget_queue_allocate, widget);
}

static void
mw_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  mw_canvas_layers_snapshot (&MW_CANVAS (widget)->layers, snapshot);
}

static void
mw_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  mw_camera_allocate (MW_CANVAS (widget)->camera);
}

static void
mw_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MwCanvas *self = MW_CANVAS (object);

  if (id == PROP_GRID || id == PROP_LETTERS)
    g_value_set_boolean (value, id == PROP_GRID ? self->layers.grid : self->layers.letters);
  else if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, mw_camera_get_adjustment (self->camera, id - PROP_HADJUSTMENT));
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
mw_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MwCanvas *self = MW_CANVAS (object);

  if (id == PROP_GRID)
    self->layers.grid = g_value_get_boolean (value);
  else if (id == PROP_LETTERS)
    self->layers.letters = g_value_get_boolean (value);
  else if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    mw_camera_set_adjustment (self->camera, id - PROP_HADJUSTMENT, g_value_get_object (value));

  redraw_map (self);
}

static void
mw_canvas_dispose (GObject *object)
{
  MwCanvas *self = MW_CANVAS (object);

  g_clear_object (&self->camera);
  g_clear_object (&self->session);
  clear_layers (self);

  G_OBJECT_CLASS (mw_canvas_parent_class)->dispose (object);
}

static void
mw_canvas_class_init (MwCanvasClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mw_canvas_get_property;
  object_class->set_property = mw_canvas_set_property;
  object_class->dispose = mw_canvas_dispose;
  widget_class->snapshot = mw_canvas_snapshot;
  widget_class->size_allocate = mw_canvas_size_allocate;

  g_object_class_install_property (object_class, PROP_GRID,
                                   g_param_spec_boolean ("grid", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_LETTERS,
                                   g_param_spec_boolean ("letters", NULL, NULL, FALSE, flags));
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  hover_changed_signal = mw_class_add_signal (klass, "hover-changed", G_TYPE_NONE);
  draw_overlay_signal = mw_class_add_signal (klass, "draw-overlay", G_TYPE_POINTER);

  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mw_canvas_init (MwCanvas *self)
{
  self->camera = g_object_new (MW_TYPE_CAMERA, NULL);
  self->layers = (MwCanvasLayers){ GTK_WIDGET (self), &self->input, emit_draw_overlay };

  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  mw_follow (self->camera, "changed", mw_canvas_redraw_marks, self);
  mw_follow (self->camera, "moved", on_camera_moved, self);
  mw_follow (adw_style_manager_get_default (), "notify", clear_layers, self);
  g_signal_connect (self, "realize", G_CALLBACK (follow_scale), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (clear_layers), NULL);
}

void
mw_canvas_set_session (MwCanvas *self, MwSession *session, GSettings *settings)
{
  MwToolbox *toolbox = mw_session_get_toolbox (session);

  self->session = g_object_ref (session);
  mw_camera_attach (self->camera, GTK_WIDGET (self), session);
  mw_canvas_input_init (&self->input, GTK_WIDGET (self), session, self->camera, on_hover_changed);

  mw_follow (toolbox, "notify", on_marks_changed, self);
  mw_follow (toolbox, "notify::floors", redraw_map, self);
  mw_follow (mw_toolbox_get_cursor (toolbox), "notify", on_hover_changed, self);
  mw_follow (mw_session_get_selection (session), "notify", on_marks_changed, self);
  mw_follow (mw_session_get_document (session), "changed", on_document_changed, self);
  mw_follow (mw_session_get_analysis (session), "notify::result", on_analysis_changed, self);
  mw_follow (mw_session_get_underlay (session), "changed", redraw_map, self);
  mw_follow (session, "notify::editing", on_editing_changed, self);
  mw_follow (settings, "changed", update_overlays, self);
  g_settings_bind (settings, "show-grid", self, "grid", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "show-letters", self, "letters", G_SETTINGS_BIND_GET);
  update_overlays (self, NULL, settings);
  update_accessible_name (self);
}

void
mw_canvas_redraw_marks (MwCanvas *self)
{
  mw_canvas_layers_invalidate_marks (&self->layers);
}

void
mw_canvas_set_editable (MwCanvas *self, gboolean editable)
{
  self->input.is_editable = editable;
  redraw_map (self);
  mw_canvas_redraw_marks (self);
}

MwSession *
mw_canvas_get_session (MwCanvas *self)
{
  return self->input.session;
}

MwCamera *
mw_canvas_get_camera (MwCanvas *self)
{
  return self->camera;
}

const MwViewport *
mw_canvas_get_view (MwCanvas *self)
{
  return mw_camera_get_view (self->camera);
}

void
mw_canvas_zoom_to (MwCanvas *self, double cell)
{
  mw_camera_zoom_to (self->camera, cell, self->input.is_hovering ? &self->input.pointer : NULL);
}

void
mw_canvas_zoom_step (MwCanvas *self, gboolean in)
{
  mw_canvas_zoom_to (self, mw_viewport_step_cell (mw_canvas_get_view (self), in));
}

gboolean
mw_canvas_wants_to_pan (MwCanvas *self)
{
  return self->input.is_space_held;
}

gboolean
mw_canvas_get_resize_bounds (MwCanvas *self, MwRect *bounds)
{
  return mw_canvas_grips_get_resize_bounds (&self->input.grips, self->input.pointer, bounds);
}

gboolean
mw_canvas_get_hover (MwCanvas *self, MwVector *position)
{
  *position = mw_canvas_input_get_position (&self->input);
  return self->input.is_hovering;
}
