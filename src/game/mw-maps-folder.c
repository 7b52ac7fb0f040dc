#include "mw-maps-folder.h"

#include "mw-format.h"
#include "mw-strings.h"

/* A level in the home folder must not set off a search of the whole disk. */
#define MAX_FOLDERS 512
#define MAX_LEVELS 4096

GFile *
mw_maps_folder_find (GFile *level)
{
  for (GFile *folder = g_file_get_parent (level); folder != NULL;)
    {
      g_autoptr (GFile) candidate = folder;
      g_autofree char *name = g_file_get_basename (candidate);

      if (g_str_equal (name, "maps"))
        return g_steal_pointer (&candidate);
      folder = g_file_get_parent (candidate);
    }

  return g_file_get_parent (level);
}

static int
compare_paths (gconstpointer first, gconstpointer second)
{
  const char *a = *(const char *const *) first, *b = *(const char *const *) second;
  g_autofree char *a_folder = strchr (a, '/') != NULL ? g_path_get_dirname (a) : NULL;
  g_autofree char *b_folder = strchr (b, '/') != NULL ? g_path_get_dirname (b) : NULL;
  int by_folder = g_strcmp0 (a_folder, b_folder);

  return by_folder != 0 ? by_folder : strcmp (a, b);
}

static gboolean
list_folder (GFile *root, GFile *folder, GPtrArray *folders, GPtrArray *paths,
             GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
      G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, cancellable, error);
  GFileInfo *info;
  GFile *child;

  while (children != NULL
         && g_file_enumerator_iterate (children, &info, &child, cancellable, error))
    {
      if (info == NULL)
        return TRUE;

      const char *name = g_file_info_get_name (info);

      if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
        {
          if (*name != '.' && folders->len < MAX_FOLDERS)
            g_ptr_array_add (folders, g_object_ref (child));
        }
      else if (g_file_info_get_file_type (info) != G_FILE_TYPE_SPECIAL
               && mw_has_extension (name, mw_format_dqm.extension) && paths->len < MAX_LEVELS)
        g_ptr_array_add (paths, g_file_get_relative_path (root, child));
    }

  return FALSE;
}

GPtrArray *
mw_maps_folder_list (GFile *root, GPtrArray *subfolders, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) folders = subfolders != NULL
                                      ? g_ptr_array_ref (subfolders)
                                      : g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  if (!list_folder (root, root, folders, paths, cancellable, error))
    return NULL;

  /* An unreadable subfolder is skipped, since the game cannot read it either. */
  for (guint i = 0; i < folders->len; i++)
    list_folder (root, folders->pdata[i], folders, paths, cancellable, NULL);

  g_ptr_array_sort (paths, compare_paths);
  return g_steal_pointer (&paths);
}

GFile *
mw_maps_folder_enter (GFile *folder)
{
  g_autoptr (GFile) maps = g_file_get_child (folder, "maps");

  return g_object_ref (g_file_query_file_type (maps, G_FILE_QUERY_INFO_NONE, NULL)
                               == G_FILE_TYPE_DIRECTORY
                           ? maps
                           : folder);
}

GFile *
mw_maps_folder_resolve (GFile *root, const char *path)
{
  /* The game concatenates the two paths, so a leading slash changes nothing. */
  return g_file_resolve_relative_path (root, path + strspn (path, "/"));
}

gboolean
mw_maps_folder_lists_name (const char *name)
{
  return g_strcmp0 (strchr (name, '.'), mw_format_dqm.extension) == 0;
}
