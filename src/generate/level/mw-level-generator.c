#include "mw-level-generator.h"

#include "mw-error.h"

#define MAX_TERRAINS 40

const MwOptionSpec mw_option_level_width = MW_LEVEL_WIDTH_OPTION (MW_MIN_STYLE_SIDE);
const MwOptionSpec mw_option_level_height = MW_LEVEL_HEIGHT_OPTION (MW_MIN_STYLE_SIDE);
const MwOptionSpec mw_option_enemies = { "enemies",
                                         N_ ("Enemies"),
                                         N_ ("How densely enemies are placed"),
                                         MW_OPTION_NUMBER,
                                         "0.5",
                                         0,
                                         1,
                                         .only_with = "challenge=any" };
const MwOptionSpec mw_option_pickups = { "pickups",
                                         N_ ("Pickups"),
                                         N_ ("How much health and ammunition"),
                                         MW_OPTION_NUMBER,
                                         "0.5",
                                         0,
                                         1,
                                         .only_with = "challenge=any" };

static const struct
{
  double sky[3], fog;
} moods[] = {
  { { 0.36, 0.3, 0.48 }, 1.0 }, { { 0.42, 0.52, 0.6 }, 1.4 }, { { 0.62, 0.24, 0.1 }, 1.2 },
  { { 0.28, 0.42, 0.3 }, 1.8 }, { { 0.1, 0.12, 0.22 }, 2.2 }, { { 0.66, 0.56, 0.4 }, 0.8 },
};

MwMap *
mw_lay_out_level (MwGeneration *generation, GError **error)
{
  MwMap *level = mw_map_new (MW_KIND_LEVEL, mw_options_get_integer (generation->options, "width"),
                             mw_options_get_integer (generation->options, "height"));
  guint mood = mw_random_below (&generation->random, G_N_ELEMENTS (moods));

  mw_level_set_numbers (level, MW_SKY_COLOR, moods[mood].sky, 3);
  mw_level_set_numbers (level, MW_FOG_STRENGTH, &moods[mood].fog, 1);
  mw_level_fill (level, mw_map_bounds (level), MW_TILE_ROCK);
  return level;
}

static MwMap *
build (const MwGenerator *generator, MwGeneration *generation, GError **error)
{
  g_autoptr (MwMap) level = generator->lay_out (generation, error);

  if (level == NULL || !generator->carve (generation, level, error))
    return NULL;

  mw_level_enclose (level, &MW_REGION (mw_map_bounds (level)));
  return g_steal_pointer (&level);
}

/* Not every terrain can be given every rating, so this tries several. */
static MwMap *
build_challenge (const MwGenerator *generator, MwGeneration generation, MwRating rating,
                 GError **error)
{
  g_autoptr (MwOptions) bare = mw_options_copy (generation.options);
  MwProgress *progress = generation.progress;
  MwProgress quiet = { progress != NULL ? progress->cancellable : NULL };

  mw_options_set_integer (bare, mw_option_enemies.name, 0);
  mw_options_set_integer (bare, mw_option_pickups.name, 0);
  generation.options = bare;
  generation.progress = &quiet;

  for (int tries = 0; tries < MAX_TERRAINS; tries++)
    {
      g_autoptr (MwMap) level = build (generator, &generation, error);
      double thrift = rating == MW_RATING_EASY ? 0 : (tries % 4) / 4.0;

      if (level == NULL)
        return NULL;
      if (mw_level_arrange_challenge (level, rating, thrift, &generation.random, &quiet))
        return g_steal_pointer (&level);
      if (!mw_progress_report (progress, tries + 1, MAX_TERRAINS, error))
        return NULL;
    }

  mw_fail (error, MW_ERROR_INPUT,
           _ ("None of %d levels of this style and size could be given that rating; try another "
              "seed or a larger size"),
           MAX_TERRAINS);
  return NULL;
}

MwMap *
mw_generate_level (const MwGenerator *generator, MwGeneration generation, GError **error)
{
  MwRating rating = mw_options_get_challenge (generation.options);

  return rating != MW_RATING_NONE ? build_challenge (generator, generation, rating, error)
                                  : build (generator, &generation, error);
}
