/* Turns a maze into a level, which opens in a new tab. */

#pragma once

#include "mw-flow.h"
#include "mw-workspace.h"

/* NULL @options mean the defaults. A failure is shown over @window. */
gboolean mw_convert_to_level (GtkWindow *window, MwWorkspace *workspace, MwSession *maze,
                              const MwOptions *options);
/* Asks for the options first. */
void mw_convert_to_level_async (GtkWindow *window, MwWorkspace *workspace, MwSession *maze,
                                GAsyncReadyCallback callback, gpointer data);
/* Only asks. This is a call of mw_ask_async() whose controls are MwOptionRows. */
void mw_ask_for_level_options_async (GtkWindow *window, GAsyncReadyCallback callback,
                                     gpointer data);
