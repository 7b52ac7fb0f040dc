#include "mw-campaign-sidebar.h"

#include "mw-problems.h"
#include "mw-strings.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwCampaignSidebar
{
  GtkBox parent_instance;

  /* Template. */
  GtkLabel *title, *message;
  GtkWidget *open_button;
  MwLevelList *list;
};

G_DEFINE_FINAL_TYPE (MwCampaignSidebar, mw_campaign_sidebar, GTK_TYPE_BOX)

static gboolean
is_for_the_game (GFile *folder)
{
  g_autofree char *name = g_file_get_basename (folder);

  return g_strcmp0 (name, "maps") == 0;
}

static char *
dup_message (MwCampaignKeeper *keeper, gboolean *is_fault)
{
  const MwCampaign *campaign = mw_campaign_keeper_get (keeper);

  if (mw_campaign_keeper_get_folder (keeper) == NULL)
    return g_strdup (_ (
        "A campaign is a folder of levels that lead to each other. The game’s is called “maps”."));
  if (campaign == NULL)
    return mw_printable (mw_campaign_keeper_get_error (keeper) != NULL
                             ? mw_campaign_keeper_get_error (keeper)->message
                             : _ ("Looking for levels…"),
                         -1);
  if (campaign->levels->len == 0)
    return g_strdup (_ ("There are no levels in this folder. Add one with +."));

  *is_fault = campaign->problems->len > 0 && is_for_the_game (campaign->folder);
  if (*is_fault)
    return g_strdup (((MwProblem *) campaign->problems->pdata[0])->message);

  return g_strdup (campaign->levels->len > 1
                           && ((MwCampaignLevel *) campaign->levels->pdata[0])->number == 0
                       ? _ ("Drag a level below another to play it next.")
                       : "");
}

static void
update (MwCampaignSidebar *self, MwCampaignKeeper *keeper)
{
  GFile *folder = mw_campaign_keeper_get_folder (keeper);
  gboolean is_fault = FALSE;
  g_autofree char *message = dup_message (keeper, &is_fault);
  g_autofree char *name =
      folder != NULL ? mw_file_get_display_name (folder) : g_strdup (_ ("Campaign"));
  g_autofree char *place = folder != NULL ? mw_file_get_display_folder (folder) : NULL;

  gtk_label_set_text (self->title, name);
  mw_widget_set_tooltip (GTK_WIDGET (self->title), place);
  gtk_label_set_text (self->message, message);
  mw_widget_set_css_class (self->message, "error", is_fault);
  gtk_widget_set_visible (GTK_WIDGET (self->message), *message != '\0');
  gtk_widget_set_visible (self->open_button,
                          folder == NULL || mw_campaign_keeper_get_error (keeper) != NULL);
}

static void
on_opened (MwCampaignKeeper *keeper, const MwCampaignLevel *level)
{
  mw_campaign_keeper_open_level (keeper, level->path);
}

static void
on_dropped (MwCampaignKeeper *keeper, const MwLevelDrop *drop)
{
  const MwCampaign *campaign = mw_campaign_keeper_get (keeper);
  const MwCampaignLevel *level =
      mw_campaign_keeper_is_ready (keeper) ? mw_campaign_find (campaign, drop->path) : NULL;

  if (level != NULL)
    mw_campaign_keeper_revise (
        keeper,
        mw_revision_new_reorder (campaign, level, mw_campaign_find (campaign, drop->neighbour),
                                 drop->after),
        _ ("The order of play is changed"));
}

/* The key ends here even if the action is disabled, or it would edit the map. */
static gboolean
use_key (GtkWidget *widget, GVariant *action, gpointer unused)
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
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, use_key, "s", "win.trash-level");
}

static void
mw_campaign_sidebar_init (MwCampaignSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_campaign_sidebar_follow (MwCampaignSidebar *self, MwCampaignKeeper *keeper, GMenuModel *menu)
{
  mw_level_list_set_levels (self->list, mw_campaign_keeper_get_levels (keeper), menu);
  mw_follow (self->list, "opened", on_opened, keeper);
  mw_follow (self->list, "dropped", on_dropped, keeper);
  mw_follow (keeper, "changed", update, self);
  update (self, keeper);
}

MwLevelList *
mw_campaign_sidebar_get_list (MwCampaignSidebar *self)
{
  return self->list;
}
