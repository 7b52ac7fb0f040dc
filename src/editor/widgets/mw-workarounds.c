#include "mw-workarounds.h"

static void
on_flap_toggled (GtkWidget *flap)
{
  if (!gtk_widget_get_mapped (flap) || adw_swipeable_get_distance (ADW_SWIPEABLE (flap)) > 0)
    return;

  /* Unmapping a widget skips its animations to their end. */
  gtk_widget_unmap (flap);
  gtk_widget_map (flap);
}

void
mw_flap_slide_only_with_a_size (AdwFlap *flap)
{
  g_signal_connect (flap, "notify::reveal-flap", G_CALLBACK (on_flap_toggled), NULL);
}

static gboolean
dispose_now (gpointer widget)
{
  g_object_run_dispose (widget);
  return G_SOURCE_REMOVE;
}

void
mw_widget_dispose_soon (gpointer widget)
{
  if (widget != NULL)
    g_idle_add_full (G_PRIORITY_DEFAULT, dispose_now, g_object_ref (widget), g_object_unref);
}

static void
on_dialog_unrealized (GObject *dialog)
{
  /* An entry commits its text when it loses the focus, which must not happen during disposal. */
  gtk_window_set_focus (GTK_WINDOW (dialog), NULL);
  /* The parent may be destroyed before the dialog is disposed, and GTK would not notice that. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  mw_widget_dispose_soon (dialog);
}

void
mw_dialog_dispose_once_closed (gpointer dialog)
{
  g_signal_connect (dialog, "unrealize", G_CALLBACK (on_dialog_unrealized), NULL);
}

void
mw_dialog_return_to_parent (gpointer dialog)
{
  GtkWindow *parent = gtk_window_get_transient_for (dialog);

  gtk_window_destroy (dialog);
  if (parent != NULL)
    gtk_window_present (parent);
}
