#include "mw-level-naming.h"

#include "mw-alerts.h"
#include "mw-level.h"
#include "mw-strings.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define NEW_WIDTH 24
#define NEW_HEIGHT 16

static const struct
{
  const char *heading, *button, *hint;
} texts[] = {
  [MW_NAME_NEW_LEVEL] = { N_ ("New Level"), N_ ("_Add") },
  [MW_NAME_COPY] = { N_ ("Duplicate the Level"), N_ ("_Duplicate"),
                     N_ ("The copy is not yet in the order of play.") },
  [MW_NAME_LEVEL] = { N_ ("Rename the Level"), N_ ("_Rename"),
                      N_ ("Every link to it is updated.") },
  [MW_NAME_FOLDER] = { N_ ("Move to a Folder"), N_ ("_Move"),
                       N_ ("Leave it empty for the maps folder itself.") },
};

/* This is the data of the flow's task, whose source keeps the monitor alive. */
typedef struct
{
  MwLevelList *list;
  MwCampaignMonitor *monitor;
  MwNaming naming;
  char *path;   /* the level's path, or NULL */
  char *folder; /* the level's folder with a final slash, or an empty string */
  GtkEditable *entry;
  GtkLabel *message;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_free (request->path);
  g_free (request->folder);
  g_free (request);
}

/* Returns the path that the level gives up, or NULL if a level is added instead. */
static const char *
get_old_path (const Request *request)
{
  return request->naming >= MW_NAME_LEVEL ? request->path : NULL;
}

static char *
dup_typed_path (const Request *request, GError **error)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (request->entry)));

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

/* Returns the typed path, unless it is invalid or belongs to another level. */
static char *
dup_unused_path (const Request *request, GError **error)
{
  const MwCampaign *campaign = mw_campaign_monitor_get (request->monitor);
  g_autofree char *path = dup_typed_path (request, error);
  gboolean is_unchanged = g_strcmp0 (path, get_old_path (request)) == 0;

  if (path == NULL || is_unchanged || campaign == NULL || mw_campaign_find (campaign, path) == NULL)
    return g_steal_pointer (&path);

  mw_fail (error, MW_ERROR_OPTION, _ ("There is a file of this name already"));
  return NULL;
}

/* Returns NULL unless another level has @path in different case. */
static char *
dup_case_warning (const Request *request, const char *path)
{
  const MwCampaign *campaign = mw_campaign_monitor_get (request->monitor);
  const MwCampaignLevel *other =
      campaign != NULL && path != NULL
          ? mw_campaign_find_ignoring_case (campaign, path, get_old_path (request))
          : NULL;
  g_autofree char *name = other != NULL ? mw_printable (other->path, -1) : NULL;

  return other != NULL ? g_strdup_printf (_ ("On Windows, where the game also runs, this is the "
                                             "same file as “%s”."),
                                          name)
                       : NULL;
}

static void
validate (GTask *task)
{
  const Request *request = g_task_get_task_data (task);
  const char *hint = texts[request->naming].hint;
  g_autoptr (GError) error = NULL;
  g_autofree char *path = dup_unused_path (request, &error);
  g_autofree char *warning = dup_case_warning (request, path);

  mw_widget_set_css_class (request->message, "error", error != NULL);
  mw_widget_set_css_class (request->message, "warning", warning != NULL);
  gtk_label_set_text (request->message, error != NULL     ? error->message
                                        : warning != NULL ? warning
                                        : hint != NULL    ? _ (hint)
                                                          : "");
  mw_ask_set_valid (request->entry, path != NULL);
}

/* Returns the file of a room that can be finished, with the sky and fog of @previous, if any. */
static GBytes *
make_level (const MwCampaignLevel *previous)
{
  g_autoptr (MwMap) level = mw_map_new (MW_KIND_LEVEL, NEW_WIDTH, NEW_HEIGHT);
  g_autoptr (MwSourceFile) source =
      previous != NULL && previous->bytes != NULL
          ? mw_source_file_read_as (previous->bytes, &mw_format_dqm, NULL, NULL)
          : NULL;
  double numbers[MW_MAX_ATTRIBUTE_NUMBERS];

  mw_map_set (level, MW_POINT (2, 2), MW_THING_START);
  mw_map_set (level, MW_POINT (NEW_WIDTH - 3, NEW_HEIGHT - 3), MW_THING_FINISH);
  if (source != NULL
      && mw_attribute_get_numbers (mw_level_get_attribute (source->map, MW_SKY_COLOR), numbers, 3))
    mw_level_set_numbers (level, MW_SKY_COLOR, numbers, 3);
  if (source != NULL
      && mw_attribute_get_numbers (mw_level_get_attribute (source->map, MW_FOG_STRENGTH), numbers,
                                   1))
    mw_level_set_numbers (level, MW_FOG_STRENGTH, numbers, 1);

  return mw_encode (level, &(MwTarget){ &mw_format_dqm }, NULL, NULL, NULL);
}

