#include "mw-page.h"

#include "mw-minimap.h"
#include "mw-note-marks.h"
#include "mw-notify.h"
#include "mw-panel-flap.h"
#include "mw-panels.h"
#include "mw-play-bar.h"
#include "mw-play-panel.h"
#include "mw-properties-panel.h"
#include "mw-split-view.h"
#include "mw-status-bar.h"
#include "mw-underlay-bar.h"
#include "mw-walk-controls.h"
#include "mw-widgets.h"
#include "mw-workarounds.h"

#include <glib/gi18n.h>

struct _MwPage
{
  AdwBin parent_instance;

  /* These come from the template. */
  AdwBin *tools, *tool_row, *underlay_bar, *changes_bar, *suggestions_bar, *legend_strip,
      *legend_overlay;
  MwPropertiesPanel *properties;
  GtkRevealer *warnings_revealer;
  GtkLabel *warnings;
  MwCanvas *canvas;
  MwMinimap *minimap;
  GtkPaned *views;
  AdwBin *walk_holder;
  MwPlayBar *play_bar;
  GtkWidget *toolbar, *views_overlay;
  AdwFlap *properties_flap;

  MwSession *session;
  GSettings *settings;
  MwPanelFlap flap;
  MwStatusBar *status_bar;
  MwPlayPanel *play_panel; /* NULL if the kind of map has none */
  GtkWidget *context_menu; /* made when first needed */
};

G_DEFINE_FINAL_TYPE (MwPage, mw_page, ADW_TYPE_BIN)

static void
on_warnings_dismissed (MwPage *self)
{
  mw_session_set_warnings (self->session, NULL);
}

/* The old text stays while the bar slides away. */
static void
show_warnings (MwPage *self)
{
  g_autofree char *text = NULL;

  g_object_get (self->session, "warnings", &text, NULL);
  if (text != NULL)
    gtk_label_set_text (self->warnings, text);
  gtk_revealer_set_reveal_child (self->warnings_revealer, text != NULL);
}

static void
on_mode_changed (MwPage *self)
{
  gboolean is_editing = mw_page_get_mode (self) == MW_PAGE_EDITING;

  /* A walk keeps the rest of the tool bar, because it can switch between the floors too. */
  gtk_widget_set_visible (self->toolbar, mw_page_get_mode (self) != MW_PAGE_PLAYING);
  gtk_widget_set_visible (adw_bin_get_child (self->tools), is_editing);
  gtk_widget_set_visible (GTK_WIDGET (self->tool_row), is_editing);
  gtk_widget_set_visible (GTK_WIDGET (self->underlay_bar), is_editing);
  gtk_widget_set_visible (GTK_WIDGET (self->changes_bar), is_editing);
  gtk_widget_set_visible (GTK_WIDGET (self->suggestions_bar), is_editing);
  mw_status_bar_set_hover_visible (self->status_bar, is_editing);
  g_object_notify (G_OBJECT (self), "mode");
}

static void
set_walk (MwPage *self, GtkWidget *walk)
{
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  mw_widget_dispose_soon (mw_page_get_walk (self));
  adw_bin_set_child (self->walk_holder, walk);
  gtk_widget_set_visible (GTK_WIDGET (self->walk_holder), walk != NULL);
  gtk_widget_set_visible (self->views_overlay, walk == NULL);
  /* In a narrow window the properties would cover the view. */
  if (walk != NULL && adw_flap_get_folded (self->properties_flap))
    adw_flap_set_reveal_flap (self->properties_flap, FALSE);
  mw_page_focus_view (self);
  on_mode_changed (self);
}

/* The keys of a walk work while a panel has the focus, unless they could be meant as text. */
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
      || (key != GDK_KEY_Escape
          && (is_text || !(mw_walk_button_from_key (0, code) & MW_WALK_MOVES))))
    return GDK_EVENT_PROPAGATE;

  gtk_widget_grab_focus (walk);
  return gtk_event_controller_key_forward (keys, walk);
}

static void
on_changes_toggled (MwPage *self)
{
  g_object_notify (G_OBJECT (self), "changes-bar");
}

static void
add_common_panels (MwPage *self)
{
  MwToolbox *toolbox = mw_session_get_toolbox (self->session);

  adw_bin_set_child (self->tools, mw_tool_buttons_new (toolbox));
  adw_bin_set_child (self->tool_row, mw_tool_row_new (toolbox, self->settings));
  adw_bin_set_child (self->underlay_bar, mw_underlay_bar_new (self->session));
  adw_bin_set_child (self->changes_bar, mw_changes_bar_new (self->session, self->canvas));
  mw_follow (mw_page_get_changes_bar (self), "notify::visible", on_changes_toggled, self);
  adw_bin_set_child (self->suggestions_bar, mw_suggestions_bar_new (self->session, self->canvas));
  if (mw_map_get_info (mw_session_get_map (self->session))->has_floors)
    mw_note_marks_attach (self->canvas, self->session);
  mw_properties_panel_attach (self->properties, self->session, self->settings);
  self->status_bar = MW_STATUS_BAR (mw_status_bar_new (self->session, self->canvas));
  gtk_box_append (GTK_BOX (adw_bin_get_child (ADW_BIN (self))), GTK_WIDGET (self->status_bar));
}

