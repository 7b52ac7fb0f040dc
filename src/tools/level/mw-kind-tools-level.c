#include "mw-level-tools.h"
#include "mw-notes.h"
#include "mw-strings.h"
#include "mw-terrain-art.h"

#include <glib/gi18n.h>

#define MAX_INKS 32

const char *
mw_describe_no_such_tile (void)
{
  return _ ("The game’s format has no such tile: things stand only on Ground and on Terrace");
}

static guint8
get_exact_result (const MwInk *ink, guint8 tile, MwFloor active)
{
  if (ink->rule != NULL)
    return ink->rule (tile, active);
  if (mw_thing_lookup (ink->symbol) != NULL)
    return mw_thing_on_floor (ink->symbol, mw_floor_for_thing (tile, active));

  return ink->symbol;
}

/* Returns the tile that @ink makes of @tile, or 0 if the format has no such tile. Placing a thing
 * never changes the terrain, and a thing stays when new terrain can hold it. */
static guint8
get_result (const MwInk *ink, guint8 tile, MwFloor active)
{
  guint8 exact = get_exact_result (ink, tile, active);

  if (ink->rule != NULL)
    return exact;
  if (mw_thing_lookup (exact) != NULL)
    return exact == mw_thing_put_on (exact, tile) ? exact : 0;

  return mw_thing_lookup (tile) != NULL && mw_thing_put_on (tile, exact) != 0
             ? mw_thing_put_on (tile, exact)
             : exact;
}

static const char *
describe_mismatch (const MwInk *ink, guint8 tile)
{
  return mw_thing_put_on (ink->symbol, tile) != 0 ? _ ("This ground is on the other floor")
                                                  : mw_describe_no_such_tile ();
}

static const char *
explain_refusal (const MwStroke *stroke, MwPoint cell)
{
  guint8 tile = mw_level_get (stroke->map, cell);

  if (!mw_map_contains (stroke->map, cell)
      || get_result (stroke->ink, tile, stroke->floors.active) != 0)
    return NULL;

  return describe_mismatch (stroke->ink, tile);
}

/* An obstacle stands on Floor 1 and is lower than a terrace, so it is no cover up there. */
static const char *
explain_shaft (guint8 tile, guint8 result)
{
  return mw_tile_get_ground (tile) == MW_TILE_TERRACE
                 && (result == MW_TILE_OBSTACLE || result == MW_TILE_TALL_OBSTACLE)
             ? _ ("An obstacle digs a shaft into a terrace; a Platform gives cover on Floor 2")
             : NULL;
}

static gboolean
may_change (MwStroke *stroke, guint8 from, guint8 to)
{
  const char *refusal = mw_floors_check_change (&stroke->floors, from, to);

  if (refusal != NULL)
    stroke->outcome.notification = refusal;

  return refusal == NULL;
}

/* Removes every @thing from the level. If one is on a protected floor, it removes none. */
static gboolean
remove_all (MwStroke *stroke, guint8 thing)
{
  g_autoptr (GArray) found = mw_level_find (stroke->map, thing);

  for (guint i = 0; i < found->len; i++)
    {
      guint8 tile = mw_map_get (stroke->map, g_array_index (found, MwPoint, i));

      if (mw_floors_is_protected (&stroke->floors, mw_thing_get_floor (tile)))
        return may_change (stroke, tile, mw_tile_get_ground (tile));
    }

  mw_level_remove_all (stroke->map, thing);
  return TRUE;
}

static void
apply (const MwInk *ink, MwStroke *stroke, MwPoint cell)
{
  guint8 tile = mw_map_get (stroke->map, cell);
  guint8 result =
      (stroke->is_exact ? get_exact_result : get_result) (ink, tile, stroke->floors.active);

  if (result == 0)
    {
      stroke->outcome.notification = describe_mismatch (ink, tile);
      return;
    }

  /* A stroke changes a cell only once, or the eraser would remove a thing and then its ground. */
  if (result != tile && mw_stroke_touch (stroke, cell) && may_change (stroke, tile, result)
      && (!ink->single || remove_all (stroke, ink->symbol)))
    {
      mw_map_set (stroke->map, cell, result);
      if (explain_shaft (tile, result) != NULL)
        stroke->outcome.notification = explain_shaft (tile, result);
    }
}

