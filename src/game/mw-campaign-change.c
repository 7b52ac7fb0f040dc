/* Plans each type of campaign change. mw-campaign-change-apply.c carries out the plan. */

#include "mw-campaign-change-private.h"

#include "mw-maps-folder.h"

static void
clear_move (gpointer data)
{
  MwLevelMove *move = data;

  g_free (move->from);
  g_free (move->to);
  g_clear_pointer (&move->state, g_variant_unref);
}

static void
free_replacement (gpointer data)
{
  MwReplacement *replacement = data;

  g_bytes_unref (replacement->before);
  g_bytes_unref (replacement->after);
  g_free (replacement);
}

static void
unref_attributes (gpointer attributes)
{
  g_clear_pointer (&attributes, g_ptr_array_unref);
}

MwCampaignChange *
mw_campaign_change_new (GFile *folder)
{
  MwCampaignChange *change = g_new (MwCampaignChange, 1);

  *change = (MwCampaignChange){
    .folder = g_object_ref (folder),
    .moves = g_array_new (FALSE, FALSE, sizeof (MwLevelMove)),
    .links = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
    .contents = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_replacement),
    .symlinks = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_replacement),
    .made_folders = g_ptr_array_new_with_free_func (g_object_unref),
    .attributes = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, unref_attributes),
  };
  g_array_set_clear_func (change->moves, clear_move);
  return change;
}

void
mw_campaign_change_free (MwCampaignChange *change)
{
  g_object_unref (change->folder);
  g_array_unref (change->moves);
  g_free (change->successor);
  g_hash_table_unref (change->links);
  g_hash_table_unref (change->contents);
  g_hash_table_unref (change->symlinks);
  g_ptr_array_unref (change->made_folders);
  g_hash_table_unref (change->attributes);
  g_free (change);
}

void
mw_campaign_change_add_move (MwCampaignChange *change, MwLevelMove move)
{
  move.from = g_strdup (move.from);
  move.to = g_strdup (move.to);
  if (move.state != NULL)
    g_variant_ref (move.state);
  g_array_append_val (change->moves, move);
}

void
mw_replacements_add (GHashTable *table, const char *path, GBytes *before, GBytes *after)
{
  const MwReplacement replacement = { g_bytes_ref (before), g_bytes_ref (after) };

  g_hash_table_insert (table, g_strdup (path), g_memdup2 (&replacement, sizeof replacement));
}

GFile *
mw_campaign_change_get_folder (const MwCampaignChange *change)
{
  return change->folder;
}

gboolean
mw_campaign_change_is_empty (const MwCampaignChange *change)
{
  return change->moves->len == 0 && g_hash_table_size (change->links) == 0;
}

GPtrArray *
mw_campaign_change_list_new_files (const MwCampaignChange *change)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < change->moves->len; i++)
    {
      const MwLevelMove *move = &g_array_index (change->moves, MwLevelMove, i);

      if (move->from == NULL)
        g_ptr_array_add (files, mw_maps_folder_resolve (change->folder, move->to));
    }

  return files;
}

GPtrArray *
mw_campaign_change_list_moved_files (const MwCampaignChange *change)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < change->moves->len; i++)
    {
      const MwLevelMove *move = &g_array_index (change->moves, MwLevelMove, i);

      if (move->from == NULL || move->to == NULL)
        continue;

      g_ptr_array_add (files, mw_maps_folder_resolve (change->folder, move->from));
      g_ptr_array_add (files, mw_maps_folder_resolve (change->folder, move->to));
    }

  return files;
}

const MwLevelMove *
mw_campaign_change_find_move (const MwCampaignChange *change, const char *path)
{
  for (guint i = 0; path != NULL && i < change->moves->len; i++)
    if (g_strcmp0 (g_array_index (change->moves, MwLevelMove, i).from, path) == 0)
      return &g_array_index (change->moves, MwLevelMove, i);

  return NULL;
}

const char *
mw_campaign_change_get_new_path (const MwCampaignChange *change, const char *path)
{
  const MwLevelMove *move = mw_campaign_change_find_move (change, path);

  return move != NULL ? move->to : path;
}

