#include "gui-driver.h"

#include "mw-accessible-names.h"
#include "mw-application.h"
#include "mw-tab.h"

#include <gdk/x11/gdkx.h>
#include <gtk/gtkunixprint.h>
#include <math.h>

static GApplication *application;
static MwWindow *window;
static gboolean toasts_expire;

GtkWindow *
gui_front (void)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();
  GtkWindow *front = GTK_WINDOW (window);

  for (GList *at = toplevels; at != NULL && front != NULL;)
    if (gtk_window_get_transient_for (at->data) == front && gtk_widget_get_visible (at->data))
      {
        front = at->data;
        at = toplevels;
      }
    else
      at = at->next;

  return front;
}

/* GDK holds pointer moves back until the next frame, and layout happens there too. A dialog has a
 * frame clock of its own, so this waits for the window's frame and for that of the dialog. */
static void
wait_for_frame (void)
{
  gdk_display_sync (gdk_display_get_default ());
  for (int i = 0; i < 200 && g_main_context_iteration (NULL, FALSE); i++)
    continue;

  struct
  {
    GtkWidget *widget;
    GdkFrameClock *clock;
    int frames;
  } shown[] = { { GTK_WIDGET (window) }, { GTK_WIDGET (gui_front ()) } };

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

static void
settle (void)
{
  wait_for_frame ();
  wait_for_frame ();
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
static void
wait_for_window_manager (void)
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
  settle ();
}

static void
wait_for_focus (void)
{
  WAIT_UNTIL (gtk_window_is_active (gui_front ()));
}

void
gui_keys (const char *keys)
{
  wait_for_focus ();
  gui_xdotool ("key --delay 2 %s", keys);
}

void
gui_type (const char *text)
{
  wait_for_focus ();
  gui_xdotool ("type --delay 2 -- %s", keep (g_shell_quote (text)));
}

void
gui_resize (int width, int height)
{
  wait_for_focus ();
  gui_xdotool ("windowsize %lu %d %d",
               gdk_x11_surface_get_xid (gtk_native_get_surface (GTK_NATIVE (window))), width,
               height);
  wait_for_window_manager ();
  settle ();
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

typedef gboolean (*Matches) (GtkWidget *widget, const char *text);

static GtkWidget *
search (GtkWidget *root, Matches matches, const char *text)
{
  g_autoptr (GQueue) queue = g_queue_new ();

  for (GtkWidget *widget = root; widget != NULL; widget = g_queue_pop_head (queue))
    {
      if (matches (widget, text))
        return widget;

      /* An open menu covers what is under it. */
      if (GTK_IS_POPOVER (widget))
        g_queue_clear (queue);
      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        if (gtk_widget_get_mapped (child))
          g_queue_push_tail (queue, child);
    }

  return NULL;
}

static gboolean
has_tooltip (GtkWidget *widget, const char *name)
{
  const char *tooltip = gtk_widget_get_tooltip_text (widget);

  return g_strcmp0 (tooltip, name) == 0
         || (tooltip != NULL && g_str_has_prefix (tooltip, keep (g_strconcat (name, " (", NULL))));
}

static gboolean
has_label (GtkWidget *widget, const char *name)
{
  return GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), name)
         && gtk_widget_get_width (widget) > 0;
}

static gboolean
contains_text (GtkWidget *widget, const char *text)
{
  return GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL;
}

static gboolean
is_of_type (GtkWidget *widget, const char *name)
{
  return G_TYPE_CHECK_INSTANCE_TYPE (widget, g_type_from_name (name));
}

GtkWidget *
gui_find (const char *name)
{
  GtkWidget *menu = search (GTK_WIDGET (gui_front ()), is_of_type, "GtkPopover");
  GtkWidget *root = menu != NULL ? menu : GTK_WIDGET (gui_front ());
  GtkWidget *found = search (root, has_tooltip, name);

  return found != NULL ? found : search (root, has_label, name);
}

GtkWidget *
gui_find_type (GType type)
{
  return search (GTK_WIDGET (gui_front ()), is_of_type, g_type_name (type));
}

gboolean
gui_shows (const char *text)
{
  return search (GTK_WIDGET (gui_front ()), contains_text, text) != NULL;
}

/* Returns an empty rectangle for a widget that is no longer shown. */
static graphene_rect_t
get_bounds (GtkWidget *widget)
{
  graphene_rect_t bounds;

  if (!gtk_widget_get_mapped (widget)
      || !gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_native (widget)), &bounds))
    return *graphene_rect_zero ();

  return bounds;
}

/* Returns whether the pointer is over @target afterwards. It is not if the widget has moved or has
 * been replaced meanwhile, which the result of a background job can cause at any time. */
