#pragma once

#include "mw-findings.h"
#include "mw-recipe.h"

/* The map of one seed, and what analysis says about it. Once made, it never changes. */
typedef struct
{
  MwRecipe *recipe;
  guint64 seed;
  MwMap *map;
  MwFindings *findings;
} MwSample;

typedef enum
{
  MW_BY_SEED,
  MW_HARDEST_FIRST,
  MW_EASIEST_FIRST,
  MW_LONGEST_FIRST
} MwSampleOrder;

MwSample *mw_sample_new (MwRecipe *recipe, guint64 seed);
MwSample *mw_sample_ref (MwSample *sample);
void mw_sample_unref (gpointer sample);

/* Long work. The functions below need it done. */
gboolean mw_sample_make (MwSample *sample, MwProgress *progress, GError **error);

/* The lower, the earlier in @order; 0 for all by seed. A level is as hard as it has enemies. */
double mw_sample_rank (const MwSample *sample, MwSampleOrder order);
/* A line of figures, which starts with the one that @order goes by. */
char *mw_sample_describe (const MwSample *sample, MwSampleOrder order);
/* Its seed and size. */
char *mw_sample_dup_name (const MwSample *sample);