/* The status bar counts the problems while their list is out of sight. */
static void
on_properties_toggled (MwPage *self)
{
  mw_status_bar_set_counts_problems (self->status_bar,
                                     !adw_flap_get_reveal_flap (self->properties_flap));
}

static void
add_panel (MwPage *self, const MwPanelInfo *info)
{
  GtkWidget *panel = info->create (self->session, self->settings, self->canvas);

  if (info->slot == MW_PANEL_BESIDE_CANVAS)
    mw_split_view_attach (self->views, panel, self->session);
  else if (info->slot == MW_PANEL_IN_TOOLBAR)
    gtk_box_insert_child_after (GTK_BOX (self->toolbar), panel, GTK_WIDGET (self->tools));
  else
    mw_properties_panel_add (self->properties, panel, info->slot == MW_PANEL_ON_PLAY_PAGE);

  if (MW_IS_PLAY_PANEL (panel))
    self->play_panel = MW_PLAY_PANEL (panel);
}

/* Over the plan alone, the legend can come and go without moving the map. Two views are too small
 * to be covered, so they share a legend below them. */
static void
place_legend (MwPage *self)
{
  if (self->play_panel == NULL)
    return;

  adw_bin_set_child (self->legend_strip, NULL);
  adw_bin_set_child (self->legend_overlay, NULL);
  adw_bin_set_child (mw_page_shows_3d (self) ? self->legend_strip : self->legend_overlay,
                     mw_play_panel_get_legend (self->play_panel));
}

