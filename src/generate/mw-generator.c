#include "mw-generator-private.h"

#include "mw-error.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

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
mw_generate (const MwGenerator *generator, const MwOptions *options, guint64 seed,
             MwProgress *progress, GError **error)
{
  MwGeneration generation = { options, { seed }, progress };
  g_autoptr (MwMap) maze = generator->lay_out (&generation, error);

  if (maze == NULL || !generator->carve (&generation, maze, error)
      || (maze->kind == MW_KIND_MAZE && !mw_braid (&generation, maze, mw_map_bounds (maze), error)))
    return NULL;

  return g_steal_pointer (&maze);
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
