#include "mw-check-file.h"

#include "mw-maps-folder.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

static void
add_extension (MwMap *level, const MwProblem *problem)
{
  g_autofree char *name = mw_level_dup_next_map (level);
  g_autofree char *extended = g_strconcat (name, mw_format_dqm.extension, NULL);

  if (mw_level_check_text (extended, NULL))
    mw_level_set_text (level, MW_NEXT_MAP, extended);
}

static const MwProblemKind next_map_missing = { "next-map-missing", MW_SEVERITY_WARNING };
static const MwProblemKind extension_missing = { "next-map-missing", MW_SEVERITY_WARNING,
                                                 N_ ("Add .dqm"), .fix = add_extension };
static const MwProblemKind not_listed = { "not-listed", MW_SEVERITY_WARNING };

static void
check_next_map (const MwMap *level, const MwLevelLocation *where, MwProblems *problems)
{
  g_autofree char *name = mw_level_dup_next_map (level);

  if (name == NULL)
    return;

  g_autofree char *shown = mw_excerpt (name, -1);
  g_autoptr (GFile) found = where->file != NULL ? mw_maps_folder_find (where->file) : NULL;
  GFile *root = where->maps_folder != NULL ? where->maps_folder : found;
  g_autoptr (GFile) next = root != NULL ? mw_maps_folder_resolve (root, name) : NULL;

  if (!g_str_has_suffix (name, mw_format_dqm.extension))
    mw_problems_add (problems, &extension_missing, MW_NO_PLACE,
                     _ ("The next map “%s” lacks .dqm, so the game will not find it"), shown);
  else if (next != NULL
           && g_file_query_file_type (next, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    mw_problems_add (problems, &next_map_missing, MW_NO_PLACE,
                     _ ("The game will not find the next map: there is no “%s” in the maps folder"),
                     shown);
}

static void
check_name (GFile *file, MwProblems *problems)
{
  g_autofree char *name = g_file_get_basename (file);

  if (*name != '_' && !mw_maps_folder_lists_name (name))
    mw_problems_add (problems, &not_listed, MW_NO_PLACE,
                     _ ("The game’s menu will not list this file: all from the first dot of its "
                        "name must be .dqm, in lower case"));
}

MwFindings *
mw_findings_new_for_file (const MwMap *map, const MwLevelLocation *where, MwProgress *progress,
                          GError **error)
{
  MwFindings *findings = mw_findings_new (map, progress, error);

  if (findings == NULL || map->kind != MW_KIND_LEVEL)
    return findings;

  mw_check_misreadings (map, where->original, findings->problems);
  check_next_map (map, where, findings->problems);
  if (where->file != NULL)
    check_name (where->file, findings->problems);
  mw_problems_sort (findings->problems);

  return findings;
}