static void
draw_icon (const MwInk *ink, cairo_t *cr, const MwStyle *style)
{
  MwTileLook look = mw_tile_look_sample (ink->symbol);

  mw_tile_draw (cr, &look);
  if (ink->rule == NULL)
    return;

  /* A badge of two layers, one of them lit, marks an ink that changes only the active floor. */
  mw_cairo_rounded (cr, 0.5, 0.5, 1.1, 1.1, 0.12);
  mw_cairo_fill (cr, MW_ACCENT, 1);
  mw_cairo_box (cr, 0.6, 0.62, 0.92, 0.72, MW_WHITE, 1);
  mw_cairo_box (cr, 0.6, 0.8, 0.92, 0.9, MW_WHITE, 0.45);
}

static const MwInk eraser = { "eraser", .rule = mw_floor_erase, .apply = apply };

static const MwInk floor_brushes[] = {
  { "wall", N_ ("Change One Floor Only"), N_ ("Wall"),
    N_ ("A wall on the active floor; the other keeps what it has"), MW_TILE_WALL, FALSE,
    mw_floor_build_wall, apply, draw_icon },
  { "deck", N_ ("Change One Floor Only"), N_ ("Deck"),
    N_ ("Adds ground to Floor 2, and keeps Floor 1 as it is"), MW_TILE_BRIDGE, FALSE,
    mw_floor_lay_deck, apply, draw_icon },
};

static const MwInk *const *
get_inks (void)
{
  static MwInk made[MAX_INKS];
  static const MwInk *inks[MAX_INKS];
  int count = 0;

  if (inks[0] != NULL)
    return inks;

  for (int things = FALSE; things <= TRUE; things++)
    for (const MwTile *tile = things ? mw_things : mw_terrain; tile->symbol != 0; tile++, count++)
      {
        made[count] = (MwInk){ tile->id,     things ? N_ ("Things") : N_ ("Terrain"),
                               tile->name,   tile->description,
                               tile->symbol, tile->unique,
                               NULL,         apply,
                               draw_icon };
        inks[count] = &made[count];
      }

  for (guint i = 0; i < G_N_ELEMENTS (floor_brushes); i++)
    inks[count++] = &floor_brushes[i];

  return inks;
}

static MwPoint
get_target (const MwMap *level, const MwInk *ink, MwVector position)
{
  return mw_vector_to_cell (position);
}

static void
draw_freehand (MwStroke *stroke)
{
  mw_stroke_line (stroke, mw_vector_to_cell (stroke->previous),
                  mw_vector_to_cell (stroke->position));
}

static gboolean
looks_the_same (MwPoint from, MwSide side, gconstpointer data)
{
  const MwStroke *stroke = data;
  guint8 here = mw_map_get (stroke->map, from),
         there = mw_map_get (stroke->map, mw_point_step (from, side));

  if (!mw_stroke_may_paint (stroke, mw_point_step (from, side)))
    return FALSE;

  /* Things stay on these two terrains and move to the new floor, so they do not stop the flood. */
  if (stroke->ink->symbol == MW_TILE_EMPTY || stroke->ink->symbol == MW_TILE_TERRACE)
    return mw_tile_get_ground (here) == mw_tile_get_ground (there);

  /* An ink without a rule changes both floors, so it spreads only over identical tiles. */
  if (stroke->ink->rule == NULL)
    return here == there;

  return mw_tile_get_slice (here, stroke->floors.active)
         == mw_tile_get_slice (there, stroke->floors.active);
}

static void
flood (MwStroke *stroke, MwPoint cell)
{
  g_auto (MwRegion) inside =
      mw_map_flood (stroke->map, cell, looks_the_same, stroke, stroke->progress);

  MW_FOR_EACH_IN_REGION (each, &inside)
    mw_stroke_dab (stroke, each);
}

/* A thing has the same ink on either floor. */
static guint8
get_ink_symbol (guint8 tile)
{
  return mw_thing_lookup (tile) != NULL ? mw_thing_lookup (tile)->symbol : tile;
}

static void
classify (const MwMap *level, guint8 *classes)
{
  for (gsize i = 0; i < mw_map_area (level); i++)
    classes[i] = get_ink_symbol (level->cells[i]);
}

static gboolean
is_connected (MwPoint from, MwSide side, gconstpointer level)
{
  return mw_tile_get_ground (mw_map_get (level, from))
         == mw_tile_get_ground (mw_map_get (level, mw_point_step (from, side)));
}

static const MwInk *
find_ink (guint8 tile)
{
  guint8 symbol = get_ink_symbol (tile);
  const MwInk *const *ink = get_inks ();

  while (*ink != NULL && (*ink)->symbol != symbol)
    ink++;

  return *ink;
}

