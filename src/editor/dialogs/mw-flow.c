#include "mw-flow.h"

#include "mw-object.h"

/* The task's cancellable points to the window under this key. It holds no reference, because GTK
 * emits "destroy" only when the last reference is gone. */
#define WINDOW_KEY "mw-flow-window"

GTask *
mw_flow_new (gpointer parent, gpointer source, gpointer state, GDestroyNotify free_state,
             GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GtkWindow *window = parent != NULL ? GTK_WINDOW (gtk_widget_get_root (parent)) : NULL;
  GTask *task = g_task_new (source, cancellable, callback, data);

  g_object_set_data (G_OBJECT (cancellable), WINDOW_KEY, window);
  if (window != NULL)
    mw_follow (window, "destroy", g_cancellable_cancel, cancellable);
  else
    g_cancellable_cancel (cancellable);

  g_task_set_task_data (task, state, free_state);
  /* The result must arrive before the next key or click, which could make it untrue. */
  g_task_set_priority (task, G_PRIORITY_HIGH);
  return task;
}

GtkWindow *
mw_flow_get_window (GTask *task)
{
  GCancellable *cancellable = g_task_get_cancellable (task);

  return g_cancellable_is_cancelled (cancellable)
             ? NULL
             : g_object_get_data (G_OBJECT (cancellable), WINDOW_KEY);
}

void
mw_flow_return (GTask *task, gboolean succeeded)
{
  g_task_return_boolean (task, succeeded);
  g_object_unref (task);
}

gboolean
mw_flow_finish (GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL);
}
