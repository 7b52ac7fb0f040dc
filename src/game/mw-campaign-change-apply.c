/* Turns a campaign change into changes to files, and applies them. The folder is read again for
 * this, so a link that was saved after the change was planned follows its level too. */

#include "mw-campaign-change-private.h"

#include "mw-change-journal.h"
#include "mw-file.h"
#include "mw-level-link.h"
#include "mw-maps-folder.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

typedef struct
{
  MwCampaignChange *change, *inverse;
  const MwCampaign *campaign;
  MwFileChanges *file_changes;
  GHashTable *rewritten; /* the new content by path */
} Plan;

static gboolean
prefix_level_path (GError **error, const char *path)
{
  g_autofree char *name = mw_printable (path, -1);

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

static MwSourceFile *
parse (GBytes *bytes, GError **error)
{
  return mw_source_file_read_as (bytes, &mw_format_dqm, NULL, error);
}

static void
plan_folders (Plan *plan, GFile *file)
{
  g_autoptr (MwFileState) state = mw_file_state_new_folder ();
  GPtrArray *made = plan->inverse->made_folders;
  guint first = made->len;
  g_autoptr (GFile) folder = g_file_get_parent (file);

  while (folder != NULL && !g_file_query_exists (folder, NULL)
         && !g_ptr_array_find_with_equal_func (made, folder, (GEqualFunc) g_file_equal, NULL))
    {
      g_ptr_array_insert (made, (int) first, folder);
      folder = g_file_get_parent (folder);
    }

  for (guint i = first; i < made->len; i++)
    mw_file_changes_replace (plan->file_changes, made->pdata[i], NULL, state);
}

/* Checks that the new name of @move is free, and adds the level if it is a new one. */
static gboolean
plan_destination (Plan *plan, const MwLevelMove *move, GError **error)
{
  g_autoptr (GFile) file = mw_maps_folder_resolve (plan->campaign->folder, move->to);

  if (mw_file_exists (file))
    return mw_fail (error, MW_ERROR_OPTION, _ ("There is a file of this name already"));

  plan_folders (plan, file);
  if (move->from != NULL)
    return TRUE;

  g_autoptr (MwFileState) state = g_variant_ref (move->state);

  /* The link is written only when the level is first added; on Redo the stored file has it. */
  if (move->is_new && !plan->change->is_inverse)
    {
      g_autoptr (GBytes) given = mw_file_state_dup_content (state);
      g_autoptr (MwSourceFile) source_file = parse (given, NULL);
      g_autoptr (GBytes) linked =
          source_file != NULL ? mw_link_rewrite (source_file, plan->change->successor, error)
                              : g_bytes_ref (given);

      if (linked == NULL)
        return FALSE;

      g_variant_unref (state);
      state = mw_file_state_new_regular (linked);
    }

  mw_file_changes_replace (plan->file_changes, file, NULL, state);
  mw_campaign_change_add_move (
      plan->inverse, (MwLevelMove){ move->to, NULL, move->is_new ? state : NULL, move->is_new });
  return TRUE;
}

/* Moves or removes the level. */
static gboolean
plan_source (Plan *plan, const MwLevelMove *move, GError **error)
{
  g_autoptr (GFile) file = mw_maps_folder_resolve (plan->campaign->folder, move->from);

  if (!mw_file_exists (file))
    return mw_fail (error, MW_ERROR_OPTION, _ ("The file has been deleted or moved"));

  if (move->to != NULL)
    {
      g_autoptr (GFile) destination = mw_maps_folder_resolve (plan->campaign->folder, move->to);

      mw_file_changes_move (plan->file_changes, file, destination);
      mw_campaign_change_add_move (plan->inverse, (MwLevelMove){ move->to, move->from });
      return TRUE;
    }

  g_autoptr (MwFileState) state = mw_file_state_read (file, error);
  gboolean is_unused = move->is_new && mw_file_state_matches (move->state, file);

  if (state == NULL)
    return FALSE;

  if (is_unused)
    mw_file_changes_replace (plan->file_changes, file, state, NULL);
  else
    mw_file_changes_trash (plan->file_changes, file, state);
  mw_campaign_change_add_move (plan->inverse, (MwLevelMove){ NULL, move->from, state, is_unused });
  return TRUE;
}

static gboolean
has_link (GBytes *bytes, const char *link)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *own = mw_link_read (bytes, &error);

  return error == NULL && g_strcmp0 (own, link) == 0;
}

