#include "mw-campaign-history.h"

#include "mw-object.h"
#include "mw-revision-job.h"

typedef struct
{
  MwRevision *revision; /* what undoes or redoes it next */
  char *description;
  guint64 time;
  GPtrArray *removed_tabs; /* of MwRemovedTab: those that @revision brings back */
  GHashTable *involved;    /* the ids of the documents outside its folder that it concerns */
  gboolean has_failed;
} Change;

struct _MwCampaignHistory
{
  GObject parent_instance;

  MwWorkspace *workspace;
  GPtrArray *changes[MW_N_DIRECTIONS]; /* of Change; the last is the next to undo or redo */

  /* These describe the change that is being applied. */
  Change *running;
  MwDirection direction;
  gboolean is_new;

  Change *last_applied; /* or NULL */
};

G_DEFINE_FINAL_TYPE (MwCampaignHistory, mw_campaign_history, G_TYPE_OBJECT)

static void
free_change (gpointer data)
{
  Change *change = data;

  mw_revision_free (change->revision);
  g_free (change->description);
  g_ptr_array_unref (change->removed_tabs);
  g_hash_table_unref (change->involved);
  g_free (change);
}

static void
mw_campaign_history_finalize (GObject *object)
{
  MwCampaignHistory *self = MW_CAMPAIGN_HISTORY (object);

  g_ptr_array_unref (self->changes[MW_UNDO]);
  g_ptr_array_unref (self->changes[MW_REDO]);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (mw_campaign_history_parent_class)->finalize (object);
}

static void
mw_campaign_history_class_init (MwCampaignHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_campaign_history_finalize;

  mw_class_add_getter (klass, "busy", G_TYPE_BOOLEAN, G_CALLBACK (mw_campaign_history_is_busy));
  mw_class_add_signal (klass, "applied", G_TYPE_STRING);
  mw_class_add_signal (klass, "failed", G_TYPE_POINTER);
}

static void
mw_campaign_history_init (MwCampaignHistory *self)
{
  self->changes[MW_UNDO] = g_ptr_array_new_with_free_func (free_change);
  self->changes[MW_REDO] = g_ptr_array_new_with_free_func (free_change);
}

MwCampaignHistory *
mw_campaign_history_new (MwWorkspace *workspace)
{
  MwCampaignHistory *self = g_object_new (MW_TYPE_CAMPAIGN_HISTORY, NULL);

  self->workspace = g_object_ref (workspace);
  return self;
}

gboolean
mw_campaign_history_is_busy (MwCampaignHistory *self)
{
  return self->running != NULL;
}

static GFile *
get_folder (const Change *change)
{
  return mw_revision_get_folder (change->revision);
}

static gpointer
get_id (MwSession *session)
{
  return GSIZE_TO_POINTER (mw_document_get_id (mw_session_get_document (session)));
}

static void
forget_undone_changes (MwCampaignHistory *self, GFile *folder)
{
  GPtrArray *undone = self->changes[MW_REDO];

  for (guint i = undone->len; i-- > 0;)
    if (g_file_equal (get_folder (undone->pdata[i]), folder))
      g_ptr_array_remove_index (undone, i);
}

static void
record_success (MwCampaignHistory *self, Change *change, MwRevisionResult *result)
{
  GPtrArray *source = self->changes[self->direction];
  guint index;

  if (self->is_new)
    forget_undone_changes (self, get_folder (change));
  else if (g_ptr_array_find (source, change, &index))
    g_ptr_array_steal_index (source, index);

  mw_revision_free (change->revision);
  change->revision = g_steal_pointer (&result->inverse);
  g_ptr_array_unref (change->removed_tabs);
  change->removed_tabs = g_steal_pointer (&result->removed_tabs);
  change->time = result->start_time;
  change->has_failed = FALSE;
  g_ptr_array_add (self->changes[!self->direction], change);
  self->last_applied = change;

  for (guint i = 0; i < result->levels->len; i++)
    mw_campaign_history_involve (self, result->levels->pdata[i]);
}

static void
on_applied (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MwCampaignHistory) self = data;
  g_autoptr (GError) error = NULL;
  MwRevisionResult *outcome = mw_revision_job_finish (result, &error);
  g_autoptr (GPtrArray) new_files = mw_revision_list_new_files (self->running->revision);
  Change *change = self->running;

  if (outcome != NULL)
    record_success (self, change, outcome);
  else if (self->is_new)
    free_change (change);
  else
    change->has_failed = TRUE;

  for (guint i = 0; outcome != NULL && self->is_new && i < new_files->len; i++)
    mw_workspace_open (self->workspace, new_files->pdata[i]);

  self->running = NULL;
  if (outcome != NULL)
    g_signal_emit_by_name (self, "applied",
                           self->direction == MW_REDO ? change->description : NULL);
  else
    g_signal_emit_by_name (self, "failed", error);
  g_object_notify (G_OBJECT (self), "busy");
}

static void
start (MwCampaignHistory *self, Change *change, MwDirection direction, gboolean is_new)
{
  self->running = change;
  self->direction = direction;
  self->is_new = is_new;
  self->last_applied = NULL;
  mw_revision_job_run_async (self->workspace, change->revision, change->removed_tabs, on_applied,
                             g_object_ref (self));
  g_object_notify (G_OBJECT (self), "busy");
}

gboolean
mw_campaign_history_apply (MwCampaignHistory *self, MwRevision *revision, const char *description)
{
  if (mw_campaign_history_is_busy (self) || mw_revision_is_empty (revision))
    {
      mw_revision_free (revision);
      return FALSE;
    }

  const Change change = {
    .revision = revision,
    .description = g_strdup (description),
    .removed_tabs = g_ptr_array_new (),
    .involved = g_hash_table_new (NULL, NULL),
  };

  start (self, g_memdup2 (&change, sizeof change), MW_REDO, TRUE);
  return TRUE;
}

void
mw_campaign_history_involve (MwCampaignHistory *self, MwSession *session)
{
  if (self->last_applied != NULL)
    g_hash_table_add (self->last_applied->involved, get_id (session));
}

static gboolean
concerns (const Change *change, MwSession *session)
{
  return g_hash_table_contains (change->involved, get_id (session))
         || (mw_session_has_level_file (session)
             && g_file_has_prefix (mw_session_get_file (session), get_folder (change)));
}

/* The changes to one folder can only be undone in order, so only the last of each is considered. */
static Change *
find_next (MwCampaignHistory *self, MwDirection direction, MwSession *session)
{
  const GPtrArray *changes = self->changes[direction];
  g_autoptr (GHashTable) folders = g_hash_table_new (g_file_hash, (GEqualFunc) g_file_equal);

  for (guint i = changes->len; i-- > 0;)
    {
      Change *change = changes->pdata[i];

      if (g_hash_table_add (folders, get_folder (change))
          && (session == NULL || (!change->has_failed && concerns (change, session))))
        return change;
    }

  return NULL;
}

guint64
mw_campaign_history_get_time (MwCampaignHistory *self, MwDirection direction, MwSession *session)
{
  const Change *change = find_next (self, direction, session);

  return change != NULL ? change->time : 0;
}

void
mw_campaign_history_travel (MwCampaignHistory *self, MwDirection direction, MwSession *session)
{
  Change *change = find_next (self, direction, session);

  if (change != NULL && !mw_campaign_history_is_busy (self))
    start (self, change, direction, FALSE);
}
