#include "mw-draft-folder.h"

#include "mw-file.h"
#include "mw-path.h"
#include "mw-stream.h"
#include "mw-temporary.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

/* The parts of the draft OWNER.SLOT.draft are named OWNER.SLOT.draft.PART, counting from 1. */
#define SUFFIX ".draft"
#define MIN_PART_SIZE (256 << 10)

struct _MwDraftSlot
{
  char *path;
  char *replaced_path;    /* or NULL */
  GHashTable *parts;      /* the name of each stored part, by the address of its GBytes */
  GHashTable *used_parts; /* the set of those that the newest draft refers to */
  guint newest_part;
  gboolean is_filled;
  GError *part_error;
};

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "mazewright", "drafts", NULL);
}

static const char *
get_owner (void)
{
  static char *owner;

  if (g_once_init_enter (&owner))
    g_once_init_leave (&owner, g_uuid_string_random ());

  return owner;
}

/* Returns the descriptor that holds the lock, or -1. A file system without locks grants it. */
static int
lock_owner (const char *folder, const char *owner)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.lock", folder, owner);
  int descriptor = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  if (descriptor >= 0 && flock (descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      g_close (descriptor, NULL);
      return -1;
    }

  return descriptor;
}

static gboolean
prepare_folder (GError **error)
{
  static GMutex mutex;
  static int lock = -1;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  g_autofree char *folder = get_folder ();

  if (!mw_path_make_folder (folder, 0700, error))
    return FALSE;
  if (lock < 0)
    lock = lock_owner (folder, get_owner ());

  return lock >= 0 || mw_fail_with_errno (error);
}

static char *
get_part_path (const char *draft_path, const char *name)
{
  return g_strconcat (draft_path, ".", name, NULL);
}

static gboolean
save (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return mw_file_write (file, MW_REPLACE_PRIVATE, &(MwContent){ bytes, .is_durable = TRUE }, NULL,
                        error);
}

static const char *
put_part (GBytes *bytes, gpointer data)
{
  MwDraftSlot *slot = data;

  if (g_bytes_get_size (bytes) < MIN_PART_SIZE)
    return NULL;

  g_hash_table_add (slot->used_parts, bytes);
  if (g_hash_table_contains (slot->parts, bytes))
    return g_hash_table_lookup (slot->parts, bytes);

  g_autofree char *name = g_strdup_printf ("%u", ++slot->newest_part);
  g_autofree char *path = get_part_path (slot->path, name);

  /* After a failure the draft is not saved, so the name does not matter. */
  if (slot->part_error != NULL || !save (path, bytes, &slot->part_error))
    return "";

  g_hash_table_insert (slot->parts, g_bytes_ref (bytes), name);
  return g_steal_pointer (&name);
}

static GBytes *
get_part (const char *name, gpointer draft_path)
{
  g_autofree char *path = get_part_path (draft_path, name);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return strchr (name, '/') == NULL ? mw_file_read (file, NULL, NULL) : NULL;
}

/* Deletes what only earlier drafts needed. */
static void
delete_obsolete_files (MwDraftSlot *slot)
{
  GHashTableIter iter;
  gpointer bytes, name;

  g_hash_table_iter_init (&iter, slot->parts);
  while (g_hash_table_iter_next (&iter, &bytes, &name))
    if (!g_hash_table_contains (slot->used_parts, bytes))
      {
        g_autofree char *path = get_part_path (slot->path, name);

        g_unlink (path);
        g_hash_table_iter_remove (&iter);
      }

  if (slot->replaced_path != NULL)
    mw_draft_folder_delete (slot->replaced_path);
  g_clear_pointer (&slot->replaced_path, g_free);
}

MwDraftSlot *
mw_draft_slot_new (void)
{
  static guint count;
  g_autofree char *folder = get_folder ();
  MwDraftSlot *slot = g_new0 (MwDraftSlot, 1);

  slot->path = g_strdup_printf ("%s/%s.%04u" SUFFIX, folder, get_owner (), ++count);
  slot->parts = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) g_bytes_unref, g_free);
  slot->used_parts = g_hash_table_new (NULL, NULL);
  return slot;
}

void
mw_draft_slot_free (MwDraftSlot *slot)
{
  g_free (slot->path);
  g_free (slot->replaced_path);
  g_hash_table_unref (slot->parts);
  g_hash_table_unref (slot->used_parts);
  g_free (slot);
}

