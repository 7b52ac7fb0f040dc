#include "mw-play-bar.h"

#include "mw-walk.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* In small cells, a press this many pixels from the ball still takes it. */
#define MIN_GRAB_RADIUS 14

struct _MwPlayBar
{
  AdwBin parent_instance;

  GtkEditable *entry;
  GtkLabel *status;

  MwCanvas *canvas;
  MwDocument *document;
  MwWalk walk;
};

G_DEFINE_FINAL_TYPE (MwPlayBar, mw_play_bar, ADW_TYPE_BIN)

static const MwMap *
get_maze (MwPlayBar *self)
{
  return mw_document_get_map (self->document);
}

static void
update (MwPlayBar *self)
{
  g_autoptr (GError) error = NULL;

  mw_walk_clear (&self->walk);
  mw_walk_init (&self->walk, get_maze (self), mw_maze_get_mark (get_maze (self), MW_START).cell,
                gtk_editable_get_text (self->entry), &error);

  int count = (int) self->walk.count;
  gboolean finished = error == NULL && mw_walk_is_finished (&self->walk, get_maze (self));

  if (error != NULL)
    gtk_label_set_text (self->status, error->message);
  else if (finished)
    mw_label_printf (self->status,
                     ngettext ("✓ Finished in %d move", "✓ Finished in %d moves", count), count);
  else if (self->walk.blocked && mw_walk_has_compass (get_maze (self)))
    mw_label_printf (self->status, _ ("A wall stops move %d"), count + 1);
  else if (count == 0)
    gtk_label_set_text (self->status, mw_walk_has_compass (get_maze (self))
                                          ? _ ("Drag the ball, or press the arrow keys")
                                          : _ ("Drag the ball, or press the arrow keys; Home, End "
                                               "and the page keys go diagonally"));
  else
    mw_label_printf (self->status, ngettext ("%d move", "%d moves", count), count);

  mw_widget_set_css_class (self->entry, "error", error != NULL);
  mw_widget_set_css_class (self, "finished", finished);
  mw_camera_reveal (mw_canvas_get_camera (self->canvas), self->walk.cell);
  mw_canvas_redraw_marks (self->canvas);
}

/* Replacing the text empties it first, which must not pan the view back to the start. */
static void
set_moves (MwPlayBar *self, const char *moves)
{
  g_signal_handlers_block_by_func (self->entry, update, self);
  gtk_editable_set_text (self->entry, moves);
  g_signal_handlers_unblock_by_func (self->entry, update, self);
  update (self);
}

