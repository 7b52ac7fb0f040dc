#pragma once

#include "mw-maze.h"
#include "mw-options.h"
#include "mw-progress.h"
#include "mw-random.h"

/* What an algorithm works with. */
typedef struct
{
  const MwOptions *options;
  MwRandom random;
  MwProgress *progress;
} MwGeneration;

typedef struct
{
  const char *name;    /* as on the command line */
  const char *label;   /* untranslated */
  const char *summary; /* untranslated: what its mazes are like */
  const MwOptionSpec *const *options;

  /* Returns a maze of the right size with every wall, its start and its end. */
  MwMap *(*lay_out) (MwGeneration *generation, GError **error);
  gboolean (*carve) (MwGeneration *generation, MwMap *maze, GError **error);

  MwKind kind; /* of what it makes */
} MwGenerator;

#define MW_GENERATOR(name) extern const MwGenerator name;
#include "mw-generator-list.h"
#undef MW_GENERATOR

/* NULL-terminated. */
extern const MwGenerator *const mw_generators[];

const MwGenerator *mw_generator_find (const char *name, GError **error);

/* @options are for the generator's specs. The same seed always gives the same maze. */
MwMap *mw_generate (const MwGenerator *generator, const MwOptions *options, guint64 seed,
                    MwProgress *progress, GError **error);

/* A fresh seed that is short enough to note down. */
guint64 mw_seed_new (void);
gboolean mw_seed_parse (const char *text, guint64 *seed, GError **error);
