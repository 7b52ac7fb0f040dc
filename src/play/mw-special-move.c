#include "mw-special-move.h"

#define MAX_SHOTS 8
#define MAX_FRAMES 700
#define SETTLING_FRAMES 8
#define AIR_GRIP 90 /* units a second squared, with which a flight can be braked */
#define MAX_BUMPS 3

/* Costs are measured in frames. */
#define ROUGH_COST 2000
#define FAILURE_COST 1e6

#define TRIALS_PER_ROUND 150
#define POLISHING_TRIALS 60

/* A plan has a number from 0 to 1 for each of these choices. 0.5 is what a player would try
 * first. */
enum
{
  SETS_UP, /* above 0.55: it walks to a place first, instead of running straight on */
  RUN_UP,
  RUN_UP_SIDE,
  EDGE,
  EDGE_SIDE, /* where it takes off */
  LIFT,      /* how high an elevator has carried it by then */
  HOLD,      /* how long it rises without moving on */
  PACE,
  BRAKING,
  CUT,     /* how early it turns for the next bend */
  DAMPING, /* how hard it steers against a drift */
  BENDS,   /* two for each, and two for the landing */
  SHOT_COUNT = BENDS + 2 * (MW_MAX_BENDS + 1),
  SHOTS, /* for each a delay, a pitch and a yaw */
  N_CHOICES = SHOTS + 3 * MAX_SHOTS
};

typedef struct
{
  double choices[N_CHOICES];
  double cost;
  int landing;
} Plan;

typedef enum
{
  SETTING_UP,
  RUNNING_UP,
  FLYING,
  SETTLING
} Phase;

typedef struct
{
  const MwSpecialMove *move;
  const double *choices;
  MwSkill skill;
  MwVector set_up, edge, targets[MW_MAX_BENDS + 1];
  int shots;

  MwBody body;
  Phase phase;
  int frames; /* of the phase */
  int target, fired, next_shot;
  MwKeys steering;
} Attempt;

/* Maps the plan's number for @choice to a value: 0 is @least, 0.5 is @usual and 1 is @most. */
static double
choose (const Attempt *attempt, int choice, double least, double usual, double most)
{
  double share = 2 * attempt->choices[choice] - 1;

  return usual + share * (share < 0 ? usual - least : most - usual);
}

static MwVector
shift (MwVector position, MwVector direction, double ahead, double aside)
{
  return MW_VECTOR (position.x + direction.x * ahead - direction.y * aside,
                    position.y + direction.y * ahead + direction.x * aside);
}

static MwVector
keep_near (MwVector position, MwVector middle, double reach)
{
  return MW_VECTOR (CLAMP (position.x, middle.x - reach, middle.x + reach),
                    CLAMP (position.y, middle.y - reach, middle.y + reach));
}

static gboolean
is_elevator (const MwWorld *world, const MwWaypoint *waypoint)
{
  return mw_world_has_elevator (world, waypoint->position.cell);
}

