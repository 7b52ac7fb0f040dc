#include "mw-balance-panel.h"

#include "mw-balance-chart.h"
#include "mw-paint-balance.h"
#include "mw-replay-bar.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwBalancePanel
{
  GtkBox parent_instance;

  /* These come from the template. */
  GtkLabel *headline, *remark, *before;
  GtkWidget *details, *watch_buttons;
  GtkDropDown *players, *runs;
  GtkToggleButton *plan_button;
  AdwBin *chart, *replay_holder;

  MwSession *session;
  GSettings *settings;
  MwCanvas *canvas; /* a weak pointer */

  MwBalance *balance; /* of the level as it is, or NULL */
  char *last_headline;
  MwRun *run; /* the chosen one, or NULL */
  MwJob *job, *replay_job;
};

G_DEFINE_FINAL_TYPE (MwBalancePanel, mw_balance_panel, GTK_TYPE_BOX)

typedef struct
{
  MwMap *level;
  MwBalanceSpec spec;
  MwBalance *balance;
  guint index; /* of the run to play again */
  MwRun *run;
} Playing;

static void
playing_clear (gpointer data)
{
  Playing *playing = data;

  g_clear_pointer (&playing->level, mw_map_free);
  g_clear_pointer (&playing->balance, mw_balance_unref);
  g_clear_pointer (&playing->run, mw_run_unref);
}

static void
redraw (MwBalancePanel *self)
{
  if (self->canvas != NULL)
    mw_canvas_redraw_marks (self->canvas);
}

static MwReplayBar *
get_replay (MwBalancePanel *self)
{
  return MW_REPLAY_BAR (adw_bin_get_child (self->replay_holder));
}

/* The enemies of a replay have left their tiles, so those are painted without them. */
static void
draw (MwBalancePanel *self, const MwOverlay *overlay)
{
  if (self->balance == NULL)
    return;
  if (get_replay (self) == NULL)
    {
      mw_paint_balance (overlay->cr, overlay->view, self->balance);
      return;
    }

  const MwMap *level = mw_session_get_map (self->session);

  for (int i = 0; i < self->run->fight->n_enemies; i++)
    {
      MwPoint home = self->run->fight->enemies[i].home;

      mw_paint_tile (overlay->cr, level, overlay->view, overlay->style, home,
                     mw_tile_get_ground (mw_map_get (level, home)));
    }

  mw_paint_enemies (overlay->cr, overlay->view, self->run,
                    mw_replay_bar_get_frame (get_replay (self)));
  mw_paint_player (overlay->cr, overlay->view, mw_replay_bar_get_body (get_replay (self)));
}

static void
update_replay (MwBalancePanel *self)
{
  MwReplayBar *bar = self->run != NULL && gtk_toggle_button_get_active (self->plan_button)
                         ? mw_replay_bar_new (self->run, TRUE)
                         : NULL;

  if (bar != NULL)
    mw_follow (bar, "changed", redraw, self);
  adw_bin_set_child (self->replay_holder, GTK_WIDGET (bar));
  gtk_widget_set_sensitive (self->watch_buttons, self->run != NULL);
  redraw (self);
}

static gboolean
replay (gpointer data, MwProgress *progress, GError **error)
{
  Playing *playing = data;

  playing->run = mw_balance_replay (playing->balance, playing->index);
  return TRUE;
}

static void
on_replayed (gpointer owner, gpointer data, const GError *error)
{
  MwBalancePanel *self = owner;

  self->run = g_steal_pointer (&((Playing *) data)->run);
  update_replay (self);
}

static void
on_run_chosen (MwBalancePanel *self)
{
  guint index = gtk_drop_down_get_selected (self->runs);

  g_clear_pointer (&self->replay_job, mw_job_drop);
  g_clear_pointer (&self->run, mw_run_unref);
  update_replay (self);
  if (self->balance == NULL || index >= self->balance->runs->len)
    return;

  Playing playing = { .balance = mw_balance_ref (self->balance), .index = index };

  mw_job_start (self, &(MwJobSpec){ replay, on_replayed, playing_clear, &playing, sizeof playing,
                                    .slot = &self->replay_job });
}

static char *
describe_run (const MwRunSummary *run, guint number)
{
  return g_strdup_printf (run->end == MW_RUN_FINISHED ? _ ("Run %u: finishes in %.0f s")
                          : run->end == MW_RUN_DIED   ? _ ("Run %u: dies after %.0f s")
                                                      : _ ("Run %u: is stuck after %.0f s"),
                          number, (double) run->frames / MW_FRAME_RATE);
}

static void
list_runs (MwBalancePanel *self)
{
  g_autoptr (GtkStringList) list = gtk_string_list_new (NULL);

  for (guint i = 0; i < self->balance->runs->len; i++)
    gtk_string_list_take (
        list, describe_run (&g_array_index (self->balance->runs, MwRunSummary, i), i + 1));

  gtk_drop_down_set_model (self->runs, G_LIST_MODEL (list));
  on_run_chosen (self);
}

static gboolean
play (gpointer data, MwProgress *progress, GError **error)
{
  Playing *playing = data;

  playing->balance = mw_balance_new (playing->level, &playing->spec, progress, error);
  return playing->balance != NULL;
}