/* Returns the new content of @level, which may be the same as the old. An inverse has recorded the
 * exact content to put back. */
static GBytes *
relink (const MwCampaignChange *change, const MwCampaignLevel *level, GError **error)
{
  const MwReplacement *recorded = g_hash_table_lookup (change->contents, level->path);

  if (recorded != NULL && g_bytes_equal (level->bytes, recorded->before))
    return g_bytes_ref (recorded->after);

  /* The level has been edited and saved since, and those edits stay. */
  if (recorded != NULL && has_link (recorded->before, level->saved_next))
    {
      g_autoptr (MwSourceFile) source_file = parse (level->bytes, error);
      g_autoptr (MwSourceFile) earlier =
          source_file != NULL ? parse (recorded->after, error) : NULL;

      return earlier != NULL ? mw_link_restore (source_file, earlier, error) : NULL;
    }

  const char *link = g_hash_table_contains (change->links, level->path)
                         ? g_hash_table_lookup (change->links, level->path)
                         : mw_campaign_change_redirect (change, level->path, level->saved_next);

  if (g_strcmp0 (link, level->saved_next) == 0)
    return g_bytes_ref (level->bytes);

  g_autoptr (MwSourceFile) source_file = parse (level->bytes, error);

  return source_file != NULL ? mw_link_rewrite (source_file, link, error) : NULL;
}

static gboolean
plan_link (Plan *plan, const MwCampaignLevel *level, GError **error)
{
  const char *new_path = mw_campaign_change_get_new_path (plan->change, level->path);
  const MwReplacement *recorded = g_hash_table_lookup (plan->change->contents, level->path);

  if (new_path == NULL || level->same_as != NULL)
    return TRUE;
  if (level->error_text != NULL)
    return !g_hash_table_contains (plan->change->links, level->path)
           || mw_fail (error, MW_ERROR_INPUT, "%s", level->error_text);

  g_autoptr (GBytes) bytes = relink (plan->change, level, error);

  if (bytes == NULL)
    return FALSE;

  if (!g_bytes_equal (bytes, level->bytes))
    {
      g_autoptr (MwFileState) before = mw_file_state_new_regular (level->bytes),
                              after = mw_file_state_new_regular (bytes);

      mw_file_changes_replace (plan->file_changes, level->real_file, before, after);
      mw_replacements_add (plan->inverse->contents, new_path, bytes, level->bytes);
      g_hash_table_insert (plan->rewritten, level->path, g_bytes_ref (bytes));
    }
  /* The user has given this level another link, but may still take that back. */
  else if (recorded != NULL)
    mw_replacements_add (plan->inverse->contents, new_path, recorded->after, recorded->before);
  /* A broken link that the change happens to repair must not follow the level when it goes. */
  else if (level->link == MW_LINK_BROKEN)
    mw_replacements_add (plan->inverse->contents, new_path, bytes, bytes);

  return TRUE;
}

/* Files are rewritten under their old names. Trashing comes late, because a rollback can only make
 * a copy of a trashed file. */
static gboolean
plan_changes (Plan *plan, GError **error)
{
  const GArray *moves = plan->change->moves;
  const GPtrArray *levels = plan->campaign->levels, *old_folders = plan->change->made_folders;
  g_autoptr (MwFileState) folder = mw_file_state_new_folder ();

  mw_campaign_change_remove_orphaned_symlinks (plan->change, plan->campaign);

  for (guint i = 0; i < moves->len; i++)
    {
      const MwLevelMove *move = &g_array_index (moves, MwLevelMove, i);

      if (move->to != NULL && !plan_destination (plan, move, error))
        return prefix_level_path (error, move->to);
    }

  for (guint i = 0; i < levels->len; i++)
    if (!plan_link (plan, levels->pdata[i], error))
      return prefix_level_path (error, ((MwCampaignLevel *) levels->pdata[i])->path);

  mw_campaign_change_retarget_symlinks (plan->change, plan->inverse, plan->campaign,
                                        plan->file_changes);

  for (guint i = 0; i < moves->len; i++)
    {
      const MwLevelMove *move = &g_array_index (moves, MwLevelMove, i);

      if (move->from != NULL && !plan_source (plan, move, error))
        return prefix_level_path (error, move->from);
    }

  for (guint i = old_folders->len; i-- > 0;)
    mw_file_changes_replace (plan->file_changes, old_folders->pdata[i], folder, NULL);

  return TRUE;
}

