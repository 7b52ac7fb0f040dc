#include "mw-check-file.h"
#include "mw-cli-problems.h"
#include "mw-cli-progress.h"
#include "mw-cli.h"
#include "mw-json-print.h"
#include "mw-play-problems.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

static gboolean as_json;
static char *player_name, *runs_text, *seed_text;

static const GOptionEntry flags[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json,
    N_ ("Print one JSON object, or an array for several files") },
  { "player", 0, 0, G_OPTION_ARG_FILENAME, &player_name,
    N_ ("Who plays: novice, average or expert; by default average"), N_ ("NAME") },
  { "runs", 0, 0, G_OPTION_ARG_FILENAME, &runs_text, N_ ("How often; by default 50"), N_ ("N") },
  { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text,
    N_ ("The same seed always gives the same runs"), N_ ("N") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
parse_flags (MwBalanceSpec *spec, GError **error)
{
  guint64 runs = MW_DEFAULT_RUNS;

  *spec = (MwBalanceSpec){ player_name != NULL ? 0 : MW_AVERAGE, .seed = MW_DEFAULT_BALANCE_SEED };
  while (player_name != NULL && spec->player < MW_N_PLAYERS
         && !g_str_equal (player_name, mw_traits[spec->player].name))
    spec->player++;

  if (spec->player == MW_N_PLAYERS)
    return mw_fail (error, MW_ERROR_OPTION, _ ("--player must be novice, average or expert"));
  if (runs_text != NULL && !g_ascii_string_to_unsigned (runs_text, 10, 1, MW_MAX_RUNS, &runs, NULL))
    return mw_fail (error, MW_ERROR_OPTION, _ ("--runs must be a whole number from 1 to %d"),
                    MW_MAX_RUNS);

  spec->runs = (int) runs;
  return seed_text == NULL || mw_seed_parse (seed_text, &spec->seed, error);
}

static void
append_mean (GString *json, const char *key, double mean)
{
  mw_json_append_number (mw_json_append_key (json, key), round (1000 * mean) / 1000);
}

static void
report_balance (const char *path, const MwBalance *balance, GString *json, GString *text)
{
  g_autofree char *shown_path = mw_printable (path, -1);
  g_autofree char *summary = mw_balance_describe (balance);

  mw_json_append_text (mw_json_append_key (json, "file"), path);
  mw_json_append (json, "'player':'%s','runs':%d", mw_traits[balance->spec.player].name,
                  balance->spec.runs);
  append_mean (json, "finished", balance->finished);
  append_mean (json, "damage", balance->damage);
  append_mean (json, "seconds", balance->seconds);
  append_mean (json, "kills", balance->kills);
  if (balance->rating != MW_RATING_NONE)
    mw_json_append (json, "'rating':'%s'", mw_rating_get_name (balance->rating));
  else
    mw_json_append (json, "'rating':null");

  g_string_append_printf (text, "%s: %s\n", shown_path, summary);
  if (balance->runs->len == 0)
    return;

  g_string_append_printf (text, "%s: ", shown_path);
  g_string_append_printf (
      text, _ ("An estimate from simulated players: %.1f damage and %.1f kills a run"),
      balance->damage, balance->kills);
  g_string_append_c (text, '\n');
}

static gboolean
report_level (const MwCli *cli, const char *path, const MwBalanceSpec *spec, GString *json,
              GString *text, GError **error)
{
  g_autoptr (MwSourceFile) source = mw_cli_load (&cli->input, path, error);

  if (source == NULL)
    return FALSE;

  g_autoptr (GFile) file = mw_cli_is_stream (path) ? NULL : mw_path_get_file (path);
  g_autoptr (MwCliProgress) progress = mw_cli_progress_begin (_ ("Playing"));
  g_autoptr (MwAnalysisResult) analysis = mw_analysis_result_new_for_file (
      source->map, &(MwLevelLocation){ source, file }, NULL, error);
  g_autoptr (MwBalance) balance =
      analysis != NULL ? mw_balance_new (source->map, spec, progress, error) : NULL;

  if (balance == NULL)
    return FALSE;

  mw_check_start_and_shortcuts (source->map, analysis, NULL);
  mw_check_balance (balance, analysis->problems);
  mw_json_append (json, "{");
  report_balance (path, balance, json, text);
  mw_json_append (json, "'problems':[");
  mw_cli_append_problems (json, text, path, analysis->problems);
  mw_json_append (json, "]}");
  return TRUE;
}

/* A file that cannot be read is reported, and the others are still played. */
static MwExit
run (MwCli *cli)
{
  g_autoptr (GError) error = NULL;
  gboolean are_several = cli->arguments[1] != NULL;
  g_autoptr (GString) json = g_string_new (are_several ? "[" : "");
  g_autoptr (GString) text = g_string_new (NULL);
  MwExit status = MW_EXIT_DONE;
  MwBalanceSpec spec;

  if (!parse_flags (&spec, &error))
    return mw_cli_fail (NULL, error);

  for (GStrv path = cli->arguments; *path != NULL; path++, g_clear_error (&error))
    if (!report_level (cli, *path, &spec, json, text, &error))
      status = mw_cli_fail (*path, error);

  g_string_append (json, are_several ? "]\n" : json->len > 0 ? "\n" : "");

  MwExit printed = mw_cli_print ("%s", as_json ? json->str : text->str);

  return MAX (status, printed);
}

const MwCliCommand mw_command_balance = {
  .name = "balance",
  .usage = N_ ("LEVEL…"),
  .summary = N_ ("Estimate how hard levels are, with their enemies"),
  .run = run,
  .n_arguments = { 1, G_MAXUINT },
  .kinds = MW_LEVELS,
  .flags = flags,
};
