#pragma once

#include "mw-iso-pane.h"
#include "mw-minimap.h"
#include "mw-page.h"
#include "mw-play-bar.h"
#include "mw-play-panel.h"
#include "mw-status-bar.h"

struct _MwPage
{
  AdwBin parent_instance;

  /* Template. */
  GtkBox *tools;
  GtkBox *palette_side;
  GtkViewport *palette_holder, *problems_holder;
  GtkBox *properties;
  GtkRevealer *notes_revealer;
  GtkLabel *notes;
  MwCanvas *canvas;
  MwMinimap *minimap;
  GtkPaned *views;
  MwIsoPane *iso_pane;
  AdwBin *walk_holder;
  MwPlayBar *play_bar;
  GtkWidget *toolbar;
  AdwFlap *palette_flap, *properties_flap;

  MwSession *session;
  GSettings *settings;
  guint panel_update;
  GtkStack *palette_pages;
  MwStatusBar *status_bar;
  MwPlayPanel *play_panel; /* of a level */
  GtkWidget *context_menu; /* made when first needed */
};

void mw_page_init_modes (MwPage *self);
/* Once it has its session. */
void mw_page_add_panels (MwPage *self);
void mw_page_init_view (MwPage *self);
