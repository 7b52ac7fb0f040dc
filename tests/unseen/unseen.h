/* Makes up maze files as other people write and draw them, each with its truth. Nothing here uses
 * the readers or the writers, so that the files do not share their assumptions.
 *
 * A statement draws at most one random number, or draws them in an order that C defines, so that a
 * seed gives the same files with every compiler. */

#pragma once

#include <glib.h>

typedef struct
{
  int x, y;
} Spot;

typedef enum
{
  ENDS_NONE,
  ENDS_GAPS,        /* two bare gaps in the outer wall */
  ENDS_MARKED_GAPS, /* two gaps with a mark in each */
  ENDS_INSIDE       /* two marks on the floor */
} Ends;

/* A plan is the truth about a maze, as a grid of blocks. In a lattice the cells are the blocks with
 * two odd coordinates, the posts those with two even ones, and the others lie between two cells. */
typedef struct
{
  int width, height;
  guint8 *walls;
  gboolean is_lattice, has_border;
  Ends ends;
  Spot start, end;
  GArray *route; /* the Spots from the start to the end */
} Plan;

typedef enum
{
  FAMILY_TEXT,
  FAMILY_CSV,
  FAMILY_JSON,
  FAMILY_PICTURE,
  N_FAMILIES
} Family;

typedef struct
{
  GRand *random;
  Family family;
  GString *content;
  const char *extension;
  GString *traits; /* words for the style and the damage */

  Plan plan;           /* It has no walls if the file is not a maze. */
  gboolean is_cut_off; /* The file visibly lacks a part of the plan. */
  int even_width;      /* the characters that a block takes in an even column */
  int odd_width;
  gboolean
      has_unclear_marks;   /* A person could not be sure which mark is which, or that it is one. */
  gboolean has_bare_pairs; /* The ends are pairs that could be x and y, or row and column. */
} Sample;

Sample *sample_new (guint32 seed, guint32 number);
void sample_free (Sample *sample);
void sample_note (Sample *sample, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Returns the traits and a drawing of the plan. */
char *sample_describe (const Sample *sample);

/* Both limits are included. */
static inline int
between (Sample *sample, int low, int high)
{
  return g_rand_int_range (sample->random, low, high + 1);
}

static inline gboolean
chance (Sample *sample, int percent)
{
  return between (sample, 0, 99) < percent;
}

/* Returns TRUE in @percent of the calls, and then notes @trait. */
gboolean sometimes (Sample *sample, int percent, const char *trait);

/* These choose one of their arguments. A value that is repeated is chosen more often. */
#define PICK_FROM(sample, type, ...) \
  ((type[]){ __VA_ARGS__ })[between ((sample), 0, G_N_ELEMENTS (((type[]){ __VA_ARGS__ })) - 1)]
#define PICK(sample, ...) PICK_FROM (sample, const char *, __VA_ARGS__)
#define PICK_INT(sample, ...) PICK_FROM (sample, int, __VA_ARGS__)

/* A style is one way to make a file. The weights of a list of styles add up to 100. */
typedef struct
{
  int weight;
  const char *name;
  void (*make) (Sample *sample);
} Style;

extern const Style text_styles[], csv_styles[], json_styles[], picture_styles[];

/* The sides are north, east, south and west. */
static inline Spot
step (Spot spot, int side)
{
  return (Spot){ spot.x + (side == 1) - (side == 3), spot.y + (side == 2) - (side == 0) };
}

static inline gboolean
is_same_spot (Spot a, Spot b)
{
  return a.x == b.x && a.y == b.y;
}

static inline gboolean
is_on_plan (const Plan *plan, Spot spot)
{
  return spot.x >= 0 && spot.y >= 0 && spot.x < plan->width && spot.y < plan->height;
}

static inline gboolean
is_wall (const Plan *plan, Spot spot)
{
  return is_on_plan (plan, spot) && plan->walls[spot.y * plan->width + spot.x];
}

/* Returns whether the cell in column @x and row @y of a lattice has a wall on @side. */
static inline gboolean
cell_has_wall (const Plan *plan, int x, int y, int side)
{
  return is_wall (plan, step ((Spot){ 2 * x + 1, 2 * y + 1 }, side));
}

/* Returns a bit for each side of @spot on which there is a wall. */
int walls_around (const Plan *plan, Spot spot);

static inline gboolean
has_marks (const Plan *plan)
{
  return plan->ends == ENDS_MARKED_GAPS || plan->ends == ENDS_INSIDE;
}

gboolean is_on_route (const Plan *plan, Spot spot);

void plan_lattice (Sample *sample, Ends ends);
/* Plans a lattice or a free map of tiles, for a style that has a token for each block. */
void plan_blocks (Sample *sample, Ends ends);
Ends pick_ends (Sample *sample);

/* These turn @lines into the content, with what people and their editors add. They free @lines. */
void finish_drawing (Sample *sample, GPtrArray *lines);
void finish_lines (Sample *sample, GPtrArray *lines);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Sample, sample_free)