void
mw_rename_level (MwLevelList *list, MwCampaignMonitor *monitor, const MwCampaignLevel *level,
                 const char *path)
{
  g_autofree char *name = mw_printable (path, -1),
                  *description = g_strdup_printf (_ ("It is now “%s”"), name);

  if (mw_campaign_monitor_apply_change (
          monitor, mw_campaign_change_new_rename (mw_campaign_monitor_get (monitor), level, path),
          description))
    mw_level_list_select (list, path);
}

static void
change_campaign (const Request *request, const char *path)
{
  const MwCampaign *campaign = mw_campaign_monitor_get (request->monitor);
  const MwCampaignLevel *level = mw_campaign_find (campaign, request->path);
  g_autofree char *name = mw_printable (path, -1),
                  *description = g_strdup_printf (_ ("Added “%s”"), name);
  g_autoptr (GBytes) bytes = request->naming == MW_NAME_NEW_LEVEL ? make_level (level) : NULL;

  if (request->naming == MW_NAME_NEW_LEVEL)
    mw_campaign_monitor_apply_change (
        request->monitor, mw_campaign_change_new_addition (campaign, path, bytes, level),
        description);
  else if (level != NULL && request->naming != MW_NAME_COPY)
    mw_rename_level (request->list, request->monitor, level, path);
  else if (level != NULL && level->bytes != NULL)
    mw_campaign_monitor_apply_change (
        request->monitor, mw_campaign_change_new_addition (campaign, path, level->bytes, NULL),
        description);
}

static void
on_answered (GObject *unused, GAsyncResult *result, gpointer task)
{
  const Request *request = g_task_get_task_data (task);
  g_autofree char *path = dup_unused_path (request, NULL);
  gboolean changes = mw_ask_finish (result) == MW_ANSWER_SUGGESTED && path != NULL
                     && mw_campaign_monitor_is_ready (request->monitor);

  if (changes)
    change_campaign (request, path);
  mw_flow_return (task, changes);
}

static char *
suggest_name (const Request *request, const MwCampaignLevel *level)
{
  if (request->naming == MW_NAME_FOLDER)
    return g_strndup (request->folder, MAX (strlen (request->folder), 1) - 1);

  const char *name = level != NULL ? level->path + strlen (request->folder) : "";
  g_autofree char *stem = g_utf8_make_valid (name, (gssize) strcspn (name, "."));

  if (request->naming == MW_NAME_LEVEL)
    return g_steal_pointer (&stem);

  gboolean is_copy = request->naming == MW_NAME_COPY;
  int next_in_order = level != NULL ? MAX (level->number, 1) + 1 : 1;

  for (int number = is_copy ? 2 : next_in_order;; number++)
    {
      g_autofree char *numbered = g_strdup_printf ("%s-%d", is_copy ? stem : "level", number);
      g_autofree char *path = g_strconcat (request->folder, numbered, ".dqm", NULL);

      if (mw_campaign_find (mw_campaign_monitor_get (request->monitor), path) == NULL)
        return g_steal_pointer (&numbered);
    }
}

void
mw_name_level_async (MwLevelList *list, MwCampaignMonitor *monitor, const MwCampaignLevel *level,
                     MwNaming naming, GAsyncReadyCallback callback, gpointer data)
{
  const char *slash = level != NULL ? strrchr (level->path, '/') : NULL;
  Request *request = g_new (Request, 1);
  GTask *task = mw_flow_new (list, monitor, request, request_free, callback, data);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  const MwQuestion question = { _ (texts[naming].heading), .controls = box,
                                .suggested = _ (texts[naming].button), .help_page = "campaigns" };

  *request = (Request){ list, monitor, naming, g_strdup (level != NULL ? level->path : NULL) };
  request->folder =
      slash != NULL ? g_strndup (level->path, slash + 1 - level->path) : g_strdup ("");

  g_autofree char *suggestion = suggest_name (request, level);
  g_autofree char *valid = g_utf8_make_valid (suggestion, -1);

  request->entry = g_object_new (GTK_TYPE_ENTRY, "text", valid, "activates-default", TRUE, NULL);
  request->message = GTK_LABEL (mw_label_new (NULL, "caption"));
  gtk_label_set_wrap (request->message, TRUE);
  mw_widget_set_accessible_name (request->entry,
                                 naming == MW_NAME_FOLDER ? _ ("Folder") : _ ("Name"));
  gtk_box_append (box, GTK_WIDGET (request->entry));
  gtk_box_append (box, GTK_WIDGET (request->message));

  mw_ask_async (list, &question, on_answered, task);
  mw_follow (request->entry, "changed", validate, task);
  gtk_widget_grab_focus (GTK_WIDGET (request->entry));
  validate (task);
}
