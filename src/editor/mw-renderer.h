#pragma once

#include <gtk/gtk.h>

/* Chooses cairo as GTK's renderer where there is no graphics card, because OpenGL in software makes
 * every frame ten times slower. GSK_RENDERER overrides both functions. */

/* Call this before GTK starts. Without a graphics device it turns OpenGL off, which halves the time
 * to start and the memory. */
void mw_renderer_prepare (void);
/* Call this before the first window. It detects OpenGL in software, as on a remote desktop. */
void mw_renderer_choose (GdkDisplay *display);
