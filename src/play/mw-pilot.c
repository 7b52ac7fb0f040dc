#include "mw-pilot.h"

/* These are in degrees. Like a hand, the pilot turns by whole degrees and ignores a small error. */
#define TURN_PER_FRAME 14
#define TILT_PER_FRAME 10
#define DEAD_ZONE 2
#define MAX_RUN_ERROR 50

#define THORN_REACH 21.3

MwVector
mw_pilot_locate (MwPoint cell)
{
  return MW_VECTOR ((cell.x + 0.5) * MW_TILE_UNITS, (cell.y + 0.5) * MW_TILE_UNITS);
}

MwVector
mw_pilot_get_position (const MwBody *body)
{
  return MW_VECTOR (body->position.x, body->position.z);
}

double
mw_pilot_measure_distance (const MwBody *body, MwPoint cell)
{
  return mw_vector_distance (mw_pilot_get_position (body), mw_pilot_locate (cell));
}

double
mw_pilot_get_bearing (MwVector direction)
{
  return atan2 (direction.x, direction.y) * 180 / G_PI;
}

static double
get_turn (double from, double to)
{
  return to - from - 360 * round ((to - from) / 360);
}

/* Returns the turn for one frame, which slows down as the view nears its goal. */
static double
ease (double error, double most)
{
  return fabs (error) < DEAD_ZONE
             ? 0
             : round (CLAMP (fabs (error) < 4 ? error : error / 2, -most, most));
}

MwControls
mw_pilot_look (const MwBody *body, double yaw, double pitch)
{
  double turned =
      round (body->controls.yaw) + ease (get_turn (body->controls.yaw, yaw), TURN_PER_FRAME);

  return (MwControls){ 0, turned - 360 * floor (turned / 360),
                       body->controls.pitch
                           + ease (MIN (pitch, floor (MW_MAX_PITCH)) - body->controls.pitch,
                                   TILT_PER_FRAME) };
}

MwKeys
mw_pilot_choose_keys (double yaw, MwVector direction)
{
  /* A larger yaw is further left. */
  static const MwKeys keys[] = { MW_KEY_FORWARD, MW_KEY_FORWARD | MW_KEY_LEFT,
                                 MW_KEY_LEFT,    MW_KEY_LEFT | MW_KEY_BACK,
                                 MW_KEY_BACK,    MW_KEY_BACK | MW_KEY_RIGHT,
                                 MW_KEY_RIGHT,   MW_KEY_RIGHT | MW_KEY_FORWARD };

  return keys[lround (get_turn (yaw, mw_pilot_get_bearing (direction)) / 45) & 7];
}

MwControls
mw_pilot_run_to (const MwBody *body, MwVector target)
{
  double bearing = mw_pilot_get_bearing (mw_vector_between (mw_pilot_get_position (body), target));
  MwControls controls = mw_pilot_look (body, bearing, 0);

  controls.keys = fabs (get_turn (controls.yaw, bearing)) < MAX_RUN_ERROR ? MW_KEY_FORWARD : 0;
  return controls;
}

gboolean
mw_pilot_stands_at (const MwBody *body, int height)
{
  return body->is_grounded && fabs (mw_body_get_feet (body).z - height) < 0.03;
}

static MwPoint
get_tile (double x, double y)
{
  return mw_vector_to_cell (MW_VECTOR (x / MW_TILE_UNITS, y / MW_TILE_UNITS));
}

static gboolean
is_safe (const MwWorld *world, MwVector position, int height, double margin)
{
  MW_FOR_EACH_CELL (cell, mw_rect_between (get_tile (position.x - margin, position.y - margin),
                                           get_tile (position.x + margin, position.y + margin)))
    if (!(mw_world_get_standing_heights (world, cell) >> height & 1)
        || mw_world_has_elevator (world, cell))
      return FALSE;

  MwPoint middle = get_tile (position.x, position.y);

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (mw_world_get_terrain (world, mw_point_step (middle, side)) == MW_TILE_THORNS
        && mw_vector_length (
               mw_vector_between (position, mw_pilot_locate (mw_point_step (middle, side))))
               < THORN_REACH + margin)
      return FALSE;

  return TRUE;
}

gboolean
mw_pilot_has_clear_run (const MwBody *body, const MwWorld *world, MwVoxel target, double margin)
{
  MwVector from = mw_pilot_get_position (body),
           offset = mw_vector_between (from, mw_pilot_locate (target.cell));
  double length = mw_vector_length (offset);

  /* The margin grows from 0, because the body may already stand nearer to an edge than that. */
  for (int step = 1; 3 * step < length; step++)
    if (!is_safe (world,
                  MW_VECTOR (from.x + offset.x * 3 * step / length,
                             from.y + offset.y * 3 * step / length),
                  target.height, MIN (margin, step)))
      return FALSE;

  return TRUE;
}
