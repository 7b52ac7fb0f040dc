#include "mw-solids.h"

#define MAX_BOXES 3
#define HALF_TILE (MW_TILE_UNITS / 2)
#define CLEARANCE 0.05F
#define LONGEST_SIGHT 3840
#define SKIN 0.01F
#define MIN_EXIT 0.03F
#define ELEVATOR_HALF_HEIGHT 60

/* A box fills its cell from side to side, so only its middle and half its height are stored. */
typedef struct
{
  float middle, half;
} Box;

/* The later of two boxes wins a tie, so their order counts. */
#define FLOOR -2105, 2030
#define ROOF 2105, 2030

static const Box boxes_by_tile[256][MAX_BOXES] = {
  [MW_TILE_EMPTY] = { { FLOOR }, { ROOF } },
  [MW_TILE_WALL] = { { 15, 2000 } },
  [MW_TILE_THORNS] = { { 15, 2000 } },
  [MW_TILE_TERRACE] = { { -60, 75 }, { ROOF } },
  [MW_TILE_BRIDGE] = { { FLOOR }, { ROOF }, { 0, 15 } },
  [MW_TILE_PLATFORM] = { { FLOOR }, { ROOF }, { 0, 45 } },
  [MW_TILE_TUNNEL] = { { FLOOR }, { 60, 75 } },
  [MW_TILE_OBSTACLE] = { { -90, 45 }, { ROOF } },
  [MW_TILE_TALL_OBSTACLE] = { { -60, 45 }, { ROOF } },
  [MW_TILE_ELEVATOR] = { { 0, ELEVATOR_HALF_HEIGHT }, { ROOF }, { FLOOR } },
};

float
mw_elevators_get_rise (const MwElevators *elevators, MwPoint cell)
{
  for (int i = 0; i < elevators->count; i++)
    if (mw_point_equal (elevators->each[i].cell, cell))
      return elevators->each[i].rise;

  return 0;
}

void
mw_elevators_set_rise (MwElevators *elevators, MwPoint cell, float rise)
{
  int i = 0;

  while (i < MIN (elevators->count, MW_MAX_RAISED - 1)
         && !mw_point_equal (elevators->each[i].cell, cell))
    i++;

  elevators->count = MAX (elevators->count, i + 1);
  elevators->each[i].cell = cell;
  elevators->each[i].rise = rise;
  if (rise == 0)
    elevators->each[i] = elevators->each[--elevators->count];
}

static float
get_elevator_middle (float rise)
{
  return -133 * (1 - rise) + -47 * rise;
}

float
mw_elevator_get_top (float rise)
{
  return get_elevator_middle (rise) + ELEVATOR_HALF_HEIGHT;
}

/* Returns the number of boxes. */
static int
list_boxes (const MwWorld *world, const MwElevators *elevators, MwPoint cell, Box boxes[MAX_BOXES])
{
  guint8 tile = mw_world_get_terrain (world, cell);
  int count = 0;

  for (; count < MAX_BOXES && boxes_by_tile[tile][count].half > 0; count++)
    boxes[count] = boxes_by_tile[tile][count];
  if (tile == MW_TILE_ELEVATOR)
    boxes[0].middle = get_elevator_middle (mw_elevators_get_rise (elevators, cell));
  return count;
}

typedef struct
{
  const MwWorld *world;
  const MwElevators *elevators;
  MwVec3 size; /* half that of what moves */
  MwVec3 from, direction, inverse;
  float earliest;
  gboolean takes_any_hit; /* Any hit will do, and it need not be the nearest. */

  gboolean has_hit;
  float distance; /* of the hit; without one, the farthest that counts */
  MwVec3 normal;
  MwPoint cell;
} Sweep;

static float
sign (float number)
{
  return (float) ((number > 0) - (number < 0));
}

