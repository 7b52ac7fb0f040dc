#include "mw-campaign-sidebar.h"

#include "mw-problems.h"
#include "mw-strings.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwCampaignSidebar
{
  GtkBox parent_instance;

  /* These come from the template. */
  GtkLabel *title, *message;
  GtkWidget *open_button;
  MwLevelList *list;
};

G_DEFINE_FINAL_TYPE (MwCampaignSidebar, mw_campaign_sidebar, GTK_TYPE_BOX)

/* The game reads only a folder called "maps", so its demands apply only there. */
static gboolean
is_game_folder (GFile *folder)
{
  g_autofree char *name = g_file_get_basename (folder);

  return g_strcmp0 (name, "maps") == 0;
}

static char *
dup_message (MwCampaignMonitor *monitor, gboolean *is_error)
{
  const MwCampaign *campaign = mw_campaign_monitor_get (monitor);

  if (mw_campaign_monitor_get_folder (monitor) == NULL)
    return g_strdup (_ (
        "A campaign is a folder of levels that lead to each other. The game’s is called “maps”."));
  if (campaign == NULL)
    return mw_printable (mw_campaign_monitor_get_error (monitor) != NULL
                             ? mw_campaign_monitor_get_error (monitor)->message
                             : _ ("Looking for levels…"),
                         -1);
  if (campaign->levels->len == 0)
    return g_strdup (_ ("There are no levels in this folder. Add one with +."));

  *is_error = campaign->problems->len > 0 && is_game_folder (campaign->folder);
  if (*is_error)
    return g_strdup (((MwProblem *) campaign->problems->pdata[0])->message);

  return g_strdup (campaign->levels->len > 1
                           && ((MwCampaignLevel *) campaign->levels->pdata[0])->number == 0
                       ? _ ("Drag a level below another to play it next.")
                       : "");
}

static void
update (MwCampaignSidebar *self, MwCampaignMonitor *monitor)
{
  GFile *folder = mw_campaign_monitor_get_folder (monitor);
  gboolean is_error = FALSE;
  g_autofree char *message = dup_message (monitor, &is_error);
  g_autofree char *name =
      folder != NULL ? mw_file_get_display_name (folder) : g_strdup (_ ("Campaign"));
  g_autofree char *place = folder != NULL ? mw_file_get_display_folder (folder) : NULL;

  gtk_label_set_text (self->title, name);
  mw_widget_set_tooltip (GTK_WIDGET (self->title), place);
  gtk_label_set_text (self->message, message);
  mw_widget_set_css_class (self->message, "error", is_error);
  gtk_widget_set_visible (GTK_WIDGET (self->message), *message != '\0');
  gtk_widget_set_visible (self->open_button,
                          folder == NULL || mw_campaign_monitor_get_error (monitor) != NULL);
}

static void
on_opened (MwCampaignMonitor *monitor, const MwCampaignLevel *level)
{
  mw_campaign_monitor_open_level (monitor, level->path);
}

static void
on_dropped (MwCampaignMonitor *monitor, const MwLevelDrop *drop)
{
  const MwCampaign *campaign = mw_campaign_monitor_get (monitor);
  const MwCampaignLevel *level =
      mw_campaign_monitor_is_ready (monitor) ? mw_campaign_find (campaign, drop->path) : NULL;

  if (level != NULL)
    mw_campaign_monitor_apply_change (
        monitor,
        mw_campaign_change_new_reorder (campaign, level,
                                        mw_campaign_find (campaign, drop->neighbour), drop->after),
        _ ("The order of play is changed"));
}

/* The key ends here even if the action is disabled, or it would edit the map. */
static gboolean
activate_and_stop (GtkWidget *widget, GVariant *action, gpointer unused)
{
  gtk_widget_activate_action (widget, g_variant_get_string (action, NULL), NULL);
  return TRUE;
}

static void
mw_campaign_sidebar_class_init (MwCampaignSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MW_TYPE_LEVEL_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MW_RESOURCE ("panels/mw-campaign-sidebar.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwCampaignSidebar, title);
  gtk_widget_class_bind_template_child (widget_class, MwCampaignSidebar, message);
  gtk_widget_class_bind_template_child (widget_class, MwCampaignSidebar, open_button);
  gtk_widget_class_bind_template_child (widget_class, MwCampaignSidebar, list);

  /* While the sidebar has the focus, Delete means the level and not the selected tiles. */
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, activate_and_stop, "s",
                                "win.trash-level");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Delete, 0, activate_and_stop, "s",
                                "win.trash-level");
}

static void
mw_campaign_sidebar_init (MwCampaignSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_campaign_sidebar_attach (MwCampaignSidebar *self, MwCampaignMonitor *monitor, GMenuModel *menu)
{
  mw_level_list_set_levels (self->list, mw_campaign_monitor_get_levels (monitor), menu);
  mw_follow (self->list, "opened", on_opened, monitor);
  mw_follow (self->list, "dropped", on_dropped, monitor);
  mw_follow (monitor, "changed", update, self);
  update (self, monitor);
}

MwLevelList *
mw_campaign_sidebar_get_list (MwCampaignSidebar *self)
{
  return self->list;
}
