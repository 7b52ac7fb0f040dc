#pragma once

#include <gtk/gtk.h>

/* GTK chooses its renderer where there is a graphics card. OpenGL in software would make every
 * frame ten times slower than cairo does. GSK_RENDERER overrides both functions. */

/* Before GTK starts. Without a graphics device it leaves OpenGL off, which halves the time to start
 * and the memory. */
void mw_renderer_prepare (void);
/* Before the first window. It finds software that stands in for a device, as on a remote desktop.
 */
void mw_renderer_choose (GdkDisplay *display);
