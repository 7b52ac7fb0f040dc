#include "mw-campaign-history.h"

#include "mw-campaign-change-job.h"
#include "mw-object.h"

/* An entry records one change that can be undone or redone. */
typedef struct
{
  MwCampaignChange *change; /* applying this undoes or redoes the entry */
  char *description;
  guint64 time;            /* when it was last applied, by mw_history_clock_tick() */
  GPtrArray *removed_tabs; /* of MwRemovedTab: those that @change brings back */
  GHashTable *involved;    /* the ids of the documents outside its folder that it concerns */
  gboolean has_failed;
} Entry;

struct _MwCampaignHistory
{
  GObject parent_instance;

  MwWorkspace *workspace;
  GPtrArray *changes[MW_N_DIRECTIONS]; /* of Entry; the last is the next to undo or redo */

  /* These describe the change that is being applied. */
  Entry *running;
  MwDirection direction;
  gboolean is_new;

  Entry *last_applied; /* or NULL */
};

G_DEFINE_FINAL_TYPE (MwCampaignHistory, mw_campaign_history, G_TYPE_OBJECT)

static void
free_entry (gpointer data)
{
  Entry *entry = data;

  mw_campaign_change_free (entry->change);
  g_free (entry->description);
  g_ptr_array_unref (entry->removed_tabs);
  g_hash_table_unref (entry->involved);
  g_free (entry);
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
  mw_class_add_signal (klass, "files-changed", G_TYPE_POINTER);
  mw_class_add_signal (klass, "failed", G_TYPE_POINTER);
}

static void
mw_campaign_history_init (MwCampaignHistory *self)
{
  self->changes[MW_UNDO] = g_ptr_array_new_with_free_func (free_entry);
  self->changes[MW_REDO] = g_ptr_array_new_with_free_func (free_entry);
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
get_folder (const Entry *entry)
{
  return mw_campaign_change_get_folder (entry->change);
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
record_success (MwCampaignHistory *self, Entry *entry, MwCampaignChangeResult *result)
{
  GPtrArray *source = self->changes[self->direction];
  guint index;

  if (self->is_new)
    forget_undone_changes (self, get_folder (entry));
  else if (g_ptr_array_find (source, entry, &index))
    g_ptr_array_steal_index (source, index);

  mw_campaign_change_free (entry->change);
  entry->change = g_steal_pointer (&result->inverse);
  g_ptr_array_unref (entry->removed_tabs);
  entry->removed_tabs = g_steal_pointer (&result->removed_tabs);
  entry->time = result->start_time;
  entry->has_failed = FALSE;
  g_ptr_array_add (self->changes[!self->direction], entry);
  self->last_applied = entry;

  for (guint i = 0; i < result->levels->len; i++)
    mw_campaign_history_involve (self, result->levels->pdata[i]);
}

static void
on_applied (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MwCampaignHistory) self = data;
  g_autoptr (GError) error = NULL;
  MwCampaignChangeResult *outcome = mw_campaign_change_job_finish (result, &error);
  g_autoptr (GPtrArray) new_files = mw_campaign_change_list_new_files (self->running->change);
  g_autoptr (GPtrArray) moved = mw_campaign_change_list_moved_files (self->running->change);
  Entry *entry = self->running;

  if (outcome != NULL)
    record_success (self, entry, outcome);
  else if (self->is_new)
    free_entry (entry);
  else
    entry->has_failed = TRUE;

  for (guint i = 0; outcome != NULL && self->is_new && i < new_files->len; i++)
    mw_workspace_open (self->workspace, new_files->pdata[i]);

  if (outcome != NULL)
    g_signal_emit_by_name (self, "files-changed", moved);

  self->running = NULL;
  if (outcome != NULL)
    g_signal_emit_by_name (self, "applied", self->direction == MW_REDO ? entry->description : NULL);
  else
    g_signal_emit_by_name (self, "failed", error);
  g_object_notify (G_OBJECT (self), "busy");
}

static void
start (MwCampaignHistory *self, Entry *entry, MwDirection direction, gboolean is_new)
{
  self->running = entry;
  self->direction = direction;
  self->is_new = is_new;
  self->last_applied = NULL;
  mw_campaign_change_job_run_async (self->workspace, entry->change, entry->removed_tabs, on_applied,
                                    g_object_ref (self));
  g_object_notify (G_OBJECT (self), "busy");
}

gboolean
mw_campaign_history_apply (MwCampaignHistory *self, MwCampaignChange *change,
                           const char *description)
{
  if (mw_campaign_history_is_busy (self) || mw_campaign_change_is_empty (change))
    {
      mw_campaign_change_free (change);
      return FALSE;
    }

  const Entry entry = {
    .change = change,
    .description = g_strdup (description),
    .removed_tabs = g_ptr_array_new (),
    .involved = g_hash_table_new (NULL, NULL),
  };

  start (self, g_memdup2 (&entry, sizeof entry), MW_REDO, TRUE);
  return TRUE;
}

void
mw_campaign_history_involve (MwCampaignHistory *self, MwSession *session)
{
  if (self->last_applied != NULL)
    g_hash_table_add (self->last_applied->involved, get_id (session));
}

static gboolean
concerns (const Entry *entry, MwSession *session)
{
  return g_hash_table_contains (entry->involved, get_id (session))
         || (mw_session_has_level_file (session)
             && g_file_has_prefix (mw_session_get_file (session), get_folder (entry)));
}

/* The changes to one folder can only be undone in order, so only the last of each is considered. */
static Entry *
find_next (MwCampaignHistory *self, MwDirection direction, MwSession *session)
{
  const GPtrArray *changes = self->changes[direction];
  g_autoptr (GHashTable) folders = g_hash_table_new (g_file_hash, (GEqualFunc) g_file_equal);

  for (guint i = changes->len; i-- > 0;)
    {
      Entry *entry = changes->pdata[i];

      if (g_hash_table_add (folders, get_folder (entry))
          && (session == NULL || (!entry->has_failed && concerns (entry, session))))
        return entry;
    }

  return NULL;
}

guint64
mw_campaign_history_get_time (MwCampaignHistory *self, MwDirection direction, MwSession *session)
{
  const Entry *entry = find_next (self, direction, session);

  return entry != NULL ? entry->time : 0;
}

void
mw_campaign_history_undo_or_redo (MwCampaignHistory *self, MwDirection direction,
                                  MwSession *session)
{
  Entry *entry = find_next (self, direction, session);

  if (entry != NULL && !mw_campaign_history_is_busy (self))
    start (self, entry, direction, FALSE);
}
