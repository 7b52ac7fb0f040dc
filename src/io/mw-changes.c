#include "mw-changes.h"

#include "mw-file.h"

#include <glib/gi18n.h>

static gboolean
is_move (const MwFileChange *change)
{
  return change->from != NULL && change->to != NULL && !g_file_equal (change->from, change->to);
}

static gboolean
check (const MwFileChange *change, GError **error)
{
  if ((change->from == NULL || is_move (change))
      && g_file_query_file_type (change->to, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL)
             != G_FILE_TYPE_UNKNOWN)
    return mw_fail (error, MW_ERROR_OPTION, _ ("There is a file of this name already"));
  return TRUE;
}

static void
make_folder_for (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  g_file_make_directory_with_parents (folder, NULL, NULL);
}

static gboolean
create (GFile *file, GBytes *bytes, GError **error)
{
  make_folder_for (file);
  return mw_file_write (file, MW_REPLACE_NOTHING, &(MwContent){ bytes, .is_durable = TRUE }, NULL,
                        error);
}

static gboolean
rewrite (GFile *file, GBytes *before, GBytes *after, GError **error)
{
  return g_bytes_equal (before, after)
         || mw_file_write (file, MW_REPLACE_IF_HOLDS (before),
                           &(MwContent){ after, .is_durable = TRUE }, NULL, error);
}

static gboolean
apply (const MwFileChange *change, GError **error)
{
  if (change->from == NULL)
    return create (change->to, change->after, error);
  if (change->to == NULL)
    return (change->skips_trash ? g_file_delete : g_file_trash) (change->from, NULL, error);
  if (!rewrite (change->from, change->before, change->after, error))
    return FALSE;
  if (!is_move (change))
    return TRUE;

  make_folder_for (change->to);
  if (g_file_move (change->from, change->to,
                   G_FILE_COPY_NOFOLLOW_SYMLINKS | G_FILE_COPY_ALL_METADATA, NULL, NULL, NULL,
                   error))
    return TRUE;

  rewrite (change->from, change->after, change->before, NULL);
  return FALSE;
}

static void
blame (GError **error, const MwFileChange *change)
{
  g_autofree char *name = mw_file_get_display_name (change->to != NULL ? change->to : change->from);

  g_prefix_error (error, "%s: ", name);
}

static void
take_back (const MwFileChange *changes, guint count, GError **error)
{
  while (count-- > 0)
    {
      const MwFileChange *change = &changes[count];
      g_autoptr (GError) failure = NULL;

      if (apply (&(MwFileChange){ change->to, change->from, change->after, change->before, TRUE },
                 &failure))
        continue;

      blame (&failure, change);
      g_prefix_error (error, _ ("This change could not be taken back (%s) after: "),
                      failure->message);
    }
}

gboolean
mw_changes_apply (const MwFileChange *changes, guint count, GError **error)
{
  for (guint i = 0; i < count; i++)
    if (!check (&changes[i], error))
      {
        blame (error, &changes[i]);
        return FALSE;
      }

  for (guint i = 0; i < count; i++)
    if (!apply (&changes[i], error))
      {
        blame (error, &changes[i]);
        take_back (changes, i, error);
        return FALSE;
      }

  return TRUE;
}
