#include "mw-workarounds.h"

#include "mw-widget-walk.h"

#ifdef HAVE_X11
#include <gdk/x11/gdkx.h>
#endif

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

static gboolean
dispose_if_alive (gpointer data)
{
  g_autofree GWeakRef *reference = data;
  g_autoptr (GObject) widget = g_weak_ref_get (reference);

  g_weak_ref_clear (reference);
  if (widget != NULL)
    g_object_run_dispose (widget);
  return G_SOURCE_REMOVE;
}

static void
on_root_changed (GtkWidget *widget)
{
  if (gtk_widget_get_root (widget) != NULL)
    return;

  GWeakRef *reference = g_new (GWeakRef, 1);

  g_weak_ref_init (reference, widget);
  g_idle_add (dispose_if_alive, reference);
}

void
mw_widget_dispose_if_leaked (gpointer widget)
{
  g_signal_connect (widget, "notify::root", G_CALLBACK (on_root_changed), NULL);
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

static void
release_groups (GtkWidget *page)
{
  g_autoptr (GPtrArray) groups = g_ptr_array_new ();

  for (GtkWidget *at = page; at != NULL; at = mw_widget_walk (page, at))
    if (ADW_IS_PREFERENCES_GROUP (at))
      g_ptr_array_add (groups, at);

  for (guint i = 0; i < groups->len; i++)
    {
      mw_widget_dispose_soon (groups->pdata[i]);
      adw_preferences_page_remove (ADW_PREFERENCES_PAGE (page), groups->pdata[i]);
    }
}

void
mw_preferences_page_release_with (AdwPreferencesPage *page, gpointer window)
{
  g_signal_connect_object (window, "unrealize", G_CALLBACK (release_groups), page,
                           G_CONNECT_SWAPPED);
  mw_widget_dispose_if_leaked (page);
}

/* Finds the place of @widget's corner on the screen. Only X11 tells a program that. */
static gboolean
find_on_screen (GtkWidget *widget, graphene_point_t *corner)
{
#ifdef HAVE_X11
  GtkNative *native = gtk_widget_get_native (widget);
  GdkDisplay *display = gtk_widget_get_display (widget);
  double scale = gtk_widget_get_scale_factor (widget), x, y, left, top;
  int screen_x, screen_y;
  Window child;

  if (!GDK_IS_X11_DISPLAY (display) || !gtk_widget_get_mapped (widget)
      || !gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), 0, 0, &x, &y))
    return FALSE;

  gtk_native_get_surface_transform (native, &left, &top);
  XTranslateCoordinates (
      GDK_DISPLAY_XDISPLAY (display), GDK_SURFACE_XID (gtk_native_get_surface (native)),
      gdk_x11_display_get_xrootwindow (display), 0, 0, &screen_x, &screen_y, &child);
  graphene_point_init (corner, (float) (screen_x / scale + left + x),
                       (float) (screen_y / scale + top + y));
  return TRUE;
#else
  return FALSE;
#endif
}

/* Returns the point of a monitor that is nearest to @point. */
static graphene_point_t
clamp_to_monitors (GdkDisplay *display, graphene_point_t point)
{
  GListModel *monitors = gdk_display_get_monitors (display);
  graphene_point_t nearest = point;
  float shortest = G_MAXFLOAT;

  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      GdkRectangle area;

      gdk_monitor_get_geometry (monitor, &area);

      graphene_point_t inside = { CLAMP (point.x, area.x, area.x + area.width - 1),
                                  CLAMP (point.y, area.y, area.y + area.height - 1) };
      float distance = graphene_point_distance (&point, &inside, NULL, NULL);

      if (distance < shortest)
        {
          shortest = distance;
          nearest = inside;
        }
    }

  return nearest;
}

void
mw_popover_point_on_screen (GtkPopover *popover, const graphene_point_t *point)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (popover));
  graphene_point_t at = point != NULL ? *point : GRAPHENE_POINT_INIT (0, 0), corner;
  gboolean is_off_screen = FALSE;

  if (find_on_screen (parent, &corner))
    {
      graphene_point_t wanted = { corner.x + at.x, corner.y + at.y };
      graphene_point_t nearest = clamp_to_monitors (gtk_widget_get_display (parent), wanted);

      is_off_screen = !graphene_point_equal (&wanted, &nearest);
      graphene_point_init (&at, nearest.x - corner.x, nearest.y - corner.y);
    }

  gtk_popover_set_pointing_to (popover, point != NULL || is_off_screen
                                            ? &(GdkRectangle){ (int) at.x, (int) at.y, 1, 1 }
                                            : NULL);
}

void
mw_dialog_return_to_parent (gpointer dialog)
{
  GtkWindow *parent = gtk_window_get_transient_for (dialog);

  gtk_window_destroy (dialog);
  if (parent != NULL)
    gtk_window_present (parent);
}

/* GTK has no function for this, but it names the timer and gives it the display as its data. The
 * timer is put off and not removed, since GTK removes it later by its id. */
static gboolean
stop_tooltip_timer (GSignalInvocationHint *hint, guint n_values, const GValue *values,
                    gpointer unused)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  GSource *timer =
      GTK_IS_NATIVE (widget)
          ? g_main_context_find_source_by_user_data (NULL, gtk_widget_get_display (widget))
          : NULL;

  if (timer != NULL && g_strcmp0 (g_source_get_name (timer), "[gtk] tooltip_popup_timeout") == 0)
    g_source_set_ready_time (timer, -1);
  return TRUE;
}

void
mw_tooltips_end_with_their_surfaces (void)
{
  static gulong hook;
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  if (hook == 0)
    hook =
        g_signal_add_emission_hook (g_signal_lookup ("unrealize", G_TYPE_FROM_CLASS (widget_class)),
                                    0, stop_tooltip_timer, NULL, NULL);
}
