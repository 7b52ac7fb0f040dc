#include "mw-threat-overlay.h"

#include "mw-object.h"

#define KEY "mw-threat-overlay"

typedef struct
{
  MwSession *session; /* the canvas's */
  GSettings *settings;
  MwThreats *of_all, *of_one;
  MwPoint enemy;
  MwJob *job;
} Overlay;

typedef struct
{
  MwMap *level;
  MwThreats *threats;
} Survey;

static void
overlay_free (gpointer data)
{
  Overlay *overlay = data;

  g_clear_pointer (&overlay->job, mw_job_drop);
  g_free (overlay->of_all);
  g_free (overlay->of_one);
  g_free (overlay);
}

static void
follow_pointer (MwCanvas *canvas)
{
  Overlay *overlay = g_object_get_data (G_OBJECT (canvas), KEY);
  MwVector hover;

  if (overlay->of_all == NULL)
    return;

  const MwMap *level = mw_session_get_map (overlay->session);
  gboolean is_on_enemy = mw_canvas_get_hover (canvas, &hover)
                         && mw_tile_is_enemy (mw_level_get (level, mw_vector_to_cell (hover)));

  if (is_on_enemy
          ? overlay->of_one != NULL && mw_point_equal (overlay->enemy, mw_vector_to_cell (hover))
          : overlay->of_one == NULL)
    return;

  g_free (overlay->of_one);
  overlay->enemy = mw_vector_to_cell (hover);
  overlay->of_one = is_on_enemy ? mw_threats_new (level, &overlay->enemy, NULL, NULL) : NULL;
  mw_canvas_set_threats (canvas, is_on_enemy ? overlay->of_one : overlay->of_all);
}

/* Takes @threats, which may be NULL. */
static void
show (MwCanvas *canvas, MwThreats *threats)
{
  Overlay *overlay = g_object_get_data (G_OBJECT (canvas), KEY);

  g_clear_pointer (&overlay->of_one, g_free);
  g_free (overlay->of_all);
  mw_canvas_set_threats (canvas, overlay->of_all = threats);
  follow_pointer (canvas);
}

static gboolean
survey (gpointer data, MwProgress *progress, GError **error)
{
  return (((Survey *) data)->threats =
              mw_threats_new (((Survey *) data)->level, NULL, progress, error))
         != NULL;
}

static void
on_surveyed (gpointer canvas, gpointer data, const GError *error)
{
  show (canvas, g_steal_pointer (&((Survey *) data)->threats));
}

static void
survey_clear (gpointer data)
{
  mw_map_free (((Survey *) data)->level);
  g_free (((Survey *) data)->threats);
}

static void
update (MwCanvas *canvas)
{
  Overlay *overlay = g_object_get_data (G_OBJECT (canvas), KEY);

  g_clear_pointer (&overlay->job, mw_job_drop);
  if (gtk_widget_get_mapped (GTK_WIDGET (canvas))
      && g_settings_get_boolean (overlay->settings, "show-balance"))
    mw_job_start (canvas,
                  &(MwJobSpec){ survey, on_surveyed, survey_clear,
                                &(Survey){ mw_map_copy (mw_session_get_map (overlay->session)) },
                                sizeof (Survey), .slot = &overlay->job });
  else
    show (canvas, NULL);
}

void
mw_threat_overlay_attach (MwCanvas *canvas, MwSession *session, GSettings *settings)
{
  g_object_set_data_full (G_OBJECT (canvas), KEY,
                          g_memdup2 (&(Overlay){ session, settings }, sizeof (Overlay)),
                          overlay_free);
  mw_follow (canvas, "map", update, canvas);
  mw_follow (canvas, "hover-changed", follow_pointer, canvas);
  mw_follow (settings, "changed::show-balance", update, canvas);
  mw_follow (mw_session_get_analysis (session), "notify::findings", update, canvas);
}
