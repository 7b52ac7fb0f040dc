#include "mw-analysis.h"

#include "mw-check-file.h"
#include "mw-maps-folder.h"
#include "mw-object.h"
#include "mw-play-problems.h"

#define MAX_LIVE_AREA (256 * 256)
#define DELAY_MILLISECONDS 100

struct _MwAnalysis
{
  GObject parent_instance;

  MwDocument *document;
  MwMapFile *map_file;
  MwAnalysisResult *result;
  MwAnalysisState state;

  gboolean has_unseen_changes; /* changes that no job has a snapshot of */
  MwJob *job;
  GFile *next_map; /* the file that a level links to, or NULL */
  GFileMonitor *next_map_monitor;
  guint timer;

  /* This request waits for a current result. */
  MwAnalysisResultFunc waiting_func; /* or NULL */
  gpointer waiting_data;
};

G_DEFINE_FINAL_TYPE (MwAnalysis, mw_analysis, G_TYPE_OBJECT)

typedef struct
{
  MwSnapshot snapshot;
  MwAnalysisResult *result;
} Run;

static void schedule (MwAnalysis *self);

static void
run_clear (gpointer data)
{
  Run *run = data;

  mw_snapshot_clear (&run->snapshot);
  g_clear_pointer (&run->result, mw_analysis_result_free);
}

static gboolean
analyze (gpointer data, MwProgress *progress, GError **error)
{
  Run *run = data;
  const MwMapFile *map_file = run->snapshot.map_file;
  const MwLevelLocation location = { map_file->target.source_file, map_file->file };

  run->result = mw_analysis_result_new_for_file (run->snapshot.map, &location, progress, error);
  if (run->result != NULL)
    {
      mw_check_start_and_shortcuts (run->snapshot.map, run->result, progress);
      /* Loops are often wanted, so the window shows their number among a maze's figures. */
      mw_problems_remove (run->result->problems, "loops");
    }

  return run->result != NULL && mw_progress_report (progress, 1, 1, error);
}

static void
set_state (MwAnalysis *self, MwAnalysisState state)
{
  if (self->state == state)
    return;

  self->state = state;
  g_object_notify (G_OBJECT (self), "state");
}

static void
on_next_map_changed (MwAnalysis *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_CREATED || event == G_FILE_MONITOR_EVENT_DELETED)
    mw_analysis_run_again (self);
}

static void
follow_next_map (MwAnalysis *self)
{
  g_autofree char *name = self->map_file->file != NULL
                              ? mw_level_dup_next_map (mw_document_get_map (self->document))
                              : NULL;
  g_autoptr (GFile) root = name != NULL ? mw_maps_folder_find (self->map_file->file) : NULL;
  g_autoptr (GFile) next = root != NULL ? mw_maps_folder_resolve (root, name) : NULL;

  if (next != NULL && self->next_map != NULL && g_file_equal (next, self->next_map))
    return;

  g_set_object (&self->next_map, next);
  g_clear_object (&self->next_map_monitor);
  if (next != NULL
      && (self->next_map_monitor = g_file_monitor_file (next, G_FILE_MONITOR_NONE, NULL, NULL))
             != NULL)
    mw_follow (self->next_map_monitor, "changed", on_next_map_changed, self);
}

static void
answer_request (MwAnalysis *self, const MwAnalysisResult *result)
{
  MwAnalysisResultFunc func = self->waiting_func;

  self->waiting_func = NULL;
  if (func != NULL)
    func (result, self->waiting_data);
}

static void
on_analyzed (gpointer owner, gpointer data, const GError *error)
{
  /* The answer to a request may drop the last reference. */
  g_autoptr (MwAnalysis) self = g_object_ref (owner);
  gboolean cancelled = mw_is_cancelled (error);
  G_GNUC_UNUSED g_autoptr (MwAnalysisResult) old = self->result;

  self->result = cancelled ? NULL : g_steal_pointer (&((Run *) data)->result);
  g_object_notify (G_OBJECT (self), "result");

  if (self->has_unseen_changes)
    schedule (self);
  else
    set_state (self, cancelled ? MW_ANALYSIS_CANCELLED : MW_ANALYSIS_CURRENT);

  if (cancelled || self->state == MW_ANALYSIS_CURRENT)
    answer_request (self, self->result);
}

