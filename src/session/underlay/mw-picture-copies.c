#include "mw-picture-copies.h"

#include "mw-file.h"
#include "mw-job.h"
#include "mw-notify.h"
#include "mw-path.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

typedef struct
{
  GHashTable *table;
  guint number; /* Jobs may start out of order, and only the newest counts. */
} Update;

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "mazewright", "underlays", NULL);
}

GFile *
mw_picture_copies_get_file (const char *name)
{
  g_autofree char *folder = get_folder ();

  return g_file_new_build_filename (folder, name, NULL);
}

GHashTable *
mw_picture_copies_new_table (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
}

static void
delete_unused (const char *folder, GHashTable *table)
{
  g_autoptr (GPtrArray) paths = mw_path_list_folder (folder, "");

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *name = g_path_get_basename (paths->pdata[i]);

      if (!g_hash_table_contains (table, name))
        g_unlink (paths->pdata[i]);
    }
}

static gboolean
write_new (const char *folder, GHashTable *table, GError **error)
{
  GHashTableIter iter;
  gpointer name, bytes;

  g_hash_table_iter_init (&iter, table);
  while (g_hash_table_iter_next (&iter, &name, &bytes))
    {
      g_autoptr (GFile) file = mw_picture_copies_get_file (name);

      if (bytes != NULL && !mw_file_exists (file)
          && !(mw_path_make_folder (folder, 0700, error)
               && mw_file_write (file, MW_REPLACE_PRIVATE,
                                 &(MwContent){ bytes, .is_durable = TRUE }, NULL, error)))
        return FALSE;
    }

  return TRUE;
}

static gboolean
run_update (gpointer data, MwProgress *progress, GError **error)
{
  static GMutex mutex;
  static guint newest;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  g_autofree char *folder = get_folder ();
  const Update *update = data;

  if (update->number < newest)
    return TRUE;

  newest = update->number;
  delete_unused (folder, update->table);
  return write_new (folder, update->table, error);
}

static void
on_updated (gpointer unused, gpointer data, const GError *error)
{
  if (error != NULL)
    mw_notify_user (_ ("A pasted underlay cannot be kept for the next start: %s"), error->message);
}

static void
update_clear (gpointer update)
{
  g_hash_table_unref (((Update *) update)->table);
}

void
mw_picture_copies_update (GHashTable *table)
{
  static guint count;
  Update update = { g_hash_table_ref (table), ++count };

  mw_job_start (NULL, &(MwJobSpec){ run_update, on_updated, update_clear, &update, sizeof update,
                                    .writes_files = TRUE });
}
