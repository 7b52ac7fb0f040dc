#include "mw-commands.h"
#include "mw-notify.h"
#include "mw-preferences.h"
#include "mw-search.h"

#include <glib/gi18n.h>

static void
zoom (const MwCall *call)
{
  mw_canvas_zoom_step (mw_page_get_canvas (call->page), call->variant);
}

static void
zoom_to_fit (const MwCall *call)
{
  mw_camera_fit (mw_canvas_get_camera (mw_page_get_canvas (call->page)));
}

static void
zoom_to_natural (const MwCall *call)
{
  mw_canvas_zoom_to (mw_page_get_canvas (call->page), MW_NATURAL_CELL_SIZE);
}

static gboolean
shows_3d (const MwCall *call)
{
  return mw_page_shows_3d (call->page);
}

static void
toggle_3d (const MwCall *call)
{
  mw_page_show_3d (call->page, !shows_3d (call));
}

static void
toggle_full_3d (const MwCall *call)
{
  mw_page_toggle_full_3d (call->page);
}

static void
show_stamps (const MwCall *call)
{
  mw_page_show_stamps (call->page);
}

static void
show_problems (const MwCall *call)
{
  mw_page_show_properties (call->page);
}

static void
focus_view (const MwCall *call)
{
  mw_page_focus_view (call->page);
}

static gboolean
is_walking (const MwCall *call)
{
  return mw_page_get_mode (call->page) == MW_PAGE_WALKING;
}

static void
toggle_walk (const MwCall *call)
{
  if (is_walking (call))
    mw_page_resume_editing (call->page);
  else
    mw_page_start_walk (call->page, NULL);
}

static void
walk_from_here (const MwCall *call)
{
  MwPoint cell = mw_page_get_pointed_cell (call->page);

  mw_page_start_walk (call->page, &cell);
}

static gboolean
is_playing (const MwCall *call)
{
  return mw_page_get_mode (call->page) == MW_PAGE_PLAYING;
}

/* A level is played from inside, and a maze from above. */
static void
play (const MwCall *call)
{
  const MwMap *map = mw_session_get_map (call->session);

  mw_toolbox_release (call->toolbox);

  if (map->kind == MW_KIND_LEVEL || is_walking (call))
    toggle_walk (call);
  else if (is_playing (call))
    mw_page_resume_editing (call->page);
  else if (mw_maze_get_mark (map, MW_START).type != MW_MARK_NONE)
    mw_page_start_playing (call->page);
  else
    mw_notify_user (_ ("Place a start first"));
}

static void
show_preferences (const MwCall *call)
{
  mw_preferences_show (call->window, call->settings, call->variant);
}

const MwCommand mw_view_commands[] = {
  { "win.zoom-in", N_ ("Zoom _In"), "<Control>plus|<Control>equal|<Control>KP_Add", MW_ANY_MAP,
    zoom, TRUE },
  { "win.zoom-out", N_ ("Zoom _Out"), "<Control>minus|<Control>KP_Subtract", MW_ANY_MAP, zoom,
    FALSE },
  { "win.zoom-fit", N_ ("_Fit the Window"), "<Control>0|<Control>KP_0", MW_ANY_MAP, zoom_to_fit },
  { "win.zoom-natural", N_ ("_Normal Size"), "<Control>1", MW_ANY_MAP, zoom_to_natural },
  { "win.show-grid", N_ ("_Grid"), "g" },
  { "win.show-letters", N_ ("File _Letters") },
  { "win.show-minimap", N_ ("M_inimap") },
  { "win.play", N_ ("Play"), "F5", MW_ANY_MAP, play, .is_on = is_playing },
  { "win.walk", N_ ("Walk Through"), "<Shift>F5", MW_ANY_MAP, toggle_walk, .is_on = is_walking },
  { "win.walk-from-here", N_ ("_Walk From Here"), "<Control>F5", MW_ANY_MAP, walk_from_here },
  { "win.show-3d", N_ ("3D View"), "F4", MW_LEVELS, toggle_3d, .is_on = shows_3d },
  { "win.full-3d", N_ ("Fill the Window With the 3D View"), "<Shift>F4", MW_LEVELS,
    toggle_full_3d },
  { "win.show-stamps", N_ ("Show the Stamps"), "<Shift>s", MW_ANY_MAP, show_stamps },
  { "win.focus-view", NULL, NULL, MW_ANY_MAP, focus_view },
  { "win.style", NULL },
  { "win.style", N_ ("System Style"), .target = "system" },
  { "win.style", N_ ("Light Style"), .target = "light" },
  { "win.style", N_ ("Dark Style"), .target = "dark" },
  { "win.show-problems", N_ ("Show the Problems"), NULL, MW_ANY_MAP, show_problems },
  { "win.search-commands", N_ ("Fin_d a Command…"), "<Control>k", 0, mw_search_show },
  { "win.preferences", N_ ("P_references"), "<Control>comma", 0, show_preferences },
  { "win.show-help-overlay", N_ ("_Keyboard Shortcuts"), "<Control>question", 0, show_preferences,
    TRUE },
  { NULL },
};
