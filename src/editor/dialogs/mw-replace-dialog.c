#include "mw-replace-dialog.h"

#include "mw-alerts.h"
#include "mw-edits.h"
#include "mw-ink-button.h"
#include "mw-notify.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define COLUMNS 6
#define MAX_HEIGHT 380

/* The user chooses one of these inks. */
typedef struct
{
  GPtrArray *inks;
  guint chosen;
} Choice;

/* This is the data of the flow's task, whose source is the session. */
typedef struct
{
  MwMap *map; /* a copy, which a job searches for the inks in the scope */
  MwRegion scope;
  GPtrArray *found;
  Choice from, to;
} Replacing;

static void
replacing_free (gpointer data)
{
  Replacing *replacing = data;

  g_clear_pointer (&replacing->map, mw_map_free);
  mw_region_clear (&replacing->scope);
  g_clear_pointer (&replacing->found, g_ptr_array_unref);
  g_ptr_array_unref (replacing->from.inks);
  g_ptr_array_unref (replacing->to.inks);
  g_free (replacing);
}

static const MwInk *
get_chosen (const Choice *choice)
{
  return choice->inks->pdata[choice->chosen];
}

static void
on_answered (GObject *unused, GAsyncResult *result, gpointer task)
{
  MwSession *session = g_task_get_source_object (task);
  const Replacing *replacing = g_task_get_task_data (task);
  gboolean replaces = mw_ask_finish (result) == MW_ANSWER_SUGGESTED
                      && mw_toolbox_finish_stroke (mw_session_get_toolbox (session));

  if (replaces)
    mw_session_edit (session, mw_edit_new_replace (mw_session_get_toolbox (session),
                                                   get_chosen (&replacing->from),
                                                   get_chosen (&replacing->to)));
  mw_flow_return (task, replaces);
}

static void
on_toggled (GtkToggleButton *button, Choice *choice)
{
  int column, row;

  gtk_grid_query_child (GTK_GRID (gtk_widget_get_parent (GTK_WIDGET (button))), GTK_WIDGET (button),
                        &column, &row, NULL, NULL);
  if (gtk_toggle_button_get_active (button))
    choice->chosen = row * COLUMNS + column;
}

static void
add_choice (GtkBox *box, const char *heading, Choice *choice)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "halign", GTK_ALIGN_START, NULL);

  for (guint i = 0; i < choice->inks->len; i++)
    {
      GtkWidget *button = g_object_new (
          GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, "group",
          gtk_grid_get_child_at (grid, 0, 0), "active", i == choice->chosen, NULL);

      mw_button_show_ink (GTK_BUTTON (button), choice->inks->pdata[i]);
      gtk_grid_attach (grid, button, (int) i % COLUMNS, (int) i / COLUMNS, 1, 1);
      g_signal_connect (button, "toggled", G_CALLBACK (on_toggled), choice);
    }

  gtk_box_append (box, mw_label_new (heading, "heading"));
  gtk_box_append (box, GTK_WIDGET (grid));
}

/* Unknown tiles can be replaced but not drawn. The tile in hand is the likeliest replacement. */
static void
fill_choices (Replacing *replacing, MwToolbox *toolbox)
{
  Choice *from = &replacing->from, *to = &replacing->to;

  for (const MwInk *const *ink = mw_toolbox_get_kind_tools (toolbox)->get_inks (); *ink != NULL;
       ink++)
    if (!(*ink)->single && (*ink)->rule == NULL)
      {
        g_ptr_array_add (to->inks, (gpointer) *ink);
        if (g_ptr_array_find (replacing->found, *ink, NULL))
          g_ptr_array_add (from->inks, (gpointer) *ink);
      }

  for (guint i = 0; i < replacing->found->len; i++)
    if (((const MwInk *) replacing->found->pdata[i])->name == NULL)
      g_ptr_array_add (from->inks, replacing->found->pdata[i]);

  g_ptr_array_find (from->inks, mw_toolbox_get_ink (toolbox), &from->chosen);
  g_ptr_array_find (to->inks, mw_toolbox_get_ink (toolbox), &to->chosen);
  if (from->inks->len > 0 && get_chosen (from) == get_chosen (to))
    to->chosen = to->chosen == 0 ? 1 : 0;
}

static void
ask (GTask *task)
{
  MwSession *session = g_task_get_source_object (task);
  Replacing *replacing = g_task_get_task_data (task);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  const MwQuestion question = {
    mw_selection_is_empty (mw_session_get_selection (session)) ? _ ("Replace in the Whole Map")
                                                               : _ ("Replace in the Selection"),
    .controls =
        g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy", GTK_POLICY_NEVER,
                      "propagate-natural-height", TRUE, "max-content-height", MAX_HEIGHT, NULL),
    .suggested = _ ("_Replace All"),
    .help_page = "arranging",
  };

  gtk_widget_add_css_class (GTK_WIDGET (box), "palette");
  add_choice (box, _ ("Replace"), &replacing->from);
  add_choice (box, _ ("With"), &replacing->to);
  mw_ask_async (mw_flow_get_window (task), &question, on_answered, task);
}

static gboolean
find_inks (gpointer task, MwProgress *progress, GError **error)
{
  Replacing *replacing = g_task_get_task_data (task);

  replacing->found = mw_list_inks_in (replacing->map, &replacing->scope, progress, error);
  g_clear_pointer (&replacing->map, mw_map_free);
  return replacing->found != NULL;
}

static void
on_inks_found (gpointer session, gpointer task, const GError *error)
{
  Replacing *replacing = g_task_get_task_data (task);

  if (error == NULL)
    fill_choices (replacing, mw_session_get_toolbox (session));
  if (error == NULL && replacing->from.inks->len == 0)
    mw_notify_user (_ ("There is nothing to replace here"));

  if (replacing->from.inks->len > 0 && !mw_session_is_closed (session))
    ask (g_object_ref (task));
  else
    mw_flow_return (g_object_ref (task), FALSE);
}

void
mw_replace_ink_async (GtkWindow *window, MwSession *session, GAsyncReadyCallback callback,
                      gpointer data)
{
  Replacing *replacing = g_new (Replacing, 1);
  GTask *task = mw_flow_new (window, session, replacing, replacing_free, callback, data);

  *replacing = (Replacing){ mw_map_copy (mw_session_get_map (session)),
                            mw_selection_dup_scope (mw_session_get_selection (session)),
                            .from.inks = g_ptr_array_new (), .to.inks = g_ptr_array_new () };
  mw_job_start (session, &(MwJobSpec){ find_inks, on_inks_found, g_object_unref, task,
                                       .label = _ ("Looking at the tiles") });
}
