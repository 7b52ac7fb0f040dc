#include "mw-commands.h"

#include "mw-application.h"
#include "mw-cursor.h"

#include <glib/gi18n.h>

static const char *const floor_names[] = {
  [MW_FLOOR_ONE] = "1", [MW_FLOOR_TWO] = "2", [MW_FLOOR_BOTH] = "both"
};

static void
zoom (const MwCall *call)
{
  mw_canvas_zoom_step (mw_page_get_canvas (call->page), call->variant);
}

static void
zoom_to_fit (const MwCall *call)
{
  mw_canvas_fit (mw_page_get_canvas (call->page));
}

static void
zoom_to_natural (const MwCall *call)
{
  mw_canvas_zoom_to (mw_page_get_canvas (call->page), MW_NATURAL_CELL_SIZE);
}

static void
choose_floor (const MwCall *call)
{
  MwFloors floors = mw_workbench_get_floors (call->workbench);

  for (guint floor = 0; floor < G_N_ELEMENTS (floor_names); floor++)
    if (g_str_equal (call->target, floor_names[floor]))
      floors.active = floor;

  if (floors.active != MW_FLOOR_BOTH)
    floors.hidden[floors.active] = FALSE;
  mw_workbench_set_floors (call->workbench, floors);
}

static const char *
get_floor (const MwCall *call)
{
  return floor_names[mw_workbench_get_floors (call->workbench).active];
}

static gboolean
is_hidden (const MwCall *call)
{
  return mw_workbench_get_floors (call->workbench).hidden[call->variant];
}

static gboolean
is_locked (const MwCall *call)
{
  return mw_workbench_get_floors (call->workbench).locked[call->variant];
}

static void
toggle_hidden (const MwCall *call)
{
  MwFloors floors = mw_workbench_get_floors (call->workbench);

  floors.hidden[call->variant] = !is_hidden (call);
  mw_workbench_set_floors (call->workbench, floors);
}

static void
toggle_locked (const MwCall *call)
{
  MwFloors floors = mw_workbench_get_floors (call->workbench);

  floors.locked[call->variant] = !is_locked (call);
  mw_workbench_set_floors (call->workbench, floors);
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

static gboolean
is_walking (const MwCall *call)
{
  return mw_page_get_walk (call->page) != NULL;
}

static void
toggle_walk (const MwCall *call)
{
  if (is_walking (call))
    mw_page_end_walk (call->page);
  else
    mw_page_start_walk (call->page, NULL);
}

/* From under the pointer, else from the cursor. */
static void
walk_from_here (const MwCall *call)
{
  MwPoint cell = mw_workbench_get_cursor (call->workbench);
  MwVector hover;

  if (mw_canvas_get_hover (mw_page_get_canvas (call->page), &hover)
      && !mw_workbench_shows_cursor (call->workbench)
      && mw_map_contains (mw_page_get_map (call->page), mw_vector_to_cell (hover)))
    cell = mw_vector_to_cell (hover);

  mw_page_start_walk (call->page, &cell);
}

static gboolean
is_playing (const MwCall *call)
{
  return mw_play_bar_is_playing (mw_page_get_play_bar (call->page));
}

/* A maze is played from above, and a level from inside. */
static void
play (const MwCall *call)
{
  const MwMap *map = mw_page_get_map (call->page);

  mw_workbench_release (call->workbench);

  if (map->kind == MW_KIND_LEVEL || is_walking (call))
    toggle_walk (call);
  else if (mw_maze_get_mark (map, MW_START).type != MW_MARK_NONE)
    mw_play_bar_set_playing (mw_page_get_play_bar (call->page), !is_playing (call));
  else
    mw_window_show_notice (call->window, _ ("Place a start first"));
}

/* Not GtkApplication's own, which builds the whole overlay at every start. */
static void
show_shortcuts (const MwCall *call)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (MW_RESOURCE ("dialogs/help-overlay.ui"));
  GtkWindow *overlay = GTK_WINDOW (gtk_builder_get_object (builder, "help_overlay"));

  gtk_window_set_transient_for (overlay, GTK_WINDOW (call->window));
  gtk_window_set_destroy_with_parent (overlay, TRUE);
  gtk_window_present (overlay);
}

const MwCommand mw_view_commands[] = {
  { "show-help-overlay", "<Control>question", MW_NEEDS_NOTHING, show_shortcuts },
  { "show-3d", "F4", MW_NEEDS_LEVEL, toggle_3d, .is_on = shows_3d },
  { "play", "F5", MW_NEEDS_MAP, play, .is_on = is_playing },
  { "walk", "<Shift>F5", MW_NEEDS_MAP, toggle_walk, .is_on = is_walking },
  { "walk-from-here", "<Control>F5", MW_NEEDS_MAP, walk_from_here },
  { "zoom-in", "<Control>plus|<Control>equal|<Control>KP_Add", MW_NEEDS_MAP, zoom, TRUE },
  { "zoom-out", "<Control>minus|<Control>KP_Subtract", MW_NEEDS_MAP, zoom, FALSE },
  { "zoom-fit", "<Control>0|<Control>KP_0", MW_NEEDS_MAP, zoom_to_fit },
  { "zoom-natural", "<Control>1", MW_NEEDS_MAP, zoom_to_natural },
  { "floor", NULL, MW_NEEDS_LEVEL, choose_floor, .get_choice = get_floor },
  { "hide-floor-1", NULL, MW_NEEDS_LEVEL, toggle_hidden, MW_FLOOR_ONE, .is_on = is_hidden },
  { "hide-floor-2", NULL, MW_NEEDS_LEVEL, toggle_hidden, MW_FLOOR_TWO, .is_on = is_hidden },
  { "lock-floor-1", NULL, MW_NEEDS_LEVEL, toggle_locked, MW_FLOOR_ONE, .is_on = is_locked },
  { "lock-floor-2", NULL, MW_NEEDS_LEVEL, toggle_locked, MW_FLOOR_TWO, .is_on = is_locked },
  { NULL },
};
