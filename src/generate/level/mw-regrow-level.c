/* To regrow an area, a generator makes a whole level, the pattern, and its best-fitting part is
 * pasted in. The area's rim stays wherever the player can stand beside it, so every entrance still
 * works. The inside is then joined, so every path through the area still exists. */

#include "mw-analysis-result.h"
#include "mw-error.h"
#include "mw-level-generator.h"
#include "mw-level-links.h"

#define ATTEMPTS 24
#define FREE_ATTEMPTS 8 /* after these, the old route stays as it is */
#define N_SHIFTS 20
#define PATTERN_SIDE 28
#define MAX_DOORWAY 3
#define MIN_PATCH 4
/* A level with more tiles than this is only looked at within a margin that no jump spans. */
#define MAX_SURVEYED_AREA (256 * 256)
#define MARGIN 24

static const MwOptionSpec *const things_options[] = { &mw_option_enemies, &mw_option_pickups,
                                                      NULL };

const MwGenerator mw_generator_things = {
  "things",       N_ ("Things Only"),    N_ ("New enemies and pickups on the terrain as it is"),
  things_options, .kind = MW_KIND_LEVEL, .keeps_terrain = TRUE,
};

/* A variant is one attempt at a new level, and records which of its cells may change. */
typedef struct
{
  MwMap *level;
  const MwRegion *area;
  guint8 *is_free; /* for each cell of the level */
} Variant;

static gboolean
can_stand_on (guint8 tile)
{
  const MwTile *terrain = mw_terrain_lookup (mw_tile_get_ground (tile));

  return terrain != NULL && terrain->standing_heights != 0;
}

/* Returns a copy without the enemies and pickups in @area. */
static MwMap *
copy_terrain (const MwMap *level, const MwRegion *area)
{
  MwMap *copy = mw_map_copy (level);

  MW_FOR_EACH_IN_REGION (cell, area)
    {
      const MwTile *thing = mw_thing_lookup (mw_map_get (level, cell));

      if (thing != NULL && !thing->unique)
        mw_level_remove_thing (copy, cell);
    }

  return copy;
}

static void
keep (const Variant *variant, MwRect cells)
{
  MW_FOR_EACH_CELL (cell, mw_rect_intersect (cells, mw_map_bounds (variant->level)))
    variant->is_free[mw_map_index (variant->level, cell)] = FALSE;
}

/* Returns whether a corridor on @floor ends at @cell, heading for @side. The edge of a room is too
 * wide for that, and the side of a corridor has no ground behind it. */
static gboolean
is_doorway (const MwMap *level, MwPoint cell, MwSide side, MwFloor floor)
{
  int width = 1;

  for (int turn = 1; turn < MW_N_SIDES; turn += 2)
    for (MwPoint next = mw_point_step (cell, (side + turn) % MW_N_SIDES);
         width <= MAX_DOORWAY && mw_tile_has_floor (mw_level_get (level, next), floor);
         next = mw_point_step (next, (side + turn) % MW_N_SIDES))
      width++;

  return width <= MAX_DOORWAY && mw_tile_has_floor (mw_map_get (level, cell), floor)
         && mw_tile_has_floor (mw_level_get (level, mw_point_step (cell, mw_side_opposite (side))),
                               floor);
}

/* Keeps a @cell on the rim of the area if the player can stand beyond its @side, and opens it if a
 * corridor ends there. */
static void
prepare_rim (const Variant *variant, const MwMap *old, MwPoint cell, MwSide side)
{
  MwPoint beyond = mw_point_step (cell, side);
  guint8 tile = mw_map_get (old, cell), outside = mw_level_get (old, beyond);

  if (mw_region_contains (variant->area, beyond))
    return;

  for (MwFloor floor = 0; floor < MW_N_FLOORS && can_stand_on (outside) && !can_stand_on (tile);
       floor++)
    if (is_doorway (old, beyond, mw_side_opposite (side), floor)
        && mw_rect_contains (mw_level_get_inside (old), cell))
      mw_map_set (variant->level, cell, mw_floor_get_ground (floor));

  if (can_stand_on (outside) || !mw_map_contains (old, beyond))
    keep (variant, mw_rect_between (cell, cell));
}

/* Protects the jumps into, out of and across the area, or with @keeps_all the whole route. */
static void
keep_route (const Variant *variant, const GArray *waypoints, gboolean keeps_all)
{
  for (guint i = 1; i < waypoints->len; i++)
    {
      const MwWaypoint *to = &g_array_index (waypoints, MwWaypoint, i), *from = to - 1;

      if (keeps_all
          || (to->skill != MW_SKILL_WALK
              && !(mw_region_contains (variant->area, from->position.cell)
                   && mw_region_contains (variant->area, to->position.cell))))
        keep (variant, mw_waypoint_get_bounds (to));
    }
}

