#include "mw-busy-bar.h"

#include <glib/gi18n.h>

#define TICK_MILLISECONDS 100
#define SHOW_DELAY (300 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  MwJob *job;
  gint64 since;
} Watch;

struct _MwBusyBar
{
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkLabel *label;
  GtkProgressBar *bar;

  GPtrArray *watches; /* the oldest is shown */
  guint timer;
};

G_DEFINE_FINAL_TYPE (MwBusyBar, mw_busy_bar, ADW_TYPE_BIN)

static void
watch_free (gpointer data)
{
  Watch *watch = data;

  g_object_unref (watch->job);
  g_free (watch);
}

static gboolean
tick (gpointer data)
{
  MwBusyBar *self = data;

  while (self->watches->len > 0 && !mw_job_is_running (((Watch *) self->watches->pdata[0])->job))
    g_ptr_array_remove_index (self->watches, 0);

  const Watch *watch = self->watches->len > 0 ? self->watches->pdata[0] : NULL;
  gboolean shown = watch != NULL && g_get_monotonic_time () - watch->since > SHOW_DELAY;

  gtk_revealer_set_reveal_child (self->revealer, shown);
  gtk_widget_set_can_target (GTK_WIDGET (self), shown);
  if (watch == NULL)
    {
      self->timer = 0;
      return G_SOURCE_REMOVE;
    }

  gtk_label_set_text (self->label, mw_job_get_label (watch->job));
  if (mw_job_get_fraction (watch->job) > 0)
    gtk_progress_bar_set_fraction (self->bar, mw_job_get_fraction (watch->job));
  else
    gtk_progress_bar_pulse (self->bar);

  return G_SOURCE_CONTINUE;
}

static void
on_cancel_clicked (MwBusyBar *self)
{
  if (self->watches->len > 0)
    mw_job_cancel (((Watch *) self->watches->pdata[0])->job);
}

static void
mw_busy_bar_dispose (GObject *object)
{
  MwBusyBar *self = MW_BUSY_BAR (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->watches, g_ptr_array_unref);

  G_OBJECT_CLASS (mw_busy_bar_parent_class)->dispose (object);
}

static void
mw_busy_bar_class_init (MwBusyBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_busy_bar_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "busybar");
}

static void
mw_busy_bar_init (MwBusyBar *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *cancel = gtk_button_new_with_label (_ ("Cancel"));

  self->watches = g_ptr_array_new_with_free_func (watch_free);
  self->label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                              "max-width-chars", 32, NULL);
  self->bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, NULL);
  self->revealer = g_object_new (GTK_TYPE_REVEALER, "child", box, "transition-type",
                                 GTK_REVEALER_TRANSITION_TYPE_SLIDE_UP, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (box), "osd");
  gtk_widget_add_css_class (cancel, "circular");
  gtk_widget_set_size_request (cancel, 90, -1);
  gtk_box_append (box, GTK_WIDGET (self->label));
  gtk_box_append (box, GTK_WIDGET (self->bar));
  gtk_box_append (box, cancel);
  g_signal_connect_swapped (cancel, "clicked", G_CALLBACK (on_cancel_clicked), self);
  g_object_set (self, "child", self->revealer, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END,
                "can-target", FALSE, NULL);
}

void
mw_busy_bar_watch (MwBusyBar *self, MwJob *job)
{
  Watch *watch = g_new (Watch, 1);

  *watch = (Watch){ g_object_ref (job), g_get_monotonic_time () };
  g_ptr_array_add (self->watches, watch);
  if (self->timer == 0)
    self->timer = g_timeout_add (TICK_MILLISECONDS, tick, self);
}

gboolean
mw_busy_bar_is_writing_files (MwBusyBar *self)
{
  for (guint i = 0; i < self->watches->len; i++)
    {
      MwJob *job = ((Watch *) self->watches->pdata[i])->job;

      if (mw_job_is_running (job) && mw_job_writes_files (job))
        return TRUE;
    }

  return FALSE;
}
