/* Lists a map's problems. Choosing one shows its place, and its button fixes it. */

#include "mw-edits.h"
#include "mw-notify.h"
#include "mw-panels.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define ROWS_PER_FRAME 6

G_DECLARE_FINAL_TYPE (MwProblemsPanel, mw_problems_panel, MW, PROBLEMS_PANEL, AdwBin)

struct _MwProblemsPanel
{
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkWidget *check_button, *start_hint;
  GtkListBox *list;

  MwSession *session;
  GSettings *settings;
  guint n_rows, tick_id;
  char *listed; /* a summary of the rows; they are rebuilt only when it changes */
};

G_DEFINE_FINAL_TYPE (MwProblemsPanel, mw_problems_panel, ADW_TYPE_BIN)

typedef enum
{
  SHOW,
  FIX,
  FLIP
} Wish;

/* This records a click on a row. The row may describe an earlier state of the map, so its problem
 * is looked up again in the current analysis result. */
typedef struct
{
  MwSession *session; /* weak */
  const MwProblemKind *kind;
  MwPoint cell;
  char *subject;
  Wish wish;
} Request;

static const MwProblem *
find_problem (const MwProblems *problems, const Request *request)
{
  for (guint i = 0; i < problems->len; i++)
    {
      const MwProblem *problem = problems->pdata[i];

      if (problem->kind == request->kind && mw_point_equal (problem->cell, request->cell)
          && g_strcmp0 (problem->subject, request->subject) == 0)
        return problem;
    }

  return NULL;
}

static void
handle_request (const MwAnalysisResult *analysis_result, gpointer data)
{
  g_autofree Request *request = data;
  MwSession *session = request->session;
  const MwProblem *problem =
      analysis_result != NULL ? find_problem (analysis_result->problems, request) : NULL;

  g_clear_weak_pointer (&request->session);
  g_free (request->subject);
  if (analysis_result == NULL || session == NULL)
    return;

  if (problem == NULL)
    mw_notify_user (_ ("The map has changed, and no longer has that problem"));
  else if (request->wish == FLIP)
    mw_session_edit (
        session, mw_edit_new_transform_map (mw_session_get_toolbox (session), MW_FLIP_HORIZONTAL));
  else if (request->wish == FIX)
    mw_session_edit (session, mw_edit_new_fix (mw_session_get_map (session), problem));
  else if (mw_problem_has_place (problem))
    mw_session_reveal_cell (session, problem->cell);
}

static void
request_action (MwProblemsPanel *self, GtkWidget *in_row, Wish wish)
{
  const MwAnalysisResult *shown = mw_analysis_get_result (mw_session_get_analysis (self->session));
  int index = gtk_list_box_row_get_index (
      GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (in_row, GTK_TYPE_LIST_BOX_ROW)));
  const MwProblem *problem = shown->problems->pdata[index];
  Request *request = g_new (Request, 1);

  /* The route's overlay shades what is out of reach, which shows where the way ends. */
  if (wish == SHOW && shown->route != NULL && g_str_equal (problem->kind->code, "no-route"))
    g_settings_set_boolean (self->settings, "show-route", TRUE);

  *request = (Request){ .kind = problem->kind,
                        .cell = problem->cell,
                        .subject = g_strdup (problem->subject),
                        .wish = wish };
  g_set_weak_pointer (&request->session, self->session);
  mw_session_use_analysis_result (self->session, handle_request, request);
}

static void
on_row_activated (MwProblemsPanel *self, GtkWidget *row)
{
  request_action (self, row, SHOW);
}

static void
on_fix_clicked (MwProblemsPanel *self, GtkWidget *button)
{
  request_action (self, button, FIX);
}

static void
on_flip_clicked (MwProblemsPanel *self, GtkWidget *button)
{
  request_action (self, button, FLIP);
}

static GtkWidget *
new_fix_button (MwProblemsPanel *self, const char *label, GCallback on_clicked)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "halign", GTK_ALIGN_START,
                                    "focus-on-click", FALSE, NULL);

  gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), TRUE);
  g_signal_connect_swapped (button, "clicked", on_clicked, self);
  return button;
}

static GtkWidget *
new_row (MwProblemsPanel *self, const MwProblem *problem, gboolean offers_fix)
{
  gboolean is_error = problem->kind->severity == MW_SEVERITY_ERROR;
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 3, NULL);
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "icon-name",
                                  is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic",
                                  "valign", GTK_ALIGN_START, NULL);
  GtkLabel *label = mw_wrapping_label_new (problem->message, NULL, 20);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, "activatable",
                                 mw_problem_has_place (problem), NULL);

  gtk_widget_set_hexpand (GTK_WIDGET (label), TRUE);
  gtk_widget_add_css_class (icon, is_error ? "error" : "warning");
  mw_widget_set_name_and_tooltip (icon, is_error ? _ ("Error") : _ ("Warning"));
  mw_widget_set_accessible_name (row, problem->message);
  gtk_grid_attach (grid, icon, 0, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (label), 1, 0, 1, 1);

  if (problem->flipping_fixes)
    gtk_grid_attach (grid,
                     new_fix_button (self, _ ("Flip the Level"), G_CALLBACK (on_flip_clicked)), 1,
                     1, 1, 1);
  if (offers_fix)
    gtk_grid_attach (
        grid, new_fix_button (self, _ (problem->kind->fix_label), G_CALLBACK (on_fix_clicked)), 1,
        2, 1, 1);

  return row;
}

