#include "mw-campaign-export.h"
#include "mw-commands.h"
#include "mw-file-chooser.h"
#include "mw-level-naming.h"
#include "mw-maps-folder.h"
#include "mw-object.h"

#include <glib/gi18n.h>

static void
on_folder_chosen (GObject *unused, GAsyncResult *result, gpointer workspace)
{
  g_autoptr (GFile) folder = mw_choose_file_finish (result);

  if (folder != NULL)
    mw_workspace_open (workspace, folder);
}

/* A folder that has levels already is simply opened. */
static void
ask_for_first_level (GtkWidget *window, MwCampaignMonitor *monitor)
{
  if (!mw_campaign_monitor_is_ready (monitor) && mw_campaign_monitor_get_error (monitor) == NULL)
    return;

  g_signal_handlers_disconnect_by_func (monitor, ask_for_first_level, window);
  if (mw_campaign_monitor_is_ready (monitor) && mw_campaign_monitor_get (monitor)->levels->len == 0)
    gtk_widget_activate_action (window, "win.add-level", NULL);
}

/* The file chooser gives no folder once the window is destroyed. */
static void
on_new_folder_chosen (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autofree MwCommandContext *context = data;
  g_autoptr (GFile) folder = mw_choose_file_finish (result);

  if (folder == NULL)
    return;

  mw_campaign_monitor_open (context->campaign, folder);
  mw_sidebar_show_campaign (context->sidebar, TRUE);
  mw_follow (context->campaign, "changed", ask_for_first_level, context->window);
  ask_for_first_level (GTK_WIDGET (context->window), context->campaign);
}

static void
new_campaign (const MwCommandContext *context)
{
  mw_choose_folder_async (context->window, _ ("Choose or Create a Folder for the Campaign"),
                          on_new_folder_chosen, g_memdup2 (context, sizeof *context));
}

static void
open_campaign (const MwCommandContext *context)
{
  mw_choose_folder_async (context->window, _ ("Open a Campaign’s Folder"), on_folder_chosen,
                          context->workspace);
}

static gboolean
has_level_file (const MwCommandContext *context)
{
  return context->session != NULL && mw_session_has_level_file (context->session);
}

static void
show_campaign (const MwCommandContext *context)
{
  g_autoptr (GFile) folder = mw_maps_folder_find (mw_session_get_file (context->session));

  mw_workspace_open (context->workspace, folder);
}

static gboolean
shows_sidebar (const MwCommandContext *context)
{
  return mw_sidebar_shows_campaign (context->sidebar);
}

static void
toggle_sidebar (const MwCommandContext *context)
{
  if (!shows_sidebar (context) && mw_campaign_monitor_get_folder (context->campaign) == NULL
      && has_level_file (context))
    show_campaign (context);
  else
    mw_sidebar_show_campaign (context->sidebar, !shows_sidebar (context));
}

static const MwCampaignLevel *
get_level (const MwCommandContext *context)
{
  return mw_level_list_get_selected (context->levels);
}

static gboolean
is_ready (const MwCommandContext *context)
{
  return mw_campaign_monitor_is_ready (context->campaign);
}

static gboolean
has_level (const MwCommandContext *context)
{
  return is_ready (context) && get_level (context) != NULL;
}

static void
export_campaign (const MwCommandContext *context)
{
  mw_export_campaign (context->window, mw_campaign_monitor_get (context->campaign));
}

static void
ask_for_name (const MwCommandContext *context)
{
  mw_name_level_async (context->levels, context->campaign, get_level (context), context->argument,
                       NULL, NULL);
}

static const char *
get_name (const MwCampaignLevel *level)
{
  return strchr (level->path, '/') != NULL ? strrchr (level->path, '/') + 1 : level->path;
}

static gboolean
is_hidden (const MwCommandContext *context)
{
  return get_level (context) != NULL && *get_name (get_level (context)) == '_';
}

static void
toggle_hidden (const MwCommandContext *context)
{
  const MwCampaignLevel *level = get_level (context);
  const char *name = get_name (level);
  g_autofree char *path = g_strdup_printf ("%.*s%s%s", (int) (name - level->path), level->path,
                                           *name == '_' ? "" : "_", name + strspn (name, "_"));

  mw_rename_level (context->levels, context->campaign, level, path);
}

/* Returns the level above or below the selected one, as the command's argument says, or NULL. */
static const MwCampaignLevel *
get_neighbour (const MwCommandContext *context)
{
  GPtrArray *levels = mw_campaign_monitor_get (context->campaign)->levels;
  guint index;

  return context->argument != 0 && g_ptr_array_find (levels, get_level (context), &index)
                 && index + context->argument < levels->len
             ? levels->pdata[index + context->argument]
             : NULL;
}

