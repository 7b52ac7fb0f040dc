#include "test-campaign-support.h"

#include <glib/gstdio.h>

void
use_scratch_home (void)
{
  g_mkdir_with_parents (scratch_path ("home"), 0700);
  g_setenv ("HOME", scratch_path ("home"), TRUE);
  g_setenv ("XDG_DATA_HOME", scratch_path ("home/data"), TRUE);
  g_setenv ("XDG_STATE_HOME", scratch_path ("home/state"), TRUE);
  g_setenv ("GIO_USE_VFS", "local", TRUE);
}

const char *
describe_folder (const char *folder)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (paths, g_strdup (folder));
  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      g_autofree char *target = g_file_read_link (path, NULL);
      GStatBuf status;

      g_assert_cmpint (g_lstat (path, &status), ==, 0);
      g_string_append_printf (text, "[%s %o] %s\n", path + strlen (folder), status.st_mode,
                              target != NULL             ? target
                              : S_ISDIR (status.st_mode) ? ""
                                                         : get_file (path));

      g_auto (GStrv) names =
          g_strsplit (S_ISDIR (status.st_mode) ? list_folder (path) : "", " ", -1);

      for (GStrv name = names; *name != NULL; name++)
        g_ptr_array_add (paths, g_build_filename (path, *name, NULL));
    }

  return keep (g_string_free (text, FALSE));
}

MwCampaign *
load_campaign (const char *folder)
{
  g_autoptr (GFile) file = g_file_new_for_path (folder);

  return mw_campaign_load (file, NULL, NULL, NULL, NULL);
}

const char *
describe_links (const char *folder)
{
  g_autoptr (MwCampaign) campaign = load_campaign (folder);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < campaign->levels->len; i++)
    {
      const MwCampaignLevel *level = campaign->levels->pdata[i];

      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", level->path);
      if (level->same_as != NULL)
        g_string_append_printf (text, "=%s", level->same_as);
      else if (level->next != NULL)
        g_string_append_printf (text, ">%s", level->next);
      if (level->link == MW_LINK_BROKEN || level->error_text != NULL)
        g_string_append_c (text, '?');
    }

  g_string_replace (text, ".dqm", "", 0);
  return keep (g_string_free (text, FALSE));
}

MwCampaignChange *
apply_change (MwCampaignChange *change)
{
  g_autoptr (GError) error = NULL;
  MwCampaignChange *inverse = mw_campaign_change_apply (change, NULL, &error);

  g_assert_no_error (error);
  mw_campaign_change_free (change);
  return inverse;
}