static void
mark_free_cells (const Variant *variant, const MwMap *old)
{
  MW_FOR_EACH_IN_REGION (cell, variant->area)
    variant->is_free[mw_map_index (old, cell)] = TRUE;

  MW_FOR_EACH_IN_REGION (cell, variant->area)
    {
      for (MwSide side = 0; side < MW_N_SIDES; side++)
        prepare_rim (variant, old, cell, side);
      if (mw_thing_lookup (mw_map_get (variant->level, cell)) != NULL)
        for (MwSide side = 0; side < MW_N_SIDES; side++)
          keep (variant,
                mw_rect_between (cell, can_stand_on (mw_level_get (old, mw_point_step (cell, side)))
                                           ? mw_point_step (cell, side)
                                           : cell));
    }
}

/* Returns terrain without enemies and pickups, whose rock has not become walls yet. */
static MwMap *
make_pattern (const MwGenerator *generator, MwGeneration *generation, MwRect bounds, GError **error)
{
  static const char *const bare[] = { "enemies=0", "pickups=0", "moves=walk", NULL };
  g_autoptr (MwOptions) options = mw_options_new (generator->options);
  MwGeneration own = { options, { mw_random_seed (&generation->random) }, generation->progress };
  gboolean is_small = MIN (bounds.width, bounds.height) + 2 < MW_MIN_STYLE_SIDE;

  mw_options_merge_strv (options, bare);
  mw_options_set_integer (options, "width",
                          CLAMP (bounds.width + 2, is_small ? PATTERN_SIDE : 0, MW_GAME_MAX_SIDE));
  mw_options_set_integer (options, "height",
                          CLAMP (bounds.height + 2, is_small ? PATTERN_SIDE : 0, MW_GAME_MAX_SIDE));

  g_autoptr (MwMap) pattern = generator->lay_out (&own, error);

  return generator->carve (&own, pattern, error) ? g_steal_pointer (&pattern) : NULL;
}

static guint8
get_pattern_tile (const MwMap *pattern, MwPoint cell, MwPoint shift)
{
  return mw_tile_get_ground (mw_map_get (pattern, mw_point_add (cell, shift)));
}

/* A part rates best if three quarters can be stood on, on the same floor as the entrances. */
static int
rate_shift (const Variant *variant, const MwRegion *free_cells, const MwMap *pattern, MwPoint shift)
{
  int cells = 0, standable = 0, matches = 0;

  MW_FOR_EACH_IN_REGION (cell, free_cells)
    {
      guint8 tile = get_pattern_tile (pattern, cell, shift);

      cells++;
      standable += can_stand_on (tile);
      for (MwSide side = 0; side < MW_N_SIDES; side++)
        matches += !mw_region_contains (free_cells, mw_point_step (cell, side))
                   && mw_tile_is_plain (tile)
                   && mw_tile_has_floor (mw_level_get (variant->level, mw_point_step (cell, side)),
                                         tile == MW_TILE_TERRACE ? MW_FLOOR_TWO : MW_FLOOR_ONE);
    }

  return MIN (matches, 4) * 2 - ABS (standable - cells * 3 / 4);
}

static void
paste_pattern (const Variant *variant, const MwRegion *free_cells, const MwMap *pattern,
               gboolean is_walled, MwRandom *random)
{
  MwRect bounds = variant->area->bounds;
  MwRect corners = { 0, 0, pattern->width - bounds.width + 1, pattern->height - bounds.height + 1 };
  int best = G_MININT;
  MwPoint shift = { 0, 0 };

  for (int i = 0; i < N_SHIFTS; i++)
    {
      MwPoint other = mw_point_subtract (mw_random_cell (random, corners), mw_rect_corner (bounds));
      int rating = rate_shift (variant, free_cells, pattern, other);

      shift = rating > best ? other : shift;
      best = MAX (best, rating);
    }

  MW_FOR_EACH_IN_REGION (cell, free_cells)
    {
      guint8 tile = get_pattern_tile (pattern, cell, shift);
      gboolean is_beside_void = FALSE;

      for (MwSide side = 0; side < MW_N_SIDES; side++)
        is_beside_void |=
            !mw_region_contains (free_cells, mw_point_step (cell, side))
            && mw_level_get (variant->level, mw_point_step (cell, side)) == MW_TILE_VOID;
      mw_map_set (variant->level, cell,
                  is_beside_void && is_walled && tile != MW_TILE_VOID ? MW_TILE_ROCK : tile);
    }
}

static MwMap *
make_variant (const MwMap *old, const MwRegion *area, const GArray *route, gboolean keeps_route,
              const MwGenerator *generator, MwGeneration *generation, GError **error)
{
  g_autoptr (MwMap) pattern = make_pattern (generator, generation, area->bounds, error);
  g_autofree guint8 *is_free = g_malloc0 (mw_map_area (old));

  if (pattern == NULL)
    return NULL;

  const Variant variant = { copy_terrain (old, area), area, is_free };

  mark_free_cells (&variant, old);
  keep_route (&variant, route, keeps_route);

  g_auto (MwRegion) free_cells = mw_region_from_mask (mw_map_bounds (old), is_free);

  paste_pattern (&variant, &free_cells, pattern, !generator->has_open_edges, &generation->random);
  mw_level_remove_specks (variant.level, &free_cells, MIN_PATCH);
  mw_level_join (variant.level, area, &free_cells, &generation->random);
  mw_level_enclose (variant.level, &free_cells);
  return variant.level;
}

