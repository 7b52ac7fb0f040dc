#pragma once

#include "mw-busy-bar.h"
#include "mw-commands.h"
#include "mw-window.h"

struct _MwWindow
{
  AdwApplicationWindow parent_instance;

  /* Template. */
  AdwWindowTitle *title;
  GtkWidget *history_buttons;
  GtkMenuButton *edit_button;
  GtkWidget *view_buttons;
  GtkWidget *save_button;
  GMenu *recent_menu;
  AdwToastOverlay *toasts;
  MwBusyBar *busy_bar;
  GtkStack *stack;
  GtkWidget *tab_bar;
  AdwTabView *tabs;

  MwCall context;  /* it owns the workspace, the settings and the launcher */
  AdwToast *toast; /* weak */
  gint64 tab_closed_at;
  guint presenting; /* while it waits for its first file */
};

void mw_window_init_tabs (MwWindow *self);
void mw_window_init_notices (MwWindow *self);
/* Brings the header bar and the actions up to date with the present tab. */
void mw_window_update (MwWindow *self);
/* With a dot while it is modified. */
char *mw_window_dup_title (MwSession *session);
char *mw_window_dup_folder (MwSession *session);
