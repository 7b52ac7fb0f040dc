#pragma once

#include "mw-maze.h"
#include "mw-options.h"
#include "mw-progress.h"
#include "mw-random.h"
#include "mw-region.h"

/* Holds the state of one run of a generator. */
typedef struct
{
  const MwOptions *options;
  MwRandom random;
  MwProgress *progress;
  const MwMap *mask;       /* see mw-shape.h; or NULL */
  const MwMap *picture;    /* a mask for the solution to draw, or NULL */
  gboolean keeps_solution; /* No loop may give the maze a shorter solution. */
} MwGeneration;

typedef struct _MwGrowth MwGrowth;
typedef gboolean MwGrowFunc (MwGrowth *growth, GError **error);

typedef struct
{
  const char *name;    /* as on the command line */
  const char *label;   /* untranslated */
  const char *summary; /* untranslated: what its maps are like */
  const MwOptionSpec *const *options;

  /* Returns a map of the right size: a maze with every wall, its start and its end, or a level of
   * rock. Whatever rock is left after carving becomes walls and void. */
  MwMap *(*lay_out) (MwGeneration *generation, GError **error);
  gboolean (*carve) (MwGeneration *generation, MwMap *maze, GError **error);

  MwKind kind; /* the kind of map that it makes, unless the option "grid" names another */
  /* Carves a maze on any grid; see mw-growth.h. An algorithm that needs rows has none. */
  MwGrowFunc *grow;

  gboolean whole_map_only; /* It cannot regrow an area. */
  gboolean keeps_terrain;  /* It only replaces things, and has neither function. */
  gboolean has_open_edges; /* Its ground meets the void without a wall. */
} MwGenerator;

#define MW_GENERATOR(name) extern const MwGenerator name;
#include "mw-generator-list.h"
#undef MW_GENERATOR

/* The list ends with NULL. */
extern const MwGenerator *const mw_generators[];

const MwGenerator *mw_generator_find (const char *name, GError **error);

/* @options are for the generator's specs, and @mask is for the shape "mask", else NULL. The same
 * seed always gives the same map. */
MwMap *mw_generate (const MwGenerator *generator, const MwOptions *options, const MwMap *mask,
                    guint64 seed, MwProgress *progress, GError **error);
/* Does the same, and can be given a picture too. */
MwMap *mw_generate_full (const MwGenerator *generator, MwGeneration generation, GError **error);

/* Returns a random seed that is short enough to write down. */
guint64 mw_seed_new (void);
gboolean mw_seed_parse (const char *text, guint64 *seed, GError **error);

/* Regrowing generates an area of an existing map, whose size, start and end stay. A maze gets no
 * new loop unless the options ask for some. A level is no harder to finish than before, and has no
 * new trap or problem. */
typedef enum
{
  MW_REGROW_AREA,     /* new walls inside the area; all else, and every connection, stays */
  MW_REGROW_SKETCH,   /* every passage stays, and the rest of the area is grown around them */
  MW_REGROW_WALLS,    /* every wall stays, and more are grown between them */
  MW_REGROW_SOLUTION, /* new walls inside the area, except along the solution */
  MW_REGROW_PICTURE,  /* a new maze whose solution draws the area; the marks may move */
} MwRegrow;

/* Returns MW_REGROW_WALLS for walls drawn in open space, and MW_REGROW_SKETCH for carved
 * passages. */
MwRegrow mw_regrow_choose (const MwMap *maze, const MwRegion *area);

/* This generator is only for regrowing a level, so it is not among mw_generators. */
extern const MwGenerator mw_generator_things;

/* Returns whether mw_regrow() uses the option @name. The others concern a whole map. */
gboolean mw_regrow_uses_option (MwRegrow how, const char *name);
gboolean mw_regrow_can_use (const MwGenerator *generator, MwKind kind, MwRegrow how);

/* Only mazes use @how. */
MwMap *mw_regrow (const MwMap *map, const MwRegion *region, MwRegrow how,
                  const MwGenerator *generator, const MwOptions *options, guint64 seed,
                  MwProgress *progress, GError **error);