static gboolean
is_no_worse (const MwAnalysisResult *after, const MwAnalysisResult *before)
{
  const MwLevelRoute *old = before->route, *now = after->route;

  if (after->problems->len > before->problems->len || now->verdict > old->verdict)
    return FALSE;

  for (int i = 0; old->stuck != NULL && i < old->width * old->height; i++)
    if (now->stuck[i] & ~old->stuck[i])
      return FALSE;

  return TRUE;
}

/* If every variant would cut off a path or trap the player, the terrain stays as it is. */
static MwMap *
regrow_terrain (const MwMap *level, const MwRegion *area, const MwGenerator *generator,
                MwGeneration *generation, GError **error)
{
  g_autoptr (MwAnalysisResult) before = mw_analysis_result_new (level, generation->progress, error);

  for (int attempt = 0; before != NULL && attempt < ATTEMPTS; attempt++)
    {
      g_autoptr (MwMap) variant =
          make_variant (level, area, before->route->waypoints, attempt >= FREE_ATTEMPTS, generator,
                        generation, error);
      g_autoptr (MwAnalysisResult) after =
          variant != NULL ? mw_analysis_result_new (variant, generation->progress, error) : NULL;

      if (after == NULL)
        return NULL;
      if (is_no_worse (after, before))
        return g_steal_pointer (&variant);
    }

  return before != NULL ? copy_terrain (level, area) : NULL;
}

/* This does the same without the route, by keeping every way that leads past the area. */
static MwMap *
regrow_terrain_in_part (const MwMap *part, const MwRegion *area, const MwGenerator *generator,
                        MwGeneration *generation, GError **error)
{
  g_autoptr (MwLevelLinks) links = mw_level_links_new (part, area);
  g_autoptr (GArray) no_route = g_array_new (FALSE, FALSE, sizeof (MwWaypoint));

  for (int attempt = 0; attempt < ATTEMPTS; attempt++)
    {
      g_autoptr (MwMap) variant =
          make_variant (part, area, no_route, FALSE, generator, generation, error);

      if (variant == NULL)
        return NULL;
      if (mw_level_links_hold (links, variant))
        return g_steal_pointer (&variant);
    }

  return copy_terrain (part, area);
}

static MwMap *
regrow (const MwMap *level, const MwRegion *area, gboolean is_part, const MwGenerator *generator,
        MwGeneration *generation, GError **error)
{
  MwMap *result = generator->keeps_terrain ? copy_terrain (level, area)
                                           : (is_part ? regrow_terrain_in_part : regrow_terrain) (
                                               level, area, generator, generation, error);

  if (result != NULL)
    mw_level_furnish (generation, result, area, MW_SKILL_CHAINED_BLASTS);
  return result;
}

/* The copy has no things outside @area, because the area could seem out of reach from a start
 * elsewhere in the part. */
static MwMap *
copy_part (const MwMap *level, MwRect bounds, const MwRegion *area)
{
  MwMap *part = mw_map_new_filled (MW_KIND_LEVEL, bounds.width, bounds.height, MW_TILE_VOID);

  MW_FOR_EACH_CELL (cell, bounds)
    {
      guint8 tile = mw_map_get (level, cell);

      mw_map_set (part, mw_point_subtract (cell, mw_rect_corner (bounds)),
                  mw_region_contains (area, cell) ? tile : mw_tile_get_ground (tile));
    }

  return part;
}

MwMap *
mw_regrow_level (const MwMap *level, const MwRegion *area, MwRegrow how,
                 const MwGenerator *generator, MwGeneration *generation, GError **error)
{
  if (!generator->keeps_terrain && MAX (area->bounds.width, area->bounds.height) > MW_GAME_MAX_SIDE)
    {
      mw_fail (error, MW_ERROR_LIMIT, _ ("At most %d × %d tiles can be regenerated at once"),
               MW_GAME_MAX_SIDE, MW_GAME_MAX_SIDE);
      return NULL;
    }

  MwRect bounds = mw_rect_intersect (mw_rect_grow (area->bounds, MARGIN), mw_map_bounds (level));

  if (mw_map_area (level) <= MAX_SURVEYED_AREA || mw_rect_area (bounds) > MAX_SURVEYED_AREA)
    return regrow (level, area, FALSE, generator, generation, error);

  g_auto (MwRegion) inner = mw_region_move_to (
      area, mw_point_subtract (mw_rect_corner (area->bounds), mw_rect_corner (bounds)));
  g_autoptr (MwMap) part = copy_part (level, bounds, area);
  g_autoptr (MwMap) regrown = regrow (part, &inner, TRUE, generator, generation, error);
  MwMap *result = regrown != NULL ? mw_map_copy (level) : NULL;

  MW_FOR_EACH_IN_REGION (cell, &inner)
    if (result != NULL)
      mw_map_set (result, mw_point_add (cell, mw_rect_corner (bounds)), mw_map_get (regrown, cell));
  return result;
}
