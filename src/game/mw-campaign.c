#include "mw-campaign.h"

#include "mw-check-file.h"
#include "mw-file.h"
#include "mw-level-link.h"
#include "mw-maps-folder.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (MwCampaignLevel, mw_campaign_level, G_TYPE_OBJECT)

static void
mw_campaign_level_finalize (GObject *object)
{
  MwCampaignLevel *level = MW_CAMPAIGN_LEVEL (object);

  g_free (level->path);
  g_clear_pointer (&level->bytes, g_bytes_unref);
  g_free (level->error_text);
  g_clear_object (&level->real_file);
  g_free (level->symlink_target);
  g_free (level->same_as);
  g_free (level->next);
  g_free (level->saved_next);
  G_OBJECT_CLASS (mw_campaign_level_parent_class)->finalize (object);
}

static void
mw_campaign_level_class_init (MwCampaignLevelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_campaign_level_finalize;
}

static void
mw_campaign_level_init (MwCampaignLevel *level)
{
}

static gboolean
has_bytes (const MwCampaignLevel *level, GBytes *bytes)
{
  return level != NULL && level->bytes != NULL && bytes != NULL
         && g_bytes_equal (level->bytes, bytes);
}

static MwCampaignLevel *
load_level (GFile *folder, const char *path, GBytes *unsaved, const MwCampaignLevel *old)
{
  MwCampaignLevel *level = g_object_new (MW_TYPE_CAMPAIGN_LEVEL, NULL);
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GFile) file = g_file_resolve_relative_path (folder, path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = mw_file_read (file, NULL, &error);
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SYMLINK_TARGET,
                                                  G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);

  level->path = g_strdup (path);
  level->real_file = mw_file_resolve (file);
  if (info != NULL)
    level->symlink_target = g_strdup (
        g_file_info_get_attribute_byte_string (info, G_FILE_ATTRIBUTE_STANDARD_SYMLINK_TARGET));
  level->is_hidden =
      *path == '_' || strstr (path, "/_") != NULL || !mw_maps_folder_lists_name (name);
  level->is_unsaved = unsaved != NULL;
  level->saved_next = has_bytes (old, saved) && old->error_text == NULL
                          ? g_strdup (old->next)
                          : mw_link_read (saved, &error);
  level->next = unsaved != NULL ? mw_link_read (unsaved, NULL) : g_strdup (level->saved_next);
  level->bytes = unsaved != NULL ? g_bytes_ref (unsaved) : g_steal_pointer (&saved);
  level->error_text = error != NULL && unsaved == NULL ? mw_printable (error->message, -1) : NULL;
  return level;
}

static GHashTable *
index_by_path (const GPtrArray *levels)
{
  GHashTable *index = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; levels != NULL && i < levels->len; i++)
    g_hash_table_insert (index, ((MwCampaignLevel *) levels->pdata[i])->path, levels->pdata[i]);

  return index;
}

static gboolean
is_same (const MwCampaignLevel *a, const MwCampaignLevel *b)
{
  return has_bytes (a, b->bytes) && a->is_unsaved == b->is_unsaved
         && g_strcmp0 (a->saved_next, b->saved_next) == 0 && a->link == b->link
         && a->number == b->number && g_file_equal (a->real_file, b->real_file)
         && g_strcmp0 (a->symlink_target, b->symlink_target) == 0
         && g_strcmp0 (a->same_as, b->same_as) == 0;
}

