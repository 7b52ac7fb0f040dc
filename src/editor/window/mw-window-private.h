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

  GHashTable *views;   /* by address: of the last run, for tabs that have not been shown yet */
  char *last_present;  /* the address of the tab that was shown then, until it is again */
  gboolean is_leaving; /* it is asking about unsaved tabs in order to quit */
  guint remembering;
};

void mw_window_init_tabs (MwWindow *self);
void mw_window_init_notices (MwWindow *self);
void mw_window_init_sidebar (MwWindow *self);
void mw_window_init_memory (MwWindow *self);
void mw_window_clear_memory (MwWindow *self);

MwSession *mw_tab_get_session (AdwTabPage *tab);
/* NULL until the tab has been shown. */
MwPage *mw_tab_get_page (AdwTabPage *tab);
/* Gives a new page the view that its file had in the last run. */
void mw_window_recall_view (MwWindow *self, MwPage *page);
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
