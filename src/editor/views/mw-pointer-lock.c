#include "mw-pointer-lock.h"

#ifdef HAVE_X11
#include <gdk/x11/gdkx.h>
#endif

gboolean
mw_pointer_can_be_locked (GtkWidget *widget)
{
#ifdef HAVE_X11
  return GDK_IS_X11_DISPLAY (gtk_widget_get_display (widget));
#else
  return FALSE;
#endif
}

MwVector
mw_pointer_recenter (GtkWidget *widget)
{
  MwVector moved = { 0, 0 };

#ifdef HAVE_X11
  GtkNative *native = gtk_widget_get_native (widget);
  Display *display = GDK_DISPLAY_XDISPLAY (gtk_widget_get_display (widget));
  Window window = GDK_SURFACE_XID (gtk_native_get_surface (native)), other;
  int scale = gtk_widget_get_scale_factor (widget), x, y, on_screen;
  MwVector middle, offset;
  guint buttons;

  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native),
                                    gtk_widget_get_width (widget) / 2.0,
                                    gtk_widget_get_height (widget) / 2.0, &middle.x, &middle.y);
  gtk_native_get_surface_transform (native, &offset.x, &offset.y);

  MwPoint home =
      mw_vector_to_cell (MW_VECTOR (scale * (middle.x + offset.x), scale * (middle.y + offset.y)));

  /* The warp is relative, so that any motion between the two calls is not lost. */
  if (XQueryPointer (display, window, &other, &other, &on_screen, &on_screen, &x, &y, &buttons)
      && (x != home.x || y != home.y))
    {
      moved = MW_VECTOR ((double) (x - home.x) / scale, (double) (y - home.y) / scale);
      XWarpPointer (display, None, None, 0, 0, 0, 0, home.x - x, home.y - y);
    }
#endif

  return moved;
}