static gboolean
start (gpointer data)
{
  MwAnalysis *self = data;
  Run run = { mw_snapshot_take (mw_document_get_map (self->document), self->map_file) };

  g_clear_handle_id (&self->timer, g_source_remove);
  self->has_unseen_changes = FALSE;
  follow_next_map (self);
  mw_job_start (
      self, &(MwJobSpec){ analyze, on_analyzed, run_clear, &run, sizeof run, .slot = &self->job });
  g_signal_emit_by_name (self, "started", self->job);
  return G_SOURCE_REMOVE;
}

/* A job on a small map is left to finish, so that a stream of changes still shows results. The
 * snapshot of a large map takes a moment, so the frame that shows the change goes first. */
static void
schedule (MwAnalysis *self)
{
  gboolean large = mw_map_area (mw_document_get_map (self->document)) > MAX_LIVE_AREA;
  gboolean in_stroke = mw_document_is_editing (self->document);

  if (!self->has_unseen_changes)
    return;

  if (large)
    {
      g_clear_pointer (&self->job, mw_job_drop);
      g_clear_handle_id (&self->timer, g_source_remove);
    }

  if (self->job != NULL || (large && in_stroke))
    return;

  if (!large && !in_stroke)
    start (self);
  else if (self->timer == 0)
    self->timer =
        g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, DELAY_MILLISECONDS, start, self, NULL);
}

void
mw_analysis_run_again (MwAnalysis *self)
{
  self->has_unseen_changes = TRUE;
  set_state (self, MW_ANALYSIS_OUTDATED);
  schedule (self);
}

static void
on_document_changed (MwAnalysis *self)
{
  mw_analysis_run_again (self);
  answer_request (self, NULL);
}

MwJob *
mw_analysis_use_result (MwAnalysis *self, MwAnalysisResultFunc func, gpointer data)
{
  answer_request (self, NULL);
  if (self->state == MW_ANALYSIS_CURRENT)
    {
      func (self->result, data);
      return NULL;
    }

  self->waiting_func = func;
  self->waiting_data = data;
  if (self->job == NULL || self->has_unseen_changes)
    {
      start (self);
      set_state (self, MW_ANALYSIS_OUTDATED);
    }

  return self->job;
}

static void
mw_analysis_finalize (GObject *object)
{
  MwAnalysis *self = MW_ANALYSIS (object);

  answer_request (self, NULL);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->result, mw_analysis_result_free);
  g_clear_object (&self->next_map);
  g_clear_object (&self->next_map_monitor);
  mw_map_file_unref (self->map_file);
  g_object_unref (self->document);

  G_OBJECT_CLASS (mw_analysis_parent_class)->finalize (object);
}

static void
mw_analysis_class_init (MwAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_analysis_finalize;

  mw_class_add_getter (klass, "result", G_TYPE_POINTER, G_CALLBACK (mw_analysis_get_result));
  mw_class_add_getter (klass, "state", G_TYPE_INT, G_CALLBACK (mw_analysis_get_state));
  mw_class_add_signal (klass, "started", MW_TYPE_JOB);
}

static void
mw_analysis_init (MwAnalysis *self)
{
}

MwAnalysis *
mw_analysis_new (MwDocument *document, MwMapFile *map_file)
{
  MwAnalysis *self = g_object_new (MW_TYPE_ANALYSIS, NULL);

  self->document = g_object_ref (document);
  self->map_file = mw_map_file_ref (map_file);
  mw_follow (document, "changed", on_document_changed, self);
  mw_follow (document, "history-changed", schedule, self);
  mw_analysis_run_again (self);
  return self;
}

/* Only a level can have problems with its name, its folder or the text of its file. */
void
mw_analysis_set_map_file (MwAnalysis *self, MwMapFile *map_file)
{
  gboolean affects_problems =
      mw_document_get_map (self->document)->kind == MW_KIND_LEVEL
      && (map_file->file != self->map_file->file
          || map_file->target.source_file != self->map_file->target.source_file);

  mw_map_file_set (&self->map_file, map_file);
  if (affects_problems)
    mw_analysis_run_again (self);
}

MwAnalysisState
mw_analysis_get_state (MwAnalysis *self)
{
  return self->state;
}

const MwAnalysisResult *
mw_analysis_get_result (MwAnalysis *self)
{
  return self->result;
}
