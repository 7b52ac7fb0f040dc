#include "mw-examples.h"

#include "mw-widgets.h"

MwSourceFile *
mw_example_read (const char *name)
{
  g_autofree char *path = g_strconcat (MW_RESOURCE ("examples/"), name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return bytes != NULL ? mw_source_file_read (bytes, name, NULL, NULL) : NULL;
}
