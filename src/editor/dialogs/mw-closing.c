#include "mw-closing.h"

#include "mw-alerts.h"
#include "mw-file.h"
#include "mw-saving.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

/* With a list of this height, the dialog fits a screen that is 600 pixels high. */
#define MAX_LIST_HEIGHT 250

/* The question has a row for each session with unsaved changes. */
typedef struct
{
  MwSession *session;
  MwState state; /* The answer holds only for this state of the map. */
  GtkCheckButton *check;
  gboolean is_discarded, awaits_saving;
} Row;

/* This is the data of the flow's task. */
typedef struct
{
  MwWorkspace *workspace;
  MwSession *session; /* NULL for all */
  GPtrArray *rows;    /* of the last question */
  MwSession *saving;  /* borrowed from its row */
} Closing;

static void take_next_step (GTask *task);

static void
row_free (gpointer data)
{
  Row *row = data;

  g_object_unref (row->session);
  g_object_unref (row->check);
  g_free (row);
}

static void
closing_free (gpointer data)
{
  Closing *closing = data;

  g_object_unref (closing->workspace);
  g_clear_object (&closing->session);
  g_ptr_array_unref (closing->rows);
  g_free (closing);
}

gboolean
mw_session_has_unsaved_work (MwSession *session)
{
  mw_toolbox_release (mw_session_get_toolbox (session));
  return mw_session_is_busy (session) || mw_session_is_modified (session);
}

static MwState
get_state (MwSession *session)
{
  return mw_document_get_state (mw_session_get_document (session));
}

/* Lists the sessions that are to be closed and have unsaved work, in the order of their tabs. */
static GPtrArray *
list_unsaved (const Closing *closing)
{
  const GPtrArray *open = mw_workspace_get_sessions (closing->workspace);
  GPtrArray *unsaved = g_ptr_array_new ();

  for (guint i = 0; i < open->len; i++)
    if ((closing->session == NULL || closing->session == open->pdata[i])
        && mw_session_has_unsaved_work (open->pdata[i]))
      g_ptr_array_add (unsaved, open->pdata[i]);

  mw_sessions_sort_by_position (unsaved);
  return unsaved;
}

static Row *
find_row (const Closing *closing, MwSession *session)
{
  for (guint i = 0; i < closing->rows->len; i++)
    if (((Row *) closing->rows->pdata[i])->session == session)
      return closing->rows->pdata[i];

  return NULL;
}

static void
on_saved_with_dialogs (GObject *session, GAsyncResult *result, gpointer task)
{
  if (mw_flow_finish (result))
    take_next_step (task);
  else
    mw_flow_return (task, FALSE);
}

/* The tab comes to the front, so that the user sees which map the dialogs are about. */
static void
save_with_dialogs (GTask *task)
{
  Closing *closing = g_task_get_task_data (task);

  mw_workspace_raise (closing->workspace, closing->saving);
  mw_save_async (mw_flow_get_window (task), closing->saving, on_saved_with_dialogs, task);
}

static void
on_saved_quietly (GObject *session, GAsyncResult *result, gpointer task)
{
  g_autoptr (GError) error = NULL;

  if (mw_session_save_finish (MW_SESSION (session), result, &error))
    take_next_step (task);
  else if (mw_is_cancelled (error) || mw_flow_get_window (task) == NULL)
    mw_flow_return (task, FALSE);
  else
    save_with_dialogs (task);
}

/* Most saves need no question. Trying that first leaves the tab that is in front where it is. */
static void
save (GTask *task, Row *row)
{
  Closing *closing = g_task_get_task_data (task);
  const MwMapFile *map_file = mw_session_get_map_file (row->session);

  row->awaits_saving = FALSE;
  closing->saving = row->session;
  if (map_file->file != NULL)
    mw_session_save_async (row->session, map_file->file, &map_file->target, 0, on_saved_quietly,
                           task);
  else
    save_with_dialogs (task);
}

static void
on_answered (GObject *unused, GAsyncResult *result, gpointer task)
{
  MwAnswer answer = mw_ask_finish (result);
  const Closing *closing = g_task_get_task_data (task);

  for (guint i = 0; i < closing->rows->len; i++)
    {
      Row *row = closing->rows->pdata[i];

      row->awaits_saving =
          answer == MW_ANSWER_SUGGESTED && gtk_check_button_get_active (row->check);
      row->is_discarded = !row->awaits_saving;
    }

  if (answer == MW_ANSWER_CANCEL)
    mw_flow_return (task, FALSE);
  else
    take_next_step (task);
}

static void
on_check_toggled (GTask *task, GtkWidget *check)
{
  const Closing *closing = g_task_get_task_data (task);
  gboolean is_any_checked = FALSE;

  for (guint i = 0; i < closing->rows->len; i++)
    is_any_checked |= gtk_check_button_get_active (((Row *) closing->rows->pdata[i])->check);

  mw_ask_set_valid (check, is_any_checked);
}

static GtkWidget *
new_line (const char *text, const char *css_class)
{
  GtkWidget *label = mw_label_new (text, css_class);

  g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 40, NULL);
  return label;
}