static void
mw_page_dispose (GObject *object)
{
  MwPage *self = MW_PAGE (object);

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
  mw_class_add_getter (klass, "mode", G_TYPE_INT, G_CALLBACK (mw_page_get_mode));
  /* This is notified when the bar is shown or hidden. */
  mw_class_add_getter (klass, "changes-bar", G_TYPE_POINTER, G_CALLBACK (mw_page_get_changes_bar));
  mw_class_add_getter (klass, "shows-3d", G_TYPE_BOOLEAN, G_CALLBACK (mw_page_shows_3d));

  g_type_ensure (MW_TYPE_CANVAS);
  g_type_ensure (MW_TYPE_MINIMAP);
  g_type_ensure (MW_TYPE_PLAY_BAR);
  g_type_ensure (MW_TYPE_PROPERTIES_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCE ("window/mw-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwPage, tools);
  gtk_widget_class_bind_template_child (widget_class, MwPage, tool_row);
  gtk_widget_class_bind_template_child (widget_class, MwPage, underlay_bar);
  gtk_widget_class_bind_template_child (widget_class, MwPage, changes_bar);
  gtk_widget_class_bind_template_child (widget_class, MwPage, suggestions_bar);
  gtk_widget_class_bind_template_child (widget_class, MwPage, views_overlay);
  gtk_widget_class_bind_template_child (widget_class, MwPage, legend_strip);
  gtk_widget_class_bind_template_child (widget_class, MwPage, legend_overlay);
  gtk_widget_class_bind_template_child (widget_class, MwPage, properties);
  gtk_widget_class_bind_template_child (widget_class, MwPage, warnings_revealer);
  gtk_widget_class_bind_template_child (widget_class, MwPage, warnings);
  gtk_widget_class_bind_template_child (widget_class, MwPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, MwPage, minimap);
  gtk_widget_class_bind_template_child (widget_class, MwPage, properties_flap);
  gtk_widget_class_bind_template_child (widget_class, MwPage, play_bar);
  gtk_widget_class_bind_template_child (widget_class, MwPage, toolbar);
  gtk_widget_class_bind_template_child (widget_class, MwPage, views);
  gtk_widget_class_bind_template_child (widget_class, MwPage, walk_holder);
  gtk_widget_class_bind_template_callback (widget_class, on_warnings_dismissed);
}

static void
mw_page_init (MwPage *self)
{
  GtkEventController *keys =
      g_object_new (GTK_TYPE_EVENT_CONTROLLER_KEY, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (return_to_walk), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  mw_follow (self->play_bar, "notify::visible", on_mode_changed, self);

  /* A map has no reading direction, so neither have its scroll bars. */
  gtk_widget_set_direction (gtk_widget_get_parent (GTK_WIDGET (self->canvas)), GTK_TEXT_DIR_LTR);
}

MwPage *
mw_page_new (MwSession *session, GSettings *settings)
{
  MwPage *self = g_object_new (MW_TYPE_PAGE, NULL);

  self->session = g_object_ref (session);
  self->settings = g_object_ref (settings);

  mw_canvas_set_session (self->canvas, session, settings);
  mw_minimap_attach (self->minimap, session, mw_canvas_get_camera (self->canvas));
  g_settings_bind (settings, "show-minimap", self->minimap, "visible", G_SETTINGS_BIND_GET);
  mw_play_bar_attach (self->play_bar, session, self->canvas);
  mw_panel_flap_init (&self->flap, self->properties_flap, settings, "show-properties", NULL);

  add_common_panels (self);
  for (const MwPanelInfo *info = mw_panels; info->create != NULL; info++)
    if (mw_kind_is_in (mw_session_get_map (session)->kind, info->kinds))
      add_panel (self, info);

  mw_follow (self->properties_flap, "notify::reveal-flap", on_properties_toggled, self);
  on_properties_toggled (self);
  place_legend (self);
  mw_follow (session, "notify::warnings", show_warnings, self);
  show_warnings (self);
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

MwChangesBar *
mw_page_get_changes_bar (MwPage *self)
{
  return MW_CHANGES_BAR (adw_bin_get_child (self->changes_bar));
}

MwSuggestionsBar *
mw_page_get_suggestions_bar (MwPage *self)
{
  return MW_SUGGESTIONS_BAR (adw_bin_get_child (self->suggestions_bar));
}

gboolean
mw_page_shows_3d (MwPage *self)
{
  return mw_split_view_is_split (self->views);
}

void
mw_page_show_3d (MwPage *self, gboolean shown)
{
  mw_split_view_set_split (self->views, self->session, shown);
  if (shown)
    mw_camera_fit (mw_canvas_get_camera (self->canvas));
  place_legend (self);
  g_object_notify (G_OBJECT (self), "shows-3d");
}

void
mw_page_toggle_full_3d (MwPage *self)
{
  gboolean was_full = mw_split_view_hides_plan (self->views);

  mw_page_show_3d (self, TRUE);
  if (!was_full)
    mw_split_view_hide_plan (self->views);
}

MwPoint
mw_page_get_pointed_cell (MwPage *self)
{
  MwToolbox *toolbox = mw_session_get_toolbox (self->session);
  const MwMap *map = mw_toolbox_get_map (toolbox);
  MwVector hover;

  if (mw_canvas_get_hover (self->canvas, &hover) && !mw_toolbox_shows_cursor (toolbox)
      && mw_map_contains (map, mw_map_find_cell (map, hover)))
    return mw_map_find_cell (map, hover);

  return mw_cursor_get_cell (mw_toolbox_get_cursor (toolbox));
}

/* Pans to @cell if it is out of sight, and returns its middle in the page's coordinates. */
static MwVector
bring_into_sight (MwPage *self, MwPoint cell)
{
  GtkWidget *canvas = GTK_WIDGET (self->canvas);
  MwVector centre = mw_map_get_centre (mw_session_get_map (self->session), cell);
  MwVector at = mw_viewport_to_pixel (mw_canvas_get_view (self->canvas), centre);

  if (!gtk_widget_contains (canvas, at.x, at.y))
    {
      mw_camera_reveal (mw_canvas_get_camera (self->canvas), cell);
      at = mw_viewport_to_pixel (mw_canvas_get_view (self->canvas), centre);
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
      self->context_menu = mw_context_menu_new (self, menu);
      mw_follow (self->context_menu, "closed", mw_page_focus_view, self);
    }

  /* The pointer is about to leave for the menu, whose items still mean this cell. */
  mw_cursor_move_to (mw_toolbox_get_cursor (mw_session_get_toolbox (self->session)), cell);
  mw_popover_point_on_screen (GTK_POPOVER (self->context_menu),
                              &GRAPHENE_POINT_INIT ((float) at.x, (float) at.y));
  gtk_popover_popup (GTK_POPOVER (self->context_menu));
}

void
mw_page_show_properties (MwPage *self)
{
  adw_flap_set_reveal_flap (self->properties_flap, TRUE);
}

gboolean
mw_page_shows_play_page (MwPage *self)
{
  return self->play_panel != NULL && gtk_widget_get_mapped (GTK_WIDGET (self->play_panel));
}

void
mw_page_playtest (MwPage *self)
{
  mw_page_show_properties (self);
  mw_properties_panel_show_play_page (self->properties);
  mw_play_panel_test (self->play_panel);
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

void
mw_page_start_walk (MwPage *self, const MwPoint *cell)
{
  mw_toolbox_release (mw_session_get_toolbox (self->session));
  mw_play_bar_set_playing (self->play_bar, FALSE);
  set_walk (self, mw_first_person_view_new (self->session, cell));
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
mw_page_watch_run (MwPage *self)
{
  MwRun *run = mw_balance_panel_get_run (mw_play_panel_get_balance_panel (self->play_panel));

  if (run != NULL)
    set_walk (self, mw_first_person_view_new_replay (self->session, run));
  else
    mw_notify_user (_ ("There is no simulated run yet; show the balance first"));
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
  mw_camera_reveal (mw_canvas_get_camera (self->canvas), mw_cursor_get_cell (cursor));
}