static void
begin (Attempt *attempt)
{
  const MwWaypoint *to = attempt->move->to;
  MwVector middle = mw_pilot_locate (to[-1].position.cell);

  for (int i = 0; i <= to->bend_count; i++)
    attempt->targets[i] =
        shift (mw_pilot_locate (i < to->bend_count ? to->bends[i] : to->position.cell),
               MW_VECTOR (1, 0), choose (attempt, BENDS + 2 * i, -15, 0, 15),
               choose (attempt, BENDS + 2 * i + 1, -15, 0, 15));

  MwVector offset = mw_vector_between (middle, attempt->targets[0]);
  double length = MAX (fabs (offset.x), fabs (offset.y)) + 1e-9;
  MwVector direction = { offset.x / length, offset.y / length };
  gboolean climbs = to->skill == MW_SKILL_WALK
                        ? to->position.height >= to[-1].position.height
                        : to->position.height > to[-1].position.height && length < 45;

  attempt->edge =
      keep_near (shift (middle, direction, choose (attempt, EDGE, -12, climbs ? 4 : 14, 16),
                        choose (attempt, EDGE_SIDE, -15, 0, 15)),
                 middle, 16);
  attempt->set_up = keep_near (shift (middle, direction, choose (attempt, RUN_UP, -13, -6, 12),
                                      choose (attempt, RUN_UP_SIDE, -13, 0, 13)),
                               middle, 12);
  attempt->shots = attempt->skill == MW_SKILL_CHAINED_BLASTS
                       ? (int) choose (attempt, SHOT_COUNT, 2, 4, MAX_SHOTS)
                       : attempt->skill == MW_SKILL_BLAST;
  attempt->next_shot = (int) choose (attempt, SHOTS, 0, 1, 30);
  attempt->phase = attempt->choices[SETS_UP] > 0.55 || attempt->shots > 0
                           || is_elevator (attempt->move->world, to - 1)
                       ? SETTING_UP
                       : RUNNING_UP;
}

static MwVector
get_offset (const Attempt *attempt, MwVector target)
{
  return mw_vector_between (mw_pilot_get_position (&attempt->body), target);
}

/* Looks backwards and down while there is a shot to fire, and otherwise along @offset. */
static MwControls
look (const Attempt *attempt, MwVector offset)
{
  int shot = SHOTS + 3 * attempt->fired;

  if (attempt->fired >= attempt->shots)
    return mw_pilot_look (&attempt->body,
                          mw_vector_length (offset) > 8 ? mw_pilot_get_bearing (offset)
                                                        : attempt->body.controls.yaw,
                          0);

  return mw_pilot_look (&attempt->body,
                        mw_pilot_get_bearing (offset) + choose (attempt, shot + 2, 90, 180, 270),
                        choose (attempt, shot + 1, 20, 75, 95));
}

static void
enter (Attempt *attempt, Phase phase)
{
  attempt->phase = phase;
  attempt->frames = 0;
}

static gboolean
is_lifted_enough (const Attempt *attempt)
{
  const MwWaypoint *from = attempt->move->to - 1;

  return !is_elevator (attempt->move->world, from)
         || mw_body_get_feet (&attempt->body).z
                >= MIN (from->position.height + choose (attempt, LIFT, -1.6, 0, 1), 2.92);
}

static MwControls
set_up (Attempt *attempt)
{
  MwVector offset = get_offset (attempt, attempt->set_up);
  MwControls controls = look (attempt, mw_vector_between (attempt->set_up, attempt->targets[0]));
  MwVec3 velocity = attempt->body.velocity;
  gboolean is_there = mw_vector_length (offset)
                      < 2.5 + 0.07 * mw_vector_length (MW_VECTOR (velocity.x, velocity.z));

  if (!is_there)
    controls.keys = mw_pilot_choose_keys (controls.yaw, offset);
  else if (controls.yaw == attempt->body.controls.yaw
           && controls.pitch == attempt->body.controls.pitch && is_lifted_enough (attempt)
           && (attempt->shots == 0 || attempt->body.reload < 0.15F))
    enter (attempt, RUNNING_UP);
  return controls;
}

static MwControls
run_up (Attempt *attempt)
{
  const MwBody *body = &attempt->body;
  MwVector offset = get_offset (attempt, attempt->edge);
  MwVector onwards = mw_vector_between (attempt->edge, attempt->targets[0]);
  gboolean is_there =
      mw_vector_length (offset) < 1.5
      || (mw_vector_length (offset) < 8 && offset.x * onwards.x + offset.y * onwards.y <= 0);
  MwControls controls =
      look (attempt, mw_vector_length (offset) > 8 && attempt->shots == 0 ? offset : onwards);

  controls.keys = mw_pilot_choose_keys (controls.yaw, is_there ? onwards : offset);
  if (is_there && body->is_grounded)
    {
      controls.keys |= attempt->skill > MW_SKILL_WALK ? MW_KEY_JUMP : 0;
      enter (attempt, FLYING);
    }
  return controls;
}

