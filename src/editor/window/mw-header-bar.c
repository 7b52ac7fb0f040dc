#include "mw-header-bar.h"

#include "mw-commands.h"
#include "mw-history-list.h"
#include "mw-kind-dialogs.h"
#include "mw-menus.h"
#include "mw-recent.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define RECENT_FILES 10
/* The buttons lose their labels before the title has fewer pixels than this. */
#define TITLE_ROOM 80

struct _MwHeaderBar
{
  GtkWidget parent_instance;

  /* These come from the template. */
  GtkWidget *bar, *edit_buttons, *save_button, *mode_buttons, *view_3d_button;
  GtkWidget *new_button, *open_button, *generate_button, *edit_button, *play_button, *walk_button;
  AdwWindowTitle *title;
  GtkToggleButton *sidebar_button;
  GtkMenuButton *history_button;

  MwSession *session;
  GMenu *recent_files; /* owned by the menu of the Open button */
  gboolean is_compact;
  int width, needed_width; /* as they were when the labels were last chosen */
};

G_DEFINE_FINAL_TYPE (MwHeaderBar, mw_header_bar, GTK_TYPE_WIDGET)

static void
set_compact (MwHeaderBar *self, gboolean is_compact)
{
  const struct
  {
    GtkWidget *button;
    const char *label, *icon;
  } buttons[] = {
    { self->new_button, _ ("_New"), "document-new-symbolic" },
    { self->open_button, _ ("_Open"), "document-open-symbolic" },
    { self->generate_button, _ ("_Generate"), "mw-generate-symbolic" },
    { self->edit_button, _ ("_Edit"), "document-edit-symbolic" },
    { self->play_button, _ ("Play"), "media-playback-start-symbolic" },
    { self->walk_button, _ ("Walk"), "mw-walk-symbolic" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (buttons) && self->is_compact != is_compact; i++)
    g_object_set (buttons[i].button, is_compact ? "icon-name" : "label",
                  is_compact ? buttons[i].icon : buttons[i].label, NULL);
  self->is_compact = is_compact;
}

static int
measure_bar (MwHeaderBar *self)
{
  int width;

  gtk_widget_measure (self->bar, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

/* The room that the labels need depends on the language and the font, so they are tried out. */
static gboolean
choose_labels_or_icons (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  MwHeaderBar *self = MW_HEADER_BAR (widget);

  self->width = gtk_widget_get_width (widget);
  gtk_widget_set_visible (GTK_WIDGET (self->history_button), TRUE);
  set_compact (self, FALSE);
  set_compact (self, measure_bar (self) + TITLE_ROOM > self->width);
  gtk_widget_set_visible (GTK_WIDGET (self->history_button), measure_bar (self) <= self->width);
  self->needed_width = measure_bar (self);
  return G_SOURCE_REMOVE;
}

static void
update_recent_files (MwHeaderBar *self)
{
  g_autoptr (GPtrArray) files = mw_recent_list (RECENT_FILES);

  g_menu_remove_all (self->recent_files);
  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *name = mw_file_get_display_name (files->pdata[i]);
      g_autofree char *uri = g_file_get_uri (files->pdata[i]);
      g_autoptr (GString) label = g_string_new (name);
      g_autoptr (GMenuItem) item = g_menu_item_new (NULL, NULL);

      g_string_replace (label, "_", "__", 0);
      g_menu_item_set_label (item, label->str);
      g_menu_item_set_action_and_target (item, "win.open-uri", "s", uri);
      g_menu_append_item (self->recent_files, item);
    }
}

static void
create_history_popover (GtkMenuButton *button, gpointer self)
{
  if (MW_HEADER_BAR (self)->session != NULL)
    gtk_menu_button_set_popover (button, mw_history_list_new (MW_HEADER_BAR (self)->session));
}

static void
mw_header_bar_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, for_size, minimum, natural,
                      minimum_baseline, natural_baseline);
}

/* Nothing may change during a layout, so the buttons change in the next frame. */
static void
mw_header_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MwHeaderBar *self = MW_HEADER_BAR (widget);

  gtk_widget_allocate (gtk_widget_get_first_child (widget), width, height, baseline, NULL);
  if (width != self->width || measure_bar (self) != self->needed_width)
    gtk_widget_add_tick_callback (widget, choose_labels_or_icons, NULL, NULL);
}

