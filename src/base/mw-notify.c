#include "mw-notify.h"

#include "mw-object.h"

struct _MwNotifier
{
  GObject parent_instance;
};

G_DEFINE_FINAL_TYPE (MwNotifier, mw_notifier, G_TYPE_OBJECT)

static void
mw_notifier_class_init (MwNotifierClass *klass)
{
  mw_class_add_signal (klass, "notification", G_TYPE_STRING);
  mw_class_add_signal (klass, "job-started", G_TYPE_OBJECT);
}

static void
mw_notifier_init (MwNotifier *self)
{
}

MwNotifier *
mw_notifier_get (void)
{
  static MwNotifier *notifier;

  if (notifier == NULL)
    notifier = g_object_new (MW_TYPE_NOTIFIER, NULL);

  return notifier;
}

void
mw_notify_user (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_signal_emit_by_name (mw_notifier_get (), "notification", g_strchomp (text));
}
