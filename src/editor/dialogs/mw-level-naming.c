#include "mw-level-naming.h"

#include "mw-alerts.h"
#include "mw-level.h"
#include "mw-strings.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define NEW_WIDTH 24
#define NEW_HEIGHT 16

typedef struct
{
  MwLevelList *list;
  MwCampaignKeeper *keeper;
  MwNaming naming;
  char *path;   /* of the level, or NULL */
  char *folder; /* its own, with a slash; or empty */
  GtkWidget *dialog, *controls;
  GtkEditable *entry;
  GtkLabel *fault;
} Request;

static char *
dup_path (const Request *request, const char *typed, GError **error)
{
  g_autofree char *name = g_strstrip (g_strdup (typed));

  if (request->naming != MW_NAME_FOLDER)
    {
      name[strlen (name) - (g_str_has_suffix (name, ".dqm") ? 4 : 0)] = '\0';
      return mw_campaign_check_name (name, error)
                 ? g_strconcat (request->folder, name, ".dqm", NULL)
                 : NULL;
    }

  g_auto (GStrv) parts = g_strsplit (name, "/", -1);

  for (GStrv part = parts; *part != NULL; part++)
    if (!mw_campaign_check_name (*part, error))
      return NULL;

  return g_strconcat (name, *name != '\0' ? "/" : "", request->path + strlen (request->folder),
                      NULL);
}

static char *
dup_free_path (const Request *request, const char *typed, GError **error)
{
  const MwCampaign *campaign = mw_campaign_keeper_get (request->keeper);
  g_autofree char *path = dup_path (request, typed, error);
  gboolean stays = request->naming >= MW_NAME_LEVEL && g_strcmp0 (path, request->path) == 0;

  if (path == NULL || stays || campaign == NULL || mw_campaign_find (campaign, path) == NULL)
    return g_steal_pointer (&path);

  mw_fail (error, MW_ERROR_OPTION, _ ("There is a file of this name already"));
  return NULL;
}

/* Returns NULL unless another level has @path in different case. */
static char *
dup_case_warning (const Request *request, const char *path)
{
  const MwCampaign *campaign = mw_campaign_keeper_get (request->keeper);
  const MwCampaignLevel *other =
      campaign != NULL && path != NULL ? mw_campaign_find_ignoring_case (
          campaign, path, request->naming >= MW_NAME_LEVEL ? request->path : NULL)
                                       : NULL;
  g_autofree char *name = other != NULL ? mw_printable (other->path, -1) : NULL;

  return other != NULL ? g_strdup_printf (_ ("On Windows, where the game also runs, this is the "
                                             "same file as “%s”."),
                                          name)
                       : NULL;
}

static void
check (Request *request)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = dup_free_path (request, gtk_editable_get_text (request->entry), &error);
  g_autofree char *warning = dup_case_warning (request, path);

  mw_widget_set_css_class (request->fault, "error", error != NULL);
  mw_widget_set_css_class (request->fault, "warning", warning != NULL);
  gtk_label_set_text (request->fault, error != NULL     ? error->message
                                      : warning != NULL ? warning
                                      : request->naming == MW_NAME_FOLDER
                                          ? _ ("Leave it empty for the maps folder itself.")
                                      : request->naming == MW_NAME_LEVEL
                                          ? _ ("Every link to it is mended.")
                                      : request->naming == MW_NAME_COPY
                                          ? _ ("The copy is not yet in the order of play.")
                                          : "");
  mw_ask_enable_answer (request->dialog, "go", path != NULL);
}

/* A room that can be finished, under the sky of the level before it. */
static GBytes *
make_level (const MwCampaignLevel *previous)
{
  g_autoptr (MwMap) level = mw_map_new (MW_KIND_LEVEL, NEW_WIDTH, NEW_HEIGHT);
  g_autoptr (MwOriginal) model =
      previous != NULL && previous->bytes != NULL
          ? mw_original_read_as (previous->bytes, &mw_format_dqm, NULL, NULL)
          : NULL;
  double numbers[MW_MAX_ATTRIBUTE_NUMBERS];

  mw_map_set (level, MW_POINT (2, 2), MW_THING_START);
  mw_map_set (level, MW_POINT (NEW_WIDTH - 3, NEW_HEIGHT - 3), MW_THING_FINISH);
  if (model != NULL
      && mw_attribute_get_numbers (mw_level_get_attribute (model->map, MW_SKY_COLOR), numbers, 3))
    mw_level_set_numbers (level, MW_SKY_COLOR, numbers, 3);
  if (model != NULL
      && mw_attribute_get_numbers (mw_level_get_attribute (model->map, MW_FOG_STRENGTH), numbers,
                                   1))
    mw_level_set_numbers (level, MW_FOG_STRENGTH, numbers, 1);

  return mw_encode (level, &(MwTarget){ &mw_format_dqm }, NULL, NULL, NULL);
}

