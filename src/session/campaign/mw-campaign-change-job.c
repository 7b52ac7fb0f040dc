#include "mw-campaign-change-job.h"

#include "mw-level-link.h"
#include "mw-maps-folder.h"

typedef struct
{
  MwCampaignChange *change;
  GPtrArray *returning_tabs;

  /* These are all open levels with a file. Only the thread finds out which are in the campaign. */
  GPtrArray *sessions;
  GArray *open_levels; /* an MwOpenLevel for each session */
  MwCampaignChangeResult result;
} Work;

static void
free_work (gpointer data)
{
  Work *work = data;

  g_ptr_array_unref (work->sessions);
  g_array_unref (work->open_levels);
  g_clear_pointer (&work->result.inverse, mw_campaign_change_free);
  g_clear_pointer (&work->result.removed_tabs, g_ptr_array_unref);
  g_ptr_array_unref (work->result.levels);
  g_free (work);
}

static gboolean
change_files (gpointer data, MwProgress *progress, GError **error)
{
  Work *work = data;

  work->result.inverse = mw_campaign_change_apply (work->change, work->open_levels, error);
  for (guint i = 0; i < work->open_levels->len; i++)
    {
      MwOpenLevel *level = &g_array_index (work->open_levels, MwOpenLevel, i);

      level->real_file = level->new_file != NULL ? mw_map_file_resolve (level->new_file) : NULL;
    }

  return work->result.inverse != NULL;
}

static void
change_tab (MwWorkspace *workspace, Work *work, guint index)
{
  MwSession *session = work->sessions->pdata[index];
  const MwOpenLevel *level = &g_array_index (work->open_levels, MwOpenLevel, index);

  if (level->path == NULL || mw_session_is_closed (session))
    return;

  g_ptr_array_add (work->result.levels, g_object_ref (session));
  if (level->new_file != NULL)
    {
      mw_session_follow_campaign_change (session, work->change, work->result.inverse, level);
      return;
    }

  g_autoptr (GFile) file =
      mw_maps_folder_resolve (mw_campaign_change_get_folder (work->change), level->path);

  g_ptr_array_add (work->result.removed_tabs, mw_removed_tab_new (workspace, session, file));
}

static void
change_tabs (MwWorkspace *workspace, Work *work)
{
  g_autoptr (GPtrArray) new_files = mw_campaign_change_list_new_files (work->change);

  for (guint i = 0; i < work->sessions->len; i++)
    change_tab (workspace, work, i);

  for (guint i = 0; i < work->returning_tabs->len; i++)
    mw_removed_tab_bring_back (work->returning_tabs->pdata[i], workspace, new_files);
}

static void
on_files_changed (gpointer workspace, gpointer data, const GError *error)
{
  Work *work = data;

  if (error == NULL)
    change_tabs (workspace, work);
  for (guint i = 0; i < work->sessions->len; i++)
    mw_session_release_file (work->sessions->pdata[i]);
}

static void
hold_level (Work *work, MwSession *session)
{
  MwSourceFile *style = mw_session_get_map_file (session)->target.source_file;
  MwOpenLevel level = { g_object_ref (mw_session_get_file (session)),
                        style != NULL ? mw_source_file_ref (style) : NULL };

  mw_link_check_can_be_added (mw_session_get_map (session), &level.link_refusal);
  g_array_append_val (work->open_levels, level);
  g_ptr_array_add (work->sessions, g_object_ref (session));
  mw_session_hold_file (session);
}

static void start_when_saved (GTask *task);

static void
on_busy_changed (MwSession *session, GParamSpec *pspec, gpointer data)
{
  g_autoptr (GTask) task = data;

  g_signal_handlers_disconnect_by_data (session, task);
  start_when_saved (task);
}

static void
start_when_saved (GTask *task)
{
  const GPtrArray *sessions = mw_workspace_get_sessions (g_task_get_source_object (task));

  for (guint i = 0; i < sessions->len; i++)
    if (mw_session_get_map (sessions->pdata[i])->kind == MW_KIND_LEVEL
        && mw_session_is_saving (sessions->pdata[i]))
      {
        g_signal_connect (sessions->pdata[i], "notify::busy", G_CALLBACK (on_busy_changed),
                          g_object_ref (task));
        return;
      }

  for (guint i = 0; i < sessions->len; i++)
    if (mw_session_has_level_file (sessions->pdata[i]))
      hold_level (g_task_get_task_data (task), sessions->pdata[i]);

  mw_job_start (g_task_get_source_object (task),
                &(MwJobSpec){ change_files, on_files_changed, .data = g_task_get_task_data (task),
                              .writes_files = TRUE, .task = g_object_ref (task) });
}

void
mw_campaign_change_job_run_async (MwWorkspace *workspace, MwCampaignChange *change,
                                  GPtrArray *returning_tabs, GAsyncReadyCallback callback,
                                  gpointer data)
{
  g_autoptr (GTask) task = g_task_new (workspace, NULL, callback, data);
  const Work work = {
    .change = change,
    .returning_tabs = returning_tabs,
    .sessions = g_ptr_array_new_with_free_func (g_object_unref),
    .open_levels = g_array_new (FALSE, FALSE, sizeof (MwOpenLevel)),
    .result.removed_tabs = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_removed_tab_free),
    .result.levels = g_ptr_array_new_with_free_func (g_object_unref),
    .result.start_time = mw_history_clock_tick (),
  };

  g_array_set_clear_func (work.open_levels, (GDestroyNotify) mw_open_level_clear);
  g_task_set_task_data (task, g_memdup2 (&work, sizeof work), free_work);
  start_when_saved (task);
}

MwCampaignChangeResult *
mw_campaign_change_job_finish (GAsyncResult *result, GError **error)
{
  Work *work = g_task_get_task_data (G_TASK (result));

  return mw_job_finish (result, error) ? &work->result : NULL;
}
