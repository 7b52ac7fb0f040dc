#include "mw-threat-overlay.h"

#include "mw-object.h"

G_DECLARE_FINAL_TYPE (MwThreatOverlay, mw_threat_overlay, MW, THREAT_OVERLAY, GObject)

struct _MwThreatOverlay
{
  GObject parent_instance;

  /* These are borrowed. */
  MwCanvas *canvas;
  MwSession *session;
  GSettings *settings;

  MwThreats *of_all;
  MwThreats *of_hovered; /* NULL unless the pointer is on an enemy */
  MwPoint hovered;
  MwJob *job;
};

G_DEFINE_FINAL_TYPE (MwThreatOverlay, mw_threat_overlay, G_TYPE_OBJECT)

typedef struct
{
  MwMap *level;
  MwThreats *threats;
} ThreatJob;

static void
on_hover_changed (MwThreatOverlay *self)
{
  if (self->of_all == NULL)
    return;

  const MwMap *level = mw_session_get_map (self->session);
  MwVector position;
  gboolean is_hovering = mw_canvas_get_hover (self->canvas, &position);
  MwPoint cell = mw_vector_to_cell (position);
  gboolean is_on_enemy = is_hovering && mw_tile_is_enemy (mw_level_get (level, cell));

  if (is_on_enemy ? self->of_hovered != NULL && mw_point_equal (self->hovered, cell)
                  : self->of_hovered == NULL)
    return;

  g_free (self->of_hovered);
  self->hovered = cell;
  self->of_hovered = is_on_enemy ? mw_threats_new (level, &cell, NULL, NULL) : NULL;
  mw_canvas_set_threats (self->canvas, is_on_enemy ? self->of_hovered : self->of_all);
}

/* Takes @threats, which may be NULL. */
static void
set_threats (MwThreatOverlay *self, MwThreats *threats)
{
  g_clear_pointer (&self->of_hovered, g_free);
  g_free (self->of_all);
  self->of_all = threats;
  mw_canvas_set_threats (self->canvas, threats);
  on_hover_changed (self);
}

static gboolean
find_threats (gpointer data, MwProgress *progress, GError **error)
{
  ThreatJob *job = data;

  job->threats = mw_threats_new (job->level, NULL, progress, error);
  return job->threats != NULL;
}

static void
on_threats_found (gpointer self, gpointer data, const GError *error)
{
  set_threats (self, g_steal_pointer (&((ThreatJob *) data)->threats));
}

static void
threat_job_clear (gpointer data)
{
  mw_map_free (((ThreatJob *) data)->level);
  g_free (((ThreatJob *) data)->threats);
}

static void
update (MwThreatOverlay *self)
{
  g_clear_pointer (&self->job, mw_job_drop);
  if (gtk_widget_get_mapped (GTK_WIDGET (self->canvas))
      && g_settings_get_boolean (self->settings, "show-balance"))
    mw_job_start (self,
                  &(MwJobSpec){ find_threats, on_threats_found, threat_job_clear,
                                &(ThreatJob){ mw_map_copy (mw_session_get_map (self->session)) },
                                sizeof (ThreatJob), .slot = &self->job });
  else
    set_threats (self, NULL);
}

static void
mw_threat_overlay_finalize (GObject *object)
{
  g_free (MW_THREAT_OVERLAY (object)->of_all);
  g_free (MW_THREAT_OVERLAY (object)->of_hovered);

  G_OBJECT_CLASS (mw_threat_overlay_parent_class)->finalize (object);
}

static void
mw_threat_overlay_class_init (MwThreatOverlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_threat_overlay_finalize;
}

static void
mw_threat_overlay_init (MwThreatOverlay *self)
{
}

void
mw_threat_overlay_attach (MwCanvas *canvas, MwSession *session, GSettings *settings)
{
  MwThreatOverlay *self = g_object_new (mw_threat_overlay_get_type (), NULL);

  self->canvas = canvas;
  self->session = session;
  self->settings = settings;
  mw_follow (canvas, "map", update, self);
  mw_follow (canvas, "hover-changed", on_hover_changed, self);
  mw_follow (settings, "changed::show-balance", update, self);
  mw_follow (mw_session_get_analysis (session), "notify::result", update, self);
  g_signal_connect_swapped (canvas, "destroy", G_CALLBACK (g_object_unref), self);
}
