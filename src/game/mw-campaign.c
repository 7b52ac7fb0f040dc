#include "mw-campaign.h"

#include "mw-file.h"
#include "mw-maps-folder.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

static void
level_free (gpointer data)
{
  MwCampaignLevel *level = data;

  g_free (level->path);
  g_object_unref (level->file);
  g_clear_error (&level->error);
  g_clear_pointer (&level->map, mw_map_free);
  g_free (level->next_name);
  g_free (level);
}

static MwCampaignLevel *
load_level (GFile *folder, const char *path, MwProgress *progress)
{
  MwCampaignLevel *level = g_new0 (MwCampaignLevel, 1);
  g_autofree char *name = g_path_get_basename (path);

  level->path = g_strdup (path);
  level->file = g_file_resolve_relative_path (folder, path);
  level->hidden = *path == '_' || strstr (path, "/_") != NULL || !mw_maps_folder_lists_name (name);

  /* The game takes whatever it finds here for a level. */
  g_autoptr (GBytes) bytes = mw_file_read (level->file, progress, &level->error);
  g_autoptr (MwOriginal) original =
      bytes != NULL ? mw_original_read_as (bytes, &mw_format_dqm, progress, &level->error) : NULL;
  g_autoptr (MwFindings) findings =
      original != NULL
          ? mw_findings_new_for_file (original->map,
                                      &(MwLevelLocation){ original, level->file, folder }, progress,
                                      &level->error)
          : NULL;

  if (findings != NULL)
    {
      level->map = mw_map_copy (original->map);
      level->verdict = findings->route->verdict;
      level->problem_count = findings->problems->len;
      level->next_name = mw_level_dup_next_map (original->map);
    }

  return level;
}

static void
link_levels (GPtrArray *levels, GFile *folder)
{
  g_autoptr (GHashTable) by_file = g_hash_table_new (g_file_hash, (GEqualFunc) g_file_equal);

  for (guint i = 0; i < levels->len; i++)
    g_hash_table_insert (by_file, ((MwCampaignLevel *) levels->pdata[i])->file, levels->pdata[i]);

  for (guint i = 0; i < levels->len; i++)
    {
      MwCampaignLevel *level = levels->pdata[i];
      g_autoptr (GFile) next =
          level->next_name != NULL ? mw_maps_folder_resolve (folder, level->next_name) : NULL;

      level->next = next != NULL ? g_hash_table_lookup (by_file, next) : NULL;
    }
}

GPtrArray *
mw_campaign_load (GFile *folder, MwProgress *progress, GError **error)
{
  GCancellable *cancellable = progress != NULL ? progress->cancellable : NULL;
  g_autoptr (GPtrArray) paths = mw_maps_folder_list (folder, cancellable, error);
  g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func (level_free);

  if (paths == NULL)
    return NULL;

  for (guint i = 0; i < paths->len; i++)
    {
      g_ptr_array_add (levels, load_level (folder, paths->pdata[i], &(MwProgress){ cancellable }));
      if (!mw_progress_report (progress, i + 1, paths->len, error))
        return NULL;
    }

  link_levels (levels, folder);
  return g_steal_pointer (&levels);
}

static char *
describe_chain (const MwCampaignLevel *level, GHashTable *described)
{
  g_autoptr (GHashTable) passed = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) text = g_string_new (level->path);

  for (; level != NULL && level->next_name != NULL; level = level->next)
    {
      g_hash_table_add (described, (gpointer) level);
      g_hash_table_add (passed, (gpointer) level);
      g_string_append_printf (text, " → %s", level->next_name);

      if (level->next == NULL)
        g_string_append_printf (text, " %s", _ ("(missing)"));
      else if (g_hash_table_contains (passed, level->next))
        {
          g_string_append_printf (text, " %s", _ ("(loops)"));
          break;
        }
    }

  return mw_printable (text->str, -1);
}

GPtrArray *
mw_campaign_describe_chains (const GPtrArray *levels)
{
  g_autoptr (GHashTable) targets = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) described = g_hash_table_new (NULL, NULL);
  GPtrArray *chains = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < levels->len; i++)
    g_hash_table_add (targets, ((MwCampaignLevel *) levels->pdata[i])->next);

  /* First from the levels that nothing leads to; what is left then is loops. */
  for (int loops = FALSE; loops <= TRUE; loops++)
    for (guint i = 0; i < levels->len; i++)
      {
        const MwCampaignLevel *level = levels->pdata[i];

        if (level->next_name != NULL && !g_hash_table_contains (described, level)
            && (loops || !g_hash_table_contains (targets, level)))
          g_ptr_array_add (chains, describe_chain (level, described));
      }

  return chains;
}
