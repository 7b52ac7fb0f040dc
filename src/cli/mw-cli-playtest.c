#include "mw-check-file.h"
#include "mw-cli-input.h"
#include "mw-cli-io.h"
#include "mw-cli-progress.h"
#include "mw-json-inputs.h"
#include "mw-playtest.h"

#include <glib/gi18n.h>

static char *
format_as_json (const MwRun *run)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());
  const MwBody *last = mw_run_get_last (run);

  mw_json_put_flag (json, "finished", last->has_finished);
  mw_json_put_number (json, "seconds",
                      round (1000.0 * mw_run_count_frames (run) / MW_FRAME_RATE) / 1000);
  mw_json_put_integer (json, "shots", last->shots);
  mw_json_put_integer (json, "damage", lroundf (last->damage));
  mw_json_put_numbers (json, "position", (double[]){ last->place.x, last->place.y, last->place.z },
                       3);
  mw_json_add_inputs (json_builder_set_member_name (json, "inputs"), run);
  return mw_cli_format_json (json_builder_end_object (json));
}

static char *
format_as_text (const MwRun *run)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();
  g_autofree char *outcome = mw_run_describe (run);

  mw_json_add_inputs (json, run);

  g_autofree char *inputs = mw_cli_format_json (json);

  return g_strdup_printf ("%s\n%s\n%s", outcome, _ ("Enemies are left out."), inputs);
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
warn (const char *path, MwOriginal *original, const MwRun *run)
{
  g_autoptr (GPtrArray) notes = mw_notes_new ();
  g_autoptr (MwProblems) problems = mw_problems_new ();
  MwPoint tile = mw_body_get_tile (mw_run_get_last (run));

  mw_check_misreadings (original->map, original, problems);
  if (problems->len > 0)
    mw_notes_add (notes, MW_NOWHERE,
                  _ ("The level is played as it is drawn, but the game reads this file otherwise; "
                     "see “check”"));
  if (run->failure != NULL)
    mw_notes_add (notes, MW_NOWHERE, "%d,%d: %s", tile.x, tile.y, _ (run->failure));
  mw_cli_warn (path, notes);
}

static MwExit
run (GOptionContext *context, GStrv *arguments)
{
  g_auto (MwCliInput) input = { 0 };
  g_autoptr (GError) error = NULL;
  g_autofree char *inputs_path = NULL;
  gboolean as_json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print one JSON object") },
    { "replay", 0, 0, G_OPTION_ARG_FILENAME, &inputs_path,
      N_ ("Play these inputs instead of searching"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!mw_cli_input_parse (&input, context, arguments, 1, 1, &error))
    return mw_cli_fail (NULL, error);

  const char *path = (*arguments)[1];
  g_autoptr (MwOriginal) original = mw_cli_load (&input, path, &error);

  if (original != NULL && original->map->kind != MW_KIND_LEVEL)
    mw_fail (&error, MW_ERROR_INPUT, _ ("This is a maze, and this command is for levels"));
  if (original == NULL || error != NULL)
    return mw_cli_fail (path, error);

  g_autoptr (MwRun) played = inputs_path != NULL ? replay (original->map, inputs_path, &error)
                                                 : search (original->map, &error);

  if (played == NULL)
    return mw_cli_fail (inputs_path, error);

  g_autofree char *text = (as_json ? format_as_json : format_as_text) (played);

  warn (path, original, played);
  return mw_cli_print (text) == MW_EXIT_DONE && mw_run_get_last (played)->has_finished
             ? MW_EXIT_DONE
             : MW_EXIT_FAILED;
}

const MwCliCommand mw_command_playtest = { "playtest", N_ ("LEVEL"),
                                           N_ ("Find inputs that finish a level in the game"),
                                           run };
