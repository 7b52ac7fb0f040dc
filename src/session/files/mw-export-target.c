#include "mw-export-target.h"

MwExportTarget *
mw_export_target_copy (const MwExportTarget *target)
{
  g_return_val_if_fail ((target->file == NULL) == (target->checksum == NULL), NULL);

  MwExportTarget *copy = g_new (MwExportTarget, 1);

  *copy = (MwExportTarget){ NULL, target->format, mw_options_copy (target->options),
                            g_strdup (target->checksum) };
  g_set_object (&copy->file, target->file);
  return copy;
}

void
mw_export_target_free (MwExportTarget *target)
{
  g_clear_object (&target->file);
  mw_options_free (target->options);
  g_free (target->checksum);
  g_free (target);
}

GVariant *
mw_export_target_to_variant (const MwExportTarget *target)
{
  g_auto (GVariantDict) dict = G_VARIANT_DICT_INIT (NULL);
  g_auto (GStrv) assignments = mw_options_list_changes (target->options);

  g_variant_dict_insert (&dict, "format", "s", target->format->name);
  g_variant_dict_insert (&dict, "options", "^as", assignments);
  if (target->file != NULL)
    {
      g_autofree char *uri = g_file_get_uri (target->file);

      g_variant_dict_insert (&dict, "uri", "s", uri);
      g_variant_dict_insert (&dict, "checksum", "s", target->checksum);
    }

  return g_variant_dict_end (&dict);
}

MwExportTarget *
mw_export_target_new_from_variant (GVariant *value)
{
  char *name, *uri, *checksum = NULL;

  if (!g_variant_is_of_type (value, G_VARIANT_TYPE_VARDICT)
      || !g_variant_lookup (value, "format", "&s", &name))
    return NULL;

  const MwFormat *format = mw_format_find (name, NULL);

  if (format == NULL)
    return NULL;

  g_autoptr (MwOptions) options = mw_options_new (format->options);
  g_auto (GStrv) assignments = NULL;
  g_autoptr (GFile) file = NULL;

  if (g_variant_lookup (value, "options", "^as", &assignments))
    mw_options_merge_strv (options, (const char *const *) assignments);
  if (g_variant_lookup (value, "uri", "&s", &uri)
      && g_variant_lookup (value, "checksum", "&s", &checksum))
    file = g_file_new_for_uri (uri);

  return mw_export_target_copy (&(MwExportTarget){ file, format, options, checksum });
}
