#include "mw-check-file.h"

#include "mw-book-problems.h"
#include "mw-file.h"
#include "mw-level-link.h"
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

static void
remove_next_map (MwMap *level, const MwProblem *problem)
{
  mw_link_set (&level->properties, NULL);
}

static const MwProblemKind next_map_loop = { "next-map-loop", MW_SEVERITY_WARNING, N_ ("End Here"),
                                             .fix = remove_next_map };
static const MwProblemKind next_map_missing = { "next-map-missing", MW_SEVERITY_WARNING };
static const MwProblemKind extension_missing = { "next-map-missing", MW_SEVERITY_WARNING,
                                                 N_ ("Add .dqm"), .fix = add_extension };
static const MwProblemKind not_listed = { "not-listed", MW_SEVERITY_WARNING };

GHashTable *
mw_next_files_new (void)
{
  return g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref,
                                g_object_unref);
}

/* Returns the real file that the level in @file leads to. At the end of a chain that is @root. */
static GFile *
get_next_file (GHashTable *next_files, GFile *root, GFile *file)
{
  GFile *next = g_hash_table_lookup (next_files, file);

  if (next != NULL)
    return next;

  g_autoptr (GBytes) bytes = !mw_file_is_special (file) ? mw_file_read (file, NULL, NULL) : NULL;
  g_autofree char *link = mw_link_read (bytes, NULL);
  g_autoptr (GFile) named = link != NULL ? mw_maps_folder_resolve (root, link) : NULL;

  next = named != NULL ? mw_file_resolve (named) : g_object_ref (root);
  g_hash_table_insert (next_files, g_object_ref (file), next);
  return next;
}

/* Returns the number of levels in the loop that the level is part of, or 0 if it is in none. */
static guint
measure_loop (const MwLevelLocation *where, GFile *root, GFile *next)
{
  g_autoptr (GHashTable) next_files =
      where->next_files != NULL ? g_hash_table_ref (where->next_files) : mw_next_files_new ();
  g_autoptr (GFile) own = mw_file_resolve (where->file), first = mw_file_resolve (next);
  GFile *file = first;
  guint count = 1;

  /* A walk with more steps than there are known levels is caught in a loop of other levels. */
  for (; !g_file_equal (file, own); count++)
    {
      if (g_file_equal (file, root) || count > g_hash_table_size (next_files) + 1)
        return 0;
      file = get_next_file (next_files, root, file);
    }

  return count;
}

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
  guint loop_length = 0;

  if (!g_str_has_suffix (name, mw_format_dqm.extension))
    mw_problems_add (problems, &extension_missing, MW_NO_PLACE,
                     _ ("The next map “%s” lacks .dqm, so the game will not find it"), shown);
  else if (next != NULL
           && g_file_query_file_type (next, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    mw_problems_add (problems, &next_map_missing, MW_NO_PLACE,
                     _ ("The game will not find the next map: there is no “%s” in the maps folder"),
                     shown);
  else if (next != NULL && where->file != NULL)
    loop_length = measure_loop (where, root, next);

  if (loop_length == 1)
    mw_problems_add (problems, &next_map_loop, MW_NO_PLACE,
                     _ ("This level is its own next map, so the campaign never ends"));
  else if (loop_length > 1)
    mw_problems_add (problems, &next_map_loop, MW_NO_PLACE,
                     _ ("The next map “%s” leads back to this level, so the campaign never ends"),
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

MwAnalysisResult *
mw_analysis_result_new_for_file (const MwMap *map, const MwLevelLocation *where,
                                 MwProgress *progress, GError **error)
{
  MwAnalysisResult *analysis_result = mw_analysis_result_new (map, progress, error);

  if (analysis_result != NULL && map->kind == MW_KIND_BOOK)
    mw_check_book (map, analysis_result->problems);
  if (analysis_result == NULL || !mw_map_get_info (map)->has_floors)
    return analysis_result;

  mw_check_misreadings (map, where->source_file, analysis_result->problems);
  check_next_map (map, where, analysis_result->problems);
  if (where->file != NULL)
    check_name (where->file, analysis_result->problems);
  mw_problems_sort (analysis_result->problems);

  return analysis_result;
}