/* Consecutive problems that the same fix repairs share one button. */
static gboolean
needs_fix_button (const MwProblems *problems, guint index)
{
  const MwProblem *problem = problems->pdata[index],
                  *before = index > 0 ? problems->pdata[index - 1] : NULL;

  return problem->kind->fix_label != NULL
         && (before == NULL || mw_problem_has_place (problem)
             || g_strcmp0 (before->kind->fix_label, problem->kind->fix_label) != 0);
}

/* The rows are added a few at a time, because laying out all their text would freeze the window. */
static gboolean
add_rows (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  MwProblemsPanel *self = MW_PROBLEMS_PANEL (widget);
  const MwProblems *problems =
      mw_analysis_get_result (mw_session_get_analysis (self->session))->problems;

  for (guint end = MIN (self->n_rows + ROWS_PER_FRAME, problems->len); self->n_rows < end;
       self->n_rows++)
    gtk_list_box_append (self->list, new_row (self, problems->pdata[self->n_rows],
                                              needs_fix_button (problems, self->n_rows)));

  self->tick_id = self->n_rows < problems->len ? self->tick_id : 0;
  return self->n_rows < problems->len;
}

static void
update (MwProblemsPanel *self)
{
  const MwAnalysisResult *analysis_result =
      mw_analysis_get_result (mw_session_get_analysis (self->session));
  g_autoptr (MwProblems) none = mw_problems_new ();
  gboolean is_blank = analysis_result != NULL && mw_analysis_result_is_blank (analysis_result);
  const MwProblems *problems =
      analysis_result != NULL && !is_blank ? analysis_result->problems : none;
  g_autoptr (GString) listed = g_string_new (analysis_result == NULL ? "?"
                                             : is_blank              ? "blank"
                                                                     : "");

  for (guint i = 0; i < problems->len; i++)
    {
      const MwProblem *problem = problems->pdata[i];

      g_string_append_printf (listed, "%p %d %s\n", (gconstpointer) problem->kind,
                              problem->flipping_fixes, problem->message);
    }
  if (g_strcmp0 (listed->str, self->listed) == 0)
    return;

  g_free (self->listed);
  self->listed = g_strdup (listed->str);

  mw_list_box_clear (self->list);
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
  self->n_rows = self->tick_id = 0;
  if (problems->len > 0 && add_rows (GTK_WIDGET (self), NULL, NULL))
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), add_rows, NULL, NULL);

  gtk_widget_set_visible (self->start_hint, is_blank);
  if (analysis_result == NULL || is_blank)
    gtk_label_set_text (self->heading, is_blank ? _ ("How to Begin") : _ ("Not Checked"));
  else
    mw_label_printf (self->heading,
                     problems->len > 0 ? ngettext ("%u Problem", "%u Problems", problems->len)
                                       : _ ("No Problems"),
                     problems->len);
}

static void
mw_problems_panel_finalize (GObject *object)
{
  g_free (MW_PROBLEMS_PANEL (object)->listed);
  g_clear_object (&MW_PROBLEMS_PANEL (object)->session);

  G_OBJECT_CLASS (mw_problems_panel_parent_class)->finalize (object);
}

static void
mw_problems_panel_class_init (MwProblemsPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_problems_panel_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "problems");
}

static void
mw_problems_panel_init (MwProblemsPanel *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));

  self->heading = GTK_LABEL (mw_label_new (NULL, "heading"));
  self->check_button =
      mw_action_button_new (GTK_TYPE_BUTTON, "win.check-again", _ ("Check Again"), NULL);
  gtk_widget_set_halign (self->check_button, GTK_ALIGN_START);
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_box_append (box, GTK_WIDGET (self->heading));
  self->start_hint = mw_label_new (
      _ ("Draw walls with the Brush, or dig passages with Carve, the tool next to it. "
         "Then place the Start and the End."),
      "dim-label");
  g_object_set (self->start_hint, "wrap", TRUE, "max-width-chars", 20, "visible", FALSE, NULL);
  gtk_box_append (box, self->start_hint);
  gtk_box_append (box, self->check_button);
  gtk_box_append (box, GTK_WIDGET (self->list));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_activated), self);
}

static gboolean
is_cancelled (GBinding *binding, const GValue *state, GValue *visible, gpointer unused)
{
  g_value_set_boolean (visible, g_value_get_int (state) == MW_ANALYSIS_CANCELLED);
  return TRUE;
}

GtkWidget *
mw_problems_panel_new (MwSession *session, GSettings *settings)
{
  MwProblemsPanel *self = g_object_new (mw_problems_panel_get_type (), NULL);
  MwAnalysis *analysis = mw_session_get_analysis (session);

  self->session = g_object_ref (session);
  self->settings = settings;
  mw_follow (analysis, "notify::result", update, self);
  g_object_bind_property_full (analysis, "state", self->check_button, "visible",
                               G_BINDING_SYNC_CREATE, is_cancelled, NULL, NULL, NULL);
  if (mw_analysis_get_state (analysis) != MW_ANALYSIS_OUTDATED)
    update (self);
  return GTK_WIDGET (self);
}
