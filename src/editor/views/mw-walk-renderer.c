#include "mw-walk-renderer.h"

#include "mw-drawing.h"
#include "mw-first-person.h"
#include "mw-paint-balance.h"

/* Rendering should take this many microseconds, which leaves GTK time to show the image. */
#define FRAME_BUDGET 9000.0
#define PLAN_SIZE 140
#define PLAN_CELL 10

static void
snapshot_plan (MwWalkRenderer *self, GtkWidget *widget, GtkSnapshot *snapshot, const MwWorld *world,
               const MwBody *body, const MwRun *run, int frame)
{
  int left = gtk_widget_get_width (widget) - PLAN_SIZE - 12;
  double scale = mw_widget_get_scale (widget), cell = mw_viewport_snap_cell (PLAN_CELL, scale);
  g_autoptr (cairo_t) cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (left, 12, PLAN_SIZE, PLAN_SIZE));
  MwVector middle = { left + PLAN_SIZE / 2.0, 12 + PLAN_SIZE / 2.0 };
  MwViewport view = { cell,
                      { middle.x - mw_body_get_feet (body).x * cell,
                        middle.y - mw_body_get_feet (body).y * cell },
                      .scale = scale };
  MwStyle style = mw_style_default (TRUE);

  mw_widget_align_view (widget, &view);
  mw_cairo_rounded (cr, left, 12, left + PLAN_SIZE, 12 + PLAN_SIZE, 10);
  cairo_clip_preserve (cr);
  mw_cairo_fill (cr, MW_BLACK, 0.7);
  mw_paint_map (cr, world->tiles, &view, &style, self->cache);

  if (run != NULL && run->fight == NULL)
    mw_paint_run (cr, &view, run);
  if (run != NULL)
    mw_paint_enemies (cr, &view, run, frame);
  mw_paint_player (cr, &view, body);
}

void
mw_walk_renderer_snapshot (MwWalkRenderer *self, GtkWidget *widget, GtkSnapshot *snapshot,
                           const MwWorld *world, const MwBody *body, const MwRun *run, int frame)
{
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  gint64 start = g_get_monotonic_time ();
  MwPoint size = { MAX (1, (int) (width * self->resolution)),
                   MAX (1, (int) (height * self->resolution)) };
  g_autoptr (GskRenderNode) image = mw_node_from_image (
      widget,
      run != NULL ? mw_first_person_render_run (run, frame, MW_LIGHT_FOR_EDITING, size.x, size.y)
                  : mw_first_person_render (world, body, MW_LIGHT_FOR_EDITING, size.x, size.y),
      MW_VECTOR (width, height));
  double load = (double) MAX (g_get_monotonic_time () - start, 1) / FRAME_BUDGET;

  /* The resolution changes slowly and only when well off the budget, to avoid flicker. */
  if (load > 1.15 || load < 0.7)
    self->resolution =
        CLAMP (self->resolution * pow (load, -0.1), 0.25, mw_widget_get_scale (widget));

  gtk_snapshot_append_node (snapshot, image);

  snapshot_plan (self, widget, snapshot, world, body, run, frame);
}
