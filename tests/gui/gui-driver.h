#pragma once

#include "mw-window.h"
#include "test-support.h"

/* The driver of the window tests. The application runs inside the test, which can therefore look at
 * it. Input is real: xdotool sends it through the X server.
 *
 * No test may depend on the speed of the machine. A test may assert at once what an event handler
 * does, since the input functions wait for that. It must use WAIT_UNTIL() for whatever comes from a
 * job, a timer, an animation or another process. Toasts stay, and there are no double clicks. */

/* Runs @test with a fresh window, and checks afterwards that the window is finalized. */
void gui_add_test (const char *path, GTestFunc test);
int gui_run (void);
/* Lets toasts expire and quick clicks count as double clicks, as they do for a user. */
void gui_use_real_timeouts (void);

/* Destroys the window without asking about unsaved work. */
void gui_stop (void);
/* Destroys the window and opens a new one. */
void gui_restart (void);
/* Restarts as if @path were on the command line. It does not wait for the new window. */
void gui_restart_with (const char *path);

MwWindow *gui_window (void);
/* Returns the topmost dialog, or else the window, or NULL when both are gone. */
GtkWindow *gui_front (void);
MwPage *gui_page (void);
MwWorkspace *gui_workspace (void);
MwSession *gui_session (void);
const MwMap *gui_map (void);
const char *gui_title (void);
/* Asks the window manager, so it also works for the window of another process. */
gboolean gui_active_title_is (const char *title);
/* Opens the expanders of the properties, as a click on one of them would. */
void gui_show_details (void);
/* Returns a new reference. */
GSettings *gui_settings (void);

/* Waits for two frames, so that a layout which the first one asked for is done too. */
void gui_settle (void);

/* Each of these waits until the application has handled the input and has laid the window out. */
void gui_xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);
void gui_keys (const char *keys);
void gui_type (const char *text);
void gui_resize (int width, int height);
void gui_point_at (GtkWidget *widget, double x, double y);
/* These three take map coordinates. */
void gui_hover (MwVector position);
void gui_drag (MwVector from, MwVector to, int button);
void gui_tap (MwVector position);

/* Finds a visible widget in the frontmost window by its label or by the start of its tooltip. */
GtkWidget *gui_find (const char *name);
/* Finds the first visible widget of @type in the frontmost window. */
GtkWidget *gui_find_type (GType type);
/* Returns whether any label in the frontmost window contains @text. */
gboolean gui_shows (const char *text);
void gui_click (const char *name);
/* Chooses @item in the drop-down that shows @shown. */
void gui_choose (const char *shown, const char *item);
/* Replaces the text of the entry with this tooltip, or in the row with this title. */
void gui_fill (const char *name, const char *text);
void gui_wait_for_dialog (const char *text);
void gui_wait_for_window (void);

/* Answers the file chooser with @path. */
void gui_choose_file (const char *path);
/* Opens @path through the file chooser. */
void gui_open (const char *path);
/* Opens @path as a file manager would. */
void gui_load (const char *path);
void gui_save (void);
/* Answers the print dialog, so that it prints to @path. The file is written in pieces afterwards.
 */
void gui_print_to (const char *path);
gboolean gui_pdf_is_complete (const char *path);
