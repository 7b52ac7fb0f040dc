/* Keeps the symbolic links among a campaign's levels working when levels move. */

#include "mw-campaign-change-private.h"

#include "mw-file.h"
#include "mw-maps-folder.h"

/* Returns the file that @level points to directly, which may be another symbolic link. */
static GFile *
dup_target (const MwCampaign *campaign, const MwCampaignLevel *level)
{
  g_autoptr (GFile) file = mw_maps_folder_resolve (campaign->real_folder, level->path);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFile) target = g_file_resolve_relative_path (folder, level->symlink_target);

  return mw_file_resolve_folder (target);
}

static const MwLevelMove *
find_move_of_target (const MwCampaignChange *change, const MwCampaign *campaign,
                     const MwCampaignLevel *level)
{
  g_autoptr (GFile) target = dup_target (campaign, level);
  g_autofree char *path = g_file_get_relative_path (campaign->real_folder, target);

  return mw_campaign_change_find_move (change, path);
}

void
mw_campaign_change_remove_orphaned_symlinks (MwCampaignChange *change, const MwCampaign *campaign)
{
  /* Removing a symbolic link can leave another dangling, so this repeats until none is added. */
  for (guint count = 0; count != change->moves->len;)
    {
      count = change->moves->len;
      for (guint i = 0; i < campaign->levels->len; i++)
        {
          const MwCampaignLevel *level = campaign->levels->pdata[i];
          const MwLevelMove *move =
              level->symlink_target != NULL ? find_move_of_target (change, campaign, level) : NULL;

          if (move != NULL && move->to == NULL
              && mw_campaign_change_find_move (change, level->path) == NULL)
            mw_campaign_change_add_move (change, (MwLevelMove){ level->path });
        }
    }
}

/* Returns the path of @target as seen from the folder of @symlink_file. */
static char *
dup_relative_target (GFile *symlink_file, GFile *target)
{
  g_autoptr (GString) path = g_string_new (NULL);

  for (GFile *parent = g_file_get_parent (symlink_file); parent != NULL;)
    {
      g_autoptr (GFile) folder = parent;
      g_autofree char *rest = g_file_get_relative_path (folder, target);

      if (rest != NULL)
        return g_strconcat (path->str, rest, NULL);

      g_string_append (path, "../");
      parent = g_file_get_parent (folder);
    }

  return g_file_get_path (target);
}

/* An absolute symbolic link stays absolute, and a relative one stays relative. */
static char *
dup_new_target (const MwCampaignChange *change, const MwCampaign *campaign,
                const MwCampaignLevel *level, const char *new_path)
{
  const MwReplacement *recorded = g_hash_table_lookup (change->symlinks, level->path);
  const MwLevelMove *move = find_move_of_target (change, campaign, level);
  g_autoptr (GBytes) current = g_bytes_new (level->symlink_target, strlen (level->symlink_target));
  g_autofree char *old_folder = g_path_get_dirname (level->path),
                  *new_folder = g_path_get_dirname (new_path);
  gboolean is_absolute = g_path_is_absolute (level->symlink_target);

  if (recorded != NULL && g_bytes_equal (recorded->before, current))
    return g_strndup (g_bytes_get_data (recorded->after, NULL), g_bytes_get_size (recorded->after));
  if (move == NULL && (is_absolute || g_str_equal (old_folder, new_folder)))
    return g_strdup (level->symlink_target);

  g_autoptr (GFile) symlink_file = mw_maps_folder_resolve (campaign->real_folder, new_path);
  g_autoptr (GFile) target = move != NULL && move->to != NULL
                                 ? mw_maps_folder_resolve (campaign->real_folder, move->to)
                                 : dup_target (campaign, level);

  return is_absolute && g_file_is_native (target) ? g_file_get_path (target)
                                                  : dup_relative_target (symlink_file, target);
}

void
mw_campaign_change_retarget_symlinks (const MwCampaignChange *change, MwCampaignChange *inverse,
                                      const MwCampaign *campaign, MwFileChanges *file_changes)
{
  for (guint i = 0; i < campaign->levels->len; i++)
    {
      const MwCampaignLevel *level = campaign->levels->pdata[i];
      const char *new_path = mw_campaign_change_get_new_path (change, level->path);
      g_autofree char *target = level->symlink_target != NULL && new_path != NULL
                                    ? dup_new_target (change, campaign, level, new_path)
                                    : NULL;

      if (target == NULL || g_str_equal (target, level->symlink_target))
        continue;

      g_autoptr (GFile) file = mw_maps_folder_resolve (campaign->folder, level->path);
      g_autoptr (MwFileState) before = mw_file_state_new_symlink (level->symlink_target),
                              after = mw_file_state_new_symlink (target);
      g_autoptr (GBytes) old_target = mw_file_state_dup_content (before),
                         new_target = mw_file_state_dup_content (after);

      mw_file_changes_replace (file_changes, file, before, after);
      mw_replacements_add (inverse->symlinks, new_path, new_target, old_target);
    }
}