/* A tab that was opened through a symbolic link keeps that name for as long as it leads to the
 * level. */
static void
describe_new_name (const Plan *plan, MwOpenLevel *open, const MwCampaignLevel *level)
{
  const MwCampaign *campaign = plan->campaign;
  g_autoptr (GFile) own_name = mw_file_resolve_folder (open->file);
  g_autofree char *own_path = g_file_get_relative_path (campaign->real_folder, own_name);
  const MwLevelMove *own_move = mw_campaign_change_find_move (plan->change, own_path),
                    *level_move = mw_campaign_change_find_move (plan->change, level->path);
  gboolean is_in_campaign = mw_campaign_find (campaign, own_path) != NULL;
  /* A symbolic link outside the campaign is not kept up to date. */
  gboolean would_dangle = !is_in_campaign && level_move != NULL && level->symlink_target == NULL;
  const char *new_path = own_move != NULL && own_move->to != NULL
                             ? own_move->to
                             : mw_campaign_change_get_new_path (plan->change, level->path);

  open->is_moved = own_move != NULL || level_move != NULL;
  if (own_move == NULL && !would_dangle)
    open->new_file = g_object_ref (open->file);
  else if (new_path != NULL)
    open->new_file = mw_maps_folder_resolve (campaign->folder, new_path);
}

/* This must come before the files move, since it follows symbolic links. */
static gboolean
describe_open_level (const Plan *plan, MwOpenLevel *open, GError **error)
{
  const MwCampaignLevel *level = mw_campaign_find_file (plan->campaign, open->file);

  if (level == NULL)
    return TRUE;

  if (open->link_refusal != NULL && g_hash_table_lookup (plan->change->links, level->path) != NULL)
    {
      g_propagate_error (error, g_error_copy (open->link_refusal));
      return prefix_level_path (error, level->path);
    }

  const MwReplacement *recorded = g_hash_table_lookup (plan->change->contents, level->path);
  GBytes *rewritten = g_hash_table_lookup (plan->rewritten, level->path);

  open->path = g_strdup (level->path);
  describe_new_name (plan, open, level);
  if (recorded != NULL || rewritten != NULL)
    {
      open->old_link = parse (recorded != NULL ? recorded->before : level->bytes, NULL);
      open->new_link = parse (recorded != NULL ? recorded->after : rewritten, NULL);
    }

  if (level->error_text == NULL)
    open->after = parse (rewritten != NULL ? rewritten : level->bytes, NULL);
  if (rewritten == NULL || open->after == NULL)
    return TRUE;

  open->before = parse (level->bytes, NULL);
  open->keeps_style = open->style != NULL && mw_link_matches_style (open->after, open->style);
  return TRUE;
}

MwCampaignChange *
mw_campaign_change_apply (MwCampaignChange *change, GArray *open_levels, GError **error)
{
  g_autoptr (MwCampaign) campaign = mw_campaign_load (change->folder, NULL, NULL, NULL, error);
  g_autoptr (MwCampaignChange) inverse = mw_campaign_change_new (change->folder);
  g_autoptr (MwFileChanges) file_changes = mw_file_changes_new ();
  g_autoptr (GHashTable) rewritten =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_bytes_unref);
  Plan plan = { change, inverse, campaign, file_changes, rewritten };

  inverse->is_inverse = TRUE;
  inverse->successor = g_strdup (change->successor);
  if (campaign == NULL || !plan_changes (&plan, error))
    return NULL;

  for (guint i = 0; open_levels != NULL && i < open_levels->len; i++)
    if (!describe_open_level (&plan, &g_array_index (open_levels, MwOpenLevel, i), error))
      return NULL;

  return mw_change_journal_run (change->folder, file_changes, error) ? g_steal_pointer (&inverse)
                                                                     : NULL;
}
