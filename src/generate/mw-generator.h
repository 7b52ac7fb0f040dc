#pragma once

#include "mw-maze.h"
#include "mw-options.h"
#include "mw-progress.h"
#include "mw-random.h"

/* Holds the state of one run of a generator. */
typedef struct
{
  const MwOptions *options;
  MwRandom random;
  MwProgress *progress;
  const MwMap *mask; /* see mw-shape.h; or NULL */
} MwGeneration;

typedef struct
{
  const char *name;    /* as on the command line */
  const char *label;   /* untranslated */
  const char *summary; /* untranslated: what its mazes are like */
  const MwOptionSpec *const *options;

  /* Returns a map of the right size: a maze with every wall, its start and its end, or a level of
   * rock. Whatever rock is left after carving becomes walls and void. */
  MwMap *(*lay_out) (MwGeneration *generation, GError **error);
  gboolean (*carve) (MwGeneration *generation, MwMap *maze, GError **error);

  MwKind kind; /* the kind of map that it makes */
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

/* Returns a random seed that is short enough to write down. */
guint64 mw_seed_new (void);
gboolean mw_seed_parse (const char *text, guint64 *seed, GError **error);
