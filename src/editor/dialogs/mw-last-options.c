#include "mw-last-options.h"

#include "mw-mark-picture.h"

/* A private option is left out, since formats share their key. A book has keys of its own. */
static gboolean
belongs_to_options (const char *entry, const char *prefix, const MwOptions *options, MwKind kind)
{
  if (!g_str_has_prefix (entry, prefix))
    return FALSE;

  g_autofree char *name =
      g_strndup (entry + strlen (prefix), strcspn (entry + strlen (prefix), "="));
  const MwOptionSpec *spec = mw_options_find (options, name);

  return spec != NULL && (!spec->is_private || kind == MW_KIND_BOOK)
         && (spec->only_for == 0 || mw_kind_is_in (kind, spec->only_for));
}

MwOptions *
mw_recall_options (GSettings *settings, const char *key, const char *prefix,
                   const MwOptionSpec *const *specs, MwKind kind)
{
  MwOptions *options = mw_options_new (specs);
  g_auto (GStrv) entries = g_settings_get_strv (settings, key);

  for (GStrv at = entries; *at != NULL; at++)
    if (belongs_to_options (*at, prefix, options, kind))
      mw_options_parse (options, *at + strlen (prefix), NULL);

  return options;
}

void
mw_remember_options (GSettings *settings, const char *key, const char *prefix,
                     const MwOptions *options, MwKind kind)
{
  g_autoptr (GStrvBuilder) all = g_strv_builder_new ();
  g_auto (GStrv) old = g_settings_get_strv (settings, key);
  g_auto (GStrv) changes = mw_options_list_changes (options);

  for (GStrv at = old; *at != NULL; at++)
    if (!belongs_to_options (*at, prefix, options, kind))
      g_strv_builder_add (all, *at);

  for (GStrv at = changes; *at != NULL; at++)
    {
      g_autofree char *entry = g_strconcat (prefix, *at, NULL);

      if (belongs_to_options (entry, prefix, options, kind)
          && strstr (entry, MW_MARK_PICTURE_PREFIX) == NULL)
        g_strv_builder_add (all, entry);
    }

  g_auto (GStrv) entries = g_strv_builder_end (all);

  g_settings_set_strv (settings, key, (const char *const *) entries);
}
