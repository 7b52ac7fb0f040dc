#include "mw-campaign-monitor.h"

#include "mw-file.h"
#include "mw-object.h"

#define SETTLE_MILLISECONDS 200

struct _MwCampaignMonitor
{
  GObject parent_instance;

  MwWorkspace *workspace;
  MwCampaignHistory *history;
  GFile *folder;
  GFile *real_folder; /* the same with its links resolved, once it has been read */
  MwCampaign *campaign;
  GError *error;
  GListStore *levels;

  GHashTable *monitors; /* by folder */
  guint timer;
  MwJob *reading;
  gboolean is_outdated; /* the campaign does not show the last change yet */
};

G_DEFINE_FINAL_TYPE (MwCampaignMonitor, mw_campaign_monitor, G_TYPE_OBJECT)

typedef struct
{
  GFile *folder;
  GArray *unsaved;   /* of MwSnapshot */
  GPtrArray *before; /* the levels of the last reading, or NULL */

  GFile *real_folder;
  MwCampaign *campaign;
} Reading;

static void start_reading (MwCampaignMonitor *self);

static void
reading_clear (gpointer data)
{
  Reading *reading = data;

  g_object_unref (reading->folder);
  g_object_unref (reading->real_folder);
  g_array_unref (reading->unsaved);
  g_clear_pointer (&reading->before, g_ptr_array_unref);
  g_clear_pointer (&reading->campaign, mw_campaign_free);
}

/* Returns NULL unless the map's file is in the folder, under this name or another. */
static char *
dup_path (GFile *folder, GFile *real_folder, const MwMapFile *map_file)
{
  char *path = map_file->file != NULL ? g_file_get_relative_path (folder, map_file->file) : NULL;

  return path != NULL || map_file->real_file == NULL
             ? path
             : g_file_get_relative_path (real_folder, map_file->real_file);
}

static gboolean
read_folder (gpointer data, MwProgress *progress, GError **error)
{
  Reading *reading = data;
  g_autoptr (GHashTable) unsaved =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);

  reading->real_folder = mw_file_resolve (reading->folder);
  for (guint i = 0; i < reading->unsaved->len; i++)
    {
      const MwSnapshot *snapshot = &g_array_index (reading->unsaved, MwSnapshot, i);
      char *path = dup_path (reading->folder, reading->real_folder, snapshot->map_file);

      if (path != NULL)
        g_hash_table_insert (
            unsaved, path,
            mw_encode (snapshot->map, &snapshot->map_file->target, NULL, NULL, NULL));
    }

  reading->campaign = mw_campaign_load (reading->folder, unsaved, reading->before, progress, error);
  return reading->campaign != NULL;
}

static gboolean
on_settled (gpointer self)
{
  if (MW_CAMPAIGN_MONITOR (self)->reading != NULL)
    return G_SOURCE_CONTINUE;

  start_reading (self);
  return G_SOURCE_REMOVE;
}

static void
read_soon (MwCampaignMonitor *self)
{
  if (self->timer == 0 && self->folder != NULL)
    self->timer = g_timeout_add (SETTLE_MILLISECONDS, on_settled, self);
}

static void
watch (MwCampaignMonitor *self, GFile *folder)
{
  if (g_hash_table_contains (self->monitors, folder))
    return;

  GFileMonitor *monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);

  if (monitor == NULL)
    return;

  mw_follow (monitor, "changed", read_soon, self);
  g_hash_table_insert (self->monitors, g_object_ref (folder), monitor);
  /* A file may have changed before the monitor was there. */
  read_soon (self);
}

