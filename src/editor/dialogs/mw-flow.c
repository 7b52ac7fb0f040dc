#include "mw-flow.h"

#include "mw-object.h"

/* This cancellable is cancelled when its window is destroyed. It holds no reference to the window,
 * because GTK destroys a window only when the last reference is gone. */
G_DECLARE_FINAL_TYPE (MwWindowCancellable, mw_window_cancellable, MW, WINDOW_CANCELLABLE,
                      GCancellable)

struct _MwWindowCancellable
{
  GCancellable parent_instance;

  GtkWindow *window;
};

G_DEFINE_FINAL_TYPE (MwWindowCancellable, mw_window_cancellable, G_TYPE_CANCELLABLE)

static void
mw_window_cancellable_class_init (MwWindowCancellableClass *klass)
{
}

static void
mw_window_cancellable_init (MwWindowCancellable *self)
{
}

GTask *
mw_flow_new (gpointer parent, gpointer source, gpointer state, GDestroyNotify free_state,
             GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GCancellable) cancellable = g_object_new (mw_window_cancellable_get_type (), NULL);
  GtkWindow *window = parent != NULL ? GTK_WINDOW (gtk_widget_get_root (parent)) : NULL;
  GTask *task = g_task_new (source, cancellable, callback, data);

  MW_WINDOW_CANCELLABLE (cancellable)->window = window;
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

  return g_cancellable_is_cancelled (cancellable) ? NULL
                                                  : MW_WINDOW_CANCELLABLE (cancellable)->window;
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
