#include "mw-recent.h"

#include "mw-format.h"

/* Not the translated name: the list must survive a change of language. */
#define APPLICATION_NAME "Mazewright"

void
mw_recent_add (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *content_type = g_content_type_guess (uri, NULL, 0, NULL);
  char name[] = APPLICATION_NAME, command[] = "mazewright %u";
  const GtkRecentData data = { .mime_type = content_type, .app_name = name, .app_exec = command };

  /* GTK warns when it cannot write the list, as on an account that is brand new. */
  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

/* GTK lists printed PDFs and chosen folders under the same name. */
static gboolean
is_our_map (GtkRecentInfo *info)
{
  const MwFormat *named = mw_format_for_filename (gtk_recent_info_get_uri (info));

  return gtk_recent_info_has_application (info, APPLICATION_NAME)
         && (named == NULL || !named->is_export)
         && g_strcmp0 (gtk_recent_info_get_mime_type (info), "inode/directory") != 0;
}

GPtrArray *
mw_recent_list (guint limit)
{
  GList *items = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()),
                              compare_newest_first);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (GList *at = items; at != NULL && files->len < limit; at = at->next)
    if (is_our_map (at->data)
        && (!gtk_recent_info_is_local (at->data) || gtk_recent_info_exists (at->data)))
      g_ptr_array_add (files, g_file_new_for_uri (gtk_recent_info_get_uri (at->data)));

  g_list_free_full (items, (GDestroyNotify) gtk_recent_info_unref);
  return files;
}

void
mw_recent_follow (GCallback callback, gpointer object)
{
  g_signal_connect_object (gtk_recent_manager_get_default (), "changed", callback, object,
                           G_CONNECT_SWAPPED);
}