/* Replaces only the range that differs, so that a list keeps its scroll position. */
static void
update_list (GListStore *store, const GPtrArray *old, const GPtrArray *new)
{
  guint old_count = old != NULL ? old->len : 0, new_count = new != NULL ? new->len : 0, first = 0;

  while (first < MIN (old_count, new_count) && old->pdata[first] == new->pdata[first])
    first++;
  for (;
       first < MIN (old_count, new_count) && old->pdata[old_count - 1] == new->pdata[new_count - 1];
       old_count--)
    new_count--;

  g_list_store_splice (store, first, old_count - first,
                       new_count > first ? new->pdata + first : NULL, new_count - first);
}

/* Takes @campaign. It and @error may be NULL. */
static void
set_campaign (MwCampaignMonitor *self, MwCampaign *campaign, const GError *error)
{
  g_autoptr (MwCampaign) old = self->campaign;

  self->campaign = campaign;
  self->is_outdated = mw_campaign_history_is_busy (self->history);
  g_clear_error (&self->error);
  self->error = error != NULL ? g_error_copy (error) : NULL;

  for (guint i = 0; campaign != NULL && i < campaign->subfolders->len; i++)
    watch (self, campaign->subfolders->pdata[i]);
  update_list (self->levels, old != NULL ? old->levels : NULL,
               campaign != NULL ? campaign->levels : NULL);
  g_signal_emit_by_name (self, "changed");
}

static void
on_read (gpointer owner, gpointer data, const GError *error)
{
  MwCampaignMonitor *self = owner;
  Reading *reading = data;

  g_set_object (&self->real_folder, reading->real_folder);
  set_campaign (self, g_steal_pointer (&reading->campaign), error);
}

/* Drops a read that is under way, and starts another unless a change is being applied. */
static void
start_reading (MwCampaignMonitor *self)
{
  const GPtrArray *sessions = mw_workspace_get_sessions (self->workspace);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->reading, mw_job_drop);
  if (self->folder == NULL || mw_campaign_history_is_busy (self->history))
    return;

  Reading reading = { g_object_ref (self->folder), g_array_new (FALSE, FALSE, sizeof (MwSnapshot)),
                      self->campaign != NULL ? g_ptr_array_ref (self->campaign->levels) : NULL };

  g_array_set_clear_func (reading.unsaved, mw_snapshot_clear);
  for (guint i = 0; i < sessions->len; i++)
    if (mw_session_is_modified (sessions->pdata[i])
        && mw_session_has_level_file (sessions->pdata[i]))
      {
        MwSession *session = sessions->pdata[i];
        MwSnapshot snapshot =
            mw_snapshot_take (mw_session_get_map (session), mw_session_get_map_file (session));

        g_array_append_val (reading.unsaved, snapshot);
      }

  mw_job_start (self, &(MwJobSpec){ read_folder, on_read, reading_clear, &reading, sizeof reading,
                                    .slot = &self->reading });
}

/* A loop is opened or closed by the link of one level, but is a problem of all of them. */
static void
check_loops_again (MwCampaignMonitor *self)
{
  const GPtrArray *sessions = mw_workspace_get_sessions (self->workspace);

  for (guint i = 0; i < sessions->len; i++)
    {
      g_autofree char *next = mw_level_dup_next_map (mw_session_get_map (sessions->pdata[i]));

      if (next != NULL)
        mw_analysis_run_again (mw_session_get_analysis (sessions->pdata[i]));
    }
}

static void
on_session_busy_changed (MwCampaignMonitor *self, GParamSpec *pspec, MwSession *session)
{
  if (mw_session_has_level_file (session) && !mw_session_is_busy (session))
    check_loops_again (self);
}

static void
on_session_modified (MwCampaignMonitor *self, GParamSpec *pspec, MwSession *session)
{
  if (mw_session_has_level_file (session))
    read_soon (self);
}

static void
on_session_added (MwCampaignMonitor *self, MwSession *session)
{
  mw_follow (session, "notify::modified", on_session_modified, self);
  mw_follow (session, "notify::busy", on_session_busy_changed, self);
  if (mw_session_is_modified (session))
    on_session_modified (self, NULL, session);
}

