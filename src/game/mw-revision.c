#include "mw-revision.h"

#include "mw-changes.h"
#include "mw-file.h"
#include "mw-level.h"
#include "mw-maps-folder.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

static void
change_free (gpointer data)
{
  MwLevelChange *change = data;
  char *const texts[] = { change->from,     change->to,           change->saved.from,
                          change->saved.to, change->unsaved.from, change->unsaved.to };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
  g_clear_pointer (&change->before, g_bytes_unref);
  g_clear_pointer (&change->after, g_bytes_unref);
  g_free (change);
}

static MwRelink
relink (const char *from, const char *to)
{
  return (MwRelink){ g_strdup (from), g_strdup (to) };
}

static void
add (MwRevision *revision, MwLevelChange change)
{
  change.from = g_strdup (change.from);
  change.to = g_strdup (change.to);
  change.before = change.before != NULL ? g_bytes_ref (change.before) : NULL;
  change.after = change.after != NULL ? g_bytes_ref (change.after) : NULL;
  g_ptr_array_add (revision, g_memdup2 (&change, sizeof change));
}

/* Unless that would change nothing. */
static void
add_level (MwRevision *revision, const MwCampaignLevel *level, const char *path,
           const char *saved_next, const char *next)
{
  if (g_strcmp0 (level->path, path) != 0 || g_strcmp0 (level->saved_next, saved_next) != 0
      || g_strcmp0 (level->next, next) != 0)
    add (revision,
         (MwLevelChange){ level->path, (char *) path, relink (level->saved_next, saved_next),
                          relink (level->next, next) });
}

static const char *
replace (const char *link, const char *old, const char *new)
{
  return g_strcmp0 (link, old) == 0 ? new : link;
}

MwRevision *
mw_revision_new_rename (const MwCampaign *campaign, const MwCampaignLevel *level, const char *path)
{
  MwRevision *revision = g_ptr_array_new_with_free_func (change_free);

  for (guint i = 0; i < campaign->levels->len; i++)
    {
      const MwCampaignLevel *other = campaign->levels->pdata[i];

      add_level (revision, other, other == level ? path : other->path,
                 replace (other->saved_next, level->path, path),
                 replace (other->next, level->path, path));
    }

  return revision;
}

/* Where a @link of @other leads once @level is out of the order. */
static const char *
bridge (const MwCampaignLevel *other, const char *link, const MwCampaignLevel *level)
{
  return replace (link, level->path,
                  replace (replace (level->next, other->path, NULL), level->path, NULL));
}

MwRevision *
mw_revision_new_reorder (const MwCampaign *campaign, const MwCampaignLevel *level,
                         const MwCampaignLevel *neighbour, gboolean after)
{
  MwRevision *revision = g_ptr_array_new_with_free_func (change_free);
  const char *own_next = neighbour == NULL ? NULL
                         : after           ? bridge (neighbour, neighbour->next, level)
                                           : neighbour->path;

  for (guint i = 0; i < campaign->levels->len && level != neighbour; i++)
    {
      const MwCampaignLevel *other = campaign->levels->pdata[i];
      const char *next = bridge (other, other->next, level);

      if (other == level)
        next = own_next;
      else if (neighbour != NULL
               && (after ? other == neighbour : g_strcmp0 (next, neighbour->path) == 0))
        next = level->path;

      if (g_strcmp0 (next, other->next) != 0)
        add_level (revision, other, other->path, next, next);
    }

  return revision;
}

/* The trash comes last, since only a copy comes back from it. */
MwRevision *
mw_revision_new_removal (const MwCampaign *campaign, const MwCampaignLevel *level)
{
  MwRevision *revision = g_ptr_array_new_with_free_func (change_free);

  for (guint i = 0; i < campaign->levels->len; i++)
    {
      const MwCampaignLevel *other = campaign->levels->pdata[i];

      if (other != level)
        add_level (revision, other, other->path, bridge (other, other->saved_next, level),
                   bridge (other, other->next, level));
    }

  add (revision, (MwLevelChange){ level->path });
  return revision;
}

MwRevision *
mw_revision_new_addition (const char *path, GBytes *bytes, const MwCampaignLevel *previous)
{
  MwRevision *revision = g_ptr_array_new_with_free_func (change_free);

  add (revision,
       (MwLevelChange){ NULL, (char *) path,
                        relink (NULL, previous != NULL ? previous->next : NULL), .after = bytes });
  if (previous != NULL)
    add_level (revision, previous, previous->path, path, path);
  return revision;
}