/* Returns the remaining distance to the landing, along the bends. */
static double
measure_rest (const Attempt *attempt)
{
  double length = mw_vector_length (get_offset (attempt, attempt->targets[attempt->target]));

  for (int i = attempt->target; i < attempt->move->to->bend_count; i++)
    length += mw_vector_length (mw_vector_between (attempt->targets[i], attempt->targets[i + 1]));

  return length;
}

static MwControls
fly (Attempt *attempt)
{
  const MwBody *body = &attempt->body;
  gboolean is_last = attempt->target == attempt->move->to->bend_count;
  MwVector offset = get_offset (attempt, attempt->targets[attempt->target]);
  double distance = mw_vector_length (offset) + 1e-9;
  double speed = attempt->frames < choose (attempt, HOLD, -60, 0, 70)
                     ? 0
                     : fmin (choose (attempt, PACE, 20, 200, 300),
                             sqrt (2 * AIR_GRIP * distance) * choose (attempt, BRAKING, 0.4, 2, 5)
                                 + (is_last ? 0 : 20));
  MwVector direction = { offset.x / distance, offset.y / distance };
  double along = direction.x * body->velocity.x + direction.y * body->velocity.z,
         drift = direction.x * body->velocity.z - direction.y * body->velocity.x;
  MwVector push = shift (MW_VECTOR (0, 0), direction, MIN (speed - along, 40),
                         -drift * choose (attempt, DAMPING, 0, 1, 4));
  MwControls controls = look (attempt, offset);

  /* Like a person, it changes keys only every few frames. */
  if (attempt->frames % 4 == 1)
    attempt->steering = mw_vector_length (push) > 8 ? mw_pilot_choose_keys (controls.yaw, push) : 0;
  controls.keys = attempt->steering;

  if (attempt->fired < attempt->shots && attempt->frames > attempt->next_shot
      && body->reload < 1.0F / MW_FRAME_RATE)
    {
      controls.keys |= MW_KEY_FIRE;
      if (++attempt->fired < MAX_SHOTS)
        attempt->next_shot =
            attempt->frames + 30 + (int) choose (attempt, SHOTS + 3 * attempt->fired, -20, 0, 25);
    }

  attempt->target += !is_last && distance < choose (attempt, CUT, 4, 16, 45);
  return controls;
}

static MwControls
steer (Attempt *attempt, int landing)
{
  attempt->frames++;

  MwVector target = mw_pilot_locate (attempt->move->to[MAX (landing, 0)].position.cell);
  MwControls controls = attempt->phase == SETTING_UP   ? set_up (attempt)
                        : attempt->phase == RUNNING_UP ? run_up (attempt)
                        : attempt->phase == FLYING     ? fly (attempt)
                                                   : look (attempt, get_offset (attempt, target));

  if (attempt->phase == SETTLING && mw_vector_length (get_offset (attempt, target)) > 5)
    controls.keys = mw_pilot_choose_keys (controls.yaw, get_offset (attempt, target));

  /* A pickup may have switched the gun, so this switches back to the shotgun. */
  if (attempt->shots > 0 && attempt->body.gun != MW_SHOTGUN)
    controls.keys = (controls.keys & ~MW_KEY_FIRE) | MW_KEY_FIRST_GUN;
  return controls;
}

