#include "mw-saving.h"

#include "mw-alerts.h"
#include "mw-file-chooser.h"
#include "mw-file.h"
#include "mw-recent.h"
#include "mw-save-dialog.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

/* One save, handed from step to step: format, file, encode, confirm, write. */
typedef struct
{
  MwWindow *window;
  MwPage *page;
  MwSaveDone done;

  GFile *file;
  const MwFormat *format;
  MwOptions *options;
  MwOriginal *original;

  MwMap *snapshot;
  MwState state;
  GBytes *bytes;
  GBytes *expected; /* what the file should hold now; NULL to overwrite whatever it does */
  GPtrArray *losses;
} Saving;

static void
finish (Saving *saving, gboolean saved)
{
  mw_page_set_saving (saving->page, FALSE);
  if (saving->done != NULL)
    saving->done (saving->window, saving->page, saved);

  g_object_unref (saving->page);
  g_object_unref (saving->window);
  g_clear_object (&saving->file);
  g_clear_pointer (&saving->options, mw_options_free);
  g_clear_pointer (&saving->original, mw_original_unref);
  g_clear_pointer (&saving->snapshot, mw_map_free);
  g_clear_pointer (&saving->bytes, g_bytes_unref);
  g_clear_pointer (&saving->expected, g_bytes_unref);
  g_ptr_array_unref (saving->losses);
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

static MwTarget
get_target (const Saving *saving)
{
  return (MwTarget){ saving->format, saving->options, saving->original };
}

/* A maze that is saved as a level stays a maze; the level is a new file beside it. */
static gboolean
is_copy (const Saving *saving)
{
  return saving->format->kind != saving->snapshot->kind;
}

static void
start_job (Saving *saving, const MwJobKind *kind)
{
  g_autofree char *name = mw_file_get_display_name (saving->file);
  g_autofree char *text = g_strdup_printf (_ ("Saving “%s”"), name);
  g_autoptr (MwJob) job = mw_job_start (kind, saving, saving);

  mw_window_watch_job (saving->window, job, text);
}

static gboolean
write_file (gpointer data, MwProgress *progress, GError **error)
{
  Saving *saving = data;

  if (!mw_file_save_work (saving->file, saving->bytes, saving->expected, progress, error))
    return FALSE;

  /* In its own style the first original is kept, so that undoing everything gives its bytes back.
   */
  if (!is_copy (saving) && saving->original != NULL
      && (saving->options != NULL || saving->original->format != saving->format))
    {
      mw_original_unref (saving->original);
      saving->original = mw_original_read_as (saving->bytes, saving->format, NULL, NULL);
    }

  return TRUE;
}

static void on_save_anyway_answered (const char *answer, gpointer data);

static void
on_overwrite_answered (const char *answer, gpointer data)
{
  g_clear_pointer (&((Saving *) data)->expected, g_bytes_unref);
  on_save_anyway_answered (answer, data);
}

static void
on_written (gpointer owner, gpointer data, const GError *error)
{
  static const MwAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                                      { "save", N_ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
                                      { NULL } };
  Saving *saving = data;
  MwTarget target = get_target (saving);

  if (error != NULL && saving->expected != NULL
      && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    {
      mw_ask (saving->window, _ ("Overwrite the Other Changes?"), error->message, answers,
              on_overwrite_answered, saving);
      return;
    }

  if (error != NULL)
    {
      fail (saving, error);
      return;
    }

  mw_recent_add (saving->file);
  if (is_copy (saving))
    mw_window_offer_file (saving->window, _ ("Saved as a level; this tab is still the maze"),
                          saving->file);
  else
    mw_map_file_set_saved (mw_page_get_map_file (saving->page), saving->file, &target,
                           saving->bytes, saving->state);

  finish (saving, !is_copy (saving));
}

static const MwJobKind write_job = { write_file, on_written };

static void
on_save_anyway_answered (const char *answer, gpointer data)
{
  if (g_str_equal (answer, "save"))
    start_job (data, &write_job);
  else
    finish (data, FALSE);
}

static gboolean
encode (gpointer data, MwProgress *progress, GError **error)
{
  Saving *saving = data;
  MwTarget target = get_target (saving);

  saving->bytes = mw_encode (saving->snapshot, &target, saving->losses, progress, error);
  return saving->bytes != NULL;
}

static void
on_encoded (gpointer owner, gpointer data, const GError *error)
{
  static const MwAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                                      { "save", N_ ("_Save Anyway"), ADW_RESPONSE_DESTRUCTIVE },
                                      { NULL } };
  Saving *saving = data;
  g_autofree char *heading =
      g_strdup_printf (_ ("%s Cannot Hold Everything"), _ (saving->format->label));
  g_autofree char *losses = mw_notes_join (saving->losses);

  if (error != NULL)
    fail (saving, error);
  else if (saving->losses->len > 0)
    mw_ask (saving->window, heading, losses, answers, on_save_anyway_answered, saving);
  else
    start_job (saving, &write_job);
}

static void
start_encoding (Saving *saving)
{
  static const MwJobKind encode_job = { encode, on_encoded };
  MwDocument *document = mw_page_get_document (saving->page);

  mw_workbench_release (mw_page_get_workbench (saving->page));
  saving->snapshot = mw_map_copy (mw_document_get_map (document));
  saving->state = mw_document_get_state (document);

  MwMapFile *map_file = mw_page_get_map_file (saving->page);

  if (mw_map_file_get_disk_bytes (map_file) != NULL
      && g_file_equal (mw_map_file_get_file (map_file), saving->file))
    saving->expected = g_bytes_ref (mw_map_file_get_disk_bytes (map_file));
  start_job (saving, &encode_job);
}

static void
on_file_chosen (GFile *file, gpointer data)
{
  Saving *saving = data;

  if (file == NULL)
    {
      finish (saving, FALSE);
      return;
    }

  g_autofree char *name = g_file_get_basename (file);
  const MwFormat *named = mw_format_for_filename (name);

  g_set_object (&saving->file, file);

  if (named != NULL
      && (named->read == NULL || !mw_format_takes (named, mw_page_get_map (saving->page)->kind)))
    {
      g_autoptr (GError) error = NULL;

      mw_fail (&error, MW_ERROR_OPTION,
               named->read == NULL ? _ ("%s cannot be opened again; use Export for it.")
                                   : _ ("%s is a format for mazes."),
               _ (named->label));
      fail (saving, error);
      return;
    }

  /* A typed extension has the last word. */
  if (named != NULL && !g_str_equal (named->extension, saving->format->extension))
    {
      saving->format = named;
      g_clear_pointer (&saving->options, mw_options_free);
    }

  start_encoding (saving);
}

static void
on_format_chosen (const MwFormat *format, const MwOptions *options, gpointer data)
{
  Saving *saving = data;
  MwMapFile *map_file = mw_page_get_map_file (saving->page);

  if (format == NULL)
    {
      finish (saving, FALSE);
      return;
    }

  gboolean own_style =
      saving->original != NULL && saving->original->format == format
      && (options == NULL || mw_options_equal (options, saving->original->options));

  saving->format = format;
  g_clear_pointer (&saving->options, mw_options_free);
  saving->options = own_style || options == NULL ? NULL : mw_options_copy (options);

  mw_choose_file_to_save (saving->window, _ ("Save As"), mw_map_file_get_file (map_file),
                          mw_map_file_get_title (map_file), format, on_file_chosen, saving);
}

static Saving *
begin (MwWindow *window, MwPage *page, MwSaveDone done)
{
  MwMapFile *map_file = mw_page_get_map_file (page);
  MwTarget target = mw_map_file_get_target (map_file);
  Saving *saving = g_new (Saving, 1);

  *saving = (Saving){
    .window = g_object_ref (window),
    .page = g_object_ref (page),
    .done = done,
    .format = target.format,
    .options = target.options != NULL ? mw_options_copy (target.options) : NULL,
    .original = target.original != NULL ? mw_original_ref (target.original) : NULL,
    .losses = mw_notes_new (),
  };
  g_set_object (&saving->file, mw_map_file_get_file (map_file));
  mw_page_set_saving (page, TRUE);
  return saving;
}

void
mw_save_as (MwWindow *window, MwPage *page, MwSaveDone done)
{
  Saving *saving = begin (window, page, done);
  MwTarget target = get_target (saving);

  mw_save_dialog_run (GTK_WINDOW (window), mw_page_get_map (page)->kind, &target, on_format_chosen,
                      saving);
}

void
mw_save (MwWindow *window, MwPage *page, MwSaveDone done)
{
  if (mw_map_file_get_file (mw_page_get_map_file (page)) == NULL)
    mw_save_as (window, page, done);
  else
    start_encoding (begin (window, page, done));
}