MwCampaign *
mw_campaign_load (GFile *folder, GHashTable *unsaved, const GPtrArray *before, MwProgress *progress,
                  GError **error)
{
  GCancellable *cancellable = progress != NULL ? progress->cancellable : NULL;
  g_autoptr (GPtrArray) subfolders = g_ptr_array_new_with_free_func (g_object_unref),
                        levels = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) paths = mw_maps_folder_list (folder, subfolders, cancellable, error);
  g_autoptr (GHashTable) old = index_by_path (before);

  if (paths == NULL)
    return NULL;

  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];

      g_ptr_array_add (levels,
                       load_level (folder, path,
                                   unsaved != NULL ? g_hash_table_lookup (unsaved, path) : NULL,
                                   g_hash_table_lookup (old, path)));
      if (!mw_progress_report (progress, i + 1, paths->len, error))
        return NULL;
    }

  MwCampaign *campaign = g_new (MwCampaign, 1);

  *campaign = (MwCampaign){
    .folder = g_object_ref (folder),
    .real_folder = mw_file_resolve (folder),
    .levels = mw_campaign_order_levels (levels),
    .subfolders = g_steal_pointer (&subfolders),
    .problems = mw_problems_new (),
  };
  mw_check_maps_folder (folder, cancellable, campaign->problems);

  for (guint i = 0; i < campaign->levels->len; i++)
    {
      MwCampaignLevel **level = (MwCampaignLevel **) &campaign->levels->pdata[i],
                      *unchanged = g_hash_table_lookup (old, (*level)->path);

      if (is_same (unchanged, *level))
        g_set_object (level, unchanged);
    }

  campaign->levels_by_path = index_by_path (campaign->levels);
  return campaign;
}

void
mw_campaign_free (MwCampaign *campaign)
{
  g_object_unref (campaign->folder);
  g_object_unref (campaign->real_folder);
  g_hash_table_unref (campaign->levels_by_path);
  g_ptr_array_unref (campaign->levels);
  g_ptr_array_unref (campaign->subfolders);
  g_ptr_array_unref (campaign->problems);
  g_free (campaign);
}

MwCampaignLevel *
mw_campaign_find (const MwCampaign *campaign, const char *path)
{
  return path != NULL ? g_hash_table_lookup (campaign->levels_by_path, path) : NULL;
}

MwCampaignLevel *
mw_campaign_resolve (const MwCampaign *campaign, const char *path)
{
  MwCampaignLevel *level = mw_campaign_find (campaign, path);

  return level != NULL && level->same_as != NULL ? mw_campaign_find (campaign, level->same_as)
                                                 : level;
}

MwCampaignLevel *
mw_campaign_find_file (const MwCampaign *campaign, GFile *file)
{
  g_autoptr (GFile) real_file = mw_file_resolve (file);

  for (guint i = 0; i < campaign->levels->len; i++)
    {
      MwCampaignLevel *level = campaign->levels->pdata[i];

      if (level->same_as == NULL && g_file_equal (level->real_file, real_file))
        return level;
    }

  return NULL;
}

static char *
fold_case (const char *path)
{
  g_autofree char *valid = g_utf8_make_valid (path, -1);

  return g_utf8_casefold (valid, -1);
}

MwCampaignLevel *
mw_campaign_find_ignoring_case (const MwCampaign *campaign, const char *path, const char *except)
{
  g_autofree char *wanted = fold_case (path);

  for (guint i = 0; i < campaign->levels->len; i++)
    {
      MwCampaignLevel *level = campaign->levels->pdata[i];
      g_autofree char *folded = fold_case (level->path);

      if (g_str_equal (folded, wanted) && g_strcmp0 (level->path, except) != 0)
        return level;
    }

  return NULL;
}

gboolean
mw_campaign_check_name (const char *name, GError **error)
{
  if (*name == '\0')
    return mw_fail (error, MW_ERROR_OPTION, _ ("It needs a name"));
  if (strpbrk (name, "./\\") != NULL)
    return mw_fail (error, MW_ERROR_OPTION, _ ("The game cannot use a name with a dot or a slash"));
  return mw_level_check_text (name, error);
}

char *
mw_campaign_level_dup_name (const MwCampaignLevel *level)
{
  return mw_printable (
      level->path, g_str_has_suffix (level->path, ".dqm") ? (gssize) strlen (level->path) - 4 : -1);
}
