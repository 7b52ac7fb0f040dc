#include "mw-analysis.h"

#include "mw-check-file.h"
#include "mw-job.h"

/* Larger maps are analysed after a stroke, not during it. */
#define MAX_LIVE_AREA (256 * 256)
#define LARGE_DELAY_MILLISECONDS 100

struct _MwAnalysis
{
  GObject parent_instance;

  MwMapFile *map_file;
  MwFindings *findings;
  MwJob *job;
  guint starter;
  gboolean current;
};

G_DEFINE_FINAL_TYPE (MwAnalysis, mw_analysis, G_TYPE_OBJECT)

static guint changed_signal, started_signal;

typedef struct
{
  MwMap *map;
  MwLevelLocation where;
  MwFindings *findings;
} Survey;

static void
survey_free (gpointer data)
{
  Survey *survey = data;

  mw_map_free (survey->map);
  g_clear_pointer (&survey->where.original, mw_original_unref);
  g_clear_object (&survey->where.file);
  g_clear_pointer (&survey->findings, mw_findings_free);
  g_free (survey);
}

static gboolean
examine (gpointer data, MwProgress *progress, GError **error)
{
  Survey *survey = data;

  survey->findings = mw_findings_new_for_file (survey->map, &survey->where, progress, error);
  return survey->findings != NULL;
}

static void
on_examined (gpointer owner, gpointer data, const GError *error)
{
  MwAnalysis *self = owner;

  if (error != NULL)
    return;

  g_clear_pointer (&self->findings, mw_findings_free);
  self->findings = g_steal_pointer (&((Survey *) data)->findings);
  self->current = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
start (gpointer data)
{
  static const MwJobKind survey_job = { examine, on_examined, survey_free };
  MwAnalysis *self = data;
  const MwMap *map = mw_document_get_map (mw_map_file_get_document (self->map_file));
  Survey *survey = g_new0 (Survey, 1);
  MwOriginal *original = mw_map_file_get_target (self->map_file).original;

  survey->map = mw_map_copy (map);
  survey->where.original = original != NULL ? mw_original_ref (original) : NULL;
  g_set_object (&survey->where.file, mw_map_file_get_file (self->map_file));
  self->job = mw_job_start (&survey_job, self, survey);
  self->starter = 0;
  g_signal_emit (self, started_signal, 0, self->job);
  return G_SOURCE_REMOVE;
}

/* The snapshot of a large map takes a moment, so the frame that shows the change goes first. */
static void
refresh (MwAnalysis *self)
{
  MwDocument *document = mw_map_file_get_document (self->map_file);
  gboolean large = mw_map_area (mw_document_get_map (document)) > MAX_LIVE_AREA;

  self->current = FALSE;
  g_clear_pointer (&self->job, mw_job_drop);
  g_clear_handle_id (&self->starter, g_source_remove);

  if (!large)
    start (self);
  else if (!mw_document_is_editing (document))
    self->starter =
        g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, LARGE_DELAY_MILLISECONDS, start, self, NULL);
}

static void
on_history_changed (MwAnalysis *self)
{
  if (self->job == NULL)
    refresh (self);
}

static void
mw_analysis_finalize (GObject *object)
{
  MwAnalysis *self = MW_ANALYSIS (object);

  g_clear_pointer (&self->job, mw_job_drop);
  g_clear_handle_id (&self->starter, g_source_remove);
  g_clear_pointer (&self->findings, mw_findings_free);
  g_object_unref (self->map_file);

  G_OBJECT_CLASS (mw_analysis_parent_class)->finalize (object);
}

static void
mw_analysis_class_init (MwAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_analysis_finalize;

  changed_signal = g_signal_new ("changed", MW_TYPE_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  started_signal = g_signal_new ("started", MW_TYPE_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, MW_TYPE_JOB);
}

static void
mw_analysis_init (MwAnalysis *self)
{
}

MwAnalysis *
mw_analysis_new (MwMapFile *map_file)
{
  MwAnalysis *self = g_object_new (MW_TYPE_ANALYSIS, NULL);

  self->map_file = g_object_ref (map_file);
  g_signal_connect_object (mw_map_file_get_document (map_file), "changed", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mw_map_file_get_document (map_file), "history-changed",
                           G_CALLBACK (on_history_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (map_file, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return self;
}

const MwFindings *
mw_analysis_get_findings (MwAnalysis *self)
{
  return self->findings;
}

gboolean
mw_analysis_is_current (MwAnalysis *self)
{
  return self->current;
}
