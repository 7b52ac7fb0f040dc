#include "mw-play-panel.h"

#include "mw-paint-balance.h"
#include "mw-panels.h"
#include "mw-playtest.h"
#include "mw-route-legend.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwPlayPanel
{
  GtkBox parent_instance;

  /* These come from the template. */
  GtkWidget *result;
  GtkLabel *outcome, *remark;

  MwSession *session;
  GSettings *settings;
  MwCanvas *canvas;
  MwBalancePanel *balance;
  GtkWidget *legend;
  guint legend_symbols;
  MwJob *job;
  MwRun *run;
};

G_DEFINE_FINAL_TYPE (MwPlayPanel, mw_play_panel, GTK_TYPE_BOX)

typedef struct
{
  MwMap *level;
  MwRun *run;
} PlaytestJob;

/* A shortcut is drawn with the route and with the balance. */
static const MwShortcut *
get_shown_shortcut (MwPlayPanel *self)
{
  const MwAnalysisResult *result =
      self->session != NULL ? mw_analysis_get_result (mw_session_get_analysis (self->session))
                            : NULL;

  return result != NULL
                 && (g_settings_get_boolean (self->settings, "show-route")
                     || g_settings_get_boolean (self->settings, "show-balance"))
             ? result->shortcut
             : NULL;
}

static void
update_legend (MwPlayPanel *self)
{
  if (self->session == NULL)
    return;

  const MwAnalysisResult *analysis_result =
      mw_analysis_get_result (mw_session_get_analysis (self->session));
  guint symbols = analysis_result != NULL && g_settings_get_boolean (self->settings, "show-route")
                      ? mw_route_list_symbols (analysis_result->route)
                      : 0;

  if (mw_balance_panel_get_balance (self->balance) != NULL)
    symbols |= mw_balance_list_symbols (mw_balance_panel_get_balance (self->balance));
  if (get_shown_shortcut (self) != NULL)
    symbols |= 1U << MW_SYMBOL_SHORTCUT;
  if (self->run != NULL)
    symbols |= 1U << MW_SYMBOL_RUN | (mw_run_get_last (self->run)->shots > 0) << MW_SYMBOL_SHOT;

  if ((symbols | self->legend_symbols) >> MW_SYMBOL_SHORTCUT & 1)
    mw_canvas_redraw_marks (self->canvas);
  if (symbols != self->legend_symbols)
    mw_route_legend_set_symbols (self->legend, symbols);
  self->legend_symbols = symbols;
}

/* Takes @run, which may be NULL. */
static void
set_run (MwPlayPanel *self, MwRun *run)
{
  g_clear_pointer (&self->run, mw_run_unref);
  self->run = run;
  gtk_widget_set_visible (self->result, run != NULL);
  mw_canvas_redraw_marks (self->canvas);
  update_legend (self);
}

static void
discard_playtest (MwPlayPanel *self)
{
  g_clear_pointer (&self->job, mw_job_drop);
  if (self->run != NULL)
    set_run (self, NULL);
}

static void
draw_paths (MwPlayPanel *self, const MwOverlay *overlay)
{
  if (get_shown_shortcut (self) != NULL)
    mw_paint_shortcut (overlay->cr, overlay->view, get_shown_shortcut (self));
  if (self->run != NULL)
    mw_paint_run (overlay->cr, overlay->view, self->run);
}

static gboolean
run_playtest (gpointer data, MwProgress *progress, GError **error)
{
  PlaytestJob *job = data;

  job->run = mw_playtest (job->level, progress, error);
  return job->run != NULL;
}

static void
on_playtest_done (gpointer owner, gpointer data, const GError *error)
{
  MwPlayPanel *self = owner;
  MwRun *run = g_steal_pointer (&((PlaytestJob *) data)->run);

  if (run == NULL)
    return;

  g_autofree char *outcome = mw_run_describe (run);

  gtk_label_set_text (self->outcome, run->failure != NULL ? _ (run->failure) : outcome);
  gtk_label_set_text (self->remark, run->failure != NULL
                                        ? _ ("Its path on the map ends at that place.")
                                        : _ ("Enemies are left out."));
  mw_widget_set_css_class (self->outcome, "error", run->failure != NULL);
  set_run (self, run);
}

static void
playtest_job_clear (gpointer data)
{
  mw_map_free (((PlaytestJob *) data)->level);
  g_clear_pointer (&((PlaytestJob *) data)->run, mw_run_unref);
}

void
mw_play_panel_test (MwPlayPanel *self)
{
  PlaytestJob test = { mw_map_copy (mw_session_get_map (self->session)) };

  discard_playtest (self);
  mw_job_start (self, &(MwJobSpec){ run_playtest, on_playtest_done, playtest_job_clear, &test,
                                    sizeof test, .slot = &self->job, .label = _ ("Playtesting") });
}

GtkWidget *
mw_play_panel_get_legend (MwPlayPanel *self)
{
  return self->legend;
}

MwBalancePanel *
mw_play_panel_get_balance_panel (MwPlayPanel *self)
{
  return self->balance;
}

MwRun *
mw_play_panel_get_run (MwPlayPanel *self)
{
  return self->run;
}

static void
mw_play_panel_dispose (GObject *object)
{
  MwPlayPanel *self = MW_PLAY_PANEL (object);

  g_clear_pointer (&self->run, mw_run_unref);
  g_clear_object (&self->session);
  g_clear_object (&self->legend);
  G_OBJECT_CLASS (mw_play_panel_parent_class)->dispose (object);
}

static void
mw_play_panel_class_init (MwPlayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_play_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MW_RESOURCE ("panels/mw-play-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwPlayPanel, result);
  gtk_widget_class_bind_template_child (widget_class, MwPlayPanel, outcome);
  gtk_widget_class_bind_template_child (widget_class, MwPlayPanel, remark);
  gtk_widget_class_bind_template_callback (widget_class, discard_playtest);
}

static void
mw_play_panel_init (MwPlayPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_play_panel_new (MwSession *session, GSettings *settings, MwCanvas *canvas)
{
  MwPlayPanel *self = g_object_new (MW_TYPE_PLAY_PANEL, NULL);

  self->session = g_object_ref (session);
  self->settings = settings;
  self->canvas = canvas;
  self->legend = g_object_ref_sink (mw_route_legend_new ());
  self->balance = mw_balance_panel_new (session, settings, canvas);

  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->balance));
  mw_follow (self->balance, "changed", update_legend, self);
  mw_follow (canvas, "draw-overlay", draw_paths, self);
  mw_follow (settings, "changed", update_legend, self);
  mw_follow (mw_session_get_analysis (session), "notify::result", update_legend, self);
  mw_follow (mw_session_get_document (session), "changed", discard_playtest, self);
  update_legend (self);
  return GTK_WIDGET (self);
}
