/* Short-lived files that hand data to another program, such as the PDF of a print job. */

#include "mw-scratch.h"

#include "mw-file-write.h"
#include "mw-stream.h"

static GFile *
get_folder (void)
{
  return g_file_new_build_filename (g_get_user_cache_dir (), "mazewright", "scratch", NULL);
}

GFile *
mw_scratch_write (const char *extension, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) folder = get_folder ();
  g_autofree char *stem = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (stem, extension, NULL);
  g_autoptr (GFile) file = g_file_get_child (folder, name);

  if (g_mkdir_with_parents (g_file_peek_path (folder), 0700) != 0)
    {
      mw_fail_with_errno (error);
      return NULL;
    }

  return mw_file_write (file, MW_REPLACE_NOTHING, &(MwContent){ bytes }, NULL, error)
             ? g_steal_pointer (&file)
             : NULL;
}

void
mw_scratch_remove (GFile *file)
{
  g_autoptr (GFile) folder = get_folder ();

  if (g_file_has_parent (file, folder))
    g_file_delete (file, NULL, NULL);
}

void
mw_scratch_remove_all (void)
{
  g_autoptr (GFile) folder = get_folder ();
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  GFile *child;

  while (children != NULL && g_file_enumerator_iterate (children, NULL, &child, NULL, NULL)
         && child != NULL)
    g_file_delete (child, NULL, NULL);
}
