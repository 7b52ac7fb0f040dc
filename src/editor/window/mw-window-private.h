#pragma once

#include "mw-busy-bar.h"
#include "mw-launcher.h"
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
  AdwTabView *tabs;

  /* Owned. */
  GSettings *settings;
  GQueue files_to_open;
  MwJob *opening;
  MwJob *recovering;
  MwLauncher *launcher;

  /* Borrowed. */
  AdwToast *toast;
  MwPage *closes_after_save;

  guint presenting; /* while it waits for its first file */
  int exports;
  gboolean closing; /* the window closes once its tabs have */
};

MwPage *mw_window_get_nth_page (MwWindow *self, int position);

void mw_window_init_actions (MwWindow *self);
void mw_window_update_actions (MwWindow *self);

void mw_window_init_closing (MwWindow *self);
/* Goes on with a close that had to wait for a save. */
void mw_window_resume_closing (MwWindow *self);

void mw_window_accept_drops (MwWindow *self);
MwPage *mw_window_find_file (MwWindow *self, GFile *file);
void mw_window_open_example (MwWindow *self, const char *name);
void mw_window_stop_opening (MwWindow *self);
