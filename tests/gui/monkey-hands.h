#pragma once

#include <gtk/gtk.h>

/* Real input through the X server, as xdotool sends it, but without a process for each event. */

void hands_point_at (GtkWidget *widget, double x, double y);
void hands_set_button (int button, gboolean down);
void hands_click (int button);
/* Such as "<Control>z". */
void hands_press (const char *accelerator);
/* Lets the application deal with what was sent, and run on for @milliseconds. */
void hands_rest (int milliseconds);