/* Returns the last waypoint to which the body can run on, counted from the move's end, or -1. */
static int
find_landing (const Attempt *attempt)
{
  const MwSpecialMove *move = attempt->move;
  const MwBody *body = &attempt->body;
  MwPoint cell = mw_body_get_tile (body);

  if (is_elevator (move->world, move->to))
    return body->is_grounded && mw_point_equal (cell, move->to->position.cell)
                   && fabsf (body->position.y
                             - mw_elevator_get_top (mw_elevators_get_rise (&body->elevators, cell)))
                          < 4
               ? 0
               : -1;

  for (int i = move->ahead; i >= 0 && mw_pilot_stands_at (body, move->to->position.height); i--)
    if (mw_point_distance (cell, move->to[i].position.cell) <= 2
        && (mw_world_get_standing_heights (move->world, cell) >> move->to->position.height & 1)
        && mw_pilot_has_clear_run (body, move->world, move->to[i].position, 2.5))
      return i;

  return -1;
}

/* Returns how far the body is from a landing. Being too low is worse than being too far. */
static double
measure_miss (const Attempt *attempt)
{
  double above = (mw_body_get_feet (&attempt->body).z - attempt->move->to->position.height)
                 * MW_TILE_UNITS,
         rest = measure_rest (attempt);

  return rest + (above < 0 ? -2 * above : above / (4 + rest));
}

/* Simulates @plan, sets its cost, appends its controls to any @inputs, and counts its frames. */
static int
try_plan (const MwSpecialMove *move, MwSkill skill, Plan *plan, GArray *inputs)
{
  Attempt attempt = { move, plan->choices, skill, .body = *move->body };
  const MwBody *body = &attempt.body;
  double miss = FAILURE_COST;
  double lowest = MIN (move->to->position.height, move->to[-1].position.height)
                  - (skill == MW_SKILL_CHAINED_BLASTS ? 1.5 : 0.7);
  int frames = 0, grounded = 0;

  begin (&attempt);
  plan->landing = -1;

  for (; frames < MAX_FRAMES && !body->has_finished
         && (attempt.phase != SETTLING || attempt.frames < SETTLING_FRAMES);
       frames++)
    {
      MwControls controls = steer (&attempt, plan->landing);

      mw_body_step (&attempt.body, move->world, controls);
      if (inputs != NULL)
        g_array_append_val (inputs, controls);

      miss = attempt.phase >= FLYING ? MIN (miss, measure_miss (&attempt)) : miss;
      grounded += attempt.phase == FLYING && body->is_grounded;
      if (attempt.phase == FLYING && body->is_grounded
          && (plan->landing = find_landing (&attempt)) >= 0)
        enter (&attempt, SETTLING);
      if ((mw_body_get_feet (body).z < lowest && !body->is_grounded && body->velocity.y < -30)
          || grounded > 30 || body->damage >= MW_FULL_HEALTH || attempt.frames > 240)
        break;
    }

  plan->landing = body->has_finished ? 0
                  : attempt.phase == SETTLING && attempt.frames >= SETTLING_FRAMES
                          && body->damage < MW_FULL_HEALTH
                      ? find_landing (&attempt)
                      : -1;
  int bumps = body->bumps - move->body->bumps;
  double damage = body->damage - move->body->damage;

  plan->cost = plan->landing < 0
                   ? FAILURE_COST + miss + 4 * damage
                   : frames + 40 * (body->shots - move->body->shots) + 30 * bumps
                         - 15 * plan->landing + ROUGH_COST * (damage + (bumps > MAX_BUMPS));
  return frames;
}

static void
vary (Plan *plan, MwRandom *random, double share, double spread)
{
  for (int i = 0; i < N_CHOICES; i++)
    if (mw_random_fraction (random) < share)
      {
        double varied =
            plan->choices[i] + spread * (mw_random_fraction (random) - mw_random_fraction (random));

        plan->choices[i] = CLAMP (varied, 0, 1);
      }
}

