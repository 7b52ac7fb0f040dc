#include "mw-check-file.h"
#include "mw-cli-progress.h"
#include "mw-cli.h"
#include "mw-json-inputs.h"
#include "mw-playtest.h"

#include <glib/gi18n.h>

static gboolean as_json;
static char *inputs_path;

static const GOptionEntry flags[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print one JSON object") },
  { "replay", 0, 0, G_OPTION_ARG_FILENAME, &inputs_path,
    N_ ("Play these inputs instead of searching"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static MwExit
print_as_json (const MwRun *run)
{
  g_autoptr (GString) json = g_string_new (NULL);
  const MwBody *last = mw_run_get_last (run);

  mw_json_append (json, "{'finished':%s,'seconds':", last->has_finished ? "true" : "false");
  mw_json_append_number (json, round (1000.0 * mw_run_count_frames (run) / MW_FRAME_RATE) / 1000);
  mw_json_append (json, "'shots':%d,'damage':%ld,'position':", last->shots, lroundf (last->damage));
  mw_json_append_numbers (json, (double[]){ last->position.x, last->position.y, last->position.z },
                          3);
  mw_json_append_inputs (mw_json_append_key (json, "inputs"), run);
  return mw_cli_print ("%s}\n", json->str);
}

static MwExit
print_as_text (const MwRun *run)
{
  g_autoptr (GString) inputs = g_string_new (NULL);
  g_autofree char *outcome = mw_run_describe (run);

  mw_json_append_inputs (inputs, run);
  return mw_cli_print ("%s\n%s\n%s\n", outcome, _ ("Enemies are left out."), inputs->str);
}

static MwRun *
replay (const MwMap *level, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = mw_cli_read (path, NULL, error);
  g_autoptr (MwRun) run = mw_run_new (level);

  return bytes != NULL && mw_json_play_inputs (bytes, run, error) ? g_steal_pointer (&run) : NULL;
}

static MwRun *
search (const MwMap *level, GError **error)
{
  g_autoptr (MwCliProgress) progress = mw_cli_progress_begin (_ ("Playtesting"));

  return mw_playtest (level, progress, error);
}

static void
warn (const char *path, MwSourceFile *source_file, const MwRun *run)
{
  g_autoptr (GPtrArray) warnings = mw_warnings_new ();
  g_autoptr (MwProblems) problems = mw_problems_new ();
  MwPoint tile = mw_body_get_tile (mw_run_get_last (run));

  mw_check_misreadings (source_file->map, source_file, problems);
  if (problems->len > 0)
    mw_warnings_add (
        warnings, MW_NOWHERE,
        _ ("The level is played as it is drawn, but the game reads this file otherwise; "
           "see “check”"));
  if (run->failure != NULL)
    mw_warnings_add (warnings, MW_NOWHERE, "%d,%d: %s", tile.x, tile.y, _ (run->failure));
  mw_cli_warn (path, warnings);
}

static MwExit
run (MwCli *cli)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MwRun) played = inputs_path != NULL ? replay (cli->source->map, inputs_path, &error)
                                                 : search (cli->source->map, &error);

  if (played == NULL)
    return mw_cli_fail (inputs_path, error);

  warn (cli->arguments[0], cli->source, played);

  MwExit status = as_json ? print_as_json (played) : print_as_text (played);

  return mw_run_get_last (played)->has_finished ? status : MW_EXIT_FAILED;
}

const MwCliCommand mw_command_playtest = {
  .name = "playtest",
  .usage = N_ ("LEVEL"),
  .summary = N_ ("Find inputs that finish a level in the game"),
  .run = run,
  .n_arguments = { 1, 1 },
  .kinds = MW_LEVELS,
  .features = MW_CLI_LOADS,
  .flags = flags,
};