static void
mw_header_bar_dispose (GObject *object)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (object));

  g_clear_pointer (&child, gtk_widget_unparent);

  G_OBJECT_CLASS (mw_header_bar_parent_class)->dispose (object);
}

static void
mw_header_bar_class_init (MwHeaderBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_header_bar_dispose;
  widget_class->measure = mw_header_bar_measure;
  widget_class->size_allocate = mw_header_bar_size_allocate;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MW_RESOURCE ("window/mw-header-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwHeaderBar, bar);
  gtk_widget_class_bind_template_child (widget_class, MwHeaderBar, title);
  gtk_widget_class_bind_template_child (widget_class, MwHeaderBar, sidebar_button);
  gtk_widget_class_bind_template_child (widget_class, MwHeaderBar, new_button);
  gtk_widget_class_bind_template_child (widget_class, MwHeaderBar, open_button);
  gtk_widget_class_bind_template_child (widget_class, MwHeaderBar, generate_button);
  gtk_widget_class_bind_template_child (widget_class, MwHeaderBar, edit_buttons);
  gtk_widget_class_bind_template_child (widget_class, MwHeaderBar, history_button);
  gtk_widget_class_bind_template_child (widget_class, MwHeaderBar, edit_button);
  gtk_widget_class_bind_template_child (widget_class, MwHeaderBar, mode_buttons);
  gtk_widget_class_bind_template_child (widget_class, MwHeaderBar, save_button);
  gtk_widget_class_bind_template_child (widget_class, MwHeaderBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, MwHeaderBar, view_3d_button);
  gtk_widget_class_bind_template_child (widget_class, MwHeaderBar, walk_button);
}

static void
mw_header_bar_init (MwHeaderBar *self)
{
  g_autoptr (GMenu) open_menu = g_menu_new (), recent_files = g_menu_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->is_compact = TRUE;
  set_compact (self, FALSE);
  gtk_menu_button_set_create_popup_func (self->history_button, create_history_popover, self, NULL);

  self->recent_files = recent_files;
  g_menu_append_section (open_menu, NULL, G_MENU_MODEL (recent_files));
  g_menu_append_section (open_menu, NULL, mw_menus_get ("open-menu"));
  adw_split_button_set_menu_model (ADW_SPLIT_BUTTON (self->open_button), G_MENU_MODEL (open_menu));
  mw_recent_follow (G_CALLBACK (update_recent_files), self);
  update_recent_files (self);
}

static gboolean
offers (MwSession *session, const char *action)
{
  return session != NULL
         && mw_kind_is_in (mw_session_get_map (session)->kind,
                           mw_commands_find (action, NULL)->kinds);
}

void
mw_header_bar_set_session (MwHeaderBar *self, MwSession *session)
{
  /* Without a 3D view, a map is played from above. A level is played by walking through it. */
  gboolean has_3d = offers (session, "win.show-3d");
  const char *edit_menu =
      mw_kind_dialogs[session != NULL ? mw_session_get_map (session)->kind : 0].edit_menu;

  /* The button makes the menu that it is named after when it is next opened. */
  if (!g_str_equal (gtk_widget_get_name (self->edit_button), edit_menu))
    {
      gtk_widget_set_name (self->edit_button, edit_menu);
      gtk_menu_button_set_popover (GTK_MENU_BUTTON (self->edit_button), NULL);
    }

  self->session = session;
  gtk_widget_set_visible (self->edit_buttons, session != NULL);
  gtk_widget_set_visible (self->save_button, session != NULL);
  gtk_widget_set_visible (self->mode_buttons, offers (session, "win.play"));
  gtk_widget_set_visible (self->view_3d_button, has_3d);
  gtk_widget_set_visible (self->play_button, !has_3d);
  gtk_widget_set_visible (self->walk_button, offers (session, "win.walk"));
}

AdwWindowTitle *
mw_header_bar_get_title (MwHeaderBar *self)
{
  return self->title;
}

GtkToggleButton *
mw_header_bar_get_sidebar_button (MwHeaderBar *self)
{
  return self->sidebar_button;
}
