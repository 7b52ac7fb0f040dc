#include "mw-saving.h"

#include "mw-alerts.h"
#include "mw-file-chooser.h"
#include "mw-recent.h"
#include "mw-replace-question.h"
#include "mw-save-dialog.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWindow *window; /* weak */
  MwSession *session;
  MwSaveDone done;
  gpointer data;

  MwMapFile *present; /* which the target points into */
  GFile *file;
  MwTarget target;
  MwOptions *chosen_options;
  MwSaveFlags flags;
} Saving;

static void try_saving (Saving *saving);

static void
finish (Saving *saving, gboolean saved)
{
  if (saving->done != NULL)
    saving->done (saved, saving->data);

  g_clear_weak_pointer (&saving->window);
  g_object_unref (saving->session);
  mw_map_file_unref (saving->present);
  g_clear_object (&saving->file);
  g_clear_pointer (&saving->chosen_options, mw_options_free);
  g_free (saving);
}

static void
fail (Saving *saving, const GError *error)
{
  g_autofree char *name = mw_file_get_display_name (saving->file);
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Save “%s”"), name);

  if (!mw_is_cancelled (error))
    mw_show_error (saving->window, heading, saving->file, error);

  finish (saving, FALSE);
}

static void
on_answered (const char *answer, gpointer saving)
{
  if (g_str_equal (answer, "save"))
    try_saving (saving);
  else
    finish (saving, FALSE);
}

/* If the user goes on, the next try has @flag. */
static void
ask (Saving *saving, MwSaveFlags flag, const char *heading, const GError *error)
{
  const char *label = flag == MW_SAVE_DESPITE_LOSS ? N_ ("_Save Anyway") : N_ ("_Overwrite");
  const MwAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                               { "save", label, ADW_RESPONSE_DESTRUCTIVE },
                               { NULL } };

  saving->flags |= flag;
  mw_ask (saving->window, heading, error->message, answers, on_answered, saving);
}

static void
on_replace_answered (GObject *unused, GAsyncResult *result, gpointer data)
{
  Saving *saving = data;

  saving->flags |= MW_SAVE_NAMED;
  if (mw_ask_to_replace_finish (result))
    try_saving (saving);
  else
    finish (saving, FALSE);
}

static void
on_saved (GObject *session, GAsyncResult *result, gpointer data)
{
  Saving *saving = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *lossy =
      g_strdup_printf (_ ("%s Cannot Hold Everything"), _ (saving->target.format->label));

  if (mw_session_save_finish (saving->session, result, &error))
    {
      mw_recent_add (saving->file);
      finish (saving, mw_session_get_file (saving->session) == saving->file);
    }
  else if (g_error_matches (error, MW_ERROR, MW_ERROR_LOSSY))
    ask (saving, MW_SAVE_DESPITE_LOSS, lossy, error);
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    ask (saving, MW_SAVE_DESPITE_CONFLICT, _ ("Overwrite the Other Changes?"), error);
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS))
    mw_ask_to_replace_async (saving->window, saving->file, MW_ASK_BECAUSE_EXISTS,
                             on_replace_answered, saving);
  else
    fail (saving, error);
}

static void
try_saving (Saving *saving)
{
  mw_session_save_async (saving->session, saving->file, &saving->target, saving->flags, on_saved,
                         saving);
}

static gboolean
check_extension (const MwFormat *named, MwKind kind, GError **error)
{
  if (named != NULL && named->is_export)
    return mw_fail (error, MW_ERROR_OPTION, _ ("%s does not keep a map; use Export for it."),
                    _ (named->label));

  return named == NULL || mw_format_takes (named, kind)
         || mw_fail (error, MW_ERROR_OPTION, _ ("%s is a format for mazes."), _ (named->label));
}

static void
on_file_chosen (GObject *unused, GAsyncResult *result, gpointer data)
{
  Saving *saving = data;
  MwRight right;
  g_autoptr (GFile) file = mw_choose_file_to_save_finish (result, &right);
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    {
      finish (saving, FALSE);
      return;
    }

  g_autofree char *name = g_file_get_basename (file);
  const MwFormat *named = mw_format_for_filename (name);

  g_set_object (&saving->file, file);
  if (right == MW_RIGHT_NAMED)
    saving->flags |= MW_SAVE_NAMED;

  /* A typed extension has the last word. */
  if (named != NULL && !mw_target_suits_name (&saving->target, name))
    {
      g_clear_pointer (&saving->chosen_options, mw_options_free);
      saving->chosen_options = mw_format_get_options_for (named, name);
      saving->target = (MwTarget){ named, saving->chosen_options, saving->target.original };
    }

  if (check_extension (named, mw_session_get_map (saving->session)->kind, &error))
    try_saving (saving);
  else
    fail (saving, error);
}

static void
on_format_chosen (const MwFormat *format, const MwOptions *options, gpointer data)
{
  Saving *saving = data;
  MwOriginal *original = saving->target.original;

  if (format == NULL)
    {
      finish (saving, FALSE);
      return;
    }

  gboolean own_style = options == NULL
                       || (original != NULL && original->format == format
                           && mw_options_equal (options, original->options));

  saving->chosen_options = own_style ? NULL : mw_options_copy (options);
  saving->target = (MwTarget){ format, saving->chosen_options, original };
  mw_choose_file_to_save_async (saving->window, _ ("Save As"), saving->present->file,
                                saving->present->title, mw_target_get_extension (&saving->target),
                                on_file_chosen, saving);
}

static Saving *
begin (GtkWindow *window, MwSession *session, MwSaveDone done, gpointer data)
{
  MwMapFile *present = mw_session_get_map_file (session);
  Saving *saving = g_new (Saving, 1);

  *saving = (Saving){ NULL, g_object_ref (session),    done,
                      data, mw_map_file_ref (present), .target = present->target };
  g_set_weak_pointer (&saving->window, window);
  g_set_object (&saving->file, present->file);
  return saving;
}

void
mw_save_as (GtkWindow *window, MwSession *session, MwSaveDone done, gpointer data)
{
  Saving *saving = begin (window, session, done, data);

  mw_save_dialog_run (window, mw_session_get_map (session)->kind, &saving->target, on_format_chosen,
                      saving);
}

void
mw_save (GtkWindow *window, MwSession *session, MwSaveDone done, gpointer data)
{
  if (mw_session_get_file (session) == NULL)
    mw_save_as (window, session, done, data);
  else
    try_saving (begin (window, session, done, data));
}
