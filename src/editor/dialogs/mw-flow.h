/* A flow leads the user through dialogs and background jobs, one after another. Each flow starts
 * with a function whose name ends in _async, and shows its own errors, so its callback may be NULL.
 * Unless its header names another function, mw_flow_finish() returns its result.
 *
 * Inside, a flow is a GTask that is cancelled when its window is destroyed. Each step passes the
 * only reference to the task on to the next, and the last step ends the flow. */

#pragma once

#include <gtk/gtk.h>

/* Starts a flow in the window that holds the widget @parent; with NULL it is cancelled from the
 * start. @source and @state become the task's source object and task data, and may be NULL. */
GTask *mw_flow_new (gpointer parent, gpointer source, gpointer state, GDestroyNotify free_state,
                    GAsyncReadyCallback callback, gpointer data);
/* Returns NULL once the window is destroyed. Alerts and file choosers accept that as their parent,
 * and then answer as if the user had cancelled. */
GtkWindow *mw_flow_get_window (GTask *task);

/* Ends the flow and releases @task. */
void mw_flow_return (GTask *task, gboolean succeeded);
/* Returns whether the flow did what it was started for. The result is always FALSE if the window
 * was destroyed, so a callback may use the window's widgets whenever it is TRUE. */
gboolean mw_flow_finish (GAsyncResult *result);