/* The argument is -1 to play the level earlier, 1 to play it later, and 0 to unlink it. */
static gboolean
can_reorder (const MwCommandContext *context)
{
  return has_level (context)
         && (context->argument != 0
                 ? get_neighbour (context) != NULL
                 : get_level (context)->number > 0 || get_level (context)->next != NULL);
}

static void
reorder (const MwCommandContext *context)
{
  const MwCampaignLevel *level = get_level (context), *neighbour = get_neighbour (context);
  /* The first level of a chain joins the end of the chain above it, and the last level joins the
   * start of the chain below. */
  gboolean is_in_chain = context->argument < 0 ? level->number > 1 : level->link == MW_LINK_FOLLOWS;

  mw_campaign_monitor_apply_change (
      context->campaign,
      mw_campaign_change_new_reorder (mw_campaign_monitor_get (context->campaign), level, neighbour,
                                      (context->argument > 0) == is_in_chain),
      _ ("The order of play is changed"));
}

static void
trash (const MwCommandContext *context)
{
  g_autofree char *name = mw_campaign_level_dup_name (get_level (context)),
                  *description = g_strdup_printf (_ ("“%s” is in the trash"), name);

  mw_campaign_monitor_apply_change (
      context->campaign,
      mw_campaign_change_new_removal (mw_campaign_monitor_get (context->campaign),
                                      get_level (context)),
      description);
}

static gboolean
can_undo (const MwCommandContext *context)
{
  MwCampaignHistory *history = mw_campaign_monitor_get_history (context->campaign);

  return !mw_campaign_history_is_busy (history)
         && mw_campaign_history_get_time (history, MW_UNDO, NULL) > 0;
}

static void
undo (const MwCommandContext *context)
{
  mw_campaign_history_undo_or_redo (mw_campaign_monitor_get_history (context->campaign), MW_UNDO,
                                    NULL);
}

const MwCommand mw_campaign_commands[] = {
  { "win.show-sidebar", N_ ("_Campaign Sidebar"), "F9", 0, toggle_sidebar, .is_on = shows_sidebar },
  { "win.new-campaign", N_ ("New Campaign"), NULL, 0, new_campaign, .menu_label = N_ ("_Campaign"),
    .asks = TRUE },
  { "win.open-campaign", N_ ("Open a _Campaign"), "<Control><Shift>o", 0, open_campaign,
    .asks = TRUE },
  { "win.export-campaign", N_ ("Export _Campaign"), NULL, 0, export_campaign,
    .is_enabled = is_ready, .asks = TRUE },
  { "win.show-campaign", N_ ("This Level’s Ca_mpaign"), NULL, MW_LEVELS, show_campaign,
    .is_enabled = has_level_file },
  { "win.add-level", N_ ("_New Level After This One"), "<Control><Shift>n", 0, ask_for_name,
    MW_NAME_NEW_LEVEL, .is_enabled = is_ready, .asks = TRUE },
  { "win.duplicate-level", N_ ("_Duplicate the Level"), NULL, 0, ask_for_name, MW_NAME_COPY,
    .is_enabled = has_level, .asks = TRUE },
  { "win.rename-level", N_ ("_Rename the Level"), "F2", 0, ask_for_name, MW_NAME_LEVEL,
    .is_enabled = has_level, .asks = TRUE },
  { "win.move-level", N_ ("_Move to a Folder"), NULL, 0, ask_for_name, MW_NAME_FOLDER,
    .is_enabled = has_level, .asks = TRUE },
  { "win.hide-level", N_ ("_Hide From the Game’s Menu"), NULL, 0, toggle_hidden,
    .is_enabled = has_level, .is_on = is_hidden },
  { "win.play-earlier", N_ ("Play _Earlier"), "<Control><Alt>Page_Up", 0, reorder, -1,
    .is_enabled = can_reorder },
  { "win.play-later", N_ ("Play _Later"), "<Control><Alt>Page_Down", 0, reorder, 1,
    .is_enabled = can_reorder },
  { "win.unlink-level", N_ ("Take _Out of the Order"), NULL, 0, reorder, 0,
    .is_enabled = can_reorder },
  { "win.trash-level", N_ ("Move to the _Trash"), NULL, 0, trash, .is_enabled = has_level },
  { "win.undo-campaign", N_ ("_Undo the Last Change to the Campaign"), NULL, 0, undo,
    .is_enabled = can_undo },
  { NULL },
};
