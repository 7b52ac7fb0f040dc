#include "mw-recent.h"

#include "mw-format.h"
#include "mw-job.h"

/* The name is not translated, because the list must survive a change of language. */
#define APPLICATION_NAME "Mazewright"

#define MAX_FILES 20

/* This holds the GFiles that the last job found to exist. */
static GListStore *recent_files;
static MwJob *job;

void
mw_recent_add (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *content_type = g_content_type_guess (uri, NULL, 0, NULL);
  char name[] = APPLICATION_NAME, command[] = "mazewright %u";
  const GtkRecentData data = { .mime_type = content_type, .app_name = name, .app_exec = command };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

/* GTK also lists printed PDFs and chosen folders under the name of this application. */
static gboolean
is_our_map (GtkRecentInfo *info)
{
  const MwFormat *named = mw_format_for_filename (gtk_recent_info_get_uri (info));

  return gtk_recent_info_has_application (info, APPLICATION_NAME)
         && (named == NULL || !named->is_export)
         && g_strcmp0 (gtk_recent_info_get_mime_type (info), "inode/directory") != 0;
}

/* Remote files are not checked, because that could take long. */
static gboolean
remove_missing (gpointer data, MwProgress *progress, GError **error)
{
  GPtrArray *files = data;

  for (guint i = 0; i < files->len;)
    if (i >= MAX_FILES
        || (g_file_is_native (files->pdata[i]) && !g_file_query_exists (files->pdata[i], NULL)))
      g_ptr_array_remove_index (files, i);
    else
      i++;

  return TRUE;
}

static void
on_checked (gpointer store, gpointer data, const GError *error)
{
  const GPtrArray *files = data;

  g_list_store_splice (store, 0, g_list_model_get_n_items (store), files->pdata, files->len);
}

static void
check_files (void)
{
  GList *items = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()),
                              compare_newest_first);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (GList *at = items; at != NULL; at = at->next)
    if (is_our_map (at->data))
      g_ptr_array_add (files, g_file_new_for_uri (gtk_recent_info_get_uri (at->data)));
  g_list_free_full (items, (GDestroyNotify) gtk_recent_info_unref);

  mw_job_start (recent_files,
                &(MwJobSpec){ remove_missing, on_checked, (GDestroyNotify) g_ptr_array_unref, files,
                              .slot = &job });
}

void
mw_recent_init (void)
{
  /* GTK warns when it cannot write the list, as happens on an account that is brand new. */
  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  if (recent_files != NULL)
    return;

  recent_files = g_list_store_new (G_TYPE_FILE);
  g_signal_connect (gtk_recent_manager_get_default (), "changed", check_files, NULL);
}

void
mw_recent_update (const GPtrArray *moved)
{
  for (guint i = 0; i + 1 < moved->len; i += 2)
    {
      g_autofree char *old_uri = g_file_get_uri (moved->pdata[i]);
      g_autofree char *new_uri = g_file_get_uri (moved->pdata[i + 1]);

      if (gtk_recent_manager_has_item (gtk_recent_manager_get_default (), old_uri))
        gtk_recent_manager_move_item (gtk_recent_manager_get_default (), old_uri, new_uri, NULL);
    }

  check_files ();
}

GPtrArray *
mw_recent_list (guint limit)
{
  GListModel *all = G_LIST_MODEL (recent_files);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < MIN (limit, g_list_model_get_n_items (all)); i++)
    g_ptr_array_add (files, g_list_model_get_item (all, i));
  return files;
}

void
mw_recent_follow (GCallback callback, gpointer object)
{
  g_signal_connect_object (recent_files, "items-changed", callback, object, G_CONNECT_SWAPPED);
  check_files ();
}
