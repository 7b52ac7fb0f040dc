#include "mw-alerts.h"
#include "mw-commands.h"
#include "mw-maps-folder.h"
#include "mw-preferences.h"

#include <glib/gi18n.h>

static const char *const floor_names[] = {
  [MW_FLOOR_ONE] = "1", [MW_FLOOR_TWO] = "2", [MW_FLOOR_BOTH] = "both"
};

static void
choose_floor (const MwCall *call)
{
  MwFloors floors = mw_toolbox_get_floors (call->toolbox);

  for (guint floor = 0; floor < G_N_ELEMENTS (floor_names); floor++)
    if (g_str_equal (call->target, floor_names[floor]))
      floors.active = floor;

  if (floors.active != MW_FLOOR_BOTH)
    floors.hidden[floors.active] = FALSE;
  mw_toolbox_set_floors (call->toolbox, floors);
}

static const char *
get_floor (const MwCall *call)
{
  return floor_names[mw_toolbox_get_floors (call->toolbox).active];
}

static gboolean
is_hidden (const MwCall *call)
{
  return mw_toolbox_get_floors (call->toolbox).hidden[call->variant];
}

static gboolean
is_locked (const MwCall *call)
{
  return mw_toolbox_get_floors (call->toolbox).locked[call->variant];
}

static void
toggle_hidden (const MwCall *call)
{
  MwFloors floors = mw_toolbox_get_floors (call->toolbox);

  floors.hidden[call->variant] = !is_hidden (call);
  mw_toolbox_set_floors (call->toolbox, floors);
}

static void
toggle_locked (const MwCall *call)
{
  MwFloors floors = mw_toolbox_get_floors (call->toolbox);

  floors.locked[call->variant] = !is_locked (call);
  mw_toolbox_set_floors (call->toolbox, floors);
}

static void
playtest (const MwCall *call)
{
  mw_page_playtest (call->page);
}

static void
watch_playtest (const MwCall *call)
{
  if (!mw_page_watch_playtest (call->page))
    playtest (call);
}

static GFile *
get_file (const MwCall *call)
{
  return mw_session_get_file (call->session);
}

static gboolean
has_file (const MwCall *call)
{
  return get_file (call) != NULL;
}

static gboolean
has_next_map (const MwCall *call)
{
  g_autofree char *name = mw_level_dup_next_map (mw_session_get_map (call->session));

  return name != NULL && has_file (call);
}

static void
open_next_map (const MwCall *call)
{
  g_autofree char *name = mw_level_dup_next_map (mw_session_get_map (call->session));
  g_autoptr (GFile) folder = mw_maps_folder_find (get_file (call));
  g_autoptr (GFile) next = mw_maps_folder_resolve (folder, name);

  mw_workspace_open (call->workspace, next);
}

static gboolean
game_is_idle (const MwCall *call)
{
  return !mw_launcher_is_running (call->launcher);
}

static GFile *
dup_game_folder (GSettings *settings)
{
  g_autofree char *name = g_settings_get_string (settings, "game-folder");

  return *name != '\0' ? g_file_parse_name (name) : NULL;
}

static void
show_launch_error (const MwCall *call, const GError *error)
{
  g_autoptr (GFile) folder = dup_game_folder (call->settings);

  mw_show_error (call->window, _ ("Could Not Start the Game"), folder, error);
}

static void
on_game_started (GObject *launcher, GAsyncResult *result, gpointer data)
{
  g_autoptr (MwCall) call = data;
  g_autoptr (GError) error = NULL;

  if (!mw_job_finish (result, &error) && mw_call_is_alive (call))
    show_launch_error (call, error);
}

static void
try_in_game (const MwCall *call)
{
  g_autofree char *command = g_settings_get_string (call->settings, "game-command");
  g_autoptr (GFile) folder = dup_game_folder (call->settings);
  g_autoptr (GError) error = NULL;

  if (folder == NULL || *command == '\0' || !g_file_is_native (folder))
    {
      mw_preferences_show (call->window, call->settings, FALSE);
      return;
    }

  const MwTarget *target = &mw_session_get_map_file (call->session)->target;
  g_autoptr (GBytes) bytes =
      mw_encode (mw_session_get_map (call->session), target, NULL, NULL, &error);

  if (bytes == NULL)
    show_launch_error (call, error);
  else
    mw_launcher_start_async (call->launcher, g_file_peek_path (folder), command, bytes,
                             on_game_started, mw_call_copy (call));
}

const MwCommand mw_level_commands[] = {
  { "win.floor", N_ ("Floor 1"), "1|KP_1", MW_LEVELS, choose_floor, .target = "1",
    .get_choice = get_floor },
  { "win.floor", N_ ("Floor 2"), "2|KP_2", MW_LEVELS, .target = "2" },
  { "win.floor", N_ ("Both Floors"), "3|KP_3", MW_LEVELS, .target = "both" },
  { "win.hide-floor-1", N_ ("Hide Floor 1"), NULL, MW_LEVELS, toggle_hidden, MW_FLOOR_ONE,
    .is_on = is_hidden },
  { "win.hide-floor-2", N_ ("Hide Floor 2"), NULL, MW_LEVELS, toggle_hidden, MW_FLOOR_TWO,
    .is_on = is_hidden },
  { "win.lock-floor-1", N_ ("Lock Floor 1"), NULL, MW_LEVELS, toggle_locked, MW_FLOOR_ONE,
    .is_on = is_locked },
  { "win.lock-floor-2", N_ ("Lock Floor 2"), NULL, MW_LEVELS, toggle_locked, MW_FLOOR_TWO,
    .is_on = is_locked },
  { "win.show-route", N_ ("Show the Route"), "o" },
  { "win.show-balance", N_ ("Show the Balance"), "<Shift>o" },
  { "win.playtest", N_ ("Playtest"), "F7", MW_LEVELS, playtest, .edits = TRUE },
  { "win.watch-playtest", N_ ("Watch the Playtest"), "<Shift>F7", MW_LEVELS, watch_playtest,
    .edits = TRUE },

  { "win.open-next-map", N_ ("Open the Next Map"), NULL, MW_LEVELS, open_next_map,
    .is_enabled = has_next_map },
  { "win.try-in-game", N_ ("_Try in the Game"), "F6", MW_LEVELS, try_in_game, .edits = TRUE,
    .is_enabled = game_is_idle },
  { NULL },
};