const char *
mw_campaign_change_redirect (const MwCampaignChange *change, const char *path, const char *link)
{
  const char *moved = mw_campaign_change_get_new_path (change, link);

  if (moved != NULL || link == NULL)
    return moved;

  /* Closing the gap must not make a level lead to itself. */
  return g_strcmp0 (change->successor, path) != 0
             ? mw_campaign_change_get_new_path (change, change->successor)
             : NULL;
}

static void
set_link (MwCampaignChange *change, const MwCampaignLevel *level, const char *next)
{
  if (g_strcmp0 (next, level->next) != 0)
    g_hash_table_insert (change->links, g_strdup (level->path), g_strdup (next));
}

MwCampaignChange *
mw_campaign_change_new_rename (const MwCampaign *campaign, const MwCampaignLevel *level,
                               const char *path)
{
  MwCampaignChange *change = mw_campaign_change_new (campaign->folder);

  if (!g_str_equal (level->path, path))
    mw_campaign_change_add_move (change, (MwLevelMove){ level->path, (char *) path });
  return change;
}

/* Returns where @other leads once @level is out of the order of play. */
static const char *
get_next_without (const MwCampaign *campaign, const MwCampaignLevel *other,
                  const MwCampaignLevel *level)
{
  const MwCampaignLevel *successor = mw_campaign_resolve (campaign, level->next);

  if (mw_campaign_resolve (campaign, other->next) != level)
    return other->next;

  return successor != other && successor != level ? level->next : NULL;
}

MwCampaignChange *
mw_campaign_change_new_reorder (const MwCampaign *campaign, const MwCampaignLevel *level,
                                const MwCampaignLevel *neighbour, gboolean after)
{
  MwCampaignChange *change = mw_campaign_change_new (campaign->folder);

  level = mw_campaign_resolve (campaign, level->path);
  neighbour = neighbour != NULL ? mw_campaign_resolve (campaign, neighbour->path) : NULL;

  for (guint i = 0; i < campaign->levels->len && level != neighbour; i++)
    {
      const MwCampaignLevel *other = campaign->levels->pdata[i];
      const char *next = get_next_without (campaign, other, level);

      if (other->same_as != NULL)
        continue;

      if (other == level)
        next = neighbour == NULL ? NULL
               : after           ? get_next_without (campaign, neighbour, level)
                                 : neighbour->path;
      else if (neighbour != NULL
               && (after ? other : mw_campaign_resolve (campaign, next)) == neighbour)
        next = level->path;

      set_link (change, other, next);
    }

  return change;
}

MwCampaignChange *
mw_campaign_change_new_removal (const MwCampaign *campaign, const MwCampaignLevel *level)
{
  MwCampaignChange *change = mw_campaign_change_new (campaign->folder);

  change->successor = g_strdup (level->same_as != NULL ? level->same_as : level->next);
  mw_campaign_change_add_move (change, (MwLevelMove){ level->path });
  return change;
}

MwCampaignChange *
mw_campaign_change_new_addition (const MwCampaign *campaign, const char *path, GBytes *bytes,
                                 const MwCampaignLevel *previous)
{
  MwCampaignChange *change = mw_campaign_change_new (campaign->folder);
  g_autoptr (MwFileState) state = mw_file_state_new_regular (bytes);

  mw_campaign_change_add_move (change, (MwLevelMove){ NULL, (char *) path, state, .is_new = TRUE });
  if (previous == NULL)
    return change;

  /* If @previous already names the new level, copying its link would make a loop. */
  if (g_strcmp0 (previous->next, path) != 0)
    change->successor = g_strdup (previous->next);
  set_link (change, mw_campaign_resolve (campaign, previous->path), path);
  return change;
}

void
mw_open_level_clear (MwOpenLevel *level)
{
  g_clear_object (&level->file);
  g_clear_pointer (&level->style, mw_source_file_unref);
  g_clear_error (&level->link_refusal);
  g_clear_pointer (&level->path, g_free);
  g_clear_object (&level->new_file);
  g_clear_object (&level->real_file);
  g_clear_pointer (&level->before, mw_source_file_unref);
  g_clear_pointer (&level->after, mw_source_file_unref);
  g_clear_pointer (&level->old_link, mw_source_file_unref);
  g_clear_pointer (&level->new_link, mw_source_file_unref);
}
