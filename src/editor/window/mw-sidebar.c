#include "mw-sidebar.h"

#include "mw-palette.h"
#include "mw-panel-flap.h"
#include "mw-stamp-library.h"
#include "mw-stamps-panel.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define COLUMN_WIDTH 244

/* The grid has these columns. The first two are empty while the campaign is a page. */
enum
{
  CAMPAIGN_COLUMN,
  SEPARATOR_COLUMN,
  PAGES_COLUMN
};

typedef enum
{
  TILES,
  STAMPS,
  CAMPAIGN,
  N_PAGES
} Page;

struct _MwSidebar
{
  GtkGrid parent_instance;

  GtkWidget *campaign, *separator, *switcher, *buttons[N_PAGES];
  GtkStack *palettes; /* has the tiles and the stamps of each kind of map that has been shown */

  MwPanelFlap flap;
  GSettings *settings;
  MwToolbox *toolbox;
  Page palette_page;
  gboolean has_two_columns;
  int window_width;
};

G_DEFINE_FINAL_TYPE (MwSidebar, mw_sidebar, GTK_TYPE_GRID)

static gboolean
get_setting (MwSidebar *self, const char *key)
{
  return g_settings_get_boolean (self->settings, key);
}

static void
use_stamp (MwSidebar *self, MwClip *stamp)
{
  mw_stamp_library_use_stamp (mw_stamp_library_get_default (), stamp, self->toolbox);
  /* Choosing the tool also gives the keyboard focus to the canvas. */
  gtk_widget_activate_action (GTK_WIDGET (self), "win.tool", "s", "stamp");
}

static gboolean
has_stamps (MwSidebar *self)
{
  return self->toolbox == NULL
         || mw_kind_is_in (mw_toolbox_get_map (self->toolbox)->kind, mw_tool_stamp.kinds);
}

static Page
get_palette_page (MwSidebar *self)
{
  return has_stamps (self) ? self->palette_page : TILES;
}

static void
show_palette (MwSidebar *self)
{
  const MwKindTools *kind_tools = mw_toolbox_get_kind_tools (self->toolbox);
  g_autofree char *name =
      g_strdup_printf ("%p-%d", (gconstpointer) kind_tools, get_palette_page (self));

  if (gtk_stack_get_child_by_name (self->palettes, name) == NULL)
    {
      GtkWidget *page = get_palette_page (self) == TILES
                            ? mw_palette_new (kind_tools)
                            : mw_stamps_panel_new (mw_toolbox_get_map (self->toolbox)->kind);

      gtk_stack_add_named (self->palettes,
                           MW_IS_STAMPS_PANEL (page) ? page : mw_scroller_new (page), name);
      if (get_palette_page (self) == TILES)
        g_signal_emit_by_name (self, "palette-added", page);
      else
        mw_follow (page, "chosen", use_stamp, self);
    }

  gtk_stack_set_visible_child_name (self->palettes, name);
}

static void
place_campaign (MwSidebar *self, gboolean is_page)
{
  GtkLayoutChild *place = gtk_layout_manager_get_layout_child (
      gtk_widget_get_layout_manager (GTK_WIDGET (self)), self->campaign);

  g_object_set (place, "column", is_page ? PAGES_COLUMN : CAMPAIGN_COLUMN, "row", is_page,
                "row-span", is_page ? 1 : 2, NULL);
}

static void
update (MwSidebar *self)
{
  gboolean has_campaign = get_setting (self, "show-sidebar");
  /* Without a campaign the palette stays, so that it is there when a folded sidebar slides in. */
  gboolean has_palette =
      self->toolbox != NULL && (get_setting (self, "show-palette") || !has_campaign);
  gboolean is_page = has_campaign && has_palette && !self->has_two_columns;
  Page page =
      is_page && get_setting (self, "campaign-in-front") ? CAMPAIGN : get_palette_page (self);

  if (has_palette)
    show_palette (self);
  place_campaign (self, is_page);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->buttons[page]), TRUE);
  gtk_widget_set_visible (self->buttons[CAMPAIGN], is_page);
  gtk_widget_set_visible (self->buttons[STAMPS], has_stamps (self));
  gtk_widget_set_visible (self->switcher, has_palette && (is_page || has_stamps (self)));
  gtk_widget_set_visible (GTK_WIDGET (self->palettes), has_palette && page != CAMPAIGN);
  gtk_widget_set_visible (self->campaign, has_campaign && (!is_page || page == CAMPAIGN));
  gtk_widget_set_visible (self->separator, has_campaign && has_palette && !is_page);
  gtk_widget_set_visible (GTK_WIDGET (self), has_campaign || has_palette);
  g_object_notify (G_OBJECT (self), "shows-campaign");
}

static void
turn_to (MwSidebar *self, Page page)
{
  if (page != CAMPAIGN)
    self->palette_page = page;
  g_settings_set_boolean (self->settings, "campaign-in-front", page == CAMPAIGN);
  update (self);
}