static gboolean
aim_at (GtkWidget *target)
{
  if (target == NULL)
    return FALSE;

  g_autoptr (GtkWidget) widget = g_object_ref (target);
  graphene_rect_t before = get_bounds (widget), after;
  double x, y, left, top;

  /* The pointer arrives in two moves, because GTK 4.8 loses a click that comes with the first move
   * after a menu. A dialog changes its size only once the window manager has agreed. */
  for (int offset = -1; offset <= 0 && gtk_widget_get_mapped (widget); offset++)
    {
      gui_point_at (widget, gtk_widget_get_width (widget) / 2.0 + offset,
                    gtk_widget_get_height (widget) / 2.0);
      wait_for_window_manager ();
    }

  wait_for_frame ();
  after = get_bounds (widget);
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget)
      || !graphene_rect_equal (&before, &after))
    return FALSE;

  GtkNative *native = gtk_widget_get_native (widget);
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (widget));

  gdk_surface_get_device_position (gtk_native_get_surface (native), gdk_seat_get_pointer (seat), &x,
                                   &y, NULL);
  gtk_native_get_surface_transform (native, &left, &top);
  return gtk_widget_translate_coordinates (GTK_WIDGET (native), widget, x - left, y - top, &x, &y)
         && gtk_widget_contains (widget, x, y);
}

static gboolean
lacks_a_name (GtkWidget *widget, const char *unused)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (!mw_widget_is_control (widget)
      || gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL))
    return FALSE;

  g_test_fail_printf ("A %s in a %s in a %s of “%s” has no accessible name",
                      G_OBJECT_TYPE_NAME (widget), G_OBJECT_TYPE_NAME (parent),
                      G_OBJECT_TYPE_NAME (gtk_widget_get_parent (parent)),
                      gtk_window_get_title (gui_front ()));

  return FALSE;
}

/* Every test thus checks the accessible names in each dialog that it passes through. The
 * toolkit's own dialogs are left out. */
static void
check_names (void)
{
  if (!GTK_IS_DIALOG (gui_front ()))
    search (GTK_WIDGET (gui_front ()), lacks_a_name, NULL);
}

static void
wait_for_widget (const char *name)
{
  g_test_message ("Looking for “%s”", name);
  WAIT_UNTIL (gui_find (name) != NULL && gtk_widget_is_sensitive (gui_find (name)));
  wait_for_focus ();
  settle ();
  check_names ();
}

void
gui_click (const char *name)
{
  wait_for_widget (name);
  WAIT_UNTIL (aim_at (gui_find (name)));
  gui_xdotool ("mousedown 1 mouseup 1");
}

void
gui_choose (const char *shown, const char *item)
{
  gui_click (shown);
  gui_click (item);
}

static GtkWidget *
find_entry (const char *name)
{
  GtkWidget *entry = NULL;

  for (GtkWidget *at = gui_find (name); at != NULL && entry == NULL;
       at = gtk_widget_get_parent (at))
    entry = search (at, is_of_type, "GtkText");

  return entry;
}

void
gui_fill (const char *name, const char *text)
{
  wait_for_widget (name);
  WAIT_UNTIL (aim_at (find_entry (name)));
  gui_xdotool ("mousedown 1 mouseup 1");
  gui_keys ("ctrl+a");
  gui_type (text);
}

void
gui_wait_for_dialog (const char *text)
{
  g_test_message ("Waiting for a dialog with “%s”", text);
  WAIT_UNTIL (gui_front () != GTK_WINDOW (window) && gui_shows (text));
  wait_for_focus ();
  wait_for_frame ();
  check_names ();
}

void
gui_wait_for_window (void)
{
  WAIT_UNTIL (gui_front () == GTK_WINDOW (window));
  wait_for_focus ();
  settle ();
}

static gboolean
chooser_is_open (void)
{
  return GTK_IS_FILE_CHOOSER (gui_front ());
}

void
gui_choose_file (const char *path)
{
  WAIT_UNTIL (chooser_is_open ());
  gui_keys ("ctrl+l");
  WAIT_UNTIL (GTK_IS_TEXT (gtk_window_get_focus (gui_front ())));
  gui_keys ("ctrl+a");
  gui_type (path);
  gui_keys ("shift+End Delete");

  /* The chooser takes a name only once it has listed that folder. */
  for (gint64 since = g_get_monotonic_time (), pressed = 0; chooser_is_open ();
       keep_waiting (since, "the chooser", G_STRLOC))
    if (g_get_monotonic_time () - pressed > 2 * G_TIME_SPAN_SECOND)
      {
        gui_keys ("Return");
        pressed = g_get_monotonic_time ();
      }
}

static void
wait_for_file (const char *path)
{
  const char *name = keep (g_path_get_basename (path));

  WAIT_UNTIL (g_str_equal (gui_title (), name));
  gui_wait_for_window ();
}

void
gui_open (const char *path)
{
  gui_keys ("ctrl+o");
  gui_choose_file (path);
  wait_for_file (path);
}

void
gui_load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_application_open (application, &file, 1, "");
  wait_for_file (path);
}

