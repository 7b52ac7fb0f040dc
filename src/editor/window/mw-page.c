#include "mw-page-private.h"

#include "mw-resize-dialog.h"
#include "mw-widgets.h"
#include "mw-workarounds.h"

/* The plan keeps this much while the 3D view fills the window, and with it the keys. */
#define SLIVER 1

G_DEFINE_FINAL_TYPE (MwPage, mw_page, ADW_TYPE_BIN)

enum
{
  PROP_MODE = 1,
  PROP_SHOWS_3D
};

static void
on_notes_closed (MwPage *self)
{
  mw_session_set_notes (self->session, NULL);
}

/* The old text stays while the bar slides away. */
static void
show_notes (MwPage *self)
{
  g_autofree char *notes = NULL;

  g_object_get (self->session, "notes", &notes, NULL);
  if (notes != NULL)
    gtk_label_set_text (self->notes, notes);
  gtk_revealer_set_reveal_child (self->notes_revealer, notes != NULL);
}

static void
update_overlays (MwPage *self)
{
  static const char *const keys[] = { "show-solution", "show-cut-off", "show-distances",
                                      "show-route" };
  MwOverlays overlays = 0;

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    overlays |= g_settings_get_boolean (self->settings, keys[i]) << i;

  mw_iso_pane_set_overlays (self->iso_pane, overlays);
  mw_canvas_set_overlays (self->canvas, overlays);
}

static void
on_resize_requested (MwPage *self, const MwRect *frame)
{
  mw_confirm_reshape_async (self, self->session, mw_reshape_to_frame (*frame), NULL, NULL);
}

static void
follow_settings (MwPage *self)
{
  mw_follow (self->settings, "changed", update_overlays, self);
  update_overlays (self);
  g_settings_bind (self->settings, "show-grid", self->canvas, "grid", G_SETTINGS_BIND_GET);
  g_settings_bind (self->settings, "show-letters", self->canvas, "letters", G_SETTINGS_BIND_GET);
  g_settings_bind (self->settings, "show-minimap", self->minimap, "visible", G_SETTINGS_BIND_GET);
}

static void
mw_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_MODE)
    g_value_set_int (value, mw_page_get_mode (MW_PAGE (object)));
  else
    g_value_set_boolean (value, mw_page_shows_3d (MW_PAGE (object)));
}

static void
mw_page_dispose (GObject *object)
{
  MwPage *self = MW_PAGE (object);

  g_clear_handle_id (&self->panel_update, g_source_remove);
  g_clear_pointer (&self->context_menu, gtk_widget_unparent);
  if (self->canvas != NULL)
    {
      mw_widget_dispose_soon (self->canvas);
      mw_widget_dispose_soon (mw_page_get_walk (self));
      gtk_scrolled_window_set_child (
          GTK_SCROLLED_WINDOW (gtk_widget_get_parent (GTK_WIDGET (self->canvas))), NULL);
      adw_bin_set_child (self->walk_holder, NULL);
    }
  gtk_widget_dispose_template (GTK_WIDGET (self), MW_TYPE_PAGE);

  G_OBJECT_CLASS (mw_page_parent_class)->dispose (object);

  g_clear_object (&self->session);
  g_clear_object (&self->settings);
}

static void
mw_page_class_init (MwPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_page_dispose;
  G_OBJECT_CLASS (klass)->get_property = mw_page_get_property;
  mw_class_add_property (klass, PROP_MODE, "mode", G_TYPE_INT);
  mw_class_add_property (klass, PROP_SHOWS_3D, "shows-3d", G_TYPE_BOOLEAN);

  g_type_ensure (MW_TYPE_CANVAS);
  g_type_ensure (MW_TYPE_ISO_PANE);
  g_type_ensure (MW_TYPE_MINIMAP);
  g_type_ensure (MW_TYPE_PLAY_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCE ("window/mw-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwPage, tools);
  gtk_widget_class_bind_template_child (widget_class, MwPage, palette_holder);
  gtk_widget_class_bind_template_child (widget_class, MwPage, palette_side);
  gtk_widget_class_bind_template_child (widget_class, MwPage, properties);
  gtk_widget_class_bind_template_child (widget_class, MwPage, problems_holder);
  gtk_widget_class_bind_template_child (widget_class, MwPage, notes_revealer);
  gtk_widget_class_bind_template_child (widget_class, MwPage, notes);
  gtk_widget_class_bind_template_child (widget_class, MwPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, MwPage, minimap);
  gtk_widget_class_bind_template_child (widget_class, MwPage, palette_flap);
  gtk_widget_class_bind_template_child (widget_class, MwPage, properties_flap);
  gtk_widget_class_bind_template_child (widget_class, MwPage, play_bar);
  gtk_widget_class_bind_template_child (widget_class, MwPage, toolbar);
  gtk_widget_class_bind_template_child (widget_class, MwPage, views);
  gtk_widget_class_bind_template_child (widget_class, MwPage, iso_pane);
  gtk_widget_class_bind_template_child (widget_class, MwPage, walk_holder);
  gtk_widget_class_bind_template_callback (widget_class, on_notes_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_resize_requested);
}

static void
mw_page_init (MwPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_page_init_modes (self);

  /* A map has no reading direction, so neither have its scroll bars. */
  gtk_widget_set_direction (gtk_widget_get_parent (GTK_WIDGET (self->canvas)), GTK_TEXT_DIR_LTR);
}

MwPage *
mw_page_new (MwSession *session, GSettings *settings)
{
  MwPage *self = g_object_new (MW_TYPE_PAGE, NULL);

  self->session = g_object_ref (session);
  self->settings = g_object_ref (settings);

  mw_canvas_set_session (self->canvas, session);
  mw_minimap_follow (self->minimap, self->canvas, session);
  mw_play_bar_attach (self->play_bar, session, self->canvas);
  follow_settings (self);
  mw_page_add_panels (self);
  mw_page_init_view (self);

  mw_follow (session, "notify::notes", show_notes, self);
  show_notes (self);
  return self;
}

MwSession *
mw_page_get_session (MwPage *self)
{
  return self->session;
}

MwCanvas *
mw_page_get_canvas (MwPage *self)
{
  return self->canvas;
}

gboolean
mw_page_shows_3d (MwPage *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->iso_pane));
}

