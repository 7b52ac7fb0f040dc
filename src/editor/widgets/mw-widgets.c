#include "mw-widgets.h"

#include "mw-strings.h"

#include <math.h>

void
mw_widget_set_css_class (gpointer widget, const char *css_class, gboolean set)
{
  (set ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, css_class);
}

gboolean
mw_widget_is_behind_dialog (gpointer widget)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *at = windows; at != NULL; at = at->next)
    if (gtk_widget_get_visible (at->data) && gtk_window_get_modal (at->data)
        && (gpointer) gtk_window_get_transient_for (at->data) == gtk_widget_get_root (widget))
      return TRUE;

  return FALSE;
}

GtkWidget *
mw_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);

  return label;
}

/* Among right-to-left text, "30 × 10" would show as "10 × 30" unless it is isolated. */
static char *
isolate_figures (const char *text)
{
  g_autoptr (GRegex) figures = g_regex_new ("\\d+(( [×→/]|,) \\d+)+", 0, 0, NULL);

  return g_regex_replace (figures, text, -1, 0, "\\x{2066}\\0\\x{2069}", 0, NULL);
}

void
mw_label_printf (GtkLabel *label, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (label)) == GTK_TEXT_DIR_RTL;
  g_autofree char *isolated = mirrored ? isolate_figures (text) : NULL;

  gtk_label_set_text (label, mirrored ? isolated : text);
}

void
mw_entry_keep_left_to_right (gpointer entry)
{
  gtk_widget_set_direction (GTK_WIDGET (gtk_editable_get_delegate (entry)), GTK_TEXT_DIR_LTR);
}

GtkWidget *
mw_text_row_new (const char *title, const char *subtitle)
{
  g_autofree char *title_markup = g_markup_escape_text (title, -1);
  g_autofree char *subtitle_markup = g_markup_escape_text (subtitle, -1);

  return g_object_new (ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup,
                       NULL);
}

GtkWidget *
mw_action_toggle_new (const char *action, const char *target)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  if (target != NULL)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

double
mw_widget_get_scale (gpointer widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;
  double scale = gtk_widget_get_scale_factor (widget);

  /* Since GTK 4.12. */
  if (surface != NULL
      && g_object_class_find_property (G_OBJECT_GET_CLASS (surface), "scale") != NULL)
    g_object_get (surface, "scale", &scale, NULL);
  return scale;
}

void
mw_widget_align_view (gpointer widget, MwViewport *view)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double scale = mw_viewport_get_scale (view);
  MwVector corner = { 0, 0 }, frame;

  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), 0, 0, &corner.x, &corner.y);
  gtk_native_get_surface_transform (native, &frame.x, &frame.y);
  corner = MW_VECTOR (corner.x + frame.x, corner.y + frame.y);
  view->origin.x = round ((corner.x + view->origin.x) * scale) / scale - corner.x;
  view->origin.y = round ((corner.y + view->origin.y) * scale) / scale - corner.y;
}

GdkTexture *
mw_texture_from_image (cairo_surface_t *image)
{
  int height = cairo_image_surface_get_height (image),
      stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (image), (gsize) height * stride,
                                  (GDestroyNotify) cairo_surface_destroy, image);

  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                 pixels, stride);
}

GskRenderNode *
mw_node_from_image (gpointer widget, cairo_surface_t *image, MwVector size)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, size.x, size.y);

  if (!GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    {
      g_autoptr (GdkTexture) texture = mw_texture_from_image (image);

      return gsk_texture_node_new (texture, &bounds);
    }

  /* That of GTK 4.8 converts a texture pixel by pixel, each time that it draws it. */
  GskRenderNode *node = gsk_cairo_node_new (&bounds);
  g_autoptr (cairo_t) cr = gsk_cairo_node_get_draw_context (node);

  cairo_scale (cr, size.x / cairo_image_surface_get_width (image),
               size.y / cairo_image_surface_get_height (image));
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_surface_destroy (image);
  return node;
}

MwStyle
mw_style_for_theme (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  gboolean dark = adw_style_manager_get_dark (manager);
  MwStyle style = mw_style_default (dark);

  if (adw_style_manager_get_high_contrast (manager))
    {
      style.paper = dark ? MW_BLACK : MW_WHITE;
      style.ink = dark ? MW_WHITE : MW_BLACK;
    }

  return style;
}

void
mw_widget_redraw_with_theme (gpointer widget)
{
  mw_follow (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, widget);
}

char *
mw_file_get_display_folder (GFile *file)
{
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autoptr (GFile) folder = g_file_get_parent (file);

  if (folder == NULL)
    return g_strdup ("");

  g_autofree char *from_home =
      g_file_equal (home, folder) ? g_strdup ("") : g_file_get_relative_path (home, folder);
  g_autofree char *name =
      from_home != NULL ? g_build_filename ("~", from_home, NULL) : g_file_get_parse_name (folder);

  return mw_printable (name, -1);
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
  /* The parent may be gone by then, which GTK would not notice. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  mw_widget_dispose_soon (dialog);
}

void
mw_dialog_dispose_once_closed (gpointer dialog)
{
  g_signal_connect (dialog, "unrealize", G_CALLBACK (on_dialog_unrealized), NULL);
}