static void
on_page_clicked (MwSidebar *self, GtkWidget *button)
{
  for (Page page = 0; page < N_PAGES; page++)
    if (self->buttons[page] == button)
      turn_to (self, page);
}

static int
measure_column (gpointer column)
{
  int width;

  gtk_widget_measure (column, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return MAX (width, COLUMN_WIDTH);
}

/* One of the two columns may be hidden, and so cannot be measured. They are about equally wide. */
static gboolean
choose_columns (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  MwSidebar *self = MW_SIDEBAR (widget);
  int column = MAX (measure_column (self->campaign), measure_column (self->palettes));
  gboolean fit = 3 * (2 * column + 1) <= self->window_width;

  if (fit != self->has_two_columns)
    {
      self->has_two_columns = fit;
      update (self);
    }

  return G_SOURCE_REMOVE;
}

static void
mw_sidebar_class_init (MwSidebarClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "sidebar");
  mw_class_add_getter (klass, "shows-campaign", G_TYPE_BOOLEAN,
                       G_CALLBACK (mw_sidebar_shows_campaign));
  mw_class_add_signal (klass, "palette-added", G_TYPE_OBJECT);
}

static void
mw_sidebar_init (MwSidebar *self)
{
  const char *const titles[N_PAGES] = { _ ("Tiles"), _ ("Stamps"), _ ("Campaign") };

  self->campaign = g_object_new (MW_TYPE_CAMPAIGN_SIDEBAR, "width-request", COLUMN_WIDTH, NULL);
  self->separator = gtk_separator_new (GTK_ORIENTATION_VERTICAL);
  self->switcher = g_object_new (GTK_TYPE_BOX, "css-classes",
                                 (const char *[]){ "linked", "page-switcher", NULL }, NULL);
  self->palettes = g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE,
                                 "width-request", COLUMN_WIDTH, NULL);

  for (Page page = 0; page < N_PAGES; page++)
    {
      self->buttons[page] =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", titles[page], "group",
                        self->buttons[TILES], "hexpand", TRUE, "focus-on-click", FALSE, NULL);
      gtk_box_append (GTK_BOX (self->switcher), self->buttons[page]);
      mw_follow (self->buttons[page], "clicked", on_page_clicked, self);
    }

  gtk_grid_attach (GTK_GRID (self), self->switcher, PAGES_COLUMN, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (self), self->campaign, CAMPAIGN_COLUMN, 0, 1, 2);
  gtk_grid_attach (GTK_GRID (self), self->separator, SEPARATOR_COLUMN, 0, 1, 2);
  gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (self->palettes), PAGES_COLUMN, 1, 1, 1);
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "background");
}

void
mw_sidebar_attach (MwSidebar *self, AdwFlap *flap, GSettings *settings)
{
  self->settings = settings;
  mw_panel_flap_init (&self->flap, flap, settings, "show-palette", "show-sidebar");
  mw_follow (settings, "changed::show-palette", update, self);
  mw_follow (settings, "changed::show-sidebar", update, self);
  mw_follow (flap, "notify::reveal-flap", update, self);
  update (self);
}

MwCampaignSidebar *
mw_sidebar_get_campaign (MwSidebar *self)
{
  return MW_CAMPAIGN_SIDEBAR (self->campaign);
}

void
mw_sidebar_set_toolbox (MwSidebar *self, MwToolbox *toolbox)
{
  self->toolbox = toolbox;
  update (self);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), choose_columns, NULL, NULL);
}

void
mw_sidebar_set_window_width (MwSidebar *self, int width)
{
  if (width != self->window_width)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), choose_columns, NULL, NULL);
  self->window_width = width;
}

gboolean
mw_sidebar_shows_campaign (MwSidebar *self)
{
  return adw_flap_get_reveal_flap (self->flap.flap) && gtk_widget_get_visible (self->campaign);
}

gboolean
mw_sidebar_shows_stamps (MwSidebar *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self->palettes)) && get_palette_page (self) == STAMPS;
}

void
mw_sidebar_show_campaign (MwSidebar *self, gboolean shown)
{
  AdwFlap *flap = self->flap.flap;

  g_settings_set_boolean (self->settings, "show-sidebar", shown);
  adw_flap_set_reveal_flap (
      flap, shown || (get_setting (self, "show-palette") && !adw_flap_get_folded (flap)));
  turn_to (self, shown ? CAMPAIGN : self->palette_page);
}

void
mw_sidebar_show_stamps (MwSidebar *self)
{
  g_settings_set_boolean (self->settings, "show-palette", TRUE);
  adw_flap_set_reveal_flap (self->flap.flap, TRUE);
  turn_to (self, STAMPS);
}

void
mw_sidebar_uncover_map (MwSidebar *self)
{
  if (adw_flap_get_folded (self->flap.flap))
    adw_flap_set_reveal_flap (self->flap.flap, FALSE);
}
