#include "mw-campaign-pack.h"
#include "mw-cli-progress.h"
#include "mw-cli.h"
#include "mw-maps-folder.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

static char *output;
static gboolean linked;

static const GOptionEntry flags[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The new folder for the players"),
    N_ ("FOLDER") },
  { "linked", 0, 0, G_OPTION_ARG_NONE, &linked,
    N_ ("Keep the links between the levels, although the released game often crashes on them") },
  G_OPTION_ENTRY_NULL,
};

static GArray *
pack (GFile *source, GError **error)
{
  g_autoptr (MwCliProgress) progress = mw_cli_progress_begin (_ ("Playing"));
  g_autoptr (MwCampaign) campaign = mw_campaign_load (source, NULL, NULL, NULL, error);

  return campaign != NULL ? mw_campaign_pack (campaign->levels, linked, progress, error) : NULL;
}

static MwExit
run (MwCli *cli)
{
  if (output == NULL || mw_cli_is_stream (output))
    return mw_cli_fail_with (NULL, MW_ERROR_OPTION, _ ("Name the new folder with -o"));

  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) given = mw_path_get_file (cli->arguments[0]);
  g_autoptr (GFile) source = mw_maps_folder_enter (given);
  g_autoptr (GFile) folder = mw_path_get_file (output);

  if (!mw_pack_check_folder (folder, source, &error))
    return mw_cli_fail (output, error);

  g_autoptr (GArray) packed = pack (source, &error);
  g_autoptr (GString) report = g_string_new (NULL);

  if (packed == NULL)
    return mw_cli_fail (cli->arguments[0], error);
  if (!mw_pack_write (packed, folder, &error))
    return mw_cli_fail (output, error);

  for (guint i = 0; i < packed->len; i++)
    {
      const MwPackedLevel *level = &g_array_index (packed, MwPackedLevel, i);
      g_autofree char *shown = mw_printable (level->name, -1);

      g_string_append_printf (report, "%s: %s", shown, level->summary);
      if (level->rating != MW_RATING_NONE)
        g_string_append_printf (report, " [%s]", mw_rating_get_name (level->rating));
      g_string_append_c (report, '\n');
    }

  return mw_cli_print ("%s", report->str);
}

const MwCliCommand mw_command_pack = {
  .name = "pack",
  .usage = N_ ("FOLDER"),
  .summary = N_ ("Write a campaign into a folder for players, and rate its levels"),
  .run = run,
  .n_arguments = { 1, 1 },
  .flags = flags,
};
