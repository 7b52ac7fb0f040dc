#pragma once

#include "mw-analysis-result.h"
#include "mw-recipe.h"

/* A sample is the map that a recipe makes from one seed, with its analysis. It then never
 * changes. */
typedef struct
{
  MwRecipe *recipe;
  guint64 seed;
  MwMap *map;
  MwAnalysisResult *analysis_result;

  int moves; /* -1 without a route */
  double difficulty;
  char *difficulty_text, *detail_text; /* either may be NULL */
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

/* Generates and analyses the map, which is slow. The functions below need that done. */
gboolean mw_sample_make (MwSample *sample, MwProgress *progress, GError **error);

/* Returns a number that is lower for a sample that comes earlier in @order, or 0 for MW_BY_SEED. A
 * maze's difficulty is its effort, and a level's is its number of enemies. */
double mw_sample_rank (const MwSample *sample, MwSampleOrder order);
/* Returns a line of statistics, which starts with the one that @order sorts by. */
char *mw_sample_describe (const MwSample *sample, MwSampleOrder order);
/* Returns a name made of the seed and the size. */
char *mw_sample_dup_name (const MwSample *sample);
