#include "mw-underlay-bar.h"

#include "mw-widgets.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (MwUnderlayBar, mw_underlay_bar, MW, UNDERLAY_BAR, GtkBox)

struct _MwUnderlayBar
{
  GtkBox parent_instance;

  MwUnderlay *underlay;
  GtkRange *strength;
  GtkWidget *doubts_button;
  GtkLabel *doubts;
};

G_DEFINE_FINAL_TYPE (MwUnderlayBar, mw_underlay_bar, GTK_TYPE_BOX)

static void
update (MwUnderlayBar *self)
{
  gboolean is_shown = mw_underlay_get_image (self->underlay) != NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), is_shown);
  if (!is_shown)
    return;

  g_autoptr (GArray) doubts = mw_underlay_list_doubts (self->underlay);

  gtk_range_set_value (self->strength, mw_underlay_get_state (self->underlay)->strength);
  gtk_widget_set_visible (self->doubts_button, doubts->len > 0);
  mw_label_printf (self->doubts, ngettext ("%u Doubtful Wall", "%u Doubtful Walls", doubts->len),
                   doubts->len);
}

static void
on_strength_changed (MwUnderlayBar *self)
{
  mw_underlay_set_strength (self->underlay, gtk_range_get_value (self->strength));
}

static void
mw_underlay_bar_finalize (GObject *object)
{
  g_object_unref (MW_UNDERLAY_BAR (object)->underlay);

  G_OBJECT_CLASS (mw_underlay_bar_parent_class)->finalize (object);
}

static void
mw_underlay_bar_class_init (MwUnderlayBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_underlay_bar_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "underlaybar");
}

static void
mw_underlay_bar_init (MwUnderlayBar *self)
{
  self->strength =
      g_object_new (GTK_TYPE_SCALE, "adjustment", gtk_adjustment_new (0, 0, 1, 0.05, 0.2, 0),
                    "round-digits", 2, "width-request", 140, "focus-on-click", FALSE, NULL);
  self->doubts = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  self->doubts_button = mw_action_button_new (GTK_TYPE_BUTTON, "win.next-doubtful-wall", NULL,
                                              _ ("Next Doubtful Wall"));

  g_object_set (self->doubts_button, "child", self->doubts, "hexpand", TRUE, "halign",
                GTK_ALIGN_END, NULL);
  mw_widget_set_name_and_tooltip (self->strength, _ ("Strength of the Underlay"));
  gtk_box_append (GTK_BOX (self), mw_label_new (_ ("Underlay"), NULL));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->strength));
  gtk_box_append (GTK_BOX (self), self->doubts_button);
  mw_follow (self->strength, "value-changed", on_strength_changed, self);
}

GtkWidget *
mw_underlay_bar_new (MwSession *session)
{
  MwUnderlayBar *self = g_object_new (mw_underlay_bar_get_type (), NULL);

  self->underlay = g_object_ref (mw_session_get_underlay (session));
  mw_follow (self->underlay, "changed", update, self);
  mw_follow (mw_session_get_document (session), "history-changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}
