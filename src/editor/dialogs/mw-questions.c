#include "mw-questions.h"

#include "mw-alerts.h"
#include "mw-import-dialog.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define RETRY_MILLISECONDS 250

/* Each question uses the parts that it needs. */
typedef struct
{
  GtkWindow *window; /* weak */
  MwWorkspace *workspace;
  MwSession *session;
  GFile *file;
  GBytes *bytes;
} Question;

static Question *
question_new (GtkWindow *window, MwWorkspace *workspace)
{
  Question *question = g_new0 (Question, 1);

  g_set_weak_pointer (&question->window, window);
  g_set_object (&question->workspace, workspace);
  return question;
}

static void
question_free (gpointer data)
{
  Question *question = data;

  g_clear_weak_pointer (&question->window);
  g_clear_object (&question->workspace);
  g_clear_object (&question->session);
  g_clear_object (&question->file);
  g_clear_pointer (&question->bytes, g_bytes_unref);
  g_free (question);
}

static void
on_conflict_answered (const char *answer, gpointer data)
{
  g_autoptr (MwSession) session = data;

  if (g_str_equal (answer, "reload"))
    mw_session_reload (session);
  else
    mw_session_keep_changes (session);
}

static gboolean
ask_unless_behind_dialog (gpointer data)
{
  static const MwAnswer answers[] = { { "keep", N_ ("_Keep My Changes") },
                                      { "reload", N_ ("_Reload"), ADW_RESPONSE_DESTRUCTIVE },
                                      { NULL } };
  const Question *question = data;
  MwSession *session = question->session;

  if (question->window == NULL || mw_session_is_closed (session)
      || !mw_session_has_conflict (session))
    return G_SOURCE_REMOVE;
  if (mw_widget_is_behind_dialog (question->window) || mw_session_is_busy (session))
    return G_SOURCE_CONTINUE;

  g_autofree char *body = g_strdup_printf (_ ("Another program has changed “%s”, which has unsaved "
                                              "changes here. Reloading can be undone."),
                                           mw_session_get_title (session));

  mw_ask (question->window, _ ("Reload the File?"), body, answers, on_conflict_answered,
          g_object_ref (session));
  return G_SOURCE_REMOVE;
}

void
mw_ask_about_conflict (GtkWindow *window, MwSession *session)
{
  Question *question = question_new (window, NULL);

  question->session = g_object_ref (session);
  g_timeout_add_full (G_PRIORITY_DEFAULT, RETRY_MILLISECONDS, ask_unless_behind_dialog, question,
                      question_free);
}

static void
on_import_answered (const char *answer, gpointer data)
{
  Question *question = data;

  if (g_str_equal (answer, "import") && question->window != NULL)
    mw_import_dialog_run (question->window, question->workspace, question->file, question->bytes);

  question_free (question);
}

void
mw_explain_reading (GtkWindow *window, MwWorkspace *workspace, const char *heading,
                    const MwOpenFailure *failure)
{
  static const MwAnswer answers[] = { { "close", N_ ("_Close") },
                                      { "import", N_ ("_Import…") },
                                      { NULL } };
  const MwOriginal *attempt = failure->attempt;

  if (g_error_matches (failure->error, MW_ERROR, MW_ERROR_DOUBT))
    mw_import_dialog_run (window, workspace, failure->file, attempt->bytes);
  else if (attempt == NULL
           || !(mw_is_open_question (failure->error)
                || (attempt->format != NULL && attempt->format->may_be_tile_grid)))
    mw_show_error (window, heading, failure->file, failure->error);
  else
    {
      g_autofree char *body = mw_describe_error (failure->file, failure->error);
      Question *question = question_new (window, workspace);

      g_set_object (&question->file, failure->file);
      question->bytes = g_bytes_ref (attempt->bytes);
      mw_ask (window, heading, body, answers, on_import_answered, question);
    }
}

void
mw_explain_open_failure (GtkWindow *window, MwWorkspace *workspace, MwOpenFailure *failure)
{
  g_autofree char *name = mw_file_get_display_name (failure->file);
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);

  mw_explain_reading (window, workspace, heading, failure);
}