void
gui_save (void)
{
  gui_keys ("ctrl+s");
  WAIT_UNTIL (!mw_session_is_saving (gui_session ())
              && !mw_document_is_modified (mw_session_get_document (gui_session ())));
}

void
gui_print_to (const char *path)
{
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();

  gui_wait_for_dialog ("Print to File");
  gtk_print_settings_set_printer (settings, "Print to File");
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_URI,
                          keep (g_filename_to_uri (path, NULL, NULL)));
  gtk_print_unix_dialog_set_settings (GTK_PRINT_UNIX_DIALOG (gui_front ()), settings);
  WAIT_UNTIL (gtk_print_unix_dialog_get_selected_printer (GTK_PRINT_UNIX_DIALOG (gui_front ()))
              != NULL);
  gui_click ("Print");
}

gboolean
gui_pdf_is_complete (const char *path)
{
  g_autofree char *bytes = NULL;
  gsize size;

  return g_file_get_contents (path, &bytes, &size, NULL) && size >= 7
         && strstr (bytes + size - 7, "%EOF") != NULL;
}

MwWindow *
gui_window (void)
{
  return window;
}

MwPage *
gui_page (void)
{
  return mw_window_get_page (window);
}

MwWorkspace *
gui_workspace (void)
{
  return mw_window_get_workspace (window);
}

MwSession *
gui_session (void)
{
  return mw_tab_get_session (MW_TAB (gtk_widget_get_parent (GTK_WIDGET (gui_page ()))));
}

const MwMap *
gui_map (void)
{
  return mw_session_get_map (gui_session ());
}

const char *
gui_title (void)
{
  return gtk_window_get_title (GTK_WINDOW (window));
}

GSettings *
gui_settings (void)
{
  return g_settings_new (g_application_get_application_id (application));
}

static void
start (void)
{
  g_application_activate (application);
  g_set_weak_pointer (
      &window, MW_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application))));
  wait_for_focus ();
  settle ();
}

void
gui_stop (void)
{
  gpointer document = NULL;

  if (window != NULL && gui_page () != NULL)
    g_set_weak_pointer (&document, mw_session_get_document (gui_session ()));
  if (window != NULL)
    gtk_window_destroy (GTK_WINDOW (window));
  WAIT_UNTIL (window == NULL && document == NULL);
}

void
gui_restart (void)
{
  gui_stop ();
  start ();
}

void
gui_restart_with (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  gui_stop ();
  g_application_open (application, &file, 1, "");
  g_set_weak_pointer (
      &window, MW_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application))));
}

/* One test must not find what another has set or left open. */
static void
forget_settings (void)
{
  g_autoptr (GSettings) settings = gui_settings ();
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);

  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

  for (GStrv key = keys; *key != NULL; key++)
    if (!g_str_has_prefix (*key, "window-"))
      g_settings_reset (settings, *key);
}

static void
run_with_window (gconstpointer test)
{
  forget_settings ();
  start ();
  ((GTestFunc) test) ();
  gui_stop ();
}

void
gui_add_test (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_with_window);
}

/* On X11, GTK now and then paints a window that is waiting for a new size, and warns about that
 * itself. Of a flap, the warning means a fault of ours, and stays fatal like any other. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize count, gpointer data)
{
  for (gsize i = 0; i < count; i++)
    if (g_str_equal (fields[i].key, "MESSAGE")
        && g_str_has_prefix (fields[i].value, "Trying to snapshot ")
        && strstr (fields[i].value, "AdwFlap") == NULL)
      return G_LOG_WRITER_HANDLED;

  return g_log_writer_default (level, fields, count, data);
}

/* The linker sends the application's calls of adw_toast_overlay_add_toast() here. A toast that went
 * away by itself could be gone before a slow test has looked for it. */
void __real_adw_toast_overlay_add_toast (AdwToastOverlay *overlay, AdwToast *toast);
void __wrap_adw_toast_overlay_add_toast (AdwToastOverlay *overlay, AdwToast *toast);

void
__wrap_adw_toast_overlay_add_toast (AdwToastOverlay *overlay, AdwToast *toast)
{
  if (!toasts_expire)
    adw_toast_set_timeout (toast, 0);
  __real_adw_toast_overlay_add_toast (overlay, toast);
}

void
gui_use_real_timeouts (void)
{
  toasts_expire = TRUE;
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-double-click-time");
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-double-click-distance");
}

int
gui_run (void)
{
  g_log_set_writer_func (write_log, NULL, NULL);
  application = G_APPLICATION (mw_application_new ());
  g_application_set_flags (application, G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (application, NULL, NULL));

  /* A list ignores a click whose release it handles later than the double-click time after the
   * press, so that time is long. No two clicks are near enough to count as a double click. */
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 60000,
                "gtk-double-click-distance", 0, NULL);
  return g_test_run ();
}
