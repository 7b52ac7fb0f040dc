#include "mw-page.h"

#include "mw-application.h"
#include "mw-attributes-panel.h"
#include "mw-caps-panel.h"
#include "mw-cursor.h"
#include "mw-file-watcher.h"
#include "mw-floors-panel.h"
#include "mw-iso-pane.h"
#include "mw-maze-panel.h"
#include "mw-minimap.h"
#include "mw-palette.h"
#include "mw-problems-panel.h"
#include "mw-resize-dialog.h"
#include "mw-status-bar.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwPage
{
  AdwBin parent_instance;

  /* Template. */

  GtkBox *tools;
  GtkViewport *palette_holder;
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

  MwMapFile *map_file;
  MwWorkbench *workbench;
  MwAnalysis *analysis;
  MwDraftKeeper *draft_keeper;
  MwFileWatcher *file_watcher;
  GSettings *settings;
  guint panel_update;
  gboolean saving;
};

G_DEFINE_FINAL_TYPE (MwPage, mw_page, ADW_TYPE_BIN)

static guint changed_signal;

static void
announce (MwPage *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
on_notes_closed (MwPage *self)
{
  gtk_revealer_set_reveal_child (self->notes_revealer, FALSE);
}

static void
on_play_changed (MwPage *self)
{
  gtk_widget_set_visible (self->toolbar, !mw_play_bar_is_playing (self->play_bar)
                                             && mw_page_get_walk (self) == NULL);
  announce (self);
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
  mw_canvas_set_overlays (self->canvas, overlays, mw_analysis_get_findings (self->analysis));
}

static void
on_resize_requested (MwPage *self, const MwRect *frame)
{
  mw_reshape_with_consent (self, mw_reshape_to_frame (*frame));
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

  g_signal_connect_object (self->settings, "changed", G_CALLBACK (update_overlays), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->analysis, "changed", G_CALLBACK (update_overlays), self,
                           G_CONNECT_SWAPPED);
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

static void
add_tool_buttons (MwPage *self)
{
  for (const MwTool *const *tool = mw_tools; *tool != NULL; tool++)
    {
      if (!mw_tool_suits (*tool, mw_page_get_map (self)->kind))
        continue;

      GtkWidget *button = mw_action_toggle_new ("win.tool", (*tool)->id);
      g_autofree char *tooltip = g_strdup_printf (
          "%s (%c)\n%s", _ ((*tool)->name), g_ascii_toupper (*(*tool)->key), _ ((*tool)->hint));

      gtk_button_set_icon_name (GTK_BUTTON (button), (*tool)->icon);
      gtk_widget_set_tooltip_text (button, tooltip);
      mw_widget_set_accessible_name (button, _ ((*tool)->name));
      gtk_box_append (self->tools, button);
    }
}

static void
add_maze_panels (MwPage *self)
{
  gtk_box_append (self->properties,
                  mw_maze_panel_new (mw_page_get_document (self), self->analysis));
}

static void
add_level_panels (MwPage *self)
{
  gtk_box_append (GTK_BOX (gtk_viewport_get_child (self->palette_holder)),
                  mw_caps_panel_new (self->analysis));
  mw_iso_pane_follow (self->iso_pane, self->workbench, self->canvas, self->analysis);
  gtk_box_append (self->properties, mw_floors_panel_new ());
  gtk_box_append (self->properties, mw_attributes_panel_new (self->map_file));
}

static void
mw_page_dispose (GObject *object)
{
  MwPage *self = MW_PAGE (object);

  /* An open question may keep the watcher alive. */
  if (self->file_watcher != NULL)
    g_object_run_dispose (G_OBJECT (self->file_watcher));
  g_clear_object (&self->file_watcher);
  g_clear_object (&self->draft_keeper);
  g_clear_object (&self->analysis);
  g_clear_handle_id (&self->panel_update, g_source_remove);

  gtk_widget_dispose_template (GTK_WIDGET (self), MW_TYPE_PAGE);
  G_OBJECT_CLASS (mw_page_parent_class)->dispose (object);

  g_clear_object (&self->workbench);
  g_clear_object (&self->map_file);
  g_clear_object (&self->settings);
}

static void
mw_page_class_init (MwPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_page_dispose;

  changed_signal = g_signal_new ("changed", MW_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

  g_type_ensure (MW_TYPE_CANVAS);
  g_type_ensure (MW_TYPE_ISO_PANE);
  g_type_ensure (MW_TYPE_MINIMAP);
  g_type_ensure (MW_TYPE_PLAY_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCE ("window/mw-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwPage, tools);
  gtk_widget_class_bind_template_child (widget_class, MwPage, palette_holder);
  gtk_widget_class_bind_template_child (widget_class, MwPage, properties);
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
  gtk_widget_class_bind_template_callback (widget_class, on_play_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_notes_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_resize_requested);
}

static void
mw_page_init (MwPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_widget_name_icon_buttons (self);

  /* A map has no reading direction, so neither have its scroll bars. */
  gtk_widget_set_direction (gtk_widget_get_parent (GTK_WIDGET (self->canvas)), GTK_TEXT_DIR_LTR);
}

MwPage *
mw_page_new (MwMapFile *map_file, GSettings *settings)
{
  static void (*const add_panels[MW_N_KINDS]) (MwPage *) = { add_maze_panels, add_level_panels };
  MwPage *self = g_object_new (MW_TYPE_PAGE, NULL);
  MwDocument *document = mw_map_file_get_document (map_file);

  self->map_file = g_object_ref (map_file);
  self->workbench = mw_workbench_new (document);
  self->settings = g_object_ref (settings);
  self->draft_keeper = mw_draft_keeper_new (map_file);
  self->file_watcher = mw_file_watcher_new (self);
  mw_canvas_set_workbench (self->canvas, self->workbench);
  mw_minimap_follow (self->minimap, self->canvas, self->workbench);
  self->analysis = mw_analysis_new (map_file);
  mw_play_bar_attach (self->play_bar, self->canvas, document);
  follow_settings (self);

  add_tool_buttons (self);
  gtk_viewport_set_child (self->palette_holder,
                          mw_palette_new (mw_workbench_get_kind_tools (self->workbench)));
  add_panels[mw_page_get_map (self)->kind](self);
  gtk_box_append (self->properties, mw_problems_panel_new (self));
  gtk_box_append (GTK_BOX (adw_bin_get_child (ADW_BIN (self))),
                  mw_status_bar_new (self->workbench, self->canvas, self->analysis));

  g_signal_connect_object (map_file, "changed", G_CALLBACK (announce), self, G_CONNECT_SWAPPED);
  /* The notes are about the file as it was read. */
  g_signal_connect_object (map_file, "changed", G_CALLBACK (on_notes_closed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "history-changed", G_CALLBACK (announce), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workbench, "changed", G_CALLBACK (announce), self,
                           G_CONNECT_SWAPPED);
  return self;
}

MwMapFile *
mw_page_get_map_file (MwPage *self)
{
  return self->map_file;
}

MwDocument *
mw_page_get_document (MwPage *self)
{
  return mw_map_file_get_document (self->map_file);
}

const MwMap *
mw_page_get_map (MwPage *self)
{
  return mw_document_get_map (mw_page_get_document (self));
}

MwWorkbench *
mw_page_get_workbench (MwPage *self)
{
  return self->workbench;
}

MwCanvas *
mw_page_get_canvas (MwPage *self)
{
  return self->canvas;
}

MwAnalysis *
mw_page_get_analysis (MwPage *self)
{
  return self->analysis;
}

MwPlayBar *
mw_page_get_play_bar (MwPage *self)
{
  return self->play_bar;
}

MwDraftKeeper *
mw_page_get_draft_keeper (MwPage *self)
{
  return self->draft_keeper;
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
  announce (self);
}

MwFirstPersonView *
mw_page_get_walk (MwPage *self)
{
  return MW_FIRST_PERSON_VIEW (adw_bin_get_child (self->walk_holder));
}

static void
set_walk (MwPage *self, GtkWidget *walk)
{
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  adw_bin_set_child (self->walk_holder, walk);
  gtk_widget_set_visible (GTK_WIDGET (self->walk_holder), walk != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->views), walk == NULL);
  gtk_widget_grab_focus (walk != NULL ? walk : GTK_WIDGET (self->canvas));
  on_play_changed (self);
}

void
mw_page_start_walk (MwPage *self, const MwPoint *cell)
{
  mw_workbench_release (self->workbench);
  mw_play_bar_set_playing (self->play_bar, FALSE);
  set_walk (self, mw_first_person_view_new (mw_page_get_document (self), cell,
                                            mw_workbench_get_floors (self->workbench).active));
}

void
mw_page_end_walk (MwPage *self)
{
  mw_workbench_set_cursor (self->workbench,
                           mw_first_person_view_get_cell (mw_page_get_walk (self)));
  set_walk (self, NULL);
  mw_canvas_reveal (self->canvas, mw_workbench_get_cursor (self->workbench));
}

gboolean
mw_page_is_saving (MwPage *self)
{
  return self->saving;
}

void
mw_page_set_saving (MwPage *self, gboolean saving)
{
  self->saving = saving;
  announce (self);
}

void
mw_page_show_notes (MwPage *self, const GPtrArray *notes)
{
  g_autofree char *text = mw_notes_join (notes);

  gtk_label_set_text (self->notes, text);
  gtk_revealer_set_reveal_child (self->notes_revealer, notes->len > 0);
}
