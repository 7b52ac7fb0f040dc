/* These checks find the problems that the game has with a level's file or with its maps folder. */

#pragma once

#include "mw-analysis-result.h"
#include "mw-encode.h"

/* This says where a map is or would be stored. Each field may be NULL. */
typedef struct
{
  MwSourceFile *source_file;
  GFile *file;
  GFile *maps_folder; /* only if it differs from what mw_maps_folder_find() returns */
  /* Share this cache among the levels of a folder, so that the search for loops reads each once. */
  GHashTable *next_files;
} MwLevelLocation;

GHashTable *mw_next_files_new (void);

/* Analyses @map, and for a level also checks its file, its name and its link. */
MwAnalysisResult *mw_analysis_result_new_for_file (const MwMap *map, const MwLevelLocation *where,
                                                   MwProgress *progress, GError **error);

/* Reports what the game would read differently from how it looks, if @level were saved now. */
void mw_check_misreadings (const MwMap *level, MwSourceFile *source_file, MwProblems *problems);

/* Reports whether the game would crash on a file that does not open as a level. */
void mw_check_crash (GBytes *bytes, MwProblems *problems);
/* Reports what in @root crashes the game's menu, or keeps levels out of it. This blocks. */
void mw_check_maps_folder (GFile *root, GCancellable *cancellable, MwProblems *problems);
