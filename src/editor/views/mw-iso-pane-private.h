#pragma once

#include "mw-iso-pane.h"
#include "mw-job.h"

struct _MwIsoPane
{
  AdwBin parent_instance;

  GtkWidget *area;

  MwSession *session;
  MwToolbox *toolbox; /* the session's */
  MwCanvas *canvas;
  MwOverlays overlays;
  MwFloors floors;

  MwIsoView view;
  gboolean fitted;
  MwVector pointer, drag_origin;
  gboolean hovering, panning, painting;
  double plane; /* a stroke stays at the height of its press, whatever it builds or digs */

  cairo_surface_t *image;
  MwIsoView image_view;
  MwJob *job;
  gboolean stale;
};

/* Starts on a new image. */
void mw_iso_pane_redraw (MwIsoPane *self);
void mw_iso_pane_init_input (MwIsoPane *self);
/* The selection and the tool's preview, over the image. */
void mw_iso_pane_draw_tools (MwIsoPane *self, cairo_t *cr);