static void
test_cell (Sweep *sweep, MwPoint cell)
{
  MwVec3 by = sweep->inverse, middle = mw_vec3_in_cell (cell, 0);
  MwVec3 offset = { by.x * (sweep->from.x - middle.x), 0, by.z * (sweep->from.z - middle.z) };
  MwVec3 reach = { fabsf (by.x) * (HALF_TILE + (sweep->size.x + SKIN)), 0,
                   fabsf (by.z) * (HALF_TILE + (sweep->size.z + SKIN)) };
  MwVec3 near = { -offset.x - reach.x, 0, -offset.z - reach.z };
  float cell_entry = MAX (near.x, near.z), cell_exit = MIN (reach.x - offset.x, reach.z - offset.z);

  /* Most cells are missed altogether, whatever their boxes. */
  if (cell_entry > cell_exit || cell_exit < MIN_EXIT || cell_entry > sweep->distance)
    return;

  Box boxes[MAX_BOXES];
  int count = list_boxes (sweep->world, sweep->elevators, cell, boxes);

  for (int i = 0; i < count; i++)
    {
      offset.y = by.y * (sweep->from.y - boxes[i].middle);
      reach.y = fabsf (by.y) * (boxes[i].half + (sweep->size.y + SKIN));
      near.y = -offset.y - reach.y;

      float entry = MAX (cell_entry, near.y), exit = MIN (cell_exit, reach.y - offset.y);

      if (entry > exit || exit < MIN_EXIT || entry > sweep->distance || entry < sweep->earliest
          || !isfinite (entry) || !isfinite (exit))
        continue;

      sweep->has_hit = TRUE;
      sweep->distance = entry;
      sweep->cell = cell;
      sweep->normal = MW_VEC3 (near.x == entry ? -sign (sweep->direction.x) : 0,
                               near.y == entry ? -sign (sweep->direction.y) : 0,
                               near.z == entry ? -sign (sweep->direction.z) : 0);
    }
}

static float
invert (float number)
{
  return number != 0 ? 1 / number : 1e6F;
}

/* This walks the grid as the game does, including its faults: it can skip a cell that the body
 * overlaps, and a vertical move makes it compare with NaN. */
static void
test_cells (Sweep *sweep)
{
  MwVec3 from = sweep->from, direction = sweep->direction;
  MwPoint step = { direction.x > 0 ? 1 : -1, direction.z > 0 ? 1 : -1 };
  MwPoint first = mw_rect_clamp (
      MW_RECT (0, 0, sweep->world->tiles->width + 1, sweep->world->tiles->height + 1),
      mw_vec3_get_cell (
          mw_vec3_advance (from, MW_VEC3 ((float) step.x, 0, (float) step.y), -MW_TILE_UNITS)));
  float flat = sqrtf (direction.x * direction.x + direction.z * direction.z);
  float across = direction.x / flat, down = direction.z / flat;
  float stride_x = fabsf (1 / across), stride_z = fabsf (1 / down);
  float next_x =
      (sign (across) * ((float) first.x - from.x / MW_TILE_UNITS) + 0.5F * sign (across) + 0.5F)
      * stride_x;
  float next_z =
      (sign (down) * ((float) first.y - from.z / MW_TILE_UNITS) + 0.5F * sign (down) + 0.5F)
      * stride_z;

  for (MwPoint cell = first; mw_rect_contains (sweep->world->solid_area, cell);)
    {
      int dx = cell.x - first.x, dz = cell.y - first.y;

      if ((sqrtf ((float) (dx * dx + dz * dz)) - 3) * MW_TILE_UNITS > sweep->distance
          || (sweep->has_hit && sweep->takes_any_hit))
        break;

      test_cell (sweep, cell);
      if (next_x < next_z)
        {
          test_cell (sweep, MW_POINT (cell.x, cell.y + step.y));
          next_x += stride_x;
          cell.x += step.x;
        }
      else
        {
          test_cell (sweep, MW_POINT (cell.x + step.x, cell.y));
          next_z += stride_z;
          cell.y += step.y;
        }
    }
}

static Sweep
begin_sweep (const MwWorld *world, const MwElevators *elevators, MwVec3 size, MwVec3 from,
             MwVec3 to)
{
  MwVec3 move = mw_vec3_subtract (to, from);
  float length = mw_vec3_length (move);
  MwVec3 direction = length != 0 ? mw_vec3_divide (move, length) : MW_VEC3 (0, -1, 0);

  return (Sweep){ world,
                  elevators,
                  size,
                  from,
                  direction,
                  { invert (direction.x), invert (direction.y), invert (direction.z) },
                  -5 * MAX (length, 1) - MIN_EXIT,
                  .distance = length };
}

