#include "mw-page.h"

#include "mw-attributes-panel.h"
#include "mw-caps-panel.h"
#include "mw-floors-panel.h"
#include "mw-iso-pane.h"
#include "mw-maze-panel.h"
#include "mw-minimap.h"
#include "mw-origin-panel.h"
#include "mw-palette.h"
#include "mw-play-bar.h"
#include "mw-play-panel.h"
#include "mw-problems-panel.h"
#include "mw-resize-dialog.h"
#include "mw-route-legend.h"
#include "mw-stamps-panel.h"
#include "mw-status-bar.h"
#include "mw-tool-buttons.h"
#include "mw-tool-row.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

/* The plan keeps this much while the 3D view fills the window, and with it the keys. */
#define SLIVER 1

struct _MwPage
{
  AdwBin parent_instance;

  /* Template. */

  GtkBox *tools;
  GtkBox *palette_side;
  GtkViewport *palette_holder, *problems_holder;
  GtkBox *properties;
  GtkRevealer *notes_revealer;
  GtkLabel *notes;
  MwCanvas *canvas;
  MwMinimap *minimap;
  GtkPaned *views;
  MwIsoPane *iso_pane;
  AdwBin *walk_holder;
  MwPlayBar *play_bar;
  GtkWidget *toolbar;
  AdwFlap *palette_flap, *properties_flap;

  MwSession *session;
  GSettings *settings;
  guint panel_update;
  GtkStack *palette_pages;
  MwPlayPanel *play_panel; /* of a level */
  GtkWidget *context_menu; /* made when first needed */
};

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
on_mode_changed (MwPage *self)
{
  gtk_widget_set_visible (self->toolbar, mw_page_get_mode (self) == MW_PAGE_EDITING);
  g_object_notify (G_OBJECT (self), "mode");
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
  mw_reshape_with_consent (self, self->session, mw_reshape_to_frame (*frame));
}

static const char *
get_panel_key (MwPage *self, AdwFlap *flap)
{
  return flap == self->palette_flap ? "show-palette" : "show-properties";
}

/* A narrow window folds a panel away without changing what the user wants. */
static gboolean
show_panels_as_wanted (gpointer data)
{
  MwPage *self = data;
  AdwFlap *flaps[] = { self->palette_flap, self->properties_flap };

  for (guint i = 0; i < G_N_ELEMENTS (flaps); i++)
    adw_flap_set_reveal_flap (
        flaps[i], !adw_flap_get_folded (flaps[i])
                      && g_settings_get_boolean (self->settings, get_panel_key (self, flaps[i])));

  self->panel_update = 0;
  return G_SOURCE_REMOVE;
}

/* Flaps fold in the middle of a layout, when nothing else may change. */
static void
on_panel_folded (MwPage *self)
{
  if (self->panel_update == 0)
    self->panel_update = g_idle_add (show_panels_as_wanted, self);
}

static void
remember_panel (MwPage *self, GParamSpec *unused, AdwFlap *flap)
{
  if (!adw_flap_get_folded (flap))
    g_settings_set_boolean (self->settings, get_panel_key (self, flap),
                            adw_flap_get_reveal_flap (flap));
}

static void
follow_settings (MwPage *self)
{
  AdwFlap *flaps[] = { self->palette_flap, self->properties_flap };

  mw_follow (self->settings, "changed", update_overlays, self);
  update_overlays (self);
  g_settings_bind (self->settings, "show-grid", self->canvas, "grid", G_SETTINGS_BIND_GET);
  g_settings_bind (self->settings, "show-letters", self->canvas, "letters", G_SETTINGS_BIND_GET);
  g_settings_bind (self->settings, "show-minimap", self->minimap, "visible", G_SETTINGS_BIND_GET);

  show_panels_as_wanted (self);
  for (guint i = 0; i < G_N_ELEMENTS (flaps); i++)
    {
      g_signal_connect_swapped (flaps[i], "notify::folded", G_CALLBACK (on_panel_folded), self);
      g_signal_connect_swapped (flaps[i], "notify::reveal-flap", G_CALLBACK (remember_panel), self);
    }
}