static void
on_session_removed (MwCampaignMonitor *self, MwSession *session)
{
  g_signal_handlers_disconnect_by_data (session, self);
  read_soon (self);
}

static void
on_history_busy_changed (MwCampaignMonitor *self)
{
  self->is_outdated = TRUE;
  start_reading (self);
  g_signal_emit_by_name (self, "changed");
}

static void
mw_campaign_monitor_dispose (GObject *object)
{
  MwCampaignMonitor *self = MW_CAMPAIGN_MONITOR (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->campaign, mw_campaign_free);
  g_clear_pointer (&self->monitors, g_hash_table_unref);
  g_clear_object (&self->history);
  g_clear_error (&self->error);
  g_clear_object (&self->levels);
  g_clear_object (&self->folder);
  g_clear_object (&self->real_folder);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (mw_campaign_monitor_parent_class)->dispose (object);
}

static void
mw_campaign_monitor_class_init (MwCampaignMonitorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_campaign_monitor_dispose;
  mw_class_add_signal (klass, "changed", G_TYPE_NONE);
}

static void
mw_campaign_monitor_init (MwCampaignMonitor *self)
{
  self->levels = g_list_store_new (MW_TYPE_CAMPAIGN_LEVEL);
  self->monitors = g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref,
                                          g_object_unref);
}

MwCampaignMonitor *
mw_campaign_monitor_new (MwWorkspace *workspace)
{
  MwCampaignMonitor *self = g_object_new (MW_TYPE_CAMPAIGN_MONITOR, NULL);

  self->workspace = g_object_ref (workspace);
  self->history = mw_campaign_history_new (workspace);
  mw_follow (workspace, "added", on_session_added, self);
  mw_follow (workspace, "removed", on_session_removed, self);
  mw_follow (self->history, "notify::busy", on_history_busy_changed, self);
  mw_follow (self->history, "applied", check_loops_again, self);
  return self;
}

GListModel *
mw_campaign_monitor_get_levels (MwCampaignMonitor *self)
{
  return G_LIST_MODEL (self->levels);
}

void
mw_campaign_monitor_open (MwCampaignMonitor *self, GFile *folder)
{
  if (folder != NULL && self->folder != NULL && g_file_equal (folder, self->folder))
    return;

  g_set_object (&self->folder, folder);
  g_hash_table_remove_all (self->monitors);
  if (folder != NULL)
    watch (self, folder);
  set_campaign (self, NULL, NULL);
  start_reading (self);
}

GFile *
mw_campaign_monitor_get_folder (MwCampaignMonitor *self)
{
  return self->folder;
}

const MwCampaign *
mw_campaign_monitor_get (MwCampaignMonitor *self)
{
  return self->campaign;
}

const GError *
mw_campaign_monitor_get_error (MwCampaignMonitor *self)
{
  return self->error;
}

MwCampaignLevel *
mw_campaign_monitor_find (MwCampaignMonitor *self, MwSession *session)
{
  g_autofree char *path =
      self->campaign != NULL && session != NULL
          ? dup_path (self->folder, self->real_folder, mw_session_get_map_file (session))
          : NULL;

  return path != NULL ? mw_campaign_find (self->campaign, path) : NULL;
}

void
mw_campaign_monitor_open_level (MwCampaignMonitor *self, const char *path)
{
  g_autoptr (GFile) file = g_file_resolve_relative_path (self->folder, path);

  mw_workspace_open (self->workspace, file);
}

gboolean
mw_campaign_monitor_is_ready (MwCampaignMonitor *self)
{
  return self->campaign != NULL && !self->is_outdated;
}

MwCampaignHistory *
mw_campaign_monitor_get_history (MwCampaignMonitor *self)
{
  return self->history;
}

gboolean
mw_campaign_monitor_apply_change (MwCampaignMonitor *self, MwCampaignChange *change,
                                  const char *description)
{
  return mw_campaign_history_apply (self->history, change, description);
}
