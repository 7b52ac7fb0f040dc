#include "mw-quickload.h"

#include "mw-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define GROUP "Quickload"
#define NAME "_quickload.dqm"
#define ASIDE_NAME "_quickload.dqm.kept-by-mazewright"

static char *
get_record_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "mazewright", "quickload.ini", NULL);
}

static gboolean
save_record (GKeyFile *record, GError **error)
{
  g_autofree char *path = get_record_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  gsize length;
  char *text = g_key_file_to_data (record, &length, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, length);

  g_mkdir_with_parents (folder, 0700);
  return mw_file_write (file, MW_REPLACE_PRIVATE, &(MwContent){ bytes, .is_durable = TRUE }, NULL,
                        error);
}

/* This never overwrites a file, and it succeeds if there is nothing to move. */
static gboolean
move (GFile *from, GFile *to, GError **error)
{
  return !mw_file_exists (from)
         || g_file_move (from, to, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, error);
}

static gboolean
has_checksum (GFile *file, const char *checksum)
{
  g_autoptr (GBytes) bytes = checksum != NULL ? mw_file_read (file, NULL, NULL) : NULL;
  g_autofree char *actual = bytes != NULL ? mw_file_compute_checksum (bytes) : NULL;

  return actual != NULL && g_str_equal (actual, checksum);
}

gboolean
mw_quickload_restore (GError **error)
{
  g_autofree char *path = get_record_path ();
  g_autoptr (GKeyFile) record = g_key_file_new ();
  g_autofree char *uri = g_key_file_load_from_file (record, path, G_KEY_FILE_NONE, NULL)
                             ? g_key_file_get_string (record, GROUP, "maps", NULL)
                             : NULL;

  if (uri == NULL)
    return TRUE;

  g_autofree char *checksum = g_key_file_get_string (record, GROUP, "checksum", NULL);
  g_autoptr (GFile) maps = g_file_new_for_uri (uri);
  g_autoptr (GFile) level = g_file_get_child (maps, NAME);
  g_autoptr (GFile) aside = g_file_get_child (maps, ASIDE_NAME);

  /* A file that someone has changed since is no longer ours to remove. */
  if (has_checksum (level, checksum) && !g_file_delete (level, NULL, error))
    return FALSE;

  /* From here on, a file with that content is the user's own. */
  g_key_file_remove_key (record, GROUP, "checksum", NULL);
  if (!save_record (record, error))
    return FALSE;

  gboolean both = mw_file_exists (level) && mw_file_exists (aside);

  if (!both && !move (aside, level, error))
    return FALSE;

  g_unlink (path);
  return !both
         || mw_fail (
             error, MW_ERROR_INPUT,
             _ ("%s was changed while the game ran, so the earlier one stays beside it as %s"),
             NAME, ASIDE_NAME);
}

static gboolean
put_level (GFile *maps, GBytes *bytes, GError **error)
{
  g_autofree char *uri = g_file_get_uri (maps);
  g_autofree char *checksum = mw_file_compute_checksum (bytes);
  g_autoptr (GFile) level = g_file_get_child (maps, NAME);
  g_autoptr (GFile) aside = g_file_get_child (maps, ASIDE_NAME);
  g_autoptr (GKeyFile) record = g_key_file_new ();

  if (mw_file_exists (aside) && mw_file_exists (level))
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("The maps folder has both %s and %s; remove one of them"), NAME, ASIDE_NAME);

  g_key_file_set_string (record, GROUP, "maps", uri);
  if (!save_record (record, error) || !move (level, aside, error))
    return FALSE;

  g_key_file_set_string (record, GROUP, "checksum", checksum);
  return save_record (record, error)
         && mw_file_write (level, MW_REPLACE_NOTHING, &(MwContent){ bytes }, NULL, error);
}

GFile *
mw_quickload_put (const char *game_folder, GBytes *level, GError **error)
{
  g_autoptr (GFile) maps = g_file_new_build_filename (game_folder, "maps", NULL);

  if (g_file_query_file_type (maps, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_DIRECTORY)
    {
      mw_fail (error, MW_ERROR_INPUT, _ ("The game folder has no folder named maps"));
      return NULL;
    }

  if (!mw_quickload_restore (error))
    return NULL;
  if (put_level (maps, level, error))
    return g_file_get_child (maps, NAME);

  mw_quickload_restore (NULL);
  return NULL;
}
