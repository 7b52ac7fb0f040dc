#pragma once

#include "mw-busy-bar.h"
#include "mw-campaign-sidebar.h"
#include "mw-commands.h"
#include "mw-window.h"

struct _MwWindow
{
  AdwApplicationWindow parent_instance;

  /* Template. */
  AdwWindowTitle *title;
  GtkWidget *history_buttons;
  GtkWidget *new_buttons;
  GtkMenuButton *history_button;
  AdwFlap *flap;
  MwCampaignSidebar *sidebar;
  GtkWidget *view_buttons;
  GtkWidget *save_button;
  GMenu *recent_menu;
  AdwToastOverlay *toasts;
  MwBusyBar *busy_bar;
  GtkStack *stack;
  GtkWidget *tab_bar;
  AdwTabView *tabs;

  MwCall context;  /* it owns the workspace, the settings, the launcher and the campaign */
  AdwToast *toast; /* weak */
  gint64 tab_closed_at;
  guint presenting; /* while it waits for its first file */
  gboolean is_narrow;
  guint fitting;

  GFile *last_present; /* the tab that was in front in the last run, while it is being opened */
  guint remembering;

  gboolean is_closing;        /* The user is being asked about unsaved work. */
  MwSession *closing_session; /* the one that is asked about; NULL when all are, in order to quit */
  GPtrArray *sessions_to_close; /* of MwSession, which wait for their turn */
  gboolean wants_to_quit;
};

void mw_window_init_tabs (MwWindow *self);
void mw_window_init_notices (MwWindow *self);
void mw_window_init_sidebar (MwWindow *self);
void mw_window_init_overlays (MwWindow *self);
void mw_window_init_memory (MwWindow *self);
void mw_window_clear_memory (MwWindow *self);
void mw_window_init_closing (MwWindow *self);
void mw_window_clear_closing (MwWindow *self);

MwSession *mw_tab_get_session (AdwTabPage *tab);
/* NULL until the tab has been shown. */
MwPage *mw_tab_get_page (AdwTabPage *tab);
/* Call this when another tab has come to the front. */
void mw_window_show_overlays_of_tab (MwWindow *self);
void mw_window_select_present_level (MwWindow *self);
void mw_window_offer_undo (MwWindow *self, const char *text);
/* Shows the window at once if it is waiting for its first file. */
void mw_window_stop_waiting (MwWindow *self);
void mw_window_update_actions (MwWindow *self);
/* Brings the header bar and the actions up to date with the present tab. */
void mw_window_update (MwWindow *self);
/* With a dot while it is modified. */
char *mw_window_dup_title (MwSession *session);
char *mw_window_dup_folder (MwSession *session);
