#pragma once

#include "mw-window.h"
#include "test-support.h"

/* The application runs inside the test, which can therefore look at it. Input is real: xdotool
 * sends it through the X server. */

/* Runs @test with a fresh window, and checks afterwards that the window is finalized. */
void gui_add_test (const char *path, GTestFunc test);
int gui_run (void);

/* Ends the window without asking. */
void gui_stop (void);
/* Does that, and starts anew. */
void gui_restart (void);
/* The same, as for a file on the command line. It does not wait. */
void gui_restart_with (const char *path);

MwWindow *gui_window (void);
/* The dialog on top, else the window; NULL when both are gone. */
GtkWindow *gui_front (void);
MwPage *gui_page (void);
MwWorkspace *gui_workspace (void);
MwSession *gui_session (void);
const MwMap *gui_map (void);
const char *gui_title (void);
/* A new reference. */
GSettings *gui_settings (void);

/* Each waits until the application has dealt with the input. */
void gui_xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);
void gui_keys (const char *keys);
void gui_type (const char *text);
void gui_point_at (GtkWidget *widget, double x, double y);
/* In map coordinates. */
void gui_hover (MwVector position);
void gui_drag (MwVector from, MwVector to, int button);
void gui_tap (MwVector position);

/* In the frontmost window: a visible widget with this label, or whose tooltip starts so. */
GtkWidget *gui_find (const char *name);
/* The first visible widget of @type there. */
GtkWidget *gui_find_type (GType type);
/* Whether any label there contains @text. */
gboolean gui_shows (const char *text);
void gui_click (const char *name);
/* In the drop-down that shows @shown. */
void gui_choose (const char *shown, const char *item);
/* Replaces the text of the entry with this tooltip, or in the row with this title. */
void gui_fill (const char *name, const char *text);
void gui_wait_for_dialog (const char *text);
void gui_wait_for_window (void);

/* Through the file chooser. */
void gui_choose_file (const char *path);
void gui_open (const char *path);
/* As the desktop opens a file. */
void gui_load (const char *path);
void gui_save (void);
/* Answers the print dialog, so that it prints to @path. */
void gui_print_to (const char *path);
