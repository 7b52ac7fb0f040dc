#include "mw-alerts.h"
#include "mw-commands.h"
#include "mw-level-link.h"
#include "mw-maps-folder.h"
#include "mw-preferences.h"

#include <glib/gi18n.h>

static const char *const floor_names[] = {
  [MW_FLOOR_ONE] = "1", [MW_FLOOR_TWO] = "2", [MW_FLOOR_BOTH] = "both"
};

static void
choose_floor (const MwCommandContext *context)
{
  MwFloors floors = mw_toolbox_get_floors (context->toolbox);

  for (guint floor = 0; floor < G_N_ELEMENTS (floor_names); floor++)
    if (g_str_equal (context->target, floor_names[floor]))
      floors.active = floor;

  if (floors.active != MW_FLOOR_BOTH)
    floors.hidden[floors.active] = FALSE;
  mw_toolbox_set_floors (context->toolbox, floors);
}

static const char *
get_floor (const MwCommandContext *context)
{
  return floor_names[mw_toolbox_get_floors (context->toolbox).active];
}

static gboolean
is_hidden (const MwCommandContext *context)
{
  return mw_toolbox_get_floors (context->toolbox).hidden[context->argument];
}

static gboolean
is_locked (const MwCommandContext *context)
{
  return mw_toolbox_get_floors (context->toolbox).locked[context->argument];
}

static void
toggle_hidden (const MwCommandContext *context)
{
  MwFloors floors = mw_toolbox_get_floors (context->toolbox);

  floors.hidden[context->argument] = !is_hidden (context);
  mw_toolbox_set_floors (context->toolbox, floors);
}

static void
toggle_locked (const MwCommandContext *context)
{
  MwFloors floors = mw_toolbox_get_floors (context->toolbox);

  floors.locked[context->argument] = !is_locked (context);
  mw_toolbox_set_floors (context->toolbox, floors);
}

static void
watch_playtest (const MwCommandContext *context)
{
  if (!mw_page_watch_playtest (context->page))
    mw_page_playtest (context->page);
}

static gboolean
has_next_map (const MwCommandContext *context)
{
  g_autofree char *name = mw_level_dup_next_map (context->map);

  return name != NULL && mw_session_get_file (context->session) != NULL;
}

static void
open_next_map (const MwCommandContext *context)
{
  g_autofree char *name = mw_level_dup_next_map (context->map);
  g_autoptr (GFile) folder = mw_maps_folder_find (mw_session_get_file (context->session));
  g_autoptr (GFile) next = mw_maps_folder_resolve (folder, name);

  mw_workspace_open (context->workspace, next);
}

static gboolean
game_is_idle (const MwCommandContext *context)
{
  return !mw_launcher_is_running (context->launcher);
}

static GFile *
dup_game_folder (GSettings *settings)
{
  g_autofree char *name = g_settings_get_string (settings, "game-folder");

  return *name != '\0' ? g_file_parse_name (name) : NULL;
}

static void
show_launch_error (const MwCommandContext *context, const GError *error)
{
  g_autoptr (GFile) folder = dup_game_folder (context->settings);

  mw_show_error (context->window, _ ("Could Not Start the Game"), folder, error);
}

static void
on_game_started (GObject *launcher, GAsyncResult *result, gpointer data)
{
  g_autoptr (MwCommandContext) context = data;
  g_autoptr (GError) error = NULL;

  if (!mw_job_finish (result, &error) && mw_command_context_is_alive (context))
    show_launch_error (context, error);
}

static void
try_in_game (const MwCommandContext *context)
{
  g_autofree char *command = g_settings_get_string (context->settings, "game-command");
  g_autoptr (GFile) folder = dup_game_folder (context->settings);
  g_autoptr (GError) error = NULL;

  if (folder == NULL || *command == '\0' || !g_file_is_native (folder))
    {
      mw_preferences_show (context->window, context->settings, FALSE);
      return;
    }

  const MwTarget *target = &mw_session_get_map_file (context->session)->target;
  g_autoptr (MwMap) unlinked = mw_map_copy (context->map);

  /* The released game often crashes after a level that names a next one. */
  mw_link_set (&unlinked->properties, NULL);

  g_autoptr (GBytes) bytes = mw_encode (unlinked, target, NULL, NULL, &error);

  if (bytes == NULL)
    show_launch_error (context, error);
  else
    mw_launcher_start_async (context->launcher, g_file_peek_path (folder), command, bytes,
                             on_game_started, mw_command_context_copy (context));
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
  { "win.playtest", N_ ("Playtest"), "F7", MW_LEVELS, .run_on_page = mw_page_playtest,
    .ends_stroke = TRUE },
  { "win.watch-playtest", N_ ("Watch the Playtest"), "<Shift>F7", MW_LEVELS, watch_playtest,
    .ends_stroke = TRUE },
  { "win.watch-run", N_ ("Watch a Simulated Player"), NULL, MW_LEVELS,
    .run_on_page = mw_page_watch_run, .ends_stroke = TRUE },
  { "win.open-next-map", N_ ("Open the Next Map"), NULL, MW_LEVELS, open_next_map,
    .is_enabled = has_next_map },
  { "win.try-in-game", N_ ("_Try in the Game"), "F6", MW_LEVELS, try_in_game, .ends_stroke = TRUE,
    .is_enabled = game_is_idle },
  { NULL },
};
