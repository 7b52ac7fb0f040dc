/* Gives a new page the view that its session has recorded, and keeps that record up to date. */

#include "mw-page-private.h"

#include "mw-object.h"

static void
record_view (MwPage *self)
{
  /* The views still report changes while the page is disposed. */
  if (self->canvas == NULL || self->iso_pane == NULL || self->views == NULL)
    return;

  MwTabView view = mw_session_get_view (self->session);
  MwCanvasPlace plan = mw_canvas_get_place (self->canvas);
  const MwIsoView *iso = mw_iso_pane_get_view (self->iso_pane);

  view.cell_size = plan.cell;
  view.middle = plan.middle;
  view.shows_3d = mw_page_shows_3d (self);
  view.plan_width = gtk_paned_get_position (self->views);
  view.turns_3d = iso->turns;
  view.scale_3d = mw_iso_pane_is_fitted (self->iso_pane) ? 0 : iso->scale;
  view.origin_3d = iso->origin;
  mw_session_set_view (self->session, view);
}

void
mw_page_init_view (MwPage *self)
{
  MwTabView view = mw_session_get_view (self->session);

  mw_canvas_set_place (self->canvas, (MwCanvasPlace){ view.cell_size, view.middle });
  mw_iso_pane_set_view (self->iso_pane,
                        (MwIsoView){ view.turns_3d, view.scale_3d, view.origin_3d });
  if (view.shows_3d)
    {
      mw_page_show_3d (self, TRUE);
      gtk_paned_set_position (self->views, view.plan_width);
    }

  mw_follow (self->canvas, "view-changed", record_view, self);
  mw_follow (self->iso_pane, "view-changed", record_view, self);
  mw_follow (self->views, "notify::position", record_view, self);
  g_signal_connect (self, "notify::shows-3d", G_CALLBACK (record_view), NULL);
}
