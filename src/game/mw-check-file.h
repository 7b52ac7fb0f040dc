#pragma once

#include "mw-encode.h"
#include "mw-findings.h"

/* Where a map is, or would be, kept. Each may be NULL. */
typedef struct
{
  MwOriginal *original;
  GFile *file;
  GFile *maps_folder; /* if not the one that mw_maps_folder_find() gives */
  /* Share one among the levels of a maps folder, so that each is read once in the search for loops.
   */
  GHashTable *next_files;
} MwLevelLocation;

GHashTable *mw_next_files_new (void);

extern const MwProblemKind mw_problem_next_map_loop;

/* mw_findings_new(), and for a level also what is wrong with its file, its name and its link. */
MwFindings *mw_findings_new_for_file (const MwMap *map, const MwLevelLocation *where,
                                      MwProgress *progress, GError **error);

/* What the game would read differently from how it looks, if @level were saved now. */
void mw_check_misreadings (const MwMap *level, MwOriginal *original, MwProblems *problems);

/* For a file that does not open as a level. */
void mw_check_crash (GBytes *bytes, MwProblems *problems);
/* What in @root crashes the game's menu, or keeps levels from it. Blocks. */
void mw_check_maps_folder (GFile *root, GCancellable *cancellable, MwProblems *problems);
