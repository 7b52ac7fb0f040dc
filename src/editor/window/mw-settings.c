#include "mw-settings.h"

#include "mw-config.h"
#include "mw-program-folder.h"

/* GLib does not search a prefix such as /opt/x, so this looks beside the program first. */
GSettings *
mw_settings_open (void)
{
  g_autofree char *folder = mw_program_folder_resolve (MW_SCHEMAS_FROM_BINDIR);
  g_autoptr (GSettingsSchemaSource) schemas =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema =
      schemas != NULL ? g_settings_schema_source_lookup (schemas, MW_APP_ID, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (MW_APP_ID);
}