static void
on_played (gpointer owner, gpointer data, const GError *error)
{
  MwBalancePanel *self = owner;
  const MwBalance *balance = self->balance = g_steal_pointer (&((Playing *) data)->balance);

  if (balance == NULL)
    return;

  g_autofree char *previous = g_steal_pointer (&self->last_headline);

  self->last_headline = mw_balance_describe (balance);
  gtk_label_set_text (self->headline, self->last_headline);
  gtk_widget_set_visible (GTK_WIDGET (self->before), previous != NULL);
  if (previous != NULL)
    mw_label_printf (self->before, _ ("Before the edit: %s"), previous);

  if (balance->rating == MW_RATING_NONE)
    mw_label_printf (self->remark, "%d, %d: %s", balance->obstacle.x, balance->obstacle.y,
                     _ (balance->failure));
  else
    mw_label_printf (self->remark, _ ("An estimate from %d simulated runs, with %.1f damage each"),
                     balance->spec.runs, balance->damage);

  adw_bin_set_child (self->chart, mw_balance_chart_new (balance));
  gtk_widget_set_visible (self->details, balance->runs->len > 0);
  gtk_widget_set_sensitive (self->details, TRUE);
  list_runs (self);
  g_signal_emit_by_name (self, "changed");
}

/* The old numbers stay in sight, greyed out, so that the panel does not jump. */
static void
discard (MwBalancePanel *self)
{
  g_clear_pointer (&self->job, mw_job_drop);
  if (self->balance == NULL)
    return;

  g_clear_pointer (&self->balance, mw_balance_unref);
  gtk_toggle_button_set_active (self->plan_button, FALSE);
  gtk_widget_set_sensitive (self->details, FALSE);
  gtk_label_set_text (self->headline, _ ("Playing…"));
  on_run_chosen (self);
  g_signal_emit_by_name (self, "changed");
}

static void
update (MwBalancePanel *self)
{
  if (!g_settings_get_boolean (self->settings, "show-balance"))
    {
      g_clear_pointer (&self->last_headline, g_free);
      discard (self);
    }
  else if (self->balance == NULL && self->job == NULL && self->canvas != NULL
           && gtk_widget_get_mapped (GTK_WIDGET (self->canvas))
           && !mw_document_is_editing (mw_session_get_document (self->session)))
    {
      Playing playing = { mw_map_copy (mw_session_get_map (self->session)),
                          { gtk_drop_down_get_selected (self->players), MW_DEFAULT_RUNS,
                            MW_DEFAULT_BALANCE_SEED } };

      mw_job_start (self, &(MwJobSpec){ play, on_played, playing_clear, &playing, sizeof playing,
                                        .slot = &self->job });
    }
}

static void
on_player_chosen (MwBalancePanel *self)
{
  g_clear_pointer (&self->last_headline, g_free);
  discard (self);
  update (self);
}

const MwBalance *
mw_balance_panel_get_balance (MwBalancePanel *self)
{
  return self->balance;
}

MwRun *
mw_balance_panel_get_run (MwBalancePanel *self)
{
  return self->run;
}

static void
mw_balance_panel_finalize (GObject *object)
{
  MwBalancePanel *self = MW_BALANCE_PANEL (object);

  g_clear_weak_pointer (&self->canvas);
  g_clear_pointer (&self->balance, mw_balance_unref);
  g_clear_pointer (&self->run, mw_run_unref);
  g_free (self->last_headline);
  g_object_unref (self->session);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (mw_balance_panel_parent_class)->finalize (object);
}

static void
mw_balance_panel_class_init (MwBalancePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_balance_panel_finalize;
  mw_class_add_signal (klass, "changed", G_TYPE_NONE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MW_RESOURCE ("panels/mw-balance-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwBalancePanel, headline);
  gtk_widget_class_bind_template_child (widget_class, MwBalancePanel, remark);
  gtk_widget_class_bind_template_child (widget_class, MwBalancePanel, before);
  gtk_widget_class_bind_template_child (widget_class, MwBalancePanel, details);
  gtk_widget_class_bind_template_child (widget_class, MwBalancePanel, watch_buttons);
  gtk_widget_class_bind_template_child (widget_class, MwBalancePanel, players);
  gtk_widget_class_bind_template_child (widget_class, MwBalancePanel, runs);
  gtk_widget_class_bind_template_child (widget_class, MwBalancePanel, plan_button);
  gtk_widget_class_bind_template_child (widget_class, MwBalancePanel, chart);
  gtk_widget_class_bind_template_child (widget_class, MwBalancePanel, replay_holder);
}

static void
mw_balance_panel_init (MwBalancePanel *self)
{
  g_autoptr (GtkStringList) players = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (MwPlayerType type = 0; type < MW_N_PLAYERS; type++)
    gtk_string_list_append (players, _ (mw_traits[type].label));
  gtk_drop_down_set_model (self->players, G_LIST_MODEL (players));
  gtk_drop_down_set_selected (self->players, MW_AVERAGE);
}

MwBalancePanel *
mw_balance_panel_new (MwSession *session, GSettings *settings, MwCanvas *canvas)
{
  MwBalancePanel *self = g_object_new (MW_TYPE_BALANCE_PANEL, NULL);

  self->session = g_object_ref (session);
  self->settings = g_object_ref (settings);
  g_set_weak_pointer (&self->canvas, canvas);

  g_settings_bind (settings, "show-balance", self, "visible", G_SETTINGS_BIND_GET);
  mw_follow (settings, "changed::show-balance", update, self);
  mw_follow (canvas, "map", update, self);
  mw_follow (canvas, "draw-overlay", draw, self);
  mw_follow (mw_session_get_document (session), "changed", discard, self);
  mw_follow (mw_session_get_analysis (session), "notify::result", update, self);
  mw_follow (mw_session_get_toolbox (session), "notify::stroke", update, self);
  mw_follow (self->players, "notify::selected", on_player_chosen, self);
  mw_follow (self->runs, "notify::selected", on_run_chosen, self);
  mw_follow (self->plan_button, "toggled", update_replay, self);
  return self;
}
