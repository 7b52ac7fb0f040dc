#include "mw-geos.h"

#include "mw-error.h"

#include <glib/gi18n.h>
#include <gmodule.h>

/* GEOS promises that its C interface keeps this name. */
#define LIBRARY "libgeos_c.so.1"

MwGeos mw_geos;

/* Returns the cause of a failure, or NULL. */
static gpointer
load (gpointer unused)
{
  GModule *module = g_module_open (LIBRARY, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  gboolean is_loaded = module != NULL;

#define LOOK_UP(name) \
  is_loaded = is_loaded && g_module_symbol (module, #name, (gpointer *) &mw_geos.name);
  MW_FOR_EACH_GEOS_FUNCTION (LOOK_UP)

  return is_loaded ? NULL : g_strdup (g_module_error ());
}

gboolean
mw_geos_load (GError **error)
{
  static GOnce once = G_ONCE_INIT;
  const char *failure = g_once (&once, load, NULL);

  return failure == NULL
         || mw_fail (error, MW_ERROR_LIMIT,
                     _ ("This export needs the library GEOS 3.10 or later: %s"), failure);
}
