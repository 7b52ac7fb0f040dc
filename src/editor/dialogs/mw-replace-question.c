/* Asks whether a file that the user has not named, or that has changed, may be replaced. */

#include "mw-replace-question.h"

#include "mw-alerts.h"
#include "mw-file.h"

#include <glib/gi18n.h>

static char *
describe (MwAskReason reason, const char *name)
{
  switch (reason)
    {
    case MW_ASK_BECAUSE_CHANGED:
      return g_strdup_printf (_ ("“%s” has been changed since this map was exported to it. Those "
                                 "changes would be lost."),
                              name);
    case MW_ASK_BECAUSE_OPEN:
      return g_strdup_printf (_ ("“%s” is open in another tab."), name);
    default:
      return g_strdup_printf (_ ("“%s” exists already."), name);
    }
}

static void
on_answered (const char *answer, gpointer data)
{
  g_autoptr (GTask) task = data;

  g_task_return_boolean (task, g_str_equal (answer, "replace"));
}

void
mw_ask_to_replace_async (GtkWindow *parent, GFile *file, MwAskReason reason,
                         GAsyncReadyCallback callback, gpointer data)
{
  static const MwAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                                      { "replace", N_ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
                                      { NULL } };
  g_autofree char *name = mw_file_get_display_name (file);
  g_autofree char *body = describe (reason, name);

  mw_ask (parent, _ ("Replace File?"), body, answers, on_answered,
          g_task_new (NULL, NULL, callback, data));
}

gboolean
mw_ask_to_replace_finish (GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL);
}
