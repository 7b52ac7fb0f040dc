#include "mw-settings.h"

#include "mw-config.h"

/* GLib does not search a prefix such as /opt/x, so this looks beside the program first. */
GSettings *
mw_settings_open (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *bindir = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *folder = g_canonicalize_filename (MW_SCHEMAS_FROM_BINDIR, bindir);
  g_autoptr (GSettingsSchemaSource) schemas =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema =
      schemas != NULL ? g_settings_schema_source_lookup (schemas, MW_APP_ID, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (MW_APP_ID);
}
