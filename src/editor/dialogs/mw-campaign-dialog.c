#include "mw-campaign-dialog.h"

#include "mw-busy-bar.h"
#include "mw-campaign.h"
#include "mw-maps-folder.h"
#include "mw-preview.h"
#include "mw-strings.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwCampaignDialog
{
  AdwWindow parent_instance;

  /* Template. */
  AdwWindowTitle *heading;
  GtkBox *groups;
  MwBusyBar *busy_bar;

  MwWorkspace *workspace;
  MwJob *job;
  guint closing;
};

G_DEFINE_FINAL_TYPE (MwCampaignDialog, mw_campaign_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  GFile *folder;
  GPtrArray *levels;
} Loading;

static void
loading_free (gpointer data)
{
  Loading *loading = data;

  g_object_unref (loading->folder);
  g_clear_pointer (&loading->levels, g_ptr_array_unref);
  g_free (loading);
}

static gboolean
load (gpointer data, MwProgress *progress, GError **error)
{
  Loading *loading = data;

  loading->levels = mw_campaign_load (loading->folder, progress, error);
  return loading->levels != NULL;
}

static gboolean
close_now (gpointer data)
{
  g_clear_handle_id (&MW_CAMPAIGN_DIALOG (data)->closing, g_source_remove);
  gtk_window_destroy (data);
  return G_SOURCE_REMOVE;
}

static void
on_row_activated (MwCampaignDialog *self, GObject *row)
{
  int delay;

  if (self->closing != 0)
    return;

  mw_workspace_open (self->workspace, g_object_get_data (row, "file"));
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &delay, NULL);

  /* Until then the dialog takes a second click, which would otherwise paint on the level. */
  self->closing = g_timeout_add (delay, close_now, self);
}

static char *
describe (const MwCampaignLevel *level)
{
  if (level->error != NULL)
    return mw_printable (level->error->message, -1);

  GString *text = g_string_new (mw_verdict_describe (level->verdict));

  if (level->problem_count > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            ngettext ("%u Problem", "%u Problems", level->problem_count),
                            level->problem_count);

  if (level->next_name != NULL)
    {
      g_autofree char *next = mw_excerpt (level->next_name, -1);

      g_string_append_printf (text, "\n→ %s %s", next, level->next == NULL ? _ ("(missing)") : "");
    }

  return g_string_free (text, FALSE);
}

static GtkWidget *
new_row (MwCampaignLevel *level)
{
  g_autofree char *name = mw_file_get_display_name (level->file);
  g_autofree char *description = describe (level);
  GtkWidget *row = mw_text_row_new (name, description);
  MwPreview *preview = g_object_new (MW_TYPE_PREVIEW, "width-request", 112, "height-request", 80,
                                     "margin-top", 6, "margin-bottom", 6, NULL);

  mw_preview_set_map (preview, g_steal_pointer (&level->map));
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), GTK_WIDGET (preview));
  if (level->hidden)
    adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                               mw_label_new (_ ("Hidden from the menu"), "dim-label"));

  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  g_object_set_data_full (G_OBJECT (row), "file", g_object_ref (level->file), g_object_unref);
  return row;
}

static GtkListBox *
add_group (MwCampaignDialog *self, const char *title)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  g_autofree char *shown = mw_printable (title, -1);

  gtk_widget_add_css_class (list, "boxed-list");
  gtk_box_append (self->groups, mw_label_new (shown, "heading"));
  gtk_box_append (self->groups, list);
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (on_row_activated), self);
  return GTK_LIST_BOX (list);
}

static void
show_chains (MwCampaignDialog *self, const GPtrArray *levels)
{
  g_autoptr (GPtrArray) chains = mw_campaign_describe_chains (levels);
  GtkListBox *list = chains->len > 0 ? add_group (self, _ ("Order of Play")) : NULL;

  for (guint i = 0; i < chains->len; i++)
    gtk_list_box_append (list, mw_text_row_new (chains->pdata[i], ""));
}

static void
on_loaded (gpointer owner, gpointer data, const GError *error)
{
  MwCampaignDialog *self = owner;
  const GPtrArray *levels = ((Loading *) data)->levels;
  g_autofree char *group = NULL;
  GtkListBox *list = NULL;

  if (error != NULL || levels->len == 0)
    {
      g_autofree char *text = mw_printable (
          error != NULL ? error->message : _ ("There are no levels in this folder."), -1);

      gtk_box_append (self->groups,
                      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, NULL));
      return;
    }

  show_chains (self, levels);

  for (guint i = 0; i < levels->len; i++)
    {
      g_autofree char *folder = g_path_get_dirname (((MwCampaignLevel *) levels->pdata[i])->path);
      g_autofree char *last_name = g_path_get_basename (folder);

      if (g_strcmp0 (folder, group) != 0)
        list = add_group (self, g_str_equal (folder, ".") ? _ ("Levels") : last_name);
      gtk_list_box_append (list, new_row (levels->pdata[i]));

      g_free (group);
      group = g_steal_pointer (&folder);
    }
}

static void
mw_campaign_dialog_dispose (GObject *object)
{
  g_clear_handle_id (&MW_CAMPAIGN_DIALOG (object)->closing, g_source_remove);
  g_clear_pointer (&MW_CAMPAIGN_DIALOG (object)->job, mw_job_drop);
  g_clear_object (&MW_CAMPAIGN_DIALOG (object)->workspace);

  G_OBJECT_CLASS (mw_campaign_dialog_parent_class)->dispose (object);
}

static void
mw_campaign_dialog_class_init (MwCampaignDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_campaign_dialog_dispose;
  g_type_ensure (MW_TYPE_BUSY_BAR);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MW_RESOURCE ("dialogs/mw-campaign-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwCampaignDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, MwCampaignDialog, groups);
  gtk_widget_class_bind_template_child (widget_class, MwCampaignDialog, busy_bar);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mw_campaign_dialog_init (MwCampaignDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_dialog_dispose_once_closed (self);
}

void
mw_campaign_dialog_run (GtkWindow *window, MwWorkspace *workspace, GFile *folder)
{
  static const MwJobKind load_job = { load, on_loaded, loading_free };
  MwCampaignDialog *self = g_object_new (MW_TYPE_CAMPAIGN_DIALOG, "transient-for", window, NULL);
  Loading *loading = g_new0 (Loading, 1);

  loading->folder = mw_maps_folder_enter (folder);

  g_autofree char *name = g_file_get_parse_name (loading->folder);
  g_autofree char *shown = mw_printable (name, -1);

  adw_window_title_set_subtitle (self->heading, shown);
  self->workspace = g_object_ref (workspace);
  self->job = mw_job_start (&load_job, self, loading);
  mw_job_set_label (self->job, _ ("Checking levels"));
  mw_busy_bar_watch (self->busy_bar, self->job);
  gtk_window_present (GTK_WINDOW (self));
}