/* After a look at a panel, the walk's keys still work, unless they could be meant as text. */
static gboolean
return_to_walk (MwPage *self, guint key, guint code, GdkModifierType state,
                GtkEventControllerKey *keys)
{
  GtkWidget *walk = adw_bin_get_child (self->walk_holder);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  gboolean is_text = GTK_IS_TEXT (focus)
                     && gtk_text_get_input_purpose (GTK_TEXT (focus)) != GTK_INPUT_PURPOSE_NUMBER;

  if (walk == NULL || focus == NULL || focus == walk || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
      || gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL
      || (key != GDK_KEY_Escape && (is_text || !mw_first_person_view_moves_with (code))))
    return GDK_EVENT_PROPAGATE;

  gtk_widget_grab_focus (walk);
  return gtk_event_controller_key_forward (keys, walk);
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
  gtk_widget_class_bind_template_callback (widget_class, on_mode_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_notes_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_resize_requested);
}

static void
mw_page_init (MwPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  GtkEventController *keys =
      g_object_new (GTK_TYPE_EVENT_CONTROLLER_KEY, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (return_to_walk), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  /* A map has no reading direction, so neither have its scroll bars. */
  gtk_widget_set_direction (gtk_widget_get_parent (GTK_WIDGET (self->canvas)), GTK_TEXT_DIR_LTR);
}

static void
add_palette_pages (MwPage *self, GtkWidget *palette)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkStack *pages = g_object_new (GTK_TYPE_STACK, "vhomogeneous", FALSE, NULL);
  GtkWidget *switcher = g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", pages, NULL);

  gtk_stack_add_titled (pages, palette, "tiles", _ ("Tiles"));
  gtk_stack_add_titled (pages, mw_stamps_panel_new (mw_session_get_toolbox (self->session)),
                        "stamps", _ ("Stamps"));
  gtk_widget_add_css_class (switcher, "palette-switcher");
  gtk_box_append (box, switcher);
  gtk_box_append (box, GTK_WIDGET (pages));
  gtk_viewport_set_child (self->palette_holder, GTK_WIDGET (box));
  self->palette_pages = pages;
}

static void
add_panels (MwPage *self)
{
  MwSession *session = self->session;
  MwKind kind = mw_session_get_map (session)->kind;
  MwToolbox *toolbox = mw_session_get_toolbox (session);
  GtkWidget *tool_row = mw_tool_row_new (toolbox, self->settings);
  GtkWidget *palette = mw_palette_new (mw_kind_tools_get (kind));

  gtk_box_append (self->tools, mw_tool_buttons_new (toolbox));
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (self->toolbar)), tool_row,
                              self->toolbar);
  g_object_bind_property (self->toolbar, "visible", tool_row, "visible", G_BINDING_DEFAULT);
  add_palette_pages (self, palette);
  gtk_box_append (self->properties, mw_origin_panel_new (session));

  if (kind == MW_KIND_MAZE)
    gtk_box_append (self->properties, mw_maze_panel_new (session));
  else
    {
      GtkWidget *legend = mw_route_legend_new ();

      gtk_overlay_add_overlay (GTK_OVERLAY (gtk_widget_get_parent (GTK_WIDGET (self->minimap))),
                               legend);
      self->play_panel = mw_play_panel_new (session, self->settings, self->canvas, legend);
      mw_iso_pane_attach (self->iso_pane, session, self->canvas);
      gtk_box_append (self->palette_side, mw_caps_panel_new (session));
      gtk_box_append (self->properties, mw_floors_panel_new ());
      gtk_box_append (self->properties, GTK_WIDGET (self->play_panel));
      gtk_box_append (self->properties, mw_attributes_panel_new (session));
    }

  gtk_viewport_set_child (self->problems_holder, mw_problems_panel_new (session));
  gtk_box_append (GTK_BOX (adw_bin_get_child (ADW_BIN (self))),
                  mw_status_bar_new (session, self->canvas));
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
  add_panels (self);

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

void
mw_page_show_stamps (MwPage *self)
{
  adw_flap_set_reveal_flap (self->palette_flap, TRUE);
  gtk_stack_set_visible_child_name (self->palette_pages, "stamps");
}

