#pragma once

#include "mw-crosshair.h"
#include "mw-eye.h"
#include "mw-first-person-view.h"
#include "mw-replay-bar.h"
#include "mw-stroll.h"

struct _MwFirstPersonView
{
  GtkWidget parent_instance;

  GtkLabel *hint, *vitals;
  MwReplayBar *replay; /* or NULL, and the user walks */

  MwSession *session;
  MwStroll stroll;
  MwCrosshair crosshair;
  MwEye eye;

  guint held;   /* a bit for each button */
  guint tapped; /* these count once, even if released before the next frame */
  MwVector dragged;
  gboolean has_pointer; /* it is locked, and looks without a drag */
  guint ticker;
  gint64 simulated_until;
};

void mw_first_person_view_init_input (MwFirstPersonView *self);
/* Simulates frames until the body is at rest. */
void mw_first_person_view_wake (MwFirstPersonView *self);
/* After the body has moved or turned. */
void mw_first_person_view_refresh (MwFirstPersonView *self);
void mw_first_person_view_show_hint (MwFirstPersonView *self);
