#include "mw-welcome.h"

#include "mw-examples.h"
#include "mw-preview.h"
#include "mw-recent.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define RECENT_FILES 5

static const struct
{
  const char *action, *icon, *title, *description;
} jobs[] = {
  { "win.new-level", "mw-level-symbolic", N_ ("Design a Level"), N_ ("For Dungeon of Quake") },
  { "win.new-maze", "mw-maze-symbolic", N_ ("Draw a Maze"), N_ ("Wall by wall, or as a sketch") },
  { "win.generate", "mw-generate-symbolic", N_ ("Generate a Maze"),
    N_ ("Or a level, in many styles") },
  { "win.new-book", "mw-book-symbolic", N_ ("Make a Book"), N_ ("Mazes to print, with answers") },
  { "win.open-campaign", "folder-open-symbolic", N_ ("Open a Campaign"),
    N_ ("A folder of levels") },
  { "win.import", "text-x-generic-symbolic", N_ ("Import a File"),
    N_ ("A maze from another program") },
};

static const struct
{
  const char *file, *title;
} examples[] = {
  { "first-steps.dqm", N_ ("First Steps") },
  { "old-aqueduct.dqm", N_ ("Old Aqueduct") },
  { "courtyard.json", N_ ("Courtyard") },
  { "winding.txt", N_ ("Winding Way") },
};

struct _MwWelcome
{
  AdwBin parent_instance;

  GtkFlowBox *buttons, *examples;
  GtkWidget *recent_section;
  GtkListBox *recent;
};

G_DEFINE_FINAL_TYPE (MwWelcome, mw_welcome, ADW_TYPE_BIN)

/* The flow box wraps @button in a child, which must not be a second stop for the Tab key. */
static void
append_button (GtkFlowBox *box, GtkWidget *button, const char *action, const char *css_class)
{
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_add_css_class (button, css_class);
  gtk_flow_box_append (box, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
}

static void
add_job (MwWelcome *self, guint index)
{
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", grid, NULL);
  GtkWidget *description =
      GTK_WIDGET (mw_wrapping_label_new (_ (jobs[index].description), "caption", 22));

  gtk_widget_add_css_class (description, "dim-label");
  gtk_widget_set_hexpand (description, TRUE);
  gtk_grid_attach (
      grid, g_object_new (GTK_TYPE_IMAGE, "icon-name", jobs[index].icon, "pixel-size", 32, NULL), 0,
      0, 1, 2);
  gtk_grid_attach (grid, mw_label_new (_ (jobs[index].title), "heading"), 1, 0, 1, 1);
  gtk_grid_attach (grid, description, 1, 1, 1, 1);
  append_button (self->buttons, button, jobs[index].action, "job");
}

static void
add_example (MwWelcome *self, const char *file, const char *title)
{
  g_autoptr (MwSourceFile) source_file = mw_example_read (file);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  MwPreview *preview =
      g_object_new (MW_TYPE_PREVIEW, "width-request", 156, "height-request", 112, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  mw_preview_set_map (preview, mw_map_copy (source_file->map));
  gtk_box_append (box, GTK_WIDGET (preview));
  gtk_box_append (box, gtk_label_new (title));

  mw_widget_set_accessible_name (button, title);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", file);
  append_button (self->examples, button, "win.open-example", "example");
}

static gboolean
shows_files (MwWelcome *self, const GPtrArray *files)
{
  for (guint i = 0; i < files->len; i++)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->recent, (int) i);
      g_autofree char *uri = g_file_get_uri (files->pdata[i]);
      GVariant *target =
          row != NULL ? gtk_actionable_get_action_target_value (GTK_ACTIONABLE (row)) : NULL;

      if (target == NULL || !g_str_equal (g_variant_get_string (target, NULL), uri))
        return FALSE;
    }

  return gtk_list_box_get_row_at_index (self->recent, (int) files->len) == NULL;
}

static void
update_recent (MwWelcome *self)
{
  g_autoptr (GPtrArray) files = mw_recent_list (RECENT_FILES);

  gtk_widget_set_visible (self->recent_section, files->len > 0);

  /* Any program can change the recent files, and new rows would lose the focus or a click. */
  if (shows_files (self, files))
    return;

  /* Keys are lost while the focus is on a removed row. */
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->recent)) != NULL
                       && gtk_widget_get_mapped (GTK_WIDGET (self));

  if (had_focus)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);

  mw_list_box_clear (self->recent);

  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *name = mw_file_get_display_name (files->pdata[i]);
      g_autofree char *folder = mw_file_get_display_folder (files->pdata[i]);
      g_autofree char *uri = g_file_get_uri (files->pdata[i]);
      GtkWidget *row = mw_text_row_new (name, folder);

      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", uri);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.open-uri");
      gtk_list_box_append (self->recent, row);
      if (had_focus && i == 0)
        gtk_widget_grab_focus (row);
    }
}

static void
mw_welcome_class_init (MwWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCE ("window/mw-welcome.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwWelcome, buttons);
  gtk_widget_class_bind_template_child (widget_class, MwWelcome, examples);
  gtk_widget_class_bind_template_child (widget_class, MwWelcome, recent_section);
  gtk_widget_class_bind_template_child (widget_class, MwWelcome, recent);
}

static void
mw_welcome_init (MwWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < G_N_ELEMENTS (jobs); i++)
    add_job (self, i);
  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    add_example (self, examples[i].file, _ (examples[i].title));

  mw_recent_follow (G_CALLBACK (update_recent), self);
  update_recent (self);
}