/* An AdwActionRow would wrap its texts, and GTK 4.8 warns when it wraps one as short as "~". */
static GtkWidget *
new_check_button (MwSession *session)
{
  GFile *file = mw_session_get_file (session);
  g_autofree char *folder =
      file != NULL ? mw_file_get_display_folder (file) : g_strdup (_ ("Not saved yet"));
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "margin-start", 6, NULL);
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "active", TRUE, "child", lines, "margin-top", 3,
                    "margin-bottom", 3, "margin-start", 6, "margin-end", 6, NULL);

  gtk_box_append (lines, new_line (mw_session_get_title (session), NULL));
  gtk_box_append (lines, new_line (folder, "subtitle"));
  mw_widget_set_accessible_name (check, mw_session_get_title (session));
  return check;
}

static GtkWidget *
add_row (GTask *task, MwSession *session)
{
  Closing *closing = g_task_get_task_data (task);
  GtkWidget *check = new_check_button (session);
  Row *row = g_new (Row, 1);

  *row = (Row){ .session = g_object_ref (session),
                .state = get_state (session),
                .check = GTK_CHECK_BUTTON (g_object_ref_sink (check)) };
  g_ptr_array_add (closing->rows, row);
  mw_follow (check, "toggled", on_check_toggled, task);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", check, "activatable", FALSE, "focusable",
                       FALSE, NULL);
}

static GtkWidget *
new_explanation (const GPtrArray *unsaved)
{
  g_autofree char *text =
      unsaved->len == 1
          ? g_strdup_printf (_ ("“%s” has changes that are lost unless you save them."),
                             mw_session_get_title (unsaved->pdata[0]))
          : g_strdup_printf (ngettext ("%u map has changes that are lost unless you save them.",
                                       "%u maps have changes that are lost unless you save them.",
                                       unsaved->len),
                             unsaved->len);

  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "max-width-chars", 40, "justify", GTK_JUSTIFY_CENTER,
                       NULL);
}

static void
ask (GTask *task, const GPtrArray *unsaved)
{
  Closing *closing = g_task_get_task_data (task);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkListBox *list = mw_boxed_list_new ();

  g_ptr_array_set_size (closing->rows, 0);
  for (guint i = 0; i < unsaved->len; i++)
    gtk_list_box_append (list, add_row (task, unsaved->pdata[i]));

  g_object_set (list, "margin-top", 3, "margin-bottom", 3, "margin-start", 3, "margin-end", 3,
                NULL);
  gtk_box_append (GTK_BOX (box), new_explanation (unsaved));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "overlay-scrolling", FALSE,
                                "propagate-natural-height", TRUE, "max-content-height",
                                MAX_LIST_HEIGHT, NULL));
  if (unsaved->len == 1)
    mw_workspace_raise (closing->workspace, unsaved->pdata[0]);

  const MwQuestion question = { _ ("Save Changes?"), .controls = box, .destructive = _ ("_Discard"),
                                .suggested = _ ("_Save"), .help_page = "saving" };
  GtkWindow *dialog =
      GTK_WINDOW (mw_ask_async (mw_flow_get_window (task), &question, on_answered, task));

  /* Otherwise the first check box would have the focus, and Enter would clear it. */
  gtk_window_set_focus (dialog, gtk_window_get_default_widget (dialog));
}

static void
on_busy_changed (MwSession *session, GParamSpec *unused, GTask *task)
{
  g_signal_handlers_disconnect_by_func (session, on_busy_changed, task);
  take_next_step (task);
}

/* Each step looks at the sessions anew, because the user can edit, open and close maps while a save
 * runs. A change that the last answer does not cover is asked about again. */
static void
take_next_step (GTask *task)
{
  Closing *closing = g_task_get_task_data (task);

  if (mw_flow_get_window (task) == NULL)
    {
      mw_flow_return (task, FALSE);
      return;
    }

  g_autoptr (GPtrArray) unsaved = list_unsaved (closing);
  gboolean needs_answer = FALSE;

  for (guint i = 0; i < unsaved->len; i++)
    {
      MwSession *session = unsaved->pdata[i];
      Row *row = find_row (closing, session);

      if (mw_session_is_busy (session))
        {
          g_signal_connect (session, "notify::busy", G_CALLBACK (on_busy_changed), task);
          return;
        }
      if (row != NULL && row->awaits_saving)
        {
          save (task, row);
          return;
        }

      needs_answer |= row == NULL || !row->is_discarded || row->state != get_state (session);
    }

  if (needs_answer)
    ask (task, unsaved);
  else
    mw_flow_return (task, TRUE);
}

void
mw_confirm_closing_async (GtkWindow *window, MwWorkspace *workspace, MwSession *session,
                          GAsyncReadyCallback callback, gpointer data)
{
  Closing *closing = g_new0 (Closing, 1);

  closing->workspace = g_object_ref (workspace);
  closing->rows = g_ptr_array_new_with_free_func (row_free);
  g_set_object (&closing->session, session);
  take_next_step (mw_flow_new (window, NULL, closing, closing_free, callback, data));
}

gboolean
mw_confirm_closing_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
