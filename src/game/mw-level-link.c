#include "mw-level-link.h"

#include "mw-encode.h"
#include "mw-level.h"

#include <glib/gi18n.h>

char *
mw_link_dup_path (const MwAttributes *attributes)
{
  g_autofree char *name = mw_attribute_dup_text (mw_attributes_find (attributes, MW_NEXT_MAP));

  if (name == NULL || *name == '\0')
    return NULL;

  /* A path that leaves the maps folder stays as it is spelled. */
  g_autofree char *joined = g_strconcat ("/maps/", name, NULL);
  g_autofree char *plain = g_canonicalize_filename (joined, NULL);

  return g_strdup (g_str_has_prefix (plain, "/maps/") ? plain + strlen ("/maps/") : name);
}

char *
mw_link_read (GBytes *bytes, GError **error)
{
  g_autoptr (MwSourceFile) source_file =
      bytes != NULL ? mw_source_file_read_as (bytes, &mw_format_dqm, NULL, error) : NULL;

  return source_file != NULL ? mw_link_dup_path (source_file->map->properties.attributes) : NULL;
}

/* Takes @values, which may be NULL. */
static void
set_values (MwProperties *properties, GStrv values)
{
  MwAttributes *changed = mw_attributes_with (properties->attributes, MW_NEXT_MAP, values);

  mw_properties_clear (properties);
  properties->attributes = changed;
}

void
mw_link_set (MwProperties *properties, const char *path)
{
  g_autofree char *current = mw_link_dup_path (properties->attributes);
  g_autofree char *quoted = g_strconcat ("\"", path != NULL ? path : "", "\"", NULL);

  if (g_strcmp0 (current, path) != 0)
    set_values (properties, g_strdupv ((char *[]){ quoted, NULL }));
}

gboolean
mw_link_is_spelled_alike (const MwAttributes *a, const MwAttributes *b)
{
  const MwAttribute *first = mw_attributes_find (a, MW_NEXT_MAP),
                    *second = mw_attributes_find (b, MW_NEXT_MAP);

  if (first == NULL || second == NULL)
    return first == second;

  return g_strv_equal ((const char *const *) first->values, (const char *const *) second->values);
}

void
mw_link_copy (MwProperties *properties, const MwAttributes *source)
{
  const MwAttribute *link = mw_attributes_find (source, MW_NEXT_MAP);

  if (mw_link_is_spelled_alike (properties->attributes, source))
    return;

  set_values (properties, link != NULL ? g_strdupv (link->values) : NULL);
  if (source == NULL && mw_attributes_count (properties->attributes) == 0)
    mw_properties_clear (properties);
}

gboolean
mw_link_check_can_be_added (const MwMap *level, GError **error)
{
  g_autoptr (GPtrArray) block = mw_attributes_new ();
  MwMap with_block = *level;

  with_block.properties.attributes = block;
  return mw_level_kind.find_misreadings (&with_block) == mw_level_kind.find_misreadings (level)
         || mw_fail (error, MW_ERROR_OPTION,
                     _ ("With attributes, the game would shift its first row; open it, and set its "
                        "next map there"));
}

static GBytes *
encode (const MwMap *level, MwSourceFile *style, GError **error)
{
  return mw_encode (level, &(MwTarget){ &mw_format_dqm, NULL, style }, NULL, NULL, error);
}

GBytes *
mw_link_rewrite (MwSourceFile *source_file, const char *path, GError **error)
{
  if (path != NULL
      && (!mw_level_check_text (path, error)
          || !mw_link_check_can_be_added (source_file->map, error)))
    return NULL;

  g_autoptr (MwMap) level = mw_map_copy (source_file->map);

  mw_link_set (&level->properties, path);
  return encode (level, source_file, error);
}

gboolean
mw_link_matches_style (MwSourceFile *source_file, MwSourceFile *style)
{
  g_autoptr (GBytes) bytes =
      style->format->is_game_level ? encode (source_file->map, style, NULL) : NULL;

  return bytes != NULL && g_bytes_equal (bytes, source_file->bytes);
}

GBytes *
mw_link_restore (MwSourceFile *source_file, MwSourceFile *earlier, GError **error)
{
  g_autoptr (MwMap) level = mw_map_copy (source_file->map);

  mw_link_copy (&level->properties, earlier->map->properties.attributes);
  if (level->properties.attributes != NULL && !mw_link_check_can_be_added (source_file->map, error))
    return NULL;

  /* Writing over the earlier text also removes a block that was added only for the link. That text
   * is not used if another program has changed the layout since. */
  return encode (level, mw_link_matches_style (source_file, earlier) ? earlier : source_file,
                 error);
}
