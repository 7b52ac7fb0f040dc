#include "mw-check-file.h"
#include "mw-cli-problems.h"
#include "mw-cli.h"
#include "mw-maps-folder.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

static gboolean as_json, strict;

static const GOptionEntry flags[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print one JSON array") },
  { "strict", 0, 0, G_OPTION_ARG_NONE, &strict, N_ ("Fail on a warning too") },
  G_OPTION_ENTRY_NULL,
};

typedef struct
{
  const MwCliInput *input;
  GString *json;
  GString *text;
  gboolean failed;
} Report;

static void
report_problems (Report *report, const char *path, const MwProblems *problems)
{
  for (guint i = 0; i < problems->len; i++)
    report->failed |=
        strict || ((MwProblem *) problems->pdata[i])->kind->severity == MW_SEVERITY_ERROR;

  mw_cli_append_problems (report->json, report->text, path, problems);
}

static void
check_file (Report *report, const char *path, GFile *maps_folder, GHashTable *next_files)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = mw_cli_is_stream (path) ? NULL : mw_path_get_file (path);
  g_autoptr (MwSourceFile) source_file = mw_cli_try_load (report->input, path, &error);
  gboolean is_named_level = mw_has_extension (path, mw_format_dqm.extension);

  /* The game takes any file with this extension for a level. */
  if (error == NULL && !mw_map_get_info (source_file->map)->has_floors && is_named_level)
    mw_fail (&error, MW_ERROR_INPUT, _ ("This file is named like a level, but holds %s"),
             _ (mw_map_get_info (source_file->map)->noun));

  const MwLevelLocation location = { source_file, file, maps_folder, next_files };
  g_autoptr (MwAnalysisResult) analysis_result =
      error == NULL ? mw_analysis_result_new_for_file (source_file->map, &location, NULL, &error)
                    : NULL;

  if (analysis_result == NULL)
    {
      g_autoptr (MwProblems) problems = mw_problems_new ();

      if (source_file != NULL
          && (is_named_level
              || (source_file->format != NULL && source_file->format->is_game_level)))
        mw_check_crash (source_file->bytes, problems);
      report->failed |= mw_cli_fail (path, error) != MW_EXIT_DONE;
      report_problems (report, path, problems);
      return;
    }

  /* The warnings about a level are already among its problems. */
  if (!source_file->format->is_game_level)
    mw_cli_warn (path, source_file->warnings);
  report_problems (report, path, analysis_result->problems);
}

static void
check_folder (Report *report, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) given = mw_path_get_file (path);
  g_autoptr (GFile) folder = mw_maps_folder_enter (given);
  g_autoptr (GPtrArray) names = mw_maps_folder_list (folder, NULL, NULL, &error);
  g_autoptr (GHashTable) next_files = mw_next_files_new ();
  g_autoptr (MwProblems) problems = mw_problems_new ();

  if (names != NULL)
    mw_check_maps_folder (folder, NULL, problems);
  report_problems (report, path, problems);

  if (names != NULL && names->len == 0)
    mw_fail (&error, MW_ERROR_INPUT, _ ("There are no levels in this folder."));
  if (error != NULL)
    report->failed |= mw_cli_fail (path, error) != MW_EXIT_DONE;

  for (guint i = 0; names != NULL && i < names->len; i++)
    {
      g_autofree char *level =
          g_build_filename (path, folder != given ? "maps" : "", names->pdata[i], NULL);

      check_file (report, level, folder, next_files);
    }
}

static MwExit
run (MwCli *cli)
{
  g_autoptr (GString) json = g_string_new ("[");
  g_autoptr (GString) text = g_string_new (NULL);
  Report report = { &cli->input, json, text };

  for (GStrv path = cli->arguments; *path != NULL; path++)
    if (g_file_test (*path, G_FILE_TEST_IS_DIR))
      check_folder (&report, *path);
    else
      check_file (&report, *path, NULL, NULL);
  g_string_append (json, "]\n");

  MwExit status = mw_cli_print ("%s", as_json ? json->str : text->str);

  return report.failed ? MW_EXIT_FAILED : status;
}

const MwCliCommand mw_command_check = {
  .name = "check",
  .usage = N_ ("FILE|FOLDER…"),
  .summary = N_ ("List the problems of maps"),
  .run = run,
  .n_arguments = { 1, G_MAXUINT },
  .kinds = MW_ANY_DOCUMENT,
  .flags = flags,
};
