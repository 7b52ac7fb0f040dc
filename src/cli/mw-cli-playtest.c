#include "mw-check-file.h"
#include "mw-cli-progress.h"
#include "mw-cli.h"
#include "mw-generator.h"
#include "mw-json-inputs.h"
#include "mw-playtest.h"

#include <glib/gi18n.h>

static gboolean as_json, has_enemies, has_no_luck;
static char *inputs_path, *seed_text;

static const GOptionEntry flags[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print one JSON object") },
  { "replay", 0, 0, G_OPTION_ARG_FILENAME, &inputs_path,
    N_ ("Play these inputs instead of searching"), N_ ("FILE") },
  { "enemies", 0, 0, G_OPTION_ARG_NONE, &has_enemies,
    N_ ("Replay with the enemies, up to the first death") },
  { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text,
    N_ ("The same seed always gives the same fight"), N_ ("N") },
  { "no-luck", 0, 0, G_OPTION_ARG_NONE, &has_no_luck,
    N_ ("Make every random number the middle of its range") },
  G_OPTION_ENTRY_NULL,
};

static void
append_position (GString *json, MwVec3 position)
{
  mw_json_append_numbers (mw_json_append_key (json, "position"),
                          (double[]){ position.x, position.y, position.z }, 3);
}

static void
append_fight (GString *json, const MwFight *fight)
{
  mw_json_append_number (mw_json_append_key (json, "health"), fight->body.health);
  mw_json_append (json, "'died':%s,'kills':%d,'enemies':[", fight->body.has_died ? "true" : "false",
                  mw_fight_count_kills (fight));
  for (int i = 0; i < fight->n_enemies; i++)
    {
      mw_json_append (json, "{'kind':'%s'", fight->enemies[i].is_knight ? "knight" : "grunt");
      append_position (json, fight->enemies[i].position);
      mw_json_append_number (mw_json_append_key (json, "health"), fight->enemies[i].health);
      mw_json_append (json, "}");
    }
  mw_json_append (json, "]");
}

static MwExit
print_as_json (const MwRun *run)
{
  g_autoptr (GString) json = g_string_new (NULL);
  const MwBody *last = mw_run_get_last (run);

  mw_json_append (json, "{'finished':%s,'seconds':", last->has_finished ? "true" : "false");
  mw_json_append_number (json, round (1000.0 * mw_run_count_frames (run) / MW_FRAME_RATE) / 1000);
  mw_json_append (json, "'shots':%d,'damage':%ld", last->shots, lroundf (last->damage));
  append_position (json, last->position);
  if (run->fight != NULL)
    append_fight (json, run->fight);
  mw_json_append_inputs (mw_json_append_key (json, "inputs"), run);
  return mw_cli_print ("%s}\n", json->str);
}

static MwExit
print_as_text (const MwRun *run)
{
  g_autoptr (GString) inputs = g_string_new (NULL);
  g_autofree char *outcome = mw_run_describe (run);
  int kills = run->fight != NULL ? mw_fight_count_kills (run->fight) : 0;
  g_autofree char *killed =
      g_strdup_printf (ngettext ("%d enemy was killed.", "%d enemies were killed.", kills), kills);

  mw_json_append_inputs (inputs, run);
  return mw_cli_print ("%s\n%s\n%s\n", outcome,
                       run->fight != NULL ? killed : _ ("Enemies are left out."), inputs->str);
}

static MwRun *
replay (const MwMap *level, const char *path, guint64 seed, GError **error)
{
  g_autoptr (GBytes) bytes = mw_cli_read (path, NULL, error);
  g_autoptr (MwRun) run = mw_run_new (level);

  if (has_enemies)
    mw_run_add_enemies (run, has_no_luck ? NULL : &seed, FALSE);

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
  guint64 seed = 1;

  if (has_enemies && inputs_path == NULL)
    return mw_cli_fail_with (
        NULL, MW_ERROR_OPTION,
        _ ("--enemies needs --replay; “balance” lets simulated players fight"));
  if (!has_enemies && (has_no_luck || seed_text != NULL))
    return mw_cli_fail_with (NULL, MW_ERROR_OPTION, _ ("--seed and --no-luck need --enemies"));
  if (has_no_luck && seed_text != NULL)
    return mw_cli_fail_with (NULL, MW_ERROR_OPTION, _ ("--seed and --no-luck exclude each other"));
  if (seed_text != NULL && !mw_seed_parse (seed_text, &seed, &error))
    return mw_cli_fail (NULL, error);

  g_autoptr (MwRun) played = inputs_path != NULL
                                 ? replay (cli->source->map, inputs_path, seed, &error)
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
