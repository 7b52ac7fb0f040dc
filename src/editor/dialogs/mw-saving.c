#include "mw-saving.h"

#include "mw-alerts.h"
#include "mw-file-chooser.h"
#include "mw-file.h"
#include "mw-kind-dialogs.h"
#include "mw-recent.h"

#include <glib/gi18n.h>

/* This is the data of the flow's task, whose source is the session. */
typedef struct
{
  MwMapFile *map_file; /* The target points into this and into the chosen options. */
  MwOptions *chosen_options;
  MwTarget target;
  const MwFormat *formats[MW_MAX_SAVE_FORMATS + 1]; /* of the file chooser's types, in order */
  GFile *file;
  MwSaveFlags flags;
} Saving;

static void try_saving (GTask *task);

static void
saving_free (gpointer data)
{
  Saving *saving = data;

  mw_map_file_unref (saving->map_file);
  g_clear_pointer (&saving->chosen_options, mw_options_free);
  g_clear_object (&saving->file);
  g_free (saving);
}

static void
fail (GTask *task, const GError *error)
{
  const Saving *saving = g_task_get_task_data (task);
  g_autofree char *name = mw_file_get_display_name (saving->file);
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Save “%s”"), name);

  mw_flow_complete (task, heading, saving->file, error);
}

static void
on_answered (GObject *unused, GAsyncResult *result, gpointer task)
{
  if (mw_ask_finish (result) == MW_ANSWER_DESTRUCTIVE)
    try_saving (task);
  else
    mw_flow_return (task, FALSE);
}

static void
ask_to_go_on (GTask *task, const char *heading, const GError *error, const char *label)
{
  mw_ask_async (mw_flow_get_window (task),
                &(MwQuestion){ heading, error->message, .destructive = label }, on_answered, task);
}

/* Where the user has to decide, the flag for the next try is set at once. There is no next try
 * unless the user agrees. */
static void
on_saved (GObject *session, GAsyncResult *result, gpointer task)
{
  Saving *saving = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;

  if (mw_session_save_finish (MW_SESSION (session), result, &error))
    {
      mw_recent_add (saving->file);
      mw_flow_return (task, TRUE);
    }
  else if (g_error_matches (error, MW_ERROR, MW_ERROR_LOSSY))
    {
      g_autofree char *heading =
          g_strdup_printf (_ ("%s Cannot Hold Everything"), _ (saving->target.format->label));

      saving->flags |= MW_SAVE_DESPITE_LOSS;
      ask_to_go_on (task, heading, error, _ ("_Save Anyway"));
    }
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    {
      saving->flags |= MW_SAVE_DESPITE_CONFLICT;
      ask_to_go_on (task, _ ("Overwrite the Other Changes?"), error, _ ("_Overwrite"));
    }
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS))
    {
      saving->flags |= MW_SAVE_NAMED;
      mw_ask_to_replace_async (mw_flow_get_window (task), saving->file, NULL, on_answered, task);
    }
  else
    fail (task, error);
}

static void
try_saving (GTask *task)
{
  const Saving *saving = g_task_get_task_data (task);

  mw_session_save_async (g_task_get_source_object (task), saving->file, &saving->target,
                         saving->flags, on_saved, task);
}

static gboolean
check_extension (const MwFormat *named, MwKind kind, GError **error)
{
  if (named != NULL && named->is_export)
    return mw_fail (error, MW_ERROR_OPTION, _ ("%s does not keep a map; use Export for it."),
                    _ (named->label));

  if (named != NULL && !mw_format_reads (named, kind) && mw_format_writes (named, kind))
    return mw_fail (error, MW_ERROR_OPTION,
                    _ ("This would make a level of the maze; use Convert to Level for that."));

  return named == NULL || mw_format_writes (named, kind)
         || mw_fail (error, MW_ERROR_OPTION, _ ("The format “%s” cannot hold %s"), _ (named->label),
                     _ (mw_kind_get_info (kind)->noun));
}

static void
set_format (Saving *saving, const MwFormat *format, const char *filename)
{
  g_clear_pointer (&saving->chosen_options, mw_options_free);
  saving->chosen_options = mw_format_get_options_for (format, filename);
  saving->target = (MwTarget){ format, saving->chosen_options, saving->target.source_file };
}

static void
on_file_chosen (GObject *unused, GAsyncResult *result, gpointer task)
{
  Saving *saving = g_task_get_task_data (task);
  MwOverwriteRight right;
  g_autoptr (GError) error = NULL;

  saving->file = mw_choose_file_to_save_finish (result, &right);
  if (saving->file == NULL)
    {
      mw_flow_return (task, FALSE);
      return;
    }

  g_autofree char *name = g_file_get_basename (saving->file);
  const MwFormat *named = mw_format_for_filename (name);

  if (right == MW_RIGHT_NAMED)
    saving->flags |= MW_SAVE_NAMED;

  if (mw_choose_file_get_type_index (result) > 0)
    set_format (saving, saving->formats[mw_choose_file_get_type_index (result)], name);
  /* An extension that the user has typed overrides the chosen type. */
  if (named != NULL && !mw_target_suits_name (&saving->target, name))
    set_format (saving, named, name);

  if (check_extension (named, mw_session_get_map (g_task_get_source_object (task))->kind, &error))
    try_saving (task);
  else
    fail (task, error);
}

/* The map's own format comes first. The other styles are left to Export. */
static void
choose_file (GTask *task)
{
  Saving *saving = g_task_get_task_data (task);
  const MwKindDialogs *dialogs =
      &mw_kind_dialogs[mw_session_get_map (g_task_get_source_object (task))->kind];
  MwFileType types[MW_MAX_SAVE_FORMATS + 1] = { { _ (saving->target.format->label),
                                                  mw_target_get_extension (&saving->target) } };
  guint count = 1;

  for (int i = 0; i < MW_MAX_SAVE_FORMATS; i++)
    {
      const MwFormat *format = dialogs->save_formats[i];

      if (format == NULL || format == saving->target.format)
        continue;

      saving->formats[count] = format;
      types[count++] = (MwFileType){ _ (format->label), format->extension };
    }

  mw_choose_file_and_type_async (mw_flow_get_window (task), _ ("Save As"), saving->map_file->file,
                                 saving->map_file->title, types, count, on_file_chosen, task);
}

/* Asks for a file if @file is NULL. */
static void
start (GtkWindow *window, MwSession *session, GFile *file, GAsyncReadyCallback callback,
       gpointer data)
{
  MwMapFile *map_file = mw_session_get_map_file (session);
  Saving *saving = g_new (Saving, 1);
  GTask *task = mw_flow_new (window, session, saving, saving_free, callback, data);

  *saving = (Saving){ mw_map_file_ref (map_file), .target = map_file->target };
  g_set_object (&saving->file, file);
  if (file != NULL)
    try_saving (task);
  else
    choose_file (task);
}

void
mw_save_async (GtkWindow *window, MwSession *session, GAsyncReadyCallback callback, gpointer data)
{
  start (window, session, mw_session_get_file (session), callback, data);
}

void
mw_save_as_async (GtkWindow *window, MwSession *session, GAsyncReadyCallback callback,
                  gpointer data)
{
  start (window, session, NULL, callback, data);
}
