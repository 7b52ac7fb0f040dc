#include "mw-properties-panel.h"

#include "mw-panels.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define WIDTH 236
#define MAX_PROBLEMS_HEIGHT 190

struct _MwPropertiesPanel
{
  GtkBox parent_instance;

  GtkStack *pages;
  GtkBox *map_page, *play_page; /* The second is NULL until it gets a panel. */
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (MwPropertiesPanel, mw_properties_panel, GTK_TYPE_BOX)

static GtkWidget *
new_scroller (gpointer child)
{
  gtk_widget_add_css_class (child, "side-panel");
  return mw_scroller_new (child);
}

static GtkBox *
add_page (MwPropertiesPanel *self, const char *name, const char *title)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_stack_add_titled (self->pages, new_scroller (page), name, title);
  return GTK_BOX (page);
}

static void
add_play_page (MwPropertiesPanel *self)
{
  /* Translators: This page shows how a level plays. */
  self->play_page = add_page (self, "play", C_ ("page", "Play"));

  GtkWidget *switcher = g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", self->pages, NULL);

  for (GtkWidget *at = gtk_widget_get_first_child (switcher); at != NULL;
       at = gtk_widget_get_next_sibling (at))
    gtk_widget_set_focus_on_click (at, FALSE);
  gtk_widget_add_css_class (switcher, "page-switcher");
  gtk_box_prepend (GTK_BOX (self), switcher);
  g_settings_bind (self->settings, "properties-page", self->pages, "visible-child-name",
                   G_SETTINGS_BIND_DEFAULT);
}

/* The stack loses its pages while it is disposed, which is not the user's choice. */
static void
mw_properties_panel_dispose (GObject *object)
{
  MwPropertiesPanel *self = MW_PROPERTIES_PANEL (object);

  if (g_steal_pointer (&self->play_page) != NULL)
    g_settings_unbind (self->pages, "visible-child-name");

  G_OBJECT_CLASS (mw_properties_panel_parent_class)->dispose (object);
}

static void
mw_properties_panel_class_init (MwPropertiesPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_properties_panel_dispose;
}

static void
mw_properties_panel_init (MwPropertiesPanel *self)
{
  self->pages = g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, NULL);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", FALSE, "width-request",
                WIDTH, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "background");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->pages));
  gtk_box_append (GTK_BOX (self), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
}

void
mw_properties_panel_attach (MwPropertiesPanel *self, MwSession *session, GSettings *settings)
{
  GtkWidget *problems = new_scroller (mw_problems_panel_new (session, settings));

  self->settings = settings;
  self->map_page =
      add_page (self, "map", _ (mw_map_get_info (mw_session_get_map (session))->title));
  g_object_set (problems, "propagate-natural-height", TRUE, "max-content-height",
                MAX_PROBLEMS_HEIGHT, NULL);
  gtk_box_append (GTK_BOX (self), problems);
}

void
mw_properties_panel_add (MwPropertiesPanel *self, GtkWidget *panel, gboolean is_about_play)
{
  if (is_about_play && self->play_page == NULL)
    add_play_page (self);
  gtk_box_append (is_about_play ? self->play_page : self->map_page, panel);
}

void
mw_properties_panel_show_play_page (MwPropertiesPanel *self)
{
  gtk_stack_set_visible_child_name (self->pages, "play");
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (
                                GTK_SCROLLED_WINDOW (gtk_stack_get_visible_child (self->pages))),
                            0);
}
