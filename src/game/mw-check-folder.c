/* Predicts how the game's menu will treat a maps folder. */

#include "mw-check-file.h"

#include "mw-maps-folder.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

#define MAX_MENU_ENTRIES 256

static const MwProblemKind crash = { "game-crashes", MW_SEVERITY_ERROR };
static const MwProblemKind not_listed = { "not-listed", MW_SEVERITY_WARNING };

static char *
dup_shown_path (GFile *root, GFile *folder, GFileInfo *info)
{
  g_autoptr (GFile) file = g_file_get_child (folder, g_file_info_get_name (info));
  g_autofree char *path = g_file_get_relative_path (root, file);

  return mw_printable (path, -1);
}

static GPtrArray *
list_children (GFile *folder, GCancellable *cancellable)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE, 0, cancellable,
      NULL);
  GPtrArray *infos = g_ptr_array_new_with_free_func (g_object_unref);

  for (GFileInfo *info;
       children != NULL
       && (info = g_file_enumerator_next_file (children, cancellable, NULL)) != NULL;)
    g_ptr_array_add (infos, info);

  return infos;
}

/* Adds the subfolders that the game reads to @folders. Returns how many levels it lists. */
static guint
check_folder (GFile *root, GFile *folder, GPtrArray *folders, GCancellable *cancellable,
              MwProblems *problems)
{
  g_autoptr (GPtrArray) infos = list_children (folder, cancellable);
  guint levels = 0;

  /* Symbolic links are followed, so only a broken one still has that type. */
  for (guint i = 0; i < infos->len; i++)
    if (g_file_info_get_file_type (infos->pdata[i]) == G_FILE_TYPE_SYMBOLIC_LINK)
      {
        g_autofree char *path = dup_shown_path (root, folder, infos->pdata[i]);

        mw_problems_add (problems, &not_listed, MW_NO_PLACE,
                         _ ("The symbolic link “%s” is broken, so the game’s menu will list "
                            "nothing of its folder; remove it"),
                         path);
        return 0;
      }

  for (guint i = 0; i < infos->len; i++)
    {
      const char *name = g_file_info_get_name (infos->pdata[i]);

      if (*name == '_')
        continue;

      if (g_file_info_get_file_type (infos->pdata[i]) == G_FILE_TYPE_DIRECTORY)
        g_ptr_array_add (folders, g_file_get_child (folder, name));
      else if (strchr (name, '.') == NULL)
        {
          g_autofree char *path = dup_shown_path (root, folder, infos->pdata[i]);

          mw_problems_add (problems, &crash, MW_NO_PLACE,
                           _ ("The game’s menu will crash on “%s”, whose name has no dot; put _ "
                              "before the name, or move it out"),
                           path);
        }
      else
        levels += *name != '.' && mw_maps_folder_lists_name (name);
    }

  return levels;
}

void
mw_check_maps_folder (GFile *root, GCancellable *cancellable, MwProblems *problems)
{
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_object_unref);
  guint levels = check_folder (root, root, folders, cancellable, problems);

  /* Each subfolder takes one entry of the menu, as a heading. */
  for (guint i = 0; i < folders->len && levels + folders->len <= MAX_MENU_ENTRIES; i++)
    levels += check_folder (root, folders->pdata[i], folders, cancellable, problems);

  if (levels + folders->len > MAX_MENU_ENTRIES)
    mw_problems_add (problems, &crash, MW_NO_PLACE,
                     _ ("The game’s menu will crash with more than %d levels and folders; hide "
                        "some with _ before the name"),
                     MAX_MENU_ENTRIES);
  else if (levels + folders->len == 0)
    mw_problems_add (
        problems, &crash, MW_NO_PLACE,
        _ ("The game’s menu will crash with no level to list; add one, or show a hidden one"));
}
