#include "mw-error.h"
#include "mw-grid-generator.h"
#include "mw-level-generator.h"
#include "mw-maze-generator.h"
#include "mw-strings.h"

/* Each kind of map that has generators runs them in its own way. */
static const struct
{
  MwMap *(*generate) (const MwGenerator *generator, MwGeneration generation, GError **error);
  MwMap *(*regrow) (const MwMap *map, const MwRegion *area, MwRegrow how,
                    const MwGenerator *generator, MwGeneration *generation, GError **error);
} kinds[MW_N_KINDS] = {
  [MW_KIND_MAZE] = { mw_generate_maze, mw_regrow_maze },
  [MW_KIND_LEVEL] = { mw_generate_level, mw_regrow_level },
  [MW_KIND_GRID_MAZE] = { mw_generate_maze, mw_regrow_grid_maze },
};

const MwGenerator *const mw_generators[] = {
#define MW_GENERATOR(name) &(name),
#include "mw-generator-list.h"
#undef MW_GENERATOR
  NULL,
};

const MwGenerator *
mw_generator_find (const char *name, GError **error)
{
  g_autofree char *shown = mw_excerpt (name, -1);
  g_autoptr (GString) known = g_string_new (NULL);

  for (int i = 0; mw_generators[i] != NULL; i++)
    {
      if (g_str_equal (mw_generators[i]->name, name))
        return mw_generators[i];
      g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", mw_generators[i]->name);
    }

  mw_fail (error, MW_ERROR_OPTION, _ ("There is no algorithm “%s”; choose from: %s"), shown,
           known->str);
  return NULL;
}

MwMap *
mw_generate_full (const MwGenerator *generator, MwGeneration generation, GError **error)
{
  return kinds[generator->kind].generate (generator, generation, error);
}

MwMap *
mw_generate (const MwGenerator *generator, const MwOptions *options, const MwMap *mask,
             guint64 seed, MwProgress *progress, GError **error)
{
  return mw_generate_full (generator, (MwGeneration){ options, { seed }, progress, mask }, error);
}

gboolean
mw_regrow_uses_option (MwRegrow how, const char *name)
{
  static const char *const used[] = {
    "branch-length", "odds", "braid", "enemies", "pickups", NULL
  };

  return g_strv_contains (used, name)
         || (how == MW_REGROW_SOLUTION && g_str_equal (name, "difficulty"));
}

/* A solution is designed through the grid's table, even in a square maze. */
static MwKind
get_regrowing_kind (MwKind kind, MwRegrow how)
{
  return kind == MW_KIND_MAZE && how >= MW_REGROW_SOLUTION ? MW_KIND_GRID_MAZE : kind;
}

gboolean
mw_regrow_can_use (const MwGenerator *generator, MwKind kind, MwRegrow how)
{
  return !generator->whole_map_only
         && (get_regrowing_kind (kind, how) == MW_KIND_GRID_MAZE ? generator->grow != NULL
                                                                 : generator->kind == kind);
}

MwMap *
mw_regrow (const MwMap *map, const MwRegion *region, MwRegrow how, const MwGenerator *generator,
           const MwOptions *options, guint64 seed, MwProgress *progress, GError **error)
{
  MwGeneration generation = { options,
                              { seed },
                              progress,
                              .keeps_solution =
                                  how == MW_REGROW_SKETCH || how >= MW_REGROW_SOLUTION };

  return kinds[get_regrowing_kind (map->kind, how)].regrow (map, region, how, generator,
                                                            &generation, error);
}

guint64
mw_seed_new (void)
{
  return g_random_int_range (0, 1000000000);
}

gboolean
mw_seed_parse (const char *text, guint64 *seed, GError **error)
{
  g_autofree char *shown = mw_excerpt (text, -1);

  return g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL)
         || mw_fail (error, MW_ERROR_OPTION,
                     _ ("seed: “%s” is not a whole number from 0 to 18446744073709551615"), shown);
}
