#include "mw-alerts.h"
#include "mw-campaign-dialog.h"
#include "mw-commands.h"
#include "mw-file-chooser.h"
#include "mw-maps-folder.h"
#include "mw-preferences.h"
#include "mw-window-private.h"

#include <glib/gi18n.h>

static void
on_folder_chosen (GFile *folder, gpointer window)
{
  mw_campaign_dialog_run (window, folder);
}

static void
open_campaign (const MwCall *call)
{
  mw_choose_folder (call->window, _ ("Open a Maps Folder"), on_folder_chosen, call->window);
}

static GFile *
get_file (const MwCall *call)
{
  return mw_map_file_get_file (mw_page_get_map_file (call->page));
}

static gboolean
has_file (const MwCall *call)
{
  return get_file (call) != NULL;
}

static void
show_campaign (const MwCall *call)
{
  g_autoptr (GFile) folder = mw_maps_folder_find (get_file (call));

  mw_campaign_dialog_run (call->window, folder);
}

static gboolean
has_next_map (const MwCall *call)
{
  g_autofree char *name = mw_level_dup_next_map (mw_page_get_map (call->page));

  return name != NULL && has_file (call);
}

static void
open_next_map (const MwCall *call)
{
  g_autofree char *name = mw_level_dup_next_map (mw_page_get_map (call->page));
  g_autoptr (GFile) folder = mw_maps_folder_find (get_file (call));
  g_autoptr (GFile) next = mw_maps_folder_resolve (folder, name);

  mw_window_open (call->window, next);
}

static void
show_preferences (const MwCall *call)
{
  mw_preferences_show (GTK_WINDOW (call->window), call->window->settings);
}

static gboolean
game_is_idle (const MwCall *call)
{
  return !mw_launcher_is_running (call->window->launcher);
}

static void
try_in_game (const MwCall *call)
{
  MwWindow *window = call->window;
  g_autofree char *folder_name = g_settings_get_string (window->settings, "game-folder");
  g_autofree char *command = g_settings_get_string (window->settings, "game-command");
  g_autoptr (GFile) folder = g_file_parse_name (folder_name);
  g_autoptr (GError) error = NULL;

  if (*folder_name == '\0' || *command == '\0' || !g_file_is_native (folder))
    {
      show_preferences (call);
      return;
    }

  MwTarget target = mw_map_file_get_target (mw_page_get_map_file (call->page));
  g_autoptr (GBytes) bytes = mw_encode (mw_page_get_map (call->page), &target, NULL, NULL, &error);

  if (bytes == NULL
      || !mw_launcher_start (window->launcher, g_file_peek_path (folder), command, bytes, &error))
    mw_show_error (window, _ ("Could Not Start the Game"), folder, error);
}

const MwCommand mw_level_commands[] = {
  { "open-campaign", "<Control><Shift>o", MW_NEEDS_NOTHING, open_campaign },
  { "show-campaign", NULL, MW_NEEDS_LEVEL, show_campaign, .is_enabled = has_file },
  { "open-next-map", NULL, MW_NEEDS_LEVEL, open_next_map, .is_enabled = has_next_map },
  { "preferences", "<Control>comma", MW_NEEDS_NOTHING, show_preferences },
  { "try-in-game", "F6", MW_NEEDS_LEVEL, try_in_game, .is_enabled = game_is_idle },
  { NULL },
};
