#include "mw-commands.h"
#include "mw-help-topics.h"
#include "mw-notify.h"
#include "mw-preferences.h"
#include "mw-search.h"
#include "mw-underlay-dialog.h"

#include <glib/gi18n.h>

static void
zoom (const MwCommandContext *context)
{
  if (context->page == NULL)
    mw_page_grid_zoom (mw_book_view_get_grid (context->book), context->argument ? 1.25 : 0.8);
  else
    mw_canvas_zoom_step (mw_page_get_canvas (context->page), context->argument);
}

static void
zoom_to_fit (const MwCommandContext *context)
{
  if (context->page == NULL)
    mw_page_grid_zoom (mw_book_view_get_grid (context->book), 0);
  else
    mw_camera_fit (mw_canvas_get_camera (mw_page_get_canvas (context->page)));
}

static void
show_problems (const MwCommandContext *context)
{
  if (context->page == NULL)
    mw_book_view_show_panel (context->book);
  else
    mw_page_show_properties (context->page);
}

static void
zoom_to_natural (const MwCommandContext *context)
{
  mw_canvas_zoom_to (mw_page_get_canvas (context->page), MW_NATURAL_CELL_SIZE);
}

static gboolean
shows_3d (const MwCommandContext *context)
{
  return mw_page_shows_3d (context->page);
}

static void
toggle_3d (const MwCommandContext *context)
{
  mw_page_show_3d (context->page, !shows_3d (context));
}

static gboolean
is_walking (const MwCommandContext *context)
{
  return mw_page_get_mode (context->page) == MW_PAGE_WALKING;
}

static void
toggle_walk (const MwCommandContext *context)
{
  if (is_walking (context))
    mw_page_resume_editing (context->page);
  else
    mw_page_start_walk (context->page, NULL);
}

static void
walk_from_here (const MwCommandContext *context)
{
  MwPoint cell = mw_page_get_pointed_cell (context->page);

  mw_page_start_walk (context->page, &cell);
}

static gboolean
is_playing (const MwCommandContext *context)
{
  return mw_page_get_mode (context->page) == MW_PAGE_PLAYING;
}

/* A level is played from inside, and a maze from above. */
static void
play (const MwCommandContext *context)
{
  mw_toolbox_release (context->toolbox);

  if (mw_map_get_info (context->map)->has_floors || is_walking (context))
    toggle_walk (context);
  else if (is_playing (context))
    mw_page_resume_editing (context->page);
  else if (mw_maze_get_mark (context->map, MW_START).type != MW_MARK_NONE)
    mw_page_start_playing (context->page);
  else
    mw_notify_user (_ ("Place a start first"));
}

static void
show_stamps (const MwCommandContext *context)
{
  mw_sidebar_show_stamps (context->sidebar);
}

static void
show_preferences (const MwCommandContext *context)
{
  mw_preferences_show (context->window, context->settings, context->argument);
}

static void
place_underlay (const MwCommandContext *context)
{
  mw_underlay_dialog_show (context->window, context->session);
}

static gboolean
has_underlay (const MwCommandContext *context)
{
  return mw_underlay_get_state (mw_session_get_underlay (context->session)) != NULL;
}

static void
remove_underlay (const MwCommandContext *context)
{
  mw_underlay_set_state (mw_session_get_underlay (context->session), NULL, NULL);
}

static void
show_next_doubt (const MwCommandContext *context)
{
  MwPoint cell = mw_cursor_get_cell (mw_toolbox_get_cursor (context->toolbox));
  MwCanvas *canvas = mw_page_get_canvas (context->page);

  if (!mw_underlay_find_next_doubt (mw_session_get_underlay (context->session), &cell))
    {
      mw_notify_user (_ ("No wall is marked as doubtful"));
      return;
    }

  if (mw_canvas_get_view (canvas)->cell < MW_NATURAL_CELL_SIZE)
    mw_canvas_zoom_to (canvas, MW_NATURAL_CELL_SIZE);
  mw_session_reveal_cell (context->session, cell);
}

const MwCommand mw_view_commands[] = {
  { "win.zoom-in", N_ ("Zoom _In"), "<Control>plus|<Control>equal|<Control>KP_Add", MW_ANY_DOCUMENT,
    zoom, TRUE },
  { "win.zoom-out", N_ ("Zoom _Out"), "<Control>minus|<Control>KP_Subtract", MW_ANY_DOCUMENT, zoom,
    FALSE },
  { "win.zoom-fit", N_ ("_Fit the Window"), "<Control>0|<Control>KP_0", MW_ANY_DOCUMENT,
    zoom_to_fit },
  { "win.zoom-natural", N_ ("_Normal Size"), "<Control>1", MW_ANY_MAP, zoom_to_natural },
  { "win.show-grid", N_ ("_Grid"), "g" },
  { "win.show-letters", N_ ("Tile _Letters") },
  { "win.show-minimap", N_ ("M_inimap") },
  { "win.underlay", N_ ("_Underlay"), NULL, MW_SQUARE_MAPS, place_underlay, .ends_stroke = TRUE,
    .asks = TRUE },
  { "win.remove-underlay", N_ ("_Remove the Underlay"), NULL, MW_SQUARE_MAPS, remove_underlay,
    .is_enabled = has_underlay },
  { "win.next-doubtful-wall", N_ ("Next Doubtful Wall"), "F8", MW_MAZES, show_next_doubt,
    .is_enabled = has_underlay },
  { "win.play", N_ ("Play"), "F5", MW_ANY_MAP, play, .is_on = is_playing },
  { "win.walk", N_ ("Walk Through"), "<Shift>F5", MW_SQUARE_MAPS, toggle_walk,
    .is_on = is_walking },
  { "win.walk-from-here", N_ ("_Walk From Here"), "<Control>F5", MW_SQUARE_MAPS, walk_from_here },
  { "win.show-3d", N_ ("3D View"), "F4", MW_LEVELS, toggle_3d, .is_on = shows_3d },
  { "win.full-3d", N_ ("Fill the Window With the 3D View"), "<Shift>F4", MW_LEVELS,
    .run_on_page = mw_page_toggle_full_3d },
  { "win.show-stamps", N_ ("Show the Stamps"), "<Shift>s", MW_SQUARE_MAPS, show_stamps },
  { "win.focus-view", NULL, NULL, MW_ANY_DOCUMENT, mw_command_context_focus_view },
  { "win.style", NULL },
  { "win.style", N_ ("System Style"), .target = "system" },
  { "win.style", N_ ("Light Style"), .target = "light" },
  { "win.style", N_ ("Dark Style"), .target = "dark" },
  { "win.show-problems", N_ ("Show the Problems"), NULL, MW_ANY_DOCUMENT, show_problems },
  { "win.search-commands", N_ ("Fin_d a Command"), "<Control>k", 0, mw_search_show, .asks = TRUE },
  { "win.preferences", N_ ("P_references"), "<Control>comma", 0, show_preferences },
  { "win.show-help-overlay", N_ ("_Keyboard Shortcuts"), "<Control>question", 0, show_preferences,
    TRUE },
  { "win.help", N_ ("_Help"), "F1", 0, mw_help_show_for_context },
  { NULL },
};
