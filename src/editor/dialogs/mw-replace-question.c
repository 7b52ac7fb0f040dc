#include "mw-replace-question.h"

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

void
mw_ask_to_replace_async (GtkWindow *parent, GFile *file, MwAskReason reason,
                         GAsyncReadyCallback callback, gpointer data)
{
  g_autofree char *name = mw_file_get_display_name (file);
  g_autofree char *body = describe (reason, name);
  const MwQuestion question = { _ ("Replace File?"), body, .destructive = _ ("_Replace") };

  mw_ask_async (parent, &question, callback, data);
}