void
mw_rename_level (MwLevelList *list, MwCampaignKeeper *keeper, const MwCampaignLevel *level,
                 const char *path)
{
  g_autofree char *name = mw_printable (path, -1),
                  *description = g_strdup_printf (_ ("It is now “%s”"), name);

  if (mw_campaign_keeper_revise (
          keeper, mw_revision_new_rename (mw_campaign_keeper_get (keeper), level, path),
          description))
    mw_level_list_select (list, path);
}

static void
revise (const Request *request, const char *path)
{
  const MwCampaign *campaign = mw_campaign_keeper_get (request->keeper);
  const MwCampaignLevel *level = mw_campaign_find (campaign, request->path);
  g_autofree char *name = mw_printable (path, -1),
                  *description = g_strdup_printf (_ ("Added “%s”"), name);
  g_autoptr (GBytes) bytes = request->naming == MW_NAME_NEW_LEVEL ? make_level (level) : NULL;

  if (request->naming == MW_NAME_NEW_LEVEL)
    mw_campaign_keeper_revise (
        request->keeper, mw_revision_new_addition (campaign, path, bytes, level), description);
  else if (level != NULL && request->naming != MW_NAME_COPY)
    mw_rename_level (request->list, request->keeper, level, path);
  else if (level != NULL && level->bytes != NULL)
    mw_campaign_keeper_revise (request->keeper,
                               mw_revision_new_addition (campaign, path, level->bytes, NULL),
                               description);
}

static void
on_answered (const char *answer, gpointer data)
{
  g_autofree Request *request = data;
  g_autofree char *path = dup_free_path (request, gtk_editable_get_text (request->entry), NULL);

  g_signal_handlers_disconnect_by_data (request->entry, request);
  if (g_str_equal (answer, "go") && path != NULL && mw_campaign_keeper_is_ready (request->keeper))
    revise (request, path);

  g_object_unref (request->controls);
  g_object_unref (request->keeper);
  g_free (request->path);
  g_free (request->folder);
}

static char *
suggest (const Request *request, const MwCampaignLevel *level)
{
  if (request->naming == MW_NAME_FOLDER)
    return g_strndup (request->folder, MAX (strlen (request->folder), 1) - 1);

  const char *name = level != NULL ? level->path + strlen (request->folder) : "";
  g_autofree char *stem = g_utf8_make_valid (name, (gssize) strcspn (name, "."));

  if (request->naming == MW_NAME_LEVEL)
    return g_steal_pointer (&stem);

  for (int number = request->naming == MW_NAME_COPY ? 2
                    : level != NULL                 ? MAX (level->number, 1) + 1
                                                    : 1;
       ; number++)
    {
      g_autofree char *numbered =
          g_strdup_printf ("%s-%d", request->naming == MW_NAME_COPY ? stem : "level", number);
      g_autofree char *path = g_strconcat (request->folder, numbered, ".dqm", NULL);

      if (mw_campaign_find (mw_campaign_keeper_get (request->keeper), path) == NULL)
        return g_steal_pointer (&numbered);
    }
}

void
mw_ask_for_level_name (MwLevelList *list, MwCampaignKeeper *keeper, const MwCampaignLevel *level,
                       MwNaming naming)
{
  static const char *const words[][2] = { { N_ ("New Level"), N_ ("_Add") },
                                          { N_ ("Duplicate the Level"), N_ ("_Duplicate") },
                                          { N_ ("Rename the Level"), N_ ("_Rename") },
                                          { N_ ("Move to a Folder"), N_ ("_Move") } };
  const MwAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                               { "go", words[naming][1], ADW_RESPONSE_SUGGESTED },
                               { NULL } };
  const char *slash = level != NULL ? strrchr (level->path, '/') : NULL;
  Request *request = g_new (Request, 1);

  *request =
      (Request){ list,
                 g_object_ref (keeper),
                 naming,
                 g_strdup (level != NULL ? level->path : NULL),
                 slash != NULL ? g_strndup (level->path, slash + 1 - level->path) : g_strdup (""),
                 .controls = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6)) };

  g_autofree char *suggestion = suggest (request, level),
                  *valid = g_utf8_make_valid (suggestion, -1);

  request->entry = g_object_new (GTK_TYPE_ENTRY, "text", valid, "activates-default", TRUE, NULL);
  request->fault = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "css-classes",
                                 (const char *[]){ "caption", NULL }, NULL);
  mw_widget_set_accessible_name (request->entry,
                                 naming == MW_NAME_FOLDER ? _ ("Folder") : _ ("Name"));
  gtk_box_append (GTK_BOX (request->controls), GTK_WIDGET (request->entry));
  gtk_box_append (GTK_BOX (request->controls), GTK_WIDGET (request->fault));

  request->dialog = mw_ask_with_controls (list, _ (words[naming][0]), request->controls, answers,
                                          on_answered, request);
  g_signal_connect_swapped (request->entry, "changed", G_CALLBACK (check), request);
  gtk_widget_grab_focus (GTK_WIDGET (request->entry));
  check (request);
}
