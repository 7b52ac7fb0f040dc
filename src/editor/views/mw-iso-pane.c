#include "mw-iso-pane-private.h"

#include "mw-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* The most cells that are redrawn between two frames. */
#define MAX_PATCH 400

G_DEFINE_FINAL_TYPE (MwIsoPane, mw_iso_pane, ADW_TYPE_BIN)

typedef struct
{
  MwMap *level;
  MwIsoView view;
  MwStyle style;
  MwLevelRoute route; /* only its size and waypoints */
  cairo_surface_t *image;
} Drawing;

static void
drawing_clear (gpointer data)
{
  Drawing *drawing = data;

  mw_map_free (drawing->level);
  g_clear_pointer (&drawing->route.waypoints, g_array_unref);
  g_clear_pointer (&drawing->image, cairo_surface_destroy);
}

static gboolean
draw (gpointer data, MwProgress *progress, GError **error)
{
  Drawing *drawing = data;
  g_autoptr (cairo_t) cr = cairo_create (drawing->image);

  drawing->style.progress = progress;
  drawing->style.route = drawing->route.waypoints != NULL ? &drawing->route : NULL;
  mw_iso_paint (cr, drawing->level, &drawing->view, &drawing->style);
  return TRUE;
}

static void
on_drawn (gpointer owner, gpointer data, const GError *error)
{
  MwIsoPane *self = owner;
  Drawing *drawing = data;

  g_clear_pointer (&self->image, cairo_surface_destroy);
  self->image = g_steal_pointer (&drawing->image);
  self->image_view = drawing->view;
  gtk_widget_queue_draw (self->area);
  if (self->stale)
    mw_iso_pane_redraw (self);
}

/* One image at a time, so that a stream of changes still shows some. */
void
mw_iso_pane_redraw (MwIsoPane *self)
{
  int width = gtk_widget_get_width (self->area), height = gtk_widget_get_height (self->area),
      density = gtk_widget_get_scale_factor (self->area);

  self->stale = TRUE;
  gtk_widget_queue_draw (self->area);
  if (self->job != NULL || self->session == NULL || !gtk_widget_get_mapped (self->area)
      || width <= 0 || height <= 0)
    return;

  const MwMap *level = mw_session_get_map (self->session);
  const MwFindings *findings = mw_analysis_get_findings (mw_session_get_analysis (self->session));
  MwVector size = mw_iso_measure (level, 1);

  if (self->fitted)
    self->view = mw_iso_center (self->view.turns, fmin (fmin (width / size.x, height / size.y), 64),
                                width, height);

  self->view.scenic = TRUE;

  Drawing drawing = { mw_map_copy (level),
                      self->view,
                      { .overlays = self->overlays, .floors = self->floors } };

  if (findings != NULL)
    drawing.route = (MwLevelRoute){ .waypoints = g_array_ref (findings->route->waypoints),
                                    .width = findings->route->width,
                                    .height = findings->route->height };
  drawing.image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * density, height * density);
  cairo_surface_set_device_scale (drawing.image, density, density);

  self->stale = FALSE;
  mw_job_start (self, &(MwJobSpec){ draw, on_drawn, drawing_clear, &drawing, sizeof drawing,
                                    .slot = &self->job });
}

/* A small change is drawn into the image at once. */
static void
on_document_changed (MwIsoPane *self, const MwChange *change)
{
  if (self->image == NULL || self->stale || self->job != NULL || !self->painting
      || change->regridded || (gsize) change->area.width * change->area.height > MAX_PATCH)
    {
      mw_iso_pane_redraw (self);
      return;
    }

  const MwMap *level = mw_session_get_map (self->session);
  MwRect patch = mw_iso_get_extent (level, &self->image_view, change->area);
  g_autoptr (cairo_t) cr = cairo_create (self->image);

  cairo_rectangle (cr, patch.x, patch.y, patch.width, patch.height);
  cairo_clip (cr);
  mw_iso_paint (cr, level, &self->image_view, &(MwStyle){ .floors = self->floors });
  gtk_widget_queue_draw (self->area);
}

/* Until the next image is there, the last one is moved and scaled. */
static void
paint (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MwIsoPane *self = data;

  if (self->image == NULL)
    return;

  mw_cairo_enter_square (cr, self->view.origin, self->view.scale / self->image_view.scale);
  cairo_set_source_surface (cr, self->image, -self->image_view.origin.x,
                            -self->image_view.origin.y);
  cairo_paint (cr);
  cairo_restore (cr);
  mw_iso_pane_draw_tools (self, cr);
}

static void
on_button_clicked (MwIsoPane *self, GObject *button)
{
  int turns = self->view.turns + GPOINTER_TO_INT (g_object_get_data (button, "turns"));

  mw_iso_pane_set_view (self, (MwIsoView){ .turns = turns & 3 });
}

