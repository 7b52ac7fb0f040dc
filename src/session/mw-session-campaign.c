/* Keeps a session in step with a campaign change that rewrites, moves or removes its file. */

#include "mw-session-private.h"

gboolean
mw_session_has_level_file (MwSession *self)
{
  return mw_session_get_map (self)->kind == MW_KIND_LEVEL && self->map_file->file != NULL;
}

void
mw_session_hold_file (MwSession *self)
{
  self->file_holds++;
  mw_file_watcher_pause (self->watcher);
}

void
mw_session_release_file (MwSession *self)
{
  g_return_if_fail (self->file_holds > 0);

  self->file_holds--;
  mw_file_watcher_resume (self->watcher);
  mw_session_resume_save (self);
}

void
mw_session_follow_campaign_change (MwSession *self, const MwCampaignChange *change,
                                   MwCampaignChange *inverse, const MwOpenLevel *level)
{
  g_autoptr (MwMapFile) old = mw_map_file_ref (self->map_file);
  /* If another program had changed the file, the watcher must still find that out. */
  gboolean is_rewritten = level->before != NULL && old->on_disk != NULL
                          && g_bytes_equal (old->on_disk, level->before->bytes);
  gboolean is_stale = level->before != NULL && !is_rewritten;

  if (!mw_campaign_change_amend_document (change, inverse, level, self->document) && !is_stale)
    mw_session_mark_unsaved (self);

  if (is_rewritten || level->is_moved)
    {
      MwTarget target = old->target;

      if (is_rewritten && !level->keeps_style)
        target = (MwTarget){ level->after->format, NULL, level->after };

      g_autoptr (MwMapFile) moved =
          mw_map_file_new (level->new_file, level->real_file,
                           is_rewritten ? level->after->bytes : old->on_disk, &target);

      mw_session_set_map_file (self, moved);
    }

  /* A draft with the old link would bring half of the change back after a crash. */
  if (mw_session_is_modified (self))
    mw_session_flush_draft (self);
}