static void
restart (MwPlayBar *self)
{
  set_moves (self, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
stop (MwPlayBar *self)
{
  mw_play_bar_set_playing (self, FALSE);
}

/* Arrows carry on from where the walker stands, so a move that a wall stopped is forgotten. */
static void
step (MwPlayBar *self, MwVector direction)
{
  g_autofree char *moves = mw_walk_dup_moves_in_direction (&self->walk, get_maze (self), direction);

  if (!mw_walk_is_finished (&self->walk, get_maze (self)))
    set_moves (self, moves);
}

static gboolean
on_canvas_key (MwPlayBar *self, guint key, guint code, GdkModifierType state)
{
  static const struct
  {
    guint keys[3];
    MwVector direction;
  } steps[] = {
    { { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_n }, { 0, -1 } },
    { { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_e }, { 1, 0 } },
    { { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_s }, { 0, 1 } },
    { { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_w }, { -1, 0 } },
    { { GDK_KEY_Home, GDK_KEY_KP_Home, GDK_KEY_KP_7 }, { -1, -1 } },
    { { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, GDK_KEY_KP_9 }, { 1, -1 } },
    { { GDK_KEY_End, GDK_KEY_KP_End, GDK_KEY_KP_1 }, { -1, 1 } },
    { { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, GDK_KEY_KP_3 }, { 1, 1 } },
  };
  gboolean has_compass = mw_walk_has_compass (get_maze (self));

  if (!mw_play_bar_is_playing (self))
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_v && (state & GDK_CONTROL_MASK) && has_compass)
    {
      gtk_editable_select_region (self->entry, 0, -1);
      return gtk_widget_activate_action (GTK_WIDGET (gtk_editable_get_delegate (self->entry)),
                                         "clipboard.paste", NULL);
    }
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  for (guint i = 0; i < (has_compass ? MW_N_SIDES : G_N_ELEMENTS (steps)); i++)
    for (guint k = 0; k < G_N_ELEMENTS (steps[i].keys); k++)
      if (gdk_keyval_to_lower (key) == steps[i].keys[k])
        {
          step (self, steps[i].direction);
          return GDK_EVENT_STOP;
        }

  if (key == GDK_KEY_Escape)
    stop (self);
  if (key == GDK_KEY_BackSpace)
    gtk_editable_delete_text (self->entry, MAX ((int) self->walk.count - 1, 0), -1);

  /* Letters must not reach the shortcuts of the tools during a game. */
  return gdk_keyval_to_unicode (key) != 0 && key != GDK_KEY_Tab;
}

/* A drag that starts on the ball moves it. Any other drag is left to the canvas, which pans. */
static void
on_drag_begin (MwPlayBar *self, double x, double y, GtkGesture *drag)
{
  const MwViewport *view = mw_canvas_get_view (self->canvas);
  MwVector ball = mw_viewport_to_pixel (view, mw_map_get_centre (get_maze (self), self->walk.cell));
  gboolean takes_ball =
      mw_play_bar_is_playing (self) && !mw_canvas_wants_to_pan (self->canvas)
      && hypot (x - ball.x, y - ball.y) < fmax (view->cell * 0.7, MIN_GRAB_RADIUS);

  gtk_gesture_set_state (drag, takes_ball ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  if (takes_ball)
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
on_drag_update (MwPlayBar *self, double dx, double dy, GtkGestureDrag *drag)
{
  MwVector start;

  if (!mw_play_bar_is_playing (self)
      || !gtk_gesture_drag_get_start_point (drag, &start.x, &start.y))
    return;

  MwVector position = mw_viewport_to_map (mw_canvas_get_view (self->canvas),
                                          MW_VECTOR (start.x + dx, start.y + dy));
  const MwMap *maze = get_maze (self);
  MwPoint cell = mw_map_find_cell (maze, position);
  g_autofree char *moves = mw_walk_dup_moves_towards (
      &self->walk, maze, mw_map_contains (maze, cell) ? mw_map_get_centre (maze, cell) : position);

  if (!g_str_equal (moves, self->walk.moves))
    set_moves (self, moves);
}

static void
draw_trail (MwPlayBar *self, const MwOverlay *overlay)
{
  MwVector middle = { 0 };
  double size = fmax (overlay->view->cell * mw_map_get_grid (get_maze (self))->passage, 8);
  cairo_t *cr = overlay->cr;

  if (!mw_play_bar_is_playing (self))
    return;

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  MW_FOR_EACH_POINT (cell, self->walk.trail)
    {
      middle = mw_viewport_to_pixel (overlay->view, mw_map_get_centre (get_maze (self), *cell));
      cairo_line_to (cr, middle.x, middle.y);
    }
  mw_cairo_stroke (cr, MW_ORANGE, 0.75, size * 0.22);

  if (self->walk.blocked)
    {
      mw_overlay_add_side (overlay, self->walk.cell, self->walk.blocked_side);
      mw_cairo_stroke (cr, MW_REFUSED, 1, 4 + size / 8);
    }

  mw_cairo_circle (cr, middle.x, middle.y, size * 0.3);
  mw_cairo_fill_preserve (cr, MW_ORANGE, 1);
  mw_cairo_stroke (cr, overlay->style->ink, 1, 2);
}

static void
mw_play_bar_finalize (GObject *object)
{
  mw_walk_clear (&MW_PLAY_BAR (object)->walk);

  G_OBJECT_CLASS (mw_play_bar_parent_class)->finalize (object);
}

static void
mw_play_bar_class_init (MwPlayBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_play_bar_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "playbar");
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "win.play",
                                       NULL);
}

static void
mw_play_bar_init (MwPlayBar *self)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *again = gtk_button_new_from_icon_name ("view-refresh-symbolic"),
            *end = gtk_button_new_with_label (_ ("Stop"));

  self->entry = g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 16,
                              "placeholder-text", _ ("Moves, such as SSEE"), NULL);
  self->status = g_object_new (GTK_TYPE_LABEL, "width-chars", 14, "max-width-chars", 18, "wrap",
                               TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
  mw_widget_set_name_and_tooltip (self->entry, _ ("Moves"));
  mw_widget_set_name_and_tooltip (again, _ ("Start Again"));

  gtk_box_append (box, GTK_WIDGET (self->entry));
  gtk_box_append (box, GTK_WIDGET (self->status));
  gtk_box_append (box, again);
  gtk_box_append (box, end);
  g_object_set (self, "child", box, "visible", FALSE, NULL);

  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (again, "clicked", G_CALLBACK (restart), self);
  g_signal_connect_swapped (end, "clicked", G_CALLBACK (stop), self);
}

void
mw_play_bar_attach (MwPlayBar *self, MwSession *session, MwCanvas *canvas)
{
  GtkEventController *keys = mw_widget_add_controller (canvas, gtk_event_controller_key_new ());
  GtkEventController *drag = mw_widget_add_controller (canvas, gtk_gesture_drag_new ());

  self->canvas = canvas;
  self->document = mw_session_get_document (session);
  gtk_widget_set_visible (GTK_WIDGET (self->entry), mw_walk_has_compass (get_maze (self)));
  if (!mw_walk_has_compass (get_maze (self)))
    g_object_set (self->status, "hexpand", TRUE, "max-width-chars", -1, NULL);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);

  mw_follow (drag, "drag-begin", on_drag_begin, self);
  mw_follow (drag, "drag-update", on_drag_update, self);
  mw_follow (keys, "key-pressed", on_canvas_key, self);
  mw_follow (canvas, "draw-overlay", draw_trail, self);
  mw_follow (self->document, "changed", stop, self);
}

void
mw_play_bar_set_playing (MwPlayBar *self, gboolean playing)
{
  if (mw_play_bar_is_playing (self) == playing)
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  gtk_widget_set_visible (GTK_WIDGET (self), playing);
  mw_canvas_set_editable (self->canvas, !playing);

  if (playing)
    restart (self);
}

gboolean
mw_play_bar_is_playing (MwPlayBar *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self));
}