/* Each round begins with random guesses near the usual plan, and then improves the best of them. */
static MwMoveSolution
solve (const MwSpecialMove *move, MwSkill skill, int trials, MwRandom *random,
       gint64 *simulated_frames)
{
  Plan usual = { .cost = G_MAXDOUBLE, .landing = -1 }, best, leader;

  for (int i = 0; i < N_CHOICES; i++)
    usual.choices[i] = 0.5;
  best = leader = usual;

  for (int trial = 0; trial < trials; trial++)
    {
      int in_round = trial % TRIALS_PER_ROUND;
      gboolean is_good = best.cost < ROUGH_COST,
               guesses = !is_good && in_round < TRIALS_PER_ROUND / 3;
      Plan plan = is_good ? best : guesses ? usual : leader;

      if (trial > 0)
        vary (&plan, random, guesses ? 0.5 : 0.2, guesses ? 0.7 : in_round % 2 == 0 ? 0.4 : 0.1);
      *simulated_frames += try_plan (move, skill, &plan, NULL);

      if (in_round == 0 || plan.cost <= leader.cost)
        leader = plan;
      if (plan.cost < best.cost)
        best = plan;
      if (!is_good && best.cost < ROUGH_COST)
        trials = trial + (move->takes_first ? 0 : POLISHING_TRIALS);
    }

  if (best.landing < 0)
    return (MwMoveSolution){ NULL };

  GArray *inputs = g_array_new (FALSE, FALSE, sizeof (MwControls));
  MwMoveSolution solution = { inputs, best.landing, best.cost >= ROUGH_COST };

  if (move->slips)
    vary (&best, random, 0.5, 0.7);
  try_plan (move, skill, &best, inputs);
  return solution;
}

/* Returns whether @skill is worth trying, judged by the best that was measured in the game. */
static gboolean
may_reach (MwSkill skill, const MwWaypoint *to)
{
  MwPoint from = to[-1].position.cell;
  int rise = to->position.height - to[-1].position.height;
  double gap = hypot (MAX (ABS (to->position.cell.x - from.x) - 1, 0),
                      MAX (ABS (to->position.cell.y - from.y) - 1, 0));

  if (skill == MW_SKILL_WALK)
    return to->skill <= MW_SKILL_JUMP && rise <= 0 && gap <= 1.73 * sqrt (-rise) + 0.13;
  return skill >= to->skill
         || 10 * gap <= mw_skill_get_gap (skill, rise) + (skill == MW_SKILL_JUMP ? 4 : 8);
}

MwMoveSolution
mw_special_move_solve_easiest (const MwSpecialMove *move, int trials, MwRandom *random,
                               gint64 *simulated_frames)
{
  MwMoveSolution best = { NULL, .is_rough = TRUE };

  for (MwSkill skill = 0; skill < MW_N_SKILLS && best.is_rough; skill++)
    if (may_reach (skill, move->to))
      {
        int tenths = skill == MW_SKILL_WALK ? 1 : skill < move->to->skill ? 3 : 10;
        MwMoveSolution found = solve (move, skill, trials * tenths / 10, random, simulated_frames);

        if (found.inputs != NULL && (best.inputs == NULL || !found.is_rough))
          {
            g_clear_pointer (&best.inputs, g_array_unref);
            best = found;
          }
        else
          g_clear_pointer (&found.inputs, g_array_unref);
      }

  return best;
}

guint
mw_route_find_end_of_run (const MwWorld *world, const GArray *waypoints, guint index)
{
  for (const MwWaypoint *at = &g_array_index (waypoints, MwWaypoint, index);
       index + 1 < waypoints->len && at[1].skill == MW_SKILL_WALK && !is_elevator (world, at)
       && !is_elevator (world, at + 1) && at[1].position.height == at->position.height;
       at++)
    index++;

  return index;
}

MwSpecialMove
mw_special_move_along (const MwWorld *world, const MwBody *body, const GArray *waypoints,
                       guint index)
{
  int ahead = (int) MIN (mw_route_find_end_of_run (world, waypoints, index) - index, 4);

  return (MwSpecialMove){ world, body, &g_array_index (waypoints, MwWaypoint, index), ahead };
}