/* A move well inside one tile can hit no other, and away from the rim the walk always tests it. */
static void
test_move (Sweep *sweep)
{
  MwPoint cell = mw_vec3_get_cell (sweep->from);
  MwVec3 from_middle = mw_vec3_subtract (sweep->from, mw_vec3_in_cell (cell, 0));
  float reach =
      MAX (fabsf (from_middle.x), fabsf (from_middle.z)) + sweep->size.x + sweep->distance;

  if (reach < HALF_TILE - 1 && mw_rect_contains (mw_rect_grow (sweep->world->solid_area, -1), cell))
    test_cell (sweep, cell);
  else if (mw_rect_contains (sweep->world->solid_area, cell))
    test_cells (sweep);
}

gboolean
mw_solids_move (const MwWorld *world, const MwElevators *elevators, MwVec3 size, MwVec3 *position,
                MwVec3 *velocity, MwVec3 *normal)
{
  MwVec3 target = mw_vec3_advance (*position, *velocity, MW_DT);
  Sweep sweep = begin_sweep (world, elevators, size, *position, target);

  if (mw_vec3_length (*velocity) != 0)
    test_move (&sweep);

  if (sweep.has_hit)
    {
      MwVec3 direction = mw_vec3_unit (*velocity);

      target = mw_vec3_advance (mw_vec3_advance (*position, direction, sweep.distance),
                                sweep.normal, CLEARANCE);
      *velocity =
          mw_vec3_advance (mw_vec3_scale (direction, sweep.distance / MW_DT + CLEARANCE / MW_DT),
                           sweep.normal, -(0.1F * CLEARANCE / MW_DT));
    }

  *position = target;
  *normal = sweep.normal;
  return sweep.has_hit;
}

gboolean
mw_solids_are_clear (const MwWorld *world, const MwElevators *elevators, MwVec3 from,
                     MwVec3 direction, float thickness, float distance, MwPoint *blocker)
{
  Sweep sweep = begin_sweep (world, elevators, MW_VEC3 (thickness, thickness, thickness), from,
                             mw_vec3_advance (from, direction, MW_RAY_LENGTH));

  if (!mw_rect_contains (world->solid_area, mw_vec3_get_cell (from)))
    return distance < sweep.distance;

  sweep.distance = distance;
  sweep.takes_any_hit = TRUE;

  /* The game's walk cannot miss a box that the ray passes through the core of. */
  Sweep core = sweep;

  core.size = MW_VEC3 (-1, -1, -1);
  test_cell (&core, *blocker);
  if (core.has_hit)
    return FALSE;

  test_cells (&sweep);
  *blocker = sweep.cell;
  return !sweep.has_hit && distance < LONGEST_SIGHT;
}

gboolean
mw_ray_hits_box (MwVec3 from, MwVec3 direction, MwVec3 middle, MwVec3 size, float *distance)
{
  MwVec3 by = { invert (direction.x), invert (direction.y), invert (direction.z) };
  MwVec3 offset = { by.x * (from.x - middle.x), by.y * (from.y - middle.y),
                    by.z * (from.z - middle.z) };
  MwVec3 reach = { fabsf (by.x) * size.x, fabsf (by.y) * size.y, fabsf (by.z) * size.z };
  MwVec3 near = { -offset.x - reach.x, -offset.y - reach.y, -offset.z - reach.z },
         far = mw_vec3_subtract (reach, offset);
  float exit = MIN (far.x, MIN (far.y, far.z));

  *distance = MAX (near.x, MAX (near.y, near.z));
  return *distance < exit && exit > 0;
}

float
mw_solids_get_depth (const MwWorld *world, const MwElevators *elevators, MwVec3 position)
{
  Box boxes[MAX_BOXES];
  int count = position.x >= 0 && position.z >= 0
                  ? list_boxes (world, elevators, mw_vec3_get_cell (position), boxes)
                  : 0;
  float depth = 1e6F;

  for (int i = 0; i < count; i++)
    if (boxes[i].middle - boxes[i].half < position.y)
      depth = MIN (depth, position.y - (boxes[i].middle + boxes[i].half));

  return depth;
}
