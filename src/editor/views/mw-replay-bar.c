#include "mw-replay-bar.h"

#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwReplayBar
{
  GtkBox parent_instance;

  GtkWidget *button;
  GtkRange *slider;
  GtkLabel *time;

  MwRun *run;
  guint tick_id;
  gint64 last_tick_time;
};

G_DEFINE_FINAL_TYPE (MwReplayBar, mw_replay_bar, GTK_TYPE_BOX)

static guint changed_signal;

static gboolean
is_at_end (MwReplayBar *self)
{
  return gtk_range_get_value (self->slider) >= mw_run_count_frames (self->run);
}

static void
seek_by (MwReplayBar *self, double frames)
{
  gtk_range_set_value (self->slider, gtk_range_get_value (self->slider) + frames);
}

/* The replay is playing exactly while there is a tick callback. */
static void
set_tick_id (MwReplayBar *self, guint id)
{
  self->tick_id = id;
  gtk_button_set_icon_name (GTK_BUTTON (self->button), id != 0 ? "media-playback-pause-symbolic"
                                                               : "media-playback-start-symbolic");
  mw_widget_set_name_and_tooltip (self->button, id != 0 ? _ ("Pause") : _ ("Go On"));
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  MwReplayBar *self = MW_REPLAY_BAR (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  /* There are no ticks while the tab is hidden, and the limit keeps that time from counting. */
  seek_by (self, self->last_tick_time != 0
                     ? (double) MIN (now - self->last_tick_time, G_USEC_PER_SEC / 4) * MW_FRAME_RATE
                           / G_USEC_PER_SEC
                     : 0);
  self->last_tick_time = now;
  if (!is_at_end (self))
    return G_SOURCE_CONTINUE;

  set_tick_id (self, 0);
  return G_SOURCE_REMOVE;
}

/* This also handles "change-value", which must go on to move the slider. */
static gboolean
pause_replay (MwReplayBar *self)
{
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
  set_tick_id (self, 0);
  return GDK_EVENT_PROPAGATE;
}

static void
toggle (MwReplayBar *self)
{
  if (self->tick_id != 0)
    {
      pause_replay (self);
      return;
    }

  if (is_at_end (self))
    gtk_range_set_value (self->slider, 0);
  self->last_tick_time = 0;
  set_tick_id (self, gtk_widget_add_tick_callback (GTK_WIDGET (self), tick, NULL, NULL));
}

static void
on_position_changed (MwReplayBar *self)
{
  mw_label_printf (self->time, _ ("%.1f of %.1f s"),
                   gtk_range_get_value (self->slider) / MW_FRAME_RATE,
                   (double) mw_run_count_frames (self->run) / MW_FRAME_RATE);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
mw_replay_bar_handle_key (MwReplayBar *self, guint key)
{
  if (key == GDK_KEY_space)
    toggle (self);
  else if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    seek_by (self, key == GDK_KEY_Left ? -MW_FRAME_RATE : MW_FRAME_RATE);
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    seek_by (self, key == GDK_KEY_Home ? -MW_MAX_RUN_FRAMES : MW_MAX_RUN_FRAMES);
  else
    return FALSE;

  return TRUE;
}

static void
mw_replay_bar_finalize (GObject *object)
{
  mw_run_unref (MW_REPLAY_BAR (object)->run);
  G_OBJECT_CLASS (mw_replay_bar_parent_class)->finalize (object);
}

static void
mw_replay_bar_class_init (MwReplayBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_replay_bar_finalize;
  changed_signal = mw_class_add_signal (klass, "changed", G_TYPE_NONE);
}

static void
mw_replay_bar_init (MwReplayBar *self)
{
  GtkWidget *leave = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                   "action-name", "win.walk", NULL);

  self->button = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
  self->slider = g_object_new (GTK_TYPE_SCALE, "hexpand", TRUE, "focusable", FALSE, NULL);
  self->time = GTK_LABEL (mw_label_new (NULL, "numeric"));
  g_object_set (self->time, "width-chars", 13, "xalign", 1.0, NULL);
  mw_widget_set_accessible_name (self->slider, _ ("Time"));
  mw_widget_set_name_and_tooltip (leave, _ ("Back to the Plan"));

  gtk_box_append (GTK_BOX (self), self->button);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->slider));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->time));
  gtk_box_append (GTK_BOX (self), leave);
  mw_follow (self->button, "clicked", toggle, self);
  mw_follow (self->slider, "change-value", pause_replay, self);
  mw_follow (self->slider, "value-changed", on_position_changed, self);
}

MwReplayBar *
mw_replay_bar_new (MwRun *run, gboolean is_compact)
{
  MwReplayBar *self = g_object_new (MW_TYPE_REPLAY_BAR, NULL);

  self->run = mw_run_ref (run);
  gtk_widget_set_visible (GTK_WIDGET (self->time), !is_compact);
  gtk_widget_set_visible (gtk_widget_get_last_child (GTK_WIDGET (self)), !is_compact);
  if (!is_compact)
    g_object_set (self, "valign", GTK_ALIGN_END, "css-classes",
                  (const char *[]){ "osd", "toolbar", NULL }, NULL);

  gtk_range_set_range (self->slider, 0, MAX (1, mw_run_count_frames (run)));
  gtk_range_set_increments (self->slider, MW_FRAME_RATE / 4.0, MW_FRAME_RATE);
  on_position_changed (self);
  toggle (self);
  return self;
}

const MwRun *
mw_replay_bar_get_run (MwReplayBar *self)
{
  return self->run;
}

int
mw_replay_bar_get_frame (MwReplayBar *self)
{
  return MIN ((int) gtk_range_get_value (self->slider), mw_run_count_frames (self->run));
}

const MwBody *
mw_replay_bar_get_body (MwReplayBar *self)
{
  return mw_run_get_body (self->run, mw_replay_bar_get_frame (self));
}
