#include "mw-dial.h"

#include "mw-drawing.h"
#include "mw-glyphs.h"
#include "mw-overlay.h"
#include "mw-widgets.h"

#include <math.h>

#define SIZE 62
#define STEP (G_PI / 12)

struct _MwDial
{
  GtkWidget parent_instance;

  double intended, actual; /* radians clockwise from up */
};

G_DEFINE_FINAL_TYPE (MwDial, mw_dial, GTK_TYPE_WIDGET)

static guint grabbed_signal, turned_signal;

static void
turn_to (MwDial *self, double heading)
{
  heading = round (heading / STEP) * STEP;
  g_signal_emit (self, turned_signal, 0, &MW_VECTOR (sin (heading), -cos (heading)));
}

static void
on_drag_update (MwDial *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x, y;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  turn_to (self, mw_heading_from_facing (MW_VECTOR (x + dx - SIZE / 2.0, y + dy - SIZE / 2.0)));
}

static void
on_drag_begin (MwDial *self, double x, double y, GtkGestureDrag *drag)
{
  g_signal_emit (self, grabbed_signal, 0);
  on_drag_update (self, 0, 0, drag);
}

static gboolean
on_key_pressed (MwDial *self, guint key)
{
  if (key != GDK_KEY_Left && key != GDK_KEY_Right)
    return GDK_EVENT_PROPAGATE;

  g_signal_emit (self, grabbed_signal, 0);
  turn_to (self, self->intended + (key == GDK_KEY_Right ? STEP : -STEP));
  return GDK_EVENT_STOP;
}

static void
draw_needle (cairo_t *cr, double heading, MwColor color, double alpha)
{
  cairo_save (cr);
  cairo_rotate (cr, heading);
  MW_CAIRO_POLYGON (cr, 0, -0.36, 0.16, 0.2, 0, 0.1, -0.16, 0.2);
  mw_cairo_fill (cr, color, alpha);
  cairo_restore (cr);
}

static void
mw_dial_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwDial *self = MW_DIAL (widget);
  g_autoptr (cairo_t) cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, SIZE, SIZE));
  MwColor ink = mw_style_for_theme ().ink;

  mw_cairo_enter_square (cr, MW_VECTOR (SIZE / 2.0, SIZE / 2.0), SIZE);
  mw_cairo_circle (cr, 0, 0, 0.5);
  mw_cairo_fill (cr, ink, 0.06);

  /* The tinted half holds the directions in which the game can start the player. */
  cairo_arc (cr, 0, 0, 0.5, G_PI_2, 3 * G_PI_2);
  mw_cairo_fill (cr, MW_ACCENT, 0.25);
  for (int tick = 0; tick < 8; tick++)
    mw_cairo_circle (cr, 0.43 * sin (tick * G_PI_4), 0.43 * cos (tick * G_PI_4),
                     tick % 2 ? 0.014 : 0.025);
  mw_cairo_fill (cr, ink, 0.6);

  draw_needle (cr, self->actual, ink, 0.3);
  draw_needle (cr, self->intended, MW_ACCENT, 1);
  cairo_restore (cr);
}

static void
mw_dial_class_init (MwDialClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = mw_dial_snapshot;
  gtk_widget_class_set_css_name (widget_class, "dial");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  grabbed_signal = mw_class_add_signal (klass, "grabbed", G_TYPE_NONE);
  turned_signal = mw_class_add_signal (klass, "turned", G_TYPE_POINTER);
}

static void
mw_dial_init (MwDial *self)
{
  GtkGesture *drag = mw_widget_add_controller (self, gtk_gesture_drag_new ());
  GtkEventController *keys = mw_widget_add_controller (self, gtk_event_controller_key_new ());

  g_object_set (self, "width-request", SIZE, "height-request", SIZE, "focusable", TRUE, "valign",
                GTK_ALIGN_CENTER, NULL);
  mw_widget_redraw_with_theme (self);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
}

void
mw_dial_set_facings (MwDial *self, MwVector intended, MwVector actual)
{
  self->intended = mw_heading_from_facing (intended);
  self->actual = mw_heading_from_facing (actual);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