void
mw_page_show_3d (MwPage *self, gboolean shown)
{
  gtk_widget_set_visible (GTK_WIDGET (self->iso_pane), shown);
  gtk_paned_set_position (self->views, gtk_widget_get_width (GTK_WIDGET (self->views)) * 2 / 5);
  g_object_notify (G_OBJECT (self), "shows-3d");
}

void
mw_page_toggle_full_3d (MwPage *self)
{
  gboolean fills = mw_page_shows_3d (self) && gtk_paned_get_position (self->views) <= SLIVER;

  mw_page_show_3d (self, TRUE);
  if (!fills)
    gtk_paned_set_position (self->views, SLIVER);
}

MwPoint
mw_page_get_pointed_cell (MwPage *self)
{
  MwToolbox *toolbox = mw_session_get_toolbox (self->session);
  MwVector hover;

  if (mw_canvas_get_hover (self->canvas, &hover) && !mw_toolbox_shows_cursor (toolbox)
      && mw_map_contains (mw_toolbox_get_map (toolbox), mw_vector_to_cell (hover)))
    return mw_vector_to_cell (hover);

  return mw_cursor_get_cell (mw_toolbox_get_cursor (toolbox));
}

/* Returns the middle of @cell in the page. The cursor may have been scrolled out of sight. */
static MwVector
bring_into_sight (MwPage *self, MwPoint cell)
{
  GtkWidget *canvas = GTK_WIDGET (self->canvas);
  MwVector middle = MW_VECTOR (cell.x + 0.5, cell.y + 0.5);
  MwVector at = mw_viewport_to_pixel (mw_canvas_get_view (self->canvas), middle);

  if (!gtk_widget_contains (canvas, at.x, at.y))
    {
      mw_canvas_reveal (self->canvas, cell);
      at = mw_viewport_to_pixel (mw_canvas_get_view (self->canvas), middle);
    }

  /* The 3D view can push the canvas over the edge of the page. */
  gtk_widget_translate_coordinates (canvas, GTK_WIDGET (self), at.x, at.y, &at.x, &at.y);
  return MW_VECTOR (CLAMP (at.x, 0, gtk_widget_get_width (GTK_WIDGET (self)) - 1),
                    CLAMP (at.y, 0, gtk_widget_get_height (GTK_WIDGET (self)) - 1));
}

void
mw_page_show_menu (MwPage *self, GMenuModel *menu)
{
  /* A tab gets its size in the frame after it is first shown. */
  if (gtk_widget_get_width (GTK_WIDGET (self->canvas)) == 0)
    return;

  MwPoint cell = mw_page_get_pointed_cell (self);
  MwVector at = bring_into_sight (self, cell);

  if (self->context_menu == NULL)
    {
      self->context_menu = gtk_popover_menu_new_from_model (menu);
      g_object_set (self->context_menu, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
      gtk_widget_set_parent (self->context_menu, GTK_WIDGET (self));
      mw_follow (self->context_menu, "closed", mw_page_focus_view, self);
    }

  /* The pointer is about to leave for the menu, whose items still mean this cell. */
  mw_cursor_move_to (mw_toolbox_get_cursor (mw_session_get_toolbox (self->session)), cell);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->context_menu),
                               &(GdkRectangle){ (int) at.x, (int) at.y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->context_menu));
}
