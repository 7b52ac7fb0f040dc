#include "mw-change-journal.h"

#include "mw-file-write.h"
#include "mw-path.h"
#include "mw-stream.h"
#include "mw-temporary.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

/* A journal is a GVariant that holds the URI of the folder and the changes. The number in the
 * suffix is the version of that format. */
#define JOURNAL_TYPE "(s" MW_FILE_CHANGES_TYPE ")"
#define SUFFIX ".journal-1"

static char *
dup_journal_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "mazewright", "changes", NULL);
}

/* A process holds this lock for as long as its journal exists, so any journal that the holder finds
 * was left by a crash. Returns the descriptor, or -1. */
static int
lock_folder (const char *path)
{
  int descriptor = g_open (path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (descriptor >= 0)
    flock (descriptor, LOCK_EX);

  return descriptor;
}

static gboolean
write_journal (GFile *journal, GFile *folder, const MwFileChanges *changes, GError **error)
{
  g_autofree char *uri = g_file_get_uri (folder);
  g_autoptr (GVariant) record = g_variant_ref_sink (
      g_variant_new ("(s@" MW_FILE_CHANGES_TYPE ")", uri, mw_file_changes_serialize (changes)));
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (record);

  return mw_file_write (journal, MW_REPLACE_NOTHING, &(MwContent){ bytes, .is_durable = TRUE },
                        NULL, error);
}

static gboolean
apply_or_roll_back (const MwFileChanges *changes, GError **error)
{
  g_autoptr (GError) failure = NULL;
  guint count;

  if (mw_file_changes_apply (changes, &count, error))
    return TRUE;

  if (!mw_file_changes_roll_back (changes, count, &failure))
    g_prefix_error (error, _ ("This change could not be taken back (%s) after: "),
                    failure->message);
  return FALSE;
}

gboolean
mw_change_journal_run (GFile *folder, const MwFileChanges *changes, GError **error)
{
  g_autofree char *journals = dup_journal_folder (), *id = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (id, SUFFIX, NULL);
  g_autoptr (GFile) journal = g_file_new_build_filename (journals, name, NULL);
  int lock = g_mkdir_with_parents (journals, 0700) == 0 ? lock_folder (journals) : -1;
  gboolean is_done = FALSE;

  if (lock < 0 ? mw_fail_with_errno (error) : write_journal (journal, folder, changes, error))
    {
      is_done = apply_or_roll_back (changes, error);
      g_file_delete (journal, NULL, NULL);
    }
  else
    g_prefix_error (error, _ ("No record of the change can be kept in case of a crash: "));

  if (lock >= 0)
    {
      /* A journal that came back after a power cut would undo a change that was complete. */
      fsync (lock);
      g_close (lock, NULL);
    }

  return is_done;
}

static void
free_interrupted_change (gpointer data)
{
  MwInterruptedChange *interrupted = data;

  g_object_unref (interrupted->folder);
  g_clear_error (&interrupted->error);
  g_free (interrupted);
}

/* Returns NULL, and keeps the journal, if it cannot be read or its folder is missing. */
static MwInterruptedChange *
roll_back (GFile *journal)
{
  g_autoptr (GBytes) bytes = g_file_load_bytes (journal, NULL, NULL, NULL);

  if (bytes == NULL)
    return NULL;

  g_autoptr (GVariant) record =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (JOURNAL_TYPE), bytes, FALSE));
  g_autoptr (GVariant) stored = NULL;
  const char *uri;

  g_variant_get (record, "(&s@" MW_FILE_CHANGES_TYPE ")", &uri, &stored);

  g_autoptr (GFile) folder = g_file_new_for_uri (uri);

  if (!g_variant_is_normal_form (record) || !g_file_query_exists (folder, NULL))
    return NULL;

  g_autoptr (MwFileChanges) changes = mw_file_changes_deserialize (stored);
  MwInterruptedChange *interrupted = g_new0 (MwInterruptedChange, 1);

  interrupted->folder = g_steal_pointer (&folder);
  mw_file_changes_roll_back (changes, changes->len, &interrupted->error);
  g_file_delete (journal, NULL, NULL);
  return interrupted;
}

GPtrArray *
mw_change_journal_roll_back (void)
{
  GPtrArray *results = g_ptr_array_new_with_free_func (free_interrupted_change);
  g_autofree char *journals = dup_journal_folder ();
  int lock = lock_folder (journals);

  if (lock < 0)
    return results;

  mw_temporary_remove_abandoned (journals);

  g_autoptr (GPtrArray) paths = mw_path_list_folder (journals, "");

  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GFile) journal = g_file_new_for_path (paths->pdata[i]);
      MwInterruptedChange *interrupted =
          g_str_has_suffix (paths->pdata[i], SUFFIX) ? roll_back (journal) : NULL;

      if (interrupted != NULL)
        g_ptr_array_add (results, interrupted);
    }

  g_close (lock, NULL);
  return results;
}
