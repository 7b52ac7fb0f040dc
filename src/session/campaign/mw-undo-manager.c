#include "mw-undo-manager.h"

#include "mw-object.h"

struct _MwUndoManager
{
  GObject parent_instance;

  MwCampaignHistory *campaigns;
  MwSession *session; /* weak */
  GQueue waiting;     /* of MwDirection */
};

G_DEFINE_FINAL_TYPE (MwUndoManager, mw_undo_manager, G_TYPE_OBJECT)

static void
mw_undo_manager_finalize (GObject *object)
{
  MwUndoManager *self = MW_UNDO_MANAGER (object);

  g_clear_weak_pointer (&self->session);
  g_queue_clear (&self->waiting);
  g_object_unref (self->campaigns);

  G_OBJECT_CLASS (mw_undo_manager_parent_class)->finalize (object);
}

static void
mw_undo_manager_class_init (MwUndoManagerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_undo_manager_finalize;
}

static void
mw_undo_manager_init (MwUndoManager *self)
{
}

/* The user expects Undo to take back what has just happened, even if the current tab is a maze. */
static void
on_applied (MwUndoManager *self)
{
  if (self->session != NULL)
    mw_campaign_history_involve (self->campaigns, self->session);
}

/* The requests that were waiting were meant for a history in which the change had worked. */
static void
on_failed (MwUndoManager *self)
{
  g_queue_clear (&self->waiting);
}

static void
serve_waiting_requests (MwUndoManager *self)
{
  while (self->waiting.length > 0 && !mw_campaign_history_is_busy (self->campaigns))
    mw_undo_manager_undo_or_redo (self, GPOINTER_TO_INT (g_queue_pop_head (&self->waiting)));
}

MwUndoManager *
mw_undo_manager_new (MwCampaignHistory *campaigns)
{
  MwUndoManager *self = g_object_new (MW_TYPE_UNDO_MANAGER, NULL);

  self->campaigns = g_object_ref (campaigns);
  mw_follow (campaigns, "applied", on_applied, self);
  mw_follow (campaigns, "failed", on_failed, self);
  mw_follow (campaigns, "notify::busy", serve_waiting_requests, self);
  return self;
}

void
mw_undo_manager_set_session (MwUndoManager *self, MwSession *session)
{
  g_set_weak_pointer (&self->session, session);
}

static gboolean
has_edit_under_way (MwUndoManager *self)
{
  return self->session != NULL
         && (mw_session_is_editing (self->session)
             || mw_document_is_editing (mw_session_get_document (self->session)));
}

static guint64
get_step_time (MwUndoManager *self, MwDirection direction)
{
  return self->session != NULL
             ? mw_document_get_step_time (mw_session_get_document (self->session), direction)
             : 0;
}

static guint64
get_change_time (MwUndoManager *self, MwDirection direction)
{
  guint64 time = mw_campaign_history_get_time (self->campaigns, direction, self->session);

  /* As in any history, a new edit discards what could be redone. */
  if (direction == MW_REDO && self->session != NULL
      && time < mw_document_get_edit_time (mw_session_get_document (self->session)))
    return 0;

  return time;
}

gboolean
mw_undo_manager_can_undo_or_redo (MwUndoManager *self, MwDirection direction)
{
  if (has_edit_under_way (self))
    return direction == MW_UNDO;

  return mw_campaign_history_is_busy (self->campaigns) || get_step_time (self, direction) > 0
         || get_change_time (self, direction) > 0;
}

void
mw_undo_manager_undo_or_redo (MwUndoManager *self, MwDirection direction)
{
  guint64 step_time = get_step_time (self, direction);

  if (has_edit_under_way (self))
    {
      /* While a stroke or a long edit is under way, Undo cancels it. */
      if (direction == MW_UNDO && !mw_toolbox_cancel (mw_session_get_toolbox (self->session)))
        mw_session_cancel_edit (self->session);
    }
  else if (mw_campaign_history_is_busy (self->campaigns))
    g_queue_push_tail (&self->waiting, GINT_TO_POINTER (direction));
  else if (get_change_time (self, direction) > step_time)
    mw_campaign_history_undo_or_redo (self->campaigns, direction, self->session);
  else if (step_time > 0)
    (direction == MW_UNDO ? mw_document_undo
                          : mw_document_redo) (mw_session_get_document (self->session));
}
