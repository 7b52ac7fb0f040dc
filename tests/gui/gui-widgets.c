/* This part of the driver finds widgets by what they show, and clicks or fills them. */

#include "gui-driver.h"
#include "gui-sync.h"
#include "mw-accessible-names.h"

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

static void
scroll_into_sight (GtkWidget *widget)
{
  GtkViewport *viewport = GTK_VIEWPORT (gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT));
  graphene_rect_t bounds;

  if (viewport != NULL
      && gtk_widget_get_native (widget) == gtk_widget_get_native (GTK_WIDGET (viewport))
      && gtk_widget_compute_bounds (widget, gtk_viewport_get_child (viewport), &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               bounds.origin.y, bounds.origin.y + 1.5 * bounds.size.height);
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

  scroll_into_sight (widget);

  /* The pointer arrives in two moves, because GTK 4.8 loses a click that comes with the first move
   * after a menu. A dialog changes its size only once the window manager has agreed. */
  for (int offset = -1; offset <= 0 && gtk_widget_get_mapped (widget); offset++)
    {
      gui_point_at (widget, gtk_widget_get_width (widget) / 2.0 + offset,
                    gtk_widget_get_height (widget) / 2.0);
      gui_wait_for_window_manager ();
    }

  gui_wait_for_frame ();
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
  gui_wait_for_focus ();
  gui_settle ();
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
  WAIT_UNTIL (gui_front () != GTK_WINDOW (gui_window ()) && gui_shows (text));
  gui_wait_for_focus ();
  gui_wait_for_frame ();
  check_names ();
}

void
gui_wait_for_window (void)
{
  WAIT_UNTIL (gui_front () == GTK_WINDOW (gui_window ()));
  gui_wait_for_focus ();
  gui_settle ();
}