gboolean
mw_draft_slot_write (MwDraftSlot *slot, const MwDraft *draft, GError **error)
{
  if (!prepare_folder (error))
    return FALSE;

  g_hash_table_remove_all (slot->used_parts);

  g_autoptr (GBytes) bytes =
      mw_draft_write (draft, &(MwDraftParts){ .put = put_part, .data = slot });

  if (slot->part_error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&slot->part_error));
      return FALSE;
    }

  if (!save (slot->path, bytes, error))
    return FALSE;

  slot->is_filled = TRUE;
  delete_obsolete_files (slot);
  return TRUE;
}

void
mw_draft_slot_replace_draft (MwDraftSlot *slot, const char *path)
{
  g_free (slot->replaced_path);
  slot->replaced_path = g_strdup (path);
}

gboolean
mw_draft_slot_is_empty (const MwDraftSlot *slot)
{
  return !slot->is_filled && g_hash_table_size (slot->parts) == 0 && slot->replaced_path == NULL;
}

void
mw_draft_slot_delete_draft (MwDraftSlot *slot)
{
  if (slot->is_filled)
    g_unlink (slot->path);

  slot->is_filled = FALSE;
  g_hash_table_remove_all (slot->used_parts);
  delete_obsolete_files (slot);
}

/* Returns whether the process that owns the file @name is gone. */
static gboolean
remove_lock_if_owner_is_gone (const char *folder, const char *name)
{
  g_autofree char *owner = g_strndup (name, strcspn (name, "."));
  g_autofree char *path = g_strdup_printf ("%s/%s.lock", folder, owner);
  int lock = g_str_equal (owner, get_owner ()) ? -1 : lock_owner (folder, owner);

  if (lock < 0)
    return FALSE;

  g_unlink (path);
  g_close (lock, NULL);
  return TRUE;
}

static gboolean
is_part_without_draft (const char *path)
{
  const char *suffix = g_strrstr (path, SUFFIX ".");
  g_autofree char *draft =
      suffix != NULL ? g_strndup (path, suffix - path + strlen (SUFFIX)) : NULL;

  return draft != NULL && !g_file_test (draft, G_FILE_TEST_EXISTS);
}

GPtrArray *
mw_draft_folder_list_orphans (void)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *folder = get_folder ();
  g_autoptr (GPtrArray) found = mw_path_list_folder (folder, "");

  mw_temporary_remove_abandoned (folder);

  for (guint i = 0; i < found->len; i++)
    {
      const char *path = found->pdata[i], *name = strrchr (path, '/') + 1;

      if (*name == '.' || !remove_lock_if_owner_is_gone (folder, name))
        continue;

      if (g_str_has_suffix (name, SUFFIX))
        g_ptr_array_add (paths, g_strdup (path));
      else if (is_part_without_draft (path))
        g_unlink (path);
    }

  return paths;
}

MwDraft *
mw_draft_folder_load (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, error);

  return bytes != NULL ? mw_draft_read (
             bytes, &(MwDraftParts){ .get = get_part, .data = (gpointer) path }, error)
                       : NULL;
}

static GPtrArray *
list_parts (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path), *name = g_path_get_basename (path);
  g_autofree char *prefix = get_part_path (name, "");

  return mw_path_list_folder (folder, prefix);
}

void
mw_draft_folder_delete (const char *path)
{
  g_autoptr (GPtrArray) parts = list_parts (path);

  g_unlink (path);
  for (guint i = 0; i < parts->len; i++)
    g_unlink (parts->pdata[i]);
}

/* Returns the new path, or NULL on failure. */
static char *
move_into (const char *folder, const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GFile) from = g_file_new_for_path (path);
  g_autoptr (GFile) to = g_file_new_build_filename (folder, name, NULL);

  return g_file_move (from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL) ? g_file_get_path (to)
                                                                          : NULL;
}

char *
mw_draft_folder_set_aside (const char *path)
{
  g_autofree char *folder =
      g_build_filename (g_get_user_state_dir (), "mazewright", "damaged-drafts", NULL);
  g_autoptr (GPtrArray) parts = list_parts (path);

  if (!mw_path_make_folder (folder, 0700, NULL))
    return NULL;

  /* The parts go first, because the next start would delete any that have no draft. */
  for (guint i = 0; i < parts->len; i++)
    {
      g_autofree char *moved = move_into (folder, parts->pdata[i]);

      if (moved == NULL)
        return NULL;
    }

  return move_into (folder, path);
}