static void
on_floors_changed (MwIsoPane *self)
{
  MwFloors floors = mw_toolbox_get_floors (mw_session_get_toolbox (self->session));
  gboolean differs = memcmp (floors.hidden, self->floors.hidden, sizeof floors.hidden) != 0;

  self->floors = floors;
  if (differs)
    mw_iso_pane_redraw (self);
}

static GtkWidget *
new_buttons (MwIsoPane *self)
{
  static const struct
  {
    const char *icon, *name;
    int turns;
  } buttons[] = {
    { "object-rotate-left-symbolic", N_ ("Turn Left"), 3 },
    { "zoom-fit-best-symbolic", N_ ("Fit the 3D View"), 0 },
    { "object-rotate-right-symbolic", N_ ("Turn Right"), 1 },
  };
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END,
                                 "margin-bottom", 10, "spacing", 4, NULL);

  /* Turn Left belongs on the left in any reading direction. */
  gtk_widget_set_direction (box, GTK_TEXT_DIR_LTR);

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", buttons[i].icon,
                                        "focus-on-click", FALSE, NULL);

      gtk_widget_add_css_class (button, "osd");
      mw_widget_set_name (button, _ (buttons[i].name));
      g_object_set_data (G_OBJECT (button), "turns", GINT_TO_POINTER (buttons[i].turns));
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_button_clicked), self);
      gtk_box_append (GTK_BOX (box), button);
    }

  GtkWidget *fill = g_object_new (GTK_TYPE_BUTTON, "icon-name", "view-fullscreen-symbolic",
                                  "action-name", "win.full-3d", "focus-on-click", FALSE, NULL);

  gtk_widget_add_css_class (fill, "osd");
  mw_widget_set_name (fill, _ ("Fill the Window With the 3D View"));
  gtk_box_append (GTK_BOX (box), fill);

  return box;
}

static void
mw_iso_pane_dispose (GObject *object)
{
  MwIsoPane *self = MW_ISO_PANE (object);

  g_clear_pointer (&self->image, cairo_surface_destroy);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (mw_iso_pane_parent_class)->dispose (object);
}

static void
mw_iso_pane_class_init (MwIsoPaneClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_iso_pane_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "isopane");
  mw_class_add_signal (klass, "view-changed", G_TYPE_NONE);
}

static void
mw_iso_pane_init (MwIsoPane *self)
{
  GtkWidget *overlay = gtk_overlay_new ();

  self->fitted = TRUE;
  self->view.scale = 1;
  self->area = g_object_new (GTK_TYPE_DRAWING_AREA, "width-request", 140, NULL);
  mw_widget_set_accessible_name (self->area, _ ("3D View"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), paint, self, NULL);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), self->area);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), new_buttons (self));
  adw_bin_set_child (ADW_BIN (self), overlay);

  g_signal_connect_swapped (self->area, "resize", G_CALLBACK (mw_iso_pane_redraw), self);
  g_signal_connect_data (self->area, "map", G_CALLBACK (mw_iso_pane_redraw), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  mw_iso_pane_init_input (self);
}

static void
on_findings_changed (MwIsoPane *self)
{
  if (self->overlays & MW_OVERLAY_LEVEL_ROUTE)
    mw_iso_pane_redraw (self);
}

void
mw_iso_pane_attach (MwIsoPane *self, MwSession *session, MwCanvas *canvas)
{
  self->session = g_object_ref (session);
  self->toolbox = mw_session_get_toolbox (session);
  self->canvas = canvas;
  mw_follow (canvas, "hover-changed", gtk_widget_queue_draw, self->area);
  mw_follow (mw_session_get_toolbox (session), "notify::floors", on_floors_changed, self);
  mw_follow (mw_session_get_document (session), "changed", on_document_changed, self);
  mw_follow (mw_session_get_analysis (session), "notify::findings", on_findings_changed, self);
}

void
mw_iso_pane_set_overlays (MwIsoPane *self, MwOverlays overlays)
{
  gboolean matters = ((overlays ^ self->overlays) & MW_OVERLAY_LEVEL_ROUTE) != 0;

  self->overlays = overlays;
  if (matters)
    mw_iso_pane_redraw (self);
}

const MwIsoView *
mw_iso_pane_get_view (MwIsoPane *self)
{
  return &self->view;
}

void
mw_iso_pane_set_view (MwIsoPane *self, MwIsoView view)
{
  self->fitted = view.scale == 0;
  self->view.turns = view.turns;
  if (!self->fitted)
    {
      self->view.scale = view.scale;
      self->view.origin = view.origin;
    }

  mw_iso_pane_redraw (self);
  g_signal_emit_by_name (self, "view-changed");
}

gboolean
mw_iso_pane_is_fitted (MwIsoPane *self)
{
  return self->fitted;
}
