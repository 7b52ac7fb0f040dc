/* This part of the driver sends input through the X server and waits until it is handled. */

#include "gui-driver.h"
#include "gui-sync.h"

#include <gdk/x11/gdkx.h>
#include <math.h>

/* GDK holds pointer moves back until the next frame, and layout happens there too. A dialog has a
 * frame clock of its own, so this waits for the window's frame and for that of the dialog. */
void
gui_wait_for_frame (void)
{
  gdk_display_sync (gdk_display_get_default ());
  for (int i = 0; i < 200 && g_main_context_iteration (NULL, FALSE); i++)
    continue;

  struct
  {
    GtkWidget *widget;
    GdkFrameClock *clock;
    int frames;
  } shown[] = { { GTK_WIDGET (gui_window ()) }, { GTK_WIDGET (gui_front ()) } };

  for (guint i = 0; i < G_N_ELEMENTS (shown); i++)
    if (shown[i].widget != NULL && gtk_widget_get_mapped (shown[i].widget))
      {
        g_object_add_weak_pointer (G_OBJECT (shown[i].widget), (gpointer *) &shown[i].widget);
        shown[i].clock = g_object_ref (gtk_widget_get_frame_clock (shown[i].widget));
        g_signal_connect_swapped (shown[i].clock, "after-paint", G_CALLBACK (count_call),
                                  &shown[i].frames);
        gdk_frame_clock_request_phase (shown[i].clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
      }

  for (guint i = 0; i < G_N_ELEMENTS (shown); i++)
    if (shown[i].clock != NULL)
      {
        WAIT_UNTIL (shown[i].frames > 0 || shown[i].widget == NULL
                    || !gtk_widget_get_mapped (shown[i].widget));
        g_signal_handlers_disconnect_by_data (shown[i].clock, &shown[i].frames);
        g_object_unref (shown[i].clock);
        g_clear_weak_pointer (&shown[i].widget);
      }
}

void
gui_settle (void)
{
  gui_wait_for_frame ();
  gui_wait_for_frame ();
}

static Display *
get_display (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

/* Returns the property's value, which the caller frees with XFree(), or NULL. */
static guchar *
read_x_property (Window owner, const char *name)
{
  guchar *value = NULL;
  gulong count, remaining;
  int format;
  Atom type;

  /* The window may belong to another process, and be gone by now. */
  gdk_x11_display_error_trap_push (gdk_display_get_default ());
  XGetWindowProperty (get_display (), owner, XInternAtom (get_display (), name, False), 0, 1024,
                      False, AnyPropertyType, &type, &format, &count, &remaining, &value);
  gdk_x11_display_error_trap_pop_ignored (gdk_display_get_default ());
  return value;
}

/* The window manager handles requests in order. Once it has answered this question about a dummy
 * window, it has therefore also moved and resized every window that had asked for that. */
void
gui_wait_for_window_manager (void)
{
  Display *display = get_display ();
  Window root = DefaultRootWindow (display);
  XEvent question = { .xclient = {
                          .type = ClientMessage,
                          .window = XCreateSimpleWindow (display, root, 0, 0, 1, 1, 0, 0, 0),
                          .message_type =
                              XInternAtom (display, "_NET_REQUEST_FRAME_EXTENTS", False),
                          .format = 32,
                      } };
  guchar *answer;

  XSendEvent (display, root, False, SubstructureRedirectMask | SubstructureNotifyMask, &question);
  WAIT_UNTIL ((answer = read_x_property (question.xclient.window, "_NET_FRAME_EXTENTS")) != NULL);
  XFree (answer);
  XDestroyWindow (display, question.xclient.window);
}

gboolean
gui_active_title_is (const char *title)
{
  guchar *id = read_x_property (DefaultRootWindow (get_display ()), "_NET_ACTIVE_WINDOW");
  guchar *name = id != NULL ? read_x_property (*(Window *) id, "_NET_WM_NAME") : NULL;
  gboolean matches = g_strcmp0 ((const char *) name, title) == 0;

  XFree (name);
  XFree (id);
  return matches;
}

void
gui_xdotool (const char *format, ...)
{
  va_list arguments;
  g_auto (GStrv) command = NULL;
  int status;

  va_start (arguments, format);
  const char *words = keep (g_strdup_vprintf (format, arguments));
  va_end (arguments);

  g_assert_true (
      g_shell_parse_argv (keep (g_strconcat ("xdotool ", words, NULL)), NULL, &command, NULL));
  /* With these flags GLib need not fork, after which every page of the window would fault. */
  g_assert_true (g_spawn_sync (NULL, command, NULL,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL,
                               NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  gui_settle ();
}

void
gui_wait_for_focus (void)
{
  WAIT_UNTIL (gtk_window_is_active (gui_front ()));
}

void
gui_keys (const char *keys)
{
  gui_wait_for_focus ();
  gui_xdotool ("key --delay 2 %s", keys);
}

void
gui_type (const char *text)
{
  gui_wait_for_focus ();
  gui_xdotool ("type --delay 2 -- %s", keep (g_shell_quote (text)));
}

void
gui_resize (int width, int height)
{
  gui_wait_for_focus ();
  gui_xdotool ("windowsize %lu %d %d",
               gdk_x11_surface_get_xid (gtk_native_get_surface (GTK_NATIVE (gui_window ()))), width,
               height);
  gui_wait_for_window_manager ();
  gui_settle ();
}

void
gui_point_at (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double left, top;

  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), x, y, &x, &y);
  gtk_native_get_surface_transform (native, &left, &top);
  gui_xdotool ("mousemove --window %lu %ld %ld",
               gdk_x11_surface_get_xid (gtk_native_get_surface (native)),
               lround ((x + left) * gtk_widget_get_scale_factor (widget)),
               lround ((y + top) * gtk_widget_get_scale_factor (widget)));
}

void
gui_hover (MwVector position)
{
  MwCanvas *canvas = mw_page_get_canvas (gui_page ());

  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (canvas)) > 0);

  MwVector pixel = mw_viewport_to_pixel (mw_canvas_get_view (canvas), position);

  gui_point_at (GTK_WIDGET (canvas), pixel.x, pixel.y);
}

void
gui_drag (MwVector from, MwVector to, int button)
{
  gui_hover (from);
  gui_xdotool ("mousedown %d", button);
  gui_hover (to);
  gui_xdotool ("mouseup %d", button);
}

void
gui_tap (MwVector position)
{
  gui_hover (position);
  gui_xdotool ("mousedown 1 mouseup 1");
}
