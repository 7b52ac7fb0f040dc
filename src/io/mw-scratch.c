#include "mw-scratch.h"

#include "mw-file-write.h"
#include "mw-path.h"

#include <stdio.h>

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

  return mw_path_make_folder (g_file_peek_path (folder), 0700, error)
                 && mw_file_write (file, MW_REPLACE_NOTHING, &(MwContent){ bytes }, NULL, error)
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
  g_autoptr (GPtrArray) paths = mw_path_list_folder (g_file_peek_path (folder), "");

  for (guint i = 0; i < paths->len; i++)
    remove (paths->pdata[i]);
}
