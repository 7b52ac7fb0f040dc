#include "monkey-hands.h"

#include <dlfcn.h>
#include <gdk/x11/gdkx.h>

typedef int (*Fake) (Display *display, unsigned int code, Bool down, unsigned long delay);
typedef int (*FakeMotion) (Display *display, int screen, int x, int y, unsigned long delay);

static Display *
get_display (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

/* The library comes with xdotool; its headers do not. */
static gpointer
find_function (const char *name)
{
  gpointer library = dlopen ("libXtst.so.6", RTLD_LAZY);

  g_assert_nonnull (library);
  return dlsym (library, name);
}

void
hands_point_at (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double left, top;
  int root_x, root_y;
  Window child;

  if (!gtk_widget_get_mapped (widget)
      || !gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), x, y, &x, &y))
    return;

  gtk_native_get_surface_transform (native, &left, &top);
  XTranslateCoordinates (get_display (), gdk_x11_surface_get_xid (gtk_native_get_surface (native)),
                         DefaultRootWindow (get_display ()), (int) (x + left), (int) (y + top),
                         &root_x, &root_y, &child);
  ((FakeMotion) find_function ("XTestFakeMotionEvent")) (get_display (), -1, root_x, root_y, 0);
}

void
hands_set_button (int button, gboolean down)
{
  ((Fake) find_function ("XTestFakeButtonEvent")) (get_display (), button, down, 0);
}

void
hands_click (int button)
{
  hands_set_button (button, TRUE);
  hands_set_button (button, FALSE);
}

static void
set_key (guint key, gboolean down)
{
  KeyCode code = XKeysymToKeycode (get_display (), key);

  if (code != 0)
    ((Fake) find_function ("XTestFakeKeyEvent")) (get_display (), code, down, 0);
}

static void
set_modifiers (GdkModifierType modifiers, gboolean down)
{
  if (modifiers & GDK_CONTROL_MASK)
    set_key (GDK_KEY_Control_L, down);
  if (modifiers & GDK_SHIFT_MASK)
    set_key (GDK_KEY_Shift_L, down);
}

void
hands_press (const char *accelerator)
{
  GdkModifierType modifiers;
  guint key;

  if (!gtk_accelerator_parse (accelerator, &key, &modifiers) || key == 0)
    return;

  set_modifiers (modifiers, TRUE);
  set_key (key, TRUE);
  set_key (key, FALSE);
  set_modifiers (modifiers, FALSE);
}

void
hands_rest (int milliseconds)
{
  gint64 end = g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND;

  gdk_display_sync (gdk_display_get_default ());
  for (int i = 0; i < 40 && g_main_context_iteration (NULL, FALSE); i++)
    continue;

  while (g_get_monotonic_time () < end)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (500);
}
