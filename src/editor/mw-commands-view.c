#include "mw-commands.h"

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

const MwCommand mw_view_commands[] = {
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