void
mw_page_show_properties (MwPage *self)
{
  adw_flap_set_reveal_flap (self->properties_flap, TRUE);
}

MwFirstPersonView *
mw_page_get_walk (MwPage *self)
{
  return MW_FIRST_PERSON_VIEW (adw_bin_get_child (self->walk_holder));
}

void
mw_page_focus_view (MwPage *self)
{
  GtkWidget *walk = adw_bin_get_child (self->walk_holder);

  gtk_widget_grab_focus (walk != NULL ? walk : GTK_WIDGET (self->canvas));
}

MwPageMode
mw_page_get_mode (MwPage *self)
{
  if (mw_page_get_walk (self) != NULL)
    return MW_PAGE_WALKING;

  return mw_play_bar_is_playing (self->play_bar) ? MW_PAGE_PLAYING : MW_PAGE_EDITING;
}

void
mw_page_start_playing (MwPage *self)
{
  mw_play_bar_set_playing (self->play_bar, TRUE);
}

static void
set_walk (MwPage *self, GtkWidget *walk)
{
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  mw_widget_dispose_soon (mw_page_get_walk (self));
  adw_bin_set_child (self->walk_holder, walk);
  gtk_widget_set_visible (GTK_WIDGET (self->walk_holder), walk != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->views), walk == NULL);
  /* In a narrow window the panel would cover it. */
  if (walk != NULL && adw_flap_get_folded (self->properties_flap))
    adw_flap_set_reveal_flap (self->properties_flap, FALSE);
  mw_page_focus_view (self);
  on_mode_changed (self);
}

void
mw_page_start_walk (MwPage *self, const MwPoint *cell)
{
  MwToolbox *toolbox = mw_session_get_toolbox (self->session);

  mw_toolbox_release (toolbox);
  mw_play_bar_set_playing (self->play_bar, FALSE);
  set_walk (self, mw_first_person_view_new (self->session, cell));
}

void
mw_page_playtest (MwPage *self)
{
  mw_page_show_properties (self);
  gtk_adjustment_set_value (
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (
          gtk_widget_get_ancestor (GTK_WIDGET (self->properties), GTK_TYPE_SCROLLED_WINDOW))),
      0);
  mw_play_panel_test (self->play_panel);
}

gboolean
mw_page_watch_playtest (MwPage *self)
{
  MwRun *run = mw_play_panel_get_run (self->play_panel);

  if (run != NULL)
    set_walk (self, mw_first_person_view_new_replay (self->session, run));
  return run != NULL;
}

void
mw_page_resume_editing (MwPage *self)
{
  MwCursor *cursor = mw_toolbox_get_cursor (mw_session_get_toolbox (self->session));

  mw_play_bar_set_playing (self->play_bar, FALSE);
  if (mw_page_get_walk (self) == NULL)
    return;

  mw_toolbox_release (mw_session_get_toolbox (self->session));
  mw_cursor_move_to (cursor, mw_first_person_view_get_cell (mw_page_get_walk (self)));
  set_walk (self, NULL);
  mw_canvas_reveal (self->canvas, mw_cursor_get_cell (cursor));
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

void
mw_page_show_menu (MwPage *self, GMenuModel *menu)
{
  MwPoint cell = mw_page_get_pointed_cell (self);
  MwVector at = mw_viewport_to_pixel (mw_canvas_get_view (self->canvas),
                                      MW_VECTOR (cell.x + 0.5, cell.y + 0.5));

  if (self->context_menu == NULL)
    {
      self->context_menu = gtk_popover_menu_new_from_model (menu);
      g_object_set (self->context_menu, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
      gtk_widget_set_parent (self->context_menu, GTK_WIDGET (self));
      mw_follow (self->context_menu, "closed", mw_page_focus_view, self);
    }

  /* The pointer is about to leave for the menu, whose items still mean this cell. */
  mw_cursor_move_to (mw_toolbox_get_cursor (mw_session_get_toolbox (self->session)), cell);
  gtk_widget_translate_coordinates (GTK_WIDGET (self->canvas), GTK_WIDGET (self), at.x, at.y, &at.x,
                                    &at.y);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->context_menu),
                               &(GdkRectangle){ (int) at.x, (int) at.y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->context_menu));
}