MwRevision *
mw_revision_new_inverse (const MwRevision *revision)
{
  MwRevision *inverse = g_ptr_array_new_with_free_func (change_free);

  for (guint i = revision->len; i-- > 0;)
    {
      const MwLevelChange *change = revision->pdata[i];

      add (inverse,
           (MwLevelChange){ change->to, change->from, relink (change->saved.to, change->saved.from),
                            relink (change->unsaved.to, change->unsaved.from), change->after,
                            change->before });
    }

  return inverse;
}

gboolean
mw_relink_apply (const MwRelink *relink, MwMap *level)
{
  g_autofree char *name = mw_level_dup_next_map (level), *path = mw_maps_folder_dup_path (name);

  if (g_strcmp0 (path, relink->from) != 0 || g_strcmp0 (path, relink->to) == 0
      || (relink->to != NULL && !mw_level_check_text (relink->to, NULL)))
    return FALSE;

  mw_level_set_text (level, MW_NEXT_MAP, relink->to != NULL ? relink->to : "");
  return TRUE;
}

static GBytes *
relink_bytes (GBytes *bytes, const MwRelink *relink, GError **error)
{
  if (g_strcmp0 (relink->from, relink->to) == 0)
    return g_bytes_ref (bytes);

  g_autoptr (MwOriginal) original = relink->to == NULL || mw_level_check_text (relink->to, error)
                                        ? mw_original_read_as (bytes, &mw_format_dqm, NULL, error)
                                        : NULL;

  if (original == NULL)
    return NULL;

  g_autoptr (MwMap) level = mw_map_copy (original->map);

  if (!mw_relink_apply (relink, level))
    mw_fail (error, MW_ERROR_OPTION, _ ("Its next map has been changed meanwhile"));
  else if (mw_level_kind.find_misreadings (level) != mw_level_kind.find_misreadings (original->map))
    mw_fail (error, MW_ERROR_OPTION,
             _ ("With attributes, the game would shift its first row; open it, and set its next "
                "map there"));
  else
    return mw_encode (level, &(MwTarget){ &mw_format_dqm, NULL, original }, NULL, NULL, error);

  return NULL;
}

/* Fills in the contents. Those that it has from an earlier time hold while the file is the same. */
static gboolean
prepare (MwLevelChange *change, GFile *folder, MwFileChange *step, GError **error)
{
  step->from = change->from != NULL ? g_file_resolve_relative_path (folder, change->from) : NULL;
  step->to = change->to != NULL ? g_file_resolve_relative_path (folder, change->to) : NULL;

  g_autoptr (GBytes) found = step->from != NULL ? mw_file_read (step->from, NULL, error)
                                                : g_steal_pointer (&change->after);
  gboolean is_known =
      found != NULL && change->before != NULL && g_bytes_equal (found, change->before);

  if (found == NULL)
    return FALSE;

  if (!is_known)
    {
      g_clear_pointer (&change->before, g_bytes_unref);
      g_clear_pointer (&change->after, g_bytes_unref);
      change->before = step->from != NULL ? g_bytes_ref (found) : NULL;
      if (step->to != NULL && (change->after = relink_bytes (found, &change->saved, error)) == NULL)
        return FALSE;
    }

  *step = (MwFileChange){ step->from, step->to, change->before, change->after,
                          .skips_trash = is_known };
  return TRUE;
}

static void
step_clear (gpointer data)
{
  g_clear_object (&((MwFileChange *) data)->from);
  g_clear_object (&((MwFileChange *) data)->to);
}

gboolean
mw_revision_apply (MwRevision *revision, GFile *folder, GError **error)
{
  g_autoptr (GArray) steps =
      g_array_set_size (g_array_new (FALSE, TRUE, sizeof (MwFileChange)), revision->len);

  g_array_set_clear_func (steps, step_clear);

  for (guint i = 0; i < revision->len; i++)
    {
      MwLevelChange *change = revision->pdata[i];
      g_autofree char *name = mw_printable (change->from != NULL ? change->from : change->to, -1);

      if (!prepare (change, folder, &g_array_index (steps, MwFileChange, i), error))
        {
          g_prefix_error (error, "%s: ", name);
          return FALSE;
        }
    }

  return mw_changes_apply ((MwFileChange *) steps->data, steps->len, error);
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