static const MwInk *
find_by_key (gunichar character)
{
  return character < 128 ? find_ink (character) : NULL;
}

const MwInk *
mw_ink_for_unknown (guint8 symbol)
{
  static MwInk inks[256];
  static gsize filled;

  if (g_once_init_enter (&filled))
    {
      for (int i = 0; i < 256; i++)
        inks[i] = (MwInk){ .symbol = i, .draw_icon = draw_icon };
      g_once_init_leave (&filled, TRUE);
    }

  return &inks[symbol];
}

static const MwInk *
get_ink_at (const MwMap *level, MwPoint cell)
{
  guint8 tile = mw_map_get (level, cell);

  return mw_tile_is_known (tile) ? find_ink (tile) : mw_ink_for_unknown (tile);
}

static const MwInk *
pick (const MwMap *level, const MwFloors *floors, MwVector position)
{
  MwPoint cell = mw_vector_to_cell (position);

  if (!mw_map_contains (level, cell))
    return NULL;

  guint8 tile = mw_map_get (level, cell);

  return find_ink (floors->hidden[mw_thing_get_floor (tile)] ? mw_tile_get_ground (tile) : tile);
}

static MwPoint
push_cursor (MwStroke *stroke, MwPoint cell, MwSide side)
{
  if (!stroke->ink->single)
    mw_stroke_dab (stroke, cell);
  mw_stroke_dab (stroke, mw_point_step (cell, side));
  return mw_point_step (cell, side);
}

static gboolean
type (MwStroke *stroke, MwPoint cell, gunichar character)
{
  const MwInk *ink = find_by_key (character);

  if (ink == NULL)
    {
      stroke->outcome.notification =
          _ ("That key is no tile; the status bar shows each tile’s character");
      return FALSE;
    }

  /* The case of a thing's letter says which floor it is on. */
  stroke->floors.active =
      mw_thing_lookup (character) != NULL ? mw_thing_get_floor (character) : MW_FLOOR_BOTH;
  stroke->is_exact = TRUE;
  mw_stroke_dab_with (stroke, ink, cell);
  return TRUE;
}

static void
preview (const MwOverlay *overlay, const MwMap *level, const MwInk *ink, MwPoint cell,
         gboolean toggles)
{
  const MwFloors *floors = &overlay->style->floors;

  if (!mw_map_contains (level, cell))
    return;

  guint8 tile = mw_map_get (level, cell), result = get_result (ink, tile, floors->active);

  if (result == 0)
    mw_overlay_cross_out (overlay, cell);
  else if (mw_floors_check_change (floors, tile, result) == NULL)
    mw_paint_tile (overlay->cr, level, overlay->view, overlay->style, cell, result);
  mw_overlay_outline (overlay, mw_rect_between (cell, cell));
  if (explain_shaft (tile, result) != NULL)
    mw_overlay_show_label (overlay, cell, explain_shaft (tile, result));
}

static char *
describe (const MwMap *level, MwPoint cell)
{
  g_autofree char *tile = mw_tile_describe (mw_map_get (level, cell));
  g_autofree char *note = mw_level_dup_note (level, cell);

  if (note == NULL)
    return g_steal_pointer (&tile);

  g_autofree char *shown = mw_excerpt (g_strdelimit (note, "\n", ' '), -1);

  /* Translators: the description of a tile, and the beginning of the note that is pinned to it. */
  return g_strdup_printf (_ ("%s, with the note “%s”"), tile, shown);
}

const MwKindTools mw_kind_tools_level = {
  .get_inks = get_inks,
  .eraser = &eraser,

  .snap = get_target,
  .get_target = get_target,
  .draw_freehand = draw_freehand,
  .flood = flood,
  .scatter = mw_level_scatter,
  .update_room = mw_level_update_room,
  .update_corridor = mw_level_update_corridor,
  .update_move = mw_level_update_move,
  .get_move_pointer = mw_level_get_move_pointer,
  .show_move = mw_level_show_move,
  .is_connected = is_connected,
  .classify = classify,
  .pick = pick,
  .get_ink_at = get_ink_at,
  .push_cursor = push_cursor,
  .type = type,
  .preview = preview,
  .previews_whole_cells = TRUE,
  .explain_refusal = explain_refusal,
  .find_by_key = find_by_key,
  .describe = describe,
};
